//! One page for each pattern.

mod command;
mod composite;
pub(super) mod factory;
mod flyweight;
pub(super) mod iterator;
mod object_pool;
mod observer;
mod proxy;
pub(super) mod singleton;
mod state;
mod strategy;
pub(super) mod visitor;

use super::InspectedGame;
use super::page_canvas::PageCanvas;
use super::recent_journal::{RecentJournal, is_news};
use crate::patterns::journal::{Action, Entry, Pattern};
use crate::view::Colour;

/// The first is the tree, where a click on an alien leads.
pub const PAGES: [Page; 12] = [
    Page {
        module: "composite",
        title: "Composite",
        colour: Colour::Teal,
        until: Until::Acts(Pattern::Composite),
        summary: "A group and a leaf answer the same calls, and a group's box holds all that is in it. Point at a moth to find it.",
        at_work: "game/board/piece.rs",
        lists_aliens: true,
        draw: composite::draw,
    },
    Page {
        module: "visitor",
        title: "Visitor",
        colour: Colour::Leaf,
        until: Until::Acts(Pattern::Visitor),
        summary: "Each piece calls the visitor's method for its own type. A skipped box (dashed) spares every test inside it.",
        at_work: "game/collision/spear.rs",
        lists_aliens: false,
        draw: visitor::draw,
    },
    Page {
        module: "command",
        title: "Command",
        colour: Colour::Gold,
        until: Until::Acts(Pattern::Command),
        summary: "A request is an object, so it can wait in a queue: for its tick, or for the moment when it is safe to remove things.",
        at_work: "game/rules/beat.rs",
        lists_aliens: false,
        draw: command::draw,
    },
    Page {
        module: "state",
        title: "State",
        colour: Colour::Violet,
        until: Until::Acts(Pattern::State),
        summary: "Each call goes to the lit state, which answers with the next. Run into a wall, or throw.",
        at_work: "game/ship/states.rs",
        lists_aliens: false,
        draw: state::draw,
    },
    Page {
        module: "observer",
        title: "Observer",
        colour: Colour::Rose,
        until: Until::Acts(Pattern::Observer),
        summary: "An event is announced once, and every observer hears it. Bright threads lead to those that acted on it.",
        at_work: "game/observers/mod.rs",
        lists_aliens: false,
        draw: observer::draw,
    },
    Page {
        module: "object_pool",
        title: "Pool",
        colour: Colour::Teal,
        until: Until::Acts(Pattern::ObjectPool),
        summary: "All are made before the game starts. Solid slots are lent out; the rest wait in reserve, so a tick allocates nothing.",
        at_work: "game/board/bomb.rs",
        lists_aliens: false,
        draw: object_pool::draw,
    },
    Page {
        module: "flyweight",
        title: "Flyweight",
        colour: Colour::Leaf,
        until: Until::Acts(Pattern::Flyweight),
        summary: "What a kind's moths have in common is kept once and shared. Later casts, spares and snapshots share it too.",
        at_work: "game/board/species.rs",
        lists_aliens: true,
        draw: flyweight::draw,
    },
    Page {
        module: "strategy",
        title: "Strategy",
        colour: Colour::Violet,
        until: Until::Acts(Pattern::Strategy),
        summary: "How a thing is done is an object in a slot. Swap one while the game runs; such a game enters no score.",
        at_work: "game/sway.rs",
        lists_aliens: true,
        draw: strategy::draw,
    },
    Page {
        module: "factory",
        title: "Factory",
        colour: Colour::Gold,
        until: Until::Never(
            "There is no tick to wait for. The factories run when a game or a level starts, and when you swap something.",
        ),
        summary: "A file gives a name, and a factory makes the type that is registered under it. Bright names are in use now.",
        at_work: "game/registry.rs",
        lists_aliens: false,
        draw: factory::draw,
    },
    Page {
        module: "iterator",
        title: "Iterator",
        colour: Colour::Rose,
        // It finds the moth that strikes with `with_lowest`, a walk that few ticks have.
        until: Until::Runs("AlienStrikeCommand"),
        summary: "An iterator turns a tree into a sequence. The game does a whole walk at once; here it is shown step by step.",
        at_work: "game/board/query.rs",
        lists_aliens: false,
        draw: iterator::draw,
    },
    Page {
        module: "proxy",
        title: "Proxy",
        colour: Colour::Teal,
        until: Until::Never(
            "There is no tick to wait for. The proxies are asked for every picture and every note, outside the rules.",
        ),
        summary: "A proxy takes the same request as its subject. It passes the request on, with changes, or turns it away.",
        at_work: "view/sprite.rs",
        lists_aliens: true,
        draw: proxy::draw,
    },
    Page {
        module: "singleton",
        title: "Singleton",
        colour: Colour::Leaf,
        until: Until::Never(
            "There is no tick to wait for. A singleton is made only once, when it is first asked for.",
        ),
        summary: "Each is made once, on first use, and then only read. Two equal addresses are one value, not two copies.",
        at_work: "game/registry.rs",
        lists_aliens: false,
        draw: singleton::draw,
    },
];

/// What "run until it acts" waits for.
#[derive(Clone, Copy)]
pub enum Until {
    /// This pattern's next news in the journal.
    Acts(Pattern),
    /// The next run of the command with this name, for a pattern that writes no entries itself.
    Runs(&'static str),
    /// Nothing, for this reason, in two lines.
    Never(&'static str),
}

pub struct Page {
    /// The name of the pattern's module and of its lesson. A link opens the page by it.
    pub module: &'static str,
    pub title: &'static str,
    pub colour: Colour,
    pub until: Until,
    /// What to look for, in two lines.
    pub summary: &'static str,
    /// The file under `src` where the game puts the pattern to work.
    at_work: &'static str,
    /// Whether an alien that is pointed at can be found on it.
    pub lists_aliens: bool,
    pub draw: fn(&InspectedGame, &RecentJournal, &mut PageCanvas),
}

impl Page {
    /// Whether `entry` is what "run until it acts" waits for.
    pub fn acts(&self, entry: Entry) -> bool {
        let action = entry.action();
        match self.until {
            Until::Acts(pattern) => action.pattern() == pattern && is_news(action),
            Until::Runs(name) => entry.name == name && matches!(action, Action::ExecutedBy(_)),
            Until::Never(_) => false,
        }
    }

    /// Where to read on.
    pub fn files(&self) -> [(&'static str, String); 3] {
        let module = self.module;
        [
            ("source", format!("src/patterns/{module}.rs")),
            ("at work", format!("src/{}", self.at_work)),
            ("lesson", format!("design/patterns/{module}.md")),
        ]
    }
}

/// The colour of a pattern's lines in the journal, which is that of its tab.
pub fn colour_of(pattern: Pattern) -> Colour {
    let page = PAGES.iter().find(|page| page.module == pattern.module());
    page.map_or(Colour::Cream, |page| page.colour)
}

/// How long before `now` something was.
fn ago(tick: u32, now: u32) -> String {
    match now.saturating_sub(tick) {
        0 => "now".to_owned(),
        1 => "1 tick ago".to_owned(),
        ticks => format!("{ticks} ticks ago"),
    }
}
