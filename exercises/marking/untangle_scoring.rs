//! Marks `untangle_scoring`.

use super::given::{Alien, Hit, Scoring, Settings};
use super::work;
use crate::game::Dice;
use crate::harness::Check;

pub const CHECKS: &[Check] = &[
    ("`points` scores as before with one switch on", one_switch),
    ("`points` scores as before with several switches on", several_switches),
    ("the two bases work alone", bases),
    ("each old rule works on a base that a level brings", old_rules),
    ("a promotion works on a base that a level brings", promotion),
    ("rules stack in any order, among a level's own rules", stacks),
];

#[derive(Clone, Copy, Debug)]
enum Rule {
    HeightBonus,
    StreakBonus,
    Cap(u32),
    Promotion,
    /// Stands for a rule that the learner has never seen.
    LevelAdds(u32),
}

/// A base that the learner has never seen. Every field of a hit changes what it gives.
#[derive(Clone, Copy)]
struct LevelBase(u32);

impl Scoring for LevelBase {
    fn points(&self, hit: Hit) -> u32 {
        self.0 * (hit.alien as u32 + 1) + 7 * hit.row + hit.streak
    }
}

struct LevelAdds(u32, Box<dyn Scoring>);

impl Scoring for LevelAdds {
    fn points(&self, hit: Hit) -> u32 {
        self.1.points(hit) + self.0
    }
}

fn number(dice: &mut Dice, low: i32, high: i32) -> u32 {
    dice.between(low, high) as u32
}

/// Every kind of alien, with every streak up to the last that matters, and one far beyond it.
fn hits(dice: &mut Dice) -> Vec<Hit> {
    let mut hits = Vec::new();
    for streak in (0..=7).chain([number(dice, 12, 40)]) {
        for alien in [Alien::Scout, Alien::Bomber, Alien::Boss] {
            hits.push(Hit { alien, row: number(dice, 1, 20), streak });
        }
    }
    hits.push(Hit { alien: Alien::Scout, row: 0, streak: 0 });
    hits
}

fn value_of_kind(hit: Hit) -> u32 {
    [10, 30, 100][hit.alien as usize]
}

/// What `rules` should give. The first is nearest to the base.
fn wanted(base: &dyn Fn(Hit) -> u32, rules: &[Rule], hit: Hit) -> u32 {
    let Some((last, rest)) = rules.split_last() else { return base(hit) };
    let inner = |hit| wanted(base, rest, hit);
    match *last {
        Rule::HeightBonus => inner(hit) + 2 * hit.row,
        Rule::StreakBonus => inner(hit) * (1 + hit.streak / 3).min(3),
        Rule::Cap(limit) => inner(hit).min(limit),
        Rule::Promotion if hit.alien == Alien::Scout => inner(Hit { alien: Alien::Bomber, ..hit }),
        Rule::Promotion => inner(Hit { alien: Alien::Boss, ..hit }),
        Rule::LevelAdds(more) => inner(hit) + more,
    }
}

fn build(base: Box<dyn Scoring>, rules: &[Rule]) -> Box<dyn Scoring> {
    rules.iter().fold(base, |inner, rule| match *rule {
        Rule::HeightBonus => work::with_height_bonus(inner),
        Rule::StreakBonus => work::with_streak_bonus(inner),
        Rule::Cap(limit) => work::with_cap(limit, inner),
        Rule::Promotion => work::with_promotion(inner),
        Rule::LevelAdds(more) => Box::new(LevelAdds(more, inner)),
    })
}

fn check_settings(dice: &mut Dice, settings: Settings, should: &str) {
    let rules = [
        settings.height_bonus.then_some(Rule::HeightBonus),
        settings.streak_bonus.then_some(Rule::StreakBonus),
        settings.cap.map(Rule::Cap),
    ];
    let rules: Vec<Rule> = rules.into_iter().flatten().collect();
    let base = |hit| if settings.practice { 5 } else { value_of_kind(hit) };
    for hit in hits(dice) {
        let found = work::points(settings, hit);
        assert_eq!(found, wanted(&base, &rules, hit), "{should}\n{settings:?}\n{hit:?}");
    }
}

