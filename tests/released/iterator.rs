//! Iterator: stocktaking goes through a dresser as if it were a list, however its boxes nest.

use mothloom::patterns::iterator::{Tree, forward, reverse};

struct Place {
    label: &'static str,
    skeins: u32,
    #[expect(clippy::vec_box, reason = "a `Tree` boxes its children, which may be trait objects")]
    inside: Vec<Box<Self>>,
}

impl Tree for Place {
    fn children(&self) -> &[Box<Self>] {
        &self.inside
    }
}

fn place<const N: usize>(label: &'static str, skeins: u32, inside: [Place; N]) -> Place {
    Place { label, skeins, inside: inside.map(Box::new).into() }
}

// ANCHOR: other-way
/// Recursion with a closure keeps its path on the call stack, and is far shorter to write. But the
/// caller cannot stop early, pause, or use `find`, `zip` and the rest.
fn for_each_place(place: &Place, visit: &mut impl FnMut(&Place)) {
    visit(place);
    for inner in &place.inside {
        for_each_place(inner, visit);
    }
}
// ANCHOR_END: other-way

fn main() {
    let silks = place("silk box", 3, [place("tin of gold thread", 1, [])]);
    let top = place("top drawer", 0, [silks, place("bag of ends", 9, [])]);
    let dresser = place("dresser", 0, [top, place("bottom drawer", 14, [place("basket", 0, [])])]);

    for step in forward(&dresser) {
        println!("{:>3}  {}{}", step.node.skeins, "  ".repeat(step.depth), step.node.label);
    }
    println!("{:>3}  skeins in all", forward(&dresser).map(|step| step.node.skeins).sum::<u32>());
    if let Some(step) = reverse(&dresser).find(|step| step.node.skeins > 0) {
        println!("The lowest yarn is in the {}.", step.node.label);
    }

    let mut labels = vec![];
    for_each_place(&dresser, &mut |place| labels.push(place.label));
    assert!(forward(&dresser).map(|step| step.node.label).eq(labels));
}

#[test]
fn both_ways_agree() {
    main();
}
