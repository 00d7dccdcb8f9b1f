//! Paints the beams, fireballs and other effects of special tiles.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2};
use piecefall_rules::match3::{Cells, Effect, Event, Face, Kind, Power};

use super::beat::Beat;
use super::cues::{Cargo, EffectSize, FLIGHT_SECS, Flight, RAY_SECS, Shot};
use super::{Placement, centre};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::theme::{BEAM, FIRE, colour_of as colour};
use crate::ui::toolkit::{art, theme};

/// A version of `colour` that adds light to whatever it is painted over.
fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

fn colour_of_effect(effect: Effect) -> Color32 {
    match effect {
        Effect::Blast | Effect::BigBlast | Effect::WideCross => FIRE,
        Effect::Cross | Effect::Flyer | Effect::Dart | Effect::Flock | Effect::Airlift(_) => theme::HINT,
        _ => effect.kind().map_or(BEAM, colour),
    }
}

/// Lights the cells that each special tile is about to hit. With reduced motion, no more of the effect shows.
pub(super) fn paint_reach(painter: &Painter, placement: Placement, beat: &Beat, progress: f32, is_still: bool) {
    let mut lit = Cells::NONE;
    for shot in &beat.cues.shots {
        let secs = progress * beat.secs;
        let fading = shot.bursting(secs).map(|share| 1.0 - share);
        let strength = if is_still {
            Some(1.0)
        } else {
            shot.winding(secs).or(fading)
        };
        let Some(strength) = strength else { continue };
        for cell in (shot.reach - lit).iter() {
            let tint = colour_of_effect(shot.effect).gamma_multiply(0.3 * strength);
            painter.rect_filled(placement.cell(cell).shrink(1.0), 4.0, tint);
        }
        lit |= shot.reach;
    }
}

/// Paints everything that winds up, goes off or flies in this beat.
pub(super) fn paint(painter: &Painter, placement: Placement, beat: &Beat, progress: f32) {
    let secs = progress * beat.secs;
    let near_board = painter.with_clip_rect(placement.rect.expand(8.0));
    for shot in &beat.cues.shots {
        let burst = |painter, progress| Burst {
            painter,
            placement,
            from: placement.to_screen(centre(shot.at)),
            progress,
        };
        if let Some(share) = shot.winding(secs) {
            burst(painter, share).wind_up(shot.effect, beat.before.face(shot.at));
        } else if let Some(share) = shot.bursting(secs) {
            let stays_near_board = EffectSize::of(shot.effect) < EffectSize::Great;
            let painter = if stays_near_board { &near_board } else { painter };
            burst(painter, share).go_off(shot);
        }
    }
    for &flight in &beat.cues.flights {
        paint_flight(
            painter,
            placement,
            beat,
            flight,
            (secs - flight.takes_off) / FLIGHT_SECS,
        );
    }
    for event in &beat.events {
        if let Event::Blew { at, .. } = *event {
            Burst {
                painter,
                placement,
                from: placement.to_screen(centre(at)),
                progress,
            }
            .fireball(4.0);
        }
    }
}

fn paint_flight(painter: &Painter, placement: Placement, beat: &Beat, flight: Flight, share: f32) {
    if !(0.0..1.0).contains(&share) {
        return;
    }
    let brush = |share: f32| Brush::new(painter, placement.square(flight.place(share), 1.0));
    for behind in [0.05_f32, 0.1, 0.15, 0.2].into_iter().filter(|&behind| behind < share) {
        brush(share - behind)
            .swollen(0.9 - 3.0 * behind)
            .tinted(light(BEAM, 0.8))
            .art(art::GLOW);
    }
    let brush = brush(share).swollen(1.0 + 0.45 * (PI * share).sin());
    match (flight.cargo, beat.before.tile(flight.from).and_then(|tile| tile.rider)) {
        (Cargo::Flyer(load), _) => {
            let brush = brush.turned(0.3 * (4.0 * PI * share).sin());
            brush.face(Face::Gem(
                beat.before.kind(flight.from).unwrap_or(Kind::Diamond),
                Power::Flyer,
            ));
            brush.shifted(0.0, 0.5).swollen(0.7).backing(load);
            let target = Brush::new(painter, placement.cell(flight.to)).swollen(1.6 - 0.7 * share);
            target.tinted(theme::HINT).faded(2.0 * share).art(art::RING);
        }
        (Cargo::Rider, Some(rider)) => brush.swollen(1.3).placed_feature(rider),
        (Cargo::Rider, None) => {}
    }
}

