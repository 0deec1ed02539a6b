//! A set of levels and the rulebook that they are played by: the built-in Sampler, or a pack.

use std::path::Path;
use std::sync::Arc;

use super::pack::PackInfo;
use super::problem::{is_control, quoted, suggest};
use super::rulebook::RulebookSources;
use super::{
    FileSystem, Level, Problem, Problems, Rulebook, Source, Vocabulary, assets, sort_by_key,
};

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// `None` for the built-in levels.
    pub pack: Option<PackInfo>,
    pub rulebook: Arc<Rulebook>,
    /// In the order of play.
    pub levels: Vec<Arc<Level>>,
    /// The built-in puzzles, in order. A pack's are among its levels.
    pub puzzles: Vec<Arc<Level>>,
}

impl Catalogue {
    pub fn read_built_in(vocabulary: Vocabulary) -> Result<Self, Problems> {
        let rulebook = Rulebook::read(RulebookSources::built_in(), vocabulary)?;
        let mut levels = parse_levels(&assets::folder("levels"), &rulebook)?;
        sort_by_key(&mut levels, |level| level.theme as u8);
        let mut puzzles = parse_levels(&assets::folder("puzzles"), &rulebook)?;
        // They are in order of name, which puts 10 before 2.
        sort_by_key(&mut puzzles, |puzzle| puzzle.id.len() as u8);
        Ok(Self { pack: None, rulebook: Arc::new(rulebook), levels, puzzles })
    }

    /// What progress with these levels is kept under, if they are a pack's.
    pub fn pack_id(&self) -> Option<&str> {
        self.pack.as_ref().map(|pack| pack.id.as_str())
    }

    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.levels
            .iter()
            .chain(&self.puzzles)
            .find(|level| level.id.to_lowercase() == id.to_lowercase())
    }

    /// The level with this id, or else the one in the file at this path.
    pub fn level_or_file(&self, fs: &dyn FileSystem, name: &Path) -> Result<Arc<Level>, Problems> {
        let id = name.to_string_lossy();
        if let Some(level) = self.level(&id) {
            return Ok(Arc::clone(level));
        }
        if !fs.exists(name) && name.extension().is_none() {
            let ids: Vec<&str> =
                self.levels.iter().chain(&self.puzzles).map(|level| &*level.id).collect();
            let cause = format!("is neither a level's id nor a file; {}", suggest(&id, &ids));
            return Err(Problem::in_file(&id, cause).into());
        }
        self.read_level(fs, name)
    }

    /// The level in a file, played by this catalogue's rulebook.
    pub fn read_level(&self, fs: &dyn FileSystem, path: &Path) -> Result<Arc<Level>, Problems> {
        parse_level(&Source::read(fs, path)?, &self.rulebook)
    }
}

/// The levels in `sources`, in the same order, or the faults of them all.
pub fn parse_levels(sources: &[Source], rulebook: &Rulebook) -> Result<Vec<Arc<Level>>, Problems> {
    let mut problems = Problems::default();
    let levels = problems.gather_each(sources, |source| parse_level(source, rulebook));
    problems.or(levels)
}

fn parse_level(source: &Source, rulebook: &Rulebook) -> Result<Arc<Level>, Problems> {
    let id = source.stem();
    if id.chars().any(is_control) {
        let cause = format!("its name {} holds a control character; rename it", quoted(&id));
        return Err(Problem::in_file(&source.file, cause).into());
    }
    Level::parse(&id, source, rulebook).map(Arc::new)
}
