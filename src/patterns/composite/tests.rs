//! The toy tree is parcels in crates.

#[cfg(with_crates)]
mod model;

use super::*;

struct Parcel;
struct Crate;

fn rect(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
    Rect { min: Point::new(left, top), max: Point::new(right, bottom) }
}

/// A parcel that reaches 1 each way from (`x`, `y`).
fn parcel(x: i32, y: i32) -> Box<dyn Component> {
    Box::new(Leaf::new(Parcel, rect(x - 1, y - 1, x + 1, y + 1)))
}

fn crate_of(children: Vec<Box<dyn Component>>) -> Box<Composite<Crate>> {
    Box::new(Composite::new(Crate, children))
}

#[test]
fn a_groups_box_is_the_smallest_that_holds_its_children_at_any_depth() {
    let group = crate_of(vec![parcel(0, 0), crate_of(vec![crate_of(vec![parcel(10, -5)])])]);
    assert_eq!(group.bounds(), Some(rect(-1, -6, 11, 1)));
}

#[test]
fn an_empty_group_has_no_box_even_when_it_is_moved() {
    let mut group = crate_of(vec![crate_of(vec![])]);
    group.translate(Point::new(3, 3));
    assert_eq!(group.bounds(), None);
}

#[test]
fn an_empty_group_does_not_stretch_its_parent_to_the_origin() {
    let group = crate_of(vec![crate_of(vec![]), parcel(50, 50)]);
    assert_eq!(group.bounds(), parcel(50, 50).bounds());
}

#[test]
fn one_call_moves_the_whole_tree_and_needs_no_refit() {
    let mut group = crate_of(vec![crate_of(vec![parcel(0, 0)]), parcel(10, 0)]);
    group.translate(Point::new(5, 7));
    assert_eq!(group.children[0].bounds(), parcel(5, 7).bounds());
    assert_eq!(group.bounds(), Some(rect(4, 6, 16, 8)));
    assert_eq!(group.refit(), Some(rect(4, 6, 16, 8)));
}

#[test]
fn a_box_shrinks_when_it_is_refitted_and_not_before() {
    let mut group = crate_of(vec![parcel(0, 0), parcel(10, 0)]);
    group.children.pop();
    assert_eq!(group.bounds(), Some(rect(-1, -1, 11, 1)));
    assert_eq!(group.refit(), parcel(0, 0).bounds());
    group.children.pop();
    assert_eq!(group.refit(), None);
}

#[test]
fn refitting_the_root_refits_the_groups_inside_it() {
    let mut inner = crate_of(vec![]);
    inner.children.push(parcel(9, 9));
    let mut root = crate_of(vec![]);
    root.children.push(inner);
    root.refit();
    assert_eq!(root.children[0].bounds(), parcel(9, 9).bounds());
}

#[test]
fn a_groups_own_room_counts_towards_its_box_and_moves_with_it() {
    let mut group = crate_of(vec![parcel(0, 0)]);
    group.own_rect = Some(rect(0, 0, 20, 0));
    group.translate(Point::new(1, 1));
    assert_eq!(group.refit(), Some(rect(0, 0, 21, 2)));
}

#[test]
fn a_leaf_keeps_its_size_when_it_is_put_somewhere_else() {
    let mut leaf = Leaf::new(Parcel, rect(2, 2, 5, 7));
    leaf.move_to(Point::new(-10, 20));
    assert_eq!((leaf.centre(), leaf.rect), (Point::new(-10, 20), rect(-11, 18, -8, 23)));
}

#[test]
fn a_node_is_named_after_what_it_carries() {
    assert_eq!([parcel(0, 0).name(), crate_of(vec![]).name()], ["Parcel", "Crate"]);
}

#[test]
fn things_with_no_place_make_a_tree_with_no_box() {
    struct Letter;
    impl Component for Letter {}

    let mut group = crate_of(vec![Box::new(Letter), crate_of(vec![Box::new(Letter)])]);
    group.translate(Point::new(3, 3));
    assert_eq!((group.refit(), group.children[0].name()), (None, "Letter"));
}

#[test]
fn a_copy_has_the_children_and_the_boxes_of_its_source_and_none_of_its_own() {
    let parcel = |x| Box::new(Leaf::new(x, rect(x, 0, x, 0)));
    let mut source = Composite::new("source", vec![parcel(1), parcel(2)]);
    source.own_rect = Some(rect(0, 0, 9, 9));
    let mut copy = Composite::new("copy", vec![parcel(7)]);
    copy.copy_from(&source, |child| Box::new(child.clone()));
    assert!(copy.children.iter().map(|child| child.item).eq([1, 2]));
    assert_eq!((copy.item, copy.bounds()), ("source", Some(rect(1, 0, 2, 0))));
    assert_eq!(copy.refit(), source.own_rect);
}
