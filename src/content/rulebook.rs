//! All the content that a level is played by: the tuning, the kinds, and a pack's charts and tunes.

use super::alien_kind::{self, AlienKind};
use super::chart::{self, Chart};
use super::keepsake::Keepsake;
use super::problem::{quoted, suggest};
use super::tune::{self, Tune};
use super::{Problem, Problems, Source, Tuning, Vocabulary, assets};

/// The files that a rulebook is read from. A replay carries them, so that it outlives any change
/// to the built-in numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulebookSources {
    pub tuning: Source,
    pub kinds: Vec<Source>,
    /// Charts besides the built-in ones.
    pub charts: Vec<Source>,
    /// Tunes besides the built-in ones.
    pub tunes: Vec<Source>,
}

impl RulebookSources {
    pub fn built_in() -> Self {
        let (tuning, kinds) = (assets::file("tuning.toml"), vec![assets::file("kinds.toml")]);
        Self { tuning, kinds, charts: Vec::new(), tunes: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub tuning: Tuning,
    pub keepsakes: Vec<Keepsake>,
    pub kinds: Vec<AlienKind>,
    /// Charts besides the built-in ones.
    pub charts: Vec<Chart>,
    /// Tunes besides the built-in ones.
    pub tunes: Vec<Tune>,
    pub vocabulary: Vocabulary,
    pub sources: RulebookSources,
}

impl Rulebook {
    pub fn read(sources: RulebookSources, vocabulary: Vocabulary) -> Result<Self, Problems> {
        let (rulebook, problems) = Self::read_lenient(sources, vocabulary);
        problems.or(rulebook)
    }

    /// Whatever could be read, and the faults. With it, levels can be checked in the same run.
    pub fn read_lenient(sources: RulebookSources, vocabulary: Vocabulary) -> (Self, Problems) {
        let mut problems = Problems::default();
        let (tuning, keepsakes) =
            problems.gather(Tuning::parse(&sources.tuning, &vocabulary)).unwrap_or_default();
        let mut kinds = alien_kind::parse_all(&sources.kinds, &vocabulary, &mut problems);
        let problems_before = problems.0.len();
        let charts = problems.gather_each(&sources.charts, chart::parse).concat();
        // A sprite may be in the very file that could not be read. The built-in kinds are left to
        // a test, which spares every start the reading of the charts.
        if problems.0.len() == problems_before && sources.kinds.len() > 1 {
            problems.0.extend(find_sprites(&mut kinds, &charts));
        }
        let tunes = problems.gather_each(&sources.tunes, tune::parse);
        (Self { tuning, keepsakes, kinds, charts, tunes, vocabulary, sources }, problems)
    }

    /// The kind that is the named boss's body.
    pub fn body_of(&self, boss: &str) -> Option<&AlienKind> {
        self.kinds.iter().rev().find(|kind| kind.body_of == Some(boss))
    }

    /// A faulty tune is named too, so that the levels that ask for it are not blamed as well.
    pub fn tune_names(&self) -> Vec<String> {
        let own = self.sources.tunes.iter().map(|file| file.stem().to_lowercase());
        assets::names_in("tunes").map(str::to_owned).chain(own).collect()
    }
}

/// Gives each kind its chart's own spelling, and a fault if neither `charts` nor the game has one.
/// A chart's name has no spaces or signs, so "Death's Head" finds `deaths-head` or `deaths_head`.
pub(super) fn find_sprites(kinds: &mut [AlienKind], charts: &[Chart]) -> Vec<Problem> {
    let names: Vec<&str> = charts.iter().chain(chart::built_in()).map(|it| &*it.name).collect();
    let letters = |name: &str| name.replace(|it: char| !it.is_alphanumeric(), "");
    let mut problems = Vec::new();
    for kind in kinds.iter_mut().filter(|it| !it.sprite.is_empty() && !names.contains(&&*it.sprite))
    {
        let wanted = letters(&kind.sprite);
        if let Some(&name) = names.iter().find(|it| !wanted.is_empty() && letters(it) == wanted) {
            kind.sprite = name.to_owned();
        } else {
            let (sprite, right) = (quoted(&kind.sprite), suggest(&kind.sprite, &names));
            let cause = format!("no chart is called {sprite}; add one or change sprite; {right}");
            problems.push(kind.problem(cause));
        }
    }
    problems
}
