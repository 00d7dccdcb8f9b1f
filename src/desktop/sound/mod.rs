//! Sound effects. With no device, or one that goes away, they are silently dropped.

mod mixer;
#[cfg_attr(target_os = "linux", path = "output_pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "output_rodio.rs")]
mod output;
mod synth;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use mixer::Mixer;
use output::Output;

const SAMPLE_RATE: u32 = 44_100;
/// After this much silence the device is let go, so that an idle game costs nothing.
const LINGER: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A sound that waited this long for the device no longer matches the picture.
const STALE_AFTER: Duration = Duration::from_millis(400);

/// One of the game's sound effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PickUp,
    PutDown,
    Snap,
    Swap,
    Refusal,
    /// Rises with the wave, which counts from 1.
    Clear(u32),
    SpecialMade,
    WindUp,
    TakeOff,
    Line,
    Blast,
    Prism,
    /// A blow lands on a fighter in a duel.
    Wound,
    /// A blow lands on armour.
    Clang,
    /// One of the last moves or seconds.
    Heartbeat,
    Win,
    /// Rises with the star, which counts from 0.
    Star(u8),
    Loss,
}

/// A handle on the thread that makes and plays the sounds.
#[derive(Debug)]
pub struct Speaker(mpsc::Sender<(Sound, f32, Instant)>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || serve(&requests));
        Self(sender)
    }

    /// Asks for a sound, without waiting for it. `volume` is from 0 to 1.
    pub fn play(&self, sound: Sound, volume: f32) {
        self.0.send((sound, volume, Instant::now())).ok();
    }
}

/// The loop of the sound thread. It opens the device for a sound, and lets it go after a silence.
fn serve(requests: &Receiver<(Sound, f32, Instant)>) {
    let mut playing: Option<(Mixer, Output)> = None;
    let mut failed_at: Option<Instant> = None;
    loop {
        let wait = if playing.is_some() { LINGER } else { Duration::MAX };
        let (sound, volume, asked_at) = match requests.recv_timeout(wait) {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => {
                playing = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if playing.as_ref().is_some_and(|(mixer, _)| mixer.is_abandoned()) {
            playing = None;
        }
        if playing.is_none() && failed_at.is_none_or(|at| at.elapsed() > RETRY_AFTER) {
            let mixer = Mixer::new();
            playing = Output::open(mixer.clone()).map(|output| (mixer, output));
            failed_at = playing.is_none().then(Instant::now);
        }
        if let Some((mixer, _)) = &playing
            && asked_at.elapsed() < STALE_AFTER
        {
            // Loudness is heard roughly as the square root of amplitude.
            mixer.add(&synth::render(sound), volume * volume);
        }
    }
}
