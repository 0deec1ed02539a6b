//! A shield's patches in a bot's line: an array with a string for each row.

use super::json::WriteJson;
use crate::game::board::{Piece, PieceVisitor, ShieldPatch};
use crate::patterns::composite::Leaf;
use crate::patterns::visitor::{Answer, Visitor};

/// Holds a shield, whose children are its patches in row-major order.
pub struct PatchRows<'a>(pub &'a dyn Piece);

impl WriteJson for PatchRows<'_> {
    fn write_json(&self, output: &mut Vec<u8>) {
        output.extend_from_slice(b"[\"");
        let mut writer = PatchWriter { output, previous_x: i32::MIN };
        for patch in self.0.pieces() {
            patch.accept(&mut writer);
        }
        output.extend_from_slice(b"\"]");
    }
}

struct PatchWriter<'a> {
    output: &'a mut Vec<u8>,
    previous_x: i32,
}

impl Visitor for PatchWriter<'_> {}

impl<'a> PieceVisitor<'a> for PatchWriter<'_> {
    fn visit_patch(&mut self, patch: &'a Leaf<ShieldPatch>) -> Answer {
        if patch.rect.min.x <= self.previous_x {
            self.output.extend_from_slice(b"\",\"");
        }
        self.output.push(if patch.item.burnt { b'.' } else { b'#' });
        self.previous_x = patch.rect.min.x;
        Answer::Hit
    }
}
