//! A level file: a name, a theme, and the waves that come one after another.

use super::Theme;
use super::alien_kind;
use super::feat::Feat;
use super::problem::cannot_be;
use super::table::{TableReader, read_file};
use super::units::{Percent, Stitches};
use super::vocabulary::GOALS;
use super::wave::{Wave, WaveSettings};
use super::{Problems, Rulebook, Source};

const FORMAT: u32 = 1;
pub const MAX_WAVES: usize = 64;
/// A boss level has one wave for each phase.
pub const BOSS_PHASES: usize = 3;
const MAX_HINTS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The file's name without its ending.
    pub id: String,
    pub name: String,
    /// One line on what is special about it; may be empty.
    pub idea: String,
    pub theme: Theme,
    pub tune: String,
    pub boss: Option<&'static str>,
    pub boss_settings: BossSettings,
    /// Its author raises this when it is remade, so that earlier bests are kept apart.
    pub edition: u32,
    /// The most throws that win the Thrifty medal.
    pub par: Option<u32>,
    /// What wins its own medal.
    pub feat: Option<Feat>,
    /// A level that has only so many throws is a puzzle.
    pub throws: Option<u32>,
    pub shields: u32,
    /// How much of each shield starts burnt.
    pub burnt: Percent,
    /// How far the shields wander each way.
    pub shield_drift: Stitches,
    /// The charms that can fall.
    pub charms: Vec<&'static str>,
    pub hints: Vec<Hint>,
    pub waves: Vec<Wave>,
    /// The file as it was read, for replays to carry. A generated level's is empty.
    pub source: Source,
}

/// What a level may say of any boss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BossSettings {
    /// The letter of its body's kind.
    pub body: char,
    /// With its hit points gone, it hangs by one thread, and only cutting that ends the phase.
    pub needs_cut: bool,
    /// The field is dark while it is guarded.
    pub is_dark: bool,
}

/// A line of teaching, shown until the player has done what it asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `{move}`, `{throw}` and `{tug}` stand for the keys that are bound.
    pub text: String,
    /// One of [`GOALS`].
    pub until: &'static str,
}

impl Level {
    pub fn parse(id: &str, source: &Source, rulebook: &Rulebook) -> Result<Self, Problems> {
        read_file(source, FORMAT, |table| {
            let vocabulary = &rulebook.vocabulary;
            table.require("name", "name = \"Loose Ends\"");
            table.require("cast", "[[cast]]");
            let theme = table.choice("cloth", &Theme::ALL.map(Theme::name));
            let theme = theme.map_or_default(Theme::named);
            let boss = table.choice("boss", &vocabulary.bosses);
            let has_boss = table.has("boss");
            let inherited = WaveSettings::default().read(table, vocabulary);
            table.refuse_empty_list("cast", "there is no cast; add one that starts with [[cast]]");
            let mut waves = table.tables("cast", MAX_WAVES, |cast| {
                let wave = Wave::read(cast, &inherited, rulebook);
                if wave.has_ties() && !has_boss {
                    cast.report("hang", "a tie holds a boss, and this level has none; add boss");
                }
                wave
            });
            let boss_settings = read_boss(table, boss, &waves, rulebook);
            let throws = table.number("throws", 1.0..=9.0);
            let is_puzzle = throws.is_some();
            if is_puzzle && (has_boss || waves.len() > 1) {
                table.report("throws", "a puzzle has one cast and no boss");
            }
            waves.iter_mut().filter(|_| is_puzzle).for_each(|it| it.settings.reach.fine = 0);
            let usual_tune = match boss {
                Some(_) => "boss",
                None if is_puzzle => "puzzle",
                None => theme.name(),
            };
            let charms = table.choices("charms", &vocabulary.charms).unwrap_or_else(default_charms);
            let example = "a table, as in { feat = \"big_cut\", count = 8 }";
            Self {
                id: id.to_owned(),
                name: table.line("name", 40).unwrap_or_default(),
                idea: table.line("idea", 60).unwrap_or_default(),
                tune: read_tune(table, rulebook).unwrap_or_else(|| usual_tune.to_owned()),
                shields: table.number("quilts", 0.0..=5.0).unwrap_or(if is_puzzle { 0 } else { 3 }),
                edition: table.number("edition", 1.0..=999.0).unwrap_or(1),
                par: table.number("par", 1.0..=999.0),
                feat: table.inner("medal", example, Feat::read).flatten(),
                burnt: table.number("burnt", 0.0..=100.0).unwrap_or_default(),
                shield_drift: table.number("quilt_drift", 0.0..=30.0).unwrap_or_default(),
                charms: if is_puzzle { Vec::new() } else { charms },
                hints: table.tables("hint", MAX_HINTS, read_hint),
                source: source.clone(),
                theme,
                boss,
                boss_settings,
                throws,
                waves,
            }
        })
    }
}

/// The charms of a level that names none. Spelt out, so that a new charm changes no stored level.
pub fn default_charms() -> Vec<&'static str> {
    vec!["thimble", "twin", "beeswax", "shears", "lavender", "lodestone"]
}

fn read_boss(
    table: &mut TableReader<'_, '_>,
    boss: Option<&str>,
    waves: &[Wave],
    rulebook: &Rulebook,
) -> BossSettings {
    let named = alien_kind::letter(table, "boss_body");
    let (needs_cut, is_dark) = (table.flag("boss_needs_cut"), table.flag("boss_dark"));
    let Some(boss) = boss else { return BossSettings::default() };
    if !waves.is_empty() && waves.len() != BOSS_PHASES {
        let count = waves.len();
        table.report("boss", format!("a boss needs {BOSS_PHASES} casts, one a phase, not {count}"));
    }
    let is_body =
        |it| rulebook.kinds.iter().any(|kind| kind.letter == it && kind.body_of.is_some());
    let body = named.or_else(|| Some(rulebook.body_of(boss)?.letter));
    match body {
        None => table.report("boss", format!("no kind is its body; give one body_of = \"{boss}\"")),
        Some(letter) if !is_body(letter) => {
            let cause = format!("{letter} is no boss's body; give its kind body_of = \"{boss}\"");
            table.report("boss_body", cause);
        }
        Some(_) => {}
    }
    BossSettings { body: body.unwrap_or_default(), needs_cut, is_dark }
}

fn read_tune(table: &mut TableReader<'_, '_>, rulebook: &Rulebook) -> Option<String> {
    let tune = table.line("tune", 32)?.to_lowercase();
    let tunes = rulebook.tune_names();
    if !tunes.contains(&tune) {
        table.report("tune", cannot_be("tune", &tune, &tunes));
    }
    Some(tune)
}

fn read_hint(table: &mut TableReader<'_, '_>) -> Hint {
    table.require("text", "text = \"{throw} throws the needle\"");
    table.require("until", "until = \"throw\"");
    Hint {
        text: table.line("text", 60).unwrap_or_default(),
        until: table.choice("until", &GOALS).unwrap_or(GOALS[0]),
    }
}
