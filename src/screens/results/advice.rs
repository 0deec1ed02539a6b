//! One line on what to try next.

use crate::content::feat::FeatKind;
use crate::game::{Difficulty, Mode, Outcome};
use crate::screens::widgets::format;
use crate::screens::{Context, unlocks};
use crate::storage::{LevelResult, Medal};

/// With fewer cuts than one in so many throws, the player has yet to take to cutting.
const THROWS_A_CUT: u32 = 4;
const CUT_HIGH: &str = "Cut high: the more moths fall at once, the more they score.";

pub fn after_level(last: &LevelResult, context: &Context) -> String {
    let (setup, progress) = (context.session.setup(), context.store.progress());
    let has_all =
        Medal::of(&last.cleared.level).all(|it| progress.has_medal(&last.category.level, it));
    let unlock = unlocks::next(progress.medal_count())
        .filter(|_| context.options.catalogue().pack.is_none());
    match unlock {
        _ if setup.practice => "Practice wins no medals. Try it in the Sampler.".to_owned(),
        _ if !last.is_kept => "This game keeps no scores or medals.".to_owned(),
        _ if setup.helped && context.session.game().outcome().is_none() => {
            "Help stays on, and wins no medals. Pause to give it up.".to_owned()
        }
        _ if setup.helped => "For its medals, play it again without help.".to_owned(),
        Some(unlock) => format!("Next: {unlock}."),
        None if has_all => harder(setup.difficulty).to_owned(),
        None => "The map shows which medals are left to win.".to_owned(),
    }
}

/// `to_beat` is the highest score of any other game in its table.
pub fn after_game(context: &Context, to_beat: Option<u64>) -> String {
    let Context { session, options, losses, .. } = context;
    let (setup, summary) = (session.setup(), session.game().summary());
    let is_lost = summary.outcome == Outcome::Lost && !session.is_puzzle();
    let mends = session.game().world().progress.feats().count(FeatKind::Mends);
    let has_not_mended = session.level().shields > 0 && mends == 0;
    let short = to_beat
        .and_then(|best| best.checked_sub(summary.score))
        .filter(|&it| it > 0)
        .map(format::score);
    match (setup.mode, short) {
        _ if is_lost && !setup.helped && losses.is_help_due(&options.key_of(session.level())) => {
            "A knotty one. Try once more, and you will be offered help.".to_owned()
        }
        _ if is_lost && summary.cuts * THROWS_A_CUT <= summary.throws => {
            "Try a cut: throw up a gap, then run as the needle returns.".to_owned()
        }
        (Mode::Level | Mode::Sampler, _) if is_lost && has_not_mended => {
            "Catch falling yarn to mend the quilts, and shelter under them.".to_owned()
        }
        (Mode::Sampler, _) if is_lost && options.catalogue().pack.is_none() => {
            "Practice has this level with endless spools.".to_owned()
        }
        (Mode::Level | Mode::Sampler, _) if is_lost => CUT_HIGH.to_owned(),
        _ if !session.scorecard().is_scored(setup) => {
            "This game keeps no scores or medals.".to_owned()
        }
        (Mode::Level | Mode::Sampler, _) => match session.scorecard().last_clear() {
            Some(_) if setup.helped => "For medals, play without help.".to_owned(),
            Some(last) => after_level(last, context),
            None => "Clear the level to win its medals.".to_owned(),
        },
        (Mode::Today, Some(short)) => format!("{short} short of your ghost. Race it again?"),
        (Mode::Today, None) if summary.score > 0 => {
            "Your best today, and the ghost in your next go.".to_owned()
        }
        (Mode::LongNight, Some(short)) => {
            format!("{short} short of your best. Try other keepsakes together.")
        }
        (Mode::LongNight, None) if summary.outcome == Outcome::Cleared => {
            harder(setup.difficulty).to_owned()
        }
        _ => CUT_HIGH.to_owned(),
    }
}

fn harder(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Gentle => "Nicely done. Try it on standard next.",
        Difficulty::Standard => "Nicely done. Try it on fierce next.",
        Difficulty::Fierce => "Only your own best is left to beat.",
    }
}
