//! Windows and macOS play through rodio.

use std::num::NonZero;
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::{Mixer, SAMPLE_RATE};

/// The open sound device. It plays the mixer's samples until it is dropped.
pub(super) struct Output {
    _sink: MixerDeviceSink,
}

impl Output {
    pub fn open(mixer: Mixer) -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(Feed {
            mixer,
            block: [0.0; BLOCK],
            read: BLOCK,
        });
        Some(Self { _sink: sink })
    }
}

const BLOCK: usize = 256;

/// Hands the mixer's samples to rodio one by one, and fetches them a block at a time.
struct Feed {
    mixer: Mixer,
    block: [f32; BLOCK],
    read: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == BLOCK {
            self.mixer.read(&mut self.block);
            self.read = 0;
        }
        self.read += 1;
        Some(self.block[self.read - 1])
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        NonZero::new(SAMPLE_RATE).unwrap_or(NonZero::<u32>::MIN)
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
