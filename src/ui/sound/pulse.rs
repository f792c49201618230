//! Output on Linux through a PulseAudio or PipeWire server, which needs no C library to build.

#![allow(clippy::doc_markdown, reason = "product names")]

use std::collections::VecDeque;
use std::io::Read;

use pulseaudio::protocol::{self, stream::BufferAttr};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::synth::RATE;

/// About 50 ms. The server's default of two seconds would make sounds late.
const BUFFER_BYTES: u32 = RATE / 20 * 4;
const MOST_STREAMS: usize = 8;

#[derive(Default)]
pub struct Output {
    client: Option<Client>,
    /// A stream for each sound, which the server mixes. Dropping one ends it.
    playing: VecDeque<PlaybackStream>,
    streams_made: u32,
}

impl Output {
    pub fn play(&mut self, samples: Vec<f32>) {
        let Some(client) = self.client.take().or_else(|| Client::from_env(c"Connect Four").ok())
        else {
            return;
        };
        let parameters = self.next_stream();
        let mut bytes: VecDeque<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
        if let Ok(stream) = pollster::block_on(
            client.create_playback_stream(parameters, source.as_playback_source()),
        ) {
            self.playing.truncate(MOST_STREAMS - 1);
            self.playing.push_front(stream);
            self.client = Some(client);
        }
    }

    fn next_stream(&mut self) -> protocol::PlaybackStreamParams {
        self.streams_made = self.streams_made.wrapping_add(1);
        protocol::PlaybackStreamParams {
            // Streams that share a number play in step, and the server refuses one that joins late.
            sync_id: self.streams_made,
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        }
    }

    pub fn rest(&mut self) {
        self.playing.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_stream_waits_for_the_one_before() {
        let mut output = Output::default();
        assert_ne!(output.next_stream().sync_id, output.next_stream().sync_id);
    }
}