/// Paints one frame of an effect that spreads from a point on screen. Its `progress` is from 0 to 1.
struct Burst<'a> {
    painter: &'a Painter,
    placement: Placement,
    from: Pos2,
    progress: f32,
}

impl Burst<'_> {
    /// Paints light gathering on a tile that is about to go off. The greatest combos dim the scene, while their tile
    /// stays bright.
    fn wind_up(&self, effect: Effect, face: Option<Face>) {
        let effect_size = EffectSize::of(effect);
        let share = easing::cubic_out(self.progress);
        let brush = Brush::new(
            self.painter,
            Rect::from_center_size(self.from, Vec2::splat(self.placement.cell_side)),
        );
        let size = [1.6, 2.6, 4.0, 7.0][effect_size as usize];
        let tint = light(colour_of_effect(effect), share);
        if effect_size >= EffectSize::Great {
            let dimming = if effect_size == EffectSize::Utmost { 170.0 } else { 80.0 };
            self.painter.rect_filled(
                self.painter.clip_rect(),
                0.0,
                Color32::from_black_alpha((dimming * share) as u8),
            );
        }
        if effect_size > EffectSize::Single {
            brush
                .sized(3.0)
                .swollen(size * share / 3.0)
                .turned(1.2 * self.progress)
                .tinted(tint)
                .art(art::RAYS);
        }
        brush
            .sized(3.0)
            .swollen((1.0 + (size - 1.0) * (1.0 - self.progress)) / 3.0)
            .tinted(tint)
            .art(art::RING);
        if effect_size > EffectSize::Single
            && let Some(face) = face
        {
            brush
                .swollen(1.0 + 0.3 * share * f32::from(effect_size as u8 + 1))
                .face(face);
        }
    }

    fn go_off(&self, shot: &Shot) {
        let tint = colour_of_effect(shot.effect);
        let rays = |becomes| self.rays(shot, tint, becomes);
        match shot.effect {
            Effect::Row => self.beam(Vec2::X, 1.0, tint),
            Effect::Column => self.beam(Vec2::Y, 1.0, tint),
            Effect::Cross => [Vec2::X, Vec2::Y]
                .into_iter()
                .for_each(|axis| self.beam(axis, 1.3, tint)),
            Effect::WideCross => [Vec2::X, Vec2::Y]
                .into_iter()
                .for_each(|axis| self.beam(axis, 3.0, tint)),
            Effect::Blast => self.fireball(1.7),
            Effect::BigBlast => [3.4, 2.0].into_iter().for_each(|radius| self.fireball(radius)),
            Effect::Kind(_) => rays(Power::Plain),
            Effect::KindToLines(_) => rays(Power::Row),
            Effect::KindToBlasts(_) => rays(Power::Blast),
            Effect::KindToFlyers(_) => rays(Power::Flyer),
            Effect::Flyer | Effect::Dart => self.puff(1.2, tint),
            Effect::Flock | Effect::Airlift(_) => self.puff(2.0, tint),
            Effect::Everything => self.rainbow(),
        }
    }

    /// Paints a glowing ring that grows to `radius`, which is in cells.
    fn puff(&self, radius: f32, colour: Color32) {
        let side = 2.0 * radius * self.placement.cell_side * easing::cubic_out(self.progress);
        self.glow(self.from, Vec2::splat(side), colour);
        let ring = Rect::from_center_size(self.from, Vec2::splat(side));
        art::RING.paint_moving(
            self.painter,
            192.0,
            ring,
            0.0,
            colour.gamma_multiply(1.0 - self.progress),
        );
    }

    fn strength(&self) -> f32 {
        (2.5 * (1.0 - self.progress)).min(1.0)
    }

    fn glow(&self, centre: Pos2, size: Vec2, colour: Color32) {
        art::GLOW.paint_moving(
            self.painter,
            128.0,
            Rect::from_center_size(centre, size),
            0.0,
            light(colour, self.strength()),
        );
    }

    /// Paints a beam that shoots both ways along `axis`. `width` is in cells.
    fn beam(&self, axis: Vec2, width: f32, colour: Color32) {
        let side = self.placement.cell_side;
        let reach =
            axis * self.placement.rect.size().max_elem() * easing::quadratic_out((self.progress * 1.5).min(1.0));
        let across = axis.rot90().abs() * side * width;
        for (share, tint) in [
            (0.8, light(colour, 0.35)),
            (0.45, light(colour, 0.6)),
            (0.14, Color32::WHITE),
        ] {
            let rect = Rect::from_center_size(self.from, 2.0 * reach + across * share * self.strength());
            self.painter
                .rect_filled(rect, side, tint.gamma_multiply(self.strength()));
        }
        for head in [self.from - reach, self.from + reach] {
            self.glow(head, Vec2::splat(2.2 * side * width), colour);
        }
    }

    /// Paints a ball of fire that grows to `radius`, which is in cells.
    fn fireball(&self, radius: f32) {
        let radius = radius * self.placement.cell_side * easing::cubic_out(self.progress);
        self.glow(self.from, Vec2::splat(3.4 * radius), FIRE);
        self.glow(self.from, Vec2::splat(2.0 * radius), BEAM);
        self.painter.circle_stroke(
            self.from,
            radius,
            Stroke::new(self.placement.cell_side * 0.25 * (1.0 - self.progress), BEAM),
        );
    }

    fn rays(&self, shot: &Shot, colour: Color32, becomes: Power) {
        let side = self.placement.cell_side;
        let flown = (self.progress * shot.secs() / RAY_SECS).min(1.0);
        for target in shot.reach.iter() {
            let tip = self.from.lerp(self.placement.to_screen(centre(target)), flown);
            self.painter.line_segment(
                [self.from, tip],
                Stroke::new(side * 0.13, light(colour, 0.7 * self.strength())),
            );
            self.painter.line_segment(
                [self.from, tip],
                Stroke::new(side * 0.035, Color32::WHITE.gamma_multiply(self.strength())),
            );
            self.glow(tip, Vec2::splat(1.6 * side), colour);
            Brush::new(self.painter, self.placement.cell(target))
                .swollen(flown)
                .faded(self.strength())
                .backing(becomes);
        }
        self.glow(self.from, Vec2::splat(3.0 * side), Color32::WHITE);
    }

    fn rainbow(&self) {
        let side = self.placement.cell_side;
        let reach = self.placement.rect.size().length() * self.progress;
        for (nth, kind) in Kind::ALL.into_iter().enumerate() {
            let radius = (reach - nth as f32 * 0.45 * side).max(0.0);
            self.painter.circle_stroke(
                self.from,
                radius,
                Stroke::new(0.45 * side, colour(kind).gamma_multiply(0.6 * self.strength())),
            );
        }
        let dimming = Color32::from_black_alpha((170.0 * (1.0 - 3.0 * self.progress).max(0.0)) as u8);
        self.painter.rect_filled(self.painter.clip_rect(), 0.0, dimming);
        self.glow(self.from, Vec2::splat(5.0 * side * self.progress.sqrt()), BEAM);
    }
}
