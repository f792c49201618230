//! "Rules": one button, behind it the presets, and behind those each rule by itself.

use eframe::egui::{Role, Ui};

use super::view::View;
use crate::app::Action;
use crate::profile::{Preset, Setting, Settings};
use crate::rules::{LineLength, Pace, PerPlayer, Player, Swap, Variant};
use crate::text::{self, Message, msg};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

pub fn button(ui: &mut Ui, view: &mut View) {
    let name = view.settings().preset().map_or(msg!("own-rules"), Message::from);
    let is_open = view.drafts.shows_rules;
    ui.vertical(|ui| {
        Text::caption(msg!("rules")).show(ui);
        let button = Button::new(&name).named(msg!("rules")).described(name).height(36.0);
        let button = button.width(ui.available_width().min(150.0)).selected(Role::Switch, is_open);
        view.drafts.shows_rules ^=
            button.icon(if is_open { Icon::Down } else { Icon::Forward }).show(ui);
    });
}

pub fn controls(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    ui.add_space(space::GAP);
    presets(ui, view);
    Text::caption(summary(settings)).show_and_announce(ui);

    let is_open = view
        .drafts
        .shows_own_rules
        .get_or_insert(settings.preset().is_none() || settings.is_timed());
    *is_open ^= widgets::fold(ui, msg!("each-rule"), *is_open).is_some();
    if *is_open {
        each_rule(ui, view);
        clocks(ui, view);
    }
}

/// One that has a clock states its time.
fn presets(ui: &mut Ui, view: &mut View) {
    let chosen = view.settings().preset();
    widgets::wrapped_row(ui, |ui| {
        for preset in Preset::ALL {
            let pace = Some(preset.paces()[Player::One]).filter(Option::is_some);
            let with_pace = |words| pace.into_iter().map(Message::from).fold(words, text::beside);
            let button = Button::new(with_pace(preset.into())).named(preset).height(36.0);
            let button = button.selected(Role::RadioButton, chosen == Some(preset));
            let action = Action::Change(Setting::Preset(preset));
            view.press(ui, button.described(with_pace(msg!("rules"))), action);
        }
    });
}

fn summary(settings: &Settings) -> Message {
    let Variant { line, has_pops, swap } = settings.variant;
    let sentences = [
        (line != LineLength::FOUR).then(|| msg!("about-line", length = line.get())),
        has_pops.then(|| msg!("about-popout")),
        swap.map(|swap| match swap {
            Swap::AfterOne => msg!("about-swap"),
            Swap::AfterThree => msg!("about-swap-after-three"),
        }),
        settings.is_timed().then(|| msg!("about-clock")),
    ];
    let about = sentences.into_iter().flatten().reduce(Message::then);
    about.map_or(msg!("about-classic"), |it| it.then(msg!("rules-are-unrated")))
}

fn each_rule(ui: &mut Ui, view: &mut View) {
    let variant = view.settings().variant;
    Text::caption(msg!("line-length")).show(ui);
    let lengths = LineLength::ALL.map(|line| (line, Message::figure(line.get())));
    let line = widgets::choice_among(ui, msg!("line-length"), lengths, Some(&variant.line));
    view.change(line.map(|line| Variant { line, ..variant }), Setting::Variant);
    let has_pops = widgets::switch(ui, msg!("popout"), variant.has_pops);
    view.change(has_pops.map(|has_pops| Variant { has_pops, ..variant }), Setting::Variant);
    for swap in [Swap::AfterOne, Swap::AfterThree] {
        let is_on = widgets::switch(ui, Message::from(swap), variant.swap == Some(swap));
        let changed = is_on.map(|is_on| Variant { swap: is_on.then_some(swap), ..variant });
        view.change(changed, Setting::Variant);
    }
}

fn clocks(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    let (paces, first) = (settings.paces, settings.paces[Player::One]);
    let options: Vec<_> = [None].into_iter().chain(Pace::PRESETS.map(Some)).collect();
    view.drafts.shows_two_clocks |= first != paces[Player::Two];
    if view.drafts.shows_two_clocks {
        for player in Player::BOTH {
            let caption = msg!("clock-of", name = &text::names(settings.seats())[player]);
            let pace = widgets::choice(ui, caption, &options, Some(paces[player]));
            let with = |pace| PerPlayer::from_fn(|it| if it == player { pace } else { paces[it] });
            view.change(pace.map(with), Setting::Paces);
        }
    } else {
        let pace = widgets::choice(ui, msg!("clock"), &options, Some(first));
        view.change(pace.map(|pace| PerPlayer([pace; 2])), Setting::Paces);
    }
    if let Some(is_on) = widgets::switch(ui, msg!("two-clocks"), view.drafts.shows_two_clocks) {
        view.drafts.shows_two_clocks = is_on;
        view.change((!is_on).then_some(PerPlayer([first; 2])), Setting::Paces);
    }
}
