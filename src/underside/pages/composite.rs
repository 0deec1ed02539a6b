//! The trees, row by row, with each group's box drawn over the game.

use crate::game::board::{Alien, AlienColumn, Group, Piece, PieceVisitor, ShieldPatch};
use crate::game::board::{End, Pin};
use crate::game::field::{FIELD_TOP, fine};
use crate::game::ids::AlienId;
use crate::game::thread::Material;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::iterator::{Step, forward};
use crate::patterns::visitor::{Answer, Visitor};
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Colour, LINE_HEIGHT, stitch};

/// For groups, from the root down.
const DEPTHS: [Colour; 5] =
    [Colour::Gold, Colour::Teal, Colour::Rose, Colour::Leaf, Colour::Violet];
const INDENT: i32 = 9;

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let world = inspected.game.world();
    let roots: [&dyn Piece; 2] = [world.board.grid(), world.board.shields()];
    let steps: Vec<Step<'_, dyn Piece>> = roots.into_iter().flat_map(forward).collect();
    for step in steps.iter().rev().filter(|step| describe(step.node).is_group) {
        if let Some(bounds) = step.node.bounds() {
            // A group's box lies on its children's. A margin lets each be seen.
            let levels = forward(step.node).map(|below| below.depth).max().unwrap_or(0);
            let margin = Point::new(fine(2 * levels as i32), fine(2 * levels as i32));
            let mut wider = Rect { min: bounds.min - margin, max: bounds.max + margin };
            wider.min.y = wider.min.y.max(FIELD_TOP);
            sheet.box_round(wider, colour(step), false);
        }
    }
    let row_of = |id| steps.iter().position(|step| describe(step.node).alien == Some(id));
    let found = sheet.focus.alien.and_then(row_of);
    for (row, y) in sheet.list(BODY, steps.len(), found) {
        let (step, x) = (&steps[row], BODY.x + INDENT * steps[row].depth as i32);
        branches(sheet, &steps[row..], y);
        let end = sheet.text(step.node.name(), x, y, colour(step)).right();
        sheet.text(&describe(step.node).remark, end + 6, y, Colour::Silver);
        let size = step.node.bounds().map(|it| stitch(it.max - it.min));
        let size = size.map_or("no box".to_owned(), |size| format!("{} × {}", size.x, size.y));
        sheet.text_to(&size, BODY.right() - 2, y, Colour::Silver);
        if let Some(bounds) = step.node.bounds().filter(|_| row == sheet.layout.chosen) {
            sheet.box_round(bounds, Colour::Cream, describe(step.node).is_group);
            sheet.connect_row(y, bounds, Colour::Cream);
        }
    }
}

fn colour(step: &Step<'_, dyn Piece>) -> Colour {
    if describe(step.node).is_group { DEPTHS[step.depth % DEPTHS.len()] } else { Colour::Cream }
}

/// The lines that join the first of `steps` to its parent, and those that pass on their way down.
fn branches(sheet: &mut PageCanvas, steps: &[Step<'_, dyn Piece>], y: i32) {
    for depth in 1..=steps[0].depth {
        let (x, colour) = (BODY.x + INDENT * depth as i32 - 7, DEPTHS[(depth - 1) % DEPTHS.len()]);
        let goes_on =
            steps[1..].iter().map(|step| step.depth).find(|&it| it <= depth) == Some(depth);
        let mut line = |from: (i32, i32), to: (i32, i32)| {
            let [from, to] = [from, to].map(|(across, down)| Point::new(x + across, y + down));
            sheet.canvas.line(from, to, colour.shadow());
        };
        if goes_on {
            line((0, -2), (0, LINE_HEIGHT - 3));
        }
        if depth == steps[0].depth {
            line((0, -2), (0, 3));
            line((0, 3), (4, 3));
        }
    }
}

/// What a piece's row says after its type's name.
pub fn remark_on(piece: &dyn Piece) -> String {
    describe(piece).remark
}

fn describe(piece: &dyn Piece) -> Description {
    let remark = format!("holds {}", piece.pieces().len());
    let mut description = Description { remark, is_group: true, alien: None };
    piece.accept(&mut description);
    description
}

/// What a piece's row says. It visits the piece to find out.
struct Description {
    remark: String,
    is_group: bool,
    alien: Option<AlienId>,
}

impl Visitor for Description {}

impl PieceVisitor<'_> for Description {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let remark = format!("{} {}", alien.item.species.kind.name, alien.item.id.0);
        *self = Self { remark, is_group: false, alien: Some(alien.item.id) };
        Answer::Hit
    }

    fn visit_patch(&mut self, patch: &Leaf<ShieldPatch>) -> Answer {
        (self.remark, self.is_group) = (if patch.item.burnt { "burnt" } else { "" }.into(), false);
        Answer::Hit
    }

    fn visit_pin(&mut self, _pin: &Leaf<Pin>) -> Answer {
        (self.remark, self.is_group) = (String::new(), false);
        Answer::Hit
    }

    fn visit_column(&mut self, column: &Group<AlienColumn>) -> Answer {
        let thread = match column.item.material {
            _ if column.item.is_cut => "cut",
            Material::Wire => "wire",
            Material::Cord { plies: ..=1 } => "floss",
            Material::Cord { .. } => "twine",
        };
        let device = match column.item.end {
            End::Unused => {
                self.remark = "spare".to_owned();
                return Answer::Hit;
            }
            End::Rod { .. } => "mobile on ",
            End::Wheel { .. } => "pulley on ",
            End::Garland(_) => "garland of ",
            _ => "",
        };
        self.remark = format!("{device}{thread}, {}", self.remark);
        Answer::Hit
    }
}
