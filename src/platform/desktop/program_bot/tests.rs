//! What needs a short time limit. `tests/files/bot_command.rs` has the rest, through the program.

use super::BotCommand;

fn words(text: &str, keeps_backslashes: bool) -> Vec<String> {
    let command = BotCommand::split(text, keeps_backslashes).unwrap();
    [vec![command.program], command.arguments].concat()
}

#[test]
fn a_command_is_split_as_a_shell_would_and_nothing_is_expanded() {
    let wanted = ["python3", "my bot.py", "a b", "$HOME", "*", "|"];
    assert_eq!(words(r#"python3 "my bot.py" a\ b $HOME * '|'"#, false), wanted);
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    let wanted = [r"C:\Program Files\py.exe", r"bots\mine.py", r"\\server\share\"];
    assert_eq!(words(r#""C:\Program Files\py.exe" bots\mine.py "\\server\share\""#, true), wanted);
}

#[cfg(unix)]
mod running {
    use std::time::Duration;

    use crate::bots::Pilot;
    use crate::game::{Game, Input, Mode, Setup, built_in};
    use crate::platform::desktop::program_bot::{BotTimeouts, ProgramBot};

    const SHORT: Duration = Duration::from_millis(300);

    fn start(script: &str) -> (ProgramBot, Game) {
        let command = format!("sh -c '{script}'").parse().unwrap();
        let timeouts = BotTimeouts { later: SHORT, ..BotTimeouts::HEADLESS };
        (
            ProgramBot::start(&command, 0, timeouts).unwrap(),
            Game::new(&Setup::of_mode(built_in(), Mode::Sampler)),
        )
    }

    fn failure(mut bot: ProgramBot, mut game: Game) -> String {
        while let Ok(buttons) = bot.press(game.world()) {
            game.tick(Input::alone(buttons));
            assert!(game.ticks() < 5000, "it never failed");
        }
        bot.press(game.world()).unwrap_err()
    }

    #[track_caller]
    fn assert_fails(script: &str, wanted: &[&str]) {
        let (bot, game) = start(script);
        let error = failure(bot, game);
        assert!(wanted.iter().all(|it| error.contains(it)), "{error}");
    }

    #[test]
    fn a_bot_that_hangs_is_reported_with_the_tick_and_its_last_answer() {
        let wanted = ["tick 1: ", "no answer in 300ms", "last answer was \"left\"", "flush"];
        assert_fails("read a; echo left; sleep 60", &wanted);
    }

    #[test]
    fn a_bot_that_forgets_the_newline_is_told_so() {
        assert_fails("read a; echo; read a; printf tug; sleep 60", &["\"tug\" with no newline"]);
    }

    #[test]
    fn the_first_answer_may_be_slow_and_has_a_limit_of_its_own() {
        let (mut bot, game) = start("sleep 1; read a; echo tug");
        assert!(bot.press(game.world()).unwrap().tug);
        let (bot, game) = start("sleep 60");
        let error = failure(
            ProgramBot { timeouts: BotTimeouts { first: 2 * SHORT, later: SHORT }, ..bot },
            game,
        );
        assert!(error.contains("no answer in 600ms; it had answered nothing yet"), "{error}");
    }

    #[test]
    fn a_bot_that_never_reads_cannot_block_the_game() {
        let (mut bot, _) = start("sleep 60");
        let process = bot.process.as_mut().unwrap();
        let error = process.request_answer(&vec![b' '; 4 << 20], SHORT).unwrap_err();
        assert!(error.describe(b"").starts_with("read none of its standard input for 300ms"));
    }

    #[test]
    fn a_bot_that_closes_its_input_is_told_so() {
        assert_fails("read a; exec <&-; echo; sleep 60", &["closed its standard input"]);
    }

    #[test]
    fn an_exit_is_noticed_though_another_process_keeps_the_pipes_open() {
        assert_fails("read a; echo; sleep 60 & exit 3", &["(exit status: 3)"]);
    }

    #[test]
    fn a_bot_can_go_on_into_another_game() {
        let (mut bot, first) = start("while read a; do echo right; done");
        let mut later = first.clone();
        (0..100).for_each(|_| later.tick(Input::default()));
        assert!([&later, &first].iter().all(|game| bot.press(game.world()).unwrap().right));
    }
}
