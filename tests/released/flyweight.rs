//! Flyweight: a printer carves each block once, however often it is pressed on the cloth.

use std::sync::Arc;

use mothloom::patterns::flyweight::{Flyweight, Flyweights};
use mothloom::patterns::journal::Journal;

/// What every print of a motif has in common.
struct Block {
    name: &'static str,
    rows: [&'static str; 3],
}

const STAR: Block = Block { name: "star", rows: [" # ", "###", " # "] };
const CROSS: Block = Block { name: "cross", rows: ["# #", " # ", "# #"] };
const BORDER: [(&str, &str); 6] =
    [("star", "*"), ("cross", "x"), ("star", "o"), ("star", "o"), ("cross", "x"), ("star", "*")];

impl Block {
    /// The ink differs from print to print, so it is passed in.
    fn press(&self, row: usize, ink: &str) -> String {
        self.rows[row].replace('#', ink) + "  "
    }
}

impl Flyweight for Block {
    fn key(&self) -> &str {
        self.name
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + self.rows.concat().len()
    }
}

struct Print {
    block: Arc<Block>,
    ink: &'static str,
}

// ANCHOR: other-way
/// A plain borrow shares as well, and counts nothing. The price is the lifetime: the shelf must
/// outlive every print, so no one struct can own both.
struct BorrowedPrint<'shelf> {
    block: &'shelf Block,
    ink: &'static str,
}

fn with_borrows(shelf: &[Block]) -> [String; 3] {
    let prints = BORDER.map(|(name, ink)| {
        let block = shelf.iter().find(|block| block.name == name).expect("it is on the shelf");
        BorrowedPrint { block, ink }
    });
    [0, 1, 2].map(|row| prints.iter().map(|print| print.block.press(row, print.ink)).collect())
}
// ANCHOR_END: other-way

fn main() {
    let (mut shelf, mut journal) = (Flyweights::default(), Journal::default());
    shelf.insert(Arc::new(STAR));
    shelf.insert(Arc::new(CROSS));
    let prints = BORDER.map(|(name, ink)| {
        let block = shelf.share(name, &mut journal).expect("it is on the shelf");
        Print { block, ink }
    });

    let cloth: [String; 3] =
        [0, 1, 2].map(|row| prints.iter().map(|print| print.block.press(row, print.ink)).collect());
    println!("{}\n", cloth.join("\n"));
    for block in shelf.iter() {
        let (key, bytes) = (block.key(), block.weight());
        println!("{} prints share one {key} of {bytes} bytes", shelf.sharers(key));
    }
    assert_eq!(cloth, with_borrows(&[STAR, CROSS]));
}

#[test]
fn both_ways_agree() {
    main();
}
