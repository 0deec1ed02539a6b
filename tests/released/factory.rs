//! Factory: an order book names its trims in words, and the clerk who reads it knows none of them.

use mothloom::patterns::factory::Factory;

const ORDER: &str = "fringe Braid tassel fringe";

trait Trim {
    fn sew(&self, length: usize) -> String;
}

struct Fringe;
struct Braid;

impl Trim for Fringe {
    fn sew(&self, length: usize) -> String {
        "|".repeat(length)
    }
}

impl Trim for Braid {
    fn sew(&self, length: usize) -> String {
        "<>".repeat(length / 2)
    }
}

fn haberdasher() -> Factory<Box<dyn Trim>> {
    Factory::<Box<dyn Trim>>::new("trim")
        .with("fringe", || Box::new(Fringe))
        .with("braid", || Box::new(Braid))
}

// ANCHOR: other-way
/// A `match` is a factory too, and the shortest. But nothing can add to it while the program
/// runs, and it cannot list its names for a menu or an error.
fn make_trim(name: &str) -> Option<Box<dyn Trim>> {
    match name.to_ascii_lowercase().as_str() {
        "fringe" => Some(Box::new(Fringe)),
        "braid" => Some(Box::new(Braid)),
        _ => None,
    }
}
// ANCHOR_END: other-way

fn main() {
    let haberdasher = haberdasher();
    for name in ORDER.split(' ') {
        let sewn = haberdasher.make(name).map(|trim| trim.sew(24));
        match &sewn {
            Ok(trim) => println!("{name:<7} {trim}"),
            Err(error) => println!("{name:<7} {error}"),
        }
        assert_eq!(sewn.ok(), make_trim(name).map(|trim| trim.sew(24)));
    }
}

#[test]
fn both_ways_agree() {
    main();
}
