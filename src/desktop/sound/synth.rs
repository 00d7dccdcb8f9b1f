//! The effects, made from struck notes and breaths of noise. All notes come from one pentatonic
//! scale, so sounds that overlap never clash.

use std::f32::consts::TAU;

use piecefall_rules::dice::Dice;

use super::{SAMPLE_RATE, Sound};

/// The frequency in hertz of a degree of the scale. Degree 0 is the C above middle C.
fn pitch(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(5) + [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
    523.25 * (semitones as f32 / 12.0).exp2()
}

/// The samples of a sound that is being built up, one part over another.
#[derive(Default)]
struct Samples(Vec<f32>);

impl Samples {
    /// Adds `wave`, a function of seconds, with a soft attack and a decay to silence.
    fn add(mut self, start_secs: f32, secs: f32, gain: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let rate = SAMPLE_RATE as f32;
        let start = (start_secs * rate) as usize;
        let length = (secs * rate) as usize;
        self.0.resize(self.0.len().max(start + length), 0.0);
        for (nth, sample) in self.0[start..start + length].iter_mut().enumerate() {
            let time = nth as f32 / rate;
            *sample += gain * (time / 0.003).min(1.0) * (1.0 - time / secs).powi(4) * wave(time);
        }
        self
    }

    /// Adds a marimba-like note, whose overtone fades first.
    fn note(self, start_secs: f32, secs: f32, gain: f32, degree: i32) -> Self {
        let turn = TAU * pitch(degree);
        self.add(start_secs, secs, gain, |time| {
            (turn * time).sin() + 0.25 * (-time * 30.0).exp() * (4.0 * turn * time).sin()
        })
    }

    fn arpeggio(self, gap_secs: f32, secs: f32, gain: f32, degrees: &[i32]) -> Self {
        degrees.iter().enumerate().fold(self, |track, (nth, &degree)| {
            track.note(nth as f32 * gap_secs, secs, gain, degree)
        })
    }

    fn glide(self, secs: f32, gain: f32, from_hz: f32, to_hz: f32) -> Self {
        self.add(0.0, secs, gain, |time| {
            (TAU * time * (from_hz + (to_hz - from_hz) * time / (2.0 * secs))).sin()
        })
    }

    /// Adds a breath of noise. `brightness` is from 0 to 1.
    fn breath(self, start_secs: f32, secs: f32, gain: f32, brightness: f32) -> Self {
        let mut dice = Dice::new(1);
        let mut level = 0.0;
        self.add(start_secs, secs, gain, |_| {
            level += brightness * (dice.between(-1.0, 1.0) - level);
            level
        })
    }
}

pub(super) fn render(sound: Sound) -> Vec<f32> {
    let track = Samples::default();
    let track = match sound {
        Sound::PickUp => track.glide(0.08, 0.25, 480.0, 760.0),
        Sound::PutDown => track.glide(0.08, 0.3, 260.0, 170.0).breath(0.0, 0.04, 0.25, 0.15),
        Sound::Snap => track
            .breath(0.0, 0.02, 0.45, 0.6)
            .breath(0.035, 0.03, 0.5, 0.35)
            .note(0.035, 0.22, 0.25, 3),
        Sound::Swap => track.breath(0.0, 0.16, 0.3, 0.12).glide(0.14, 0.16, 330.0, 520.0),
        Sound::Refusal => track.arpeggio(0.09, 0.16, 0.3, &[-6, -8]),
        Sound::Clear(wave) => {
            let degree = wave.min(11) as i32 - 1;
            track.note(0.0, 0.35, 0.34, degree).note(0.045, 0.35, 0.2, degree + 2)
        }
        Sound::SpecialMade => track.arpeggio(0.05, 0.3, 0.16, &[5, 7, 8, 10]),
        Sound::WindUp => track.glide(0.5, 0.3, 160.0, 1400.0),
        Sound::TakeOff => track.glide(0.3, 0.2, 600.0, 1500.0).breath(0.0, 0.25, 0.2, 0.3),
        Sound::Line => track.breath(0.0, 0.35, 0.4, 0.4).glide(0.3, 0.18, 1500.0, 350.0),
        Sound::Blast => track.glide(0.45, 0.55, 130.0, 40.0).breath(0.0, 0.45, 0.9, 0.06),
        Sound::Prism => track.arpeggio(0.035, 0.4, 0.14, &[3, 5, 6, 7, 8, 9, 10, 11, 12]),
        Sound::Wound => track.glide(0.16, 0.4, 190.0, 70.0).breath(0.0, 0.07, 0.5, 0.25),
        Sound::Clang => track
            .breath(0.0, 0.02, 0.3, 0.8)
            .note(0.0, 0.3, 0.16, 8)
            .note(0.0, 0.2, 0.1, 11),
        Sound::Heartbeat => track.arpeggio(0.16, 0.22, 0.4, &[-10, -11]),
        Sound::Win => track
            .arpeggio(0.11, 0.7, 0.24, &[0, 2, 3, 5])
            .note(0.5, 1.3, 0.22, 7)
            .note(0.5, 1.3, 0.18, 3)
            .note(0.5, 1.3, 0.2, -5),
        Sound::Star(nth) => track
            .note(0.0, 0.7, 0.3, 5 + 2 * i32::from(nth))
            .note(0.0, 0.3, 0.3, -5),
        Sound::Loss => track.arpeggio(0.18, 0.6, 0.24, &[-1, -3, -6]),
    };
    track.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_short_audible_and_free_of_clicks() {
        use Sound::*;
        let of_play = [
            PickUp,
            PutDown,
            Snap,
            Swap,
            Refusal,
            Clear(1),
            Clear(99),
            Heartbeat,
            Win,
            Star(2),
            Loss,
        ];
        for sound in of_play
            .into_iter()
            .chain([SpecialMade, WindUp, TakeOff, Line, Blast, Prism, Wound, Clang])
        {
            let samples = render(sound);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                samples.len() < 2 * SAMPLE_RATE as usize
                    && samples[0] == 0.0
                    && samples[samples.len() - 1].abs() < 1e-4
            );
        }
    }

    #[test]
    fn the_clear_rises_with_each_wave() {
        let crossings = |wave| {
            render(Sound::Clear(wave))[..1900]
                .windows(2)
                .filter(|pair| pair[0] * pair[1] < 0.0)
                .count()
        };
        assert!((1..8).all(|wave| crossings(wave) < crossings(wave + 1)));
    }
}
