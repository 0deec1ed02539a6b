//! The game's iterators: what each yields from its tree, in what order, and what it leaves out.

use std::cmp::Ordering;

use super::composite::remark_on;
use crate::game::World;
use crate::game::board::{Piece, aliens, columns, patches, pins};
use crate::game::rules::alien_attack::with_lowest;
use crate::patterns::geometry::Point;
use crate::patterns::iterator::{forward, reverse};
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, CAP_HEIGHT, Colour, LINE_HEIGHT};

const TABLE: Area = Area { y: BODY.y + LINE_HEIGHT, height: 7 * LINE_HEIGHT, ..BODY };
const ORDER_X: i32 = BODY.x + 90;
const TREE: Area = Area::new(BODY.x, TABLE.bottom() + 18, BODY.width, 92);
/// The ticks for which each call of `next` is shown.
const TICKS_PER_STEP: u32 = 20;

/// One iterator, run to its end.
pub struct Walk<'a> {
    pub call: &'static str,
    order: &'static str,
    root: &'a dyn Piece,
    pub yielded: Vec<&'a dyn Piece>,
}

/// A node in the drawing of a tree.
struct Node<'a> {
    piece: &'a dyn Piece,
    at: Point,
    parent: Option<usize>,
}

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let walks = walks(inspected.game.world());
    sheet.text("Iterator", BODY.x, BODY.y, Colour::Gold);
    sheet.text("yields", ORDER_X, BODY.y, Colour::Silver);
    sheet.text_to("nodes", BODY.right() - 2, BODY.y, Colour::Silver);
    for (row, y) in sheet.list(TABLE, walks.len(), None) {
        let walk = &walks[row];
        sheet.text(walk.call, BODY.x, y, Colour::Cream);
        sheet.text(walk.order, ORDER_X, y, Colour::Silver);
        let count = format!("{} of {}", walk.yielded.len(), forward(walk.root).count());
        sheet.text_to(&count, BODY.right() - 2, y, Colour::Cream);
    }
    let walk = &walks[sheet.layout.chosen];
    // One step more than there are nodes shows the `None` that ends a walk.
    let step = (inspected.game.ticks() / TICKS_PER_STEP) as usize % (walk.yielded.len() + 1);
    sheet.heading(walk.call, "on its tree", TABLE.bottom() + 6);
    tree(walk, step, sheet);
    numbers(walk, step, sheet);
    legend(sheet);

    let y = BODY.bottom() - LINE_HEIGHT;
    let x =
        sheet.text(&format!("call {} of next() →", step + 1), BODY.x, y, Colour::Gold).right() + 5;
    let Some(&piece) = walk.yielded.get(step) else {
        sheet.text("None: the walk is over", x, y, Colour::Cream);
        return;
    };
    let x = sheet.text(piece.name(), x, y, Colour::Cream).right() + 6;
    sheet.text(sheet.art.fit(&remark_on(piece), BODY.right() - x), x, y, Colour::Silver);
}

pub fn walks<'a>(world: &'a World) -> [Walk<'a>; 7] {
    let (grid, shields) = (world.board.grid(), world.board.shields());
    let root: &dyn Piece = grid;
    let walk = |call, order, yielded| Walk { call, order, root, yielded };
    fn all<'a, P: Piece>(pieces: impl Iterator<Item = &'a P>) -> Vec<&'a dyn Piece> {
        pieces.map(|piece| piece as &dyn Piece).collect()
    }
    let lowest = with_lowest(grid).filter_map(|(alien, is_lowest)| is_lowest.then_some(alien));
    [
        walk("forward(grid)", "all, a parent first", forward(root).map(|it| it.node).collect()),
        walk("reverse(grid)", "all, a parent last", reverse(root).map(|it| it.node).collect()),
        walk("aliens(grid)", "only the moths", all(aliens(grid))),
        walk("columns(grid)", "only the threads", all(columns(grid))),
        walk("with_lowest(grid)", "moths that it marks as lowest", all(lowest)),
        walk("pins(grid)", "only the pins", all(pins(grid))),
        Walk {
            root: shields,
            ..walk("patches(shields)", "only the patches", all(patches(shields)))
        },
    ]
}

