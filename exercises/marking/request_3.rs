//! Marks `request_3`.

use std::cell::RefCell;
use std::rc::Rc;

use super::given::Key::{Enter, Escape, Left, Letter, Right, Space};
use super::given::{Action, Key, MAX_NAME_LETTERS, MAX_VOLUME, Panel, Reply};
use super::work::{self, Screen};
use crate::game::Dice;
use crate::harness::{Check, Pattern};

pub const CHECKS: &[Check] = &[
    ("the pattern fits the request", choice),
    ("the ship's controls work alone", ship_controls),
    ("the volume panel works alone", volume_panel),
    ("the name panel works alone", name_panel),
    ("a key with no meaning beeps", beeping),
    ("only the newest panel that wants a key gets it", newest_first),
    ("a finished panel goes, and the others stay", closing),
    ("the three panels work together", three_panels),
    ("any panels work together", any_panels),
];

fn choice(_: &mut Dice) {
    let why_not = match work::PATTERN {
        Pattern::ChainOfResponsibility => return,
        Pattern::NotChosen => "Choose a pattern, and name it in `PATTERN`.",
        Pattern::Observer => {
            "A subject tells every observer, and none can stop the others from hearing. That is \
             the fault that the player reported."
        }
        Pattern::State | Pattern::Strategy => {
            "That pattern gives every call to one current object. Here several panels are open at \
             once, and the player can still fire while the volume panel is open."
        }
        Pattern::Command => {
            "A command turns a request into an object. It does not say which panel gets it."
        }
        Pattern::Mediator => {
            "A mediator knows its parts and decides for them. `Screen` cannot know which keys \
             another team's panel wants."
        }
        Pattern::Composite => {
            "A composite treats a tree of parts as one whole. The panels are not a tree, and a key \
             is for only one of them."
        }
        Pattern::Decorator => {
            "Decorators each add something to the same call. Here only one panel may act on a key."
        }
        _ => {
            "That pattern does not solve the main problem: several panels could take a key, only \
             one may, and only the panels know which keys they want."
        }
    };
    panic!("`PATTERN` is {:?}. {why_not}", work::PATTERN);
}

fn letter(dice: &mut Dice) -> char {
    char::from(b'A' + dice.below(26) as u8)
}

fn every_key(dice: &mut Dice) -> [Key; 6] {
    [Left, Right, Space, Enter, Escape, Letter(letter(dice))]
}

fn random_key(dice: &mut Dice) -> Key {
    every_key(dice)[dice.below(6)]
}

/// Presses each key on `panel`, and compares the reply with the one beside it.
fn expect_replies(mut panel: Box<dyn Panel>, made_by: &str, steps: Vec<(Key, Reply)>) {
    let mut keys = Vec::new();
    for (key, wanted) in steps {
        keys.push(key);
        assert_eq!(
            panel.press(key),
            wanted,
            "The panel from `{made_by}` gave the wrong reply to the last of these keys: {keys:?}.\n\
             Its rules are above that function in exercises/starters/request_3.rs."
        );
    }
}

fn ship_controls(dice: &mut Dice) {
    let reply = |key| match key {
        Left => Reply::Act(Action::MoveShip(-1)),
        Right => Reply::Act(Action::MoveShip(1)),
        Space => Reply::Act(Action::Fire),
        _ => Reply::NoMeaning,
    };
    let keys = every_key(dice).into_iter().chain((0..4).map(|_| random_key(dice)));
    let steps = keys.map(|key| (key, reply(key))).collect();
    expect_replies(work::ship_controls(), "ship_controls()", steps);
}

