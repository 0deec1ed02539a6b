//! Marks `untangle_awards`.

use std::cell::RefCell;
use std::rc::Rc;

use super::given::Event::{AwardWon, Hit, Miss, ShipLost, WaveCleared};
use super::given::{Award, Event, Listener};
use super::work::{self, Game};
use crate::game::Dice;
use crate::harness::Check;

pub const CHECKS: &[Check] = &[
    ("the score is still the same", scores),
    ("the three awards are still won as before", old_awards),
    ("listeners hear every event, in order", hearing),
    ("a game without awards gives none", no_awards),
    ("the three awards work without a game", awards_alone),
    ("a listener can leave, and the others stay", leaving),
    ("a level's award is won and announced once", level_award),
    ("one award can lead to another", awards_for_awards),
    ("the standard awards are announced too", standard_announcements),
];

/// Who heard what. A listener is known by its number.
type Log = Rc<RefCell<Vec<(usize, Event)>>>;

/// A listener that the learner has never seen. It may answer one event with an award.
struct Spy {
    number: usize,
    log: Log,
    answer: Option<(Event, Award)>,
}

impl Listener for Spy {
    fn notify(&mut self, event: Event) -> Option<Award> {
        self.log.borrow_mut().push((self.number, event));
        self.answer.filter(|(cause, _)| *cause == event).map(|(_, award)| award)
    }
}

fn spy(number: usize, log: &Log, answer: Option<(Event, Award)>) -> Box<dyn Listener> {
    Box::new(Spy { number, log: log.clone(), answer })
}

/// The log of `listeners` that all hear `events`.
fn heard_by(listeners: &[usize], events: &[Event]) -> Vec<(usize, Event)> {
    events.iter().flat_map(|&event| listeners.iter().map(move |&number| (number, event))).collect()
}

/// Plays `moves`, each of which is `Hit`, `Miss` or `ShipLost`.
fn play(game: &mut Game, moves: &[Event]) {
    for &event in moves {
        if event == ShipLost { game.lose_ship() } else { game.fire(event == Hit) }
    }
}

/// What the starter's game does.
#[derive(Default)]
struct Outcome {
    score: u32,
    awards: Vec<Award>,
    events: Vec<Event>,
}

impl Outcome {
    fn of(wave_size: u32, moves: &[Event]) -> Self {
        let (mut outcome, mut hits, mut wave_start) = (Self::default(), 0, 0);
        for (index, &event) in moves.iter().enumerate() {
            let so_far = &moves[..=index];
            outcome.events.push(event);
            outcome.win("Revenge", so_far.ends_with(&[ShipLost, Hit]));
            outcome.win("Sharpshooter", so_far.ends_with(&[Hit; 4]));
            if event == ShipLost {
                outcome.score = outcome.score.saturating_sub(25);
            } else if event == Hit {
                outcome.score += 10;
                hits += 1;
                if hits % wave_size == 0 {
                    outcome.score += 100;
                    outcome.events.push(WaveCleared);
                    outcome.win("Untouched", !so_far[wave_start..].contains(&ShipLost));
                    wave_start = index;
                }
            }
        }
        outcome
    }

    fn win(&mut self, award: Award, earned: bool) {
        if earned && !self.awards.contains(&award) {
            self.awards.push(award);
            self.events.push(AwardWon(award));
        }
    }

    fn events_without_awards(mut self) -> Vec<Event> {
        self.events.retain(|event| !matches!(event, AwardWon(_)));
        self.events
    }
}

/// Wave sizes and moves: every game of up to five moves, shortest first, and then random ones.
fn games(dice: &mut Dice) -> Vec<(u32, Vec<Event>)> {
    let mut games = Vec::new();
    for length in 1..=5 {
        for number in 0..3_usize.pow(length) {
            let digit = |place| [Hit, Miss, ShipLost][number / 3_usize.pow(place) % 3];
            games.push((2, (0..length).map(digit).collect()));
        }
    }
    for length in 6..=30 {
        let moves = (0..length).map(|_| [Miss, ShipLost, Hit][dice.below(6).min(2)]).collect();
        games.push((dice.between(1, 6) as u32, moves));
    }
    games
}

fn story(wave_size: u32, moves: &[Event]) -> String {
    format!("Each wave had {wave_size} aliens, and the player's moves were {moves:?}.")
}

fn scores(dice: &mut Dice) {
    for (wave_size, moves) in games(dice) {
        let mut game = Game::new(wave_size);
        play(&mut game, &moves);
        assert_eq!(
            game.score(),
            Outcome::of(wave_size, &moves).score,
            "The score should be what it was in the starter.\n{}",
            story(wave_size, &moves)
        );
    }
}

fn old_awards(dice: &mut Dice) {
    for (wave_size, moves) in games(dice) {
        let mut game = Game::new(wave_size);
        play(&mut game, &moves);
        assert_eq!(
            game.awards(),
            Outcome::of(wave_size, &moves).awards,
            "The player should win the same awards as in the starter, each only once.\n{}",
            story(wave_size, &moves)
        );
    }
}

fn hearing(dice: &mut Dice) {
    for (wave_size, moves) in games(dice) {
        let (mut game, log) = (Game::without_awards(wave_size), Log::default());
        game.subscribe(spy(1, &log, None));
        game.subscribe(spy(2, &log, None));
        play(&mut game, &moves);
        // Awards that should not be there are the subject of the next check.
        log.borrow_mut().retain(|(_, event)| !matches!(event, AwardWon(_)));
        assert_eq!(
            log.take(),
            heard_by(&[1, 2], &Outcome::of(wave_size, &moves).events_without_awards()),
            "Listener 1 and then listener 2 should hear each event.\n{}",
            story(wave_size, &moves)
        );
    }
}

