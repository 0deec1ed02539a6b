//! Marks an answer each time that it is saved.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::exercise::Exercise;
use crate::learner::Learner;
use crate::marker::Marker;

/// The file is read again this often. That works with every editor and every kind of disk.
const PERIOD: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const KEYS: &str = "Type h for a hint, t for the task or q to quit, and press Enter.";

pub fn run(
    learner: &Learner,
    exercise: &Exercise,
    marker: impl Fn() -> Result<Marker>,
    out: &mut dyn Write,
) -> Result<()> {
    if !learner.has_begun(exercise) {
        learner.start(exercise, out)?;
    }
    // Our own sender keeps the channel open, so that watching goes on with no keyboard.
    let (sender, typed) = mpsc::channel();
    let keyboard = sender.clone();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|it| keyboard.send(it))
    });

    let (file, mut marked, mut hints_in_view) = (learner.shown_file(exercise), None, 0);
    loop {
        let answer = match learner.answer(exercise) {
            // An editor may take the file away for a moment as it saves.
            Err(_) if marked.is_some() => None,
            read => Some(read?),
        };
        if let Some(answer) = answer.filter(|it| Some(it) != marked.as_ref()) {
            // The old console of Windows would print the code, not obey it.
            if marked.is_some() && io::stdout().is_terminal() && cfg!(not(windows)) {
                write!(out, "{CLEAR_SCREEN}")?;
            }
            writeln!(out, "\nMarking {file}\n")?;
            if let Err(error) = marker().and_then(|it| learner.mark(exercise, &answer, &it, out)) {
                writeln!(out, "error: {error:#}")?;
            }
            writeln!(out, "\nWatching {file}. {KEYS}")?;
            (marked, hints_in_view) = (Some(answer), 0);
        }
        match typed.recv_timeout(PERIOD).as_deref().map(str::trim) {
            Ok("h" | "hint") => hints_in_view = learner.hint(exercise, hints_in_view, out)?,
            Ok("t" | "task") => exercise.task().try_for_each(|line| writeln!(out, "{line}"))?,
            Ok("q" | "quit") => return Ok(()),
            Ok(_) => writeln!(out, "{KEYS}")?,
            Err(_) => {}
        }
    }
}
