//! Group boxes against testing every pair: 16 movers, spread over the field, against a grid.

use divan::{Bencher, black_box};
use mothloom::patterns::composite::{Component, Composite, Leaf};
use mothloom::patterns::geometry::{Point, Rect};
use mothloom::patterns::iterator::Tree;
use mothloom::patterns::journal::Journal;
use mothloom::patterns::visitor::{Answer, Element, Visitor, walk};

/// Aliens in the largest built-in wave, and in the largest that a level may have.
const ALIENS: [i32; 2] = [40, 288];

trait Piece: Component {
    fn meet(&self, mover: &mut dyn Visitor) -> Answer;
    fn pieces(&self) -> &[Box<dyn Piece>];
}

impl Piece for Leaf<()> {
    fn meet(&self, mover: &mut dyn Visitor) -> Answer {
        if self.rect.touches(mover.reach()) { Answer::Hit } else { Answer::Ignore }
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &[]
    }
}

impl Piece for Composite<(), dyn Piece> {
    fn meet(&self, mover: &mut dyn Visitor) -> Answer {
        mover.visit_group(self.bounds())
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }
}

impl Tree for dyn Piece {
    fn children(&self) -> &[Box<Self>] {
        self.pieces()
    }
}

impl Element<dyn Visitor> for dyn Piece {
    fn accept(&self, mover: &mut (dyn Visitor + 'static)) -> Answer {
        self.meet(mover)
    }
}

struct Mover(Rect);

impl Visitor for Mover {
    fn reach(&self) -> Rect {
        self.0
    }
}

fn movers() -> Vec<Rect> {
    let at = |n| Point::new(10 + n * 7 % 16 * 19, 20 + n * 9);
    (0..16).map(|n| Rect::around(at(n), Point::new(0, 3))).collect()
}

/// The aliens' boxes, column by column.
fn grid(aliens: i32) -> Vec<Vec<Rect>> {
    let (columns, across, down) = if aliens == ALIENS[0] { (8, 32, 13) } else { (24, 12, 7) };
    let at =
        |column, row| Point::new(160 + across * (2 * column + 1 - columns) / 2, 38 + down * row);
    let alien = |column, row| Rect::around(at(column, row), Point::new(8, 4));
    (0..columns)
        .map(|column| (0..aliens / columns).map(|row| alien(column, row)).collect())
        .collect()
}

fn leaf(rect: Rect) -> Box<dyn Piece> {
    Box::new(Leaf::new((), rect))
}

fn group(children: impl Iterator<Item = Box<dyn Piece>>) -> Box<dyn Piece> {
    Box::new(Composite::new((), children.collect()))
}

fn tree(aliens: i32) -> Box<dyn Piece> {
    group(grid(aliens).into_iter().map(|column| group(column.into_iter().map(leaf))))
}

/// With one closed journal, as in the game. The library's `visit` would make one for each call.
fn visit(pieces: &[Box<dyn Piece>], movers: &[Rect]) -> usize {
    let mut journal = Journal::default();
    let mut hits = |&rect: &Rect| -> usize {
        let mover: &mut dyn Visitor = &mut Mover(rect);
        let mover = black_box(mover);
        pieces.iter().map(|piece| walk(&**piece, mover, &mut journal)).sum()
    };
    movers.iter().map(&mut hits).sum()
}

fn scan(rects: &[Rect], movers: &[Rect]) -> usize {
    movers.iter().map(|&mover| rects.iter().filter(|rect| rect.touches(mover)).count()).sum()
}

#[divan::bench(args = ALIENS)]
fn group_boxes(bencher: Bencher, aliens: i32) {
    let (tree, movers) = ([tree(aliens)], movers());
    assert_eq!(visit(&tree, &movers), scan(&grid(aliens).concat(), &movers));
    bencher.bench_local(|| visit(black_box(&tree), black_box(&movers)));
}

/// What the boxes cost to keep, once a tick.
#[divan::bench(args = ALIENS)]
fn refitting_them(bencher: Bencher, aliens: i32) {
    let mut tree = tree(aliens);
    bencher.bench_local(|| black_box(&mut tree).refit());
}

#[divan::bench(args = ALIENS)]
fn every_pair_visited(bencher: Bencher, aliens: i32) {
    let leaves: Vec<_> = grid(aliens).concat().into_iter().map(leaf).collect();
    let movers = movers();
    bencher.bench_local(|| visit(black_box(&leaves), black_box(&movers)));
}

#[divan::bench(args = ALIENS)]
fn every_pair_in_a_vec(bencher: Bencher, aliens: i32) {
    let (rects, movers) = (grid(aliens).concat(), movers());
    bencher.bench_local(|| scan(black_box(&rects), black_box(&movers)));
}
