//! Decompresses the game as it arrives. A browser can undo gzip itself, but LZMA is a fifth smaller.

use lzma_rust2::{Action, LzmaStream};
use wasm_bindgen::prelude::wasm_bindgen;

/// In KiB. What asks for more is not the game, but perhaps a host's error page.
const MOST_MEMORY: u32 = 16 << 10;

#[wasm_bindgen]
pub struct Decompressor(LzmaStream);

#[wasm_bindgen]
impl Decompressor {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(LzmaStream::new_mem_limit(MOST_MEMORY, None))
    }

    /// Takes the next part of the file, and gives as much more of the game as is now known.
    pub fn push(&mut self, part: &[u8]) -> Result<Vec<u8>, String> {
        self.process(part, Action::Run)
    }

    /// Gives the rest of the game. It fails if the file was cut short.
    pub fn finish(mut self) -> Result<Vec<u8>, String> {
        self.process(&[], Action::Finish)
    }

    fn process(&mut self, mut input: &[u8], action: Action) -> Result<Vec<u8>, String> {
        let (mut output, mut buffer) = (Vec::new(), [0; 4096]);
        loop {
            let step = self.0.process(input, &mut buffer, action);
            let step = step.map_err(|_| "the game's file is damaged")?;
            if step.bytes_consumed == 0 && step.bytes_produced == 0 {
                return Ok(output);
            }
            input = &input[step.bytes_consumed..];
            output.extend_from_slice(&buffer[..step.bytes_produced]);
        }
    }
}
