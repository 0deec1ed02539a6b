use super::*;
use crate::game::cues::EffectKind;

impl Show {
    /// Tells the picture of one more tick in which only this happened.
    fn cue(&mut self, kinds: &[EffectKind]) {
        let at = self.world().ships[0].nose();
        let output = &mut self.game.world_mut().output;
        output.clear();
        kinds.iter().for_each(|&kind| output.effect(kind, at));
        self.view.update(self.game.world());
    }

    fn lingering(&self) -> usize {
        self.view.pools().iter().map(|pool| pool.active()).sum()
    }
}

#[test]
fn a_speared_alien_breaks_up_and_every_particle_goes_back_to_its_pool() {
    let mut show = Show::of_wave("D D D", "attack_every = 30");
    show.until(THROW, |world| world.tally.score() > 0);
    assert!(show.lingering() > 30);
    (0..70).for_each(|_| show.cue(&[]));
    assert_eq!(show.lingering(), 0);
}

#[test]
fn big_cuts_on_every_tick_flash_no_more_than_three_times_a_second_or_never() {
    for (flashes, allowed) in [(true, 1..=3), (false, 0..=0)] {
        let mut show = Show::of_wave("D", "");
        show.visuals.flashes = flashes;
        let lit: Vec<bool> = (0..=60)
            .map(|_| {
                let is_lit = show.count(Colour::Gold, Area::new(0, 12, 320, 1)) > 100;
                show.cue(&[EffectKind::BigCut]);
                is_lit
            })
            .collect();
        assert!(allowed.contains(&lit.windows(2).filter(|pair| pair == &[false, true]).count()));
    }
}

#[test]
fn a_lost_life_jolts_the_field_briefly_and_only_if_shaking_is_on() {
    let mut show = Show::of_wave("D", "");
    let shield = |show: &Show| show.count(Colour::Teal, Area::new(50, 130, 35, 2));
    let still = shield(&show);
    show.cue(&[EffectKind::LifeLost { player: Some(0) }]);
    assert_ne!(shield(&show), still);
    show.visuals.shake = false;
    assert_eq!(shield(&show), still);
    show.visuals.shake = true;
    (0..10).for_each(|_| show.cue(&[]));
    assert_eq!(shield(&show), still);
}

#[test]
fn a_safe_ship_blinks_slowly_or_not_at_all() {
    for (flashes, allowed) in [(true, 4..=6), (false, 0..=0)] {
        let mut show = Show::of_wave("D", "");
        show.visuals.flashes = flashes;
        show.game.world_mut().clock.make_safe_for(1000);
        let gold: Vec<usize> = (0..=60)
            .map(|_| {
                show.hold(Buttons::NONE, 1);
                show.count(Colour::Gold, around(show.world().ships[0].ship.centre(), 3))
            })
            .collect();
        assert!(
            allowed.contains(
                &gold.array_windows().filter(|[previous, next]| previous != next).count()
            )
        );
    }
}
