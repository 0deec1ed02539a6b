//! Composite: a cutter slides a whole coat along the table as easily as one pocket.

use mothloom::patterns::composite::{Component, Composite, Leaf};
use mothloom::patterns::geometry::{Point, Rect};

const BACK: Rect = piece(0, 0, 50, 90);
const SLEEVE: Rect = piece(55, 0, 30, 60);
const CUFF: Rect = piece(55, 65, 30, 10);
const POCKET: Rect = piece(90, 10, 15, 15);
const SLIDE: Point = Point::new(20, 5);

const fn piece(x: i32, y: i32, width: i32, length: i32) -> Rect {
    Rect { min: Point::new(x, y), max: Point::new(x + width, y + length) }
}

/// It cannot tell one piece from a whole coat, and has no need to.
fn show(what: &str, part: &dyn Component) {
    match part.bounds() {
        Some(Rect { min, max }) => {
            println!(
                "{what:<16} {:>3} x {:>2} cm, {} cm from the end",
                max.x - min.x,
                max.y - min.y,
                min.x
            );
        }
        None => println!("{what:<16} needs no cloth"),
    }
}

fn with_components() -> Option<Rect> {
    let leaf = |name, rect| Box::new(Leaf::new(name, rect));
    let arm: Composite<_> = Composite::new("arm", vec![leaf("sleeve", SLEEVE), leaf("cuff", CUFF)]);
    let lining: Composite<_> = Composite::new("lining", vec![]);
    show("a pocket", &*leaf("pocket", POCKET));
    show("an arm", &arm);
    show("an empty lining", &lining);

    let mut coat: Composite<_> = Composite::new(
        "coat",
        vec![leaf("back", BACK), Box::new(arm), Box::new(lining), leaf("pocket", POCKET)],
    );
    show("the coat", &coat);
    coat.translate(SLIDE);
    show("slid along", &coat);
    coat.children.pop();
    coat.refit();
    show("with no pocket", &coat);
    coat.bounds()
}

// ANCHOR: other-way
/// When the sorts of node are few and known, an enum is the whole tree. A new operation is one
/// function; a new sort of node is an edit to all of them.
enum Part {
    Piece(Rect),
    Group(Vec<Part>),
}

impl Part {
    fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Piece(rect) => Some(*rect),
            Self::Group(parts) => parts.iter().filter_map(Self::bounds).reduce(Rect::union),
        }
    }

    fn translate(&mut self, by: Point) {
        match self {
            Self::Piece(rect) => *rect = rect.translated(by),
            Self::Group(parts) => parts.iter_mut().for_each(|part| part.translate(by)),
        }
    }
}
// ANCHOR_END: other-way

fn main() {
    let arm = Part::Group(vec![Part::Piece(SLEEVE), Part::Piece(CUFF)]);
    let mut coat = Part::Group(vec![Part::Piece(BACK), arm, Part::Group(vec![])]);
    coat.translate(SLIDE);
    assert_eq!(with_components(), coat.bounds());
}

#[test]
fn both_ways_agree() {
    main();
}
