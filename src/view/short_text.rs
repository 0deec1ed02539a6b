//! A line of text that is put together without allocating, as each frame's figures are.

use std::fmt::{self, Write};
use std::ops::Deref;

/// More than fits across the field.
const MAX_BYTES: usize = 255;

/// Text on the stack. What does not fit is left off.
#[derive(Clone, Copy)]
pub struct ShortText {
    bytes: [u8; MAX_BYTES],
    length: usize,
}

impl Default for ShortText {
    fn default() -> Self {
        Self { bytes: [0; MAX_BYTES], length: 0 }
    }
}

impl ShortText {
    /// What `format!` would give.
    pub fn of(arguments: fmt::Arguments<'_>) -> Self {
        let mut words = Self::default();
        // The only error is that it is full.
        words.write_fmt(arguments).ok();
        words
    }
}

impl Write for ShortText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            let room = self.bytes.get_mut(self.length..self.length + character.len_utf8());
            self.length += character.encode_utf8(room.ok_or(fmt::Error)?).len();
        }
        Ok(())
    }
}

impl FromIterator<char> for ShortText {
    fn from_iter<I: IntoIterator<Item = char>>(characters: I) -> Self {
        let mut words = Self::default();
        characters.into_iter().try_for_each(|character| words.write_char(character)).ok();
        words
    }
}

impl Deref for ShortText {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_does_not_fit_is_left_off_between_two_characters() {
        assert_eq!(&*ShortText::of(format_args!("×{}", 12)), "×12");
        assert_eq!(&*std::iter::repeat('é').collect::<ShortText>(), "é".repeat(MAX_BYTES / 2));
    }
}
