//! Linux plays through the `PulseAudio` protocol, which `PipeWire` speaks too. It needs no C library.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::{Mixer, SAMPLE_RATE};

const BYTES_PER_SAMPLE: u32 = 4;
const LATENCY_MS: u32 = 50;

/// An open stream to the sound server. It plays the mixer's samples until it is dropped.
pub(super) struct Output {
    _stream: PlaybackStream,
    _client: Client,
}

impl Output {
    pub fn open(mixer: Mixer) -> Option<Self> {
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::mono(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr {
                target_length: SAMPLE_RATE * LATENCY_MS / 1000 * BYTES_PER_SAMPLE,
                ..BufferAttr::default()
            },
            flags: StreamFlags {
                adjust_latency: true,
                ..StreamFlags::default()
            },
            ..PlaybackStreamParams::default()
        };
        let fill = move |bytes: &mut [u8]| {
            let frames = bytes.as_chunks_mut::<4>().0;
            let mut samples = vec![0.0; frames.len()];
            mixer.read(&mut samples);
            frames
                .iter_mut()
                .zip(samples)
                .for_each(|(frame, sample)| *frame = sample.to_le_bytes());
            frames.as_flattened().len()
        };
        let client = Client::from_env(c"Piecefall").ok()?;
        let stream = pollster::block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        Some(Self {
            _stream: stream,
            _client: client,
        })
    }
}
