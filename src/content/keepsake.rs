//! Keepsakes, as `tuning.toml` describes them: what each changes, for the rest of a Long Night.

use super::Vocabulary;
use super::table::{NumberKeys, TableReader, number_keys};
use super::units::Percent;

pub const MAX_KEEPSAKES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keepsake {
    /// Its name as commands and charts spell it, such as `long-tail`.
    pub id: String,
    pub name: String,
    pub gives: String,
    pub costs: String,
    /// How many medals a player needs before it is offered.
    pub medals: u32,
    /// A charm that is worn for good.
    pub charm: Option<&'static str>,
    /// A charm that is put on at the start of every level, and wears off as usual.
    pub starts_with: Option<&'static str>,
    pub changes: Changes,
}

number_keys! {
    /// Changes to the tuning. Percentages multiply a number, and the rest are added to it.
    #[derive(Copy, Hash)]
    Changes {
        "speed" => speed: Percent, 50..=200, default 100;
        "hurt_width" => hurt_width: Percent, 25..=200, default 100;
        "throw_speed" => throw_speed: Percent, 50..=200, default 100;
        "snag" => snag: Percent, 25..=300, default 100;
        "snuff_reach" => snuff_reach: Percent, 0..=800, default 100;
        "yarn_speed" => yarn_speed: Percent, 50..=400, default 100;
        "charm_lasts" => charm_lasts: Percent, 25..=300, default 100;
        "spear_points" => spear_points: Percent, 0..=2000, default 100;
        "cut_points" => cut_points: Percent, 25..=400, default 100;
        "pay_out" => descent: Percent, 25..=200, default 100;
        "attack_pace" => attack_pace: Percent, 25..=200, default 100;
        "cinder_speed" => bomb_speed: Percent, 50..=150, default 100;
        "spools" => lives: i32, -2..=4, default 0;
        "cuts" => cuts: i32, -1..=3, default 0;
        "longest_chain" => longest_chain: i32, -7..=8, default 0;
        "big_cut" => big_cut: i32, -3..=8, default 0;
    }
}

impl Keepsake {
    pub(super) fn read(table: &mut TableReader<'_, '_>, vocabulary: &Vocabulary) -> Self {
        table.require("name", "name = \"Long Tail\"");
        let name = table.line("name", 20).unwrap_or_default();
        Self {
            id: name.to_lowercase().replace(' ', "-"),
            gives: table.line("gives", 60).unwrap_or_default(),
            costs: table.line("costs", 60).unwrap_or_default(),
            medals: table.number("medals", 0.0..=999.0).unwrap_or(0),
            charm: table.choice("charm", &vocabulary.lasting_charms),
            starts_with: table.choice("starts_with", &vocabulary.charms),
            changes: Changes::default().with_numbers(table),
            name,
        }
    }
}
