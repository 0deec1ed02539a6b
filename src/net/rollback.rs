//! The ggrs session between two players. ggrs decides what to send, what to guess and when to go
//! back; this carries its packets, and hands its requests to a [`Prediction`].

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsEvent, NonBlockingSocket, P2PSession, PlayerType};
use ggrs::{SessionBuilder, SessionState};

use super::packet_check::{PacketCheck, Verdict, is_timed};
use super::prediction::{GgrsTypes, Prediction, WINDOW};
use super::round::Parting;
use crate::game::{Buttons, Input};

/// The ticks between two comparisons of the full checksum.
pub const CHECK_EVERY: u32 = 30;
/// The player who is ahead gives up one tick in so many, which nobody sees.
const SKIP_EVERY: i32 = 6;
/// More packets than this at once are a backlog or a flood. ggrs sends again whatever matters.
const MAX_PACKETS: usize = 64;
/// The room decides when a player is gone, as it knows a hidden tab from a dead link.
const NEVER: Duration = Duration::from_secs(1 << 24);

/// ggrs owns its socket, so the packets are left where both it and we can reach them.
#[derive(Clone, Default)]
struct Mailbox(Rc<RefCell<Packets>>);

#[derive(Default)]
struct Packets {
    incoming: Vec<((), ggrs::Message)>,
    outgoing: Vec<Vec<u8>>,
}

// ANCHOR: adapter-mailbox
impl NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        let outgoing = &mut self.0.borrow_mut().outgoing;
        outgoing.extend(bincode::serialize(message).ok().filter(|_| outgoing.len() < MAX_PACKETS));
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}
// ANCHOR_END: adapter-mailbox

pub struct Rollback {
    session: P2PSession<GgrsTypes>,
    mailbox: Mailbox,
    check: PacketCheck,
    player: usize,
    ticks_to_skip: u32,
    has_just_skipped: bool,
    buttons: Buttons,
    /// Whether the packets have buttons that the other player would guess wrong, or is waiting for.
    has_urgent_buttons: bool,
}

impl Rollback {
    pub fn start(player: usize) -> Self {
        let mailbox = Mailbox::default();
        // No input delay: a player's own ship answers on the very next tick.
        let session = SessionBuilder::new()
            .with_max_prediction_window(WINDOW)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_EVERY })
            .with_disconnect_timeout(NEVER)
            .add_player(PlayerType::Local, player)
            .and_then(|it| it.add_player(PlayerType::Remote(()), 1 - player))
            .and_then(|it| it.start_p2p_session(mailbox.clone()));
        let Ok(session) = session else { unreachable!("both players have been added") };
        let (check, ticks_to_skip, has_just_skipped) = Default::default();
        let (buttons, has_urgent_buttons) = (Buttons::NONE, false);
        Self {
            session,
            mailbox,
            check,
            player,
            ticks_to_skip,
            has_just_skipped,
            buttons,
            has_urgent_buttons,
        }
    }

    /// Whether the two sessions have found each other.
    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// The round trip in milliseconds, once it is known.
    pub fn ping(&self) -> Option<u32> {
        self.session.network_stats(1 - self.player).ok().map(|stats| stats.ping as u32)
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Parting> {
        match self.check.judge(packet, self.session.current_frame()) {
            Verdict::Impossible => return Err(Parting::Nonsense),
            Verdict::Stale => return Ok(()),
            Verdict::Sound => {}
        }
        let message = bincode::deserialize(packet).map_err(|_| Parting::Nonsense)?;
        if self.mailbox.0.borrow().incoming.len() >= MAX_PACKETS {
            self.session.poll_remote_clients();
        }
        self.mailbox.0.borrow_mut().incoming.push(((), message));
        Ok(())
    }

    /// Lets ggrs take in what has been received, and follows what it makes of that.
    pub fn poll(&mut self) -> Result<(), Parting> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::WaitRecommendation { skip_frames } => self.ticks_to_skip = skip_frames,
                GgrsEvent::DesyncDetected { frame, .. } => {
                    return Err(Parting::Differs(frame as u32));
                }
                GgrsEvent::Disconnected { .. } => return Err(Parting::Nonsense),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the packets must go now. Most only confirm a guess, and can wait for the next few.
    pub fn is_urgent(&self) -> bool {
        self.has_urgent_buttons || self.mailbox.0.borrow().outgoing.iter().any(|it| is_timed(it))
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        self.has_urgent_buttons = false;
        let packets = std::mem::take(&mut self.mailbox.0.borrow_mut().outgoing);
        packets.iter().for_each(|packet| self.check.note_sent(packet));
        packets
    }

    /// Whether to let this tick go by, for the other player to catch up.
    pub fn skips_tick(&mut self) -> bool {
        let is_due = self.ticks_to_skip > 0 && self.session.current_frame() % SKIP_EVERY == 0;
        self.has_just_skipped = is_due && !self.has_just_skipped;
        self.ticks_to_skip -= u32::from(self.has_just_skipped);
        self.has_just_skipped
    }

    /// Whether as many ticks have been guessed as may be.
    pub fn is_stalled(&self) -> bool {
        self.session.current_frame() - self.session.confirmed_frame().max(0) >= WINDOW as i32
    }

    /// Those of this player's last tick.
    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// Plays a tick, after any that were guessed wrong, and gives `take` those that are confirmed.
    pub fn advance(
        &mut self,
        buttons: Buttons,
        prediction: &mut Prediction,
        take: impl FnMut(Input),
    ) {
        self.has_urgent_buttons |= std::mem::replace(&mut self.buttons, buttons) != buttons;
        let added = self.session.add_local_input(self.player, buttons.to_bits());
        if let Ok(requests) = added.and_then(|()| self.session.advance_frame()) {
            prediction.carry_out(requests);
            self.has_urgent_buttons |= prediction.hangs_on_a_guess();
            prediction.confirm(self.session.confirmed_frame() + 1, take);
        }
    }
}
