//! Summing the sounds that overlap.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A device that has not asked for samples for this long has gone away.
const ABANDONED_AFTER: Duration = Duration::from_secs(3);

/// The samples that wait to be played, and when the device last asked for some.
#[derive(Debug)]
struct Queue {
    samples: VecDeque<f32>,
    last_read: Instant,
}

/// A shared queue of samples. The sound thread adds sounds to it, and the device reads their sum.
#[derive(Clone, Debug)]
pub(super) struct Mixer(Arc<Mutex<Queue>>);

impl Mixer {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Queue {
            samples: VecDeque::new(),
            last_read: Instant::now(),
        })))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, sound: &[f32], gain: f32) {
        let samples = &mut self.queue().samples;
        samples.resize(samples.len().max(sound.len()), 0.0);
        samples
            .iter_mut()
            .zip(sound)
            .for_each(|(sum, sample)| *sum += sample * gain);
    }

    /// Fills `output` with the next samples, or with silence. Loud sums are rounded off, where clipping would crackle.
    pub fn read(&self, output: &mut [f32]) {
        let mut queue = self.queue();
        queue.last_read = Instant::now();
        output.fill_with(|| queue.samples.pop_front().map_or(0.0, f32::tanh));
    }

    pub fn is_abandoned(&self) -> bool {
        self.queue().last_read.elapsed() > ABANDONED_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_overlap_without_clipping_and_end_in_silence() {
        let mixer = Mixer::new();
        let mut output = [9.0; 3];
        mixer.add(&[1.0, 0.01], 1.0);
        mixer.add(&[2.0], 0.5);
        mixer.read(&mut output);
        assert!((0.9..1.0).contains(&output[0]) && (output[1] - 0.01).abs() < 1e-5 && output[2] == 0.0);
    }
}
