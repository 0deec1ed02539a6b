//! A bot that is a program of its own, for `--bot-command`. This starts it, gives it a line for each
//! tick, waits for its answer, and ends it. What the lines say is in `bots::protocol`.

mod command;
mod error;
mod process;
#[cfg_attr(unix, path = "program_bot/process_tree_unix.rs")]
#[cfg_attr(windows, path = "program_bot/process_tree_windows.rs")]
mod process_tree;
#[cfg(test)]
mod tests;
mod timeout;

use std::time::Duration;

pub use self::command::BotCommand;
use self::error::BotError;
use self::process::Process;
use crate::bots::{Pilot, protocol};
use crate::content::problem::plain;
use crate::game::{Buttons, World};

/// The time allowed for a bot's answers.
#[derive(Clone, Copy, Debug)]
pub struct BotTimeouts {
    /// For the first answer, which includes starting an interpreter.
    first: Duration,
    later: Duration,
}

impl BotTimeouts {
    /// The default without a window.
    pub const HEADLESS: Self =
        Self { first: Duration::from_secs(10), later: Duration::from_secs(5) };
    /// The default in a window, which is frozen while it waits for an answer.
    pub const WINDOWED: Self = Self { later: Duration::from_secs(1), ..Self::HEADLESS };

    /// Allows `timeout` for every answer, the first included.
    pub fn from_duration(timeout: Duration) -> Self {
        Self { first: timeout, later: timeout }
    }
}

/// Dropping it closes the program's input, gives it a moment to finish, and kills it.
pub struct ProgramBot {
    /// The running program, or else why it was ended.
    process: Result<Process, String>,
    command: BotCommand,
    player: usize,
    timeouts: BotTimeouts,
    line: Vec<u8>,
    /// Empty until it has answered, since an answer ends with a newline.
    last_answer: Vec<u8>,
}

impl ProgramBot {
    /// Starts `command`, to steer the ship of `player`, counted from 0.
    pub fn start(
        command: &BotCommand,
        player: usize,
        timeouts: BotTimeouts,
    ) -> Result<Self, String> {
        let process = Process::start(command).map_err(|error| command.cannot_start(&error))?;
        Ok(Self {
            process: Ok(process),
            command: command.clone(),
            player,
            timeouts,
            line: Vec::new(),
            last_answer: Vec::new(),
        })
    }

    fn describe(&self, error: &BotError, world: &World) -> String {
        let (tick, command) = (world.clock.now(), &self.command);
        let ship = if world.ships.len() > 1 {
            [" (first shuttle)", " (second shuttle)"][self.player]
        } else {
            ""
        };
        let description = error.describe(&self.last_answer);
        // With `#!/usr/bin/env`, the spawn succeeds and `env` then fails to find the interpreter.
        let is_early_exit = matches!(error, BotError::Exited { .. }) && self.last_answer.is_empty();
        let hint = is_early_exit.then(|| command.get_shebang_hint()).flatten().unwrap_or_default();
        plain(&format!("tick {tick}: the bot {command}{ship} {description}{hint}"))
    }
}

impl Pilot for ProgramBot {
    /// After a failure the program is gone, and every later call gives the same error.
    fn press(&mut self, world: &World) -> Result<Buttons, String> {
        let process = self.process.as_mut().map_err(|error| error.clone())?;
        protocol::write_screen(world, self.player, &mut self.line);
        let BotTimeouts { first, later } = self.timeouts;
        let timeout = if self.last_answer.is_empty() { first } else { later };
        let error = match process.request_answer(&self.line, timeout) {
            Ok(answer) => match (protocol::read_answer(&answer), process.get_extra_output()) {
                (Ok(buttons), []) => {
                    self.last_answer = answer;
                    return Ok(buttons);
                }
                (Ok(_), extra) => BotError::ExtraLine { answer, extra: extra.to_vec() },
                (Err(message), _) => BotError::InvalidAnswer { answer, message },
            },
            Err(error) => error,
        };
        process.kill();
        let message = self.describe(&error, world);
        self.process = Err(message.clone());
        Err(message)
    }
}
