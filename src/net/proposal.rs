//! The game that the first player chooses, as it goes to the others.
//!
//! It is sent as a replay of no ticks. So it carries its pack, is read by the parsers that read any
//! file, and can hold nothing that a replay from a stranger could not.

use crate::content::pack::PackInfo;
use crate::content::problem::is_control;
use crate::content::{Catalogue, Problem};
use crate::game::{Game, Setup};
use crate::storage::{Replay, ReplayRecorder};

/// The most bytes that one can take. A pack's text is at most this long, and is sent compressed.
pub const MAX_BYTES: usize = 4 << 20;
/// As long as the name of a folder can be.
const MAX_NAME: usize = 255;

#[derive(Clone, Debug)]
pub struct Proposal {
    /// For two.
    pub setup: Setup,
    /// The id and the title of the pack that it is from.
    pack: Option<(String, String)>,
}

impl Proposal {
    pub fn new(setup: Setup, catalogue: &Catalogue) -> Self {
        let pack = catalogue.pack.as_ref().map(|pack| (pack.id.clone(), pack.title.clone()));
        Self { setup: Setup { players: 2, ..setup }, pack }
    }

    /// The part of the pack that was sent, to keep the score under.
    pub fn pack(&self) -> Option<Catalogue> {
        let (id, title) = self.pack.clone()?;
        let (earlier_ids, author, manifest, ignored, puzzles) = Default::default();
        Some(Catalogue {
            pack: Some(PackInfo { id, earlier_ids, title, author, manifest, ignored }),
            rulebook: self.setup.rulebook.clone(),
            levels: self.setup.levels.clone(),
            puzzles,
        })
    }

    /// The pack's id and title on a line each, and then the replay.
    pub(super) fn encode(&self) -> Vec<u8> {
        let (id, title) = self.pack.clone().unwrap_or_default();
        let replay = ReplayRecorder::default().replay(&Game::new(&self.setup));
        [format!("{id}\n{title}\n").into_bytes(), replay.encode()].concat()
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, String> {
        const WHAT: &str = "the other player's game";
        let mut parts = bytes.splitn(3, |&it| it == b'\n');
        let mut name = || {
            let name = str::from_utf8(parts.next()?).ok()?;
            (name.len() <= MAX_NAME && !name.contains(is_control)).then(|| name.to_owned())
        };
        let pack =
            name().zip(name()).ok_or(format!("{WHAT} is from a pack with no proper name"))?;
        let replay = Replay::decode(WHAT, parts.next().unwrap_or_default());
        let first = |problems: &[Problem]| problems.first().map(Problem::to_string);
        let replay = replay.map_err(|problems| first(&problems.0).unwrap_or_default())?;
        if replay.setup.players != 2 || replay.ticks() > 0 {
            return Err(format!("{WHAT} is not a new game for two"));
        }
        // The built-in levels count for scores and medals only as this machine's own.
        let own = replay.setup_in(crate::game::built_in()).filter(|_| pack.0.is_empty());
        Ok(Self {
            setup: own.unwrap_or(replay.setup),
            pack: Some(pack).filter(|it| !it.0.is_empty()),
        })
    }
}
