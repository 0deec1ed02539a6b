use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{read_answer, write_screen};
use crate::bots::BotTeam;
use crate::content::{Level, Source};
use crate::game::{Buttons, Game, Input, Mode, Setup, built_in};

const PAGE: &str = include_str!("../../../design/bots.md");

fn screen(game: &Game, player: usize) -> Value {
    let mut line = b"what was here before".to_vec();
    write_screen(game.world(), player, &mut line);
    assert_eq!(line.iter().position(|byte| *byte == b'\n'), Some(line.len() - 1));
    serde_json::from_slice(&line).unwrap()
}

fn level(id: &str) -> Setup {
    Setup::of_level(built_in(), built_in().level(id).unwrap().clone())
}

/// The screen on every 23rd tick of the master's game.
fn screens(setup: &Setup, ticks: u32) -> Vec<Value> {
    let (mut game, mut team) = (Game::new(setup), BotTeam::new("master", setup).unwrap());
    let mut screens = Vec::new();
    while game.outcome().is_none() && game.ticks() < ticks {
        screens.extend(game.ticks().is_multiple_of(23).then(|| screen(&game, 0)));
        game.tick(team.press(game.world()));
    }
    screens
}

fn night() -> Vec<Value> {
    screens(&Setup { practice: true, ..Setup::of_mode(built_in(), Mode::LongNight) }, 6000)
}

/// A game of a level whose moths hang still, once they have been let down.
fn still_game(cast: &str, players: usize) -> Game {
    let text = format!(
        "name = 'S'\nreach = 0\npay_out = 0.1\nattack_every = 600\nquilts = 1\n[[cast]]\n{cast}"
    );
    let level = Level::parse("still", &Source::new("s", &text), &built_in().rulebook).unwrap();
    let mut game = Game::new(&Setup { players, ..Setup::of_level(built_in(), Arc::new(level)) });
    assert_eq!(screen(&game, 0)["moths"], json!([]), "they are still above the screen");
    (0..240).for_each(|_| game.tick(Input::default()));
    game
}

fn objects(value: &Value) -> Vec<&serde_json::Map<String, Value>> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_object).collect()
}

/// The words in backticks.
fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Each field in the page's reference, as `tick` or `moths.x`, with its row.
fn documented() -> Vec<(String, &'static str)> {
    let reference = PAGE.split("\n## ").find(|part| part.starts_with("The line")).unwrap();
    let mut fields = Vec::new();
    for row in reference.lines().filter(|line| line.starts_with('|')) {
        match row.split('|').collect::<Vec<_>>()[..] {
            [_, names, _, _] => fields.extend(code_in(names).map(|name| (name.to_owned(), row))),
            [_, owners, names, _, _] => fields.extend(code_in(owners).flat_map(|owner| {
                code_in(names).map(move |name| (format!("{owner}.{name}"), row))
            })),
            _ => panic!("{row}"),
        }
    }
    fields
}

#[test]
fn the_page_lists_exactly_the_fields_that_are_sent_and_every_word_that_they_hold() {
    let levels = built_in().levels.iter().flat_map(|it| screens(&level(&it.id), 4000));
    let (mut sent, mut words) = (BTreeSet::new(), BTreeSet::new());
    for screen in levels.chain(night()) {
        for (owner, value) in screen.as_object().unwrap() {
            sent.insert(owner.clone());
            for (name, value) in objects(value).into_iter().flatten() {
                let word = value.as_str().filter(|_| ["state", "holds"].contains(&&**name));
                words.extend(word.map(|word| (format!("{owner}.{name}"), word.to_owned())));
                sent.insert(format!("{owner}.{name}"));
            }
        }
    }
    let documented = documented();
    assert_eq!(sent, documented.iter().map(|(field, _)| field.clone()).collect());
    assert_eq!(words.len(), 13, "{words:?}");
    for (field, word) in words {
        let (_, row) = documented.iter().find(|(it, _)| *it == field).unwrap();
        assert!(code_in(row).any(|it| it == word), "{word} is not in {row}");
    }
}

