//! Each sound is a few struck notes: sine waves that die away.

use std::f32::consts::TAU;

use crate::profile::Volume;
use crate::session::Sound;

pub const RATE: u32 = 44_100;

/// When it starts, its pitch in hertz, the seconds it takes to fall to a third, and its loudness.
type Note = (f32, f32, f32, f32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        // A knock, and the smaller one of the bounce.
        Sound::Drop => &[
            (0.0, 190.0, 0.035, 0.45),
            (0.0, 830.0, 0.012, 0.25),
            (0.0, 1900.0, 0.005, 0.12),
            (0.15, 230.0, 0.018, 0.16),
            (0.15, 950.0, 0.008, 0.08),
        ],
        Sound::Refusal => &[(0.0, 196.0, 0.045, 0.45), (0.11, 165.0, 0.06, 0.45)],
        Sound::Win => &[
            (0.12, 523.3, 0.12, 0.3),
            (0.23, 659.3, 0.12, 0.3),
            (0.34, 784.0, 0.12, 0.3),
            (0.45, 1046.5, 0.16, 0.3),
            (0.45, 523.3, 0.16, 0.15),
        ],
        Sound::Loss => {
            &[(0.12, 392.0, 0.12, 0.32), (0.3, 311.1, 0.12, 0.32), (0.48, 261.6, 0.15, 0.36)]
        }
        Sound::Draw => {
            &[(0.12, 440.0, 0.12, 0.34), (0.34, 440.0, 0.15, 0.3), (0.34, 587.3, 0.15, 0.16)]
        }
    }
}

/// Mono samples, after `delay` seconds of silence.
pub fn samples(sound: Sound, volume: Volume, delay: f32) -> Vec<f32> {
    const ATTACK: f32 = 0.002;
    /// After this many decay times a note is too quiet to hear.
    const RING: f32 = 7.0;
    let seconds =
        notes(sound).iter().map(|&(start, _, decay, _)| start + RING * decay).fold(0.0, f32::max)
            + delay;
    // Squared, since ears hear ratios.
    let gain = (volume.percent() as f32 / 100.0).powi(2);
    let sample = |index: u32| {
        let strike = |&(start, pitch, decay, loudness): &Note| {
            let time = (index as f32 / RATE as f32 - delay - start).max(0.0);
            let wave = (TAU * pitch * time).sin() + 0.25 * (2.0 * TAU * pitch * time).sin();
            loudness * (time / ATTACK).min(1.0) * (-time / decay).exp() * wave
        };
        gain * notes(sound).iter().map(strike).sum::<f32>()
    };
    (0..(seconds * RATE as f32) as u32).map(sample).collect()
}

/// The sound at full volume as a 16-bit WAV file, for checking it by ear or by tool.
#[cfg(any(test, feature = "maintain"))]
pub fn as_wav(sound: Sound) -> Vec<u8> {
    let samples = samples(sound, Volume::new(100).unwrap_or_default(), 0.0);
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes())
        .collect();
    let length = data.len() as u32;
    let (pcm_mono, two_bytes_sixteen_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let header = [
        *b"RIFF",
        (36 + length).to_le_bytes(),
        *b"WAVE",
        *b"fmt ",
        16_u32.to_le_bytes(),
        pcm_mono,
        RATE.to_le_bytes(),
        (2 * RATE).to_le_bytes(),
        two_bytes_sixteen_bits,
        *b"data",
        length.to_le_bytes(),
    ];
    [header.as_flattened(), &data].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_audible_never_clip_and_end_without_a_click() {
        for sound in [Sound::Drop, Sound::Refusal, Sound::Win, Sound::Loss, Sound::Draw] {
            let peak = |percent| {
                samples(sound, Volume::new(percent).unwrap(), 0.0)
                    .into_iter()
                    .fold(0.0_f32, |peak, sample| peak.max(sample.abs()))
            };
            assert!((0.25..0.95).contains(&peak(100)), "{sound:?} peaks at {}", peak(100));
            assert!(peak(50) < peak(100) / 3.0 && peak(0) < f32::EPSILON);
            let loud = samples(sound, Volume::new(100).unwrap(), 0.0);
            assert!(loud[0].abs() < 0.001 && loud[loud.len() - 1].abs() < 0.002);
        }
    }
}
