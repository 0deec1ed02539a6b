//! `mothloom simulate --join`: a bot takes a seat in a room, and plays one game at the game's own pace.

use std::io::{self, Write};
use std::rc::Rc;
use std::thread;
use std::time::Instant;

use super::Failure;
use super::args::SimulateArgs;
use super::capture::Capture;
use super::report::RunLine;
use crate::bots::{self, Pilot};
use crate::content::inputs::MAX_TICKS;
use crate::content::problem::plain;
use crate::content::units::TICKS_PER_SECOND;
use crate::game::{Buttons, Game};
use crate::net::{Activity, Parting, Proposal, Room, RoomAddress, Wait};
use crate::platform::clock::{Due, TickClock};
use crate::platform::desktop::network::DesktopNetwork;

/// The ticks that it stays for after the game, so that the last of it reaches the watchers.
const FOR_WATCHERS: u32 = TICKS_PER_SECOND / 2;

/// Plays `own_game` if it is the first in the room, and else the first player's; or watches, if both
/// seats are taken. Only a trace is written to `out`.
pub fn play(
    args: &SimulateArgs,
    address: &RoomAddress,
    own_game: Proposal,
    out: &mut dyn Write,
) -> Result<RunLine, Failure> {
    let mut seat = PacedRoom::join(address);
    seat.room.propose(own_game);
    let mut last = args.max_ticks.unwrap_or(MAX_TICKS);
    let setup = loop {
        last = seat.room.stop_at(last);
        seat.next_tick();
        match (seat.room.take_new_game(), seat.room.failure()) {
            (Some(game), _) => break game.setup,
            (None, Some(cause)) => return Err(Failure::Other(cause.to_owned())),
            (None, None) => {}
        }
    };
    let mut game = Game::new(&setup);
    let mut capture = Capture::start(args, &mut game, out)?;
    let mut pilot = seat.room.player().map(|player| args.pilot(setup.seed, player)).transpose()?;
    if args.bot_command.is_none() && seat.room.player() == Some(1) {
        pilot = pilot.map(bots::agreeing_with_first);
    }
    let (mut played, started) = (Ok(()), Instant::now());
    while game.outcome().is_none() && game.ticks() < last && played.is_ok() && capture.is_wanted() {
        seat.next_tick();
        last = seat.room.stop_at(last);
        played = match &mut pilot {
            Some(pilot) => seat.play(&mut **pilot),
            None => seat.watch(),
        };
        while let Some(input) = (game.ticks() < last).then(|| seat.room.next_input()).flatten() {
            game.tick(input);
            capture.tick(&game, input)?;
        }
    }
    log::info!("{} ticks in {} ms", game.ticks(), started.elapsed().as_millis());
    seat.see_out(if played.is_ok() { game.ticks() } else { 0 });
    drop(seat);
    capture.finish(&game, played)?;
    Ok(RunLine::of(&game, args.medals))
}

/// A room, sixty times a second, with a line on standard error for each thing that it waits for.
struct PacedRoom {
    room: Room,
    clock: TickClock<Instant>,
    ticks_due: u32,
    told: Option<Wait>,
}

impl PacedRoom {
    fn join(address: &RoomAddress) -> Self {
        let room = Room::join(Rc::new(DesktopNetwork::default()), address.clone());
        Self { room, clock: TickClock::start(Instant::now()), ticks_due: 0, told: None }
    }

    fn next_tick(&mut self) {
        self.room.send(Activity::Playing);
        while self.ticks_due == 0 {
            thread::sleep(self.clock.until_next(Instant::now()));
            if let Due::Ticks(ticks) = self.clock.due(Instant::now()) {
                self.ticks_due = ticks;
            }
        }
        self.ticks_due -= 1;
        self.room.receive();
        let is_news =
            |wait: &Wait| !matches!(wait, Wait::Connecting | Wait::Starting | Wait::Countdown(_));
        let wait = self.room.wait().filter(is_news).filter(|_| self.room.failure().is_none());
        match (std::mem::replace(&mut self.told, wait), wait, self.room.address()) {
            (before, now, _) if before == now => {}
            (_, Some(wait @ Wait::NoFriend), Some(address)) => {
                tell(&format!("{wait}: {}", address.link()))
            }
            (_, Some(wait), _) => tell(&format!("{wait}.")),
            _ => {}
        }
    }

    fn play(&mut self, pilot: &mut dyn Pilot) -> Result<(), String> {
        // At the end of a game, it is only natural that the other player has left.
        if self.room.unread_ticks() == 0
            && let Some(parting) = self.room.parting()
        {
            if let Parting::Differs(_) = parting {
                return Err(parting.to_string());
            }
            tell(&format!("warning: {parting}; playing on alone"));
            self.room.play_alone();
        }
        let mut answered = Ok(());
        self.room.advance(&mut |world, _| {
            pilot.press(world).map_err(|cause| answered = Err(cause)).unwrap_or(Buttons::NONE)
        });
        answered
    }

    fn watch(&self) -> Result<(), String> {
        let cause = self.room.failure().unwrap_or("the player who led has left it");
        match self.room.is_watched_game_open() || self.room.unread_ticks() > 0 {
            true => Ok(()),
            false => Err(format!("the game could not be watched to its end: {cause}")),
        }
    }

    /// Stays until the others have all of the game's `ticks`.
    fn see_out(&mut self, ticks: u32) {
        while !self.room.has_friend_reached(ticks) {
            self.next_tick();
        }
        let stays =
            if self.room.watchers() > 0 && !self.room.is_watching() { FOR_WATCHERS } else { 2 };
        (0..stays).for_each(|_| self.next_tick());
    }
}

fn tell(words: &str) {
    // It is only news, and no reason to stop a game.
    let _ = writeln!(io::stderr(), "{}", plain(words));
}