fn no_awards(dice: &mut Dice) {
    for (wave_size, moves) in games(dice) {
        let mut game = Game::without_awards(wave_size);
        play(&mut game, &moves);
        assert_eq!(
            (game.score(), game.awards()),
            (Outcome::of(wave_size, &moves).score, &[][..]),
            "A game from `without_awards` should keep the score, and give no award.\n{}",
            story(wave_size, &moves)
        );
    }
}

fn awards_alone(dice: &mut Dice) {
    let count = work::standard_awards().len();
    assert_eq!(count, 3, "`standard_awards` should give one listener for each award.");
    let mut given_by = [None; 3];
    for (wave_size, moves) in games(dice) {
        let outcome = Outcome::of(wave_size, &moves);
        let (mut listeners, mut awards) = (work::standard_awards(), Vec::new());
        for &event in &outcome.events {
            for (listener, own_award) in listeners.iter_mut().zip(&mut given_by) {
                let Some(award) = listener.notify(event) else { continue };
                let first = *own_award.get_or_insert(award);
                assert_eq!(award, first, "Each listener should look after only one award.");
                if !awards.contains(&award) {
                    awards.push(award);
                }
            }
        }
        assert_eq!(
            awards, outcome.awards,
            "The listeners from `standard_awards` should find the awards from the events alone.\n\
             The events were {:?}.",
            outcome.events
        );
    }
}

fn leaving(dice: &mut Dice) {
    let (mut game, log) = (Game::without_awards(3), Log::default());
    let (mut present, mut calls) = (Vec::new(), Vec::new());
    // The oldest leaves first, which moves the others in a list. Later, anyone may leave.
    let joins = [true, true, true, false, false, true, true, false, true, false, false, false];
    for (step, joins) in joins.into_iter().enumerate() {
        if joins {
            let number = calls.len() + 1;
            present.push((number, game.subscribe(spy(number, &log, None))));
            calls.push(format!("subscribe {number}"));
        } else {
            let index = if step < 5 { 0 } else { dice.below(present.len()) };
            let (number, subscription) = present.remove(index);
            game.unsubscribe(subscription);
            calls.push(format!("unsubscribe {number}"));
        }
        game.fire(false);
        assert_eq!(
            log.take().iter().map(|(number, _)| *number).collect::<Vec<_>>(),
            present.iter().map(|(number, _)| *number).collect::<Vec<_>>(),
            "Exactly the listeners that are still subscribed should hear an event, oldest first.\n\
             The calls were: {}.",
            calls.join(", ")
        );
    }
}

/// Three different names that the learner's code does not have.
fn level_awards(dice: &mut Dice) -> [Award; 3] {
    let mut names = ["Patient", "Brave", "Lucky", "Collector", "Explorer", "Veteran"];
    let turn = dice.below(names.len());
    names.rotate_left(turn);
    [names[0], names[1], names[2]]
}

fn level_award(dice: &mut Dice) {
    let [award, ..] = level_awards(dice);
    let (mut game, log) = (Game::without_awards(1), Log::default());
    game.subscribe(spy(1, &log, Some((Hit, award))));
    game.subscribe(spy(2, &log, None));
    play(&mut game, &[Hit, Hit]);
    let story = format!("Listener 1 answers each `Hit` with {award:?}. Two hits clear two waves.");
    assert_eq!(game.awards(), [award], "The player should have a level's award once.\n{story}");
    assert_eq!(
        log.take(),
        heard_by(&[1, 2], &[Hit, AwardWon(award), WaveCleared, Hit, WaveCleared]),
        "A new award should be announced once, straight after all have heard its cause.\n{story}"
    );
}

fn awards_for_awards(dice: &mut Dice) {
    let [first, second, third] = level_awards(dice);
    let (mut game, log) = (Game::without_awards(3), Log::default());
    game.subscribe(spy(1, &log, Some((AwardWon(first), third))));
    game.subscribe(spy(2, &log, Some((Miss, first))));
    game.subscribe(spy(3, &log, Some((Miss, second))));
    game.fire(false);
    let should = format!(
        "Awards should be kept and announced in the order in which they were won.\n\
         Listeners 2 and 3 answer a miss with {first:?} and {second:?}. \
         Listener 1 answers the award {first:?} with {third:?}."
    );
    assert_eq!(game.awards(), [first, second, third], "{should}");
    let events = [Miss, AwardWon(first), AwardWon(second), AwardWon(third)];
    assert_eq!(log.take(), heard_by(&[1, 2, 3], &events), "{should}");
}

fn standard_announcements(dice: &mut Dice) {
    for (wave_size, moves) in games(dice) {
        let (mut game, log) = (Game::new(wave_size), Log::default());
        game.subscribe(spy(1, &log, None));
        play(&mut game, &moves);
        assert_eq!(
            log.take().iter().map(|(_, event)| *event).collect::<Vec<_>>(),
            Outcome::of(wave_size, &moves).events,
            "A listener to a game from `Game::new` should hear of the standard awards too.\n{}",
            story(wave_size, &moves)
        );
    }
}

pub fn show() {
    let (mut game, log) = (Game::new(3), Log::default());
    game.subscribe(spy(1, &log, Some((AwardWon("Sharpshooter"), "Collector"))));
    println!("The listener adds an award of its own, Collector.\n");
    for event in [Miss, Hit, Hit, Hit, Hit, ShipLost, Hit] {
        play(&mut game, &[event]);
        let heard: Vec<Event> = log.take().into_iter().map(|(_, event)| event).collect();
        println!("score {:>3}   {heard:?}", game.score());
    }
    println!("\nAwards: {}", game.awards().join(", "));
}
