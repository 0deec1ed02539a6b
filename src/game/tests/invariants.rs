//! What holds on every tick, whatever the level and whatever is pressed.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::scenario::setup;
use crate::game::board::{Piece, aliens};
use crate::game::field::{FIELD_BOTTOM, WIDTH, fine};
use crate::game::{Difficulty, Game, Input, Mode, Setup, World, built_in, registry};
use crate::patterns::iterator::forward;
use crate::patterns::object_pool::ObjectPool;

const CELLS: [char; 14] = ['D', 'D', 'P', 'H', 'L', 'E', 'C', '.', 'A', 'O', 'M', 'S', 'F', 'B'];

/// One entry of a `hang` list.
fn entries() -> impl Strategy<Value = String> {
    let moths = |most| {
        prop::collection::vec(prop::sample::select(&CELLS[..]), 0..most)
            .prop_map(|it| format!("'{}C'", String::from_iter(it)))
    };
    let cord = prop::sample::select(vec!["floss", "floss", "twine", "wire"]);
    let travel = prop::sample::select(vec!["", "", "slide = 20, lap = 2,", "hoop = 8, lap = 3,"]);
    (0..5, 80..240, cord, travel, moths(3), moths(2), moths(12)).prop_map(|(sort, x, cord, travel, left, right, many)| {
        let pulley = format!("device = 'pulley', drop = 8, left = {left}, right = {right}");
        match sort {
            0 => format!("{{ x = {x}, cord = '{cord}', {travel} moths = {left} }}"),
            1 => format!("{{ x = {x}, cord = '{cord}', {travel} {pulley} }}"),
            2 => format!("{{ x = {x}, cord = '{cord}', {travel} device = 'mobile', width = 40, left = {left}, right = {{ {pulley} }} }}"),
            3 => format!("{{ x = {x}, cord = '{cord}', device = 'garland', drop = {}, width = {}, sag = 70, moths = {many} }}", x % 3 * 20, x / 2),
            _ => format!("{{ x = {x}, device = 'pin', drop = {} }}", x / 3),
        }
    })
}

fn waves() -> impl Strategy<Value = String> {
    let cell = prop::sample::select(&CELLS[..]);
    let cells = (1..=12_usize, 1..=6_usize).prop_flat_map(move |(threads, rows)| {
        prop::collection::vec(prop::collection::vec(cell.clone(), threads), rows)
    });
    let sway = prop::sample::select(registry::vocabulary().sways);
    let strand = prop::sample::select(vec!["", "wires = [1]", "twines = [1]"]);
    let hang = (prop::collection::vec(entries(), 0..5), 0..=6).prop_map(|(entries, stragglers)| {
        format!("hang = [{}]\nstragglers = {stragglers}", entries.join(", "))
    });
    (cells, sway, strand, 0..=80, 18..=60, 10..=80, hang).prop_map(
        |(mut cells, sway, strand, reach, spacing, depth, hang)| {
            cells[0][0] = 'D';
            let rows: Vec<String> = cells.into_iter().map(String::from_iter).collect();
            let keys =
                format!("sway = '{sway}'\nreach = {reach}\nspacing = {spacing}\ndepth = {depth}");
            format!("{}; {strand}\n{keys}\n{hang}", rows.join("/"))
        },
    )
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let bosses: Vec<_> = built_in().rulebook.kinds.iter().filter_map(|kind| kind.body_of).collect();
    let boss = prop::option::of(prop::sample::select(bosses));
    let numbers = (1..=50, 1..=20, 0..=5, any::<u64>(), 1..=2_usize);
    (prop::collection::vec(waves(), 3), boss, numbers).prop_map(|(waves, boss, numbers)| {
        let (descent, attack, shields, seed, players) = numbers;
        let boss = boss.map_or_default(|boss| format!("boss = '{boss}'\nboss_needs_cut = {}", seed % 3 > 0));
        let (charms, attacks) = (registry::vocabulary().charms, registry::vocabulary().attacks);
        let keys = format!(
            "{boss}\npay_out = {descent}e-1\nattack_every = {attack}e-1\nquilts = {shields}\nquilt_drift = 9\n\
             charms = {charms:?}\nboss_attacks = {attacks:?}\nboss_attack_every = 2\nboss_hit_points = 2"
        );
        let waves: Vec<&str> = waves.iter().map(String::as_str).collect();
        Setup { seed, players, practice: seed % 4 > 0, ..setup(&keys, &waves) }
    })
}

