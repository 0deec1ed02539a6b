//! Marks `request_1`.

use std::fmt;

use super::given::{Enemy, Point, fire};
use super::work;
use crate::game::Dice;
use crate::harness::{Check, Pattern};

pub const CHECKS: &[Check] = &[
    ("the pattern fits the request", choice),
    ("one alien moves and is destroyed", one_alien),
    ("a squad moves together and pays its bonus once", one_squad),
    ("a missile hits only one member", same_place),
    ("a fleet pays every bonus that a hit completes", fleets),
    ("an empty squad is worth nothing", empty_squads),
    ("the other team's bosses can be members", bosses),
    ("any level works", any_level),
];

fn choice(_: &mut Dice) {
    let why_not = match work::PATTERN {
        Pattern::Composite => return,
        Pattern::NotChosen => "Choose a pattern, and name it in `PATTERN`.",
        Pattern::Decorator => {
            "A decorator adds something to exactly one object. That could pay a bonus, but a squad \
             has many members."
        }
        Pattern::Iterator | Pattern::Visitor => {
            "That pattern goes through a structure that already exists. It may help later, but \
             first you need the structure."
        }
        Pattern::Facade => {
            "A facade puts a new, simpler interface in front of different parts. Here the \
             interface must stay the same."
        }
        Pattern::ChainOfResponsibility => {
            "That pattern could find the member that a missile hits. But a move must reach every \
             member, and so must a count of points."
        }
        Pattern::Observer | Pattern::Mediator => {
            "That pattern carries messages between objects. It does not let the game use many \
             enemies where it expects one."
        }
        Pattern::Builder | Pattern::FactoryMethod | Pattern::AbstractFactory => {
            "That pattern is about making objects. The request is about how they behave afterwards."
        }
        Pattern::Flyweight => "A flyweight saves memory, and the request does not mention memory.",
        _ => {
            "That pattern does not solve the main problem: the game knows one enemy, and a level \
             needs many, in groups of any depth."
        }
    };
    panic!("`PATTERN` is {:?}. {why_not}", work::PATTERN);
}

/// An enemy that the learner has never seen. It needs several hits, and moves sideways twice as
/// far as it is told to.
#[derive(Clone, Debug)]
struct Boss {
    place: Point,
    hits_left: u32,
    points: u32,
}

impl Enemy for Boss {
    fn places(&self) -> Vec<Point> {
        if self.hits_left > 0 { vec![self.place] } else { vec![] }
    }

    fn move_by(&mut self, x: i32, y: i32) {
        self.place = Point { x: self.place.x + 2 * x, y: self.place.y + y };
    }

    fn hit(&mut self, place: Point) -> Option<u32> {
        self.places().contains(&place).then(|| {
            self.hits_left -= 1;
            if self.hits_left == 0 { self.points } else { 0 }
        })
    }

    fn points_left(&self) -> u32 {
        if self.hits_left > 0 { self.points } else { 0 }
    }
}

/// Describes an enemy, and follows what should happen to it.
#[derive(Clone)]
enum Model {
    /// The place is `None` once it is destroyed.
    Alien(Option<Point>, u32),
    Boss(Boss),
    Squad(Vec<Model>, u32),
}

impl Model {
    fn build(&self) -> Box<dyn Enemy> {
        match self {
            Self::Alien(place, points) => work::alien(place.expect("it starts alive"), *points),
            Self::Boss(boss) => Box::new(boss.clone()),
            Self::Squad(members, bonus) => {
                work::squad(members.iter().map(Self::build).collect(), *bonus)
            }
        }
    }

    fn places(&self) -> Vec<Point> {
        match self {
            Self::Alien(place, _) => Vec::from_iter(*place),
            Self::Boss(boss) => boss.places(),
            Self::Squad(members, _) => members.iter().flat_map(Self::places).collect(),
        }
    }

    fn points_left(&self) -> u32 {
        match self {
            _ if self.places().is_empty() => 0,
            Self::Alien(_, points) | Self::Boss(Boss { points, .. }) => *points,
            Self::Squad(members, bonus) => {
                bonus + members.iter().map(Self::points_left).sum::<u32>()
            }
        }
    }

