//! The game that is shown: it runs ahead on guesses at the other player's buttons, and does what ggrs
//! asks when one turns out wrong. Its snapshots are the Memento pattern.
//!
//! A guess never costs a life. A tick that would have is played again once its buttons are known.

use ggrs::{Config, Frame, GameStateCell, GgrsRequest, InputStatus, PredictRepeatLast};

use super::cue_ledger::CueLedger;
use crate::game::rules::night::AFTER_CHOICE;
use crate::game::{Buttons, Game, Input, Setup, World};

/// The most ticks that are played on guesses, which is nearly half a second.
pub const WINDOW: usize = 29;
// A keepsake can take a life away, so its choice must be confirmed before it takes effect.
const _: () = assert!(WINDOW < AFTER_CHOICE as usize);

pub struct GgrsTypes;

impl Config for GgrsTypes {
    /// One player's [`Buttons`].
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    /// The snapshots are kept here and not in ggrs, so that they can be used again and again.
    type State = ();
    /// There is only one other player.
    type Address = ();
}

/// What is kept of one frame.
#[derive(Clone)]
struct Slot {
    /// The game before it.
    snapshot: Game,
    /// Where ggrs looks for that snapshot's checksum.
    cell: GameStateCell<()>,
    /// As the players hold them, and as the game was given them.
    held: Input,
    played: Input,
    has_withheld_loss: bool,
}

pub struct Prediction {
    game: Game,
    /// The frames that have been played. Unlike ticks, they go on after the game is over.
    frame: Frame,
    /// How many of those will never be taken back.
    confirmed: Frame,
    slots: Vec<Slot>,
    cues: CueLedger,
    /// The frames from one checksum to the next.
    check_every: Frame,
}

impl Prediction {
    pub fn new(setup: &Setup, check_every: u32) -> Self {
        let (game, (cell, held, played, has_withheld_loss)) =
            (Game::new(setup), Default::default());
        let slot = Slot { snapshot: game.clone(), cell, held, played, has_withheld_loss };
        let (slots, check_every) = (vec![slot; WINDOW + 2], check_every as Frame);
        Self { game, frame: 0, confirmed: 0, slots, cues: CueLedger::default(), check_every }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// Whether a loss, or the game's end, waits for the buttons to be confirmed.
    pub fn hangs_on_a_guess(&self) -> bool {
        self.game.outcome().is_some()
            || (self.confirmed..self.frame).any(|it| self.slots[index(it)].has_withheld_loss)
    }

    pub fn carry_out(&mut self, requests: Vec<GgrsRequest<GgrsTypes>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, .. } => {
                    self.slot().cell = cell;
                    self.save();
                }
                GgrsRequest::LoadGameState { frame, .. } => self.load(frame),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let is_known = inputs.iter().all(|(_, it)| *it == InputStatus::Confirmed);
                    self.slot().held = Input([0, 1].map(|it| Buttons::from_bits(inputs[it].0)));
                    self.play(is_known);
                }
            }
        }
    }

    /// Learns that the buttons of the first `frames` are known, and hands over those that are news.
    pub fn confirm(&mut self, frames: Frame, mut take: impl FnMut(Input)) {
        let (news, now) = (self.confirmed..frames.min(self.frame), self.frame);
        if let Some(first) = news.clone().find(|&it| self.slots[index(it)].has_withheld_loss) {
            self.load(first);
            while self.frame < now {
                self.save();
                self.play(self.frame < frames);
            }
        }
        for frame in news {
            let slot = &self.slots[index(frame)];
            if slot.snapshot.outcome().is_none() {
                take(slot.played);
            }
            self.confirmed = frame + 1;
        }
    }

    /// Plays a tick that nobody else has a say in. All before it must have been confirmed.
    pub fn play_alone(&mut self, input: Input) {
        self.game.tick(input);
        self.cues.note(self.frame, &self.game);
        self.frame += 1;
        self.confirmed = self.frame;
    }

    /// Leaves in the game's output the sounds and effects that are due now, and no others.
    pub fn give_out_cues(&mut self) {
        self.cues.give_out(self.frame, &mut self.game);
    }

    fn slot(&mut self) -> &mut Slot {
        &mut self.slots[index(self.frame)]
    }

    fn save(&mut self) {
        let slot = &mut self.slots[index(self.frame)];
        slot.snapshot.clone_from(&self.game);
        let checksum = (self.frame % self.check_every == 0).then(|| self.game.full_checksum());
        slot.cell.save(self.frame, None, checksum.map(u128::from));
    }

    fn load(&mut self, frame: Frame) {
        self.game.clone_from(&self.slots[index(frame)].snapshot);
        self.cues.undo_from(frame);
        self.frame = frame;
    }

    fn play(&mut self, is_known: bool) {
        let slot = &mut self.slots[index(self.frame)];
        slot.played = agreed(slot.held, self.game.world());
        slot.has_withheld_loss = false;
        match is_known {
            true => self.game.tick(slot.played),
            false => slot.has_withheld_loss = self.game.tick_without_loss(slot.played),
        }
        self.cues.note(self.frame, &self.game);
        self.frame += 1;
    }
}

fn index(frame: Frame) -> usize {
    frame as usize % (WINDOW + 2)
}

/// A Long Night's choice is made only when both ships are under the same one.
fn agreed(held: Input, world: &World) -> Input {
    match world.is_offer_disputed() {
        true => Input(held.0.map(|buttons| Buttons { throw: false, ..buttons })),
        false => held,
    }
}

#[cfg(test)]
impl Prediction {
    /// As a part of the game that a snapshot left out would.
    pub fn spoil_snapshots(&mut self) {
        self.slots.iter_mut().for_each(|slot| _ = slot.snapshot.world_mut().dice.below(2));
    }
}
