//! A flyweight against copies: giving 40 aliens a sprite of 400 stitches, and then drawing them.

use std::borrow::Borrow;
use std::sync::Arc;

use divan::{Bencher, black_box};
use mothloom::patterns::flyweight::{Flyweight, Flyweights};
use mothloom::patterns::journal::Journal;

const ALIENS: usize = 40;
const WIDTH: usize = 320;

#[derive(Clone)]
struct Sprite {
    /// Across, down and colour.
    stitches: Vec<(u16, u8, u8)>,
}

impl Flyweight for Sprite {
    fn key(&self) -> &str {
        "dustling"
    }

    fn weight(&self) -> usize {
        size_of_val(&self.stitches[..])
    }
}

fn stock() -> Flyweights<Sprite> {
    let stitches = (0..400).map(|n| (n % 20, (n / 20) as u8, n as u8)).collect();
    let mut stock = Flyweights::default();
    stock.insert(Arc::new(Sprite { stitches }));
    stock
}

fn shared(stock: &Flyweights<Sprite>) -> Vec<Arc<Sprite>> {
    let share = |_| stock.share(black_box("dustling"), &mut Journal::default()).expect("stocked");
    (0..ALIENS).map(share).collect()
}

fn copied(stock: &Flyweights<Sprite>) -> Vec<Sprite> {
    (0..ALIENS).map(|_| stock.get(black_box("dustling")).expect("stocked").clone()).collect()
}

fn draw(bencher: Bencher, aliens: &[impl Borrow<Sprite>]) {
    let mut canvas = vec![0; WIDTH * 180];
    bencher.bench_local(|| {
        let canvas = black_box(&mut canvas[..]);
        for (n, alien) in black_box(aliens).iter().enumerate() {
            let corner = n / 8 * 24 * WIDTH + n % 8 * 32;
            for &(x, y, colour) in &alien.borrow().stitches {
                canvas[corner + usize::from(y) * WIDTH + usize::from(x)] = colour;
            }
        }
    });
}

#[divan::bench]
fn make_and_drop_shared(bencher: Bencher) {
    let stock = stock();
    bencher.bench_local(|| drop(black_box(shared(&stock))));
}

#[divan::bench]
fn make_and_drop_copies(bencher: Bencher) {
    let stock = stock();
    bencher.bench_local(|| drop(black_box(copied(&stock))));
}

#[divan::bench]
fn draw_shared(bencher: Bencher) {
    draw(bencher, &shared(&stock()));
}

#[divan::bench]
fn draw_copies(bencher: Bencher) {
    draw(bencher, &copied(&stock()));
}
