//! Marks `request_2`. The server is a pretend one, in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::given::{Error, FRESH_SECONDS, Machine, Player, Scores};
use super::work;
use crate::game::Dice;
use crate::harness::{Check, Pattern};
use Step::{Best, NextCallFails, NextConnectFails, RivalScores, Submit, Wait};

pub const CHECKS: &[Check] = &[
    ("the pattern fits the request", choice),
    ("the game connects late, and only once", connecting),
    ("each level's answer is remembered", remembering),
    ("an old answer is not used", growing_old),
    ("a new score is seen at once", submitting),
    ("a guest can read but not send", guests),
    ("an error is passed on and not remembered", errors),
    ("a lost connection is replaced", reconnecting),
    ("everything works together", any_steps),
];

fn choice(_: &mut Dice) {
    let why_not = match work::PATTERN {
        Pattern::Proxy => return,
        Pattern::NotChosen => "Choose a pattern, and name it in `PATTERN`.",
        Pattern::Decorator => {
            "The shape is close. But a decorator is handed an object that already exists, and adds \
             to what it does. Here the connection must not exist until it is needed, and most \
             calls must never reach it."
        }
        Pattern::Adapter => {
            "An adapter turns one interface into another. The server already has the interface \
             that the screens want."
        }
        Pattern::Facade => {
            "A facade gives many parts one new, simpler interface. Here there is one part, and its \
             interface must stay the same."
        }
        Pattern::Singleton | Pattern::ObjectPool => {
            "That pattern limits how many connections there are. It does not stop repeated \
             questions, or a guest's scores."
        }
        Pattern::Flyweight => {
            "A flyweight shares data that never changes, to save memory. Scores change, and the \
             problem is time."
        }
        Pattern::Observer => {
            "The server would have to announce changes, and its code cannot change."
        }
        Pattern::State => {
            "That could describe the connection. It does not help with answers or guests."
        }
        _ => {
            "That pattern does not solve the main problem: something must decide which calls reach \
             the server, and the screens must not notice it."
        }
    };
    panic!("`PATTERN` is {:?}. {why_not}", work::PATTERN);
}

/// A call by a screen, or something that happens outside the game.
#[derive(Clone, Copy, Debug)]
enum Step {
    Best(u32),
    Submit(u32, u32),
    Wait(u64),
    /// Another player sends this level and score.
    RivalScores(u32, u32),
    NextConnectFails,
    NextCallFails(Error),
}

/// The server, the network and the clock.
#[derive(Default)]
struct World {
    now: u64,
    best: HashMap<u32, u32>,
    connect_fails: bool,
    call_fails: Option<Error>,
    /// What has reached the network since the last look.
    traffic: Vec<String>,
}

impl World {
    fn record(&mut self, level: u32, score: u32) {
        let best = self.best.entry(level).or_default();
        *best = score.max(*best);
    }
}

#[derive(Clone, Default)]
struct PretendMachine(Rc<RefCell<World>>);

impl Machine for PretendMachine {
    fn connect(&self) -> Result<Box<dyn Scores>, Error> {
        let mut world = self.0.borrow_mut();
        world.traffic.push("connect".into());
        if std::mem::take(&mut world.connect_fails) {
            return Err(Error::Offline);
        }
        Ok(Box::new(Connection { world: self.0.clone(), lost: false }))
    }

    fn now(&self) -> u64 {
        self.0.borrow().now
    }
}

struct Connection {
    world: Rc<RefCell<World>>,
    lost: bool,
}

impl Connection {
    fn send(&mut self, call: String) -> Result<(), Error> {
        let mut world = self.world.borrow_mut();
        world.traffic.push(call);
        let error = if self.lost { Some(Error::Offline) } else { world.call_fails.take() };
        self.lost = error == Some(Error::Offline);
        error.map_or(Ok(()), Err)
    }
}

impl Scores for Connection {
    fn best(&mut self, level: u32) -> Result<Option<u32>, Error> {
        self.send(format!("best({level})"))?;
        Ok(self.world.borrow().best.get(&level).copied())
    }

