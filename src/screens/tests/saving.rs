//! A game that is saved as it stands, because its page may never be seen again.

use super::memory_host::MemoryHost;
use crate::storage::ScoreTable;

/// The initials and the score of each line that another visit would find.
fn stored(host: &MemoryHost) -> Vec<(String, u64)> {
    let visit = host.visit();
    let scores = visit.screens.context().store.progress().scores(&ScoreTable::Sampler);
    scores.iter().map(|it| (it.initials.clone(), it.score)).collect()
}

#[test]
fn a_score_is_kept_at_each_hiding_and_the_game_still_ends_with_one_line() {
    let host = MemoryHost::default();
    let mut visit = host.visit();
    visit.tap("Enter Enter");
    let mut scores = Vec::new();
    for _ in 0..2 {
        scores.push(visit.play_well(400, "GameOver").game().summary().score);
        visit.screens.save_so_far();
        assert_eq!(stored(&host), [("---".to_owned(), scores[scores.len() - 1])]);
    }
    assert!(scores[0] < scores[1]);

    visit.tap("Escape").click("Leave").wait(40).reads("1st place").tap("Z");
    visit.screens.save_so_far();
    assert_eq!(stored(&host), [("Z--".to_owned(), scores[1])]);
    visit.tap("Left A D A Escape");
    assert_eq!(stored(&host), [("ADA".to_owned(), scores[1])]);
}
