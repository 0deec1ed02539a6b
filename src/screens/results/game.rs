//! The results of a whole game, in each of the modes.

use super::{Head, Line, ROOM, Results, advice};
use crate::game::{Mode, Outcome, today};
use crate::screens::widgets::format;
use crate::screens::{Context, share_line, unlocks};
use crate::view::Colour;

impl Results {
    /// `to_beat` is the highest score of any other game in its table.
    pub fn of_game(context: &Context, to_beat: Option<u64>) -> Self {
        let Context { session, art, .. } = context;
        let (setup, summary) = (session.setup(), session.game().summary());
        if setup.mode == Mode::Level && summary.outcome == Outcome::Cleared {
            return Self::of_level(context);
        }
        let has_score =
            setup.mode.is_endless() || setup.levels.iter().any(|it| it.throws.is_none());
        let score = format::result(summary.score, session.scorecard().is_slowed(), setup.helped);
        let mut results = Self::new(if has_score { Head::Score(score) } else { Head::Nothing });
        let effort = format!(
            "{} and {} in {}",
            format::count(summary.throws as usize, "throw"),
            format::count(summary.cuts as usize, "cut"),
            format::time(summary.ticks.into())
        );
        match setup.mode {
            Mode::Level | Mode::Sampler => results.add_sampler(context, &effort),
            Mode::LongNight => results.add_night(context, &effort),
            Mode::Today => results.add_day(context, &effort),
        }
        results.say(art, &advice::after_game(context, to_beat), Colour::Teal);
        results.add_footnotes(context);
        results
    }

    fn add_sampler(&mut self, context: &Context, effort: &str) {
        let Context { session, art, store, options, .. } = context;
        let (scorecard, level) = (session.scorecard(), session.level());
        let (won, count) = (scorecard.medals_won(), store.progress().medal_count());
        if let Some(last) = scorecard.last_clear().filter(|_| session.has_finished_sampler()) {
            // The last level has no rest after it, in which to show these.
            self.add_medals(last, context);
            self.say(
                art,
                &unlocks::gained(last.medal_counts.clone()).unwrap_or_default(),
                Colour::Leaf,
            );
            return;
        }
        let wave = session.game().world().progress.wave_number() + 1;
        let what = if level.boss.is_some() { "phase" } else { "cast" };
        self.say(
            art,
            &format!("{}, {what} {wave} of {}", level.name, level.waves.len()),
            Colour::Cream,
        );
        self.say(art, effort, Colour::Silver);
        if won > 0 {
            let words = format!("{} won in this game", format::count(won as usize, "medal"));
            // A pack's medals unlock nothing.
            let before =
                if options.catalogue().pack.is_none() { count.saturating_sub(won) } else { count };
            let gained = unlocks::gained(before..count).filter(|it| art.measure(it) <= ROOM);
            self.say(art, &words, Colour::Gold);
            self.say(art, &gained.unwrap_or_default(), Colour::Leaf);
        }
    }

    fn add_night(&mut self, Context { session, art, .. }: &Context, effort: &str) {
        let world = session.game().world();
        let (watches, dawn) = (world.progress.levels_cleared(), world.tuning().night.watches);
        let watch_count =
            |count: u32| format!("{count} {}", if count == 1 { "watch" } else { "watches" });
        let (words, colour) = match watches.checked_sub(dawn) {
            None => {
                (format!("Dawn was still {} away.", watch_count(dawn - watches)), Colour::Cream)
            }
            Some(0) => ("You reached the dawn!".to_owned(), Colour::Leaf),
            Some(more) => (
                format!("You reached the dawn, and kept {} more!", watch_count(more)),
                Colour::Leaf,
            ),
        };
        self.say(art, &words, colour);
        self.say(art, effort, Colour::Silver);

        let held: Vec<_> =
            world.keepsakes.held().map(|it| &world.setup.rulebook.keepsakes[it]).collect();
        let names: Vec<&str> = held.iter().map(|it| &*it.name).collect();
        let list = format!(
            "Keepsakes: {}",
            if held.is_empty() { "none".to_owned() } else { names.join(", ") }
        );
        // Two players' tallies leave less room.
        if art.wrap(&list, ROOM).count() <= 5 - world.setup.players {
            self.say(art, &list, Colour::Violet);
        } else {
            self.lines.push(Line::Pictures(
                held.iter().map(|it| format!("keepsake-{}", it.id)).collect(),
            ));
            self.lines.push(Line::Words(String::new(), Colour::Bare));
        }
    }

    fn add_day(&mut self, Context { session, art, store, .. }: &Context, effort: &str) {
        let (scorecard, twist) = (session.scorecard(), today::twist(session.setup().seed));
        self.say(art, &format!("{}: {effort}", twist.name), Colour::Cream);
        if scorecard.is_scored(session.setup()) {
            self.say(
                art,
                &format::streak(store.progress().streak(store.host().now())),
                Colour::Gold,
            );
            self.say(art, &share_line::of(session.game(), scorecard.is_slowed()), Colour::Violet);
        }
    }
}
