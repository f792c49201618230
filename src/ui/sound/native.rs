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
        self.sink = self.sink.take().or_else(|| OutputStreamBuilder::open_default_stream().ok());
        if let Some(sink) = &mut self.sink {
            sink.log_on_drop(false);
            sink.mixer().add(SamplesBuffer::new(1, RATE, samples));
        }
    }

    pub fn rest(&mut self) {
        self.sink = None;
    }
}
