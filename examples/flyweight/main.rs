//! Flyweight: a shop keeps very many sales of a few products, and works out the memory they take.

mod catalogue;
mod with_index;
mod with_pattern;
mod without_pattern;

/// Numbers of sales.
const DAY: usize = 20_000;
const WEEK: usize = 7 * DAY;

fn main() {
    let (products, sales) = with_index::record(2);
    println!("Copied:  {}", without_pattern::record(2)[1].receipt_line());
    println!("Shared:  {}", with_pattern::record(2)[1].receipt_line());
    println!("Indexed: {}", sales[1].receipt_line(&products));

    println!("\n  Sales   kB copied   kB shared   kB indexed   Saved by sharing");
    for count in [DAY, WEEK] {
        let [copied, shared, indexed] = kilobytes(count);
        let saved = 100 * (copied - shared) / copied;
        println!("{count:>7} {copied:>11} {shared:>11} {indexed:>12} {saved:>17}%");
    }
}

/// The data of `count` sales in each way. Spare capacity, the counts of an `Rc` and the
/// allocator's own records are left out.
fn kilobytes(count: usize) -> [usize; 3] {
    let (products, sales) = with_index::record(count);
    let copied = without_pattern::bytes(&without_pattern::record(count));
    let shared = with_pattern::bytes(&with_pattern::record(count));
    [copied, shared, with_index::bytes(&products, &sales)].map(|bytes| bytes / 1000)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn every_way_prints_the_same_receipts() {
        let (copied, shared) = (without_pattern::record(12), with_pattern::record(12));
        let (products, indexed) = with_index::record(12);
        for sale in 0..12 {
            assert_eq!(shared[sale].receipt_line(), copied[sale].receipt_line());
            assert_eq!(indexed[sale].receipt_line(&products), copied[sale].receipt_line());
        }
        let line = shared[4].receipt_line();
        assert!(line.starts_with("2 x Rye bread (rye flour") && line.ends_with("): 640 cents"));
    }

    #[test]
    fn the_factory_makes_each_product_once() {
        let mut factory = with_pattern::ProductFactory::default();
        assert!(Rc::ptr_eq(&factory.get(0), &factory.get(0)));
        assert!(!Rc::ptr_eq(&factory.get(0), &factory.get(1)));
    }

    #[test]
    fn a_week_fits_in_four_megabytes_only_when_products_are_shared() {
        // ANCHOR: week
        assert!(without_pattern::bytes(&without_pattern::record(WEEK)) > 4_000_000);
        assert!(with_pattern::bytes(&with_pattern::record(WEEK)) < 4_000_000);
        // ANCHOR_END: week
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_figures_are_those_in_the_lesson() {
        assert_eq!(kilobytes(DAY), [2_475, 320, 160]);
        assert_eq!(kilobytes(WEEK), [17_325, 2_240, 1_120]);
    }
}
