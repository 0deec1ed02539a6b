//! One wave of aliens: its picture, and the settings for how it moves and attacks.

use super::hanging::{self, Device, Hanging};
use super::picture::{self, MAX_COLUMNS, PictureColumn};
use super::table::{NumberKeys, TableReader, number_keys};
use super::units::{Percent, Speed, Stitches, Ticks};
use super::{Rulebook, Vocabulary, alien_kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    pub columns: Vec<PictureColumn>,
    /// The threads of gold wire, counted from 1.
    pub wires: Vec<u32>,
    /// The threads that take two cuts, counted from 1.
    pub twines: Vec<u32>,
    /// What hangs besides the picture's columns.
    pub hangings: Vec<Hanging>,
    pub settings: WaveSettings,
}

number_keys! {
    /// The keys that a level may set for all of its waves, and a wave for itself.
    /// `design/levels.md` explains each. The defaults are part of the level format: a stored level
    /// must go on playing as its author left it, so they never change.
    WaveSettings {
        "reach" => reach: Stitches, 0..=80, default 12;
        "spacing" => spacing: Stitches, 18..=120, default 32;
        "depth" => depth: Stitches, 10..=80, default 32;
        "beat" => beat: Ticks, 0.4..=2, default 0.667;
        "pay_out" => descent: Stitches, 0.1..=5, default 0.8;
        "attack_every" => attack_every: Ticks, 0.1..=600, default 1.5;
        "aim" => aim: Percent, 0..=100, default 40;
        "cinder_speed" => bomb_speed: Speed, 20..=200, default 70;
        "boss_attack_every" => boss_attack_every: Ticks, 1..=60, default 4;
        "boss_spin_every" => boss_spin_every: Ticks, 1..=60, default 6;
        "boss_open_for" => boss_open_for: Ticks, 1..=60, default 5;
        "boss_hit_points" => boss_hit_points: u32, 1..=99, default 10;
        "boss_height" => boss_height: Stitches, 10..=90, default 56;
        "boss_open_height" => boss_open_height: Stitches, 10..=100, default 84;
        "boss_glide" => boss_glide: Stitches, 0..=110, default 30;
        "stragglers" => stragglers: u32, 0..=6, default 0;
        "gentle_pace" => gentle_pace: Percent, 10..=100, default 100;
    } and {
        sway: &'static str = "pendulum";
        boss_attacks: Vec<&'static str> = vec!["fan"];
    }
}

impl WaveSettings {
    /// These settings, changed by whatever `table` says.
    pub fn read(&self, table: &mut TableReader<'_, '_>, vocabulary: &Vocabulary) -> Self {
        let advice = "boss_attacks is empty; name one or more, as in [\"fan\"]";
        table.refuse_empty_list("boss_attacks", advice);
        let attacks = table.choices("boss_attacks", &vocabulary.attacks);
        let sway = table.choice("sway", &vocabulary.sways).unwrap_or(self.sway);
        let boss_attacks = attacks.unwrap_or_else(|| self.boss_attacks.clone());
        Self { sway, boss_attacks, ..*self }.with_numbers(table)
    }
}

impl Wave {
    pub fn read(
        table: &mut TableReader<'_, '_>,
        inherited: &WaveSettings,
        rulebook: &Rulebook,
    ) -> Self {
        if !table.has("hang") {
            table.require("moths", "moths = \"D D D\"");
        }
        let problems_before = table.problem_count();
        let letters = alien_kind::placeable_letters(&rulebook.kinds);
        let columns = picture::read(table, &letters);
        let picture_is_sound = table.has("moths") && table.problem_count() == problems_before;
        if picture_is_sound && columns.iter().flatten().all(Option::is_none) {
            table.report("moths", "moths has no moth in it; hang at least one, as in \"D D D\"");
        }
        let width = if columns.is_empty() { MAX_COLUMNS } else { columns.len() } as f64;
        let wires = table.numbers("wires", 1.0..=width).unwrap_or_default();
        let twines = table.numbers("twines", 1.0..=width).unwrap_or_default();
        if let Some(both) = twines.iter().find(|thread| wires.contains(thread)) {
            table
                .report("twines", format!("thread {both} is in both wires and twines; choose one"));
        }
        let settings = inherited.read(table, &rulebook.vocabulary);
        let problems_before = table.problem_count();
        let hangings =
            hanging::read(table, &letters, rulebook.tuning.aliens.row_gap, columns.len());
        let wave = Self { columns, wires, twines, hangings, settings };
        let is_sound = table.has("hang") && table.problem_count() == problems_before;
        if is_sound && !table.has("moths") && wave.letters().next().is_none() && !wave.has_ties() {
            table.report(
                "hang",
                "this cast has no moth; hang one, as in { x = 160, moths = \"D\" }",
            );
        }
        wave
    }

    /// The letter of each alien that it begins with.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        let hung = hanging::flatten(&self.hangings).into_iter().flat_map(Hanging::moths);
        self.columns.iter().flatten().chain(hung).flatten().copied()
    }

    /// What files call each of its devices and special threads. A name may come more than once.
    pub fn devices(&self) -> impl Iterator<Item = &'static str> {
        let listed = [("wire", &self.wires), ("twine", &self.twines)].into_iter();
        let listed = listed.filter(|(_, threads)| !threads.is_empty()).map(|(name, _)| name);
        listed.chain(hanging::flatten(&self.hangings).into_iter().flat_map(Hanging::names))
    }

    /// Whether it says where a boss is tied.
    pub fn has_ties(&self) -> bool {
        self.hangings.iter().any(|hanging| hanging.device == Device::Tie)
    }
}
