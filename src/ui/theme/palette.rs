//! The colours of each theme.

use eframe::egui::{self, Color32, Context, Id, Stroke, TextStyle, Theme, vec2};

use super::space;
use super::typography::Type;
use crate::profile::{Colour, ThemeChoice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    pub background: Color32,
    pub card: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// The ring of the keyboard's focus.
    pub focus: Color32,
    pub good: Color32,
    pub caution: Color32,
    pub danger: Color32,
    pub face: Color32,
    pub face_lit: Color32,
    /// The page, seen through the board.
    pub hole: Color32,
    /// The wall of a hole, or in high contrast a bright line.
    pub hole_rim: Color32,
}

pub(super) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Symbols on discs, and the dark edge of marks on the board.
pub const INK: Color32 = rgb(0x14_1A26);
/// Marks on the board: the winning line, hints, the last move.
pub const MARK: Color32 = Color32::WHITE;
/// Behind the coach's tick and cross.
pub const RIGHT: Color32 = rgb(0x12_7A45);
pub const WRONG: Color32 = rgb(0xA8_1420);
pub const GOLD: Color32 = rgb(0xFF_C53D);
pub const CHEQUERS: [Color32; 2] = [Color32::BLACK, Color32::WHITE];

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        background: rgb(0xF4_F1EA),
        card: rgb(0xFF_FFFF),
        control: rgb(0xFF_FFFF),
        control_hovered: rgb(0xE9_EEF8),
        outline: rgb(0xD5_D0C4),
        text: rgb(0x1B_2233),
        muted: rgb(0x58_6072),
        accent: rgb(0x26_55B8),
        on_accent: rgb(0xFF_FFFF),
        focus: rgb(0x1B_2233),
        good: rgb(0x17_6B41),
        caution: rgb(0x8F_5300),
        danger: rgb(0xB3_261E),
        face: rgb(0x11_2F88),
        face_lit: rgb(0x14_3290),
        hole: rgb(0xF4_F1EA),
        hole_rim: rgb(0x09_1A52),
    };

    const DARK: Self = Self {
        is_dark: true,
        background: rgb(0x11_151E),
        card: rgb(0x1B_2130),
        control: rgb(0x24_2C3E),
        control_hovered: rgb(0x30_3A52),
        outline: rgb(0x36_405A),
        text: rgb(0xEC_EFF5),
        muted: rgb(0xA6_AFC2),
        accent: rgb(0x8F_B4FF),
        on_accent: rgb(0x0D_1830),
        focus: rgb(0xEC_EFF5),
        good: rgb(0x6F_D6A0),
        caution: rgb(0xF2_BE62),
        danger: rgb(0xFF_9187),
        face: rgb(0x15_3180),
        face_lit: rgb(0x17_348A),
        hole: rgb(0x11_151E),
        hole_rim: rgb(0x0C_1D55),
    };

    pub const HIGH_CONTRAST: Self = Self {
        is_dark: true,
        background: Color32::BLACK,
        card: Color32::BLACK,
        control: Color32::BLACK,
        control_hovered: rgb(0x2B_2B2B),
        outline: Color32::WHITE,
        text: Color32::WHITE,
        muted: rgb(0xE6_E6E6),
        accent: rgb(0x4D_F0FF),
        on_accent: Color32::BLACK,
        focus: rgb(0xFF_E14D),
        good: rgb(0x6B_FF9E),
        caution: rgb(0xFF_E14D),
        danger: rgb(0xFF_A39B),
        face: rgb(0x00_1A66),
        face_lit: rgb(0x00_2CA0),
        hole: Color32::BLACK,
        hole_rim: Color32::WHITE,
    };

    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self::LIGHT)
    }

    pub fn chosen(choice: ThemeChoice, system: Option<Theme>) -> Self {
        match (choice, system) {
            (ThemeChoice::HighContrast, _) => Self::HIGH_CONTRAST,
            (ThemeChoice::Dark, _) | (ThemeChoice::System, Some(Theme::Dark)) => Self::DARK,
            (ThemeChoice::Light | ThemeChoice::System, _) => Self::LIGHT,
        }
    }

    /// Makes this the palette of our widgets and of egui's own.
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        let mut visuals = if self.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        visuals.override_text_color = Some(self.text);
        visuals.weak_text_color = Some(self.muted);
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (self.background, self.card, self.background);
        visuals.window_stroke = Stroke::new(1.0, self.outline);
        visuals.selection.bg_fill = self.accent.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(2.0, self.accent);
        visuals.text_cursor.stroke.color = self.accent;
        // A blinking cursor would keep an idle window repainting.
        visuals.text_cursor.blink = false;
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        let (plain, focused) = (Stroke::new(1.0, self.outline), Stroke::new(2.0, self.accent));
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.card, plain),
            (&mut widgets.inactive, self.control, plain),
            (&mut widgets.hovered, self.control_hovered, plain),
            (&mut widgets.active, self.control_hovered, focused),
        ] {
            (widget.weak_bg_fill, widget.bg_fill, widget.bg_stroke) = (fill, self.outline, edge);
            (widget.corner_radius, widget.expansion, widget.fg_stroke) =
                (space::CORNER.into(), 0.0, Stroke::new(1.5, self.muted));
        }
        widgets.active.fg_stroke = Stroke::new(3.0, self.accent);
        ctx.all_styles_mut(|style| {
            style.visuals = visuals.clone();
            style.spacing.item_spacing = vec2(space::GAP, space::GAP);
            style.spacing.scroll = egui::style::ScrollStyle {
                foreground_color: true,
                floating_width: 4.0,
                floating_allocated_width: 8.0,
                dormant_handle_opacity: 0.5,
                ..egui::style::ScrollStyle::thin()
            };
            style.interaction.selectable_labels = false;
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
            style.text_styles.extend([
                (TextStyle::Body, Type::Body.font()),
                (TextStyle::Button, Type::Strong.font()),
            ]);
        });
    }
}

