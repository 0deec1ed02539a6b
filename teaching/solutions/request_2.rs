//! A solution to exercises/starters/request_2.rs.

use std::collections::HashMap;

use super::Pattern;
use super::given::{Error, FRESH_SECONDS, Machine, Player, Scores};

// I chose this because the screens need an object with the server's interface that decides when
// the real server is reached. Decorator has the same shape, but it is handed an object that exists
// already, and here the connection may never be made.
pub const PATTERN: Pattern = Pattern::Proxy;

pub fn open_scores(machine: Box<dyn Machine>, player: Player) -> Box<dyn Scores> {
    Box::new(ScoresProxy { machine, player, connection: None, answers: HashMap::new() })
}

struct ScoresProxy {
    machine: Box<dyn Machine>,
    player: Player,
    connection: Option<Box<dyn Scores>>,
    /// The latest answer for each level.
    answers: HashMap<u32, Answer>,
}

struct Answer {
    best: Option<u32>,
    time: u64,
}

impl ScoresProxy {
    /// Makes one call of the server. Only this method knows when to connect.
    fn call_server<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Scores) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.machine.connect()?,
        };
        let result = call(connection.as_mut());
        if !matches!(result, Err(Error::Offline)) {
            self.connection = Some(connection);
        }
        result
    }
}

impl Scores for ScoresProxy {
    fn best(&mut self, level: u32) -> Result<Option<u32>, Error> {
        let now = self.machine.now();
        let fresh = self.answers.get(&level).filter(|answer| now - answer.time < FRESH_SECONDS);
        if let Some(answer) = fresh {
            return Ok(answer.best);
        }
        let best = self.call_server(|server| server.best(level))?;
        self.answers.insert(level, Answer { best, time: now });
        Ok(best)
    }

    fn submit(&mut self, level: u32, score: u32) -> Result<(), Error> {
        if self.player == Player::Guest {
            return Err(Error::NotAllowed);
        }
        self.call_server(|server| server.submit(level, score))?;
        self.answers.remove(&level);
        Ok(())
    }
}