    fn move_by(&mut self, x: i32, y: i32) {
        match self {
            Self::Alien(place, _) => *place = place.map(|at| Point { x: at.x + x, y: at.y + y }),
            Self::Boss(boss) => boss.move_by(x, y),
            Self::Squad(members, _) => members.iter_mut().for_each(|member| member.move_by(x, y)),
        }
    }

    fn hit(&mut self, place: Point) -> Option<u32> {
        let before = self.points_left();
        let was_hit = match self {
            Self::Alien(own, _) => own.take_if(|own| *own == place).is_some(),
            Self::Boss(boss) => boss.hit(place).is_some(),
            Self::Squad(members, _) => members.iter_mut().any(|member| member.hit(place).is_some()),
        };
        was_hit.then(|| before - self.points_left())
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Alien(Some(Point { x, y }), points) => write!(out, "alien(({x}, {y}), {points})"),
            Self::Alien(None, _) => write!(out, "a destroyed alien"),
            Self::Boss(Boss { place: Point { x, y }, hits_left, points }) => {
                write!(out, "boss(({x}, {y}), {points}, needs {hits_left} hits)")
            }
            Self::Squad(members, bonus) => write!(out, "squad({members:?}, {bonus})"),
        }
    }
}

fn points(dice: &mut Dice) -> u32 {
    dice.between(1, 99) as u32
}

fn alien_in(dice: &mut Dice, x: i32) -> Model {
    Model::Alien(Some(Point { x, y: dice.between(0, 2) }), points(dice))
}

fn boss_in(dice: &mut Dice, x: i32, hits_left: u32) -> Model {
    Model::Boss(Boss { place: Point { x, y: dice.between(0, 2) }, hits_left, points: points(dice) })
}

fn sorted(places: Vec<Point>) -> Vec<(i32, i32)> {
    let mut places: Vec<_> = places.iter().map(|place| (place.x, place.y)).collect();
    places.sort();
    places
}

/// Moves the learner's enemy and the model, and shoots at both until nothing is left.
fn play(dice: &mut Dice, mut model: Model, should: &str) {
    let mut enemy = model.build();
    let mut story = format!("{should}\nThe enemy was {model:?}.\nThe calls were: ");
    let compare = |enemy: &dyn Enemy, model: &Model, story: &str| {
        assert_eq!(sorted(enemy.places()), sorted(model.places()), "{story}places().");
        assert_eq!(enemy.points_left(), model.points_left(), "{story}points_left().");
    };
    compare(&*enemy, &model, &story);
    loop {
        let (x, y) = (dice.between(1, 3), dice.between(-3, -1));
        enemy.move_by(x, y);
        model.move_by(x, y);
        story += &format!("move_by({x}, {y}), ");
        compare(&*enemy, &model, &story);

        let target = dice.pick(&model.places()).copied();
        let near = target.unwrap_or(Point { x, y });
        // Two misses, then the hit, and then a second missile at the same place.
        let misses = [Point { x: near.x + 50, ..near }, Point { y: near.y + 50, ..near }];
        for place in misses.into_iter().chain([near, near]) {
            let (found, wanted) = (enemy.hit(place), model.hit(place));
            let call = format!("hit({}, {})", place.x, place.y);
            assert_eq!(found, wanted, "{story}{call}.");
            if wanted.is_some() {
                story += &format!("{call}, ");
                compare(&*enemy, &model, &story);
            }
        }
        if target.is_none() {
            return compare(&*enemy, &model, &story);
        }
    }
}

fn one_alien(dice: &mut Dice) {
    let x = dice.between(0, 9);
    let alien = alien_in(dice, x);
    play(dice, alien, "An alien should move as it is told, and give its points to one hit.");
}

fn one_squad(dice: &mut Dice) {
    for size in 1..=3 {
        let squad = Model::Squad((0..size).map(|x| alien_in(dice, x)).collect(), points(dice));
        let should =
            "A squad should speak for all its members, and pay its bonus with the last one.";
        play(dice, squad, should);
    }
}

