//! Schedules the sounds of each beat of an animation, so that a sound plays at the moment of its effect.

use egui::Context;
use piecefall_rules::match3::{Effect, Event, Face};

use super::beat::{Beat, Phase};
use super::cues::EffectSize;
use crate::desktop::sound::Sound;
use crate::ui::toolkit::Scene;

/// The same sound twice within this time would only be louder.
const APART_SECS: f64 = 0.08;

/// The sounds that have yet to play, each with its time.
#[derive(Debug, Default)]
pub(super) struct Soundtrack(Vec<(f64, Sound)>);

fn of_effect(effect: Effect) -> Sound {
    match effect {
        Effect::Row | Effect::Column | Effect::Cross => Sound::Line,
        Effect::Blast | Effect::BigBlast | Effect::WideCross | Effect::Everything => Sound::Blast,
        Effect::Flyer | Effect::Flock | Effect::Airlift(_) => Sound::TakeOff,
        Effect::Dart => Sound::Snap,
        Effect::Kind(_) | Effect::KindToLines(_) | Effect::KindToBlasts(_) | Effect::KindToFlyers(_) => Sound::Prism,
    }
}

impl Soundtrack {
    pub fn add(&mut self, at: f64, sound: Sound) {
        if !self
            .0
            .iter()
            .any(|&(other_at, other)| other == sound && (other_at - at).abs() < APART_SECS)
        {
            self.0.push((at, sound));
        }
    }

    /// Schedules the sounds of a beat. `pace` is how many of the beat's seconds pass in a real one.
    pub fn begin(&mut self, beat: &Beat, now: f64, pace: f32) {
        let mut add = |secs: f32, sound| self.add(now + f64::from(secs / pace), sound);
        match beat.phase {
            Phase::Swap | Phase::Shuffle => add(0.0, Sound::Swap),
            Phase::Wave(number) => add(0.0, Sound::Clear(number)),
            Phase::Spread | Phase::Carry => add(0.0, Sound::PutDown),
            Phase::Blow => add(0.0, Sound::Blast),
            Phase::Fall | Phase::Charge | Phase::Change => {}
        }
        for shot in &beat.cues.shots {
            if EffectSize::of(shot.effect) > EffectSize::Single {
                add(shot.winds_up, Sound::WindUp);
            }
            add(shot.goes_off, of_effect(shot.effect));
        }
        for &event in &beat.events {
            match event {
                Event::Made { at, tile } if tile.face == Face::Prism => add(beat.cues.hit(at), Sound::Prism),
                Event::Made { at, .. } | Event::Delivered { at, .. } => add(beat.cues.hit(at), Sound::SpecialMade),
                Event::Charged { at, .. } => add(beat.cues.hit(at), Sound::PickUp),
                _ => {}
            }
        }
    }

    pub fn play_due(&mut self, ctx: &Context, scene: &mut Scene) {
        let now = scene.now;
        for (_, sound) in self.0.extract_if(.., |(at, _)| *at <= now) {
            scene.sound(sound);
        }
        if let Some(next) = self.0.iter().map(|&(at, _)| at).reduce(f64::min) {
            ctx.request_repaint_after_secs((next - now) as f32);
        }
    }
}
