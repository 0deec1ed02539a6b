//! Turns the throws that the search found into the most forgiving ones that do the same, and
//! measures how far each may be off.

use super::throw::{ALL_THE_WAY, Throw, press, x_of};
use super::trials::{Trial, Trials, stands};
use super::{Solution, Step};
use crate::content::units::STITCH;
use crate::game::board::aliens;
use crate::game::{Buttons, Game, Outcome};

/// How far a throw may be off, and still leave the same hanging.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub stitches: i32,
    /// For its tug, if it has one.
    pub ticks: Option<u32>,
}

pub fn write_out(trials: &mut Trials, start: &Game, path: &[Step]) -> Option<Solution> {
    // A wider throw ends somewhere else, from where the next may not be reached exactly.
    [true, false].into_iter().find_map(|may_change| {
        let (mut game, mut inputs, mut throws) = (start.clone(), Vec::new(), Vec::new());
        for &step in path {
            let widest = widest(trials, &game, step, may_change);
            let (throw, window) = widest.unwrap_or((step.throw, Window::default()));
            let throw = if may_change { throw } else { step.throw };
            throw.play(&mut game, &mut inputs);
            throws.push((throw, window));
        }
        while game.outcome().is_none() && aliens(game.world().board.grid()).next().is_none() {
            press(&mut game, Buttons::NONE, &mut inputs);
        }
        let solution = Solution { inputs, throws, ticks_played: trials.ticks() };
        (game.outcome() == Some(Outcome::Cleared)).then_some(solution)
    })
}

fn widest(
    trials: &mut Trials,
    game: &Game,
    Step { throw: found, key, .. }: Step,
    may_change: bool,
) -> Option<(Throw, Window)> {
    let (stands, step) = (stands(game), game.world().ships[0].ship.item.speed);
    let mut runs = trials.runs();
    runs.retain(|run| {
        *run == found.run || (may_change && (found.tug.is_none() || run.way == found.run.way))
    });
    let tugs: Vec<Option<u32>> = match found.tug {
        Some(tug) if may_change => (tug - 4..=tug + 4).step_by(2).map(Some).collect(),
        tug => vec![tug],
    };
    let mut all = Vec::new();
    for (run, tug) in runs.into_iter().flat_map(|run| tugs.iter().map(move |&tug| (run, tug))) {
        for Trial { throw, places, .. } in
            trials.sweep(&stands, run, tug).into_iter().filter(|it| it.key == key)
        {
            let stand = stands.iter().find(|stand| x_of(stand) == throw.x)?;
            let ticks = tug.map(|tug| {
                let mut agrees = |tug: &u32| trials.attempt(stand, run, Some(*tug)).key == key;
                let later = (tug..30).take_while(&mut agrees).count();
                (later + (1..tug).rev().take_while(&mut agrees).count()) as u32
            });
            all.push((throw, places, Window { stitches: places as i32 * step / STITCH, ticks }));
        }
    }
    // The narrower of the two windows decides, but a run that need not be timed is worth a lot.
    let ease = |(throw, places, window): &(Throw, usize, Window)| {
        let narrower = window.ticks.map_or(*places, |ticks| (*places).min(ticks as usize));
        (narrower * if throw.run.ticks == ALL_THE_WAY { 2 } else { 1 }, *places)
    };
    all.into_iter().max_by_key(ease).map(|(throw, _, window)| (throw, window))
}
