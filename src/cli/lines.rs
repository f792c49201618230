//! Lines as they arrive, with any line ending, in UTF-8 or in the UTF-16 that Windows shells write.

use std::io::{self, BufRead};

use crate::store::input;

const LITTLE_ENDIAN: &[u8] = &[0xFF, 0xFE];
const BIG_ENDIAN: &[u8] = &[0xFE, 0xFF];

pub struct InputLine {
    pub text: String,
    /// It has passed the limit, and `text` is only its beginning.
    pub is_overlong: bool,
}

pub struct InputLines<R> {
    input: R,
    /// The byte-order mark of UTF-16 input; otherwise empty.
    mark: &'static [u8],
    /// A line is answered at its carriage return, without waiting to see if a line feed follows.
    is_after_return: bool,
    /// What comes next is the rest of an overlong line.
    is_skipping: bool,
}

impl<R: BufRead> InputLines<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let start = input.fill_buf()?;
        let mark = [LITTLE_ENDIAN, BIG_ENDIAN]
            .into_iter()
            .find(|mark| start.starts_with(mark))
            .unwrap_or_default();
        input.consume(mark.len());
        Ok(Self { input, mark, is_after_return: false, is_skipping: false })
    }

    /// An overlong line comes as soon as it passes the limit, since its end may never come.
    pub fn next(&mut self) -> io::Result<Option<InputLine>> {
        let mut line = self.mark.to_vec();
        let decoded =
            |line: &[u8], is_overlong| InputLine { text: input::decode(line), is_overlong };
        loop {
            let mut bytes = [0; 2];
            let unit = &mut bytes[..self.mark.len().max(1)];
            match self.input.read_exact(unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((line.len() > self.mark.len()).then(|| decoded(&line, false)));
                }
                read => read?,
            }
            let ascii = match (&*unit, self.mark == BIG_ENDIAN) {
                (&[byte] | &[byte, 0], false) | (&[0, byte], true) => Some(byte),
                _ => None,
            };
            let was_after_return =
                std::mem::replace(&mut self.is_after_return, ascii == Some(b'\r'));
            match ascii {
                Some(b'\n') if was_after_return => {}
                Some(b'\n' | b'\r') if self.is_skipping => self.is_skipping = false,
                Some(b'\n' | b'\r') => return Ok(Some(decoded(&line, false))),
                _ if self.is_skipping => {}
                _ if line.len() < input::LIMIT => line.extend_from_slice(unit),
                _ => {
                    self.is_skipping = true;
                    return Ok(Some(decoded(&line, true)));
                }
            }
        }
    }
}
