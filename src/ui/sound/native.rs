//! Output on Windows and macOS, through the system's own audio.

use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder};

use super::synth::RATE;

#[derive(Default)]
pub struct Output {
    sink: Option<OutputStream>,
}

impl Output {
    pub fn play(&mut self, samples: Vec<f32>) {
        // With no fallback: on macOS, cpal 0.16 lists devices and formats by writing through a shared
        // reference, which crashes an optimised program (RustAudio/cpal#1028).
        let open = || OutputStreamBuilder::from_default_device().ok()?.open_stream().ok();
        self.sink = self.sink.take().or_else(open);
        if let Some(sink) = &mut self.sink {
            sink.log_on_drop(false);
            sink.mixer().add(SamplesBuffer::new(1, RATE, samples));
        }
    }

    pub fn rest(&mut self) {
        self.sink = None;
    }
}
