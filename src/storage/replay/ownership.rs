//! Whether a replay's rules and levels are still those of a catalogue.

use std::sync::Arc;

use super::Replay;
use crate::content::{Catalogue, Level, Source};
use crate::game::Setup;

impl Replay {
    /// Its setup with the catalogue's own rulebook and levels, if they are the same word for word.
    pub fn setup_in(&self, catalogue: &Catalogue) -> Option<Setup> {
        let (theirs, ours) = (&self.setup.rulebook.sources, &catalogue.rulebook.sources);
        let has_same_rules = theirs.tuning.text == ours.tuning.text
            && have_same_text(&theirs.kinds, &ours.kinds)
            && have_same_text(&theirs.charts, &ours.charts);
        let own = |level: &Arc<Level>| {
            let mut all = catalogue.levels.iter().chain(&catalogue.puzzles);
            all.find(|it| it.id == level.id && it.source.text == level.source.text).cloned()
        };
        let levels = self.setup.levels.iter().map(own).collect::<Option<_>>()?;
        let rulebook = Arc::clone(&catalogue.rulebook);
        has_same_rules.then(|| Setup { rulebook, levels, ..self.setup.clone() })
    }
}

fn have_same_text(one: &[Source], other: &[Source]) -> bool {
    one.iter().map(|it| &it.text).eq(other.iter().map(|it| &it.text))
}
