//! A composite against nested `Vec`s: eight groups of five rectangles are moved and measured.

use divan::{Bencher, black_box};
use mothloom::patterns::composite::{Component, Composite, Leaf};
use mothloom::patterns::geometry::{Point, Rect};

fn columns() -> Vec<Vec<Rect>> {
    let rect = |column, row| Rect::around(Point::new(32 * column, 13 * row), Point::new(8, 4));
    (0..8).map(|column| (0..5).map(|row| rect(column, row)).collect()).collect()
}

fn tree() -> Box<dyn Component> {
    let leaf = |rect| Box::new(Leaf::new((), rect)) as Box<dyn Component>;
    let group = |children| Box::new(Composite::<()>::new((), children)) as Box<dyn Component>;
    group(columns().into_iter().map(|rects| group(rects.into_iter().map(leaf).collect())).collect())
}

fn bounds(columns: &[Vec<Rect>]) -> Option<Rect> {
    columns.iter().flatten().copied().reduce(Rect::union)
}

/// Each step goes the other way, so that no place overflows however long the benchmark runs.
fn steps() -> impl FnMut() -> Point {
    let mut across = 1;
    move || {
        across = -across;
        black_box(Point::new(across, across))
    }
}

#[divan::bench]
fn move_the_tree(bencher: Bencher) {
    let (mut tree, mut step) = (tree(), steps());
    bencher.bench_local(|| black_box(&mut tree).translate(step()));
}

#[divan::bench]
fn move_the_vecs(bencher: Bencher) {
    let (mut columns, mut step) = (columns(), steps());
    bencher.bench_local(|| {
        let by = step();
        black_box(&mut columns).iter_mut().flatten().for_each(|rect| *rect = rect.translated(by));
    });
}

#[divan::bench]
fn measure_the_tree(bencher: Bencher) {
    let mut tree = tree();
    assert_eq!(tree.refit(), bounds(&columns()));
    bencher.bench_local(|| black_box(&mut tree).refit());
}

#[divan::bench]
fn measure_the_vecs(bencher: Bencher) {
    let columns = columns();
    bencher.bench_local(|| bounds(black_box(&columns)));
}

#[divan::bench]
fn read_the_stored_box(bencher: Bencher) {
    let tree = tree();
    bencher.bench_local(|| black_box(&tree).bounds());
}