fn volume_panel(dice: &mut Dice) {
    for start in [dice.between(2, MAX_VOLUME as i32 - 2) as u32, 1, MAX_VOLUME - 1] {
        for turns in [[Left, Left, Right], [Right, Right, Left]] {
            let mut steps = Vec::new();
            let mut volume = start;
            for key in turns {
                volume =
                    volume.saturating_add_signed(if key == Left { -1 } else { 1 }).min(MAX_VOLUME);
                steps.push((key, Reply::Act(Action::SetVolume(volume))));
            }
            steps.extend([Space, Enter, Letter(letter(dice))].map(|key| (key, Reply::NoMeaning)));
            steps.push((Escape, Reply::ActAndClose(Action::Nothing)));
            expect_replies(work::volume_panel(start), &format!("volume_panel({start})"), steps);
        }
    }
}

fn name_panel(dice: &mut Dice) {
    for length in 0..=MAX_NAME_LETTERS + 1 {
        let (mut steps, mut name) = (vec![(Enter, Reply::NoMeaning)], String::new());
        for typed in 0..length {
            let letter = letter(dice);
            name.extend((typed < MAX_NAME_LETTERS).then_some(letter));
            steps.push((Letter(letter), Reply::Act(Action::ShowName(name.clone()))));
        }
        steps.extend([Left, Right, Space].map(|key| (key, Reply::NoMeaning)));
        let save = (length > 0).then_some((Enter, Reply::ActAndClose(Action::SaveName(name))));
        for last in save.into_iter().chain([(Escape, Reply::ActAndClose(Action::Nothing))]) {
            expect_replies(
                work::name_panel(),
                "name_panel()",
                [steps.clone(), vec![last]].concat(),
            );
        }
    }
}

/// The replies that the other teams' panels will give to the next key, and who has seen it.
#[derive(Default)]
struct Script {
    replies: Vec<Reply>,
    seen_by: Vec<(usize, Key)>,
}

/// A panel that the learner has never seen. Which keys it wants changes with the script.
struct OtherPanel {
    number: usize,
    script: Rc<RefCell<Script>>,
}

impl Panel for OtherPanel {
    fn press(&mut self, key: Key) -> Reply {
        let mut script = self.script.borrow_mut();
        script.seen_by.push((self.number, key));
        script.replies[self.number].clone()
    }
}

/// The learner's screen, with the numbers of the panels that should be open on it, oldest first.
struct Trial {
    screen: Screen,
    script: Rc<RefCell<Script>>,
    open: Vec<usize>,
    opened: usize,
}

impl Trial {
    fn with_panels(count: usize) -> Self {
        let mut trial =
            Self { screen: Screen::new(), script: Rc::default(), open: Vec::new(), opened: 0 };
        (0..count).for_each(|_| trial.open_panel());
        trial
    }

    fn open_panel(&mut self) {
        self.screen.open(Box::new(OtherPanel { number: self.opened, script: self.script.clone() }));
        self.open.push(self.opened);
        self.opened += 1;
    }

    /// Presses `key`. `reply_of` gives the reply of each panel, by its number.
    fn press(&mut self, key: Key, reply_of: impl FnMut(usize) -> Reply, should: &str) {
        let replies: Vec<Reply> = (0..self.opened).map(reply_of).collect();
        let open: Vec<_> = self.open.iter().map(|&number| (number, &replies[number])).collect();
        let story = format!(
            "{should}\nThe key was {key:?}.\n\
             The panels that should be open, oldest first, and their replies: {open:?}."
        );

        let (mut wanted, mut seen_by) = (Action::Beep, Vec::new());
        for &(number, reply) in open.iter().rev() {
            seen_by.push((number, key));
            if let Reply::ActAndClose(_) = reply {
                self.open.retain(|&own| own != number);
            }
            if let Reply::Act(action) | Reply::ActAndClose(action) = reply {
                wanted = action.clone();
                break;
            }
        }

        self.script.replace(Script { replies, seen_by: Vec::new() });
        assert_eq!(self.screen.press(key), wanted, "{story}");
        assert_eq!(
            self.script.take().seen_by,
            seen_by,
            "{story}\nThese are the panels that saw the key."
        );
    }
}