fn one_switch(dice: &mut Dice) {
    let off = Settings::default();
    for settings in [
        off,
        Settings { practice: true, ..off },
        Settings { height_bonus: true, ..off },
        Settings { streak_bonus: true, ..off },
        Settings { cap: Some(number(dice, 11, 99)), ..off },
    ] {
        check_settings(dice, settings, "`points` should give what it gave in the starter.");
    }
}

fn several_switches(dice: &mut Dice) {
    for switches in 0..16 {
        let on = |bit: u32| switches >> bit & 1 == 1;
        let cap = on(3).then(|| number(dice, 11, 99));
        let settings = Settings { height_bonus: on(0), streak_bonus: on(1), practice: on(2), cap };
        let should = "`points` should apply its rules in the same order as in the starter.";
        check_settings(dice, settings, should);
    }
}

fn bases(dice: &mut Dice) {
    let each = number(dice, 6, 500);
    let (by_kind, flat) = (work::by_kind(), work::flat(each));
    for hit in hits(dice) {
        assert_eq!(
            by_kind.points(hit),
            value_of_kind(hit),
            "`by_kind` should give the value of the alien's kind, with no bonus, for {hit:?}."
        );
        assert_eq!(flat.points(hit), each, "`flat({each})` should give {each} for {hit:?}.");
    }
}

fn check_stack(dice: &mut Dice, rules: &[Rule], should: &str) {
    let base = LevelBase(number(dice, 200, 300));
    let scoring = build(Box::new(base), rules);
    for hit in hits(dice) {
        assert_eq!(
            scoring.points(hit),
            wanted(&|hit| base.points(hit), rules, hit),
            "{should}\nThe rules, from the base outwards, are {rules:?}.\nThe hit is {hit:?}.\n\
             There, the level's base gives {} for a scout, {} for a bomber and {} for a boss.",
            base.points(Hit { alien: Alien::Scout, ..hit }),
            base.points(Hit { alien: Alien::Bomber, ..hit }),
            base.points(Hit { alien: Alien::Boss, ..hit }),
        );
    }
}

fn old_rules(dice: &mut Dice) {
    for rule in [Rule::HeightBonus, Rule::StreakBonus, Rule::Cap(number(dice, 450, 590))] {
        let should = "A rule should start from what `inner` gives, whatever `inner` is.";
        check_stack(dice, &[rule], should);
    }
}

fn promotion(dice: &mut Dice) {
    let should = "A promotion should ask `inner` about the same hit on the next kind of alien.";
    check_stack(dice, &[Rule::Promotion], should);
}

fn stacks(dice: &mut Dice) {
    let should =
        "Each rule should work on the result of the rules inside it, even a repeated rule.";
    let (cap, adds) = (Rule::Cap(number(dice, 450, 590)), Rule::LevelAdds(number(dice, 1, 99)));
    let all = [Rule::HeightBonus, Rule::StreakBonus, cap, Rule::Promotion, adds];
    for first in all {
        for second in all {
            check_stack(dice, &[first, second], should);
        }
    }
    for length in 3..=8 {
        let rules: Vec<Rule> = (0..length).map(|_| all[dice.below(all.len())]).collect();
        check_stack(dice, &rules, should);
    }
}

pub fn show() {
    let hit = Hit { alien: Alien::Bomber, row: 4, streak: 3 };
    let settings = Settings { height_bonus: true, streak_bonus: true, ..Settings::default() };
    println!("{hit:?}\n");
    println!("{:>4}  from `points`, with both bonuses", work::points(settings, hit));
    for rules in [
        &[][..],
        &[Rule::HeightBonus, Rule::StreakBonus],
        &[Rule::StreakBonus, Rule::HeightBonus],
        &[Rule::Promotion, Rule::StreakBonus, Rule::Cap(50)],
        &[Rule::Promotion, Rule::Cap(50), Rule::StreakBonus],
    ] {
        println!(
            "{:>4}  from `by_kind`, then {rules:?}",
            build(work::by_kind(), rules).points(hit)
        );
    }
}
