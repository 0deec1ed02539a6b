//! Seeking, and what the tests of the screens and of the platform read from a session.

use super::*;

impl Session {
    pub fn last_input(&self) -> Option<Input> {
        let InputLog::Recording(recorder) = &self.log else { return None };
        recorder.input_after(self.now().checked_sub(1)?)
    }
}

#[test]
fn seeking_either_way_in_a_replay_arrives_at_the_game_as_it_was() {
    let setup = Setup { practice: true, ..Setup::of_mode(game::built_in(), Mode::Sampler) };
    let (mut game, mut recorder) = (Game::new(&setup), ReplayRecorder::default());
    let mut bot = crate::bots::make("master", 0, 0).unwrap();
    let mut states = vec![game.full_checksum()];
    for _ in 0..4000 {
        let input = Input::alone(bot.press(game.world()));
        recorder.tick(&mut game, input);
        states.push(game.full_checksum());
    }
    assert!(game.world().progress.levels_cleared() > 0);
    let mut session = Session::replayed(recorder.replay(&game));
    for wanted in [450, 30, 0, 9999, 3999, 256, 255, 2600, 2599, 3072] {
        session.seek(wanted);
        assert_eq!(session.game.full_checksum(), states[4000.min(wanted as usize)], "{wanted}");
    }
    assert_eq!(session.playback().unwrap().mismatch(), None);
}