fn check(world: &World) -> Result<(), TestCaseError> {
    for root in world.pieces() {
        for group in forward(root).map(|step| step.node) {
            for child in group.pieces().iter().filter_map(|child| child.bounds()) {
                prop_assert!(
                    group.bounds().is_some_and(|bounds| bounds.holds(child)),
                    "{} leaks",
                    group.name()
                );
            }
        }
    }
    let pools: [&dyn ObjectPool; 4] = [
        world.board.bombs(),
        world.board.yarn(),
        world.schedule.timers.pool(),
        world.schedule.delayed.pool(),
    ];
    for pool in pools {
        prop_assert_eq!(pool.active() + pool.reserve(), pool.capacity());
    }
    prop_assert!(world.schedule.timers.pool().active() <= 24, "timers are piling up");
    // A spent object is gone by the end of its tick, and a live one knows its own handle.
    for (handle, bomb) in world.board.bombs().iter() {
        prop_assert!(
            !bomb.item.spent && bomb.item.handle == Some(handle) && bomb.centre().y <= FIELD_BOTTOM
        );
    }
    for (handle, yarn) in world.board.yarn().iter() {
        prop_assert!(
            !yarn.item.spent
                && yarn.item.handle == Some(handle)
                && yarn.centre().y <= FIELD_BOTTOM + fine(6)
        );
    }
    let in_the_tree =
        forward::<dyn Piece>(world.board.grid()).filter(|step| step.node.name() == "Alien");
    prop_assert_eq!(
        in_the_tree.count(),
        aliens(world.board.grid()).count(),
        "a taken alien was not removed"
    );
    prop_assert!(aliens(world.board.grid()).all(|alien| (0..WIDTH).contains(&alien.centre().x)));
    prop_assert!((1..=8).contains(&world.tally.chain()) && world.tally.yarn() <= 6);
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_buttons_on_random_levels_break_nothing(
        setup in setups(),
        holds in prop::collection::vec((any::<u8>(), 1..40_u32), 120),
    ) {
        let mut game = Game::new(&setup); for (buttons, ticks) in holds {
            // A tug that is always down would leave no time for a cut.
            let input = Input::from_byte(if ticks % 8 == 0 { buttons } else { buttons & 0x77 });
            for _ in 0..ticks {
                let score = game.world().tally.score();
                prop_assert_eq!(allocation_counter::measure(|| game.tick(input)).count_total, 0); prop_assert!(game.world().tally.score() >= score);
                check(game.world())?;
            }
        }
    }
}

#[test]
fn no_tick_of_any_level_allocates_with_two_ships_on_fierce() {
    for level in &built_in().levels {
        let setup = Setup {
            players: 2,
            practice: true,
            difficulty: Difficulty::Fierce,
            ..Setup::of_level(built_in(), level.clone())
        };
        let mut game = Game::new(&setup);
        let allocations = allocation_counter::measure(|| {
            for tick in 0..12_000 {
                game.tick(Input::from_byte(if tick / 97 % 2 == 0 { 0x56 } else { 0x65 }));
            }
        });
        assert!(
            game.world().progress.wave_number() > 0,
            "{} never reached its second wave",
            level.id
        );
        assert_eq!(allocations.count_total, 0, "{}", level.id);
    }
}

#[test]
fn an_open_journal_changes_nothing() {
    let checksum = |open| {
        let mut game = Game::new(&Setup::of_mode(built_in(), Mode::Sampler));
        game.world_mut().output.journal.set_open(open);
        (0..2000).for_each(|tick| game.tick(Input::from_byte(5 + (tick / 50 % 2) as u8)));
        game.checksum()
    };
    assert_eq!(checksum(true), checksum(false));
}
