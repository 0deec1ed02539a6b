//! The toy tree is folders, each named by a letter.

#[cfg(with_crates)]
mod model;

use super::*;

#[derive(Clone, Debug)]
struct Folder {
    letter: char,
    #[expect(clippy::vec_box, reason = "a `Tree` boxes its children, which may be trait objects")]
    inside: Vec<Box<Self>>,
}

impl Tree for Folder {
    fn children(&self) -> &[Box<Self>] {
        &self.inside
    }
}

fn folder(letter: char, inside: impl IntoIterator<Item = Folder>) -> Folder {
    Folder { letter, inside: inside.into_iter().map(Box::new).collect() }
}

/// `a` holds `b` and `e`; `b` holds `c` and `d`.
fn disk() -> Folder {
    folder('a', [folder('b', [folder('c', []), folder('d', [])]), folder('e', [])])
}

/// Folders one inside another, `levels` deep.
#[cfg(with_crates)]
fn nest(levels: usize) -> Folder {
    (1..levels).fold(folder('z', []), |inner, _| folder('a', [inner]))
}

/// Each step's letter and depth.
fn spell<'a>(steps: impl Iterator<Item = Step<'a, Folder>>) -> Vec<String> {
    steps.map(|step| format!("{}{}", step.node.letter, step.depth)).collect()
}

#[test]
fn forward_gives_a_parent_before_its_children() {
    assert_eq!(spell(forward(&disk())), ["a0", "b1", "c2", "d2", "e1"]);
}

#[test]
fn reverse_gives_a_parent_after_its_children() {
    assert_eq!(spell(reverse(&disk())), ["e1", "d2", "c2", "b1", "a0"]);
}

#[test]
fn a_lone_root_is_given_once_and_the_end_stays_the_end() {
    let root = folder('a', []);
    let (mut ahead, mut back) = (forward(&root), reverse(&root));
    assert_eq!([(); 3].map(|()| ahead.next().is_some()), [true, false, false]);
    assert_eq!([(); 3].map(|()| back.next().is_some()), [true, false, false]);
}

#[test]
fn a_walk_from_a_branch_stays_in_that_branch() {
    assert_eq!(spell(forward(&*disk().inside[0])), ["b0", "c1", "d1"]);
}

#[test]
fn two_walks_of_one_tree_each_keep_their_own_place() {
    let disk = disk();
    let mut paused = forward(&disk);
    paused.find(|step| step.node.letter == 'c');
    assert_eq!(forward(&disk).count(), 5);
    assert_eq!(spell(paused), ["d2", "e1"]);
}

#[test]
#[cfg(with_crates)]
fn a_walk_allocates_only_in_a_tree_deeper_than_the_inline_depth() {
    let allocations = |levels| {
        let tree = nest(levels);
        let walk = || assert_eq!([forward(&tree).count(), reverse(&tree).count()], [levels; 2]);
        allocation_counter::measure(walk).count_total
    };
    assert_eq!(allocations(INLINE_DEPTH), 0);
    assert!(allocations(INLINE_DEPTH + 1) > 0);
}
