//! The results of a level that has been cleared: its medals, and what each still asks for.

use super::{Head, Line, Results, advice};
use crate::screens::widgets::{format, medals};
use crate::screens::{Context, unlocks};
use crate::storage::{LevelResult, Medal};
use crate::view::Colour;

impl Results {
    pub fn of_level(context: &Context) -> Self {
        let Context { session, art, .. } = context;
        let Some(last) = session.scorecard().last_clear() else { return Self::new(Head::Nothing) };
        if last.cleared.level.throws.is_some() {
            let mut results = Self::new(Head::Nothing);
            results.say(art, &last.cleared.level.name, Colour::Gold);
            results.say(art, &format::solved(last), Colour::Cream);
            return results;
        }
        let mut results = Self::new(Head::Level);
        results.add_medals(last, context);
        match unlocks::gained(last.medal_counts.clone()) {
            Some(gained) => results.say(art, &gained, Colour::Leaf),
            None => results.say(art, &advice::after_level(last, context), Colour::Teal),
        }
        results.add_footnotes(context);
        results
    }

    pub(super) fn add_medals(&mut self, last: &LevelResult, Context { store, .. }: &Context) {
        for medal in Medal::of(&last.cleared.level) {
            let is_held = store.progress().has_medal(&last.category.level, medal);
            let (words, colour) = match is_held {
                true if last.new_medals.contains(&medal) => {
                    (format!("{}. Won!", how_it_went(medal, last)), Colour::Gold)
                }
                true => (how_it_went(medal, last), Colour::Silver),
                false => (how_it_went(medal, last), Colour::Cream),
            };
            self.lines.push(Line::Medal(medal, is_held, words, colour));
        }
    }
}

/// What the medal asks for, beside what was done.
fn how_it_went(medal: Medal, LevelResult { cleared, .. }: &LevelResult) -> String {
    let (level, is_earned) = (&cleared.level, medal.is_earned_by(cleared));
    match medal {
        Medal::Whole if is_earned => "Whole: No spool lost".to_owned(),
        Medal::Whole => "Whole: Clear it without losing a spool".to_owned(),
        Medal::Thrifty => {
            let par = format::count(level.par.unwrap_or(0) as usize, "throw");
            format!("Thrifty: Par is {par}; you took {}", cleared.throws)
        }
        Medal::Own if is_earned || level.feat.is_none() => medals::task(medal, level),
        Medal::Own => format!("{} (you: {})", medals::task(medal, level), cleared.feat),
    }
}
