//! `--trace`: the journal, as one line of JSON for each thing that a pattern did.

use std::io::{self, Write};

use serde::Serialize;

use super::old_names::in_trace;
use super::report::json_line;
use crate::game::World;
use crate::patterns::journal::Action;
use crate::patterns::visitor::Answer;

/// Scripts rely on these names.
#[derive(Serialize)]
struct TraceLine {
    tick: u32,
    pattern: &'static str,
    name: &'static str,
    /// What the source calls it. For most, that is its `name`.
    r#type: &'static str,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    By { by: &'static str },
    From { from: &'static str },
    Event { event: &'static str },
    Visit { element: &'static str, answer: &'static str },
    Did { did: &'static str },
    Counted { did: &'static str, count: usize },
}

/// Prints what the latest tick wrote in the journal.
pub fn print(world: &World, out: &mut dyn Write) -> io::Result<()> {
    world.output.journal.entries().iter().try_for_each(|entry| {
        let (tick, pattern) = (world.clock.now(), entry.action().pattern().module());
        let (name, detail) = (in_trace(entry.name), detail(entry.action()));
        json_line(out, &TraceLine { tick, pattern, name, r#type: entry.name, detail })
    })
}

fn detail(action: Action) -> Detail {
    match action {
        Action::ExecutedBy(by) => Detail::By { by },
        Action::EnteredFrom(from) | Action::Replaced(from) => Detail::From { from },
        Action::Heard(event) => Detail::Event { event: in_trace(event) },
        Action::Visited(element, _, Answer::Descend) => {
            Detail::Visit { element, answer: "descend" }
        }
        Action::Visited(element, _, Answer::Ignore) => Detail::Visit { element, answer: "ignore" },
        Action::Visited(element, _, Answer::Hit) => Detail::Visit { element, answer: "hit" },
        Action::Moved => Detail::Did { did: "moved" },
        Action::Consulted => Detail::Did { did: "consulted" },
        Action::Pruned(count) => Detail::Counted { did: "pruned", count },
        Action::Shared(count) => Detail::Counted { did: "shared", count },
        Action::Acquired(count) => Detail::Counted { did: "acquired", count },
        Action::Released(count) => Detail::Counted { did: "released", count },
    }
}
