//! Strategy: a shared printer chooses its next job by a rule that can be replaced.

mod job;
mod owner_first;
mod with_closure;
mod with_pattern;
mod without_pattern;

use job::Job;
use owner_first::OwnerFirst;
use with_pattern::{OldestFirst, Printer, QueueRule, ShortestFirst};
use without_pattern::Rule;

fn jobs() -> Vec<Job> {
    vec![
        Job { owner: "library", pages: 40, sent_at: 1 },
        Job { owner: "office", pages: 9, sent_at: 2 },
        Job { owner: "exams", pages: 25, sent_at: 3 },
        Job { owner: "kitchen", pages: 2, sent_at: 4 },
    ]
}

/// The owners of the jobs, in the order of printing.
fn owners(next_job: impl FnMut() -> Option<Job>) -> Vec<&'static str> {
    std::iter::from_fn(next_job).map(|job| job.owner).collect()
}

fn order_by_enum(rule: Rule) -> Vec<&'static str> {
    let mut printer = without_pattern::Printer { jobs: jobs(), rule };
    owners(|| printer.next_job())
}

fn order_by_strategy(rule: Box<dyn QueueRule>) -> Vec<&'static str> {
    let mut printer = Printer { jobs: jobs(), rule };
    owners(|| printer.next_job())
}

fn order_by_closure() -> Vec<&'static str> {
    let mut printer = with_closure::shortest_first(jobs());
    owners(|| printer.next_job())
}

fn order_with_a_swap() -> Vec<&'static str> {
    // ANCHOR: swap
    let mut printer = Printer { jobs: jobs(), rule: Box::new(ShortestFirst) };
    let first = printer.next_job();
    printer.rule = Box::new(OwnerFirst { owner: "exams" });
    let second = printer.next_job();
    // ANCHOR_END: swap
    [first, second].into_iter().flatten().map(|job| job.owner).collect()
}

fn main() {
    for job in jobs() {
        println!("minute {}: {} sends {} pages", job.sent_at, job.owner, job.pages);
    }
    println!();
    for (way, order) in [
        ("enum, oldest first", order_by_enum(Rule::OldestFirst)),
        ("strategy, oldest first", order_by_strategy(Box::new(OldestFirst))),
        ("enum, shortest first", order_by_enum(Rule::ShortestFirst)),
        ("strategy, shortest first", order_by_strategy(Box::new(ShortestFirst))),
        ("closure, shortest first", order_by_closure()),
        ("new strategy, exams first", order_by_strategy(Box::new(OwnerFirst { owner: "exams" }))),
        ("shortest, then swap to exams", order_with_a_swap()),
    ] {
        println!("{way:<29} {}", order.join(", "));
    }
}

#[test]
fn every_way_prints_the_jobs_in_the_same_order() {
    let oldest = ["library", "office", "exams", "kitchen"];
    assert_eq!(order_by_enum(Rule::OldestFirst), oldest);
    assert_eq!(order_by_strategy(Box::new(OldestFirst)), oldest);

    let shortest = ["kitchen", "office", "exams", "library"];
    assert_eq!(order_by_enum(Rule::ShortestFirst), shortest);
    assert_eq!(order_by_strategy(Box::new(ShortestFirst)), shortest);
    assert_eq!(order_by_closure(), shortest);
}

#[test]
fn the_new_rule_moves_one_owner_to_the_front_and_keeps_the_rest_in_order() {
    let order = order_by_strategy(Box::new(OwnerFirst { owner: "exams" }));
    assert_eq!(order, ["exams", "library", "office", "kitchen"]);
}

#[test]
fn a_swap_takes_effect_at_the_next_job() {
    assert_eq!(order_with_a_swap(), ["kitchen", "exams"]);
}
