//! The toy tree is a garden along a line: beds of roses and weeds, visited by a bee and a hoe.

use super::*;
use crate::patterns::composite::{Composite, Leaf};
use crate::patterns::geometry::Point;

struct Rose;
struct Weed;
struct Bed;

trait Guest: Visitor {
    fn visit_rose(&mut self, _rose: &Leaf<Rose>) -> Answer {
        Answer::Ignore
    }

    fn visit_weed(&mut self, _weed: &Leaf<Weed>) -> Answer {
        Answer::Ignore
    }
}

trait Plant: Component {
    fn greet(&self, guest: &mut dyn Guest) -> Answer;

    fn plants(&self) -> &[Box<dyn Plant>] {
        &[]
    }
}

impl Plant for Leaf<Rose> {
    fn greet(&self, guest: &mut dyn Guest) -> Answer {
        guest.visit_rose(self)
    }
}

impl Plant for Leaf<Weed> {
    fn greet(&self, guest: &mut dyn Guest) -> Answer {
        guest.visit_weed(self)
    }
}

impl Plant for Composite<Bed, dyn Plant> {
    fn greet(&self, guest: &mut dyn Guest) -> Answer {
        guest.visit_group(self.bounds())
    }

    fn plants(&self) -> &[Box<dyn Plant>] {
        &self.children
    }
}

impl Tree for dyn Plant {
    fn children(&self) -> &[Box<Self>] {
        self.plants()
    }
}

impl Element<dyn Guest> for dyn Plant {
    fn accept(&self, guest: &mut (dyn Guest + 'static)) -> Answer {
        self.greet(guest)
    }
}

/// Lands on the roses within its reach.
struct Bee(Rect);

impl Visitor for Bee {
    fn reach(&self) -> Rect {
        self.0
    }
}

impl Guest for Bee {
    fn visit_rose(&mut self, rose: &Leaf<Rose>) -> Answer {
        if rose.rect.touches(self.0) { Answer::Hit } else { Answer::Ignore }
    }
}

/// Strikes every weed.
struct Hoe;

impl Visitor for Hoe {
    fn reach(&self) -> Rect {
        span(-99, 99)
    }
}

impl Guest for Hoe {
    fn visit_weed(&mut self, _: &Leaf<Weed>) -> Answer {
        Answer::Hit
    }
}

fn span(from: i32, to: i32) -> Rect {
    Rect::spanning(Point::new(from, 0), Point::new(to, 0))
}

fn at<T>(plant: T, x: i32) -> Box<Leaf<T>> {
    Box::new(Leaf::new(plant, span(x, x)))
}

fn bed(plants: Vec<Box<dyn Plant>>) -> Box<dyn Plant> {
    Box::new(Composite::new(Bed, plants))
}

fn garden() -> Box<dyn Plant> {
    bed(vec![
        bed(vec![at(Rose, 1), at(Weed, 2), at(Rose, 5)]),
        bed(vec![at(Rose, 20), at(Weed, 21)]),
    ])
}

/// The hits, and the names of all that the guest was shown.
fn tour(garden: Box<dyn Plant>, mut guest: impl Guest + 'static) -> (usize, Vec<&'static str>) {
    let mut journal = Journal::opened();
    let hits = walk::<_, dyn Guest>(&*garden, &mut guest, &mut journal);
    let met = journal.entries().iter().map(|entry| match entry.action() {
        Action::Visited(name, ..) => name,
        other => panic!("{other:?} is not a visit"),
    });
    (hits, met.collect())
}

#[test]
fn what_happens_depends_on_the_types_of_both_element_and_visitor() {
    let bee = || Bee(span(0, 9));
    assert_eq!([tour(at(Rose, 1), bee()).0, tour(at(Weed, 1), bee()).0], [1, 0]);
    assert_eq!([tour(at(Rose, 1), Hoe).0, tour(at(Weed, 1), Hoe).0], [0, 1]);
}

#[test]
fn a_walk_meets_parents_first_and_adds_up_the_hits_of_every_branch() {
    let met = vec!["Bed", "Bed", "Rose", "Weed", "Rose", "Bed", "Rose", "Weed"];
    assert_eq!(tour(garden(), Bee(span(0, 30))), (3, met));
}

#[test]
fn a_group_out_of_reach_is_skipped_with_all_its_children() {
    assert_eq!(tour(garden(), Bee(span(20, 30))), (1, vec!["Bed", "Bed", "Bed", "Rose", "Weed"]));
    assert_eq!(tour(garden(), Bee(span(22, 30))), (0, vec!["Bed"]));
}

#[test]
fn being_inside_a_groups_box_is_not_a_hit() {
    let (hits, met) = tour(garden(), Bee(span(3, 4)));
    assert!(hits == 0 && met.contains(&"Rose"));
}

#[test]
fn an_empty_group_is_ignored_even_by_a_visitor_that_reaches_the_origin() {
    assert_eq!(Hoe.visit_group(None), Answer::Ignore);
}

#[test]
fn a_group_that_is_hit_counts_once_and_its_children_are_skipped() {
    struct Frost;
    impl Guest for Frost {}
    impl Visitor for Frost {
        fn reach(&self) -> Rect {
            span(-99, 99)
        }

        fn visit_group(&self, _: Option<Rect>) -> Answer {
            Answer::Hit
        }
    }
    assert_eq!(tour(garden(), Frost), (1, vec!["Bed"]));
}

#[test]
fn the_journal_has_the_visitor_the_element_its_box_and_the_answer() {
    let (weed, mut journal): (Box<dyn Plant>, _) = (at(Weed, 7), Journal::opened());
    walk::<_, dyn Guest>(&*weed, &mut Hoe, &mut journal);
    assert_eq!(journal.lines(), [("Hoe", Action::Visited("Weed", span(7, 7), Answer::Hit))]);
}

#[test]
fn a_visitor_that_names_no_reach_goes_everywhere() {
    struct Goat;
    impl Visitor for Goat {}
    impl Guest for Goat {
        fn visit_rose(&mut self, _: &Leaf<Rose>) -> Answer {
            Answer::Hit
        }
    }
    assert_eq!(visit::<_, dyn Guest>(&*garden(), &mut Goat), 3);
}
