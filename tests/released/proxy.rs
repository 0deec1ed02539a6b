//! Proxy: a weaver reads a punched card, or a stand-in for it, and cannot tell which.

use mothloom::patterns::proxy::{BackgroundProxy, Proxy, Reroute, Service};

/// Says whether the thread at (column, row) is lifted.
struct Card([&'static str; 3]);

const ARROW: Card = Card(["##....", "######", "##...."]);

impl Service<(usize, usize)> for Card {
    type Reply = bool;

    fn ask(&self, (column, row): (usize, usize)) -> bool {
        self.0[row].chars().nth(column) == Some('#')
    }
}

/// Turns a card over, so that it ends at this column. Past there, the card is not asked.
struct Mirror(usize);

impl Reroute<(usize, usize)> for Mirror {
    fn reroute(&self, (column, row): (usize, usize)) -> Option<(usize, usize)> {
        Some((self.0.checked_sub(column)?, row))
    }
}

fn weave(card: &dyn Service<(usize, usize), Reply = bool>) -> String {
    weave_by(|place| card.ask(place))
}

fn weave_by(lifted: impl Fn((usize, usize)) -> bool) -> String {
    let row = |row| (0..12).map(|column| if lifted((column, row)) { '#' } else { '.' }).collect();
    let rows: [String; 3] = [0, 1, 2].map(row);
    rows.join("\n")
}

// ANCHOR: other-way
/// When the interface is one call, a closure that wraps a borrow is the whole stand-in. But its
/// type has no name, so a struct can keep it only by being generic or by boxing it.
fn mirrored(card: &Card, last: usize) -> impl Fn((usize, usize)) -> bool {
    move |(column, row)| column <= last && card.ask((last - column, row))
}
// ANCHOR_END: other-way

fn main() {
    let turned = Proxy::new(&ARROW, Mirror(9));
    println!("The card:\n{}\n\nA proxy that turns it over:\n{}", weave(&ARROW), weave(&turned));

    let (ordered, punch) = BackgroundProxy::new(|| ARROW);
    println!("\nA proxy for a card that is not yet punched:\n{}", weave(&ordered));
    std::thread::spawn(punch).join().expect("punching does not fail");
    println!("\nThe same proxy, later:\n{}", weave(&ordered));

    assert_eq!(weave(&turned), weave_by(mirrored(&ARROW, 9)));
}

#[test]
fn both_ways_agree() {
    main();
}