#[test]
fn places_are_in_stitches_and_speeds_in_stitches_a_second() {
    let mut game = still_game("hang = [{ x = 100, drop = 40, moths = 'E' }]", 2);
    game.tick(Input([Buttons::NONE, Buttons { throw: true, ..Buttons::NONE }]));
    let seen = screen(&game, 1);
    let top = ["format", "tick", "you", "level", "cast", "spools"].map(|name| &seen[name]);
    assert_eq!(json!(top), json!([1, 241, 1, "still", 1, 3]));
    let shuttle = |x, ready| json!({"x": x, "y": 163, "speed": 165, "ready": ready});
    assert_eq!(seen["shuttles"], json!([shuttle(114, true), shuttle(206, false)]));
    assert_eq!(seen["needles"], json!([{"shuttle": 1, "x": 206, "y": 154, "state": "flying"}]));
    let moth =
        ["x", "y", "vx", "kind", "spears", "state", "thread"].map(|it| &seen["moths"][0][it]);
    assert_eq!(json!(moth), json!([100, 54, 0, "Ermine", 2, "hanging", 0]));
    let thread = ["id", "x", "y", "end_x", "end_y", "cuts"].map(|it| &seen["threads"][0][it]);
    assert_eq!(json!(thread), json!([0, 100, 14, 100, 54, 1]));
    assert_eq!(seen["quilts"], json!([{"left": 142, "top": 130, "rows": vec!["#######"; 3]}]));
}

#[test]
fn a_sliding_thread_and_its_moths_move_as_fast_as_they_are_said_to() {
    // With this seed the first moth stays on its thread.
    let mut game = Game::new(&Setup { seed: 1, ..level("midnight-2") });
    (0..300).for_each(|_| game.tick(Input::default()));
    let seen: Vec<Value> = (0..240)
        .map(|_| {
            game.tick(Input::default());
            screen(&game, 0)
        })
        .collect();
    for list in ["threads", "moths"] {
        let of = |screen: &Value, field: &str| screen[list][0][field].as_i64().unwrap();
        let (mut sum, mut furthest) = (0, 0);
        for screen in &seen[1..] {
            sum += of(screen, "vx");
            let moved = of(screen, "x") - of(&seen[0], "x");
            assert!((sum / 60 - moved).abs() <= 3, "{list}: {} against {moved}", sum / 60);
            furthest = furthest.max(moved.abs());
        }
        assert!(furthest > 15, "{list}: {furthest}");
    }
}

#[test]
fn a_wire_cannot_be_cut() {
    let seen = screen(&still_game("wires = [2]\nmoths = 'B B'", 1), 0);
    assert_eq!(json!([0, 1].map(|it| &seen["threads"][it]["cuts"])), json!([1, null]));
}

#[test]
fn the_dark_hides_what_a_hanging_moth_is_but_not_where() {
    let mut seen = BTreeSet::new();
    for screen in ["dusk-1", "dawn-6"].into_iter().flat_map(|id| screens(&level(id), 1500)) {
        for moth in objects(&screen["moths"]).iter().filter(|moth| moth["state"] == "hanging") {
            assert!(moth["x"].is_i64() && moth["kind"].is_null() == moth["spears"].is_null());
            seen.insert((screen["dark"] == true, moth["kind"].is_null()));
        }
    }
    assert_eq!(seen, BTreeSet::from([(false, false), (true, true)]));
}

#[test]
fn the_keepsake_that_is_taken_was_in_the_offer() {
    let night = night();
    let offer = &night.iter().find(|screen| screen["offer"] != json!([])).unwrap()["offer"];
    assert_eq!(json!([0, 1, 2].map(|place| &offer[place]["x"])), json!([68, 160, 252]));
    let taken = &night.last().unwrap()["keepsakes"][0];
    assert!(objects(offer).iter().any(|choice| choice["name"] == *taken), "{taken} {offer}");
}

#[test]
fn an_answer_may_be_spelt_in_many_ways() {
    for line in ["left throw\n", "THROW, Left\r\n", "\u{feff}left,throw\n", "\tleft left  throw \n"]
    {
        let wanted = Buttons { left: true, throw: true, ..Buttons::NONE };
        assert_eq!(read_answer(line.as_bytes()), Ok(wanted), "{line:?}");
    }
    assert_eq!(
        read_answer(b"tug right\n"),
        Ok(Buttons { right: true, tug: true, ..Buttons::NONE })
    );
    for line in ["\n", " \r\n", "None\n"] {
        assert_eq!(read_answer(line.as_bytes()), Ok(Buttons::NONE), "{line:?}");
    }
}

#[test]
fn a_wrong_answer_is_told_what_would_be_right() {
    assert_eq!(
        read_answer(b"left thorw\n").unwrap_err(),
        "there is no button \"thorw\"; did you mean throw?"
    );
    assert_eq!(read_answer(b"left\xff\n").unwrap_err(), "it is not UTF-8 text");
}
