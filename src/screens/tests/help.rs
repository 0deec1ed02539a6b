//! The help that is offered after three losses.

use super::*;
use crate::storage::ScoreTable;

/// A level that is soon lost by doing nothing, and that one throw clears.
pub const DOOMED: &str = "name = 'Doomed'\nquilts = 0\nreach = 0\naim = 100\nattack_every = 2\npar = 9\n[[cast]]\nmoths = 'D'\n";

impl Visit {
    /// Starts a game with Enter and loses it, so many times.
    pub(super) fn lose(&mut self, times: u32) -> &mut Self {
        (0..times).fold(self, |it, _| it.tap("Enter").is_on("Play").wait_for("GameOver").wait(40))
    }

    fn is_helped(&mut self) -> bool {
        self.is_on("Play").game().world().setup.helped
    }
}

#[test]
fn help_can_be_declined_asked_for_and_given_up() {
    let (mut visit, _folder) = Visit::in_pack(&[DOOMED]);
    visit
        .lose(2)
        .look("lost")
        .lacks("help")
        .reads("Try a cut")
        .lose(1)
        .look("lost-thrice")
        .reads("offered help");
    visit.tap("Enter Enter").is_on("HelpOffer").look("help-offer").click("No, on my own");
    assert!(!visit.is_helped());
    visit
        .wait_for("GameOver")
        .wait(40)
        .lose(2)
        .tap("Escape")
        .is_on("Map")
        .tap("Enter")
        .is_on("HelpOffer");
    visit
        .tap("Escape")
        .is_on("Map")
        .tap("Enter")
        .click("No, on my own")
        .tap("Escape")
        .look("pause-help");
    assert!(visit.click("Again, with help").is_helped());
    assert!(visit.wait_for("GameOver").wait(40).tap("Enter").is_helped());
    assert!(!visit.tap("Escape").click("Again, without help").is_helped());
}

#[test]
fn a_level_cleared_with_help_opens_the_next_is_marked_and_wins_no_medal() {
    let (mut visit, _folder) = Visit::in_pack(&[DOOMED, EASY]);
    visit.tap("Enter Escape").wait(40).lacks("help").click("Leave");
    assert!(visit.lose(3).tap("Enter").click("Yes, help me").is_helped());
    visit.play_well_until("LevelCleared").look("cleared-helped").reads("° played with help");
    visit.tap("Escape").click("Leave").wait(40).reads("° played with help").tap("Escape");
    visit.is_on("Scores").look("scores-helped").reads("° played with help");
    visit.tap("Escape").wait(40).reads(", with help");

    let progress = visit.progress();
    assert!(
        progress.is_cleared("mine/1")
            && progress.scores(&ScoreTable::Pack("mine".into()))[0].helped
    );
    assert!(!Medal::ALL.into_iter().any(|medal| progress.has_medal("mine/1", medal)));
    assert!(!visit.tap("Enter").is_helped(), "its losses are forgotten");
}

#[test]
fn a_long_night_is_never_offered_help() {
    let (mut visit, _folder) = Visit::first();
    assert!(!visit.tap("Enter Down").lose(3).tap("Enter").is_helped());
}