fn beeping(dice: &mut Dice) {
    let should = "A key that no panel wants should give a beep.";
    for count in 0..=1 {
        Trial::with_panels(count).press(random_key(dice), |_| Reply::NoMeaning, should);
    }
}

fn newest_first(dice: &mut Dice) {
    let should =
        "A key should go to the newest panel that wants it, and no older panel should see it.";
    for count in 2..=4 {
        let (mut trial, key, base) = (Trial::with_panels(count), random_key(dice), dice.below(7));
        for newest in (0..count).rev() {
            let act = |number| Reply::Act(Action::SetVolume((base + number) as u32));
            trial.press(
                key,
                |number| if number <= newest { act(number) } else { Reply::NoMeaning },
                should,
            );
        }
        trial.press(key, |_| Reply::NoMeaning, should);
    }
    let should = "A panel that replies with an action has taken the key, whatever the action is.";
    for action in [Action::Nothing, Action::Beep] {
        Trial::with_panels(2).press(random_key(dice), |_| Reply::Act(action.clone()), should);
    }
}

fn closing(dice: &mut Dice) {
    for count in 1..=4 {
        for finished in 0..count {
            let should = format!(
                "Only the panel that is finished should close, and the others should keep their \
                 order.\nOpen panels at first: {count}, numbered from 0. Panel {finished} replies \
                 `ActAndClose`."
            );
            let mut trial = Trial::with_panels(count);
            let close = Reply::ActAndClose(Action::SaveName(letter(dice).into()));
            let reply_of =
                |number| if number == finished { close.clone() } else { Reply::NoMeaning };
            trial.press(random_key(dice), reply_of, &should);
            let should = format!("{should} Then the player presses another key.");
            trial.press(random_key(dice), |_| Reply::NoMeaning, &should);
        }
    }
}

fn three_panels(dice: &mut Dice) {
    let (volume, letter) = (dice.between(1, MAX_VOLUME as i32) as u32, letter(dice));
    let (mut screen, mut keys) = (Screen::new(), Vec::new());
    screen.open(work::ship_controls());
    screen.open(work::name_panel());
    screen.open(work::volume_panel(volume));
    for (key, wanted) in [
        (Left, Action::SetVolume(volume - 1)),
        (Space, Action::Fire),
        (Enter, Action::Beep),
        (Letter(letter), Action::ShowName(letter.into())),
        (Enter, Action::SaveName(letter.into())),
        (Letter(letter), Action::Beep),
        (Right, Action::SetVolume(volume)),
        (Escape, Action::Nothing),
        (Left, Action::MoveShip(-1)),
        (Escape, Action::Beep),
    ] {
        keys.push(key);
        assert_eq!(
            screen.press(key),
            wanted,
            "Each key should do one thing. The ship's controls were opened first, then the name \
             panel, and then `volume_panel({volume})`.\nThe keys were {keys:?}."
        );
    }
}

fn any_panels(dice: &mut Dice) {
    let mut trial = Trial::with_panels(0);
    for _ in 0..100 {
        if trial.open.len() < 1 + dice.below(5) {
            trial.open_panel();
        }
        let key = random_key(dice);
        let reply_of = |_| match dice.below(6) {
            0 => Reply::Act(Action::MoveShip(dice.between(-9, 9))),
            1 => Reply::ActAndClose(Action::SetVolume(dice.below(10) as u32)),
            _ => Reply::NoMeaning,
        };
        trial.press(key, reply_of, "The rules should hold while panels open and close.");
    }
}

pub fn show() {
    let mut screen = Screen::new();
    for (name, panel, keys) in [
        ("The ship's controls open.", work::ship_controls(), &[Left, Escape][..]),
        ("The volume panel opens.", work::volume_panel(5), &[Left, Space]),
        ("The name panel opens.", work::name_panel(), &[Letter('A'), Right, Enter, Escape, Left]),
    ] {
        println!("{name}");
        screen.open(panel);
        for &key in keys {
            println!("    {:<13}{:?}", format!("{key:?}"), screen.press(key));
        }
    }
}
