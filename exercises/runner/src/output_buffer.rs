//! A bounded buffer for the output of an answer or of the compiler.

use std::io;

const MAX_BYTES: usize = 64 << 10;

/// Keeps the first 64 KiB that are written to it, and discards the rest.
#[derive(Default)]
pub struct OutputBuffer(Vec<u8>);

impl OutputBuffer {
    pub fn append(&mut self, bytes: &[u8]) {
        let length = bytes.len().min(MAX_BYTES - self.0.len());
        self.0.extend_from_slice(&bytes[..length]);
    }

    /// Returns the contents as text, and empties the buffer.
    pub fn take_text(&mut self) -> String {
        String::from_utf8_lossy_owned(std::mem::take(&mut self.0))
    }
}

impl io::Write for OutputBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