pub fn shade(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, amount)
}

pub const fn disc_colour(colour: Colour) -> Color32 {
    rgb(match colour {
        Colour::Red => 0xFF_3130,
        Colour::Yellow => 0xFF_CC1F,
        Colour::Orange => 0xFA_8528,
        Colour::Blue => 0x8F_D8FF,
        Colour::Pink => 0xFF_70B0,
        Colour::Mint => 0x86_EDBB,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PALETTES: [Palette; 3] = [Palette::LIGHT, Palette::DARK, Palette::HIGH_CONTRAST];

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half() {
        for it in PALETTES {
            for text in [it.text, it.muted, it.accent, it.focus, it.good, it.caution, it.danger] {
                for surface in [it.background, it.card, it.control, it.control_hovered] {
                    assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
                }
            }
            for fill in [it.accent, it.good, it.danger] {
                assert!(contrast(it.on_accent, fill) >= 4.5, "on {fill:?}");
            }
        }
    }

    #[test]
    fn discs_and_marks_stand_out_in_every_theme() {
        for disc in Colour::ALL.map(disc_colour).into_iter().chain([MARK]) {
            assert!(contrast(INK, disc) >= 4.5, "the symbol on {disc:?}");
            for behind in PALETTES.iter().flat_map(|it| [it.face, it.face_lit]).chain([
                Palette::DARK.hole,
                Palette::HIGH_CONTRAST.hole,
                CHEQUERS[0],
            ]) {
                assert!(contrast(disc, behind) >= 3.0, "{disc:?} on {behind:?}");
            }
        }
        // On white cells and light pages, a disc's dark edge carries the contrast.
        for light in [CHEQUERS[1], Palette::LIGHT.background, Palette::LIGHT.hole] {
            assert!(contrast(INK, light) >= 3.0 && contrast(Palette::LIGHT.face, light) >= 3.0);
        }
    }
}
