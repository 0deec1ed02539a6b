//! Puts the functions of a WebAssembly module in an order that compresses well.
//!
//! A repeat costs less the nearer it is to what it repeats. So functions that are alike, such as
//! the copies of a generic one, are moved next to each other.

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::similarity;

/// The same module, with its functions moved and numbered again.
pub fn reorder(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = similarity::order(&bodies);

    // Imported functions have the lowest numbers, and keep them.
    let mut new_numbers: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (new, old) in order.iter().enumerate() {
        new_numbers[imported + old] = u32::try_from(imported + new)?;
    }
    let mut module = Module::new();
    Reordering { order, new_numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// By each function's old number.
    new_numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = !;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for place in self.order.clone() {
            self.parse_function_body(code, bodies[place].clone())?;
        }
        Ok(())
    }
}
