//! Compresses the game, for `web/decompressor` to undo.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// The bytes of a `.lzma` file, which `xz --decompress` reads too.
pub fn lzma(wasm: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        // The page has to find this much memory, and more than the game's size is of no use.
        dict_size: u32::try_from(wasm.len().next_power_of_two())?,
        // WebAssembly's instructions are not aligned, so a byte's position says nothing about it.
        pb: 0,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