    fn submit(&mut self, level: u32, score: u32) -> Result<(), Error> {
        self.send(format!("submit({level}, {score})"))?;
        self.world.borrow_mut().record(level, score);
        Ok(())
    }
}

/// What the request asks for.
struct Model {
    machine: PretendMachine,
    player: Player,
    connection: Option<Box<dyn Scores>>,
    /// For each level, an answer and the time at which it becomes too old.
    answers: HashMap<u32, (Option<u32>, u64)>,
}

impl Model {
    fn server(&mut self) -> Result<&mut Box<dyn Scores>, Error> {
        let connection = self.connection.take().map_or_else(|| self.machine.connect(), Ok)?;
        Ok(self.connection.insert(connection))
    }

    fn note(&mut self, error: Error) {
        self.connection.take_if(|_| error == Error::Offline);
    }
}

impl Scores for Model {
    fn best(&mut self, level: u32) -> Result<Option<u32>, Error> {
        let now = self.machine.now();
        if self.answers.get(&level).is_none_or(|&(_, too_old)| now >= too_old) {
            let best = self.server()?.best(level).inspect_err(|&error| self.note(error))?;
            self.answers.insert(level, (best, now + FRESH_SECONDS));
        }
        Ok(self.answers[&level].0)
    }

    fn submit(&mut self, level: u32, score: u32) -> Result<(), Error> {
        if self.player == Player::Guest {
            return Err(Error::NotAllowed);
        }
        self.server()?.submit(level, score).inspect_err(|&error| self.note(error))?;
        self.answers.remove(&level);
        Ok(())
    }
}

impl PretendMachine {
    /// Takes one step. If it is a call, this gives the result as text.
    fn step(&self, scores: &mut dyn Scores, step: Step) -> String {
        match step {
            Best(level) => return format!("{:?}", scores.best(level)),
            Submit(level, score) => return format!("{:?}", scores.submit(level, score)),
            Wait(seconds) => self.0.borrow_mut().now += seconds,
            RivalScores(level, score) => self.0.borrow_mut().record(level, score),
            NextConnectFails => self.0.borrow_mut().connect_fails = true,
            NextCallFails(error) => self.0.borrow_mut().call_fails = Some(error),
        }
        String::new()
    }

    fn take_traffic(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().traffic)
    }
}

/// Takes `steps` with the learner's object and with the model, each on a machine of its own.
fn follow(player: Player, steps: &[Step], should: &str) {
    let (machine, twin) = (PretendMachine::default(), PretendMachine::default());
    let mut scores = work::open_scores(Box::new(machine.clone()), player);
    assert!(machine.take_traffic().is_empty(), "`open_scores` should not connect to the server.");
    let mut model =
        Model { machine: twin.clone(), player, connection: None, answers: HashMap::new() };
    for (index, &step) in steps.iter().enumerate() {
        let (found, wanted) = (machine.step(&mut *scores, step), twin.step(&mut model, step));
        let story = || {
            format!("{should}\nThe player is a {player:?}. The steps were {:?}.", &steps[..=index])
        };
        assert_eq!(
            machine.take_traffic(),
            twin.take_traffic(),
            "{}\nThis is what the last step sent to the network.",
            story()
        );
        assert_eq!(found, wanted, "{}\nThis is the result of the last step.", story());
    }
}

/// Two different levels, and a score.
fn numbers(dice: &mut Dice) -> (u32, u32, u32) {
    (dice.between(1, 49) as u32, dice.between(50, 99) as u32, dice.between(100, 999) as u32)
}

fn connecting(dice: &mut Dice) {
    let (level, other, score) = numbers(dice);
    let should = "The first call should connect, and later calls should use that connection.";
    follow(Player::Member, &[RivalScores(level, score), Best(level), Submit(other, score)], should);
    follow(Player::Member, &[Submit(level, score), Submit(other, score), Best(level)], should);
}