/// Spreads the leaves evenly over `TREE`, with each parent above the middle of its own.
fn lay_out(root: &dyn Piece) -> Vec<Node<'_>> {
    let leaves =
        |top: &dyn Piece| forward(top).filter(|step| step.node.pieces().is_empty()).count() as i32;
    let deepest = forward(root).map(|step| step.depth).max().unwrap_or(0).max(1) as i32;
    let (area, across) = (TREE.inset(6), leaves(root));
    let (mut nodes, mut path, mut passed) = (Vec::new(), Vec::new(), 0);
    for step in forward(root) {
        path.truncate(step.depth);
        let x = area.x + area.width * (2 * passed + leaves(step.node)) / (2 * across);
        let at = Point::new(x, area.y + area.height * step.depth as i32 / deepest);
        nodes.push(Node { piece: step.node, at, parent: path.last().copied() });
        path.push(nodes.len() - 1);
        passed += i32::from(step.node.pieces().is_empty());
    }
    nodes
}

/// The tree, with the path from the root to the node of `step` lit.
fn tree(walk: &Walk, step: usize, sheet: &mut PageCanvas) {
    let nodes = lay_out(walk.root);
    let place = |node: &Node| walk.yielded.iter().position(|&it| std::ptr::addr_eq(it, node.piece));
    let parent = |node: &Node| node.parent.map(|index| &nodes[index]);
    sheet.canvas.fill(TREE, Colour::Ink);
    for node in &nodes {
        parent(node).inspect(|parent| sheet.canvas.line(parent.at, node.at, Colour::Dim));
    }
    let mut on_path = nodes.iter().find(|node| place(node) == Some(step));
    while let Some((node, above)) = on_path.and_then(|node| Some((node, parent(node)?))) {
        sheet.canvas.line(above.at, node.at, Colour::Cream);
        on_path = Some(above);
    }
    let is_crowded = nodes.len() > 48;
    for node in &nodes {
        mark(sheet, node.at, if is_crowded { 1 } else { 2 }, place(node).map(|it| it.cmp(&step)));
    }
}

/// A node that was yielded before this step, on it or after it, or else is left out.
fn mark(sheet: &mut PageCanvas, at: Point, radius: i32, turn: Option<Ordering>) {
    let square = Area::new(at.x, at.y, 1, 1).inset(-radius);
    match turn {
        Some(Ordering::Less) => sheet.canvas.fill(square, Colour::Rose),
        Some(Ordering::Equal) => sheet.canvas.fill(square.inset(-1), Colour::Cream),
        Some(Ordering::Greater) => {
            sheet.canvas.fill(square, Colour::Ink);
            sheet.canvas.outline(square, Colour::Rose);
        }
        None => sheet.dot(at, Colour::Silver),
    }
}

fn legend(sheet: &mut PageCanvas) {
    let turns = [
        (Some(Ordering::Less), "yielded"),
        (Some(Ordering::Equal), "now"),
        (Some(Ordering::Greater), "to come"),
        (None, "left out"),
    ];
    let (mut x, y) = (BODY.x, TREE.bottom() + 6);
    for (turn, word) in turns {
        mark(sheet, Point::new(x + 3, y + 3), 2, turn);
        x = sheet.text(word, x + 10, y, Colour::Silver).right() + 14;
    }
}

/// Numbers the pieces in the game. A number that would cover another is left out.
fn numbers(walk: &Walk, step: usize, sheet: &mut PageCanvas) {
    let mut taken: Vec<Area> = Vec::new();
    let all = || walk.yielded.iter().enumerate();
    // The present one goes first, so that it always has room.
    for (index, piece) in all().skip(step).take(1).chain(all().filter(|it| it.0 != step)) {
        let Some(bounds) = piece.bounds() else { continue };
        let (area, number) = (sheet.on_game(bounds), (index + 1).to_string());
        if area.is_empty() {
            continue;
        }
        let (width, height) = (sheet.art.measure(&number) + 2, CAP_HEIGHT + 2);
        let is_leaf = piece.pieces().is_empty();
        let x = area.x + (area.width - width) / 2;
        let label = match (is_leaf, std::ptr::addr_eq(*piece, walk.root)) {
            (_, true) => Area::new(area.x - width, area.y, width, height),
            (true, _) => Area::new(x, area.y + (area.height - height) / 2, width, height),
            (false, _) => Area::new(x, area.y, width, height),
        };
        let [ground, ink] = match index.cmp(&step) {
            Ordering::Less => [Colour::Rose, Colour::Ink],
            Ordering::Equal => [Colour::Cream, Colour::Ink],
            Ordering::Greater => [Colour::Ink, Colour::Rose],
        };
        if index == step {
            sheet.box_round(bounds, Colour::Cream, !is_leaf);
        }
        let has_room = taken.iter().all(|other| other.within(label).is_empty());
        if has_room && (index == step || area.width >= CAP_HEIGHT || !is_leaf) {
            sheet.canvas.fill(label, ground);
            sheet.text(&number, label.x + 1, label.y + 1, ink);
            taken.push(label);
        }
    }
}