fn same_place(dice: &mut Dice) {
    let (place, first) = (Point { x: dice.between(0, 9), y: dice.between(0, 9) }, points(dice));
    let members = (0..3).map(|index| Model::Alien(Some(place), first + index)).collect();
    let squad = Model::Squad(members, points(dice));
    play(dice, squad, "A missile should hit only the first member that is at its place.");
}

fn fleets(dice: &mut Dice) {
    let mut fleet = Model::Squad(vec![alien_in(dice, 0)], points(dice));
    for x in 1..=4 {
        let squad = Model::Squad(vec![alien_in(dice, x)], points(dice));
        fleet = Model::Squad(vec![fleet, squad], points(dice));
        let should = "A squad inside a fleet should work as it does alone, and pay its own bonus.";
        play(dice, fleet.clone(), should);
    }
}

fn empty_squads(dice: &mut Dice) {
    let empty = Model::Squad(vec![], points(dice));
    for members in [
        vec![],
        vec![empty.clone()],
        vec![boss_in(dice, 0, 0)],
        vec![empty.clone(), alien_in(dice, 0), empty],
    ] {
        let squad = Model::Squad(members, points(dice));
        let should = "A squad with nothing to hit should count as destroyed, and be worth nothing.";
        play(dice, squad, should);
    }
}

fn bosses(dice: &mut Dice) {
    let should = "A squad should let each member decide how it moves and when it is destroyed.";
    let hits = dice.between(2, 4) as u32;
    let boss = boss_in(dice, 1, hits);
    for members in [vec![boss.clone()], vec![alien_in(dice, 0), boss]] {
        let squad = Model::Squad(members, points(dice));
        play(dice, squad, should);
    }

    let place = Point { x: dice.between(0, 9), y: 0 };
    let boss = Model::Boss(Boss { place, hits_left: hits, points: points(dice) });
    let squad = Model::Squad(vec![boss, Model::Alien(Some(place), points(dice))], points(dice));
    assert_eq!(
        squad.build().hit(place),
        Some(0),
        "A hit that wins 0 points should still stop the missile.\nThe enemy was {squad:?}."
    );
}

fn random_enemy(dice: &mut Dice, depth: usize) -> Model {
    let (x, hits) = (dice.between(0, 3), dice.between(1, 3) as u32);
    match dice.below(4) {
        0 => boss_in(dice, x, hits),
        1 | 2 if depth > 0 => random_squad(dice, depth - 1),
        _ => alien_in(dice, x),
    }
}

fn random_squad(dice: &mut Dice, depth: usize) -> Model {
    Model::Squad((0..dice.below(4)).map(|_| random_enemy(dice, depth)).collect(), points(dice))
}

fn any_level(dice: &mut Dice) {
    for level in 0..15 {
        let squad = random_squad(dice, level / 5);
        play(dice, squad, "The enemy should keep all the rules of the request at once.");
    }
}

pub fn show() {
    let pair = |x| {
        let members = [0, 1].map(|y| work::alien(Point { x: x + y, y }, 10));
        work::squad(members.into(), 50)
    };
    let boss = Box::new(Boss { place: Point { x: 3, y: 0 }, hits_left: 2, points: 200 });
    let mut fleet = work::squad(vec![pair(0), boss, pair(5)], 1000);
    println!("A fleet (bonus 1000) has a boss (200) and two squads (bonus 50) of two aliens (10).");
    for column in [0, 1, 3, 3, 6, 5] {
        println!();
        let places = fleet.places();
        for y in 0..2 {
            let cell = |x| if places.contains(&Point { x, y }) { " A" } else { " ." };
            println!("{}", (0..7).map(cell).collect::<String>());
        }
        let won = fire(&mut *fleet, column);
        let indent = "  ".repeat(column as usize);
        println!("{indent} ^ wins {won}, and {} points are left", fleet.points_left());
    }
}
