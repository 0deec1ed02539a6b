//! When a game stands still, and what to tell the player about that.

use std::time::Duration;

use super::{Room, Stage};
use crate::content::units::TICKS_PER_SECOND;
use crate::net::peer_message::Activity;

/// The ticks of warning before a game goes on, so that nobody is caught with their hands off the keys.
const COUNTDOWN: u32 = 3 * TICKS_A_COUNT;
const TICKS_A_COUNT: u32 = TICKS_PER_SECOND / 2;
/// A shorter stall is only a stutter, and words would be gone before they were read.
const WORTH_TELLING: u32 = TICKS_PER_SECOND / 2;
const QUIET: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Wait {
    #[strum(to_string = "Calling the relay")]
    Connecting,
    #[strum(to_string = "The link to the relay is down. Trying again")]
    OwnLink,
    #[strum(to_string = "Waiting for a friend to join")]
    NoFriend,
    #[strum(to_string = "Your friend's link is down. Waiting for it")]
    FriendsLink,
    #[strum(to_string = "Your friend's window is hidden")]
    FriendHidden,
    #[strum(to_string = "Your friend has paused")]
    FriendPaused,
    #[strum(to_string = "Waiting for your friend to go on")]
    FriendReading,
    #[strum(to_string = "Your friend is choosing a game")]
    FriendChoosing,
    #[strum(to_string = "Waiting for your friend to finish, and be ready")]
    FriendNotReady,
    #[strum(to_string = "Your friend's game sent nonsense, and was dropped")]
    FriendDropped,
    #[strum(to_string = "Getting the game ready")]
    Starting,
    #[strum(to_string = "Going on in {0}")]
    Countdown(u32),
}

impl Room {
    /// What this player is waiting for, if it is worth telling.
    pub fn wait(&self) -> Option<Wait> {
        match self.stage {
            Stage::Playing(_) if !self.is_together() => None,
            Stage::Playing(_) => self.halt().or_else(|| {
                let count = self.countdown.div_ceil(TICKS_A_COUNT);
                (count > 0).then_some(Wait::Countdown(count))
            }),
            Stage::Watching => self.trouble(),
            _ => self.trouble().or(Some(match self.peer.status.activity {
                _ if !self.peer.has_spoken => Wait::Starting,
                Activity::Hidden => Wait::FriendHidden,
                Activity::Choosing if !self.leads() => Wait::FriendChoosing,
                Activity::Ready => Wait::Starting,
                _ if matches!(self.stage, Stage::Meeting(..)) || self.is_watching() => {
                    Wait::Starting
                }
                _ => Wait::FriendNotReady,
            })),
        }
    }

    /// What the player who leads is doing, for a watcher to show.
    pub fn friends_activity(&self) -> Activity {
        self.peer.status.activity
    }

    /// Whether this tick is to go by unplayed. It counts down, if that is all there is to wait for.
    pub(super) fn is_held_up(&mut self) -> bool {
        if !self.is_together() {
            return false;
        }
        match self.halt() {
            // Both have just been reading, and the next level opens with its banner.
            Some(Wait::FriendReading) => {}
            Some(_) => self.countdown = COUNTDOWN,
            None if self.countdown > 0 => self.countdown -= 1,
            None => return false,
        }
        true
    }

    pub(super) fn note_own_halt(&mut self) {
        if matches!(self.outbox.activity, Activity::Paused | Activity::Hidden) {
            self.countdown = COUNTDOWN;
        }
    }

    fn halt(&self) -> Option<Wait> {
        let theirs = self.peer.status;
        let is_stalled =
            self.round()?.rollback()?.is_stalled() && self.ticks_waited > WORTH_TELLING;
        let trouble = self.trouble().filter(|_| is_stalled || theirs.activity != Activity::Playing);
        // What the other player has seen, this one sees too: it may be the level's end.
        let has_caught_up = self.feed.length() >= theirs.length;
        trouble.or(match theirs.activity {
            _ if !has_caught_up && !is_stalled => None,
            Activity::Hidden => Some(Wait::FriendHidden),
            Activity::Paused => Some(Wait::FriendPaused),
            Activity::Reading => Some(Wait::FriendReading),
            _ => None,
        })
    }

    /// What keeps the other player from being heard.
    fn trouble(&self) -> Option<Wait> {
        let is_quiet = self.connection.now() > self.peer.last_heard + QUIET
            && self.peer.status.activity != Activity::Hidden;
        Some(match self.other_player() {
            _ if self.connection.seat().is_none() => Wait::Connecting,
            _ if self.connection.is_down() => Wait::OwnLink,
            None => Wait::NoFriend,
            Some(_) if self.peer.is_dropped => Wait::FriendDropped,
            Some((_, player)) if !player.is_connected || is_quiet => Wait::FriendsLink,
            Some(_) => return None,
        })
    }
}
