//! Checks the registry, and forecasts that it has never seen.

use super::wiring::{Exercise, PERIOD};
use super::work;
use crate::game::Dice;
use crate::game::sway::sways;
use crate::harness::Check;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the factory knows one more sway", knows_still),
    ("each word becomes its sway", makes_each_word),
    ("an unknown word is an error", refuses_unknown_words),
    ("the game follows the forecast", is_followed),
];

fn knows_still(_: &mut Dice) {
    let known: Vec<_> = work::weathers().names().collect();
    assert!(known.contains(&"still"), "the factory should know \"still\"; it knows {known:?}");
    for name in sways().names() {
        assert!(known.contains(&name), "the factory should still know the game's own {name:?}");
    }
}

fn words(dice: &mut Dice, count: usize) -> Vec<String> {
    let names: Vec<_> = sways().names().chain(["still"]).collect();
    (0..count).map(|_| names[dice.below(names.len())].to_owned()).collect()
}

fn makes_each_word(dice: &mut Dice) {
    for space in [" ", "  "] {
        for count in 1..12 {
            let words = words(dice, count);
            let line = words.join(space);
            let made = work::forecast(&line).unwrap_or_else(|error| {
                panic!("{line:?} is only names and spaces, so it should be no error: {error}")
            });
            let made: Vec<_> = made.iter().map(|sway| sway.name()).collect();
            let type_of = |word: &String| sways().make(word).map_or("StillSway", |it| it.name());
            let wanted: Vec<_> = words.iter().map(type_of).collect();
            assert_eq!(made, wanted, "each word of {line:?} should become its sway");
        }
    }
}

fn refuses_unknown_words(dice: &mut Dice) {
    for count in 0..6 {
        let (mut words, unknown) = (words(dice, count), format!("hail{}", dice.below(1000)));
        words.insert(dice.below(count + 1), unknown.clone());
        let line = words.join(" ");
        let named = work::forecast(&line).err().map(|error| error.name);
        assert_eq!(named, Some(unknown), "{line:?} should give an error with the unknown word");
    }
}

fn is_followed(_: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    trial::wait(&mut game, PERIOD);
    let second = work::forecast(work::TODAY).into_iter().flatten().nth(1);
    let now = game.world().board.grid().item.sway.get().name();
    assert!(second.is_none_or(|sway| sway.name() == now), "the game should follow TODAY");
}
