//! An iterator against recursion, in a tree of 49 nodes: a root, eight groups, and five leaves each.

use divan::{Bencher, black_box};
use mothloom::patterns::iterator::{Tree, forward};

const NODES: u32 = 49;
/// The last leaf of the second group.
const WANTED: u32 = 13;

/// Nodes are numbered from 1, in the order of a forward walk.
struct Node {
    number: u32,
    #[expect(clippy::vec_box, reason = "a `Tree` boxes its children, which may be trait objects")]
    children: Vec<Box<Self>>,
}

impl Tree for Node {
    fn children(&self) -> &[Box<Self>] {
        &self.children
    }
}

fn tree() -> Node {
    let leaf = |number| Box::new(Node { number, children: vec![] });
    let group =
        |number| Box::new(Node { number, children: (number + 1..number + 6).map(leaf).collect() });
    Node { number: 1, children: (2..NODES).step_by(6).map(group).collect() }
}

fn sum(node: &Node) -> u32 {
    node.number + node.children.iter().map(|child| sum(child)).sum::<u32>()
}

fn find(node: &Node, number: u32) -> Option<&Node> {
    if node.number == number {
        return Some(node);
    }
    node.children.iter().find_map(|child| find(child, number))
}

fn list(root: &Node) -> Vec<&Node> {
    fn add<'a>(node: &'a Node, nodes: &mut Vec<&'a Node>) {
        nodes.push(node);
        node.children.iter().for_each(|child| add(child, nodes));
    }
    let mut nodes = Vec::with_capacity(NODES as usize);
    add(root, &mut nodes);
    nodes
}

fn time_sum(bencher: Bencher, sum: impl Fn(&Node) -> u32) {
    let tree = tree();
    assert_eq!(sum(&tree), (1..=NODES).sum::<u32>());
    bencher.bench_local(|| sum(black_box(&tree)));
}

fn time_find(bencher: Bencher, find: impl Fn(&Node, u32) -> Option<&Node>) {
    let tree = tree();
    assert_eq!(find(&tree, WANTED).map(|node| node.number), Some(WANTED));
    bencher.bench_local(|| find(black_box(&tree), black_box(WANTED)));
}

#[divan::bench]
fn sum_by_recursion(bencher: Bencher) {
    time_sum(bencher, sum);
}

#[divan::bench]
fn sum_by_iterator(bencher: Bencher) {
    time_sum(bencher, |root| forward(root).map(|step| step.node.number).sum());
}

#[divan::bench]
fn sum_by_list(bencher: Bencher) {
    time_sum(bencher, |root| list(root).into_iter().map(|node| node.number).sum());
}

#[divan::bench]
fn find_by_recursion(bencher: Bencher) {
    time_find(bencher, find);
}

#[divan::bench]
fn find_by_iterator(bencher: Bencher) {
    time_find(bencher, |root, number| {
        forward(root).map(|step| step.node).find(|node| node.number == number)
    });
}

#[divan::bench]
fn find_by_list(bencher: Bencher) {
    time_find(bencher, |root, number| list(root).into_iter().find(|node| node.number == number));
}
