//! The largest levels that parse, with every number of every file at one end of its range.

use std::sync::Arc;

use crate::content::rulebook::RulebookSources;
use crate::content::tests::{KeySpec, keys_of};
use crate::content::{Level, Rulebook, Source, Tuning, assets};
use crate::game::board::{Alien, Grip, aliens};
use crate::game::field::{FIELD_TOP, WIDTH, fine};
use crate::game::{Dice, Difficulty, Game, Input, Setup, World, built_in};
use crate::patterns::composite::Leaf;

/// A line for each of `keys` that takes a number, with its least or its most.
fn ends(keys: &[KeySpec], dice: &mut Dice) -> String {
    let line =
        |key: &KeySpec| Some(format!("{} = {}\n", key.name, key.range.as_ref()?[dice.below(2)]));
    keys.iter().filter_map(line).collect()
}

fn tuning(dice: &mut Dice) -> Source {
    let usual = assets::file("tuning.toml").text;
    let section = |heading: &str| {
        let words = &built_in().rulebook.vocabulary;
        let keys =
            keys_of(|line| Tuning::parse(&Source::new("t", &format!("{heading}\n{line}")), words));
        format!("{heading}\n{}", ends(&keys, dice))
    };
    Source::new(
        "t",
        &usual
            .lines()
            .filter(|it| it.starts_with('[') && !it.starts_with("[["))
            .map(section)
            .collect::<String>(),
    )
}

/// Kinds W to Z, which mix any behaviours and breed each other, and a body for each boss.
fn kinds(dice: &mut Dice) -> Source {
    let words = &built_in().rulebook.vocabulary;
    let keys = keys_of(|line| {
        let kinds = vec![Source::new("k", &format!("[[kind]]\n{line}"))];
        Rulebook::read(RulebookSources { kinds, ..RulebookSources::built_in() }, words.clone())
    });
    let bodies = ('1'..).zip(words.bosses.iter().map(Some));
    let kind = |(letter, boss): (char, Option<&&str>)| {
        let behaviours: Vec<_> =
            (0..dice.below(5)).map(|_| dice.pick(&words.behaviours).unwrap()).collect();
        let (fall, brood) = (dice.pick(&words.falls).unwrap(), dice.pick(&LETTERS).unwrap());
        let numbers = match boss {
            Some(boss) => format!("body_of = {boss:?}\n{}", ends(&keys, dice)),
            None => ends(&keys, dice).replace("width = 64", "width = 31"),
        };
        format!(
            "[[kind]]\nletter = {letter:?}\nname = 'Hawk'\nbehaviours = {behaviours:?}\n\
             fall = {fall:?}\nbrood = {brood:?}\n{numbers}"
        )
    };
    let all = LETTERS.map(|letter| (letter, None)).into_iter().chain(bodies);
    Source::new("k", &all.map(kind).collect::<String>())
}

const LETTERS: [char; 4] = ['W', 'X', 'Y', 'Z'];

fn largest(seed: u64) -> Setup {
    let (dice, words) = (&mut Dice::new(seed, 1), &built_in().rulebook.vocabulary);
    let mut sources = RulebookSources::built_in();
    sources.kinds.push(kinds(dice));
    if dice.below(2) == 0 {
        sources.tuning = tuning(dice);
    }
    let rulebook = Arc::new(Rulebook::read(sources, words.clone()).unwrap());
    let read = |text: &str| Level::parse("largest", &Source::new("l", text), &rulebook);
    let (boss, wave_keys) = (
        words.bosses.get(seed as usize % (words.bosses.len() + 1)),
        keys_of(|line| read(&format!("[[cast]]\n{line}"))),
    );
    let mut text = format!("name = 'A'\nboss_attacks = {:?}\n", words.attacks);
    let mut level_keys = keys_of(read);
    level_keys.retain(|key| key.name != "throws"); // A puzzle has only one cast.
    text += &(ends(&level_keys, dice) + &boss.map_or_default(|name| format!("boss = {name:?}\n")));
    for _ in 0..if boss.is_some() { 3 } else { 64 } {
        let (threads, rows) = [(24, 12), (24, 12), (24, 1), (1, 12), (3, 12)][dice.below(5)];
        let mut row =
            |_| (0..threads).map(|_| LETTERS[dice.below(4)]).chain(['\n']).collect::<String>();
        let picture: String = (0..rows).map(&mut row).collect();
        let sway = dice.pick(&words.sways).unwrap();
        text += &format!("[[cast]]\nsway = {sway:?}\nmoths = '''\n{picture}'''\n");
        text += &ends(&wave_keys, dice);
    }
    Setup {
        levels: vec![Arc::new(read(&text).unwrap())],
        rulebook: Arc::clone(&rulebook),
        seed,
        difficulty: [Difficulty::Gentle, Difficulty::Fierce][dice.below(2)],
        players: 1 + dice.below(2),
        practice: true,
        ..Setup::of_level(built_in(), built_in().levels[0].clone())
    }
}

/// Checks that no alien is past a side or the foot of the screen, and counts those above the beam.
fn hidden_aliens(world: &World) -> usize {
    let is_hidden = |alien: &&Leaf<Alien>| {
        let (rect, at, seed, tick) =
            (alien.rect, alien.centre(), world.setup.seed, world.clock.now());
        // A dive at a ship by the wall may take a wing tip over the edge.
        let wing = if alien.item.grip == Grip::Thread { rect.max.x - at.x } else { 0 };
        let is_inside = (wing..=WIDTH - wing).contains(&at.x) && at.y < fine(180);
        assert!(is_inside, "seed {seed}, tick {tick}: an alien is at {rect:?}");
        rect.max.y <= FIELD_TOP
    };
    aliens(world.board.grid()).filter(is_hidden).count()
}

/// `MOTHLOOM_EXTREMES` sets how many levels are played.
#[test]
fn the_largest_levels_play_with_every_alien_on_screen_at_any_extreme() {
    let levels = std::env::var("MOTHLOOM_EXTREMES").map_or(8, |count| count.parse().unwrap());
    for seed in 0..levels {
        let (mut game, mut dice) = (Game::new(&largest(seed)), Dice::new(seed, 2));
        let (mut input, mut all_were_in_view) = (Input::default(), false);
        for tick in 0..3000 {
            if tick % 15 == 0 {
                input = Input::from_byte(dice.below(256) as u8);
            }
            game.tick(input);
            all_were_in_view |= hidden_aliens(game.world()) == 0;
        }
        assert!(all_were_in_view, "seed {seed}: some alien never came below the beam");
    }
}
