//! Medals, each player's share, hints that can be followed, and the ways in which a game is eased.

use super::scenario::{NONE, RIGHT, Scenario, THROW, TUG, setup};
use crate::content::feat::FeatKind;
use crate::game::medals::Medals;
use crate::game::{Buttons, Difficulty, Input, Mode, Setup};

const KEYS: &str = "par = 2\nmedal = { feat = 'big_cut', count = 3 }";

fn medals(scenario: &mut Scenario) -> Medals {
    scenario.wait(100).world().progress.last_cleared().unwrap().medals
}

#[test]
fn each_medal_is_won_by_itself() {
    let start = || Scenario::with(KEYS, "D/D/D");
    let won = |whole, thrifty, own| Medals { whole, thrifty, own };
    assert_eq!(medals(start().throw_from(20, NONE).throw_from(145, RIGHT)), won(true, true, true));
    assert_eq!(
        medals(start().throw_from(160, NONE).throw_from(145, RIGHT)),
        won(true, true, false)
    );
    assert_eq!(
        medals(start().throw_from(20, NONE).throw_from(20, NONE).throw_from(145, RIGHT)),
        won(true, false, true)
    );
    assert_eq!(
        medals(start().bomb(160, 150).wait(100).throw_from(145, RIGHT)),
        won(false, true, true)
    );
    assert_eq!(medals(Scenario::of("D").throw_from(145, RIGHT)), won(true, false, false));
}

#[test]
fn the_counts_start_again_with_each_level() {
    let levels = [setup("", &["D"]).levels, setup(KEYS, &["D"]).levels].concat();
    let mut scenario = Scenario::from(&Setup { mode: Mode::Sampler, levels, ..setup("", &["D"]) });
    scenario
        .bomb(160, 150)
        .wait(100)
        .throw_from(20, NONE)
        .throw_from(20, NONE)
        .throw_from(160, NONE);
    assert_eq!(
        medals(scenario.wait(300).throw_from(160, NONE)),
        Medals { whole: true, thrifty: true, own: false }
    );
}

#[test]
fn a_tugged_throw_that_cuts_twice_counts_once_as_each() {
    let mut scenario = Scenario::with("depth = 80", "D D . B");
    scenario.stand_at(100).hold(THROW, 1).hold(RIGHT, 20).hold(Buttons { right: true, ..TUG }, 50);
    let feats = scenario.world().progress.feats();
    assert_eq!(
        [FeatKind::TugCuts, FeatKind::DoubleCuts, FeatKind::BigCut].map(|it| feats.count(it)),
        [1, 1, 2]
    );
}

#[test]
fn each_player_has_a_share_of_the_score() {
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("spacing = 46", &["D B P"]) });
    let tally = scenario.tick(Input([THROW; 2])).wait(60).world().tally;
    assert_eq!(
        [0, 1].map(|it| (tally.share(it).score, tally.share(it).aliens)),
        [(10, 1), (15, 1)]
    );
    assert_eq!(tally.score(), 25);
}

#[test]
fn a_hint_shows_only_while_it_can_be_followed() {
    let hints = "[[hint]]\ntext = 'a'\nuntil = 'catch'\n[[hint]]\ntext = 'b'\nuntil = 'mend'";
    let mut scenario = Scenario::with("quilts = 1\nburnt = 100", &format!("D . . D;\n{hints}"));
    let hint = |scenario: &Scenario| scenario.world().hint().map(|hint| hint.until);
    assert_eq!(hint(&scenario), None);
    assert_eq!(hint(scenario.throw_from(97, RIGHT)), Some("catch"));
    assert_eq!(hint(scenario.stand_at(20).wait(200)), None, "the yarn has gone by");
    scenario.world_mut().tally.add_yarn(1);
    assert_eq!(hint(&scenario), Some("mend"));
}

#[test]
fn help_gives_lives_and_slows_the_aliens_and_a_level_can_ease_gentle_alone() {
    let pace = |setup: Setup| Scenario::from(&setup).world().scale().attack_pace.0;
    let eased = || setup("gentle_pace = 50", &["D"]);
    assert_eq!(pace(eased()), 100);
    assert_eq!(pace(Setup { difficulty: Difficulty::Gentle, ..eased() }), 20);
    assert_eq!(pace(Setup { helped: true, ..eased() }), 60);
    assert_eq!(Scenario::from(&Setup { helped: true, ..eased() }).world().tally.lives(), 5);
}
