//! Sound, made and played on a thread of its own. Without a working output, there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use self::output::Output;
#[cfg(any(test, feature = "maintain"))]
pub use self::synth::as_wav;
use crate::profile::Volume;
use crate::session::Sound;

/// After this much quiet the output is let go, since an open one keeps the processor busy.
const LINGER: Duration = Duration::from_secs(2);

pub struct Speaker {
    requests: Sender<(Sound, Volume, f32)>,
}

impl Speaker {
    pub fn start() -> Self {
        let (requests, inbox) = channel::<(Sound, Volume, f32)>();
        std::thread::spawn(move || {
            let mut output = Output::default();
            let mut next = inbox.recv().ok();
            while let Some((sound, volume, delay)) = next {
                output.play(synth::samples(sound, volume, delay));
                next = match inbox.recv_timeout(LINGER) {
                    Err(RecvTimeoutError::Timeout) => {
                        output.rest();
                        inbox.recv().ok()
                    }
                    request => request.ok(),
                };
            }
        });
        Self { requests }
    }

    /// Plays `sound` after `delay` seconds.
    pub fn play(&self, sound: Sound, volume: Volume, delay: f32) {
        // If the audio thread is gone, the game goes on in silence.
        let _ = self.requests.send((sound, volume, delay));
    }
}
