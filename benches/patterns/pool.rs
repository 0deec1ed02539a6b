//! A pool against allocation: one tick in which 8 bombs are dropped, 64 fall and 8 are spent.

use divan::{Bencher, black_box};
use mothloom::patterns::geometry::{Point, Rect};
use mothloom::patterns::object_pool::{ObjectPool, Pool, Poolable};

const DROPPED: usize = 8;
const LIFE: u32 = 8;
const ROOM: usize = 128;

#[derive(Default)]
struct Bomb {
    rect: Rect,
    velocity: Point,
    life: u32,
}

impl Bomb {
    fn dropped() -> Self {
        Self { rect: Rect::default(), velocity: black_box(Point::new(0, 280)), life: LIFE }
    }

    fn fall(&mut self) {
        self.rect = self.rect.translated(self.velocity);
        self.life -= 1;
    }
}

impl Poolable for Bomb {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.life == 0
    }
}

#[divan::bench]
fn pooled(bencher: Bencher) {
    let mut bombs = Pool::<Bomb>::new(ROOM);
    bencher.bench_local(|| {
        for _ in 0..DROPPED {
            *bombs.acquire().expect("there is room").1 = Bomb::dropped();
        }
        bombs.for_each_mut(Bomb::fall);
        black_box(&mut bombs).release_spent();
    });
}

#[divan::bench]
fn a_box_each(bencher: Bencher) {
    let mut bombs = Vec::with_capacity(ROOM);
    bencher.bench_local(|| {
        bombs.extend((0..DROPPED).map(|_| Box::new(Bomb::dropped())));
        bombs.iter_mut().for_each(|bomb| bomb.fall());
        black_box(&mut bombs).retain(|bomb| !bomb.is_spent());
    });
}

#[divan::bench]
fn a_plain_vec(bencher: Bencher) {
    let mut bombs = Vec::with_capacity(ROOM);
    bencher.bench_local(|| {
        bombs.extend((0..DROPPED).map(|_| Bomb::dropped()));
        bombs.iter_mut().for_each(Bomb::fall);
        black_box(&mut bombs).retain(|bomb| !bomb.is_spent());
    });
}