fn remembering(dice: &mut Dice) {
    let (level, other, score) = numbers(dice);
    let rivals = [RivalScores(level, score), RivalScores(other, score + 1)];
    let steps = [&rivals[..], &[Best(level), Best(level), Best(other), Best(level)]].concat();
    follow(Player::Member, &steps, "Each level's answer should be remembered, and used again.");
    let should = "`None` is an answer too, so it should be remembered.";
    follow(Player::Member, &[Best(level), Best(level)], should);
}

fn growing_old(dice: &mut Dice) {
    let (level, other, score) = numbers(dice);
    let should = "An answer should be used until it is `FRESH_SECONDS` old, counted from when the \
                  server gave it.";
    let (start, almost) = (Wait(dice.between(1, 500) as u64), Wait(FRESH_SECONDS - 1));
    let ask = Best(level);
    let steps = [start, ask, RivalScores(level, score), almost, ask, Wait(1), ask, almost, ask];
    follow(Player::Member, &steps, should);
    follow(Player::Member, &[ask, almost, Best(other), Wait(1), ask, Best(other)], should);
}

fn submitting(dice: &mut Dice) {
    let (level, other, score) = numbers(dice);
    let should =
        "After a `submit`, the server should be asked again about that level, and no other.";
    let (ask, ask_other) = (Best(level), Best(other));
    let steps =
        [ask, ask_other, Submit(level, score), ask, ask_other, Submit(level, score - 1), ask];
    follow(Player::Member, &steps, should);
}

fn guests(dice: &mut Dice) {
    let (level, _, score) = numbers(dice);
    let should = "A guest's `submit` should be refused without the server, and change nothing.";
    let (send, ask) = (Submit(level, score + 1), Best(level));
    follow(Player::Guest, &[RivalScores(level, score), send, ask, send, ask], should);
}

fn errors(dice: &mut Dice) {
    let (level, _, score) = numbers(dice);
    let (ask, send, busy) = (Best(level), Submit(level, score), NextCallFails(Error::Busy));
    let should = "A failed `connect` should fail that call, and the next call should try again.";
    follow(Player::Member, &[NextConnectFails, ask, NextConnectFails, send, ask], should);
    let should = "`Busy` should be passed on. The connection and the fresh answers should stay.";
    follow(Player::Member, &[busy, ask, ask, busy, send, ask, send], should);
    let should = "An error should be passed on, even if there is an old answer.";
    follow(Player::Member, &[ask, Wait(FRESH_SECONDS), busy, ask, ask], should);
}

fn reconnecting(dice: &mut Dice) {
    let (level, other, score) = numbers(dice);
    let should = "After `Offline`, the next call that needs the server should connect again.";
    for call in [Best(other), Submit(level, score)] {
        let steps = [Best(level), NextCallFails(Error::Offline), call, Best(level), call];
        follow(Player::Member, &steps, should);
    }
}

fn any_steps(dice: &mut Dice) {
    for length in 4..=40 {
        let step = |_| {
            let (level, score) = (dice.between(1, 3) as u32, dice.between(1, 999) as u32);
            match dice.below(10) {
                0 => NextConnectFails,
                1 => NextCallFails([Error::Busy, Error::Offline][dice.below(2)]),
                2 => RivalScores(level, score),
                3 => Wait(dice.between(1, 4) as u64 * FRESH_SECONDS / 4),
                4 | 5 => Submit(level, score),
                _ => Best(level),
            }
        };
        let steps: Vec<Step> = (0..length).map(step).collect();
        let player = if length % 4 == 0 { Player::Guest } else { Player::Member };
        follow(player, &steps, "All the rules of the request should hold at once.");
    }
}

pub fn show() {
    let machine = PretendMachine::default();
    let mut scores = work::open_scores(Box::new(machine.clone()), Player::Member);
    println!("{:<24}{:<16}Network", "Step", "Result");
    println!("{:<40}{}", "The game starts", machine.take_traffic().join(", "));
    let (ask, offline) = (Best(1), NextCallFails(Error::Offline));
    for step in [ask, ask, Submit(1, 300), ask, ask, Wait(FRESH_SECONDS), offline, ask, ask] {
        let result = machine.step(&mut *scores, step);
        println!("{:<24}{result:<16}{}", format!("{step:?}"), machine.take_traffic().join(", "));
    }
}
