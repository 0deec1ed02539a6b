//! A game as one string of bytes that only grows: the length of its proposal, the proposal, and then
//! each tick's confirmed buttons.
//!
//! The second player fetches the start of the first player's. A watcher fetches all of it, and so can
//! come in at any time, which a ggrs spectator cannot.

use super::proposal::{self, Proposal};
use crate::content::inputs::MAX_TICKS;
use crate::game::Input;

/// The most that is sent in one message.
const PART: usize = 16 << 10;
const PREFIX: usize = size_of::<u32>();

/// Where some bytes begin, and those bytes.
pub type Part = (u32, Vec<u8>);

#[derive(Default)]
pub struct Feed {
    /// Tells this game from every other in the room. It is 0 if there is none.
    id: u32,
    bytes: Vec<u8>,
    ticks_read: usize,
}

impl Feed {
    pub fn empty(id: u32) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn of(id: u32, proposal: &Proposal) -> Self {
        let proposal = proposal.encode();
        Self {
            bytes: [&(proposal.len() as u32).to_le_bytes(), &*proposal].concat(),
            ..Self::empty(id)
        }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// No more is added, though what has come can still be read.
    pub fn close(&mut self) {
        self.id = 0;
    }

    pub fn length(&self) -> u32 {
        self.bytes.len() as u32
    }

    pub fn part_from(&self, start: u32) -> Part {
        let rest = self.bytes.get(start as usize..).unwrap_or_default();
        (start, rest[..rest.len().min(PART)].to_vec())
    }

    /// Adds what is new in `part`, unless there would be a gap before it. Past a limit it fails.
    pub fn add_part(&mut self, (start, bytes): &Part) -> Result<(), String> {
        let known = self.length().checked_sub(*start);
        self.bytes.extend(known.and_then(|it| bytes.get(it as usize..)).unwrap_or_default());
        if self.proposal_length().is_some_and(|it| it > proposal::MAX_BYTES) {
            return Err("the other player's game is over the limit of 4 MiB".to_owned());
        } else if self.inputs().len() > MAX_TICKS as usize {
            return Err("the game is over the limit of 24 hours".to_owned());
        }
        Ok(())
    }

    /// Once all of it has come.
    pub fn proposal(&self) -> Option<Result<Proposal, String>> {
        self.bytes.get(PREFIX..)?.get(..self.proposal_length()?).map(Proposal::decode)
    }

    pub fn push(&mut self, input: Input) {
        self.bytes.push(input.to_byte());
    }

    /// Each tick's buttons, once.
    pub fn next_input(&mut self) -> Option<Input> {
        let byte = *self.inputs().get(self.ticks_read)?;
        self.ticks_read += 1;
        Some(Input::from_byte(byte))
    }

    pub fn ticks(&self) -> usize {
        self.inputs().len()
    }

    pub fn unread_ticks(&self) -> usize {
        self.ticks() - self.ticks_read
    }

    fn proposal_length(&self) -> Option<usize> {
        Some(u32::from_le_bytes(*self.bytes.first_chunk()?) as usize)
    }

    fn inputs(&self) -> &[u8] {
        let inputs = || self.bytes.get(PREFIX..)?.get(self.proposal_length()?..);
        inputs().unwrap_or_default()
    }
}
