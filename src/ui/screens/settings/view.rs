//! The sections of Settings.

use eframe::egui::{Role, Ui};

use super::state::{SettingsAction, SettingsForm, SettingsScreen};
use super::{first, friends, symbols};
use crate::app::{Action, Page, Shared};
use crate::net;
use crate::profile::{BoardStyle, DiscColours, Language, Numbering, Setting, ThemeChoice, Volume};
use crate::rules::{PerPlayer, Variant};
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, Draw, Entry, Keystroke, Meaning, View};
use crate::ui::theme::{Icon, fonts, space};
use crate::ui::widgets::{self, Button, StepperWords, Text};

impl Draw for SettingsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("settings"), |ui, view| {
            numbered(ui, view);
            language(ui, view, self.shows_languages);
            for (title, section) in [
                (msg!("section-sound"), sound as fn(&mut Ui, &mut View)),
                (msg!("section-look"), look),
                (msg!("section-game"), game),
                (msg!("section-coach"), coach),
            ]
            .into_iter()
            .chain(net::IS_BUILT.then(|| (msg!("section-friends"), friends::section as _)))
            {
                ui.add_space(space::GAP);
                widgets::card(ui, |ui| {
                    Text::heading(title).show(ui);
                    section(ui, view);
                });
            }
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        match self.form {
            SettingsForm::First => first::dialog(ui, view),
            SettingsForm::Symbols => symbols::dialog(ui, view),
            SettingsForm::Relay => friends::relay_dialog(ui, view),
        }
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        stroke.on_entries(entries())
    }

    fn dialog_key(&self, stroke: &mut Keystroke, shared: &Shared) -> Meaning {
        stroke.on_entries(first::entries(shared.settings()))
    }
}

fn entries() -> [Entry; 3] {
    [
        Entry::new('1', Icon::First, msg!("who-starts"), SettingsAction::Open(SettingsForm::First)),
        Entry::new(
            '2',
            Icon::Star,
            msg!("checker-symbols"),
            SettingsAction::Open(SettingsForm::Symbols),
        ),
        Entry::new('3', Icon::Back, msg!("return-to-menu"), Action::Open(Page::Menu)),
    ]
}

fn numbered(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    let [one, two] = view.discs.symbols.0.clone();
    let values = [
        text::names(settings.seats())[settings.first].clone(),
        msg!("both-symbols", one, two),
        Message::verbatim(""),
    ];
    for (entry, value) in entries().into_iter().zip(&values) {
        view.press(
            ui,
            Button::new(entry.label)
                .key(entry.key)
                .detail(value)
                .width(ui.available_width())
                .height(48.0),
            entry.action,
        );
    }
    let looks = view.shared.looks(settings.seats());
    symbols::missing_font_notes(ui, PerPlayer::from_fn(|it| looks[it].symbol.as_str()), view.discs);
}

/// The globe and a few languages' own names lead here whoever cannot read the present one.
fn language(ui: &mut Ui, view: &mut View, is_open: bool) {
    let samples = [Language::English, Language::Spanish, Language::Russian].map(Language::own_name);
    let button = Button::new(msg!("language"))
        .icon(Icon::Globe)
        .detail(Message::verbatim(samples.join(" · ") + " …"))
        .selected(Role::Switch, is_open);
    let button = button.width(ui.available_width()).height(48.0);
    view.press(ui, button, SettingsAction::ShowLanguages(!is_open));
    if !is_open {
        return;
    }
    let named = Language::ALL.map(|language| {
        let name = Some(language.own_name()).filter(|name| fonts::can_draw(ui.ctx(), name));
        (Some(language), Message::verbatim(name.unwrap_or(language.name_without_han())))
    });
    let options = [(None, msg!("language-of-system"))].into_iter().chain(named);
    let chosen = view.shared.chosen_language();
    view.change(
        widgets::choice_among(ui, msg!("language"), options, Some(&chosen)),
        Setting::Language,
    );
}

fn game(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(
        widgets::switch(ui, msg!("alternate-start"), settings.alternate_start),
        Setting::AlternateStart,
    );
    view.change(widgets::switch(ui, msg!("second-tap"), settings.second_tap), Setting::SecondTap);
    Text::caption(msg!("second-tap-help")).show(ui);
}

fn coach(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(widgets::switch(ui, msg!("guide"), settings.guide), Setting::Guide);
    Text::caption(msg!("guide-help")).show(ui);
}

fn look(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(
        widgets::choice(ui, msg!("theme"), &ThemeChoice::ALL, Some(settings.theme)),
        Setting::Theme,
    );
    ui.add_space(space::GAP);
    view.change(
        widgets::choice(ui, msg!("board-style"), &BoardStyle::ALL, Some(settings.board_style)),
        Setting::BoardStyle,
    );
    ui.add_space(space::GAP);
    view.change(
        widgets::choice(ui, msg!("row-numbers"), &Numbering::ALL, Some(settings.numbering)),
        Setting::Numbering,
    );
    ui.add_space(space::GAP);
    view.change(
        widgets::choice(ui, msg!("disc-colours"), &DiscColours::ALL, Some(settings.disc_colours)),
        Setting::DiscColours,
    );
    ui.add_space(space::TIGHT);
    panels::diagram(ui, view, (2, 7), Variant::USUAL, "DCEDBFC", 76.0);
    view.change(
        widgets::switch(ui, msg!("plain-discs"), settings.plain_discs),
        Setting::PlainDiscs,
    );
    view.change(
        widgets::switch(ui, msg!("reduced-motion"), settings.reduced_motion),
        Setting::ReducedMotion,
    );
}

fn sound(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(
        widgets::stepper(
            ui,
            StepperWords {
                name: msg!("volume"),
                less: msg!("less-volume"),
                more: msg!("more-volume"),
            },
            settings.volume.percent(),
            0..=100,
            10,
        )
        .and_then(Volume::new),
        Setting::Volume,
    );
    view.change(widgets::switch(ui, msg!("mute"), settings.muted), Setting::Muted);
    let is_hidden = widgets::switch(ui, msg!("mute-reactions"), settings.mutes_reactions);
    view.change(is_hidden, Setting::MutesReactions);
}
