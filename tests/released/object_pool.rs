//! Object Pool: a shop has three bobbins. It winds them, weaves them empty, and winds them again.

use mothloom::patterns::object_pool::{ObjectPool, Pool, Poolable};

/// One order an hour: a colour, and the hours of weaving in it.
const ORDERS: [(&str, u32); 7] =
    [("red", 2), ("blue", 5), ("gold", 4), ("grey", 3), ("pink", 2), ("green", 1), ("plum", 2)];

#[derive(Default)]
struct Bobbin {
    colour: &'static str,
    hours: u32,
}

impl Poolable for Bobbin {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.hours == 0
    }
}

/// The colours in use in each hour.
fn with_a_pool() -> Vec<Vec<&'static str>> {
    let (mut rack, mut tickets, mut day) = (Pool::new(3), vec![], vec![]);
    for (colour, hours) in ORDERS {
        if let Some((ticket, bobbin)) = rack.acquire() {
            *bobbin = Bobbin { colour, hours };
            tickets.push(ticket);
        }
        let in_use: Vec<_> = rack.iter().map(|(_, bobbin)| bobbin.colour).collect();
        let answer = if in_use.contains(&colour) { "wound" } else { "refused" };
        let first = rack.get(tickets[0]).map_or("nothing", |bobbin| bobbin.colour);
        println!(
            "{colour:<5} {answer:<7}  in use: {:<16} ticket 1 finds {first}",
            in_use.join(" ")
        );
        day.push(in_use);
        rack.for_each_mut(|bobbin| bobbin.hours -= 1);
        rack.release_spent();
    }
    day
}

// ANCHOR: other-way
/// A `Vec` keeps its capacity, so it reuses memory just as well. What it lacks is handles: after a
/// `retain`, an index that someone kept names a different bobbin.
fn with_a_vec() -> Vec<Vec<&'static str>> {
    let (mut rack, mut day) = (Vec::with_capacity(3), vec![]);
    for (colour, hours) in ORDERS {
        if rack.len() < 3 {
            rack.push(Bobbin { colour, hours });
        }
        day.push(rack.iter().map(|bobbin| bobbin.colour).collect());
        rack.iter_mut().for_each(|bobbin| bobbin.hours -= 1);
        rack.retain(|bobbin| bobbin.hours > 0);
    }
    day
}
// ANCHOR_END: other-way

fn main() {
    assert_eq!(with_a_pool(), with_a_vec());
}

#[test]
fn both_ways_agree() {
    main();
}
