//! Output on Windows and macOS, through the system's own audio.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::synth::RATE;

#[derive(Default)]
pub struct Output {
    sink: Option<MixerDeviceSink>,
}

impl Output {
    pub fn play(&mut self, samples: Vec<f32>) {
        self.sink = self.sink.take().or_else(|| DeviceSinkBuilder::open_default_sink().ok());
        if let (Some(sink), Some(rate)) = (&mut self.sink, NonZero::new(RATE)) {
            sink.log_on_drop(false);
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
        }
    }

    pub fn rest(&mut self) {
        self.sink = None;
    }
}
