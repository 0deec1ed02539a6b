//! What is noted for the guide.

use super::*;
use crate::screens::Session;
use crate::storage::replay::tests::recorded;

#[test]
fn what_a_player_sees_is_met_even_if_the_level_is_not_cleared() {
    let levels = &game::built_in().levels;
    let index = levels.iter().position(|it| it.waves[0].devices().next().is_some()).unwrap();
    let wave = &levels[index].waves[0];
    let moths = wave.letters().map(|letter| format!("moth/{letter}"));
    let keys = Vec::from_iter(moths.chain(wave.devices().map(|name| format!("device/{name}"))));
    let folder = tempfile::tempdir().unwrap();
    let met =
        || keys.iter().filter(|it| open_store(Some(folder.path())).progress().has_met(it)).count();

    let replay = Box::new(recorded(&level(index), 200));
    Visit::to(StartScreen::Replay(replay), folder.path()).wait(200).screens.close();
    Visit::to(StartScreen::Title, folder.path()).wait_for("Demo").wait(200).screens.close();
    assert_eq!(met(), 0, "neither a replay nor the demo is the player's own game");
    Visit::to(StartScreen::Game(level(index)), folder.path()).wait(200).screens.close();
    assert_eq!(met(), keys.len());
}

#[test]
fn a_packs_own_kind_is_not_taken_for_the_one_whose_letter_it_has() {
    let (mut visit, folder) = Visit::in_pack(&[&EASY.replace("'D'", "'DP'")]);
    let kinds = "[[kind]]\nletter = 'D'\nname = 'Dragon'\nsprite = 'plume'\npoints = 5";
    std::fs::write(folder.path().join("packs/mine/kinds.toml"), kinds).unwrap();
    assert!(visit.screens.follow_files());
    visit.tap("Enter").wait(100).screens.close();
    assert_eq!(["moth/D", "moth/P"].map(|key| visit.progress().has_met(key)), [false, true]);
}

#[test]
fn a_charm_is_met_when_it_falls() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("Enter Down Enter");
    let falling =
        |visit: &mut Visit| Some(visit.game().world().charms.falling()?.item.charm.get().label());
    let label = falling(visit.play_well_to(AN_AGE, |it| falling(it).is_some())).unwrap();
    visit.wait(10).screens.close();
    let is_met = |it: &&str| visit.progress().has_met(&format!("charm/{it}"));
    assert_eq!(
        Vec::from_iter(game::built_in().rulebook.vocabulary.charms.iter().copied().filter(is_met)),
        [label]
    );
}

impl Session {
    /// How many allocations so many idle ticks make.
    pub fn allocations_in(&mut self, ticks: u32) -> u64 {
        let play = || (0..ticks).for_each(|_| assert!(self.step(game::Input::default())));
        allocation_counter::measure(play).count_total
    }
}
