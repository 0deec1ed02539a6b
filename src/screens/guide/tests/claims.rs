//! Each scene, played by the real rules, does what its page says.

use super::*;
use crate::content::feat::FeatKind::{self, *};
use crate::game::World;
use crate::game::board::{End, aliens, columns};
use crate::game::cues::{EffectKind, SoundKind};
use crate::game::field::fine;

/// The world after each tick of one take.
struct Film(Vec<World>);

impl Film {
    /// Plays the take that is on, and leaves the scene at the start of the next.
    fn of(scene: &mut Scene) -> Self {
        let mut worlds = Vec::new();
        while scene.step() {
            worlds.push(scene.game.world().clone());
        }
        scene.tick();
        Self(worlds)
    }

    fn end(&self) -> &World {
        self.0.last().unwrap()
    }

    fn ever(&self, is_so: impl Fn(&World) -> bool) -> bool {
        self.0.iter().any(is_so)
    }

    fn heard(&self, kind: SoundKind) -> usize {
        self.0.iter().flat_map(|it| it.output.sounds()).filter(|it| it.kind == kind).count()
    }

    fn count(&self, kind: FeatKind) -> u32 {
        self.end().progress.feats().count(kind)
    }

    fn losses(&self) -> u32 {
        self.end().progress.feats().losses
    }

    fn moths_left(&self) -> String {
        aliens(self.end().board.grid()).map(|alien| alien.item.letter()).collect()
    }

    /// The least and the most that `measure` gives.
    fn range(&self, measure: impl Fn(&World) -> Option<i32>) -> (i32, i32) {
        let all = || self.0.iter().filter_map(&measure);
        (all().min().unwrap_or(0), all().max().unwrap_or(0))
    }

    fn spread(&self, measure: impl Fn(&World) -> Option<i32>) -> i32 {
        let (least, most) = self.range(measure);
        most - least
    }

    fn has_two_needles_out(&self) -> bool {
        self.ever(|world| world.ships.missiles().filter(|it| !it.state().is_home()).count() == 2)
    }

    fn ends_by_a_cut(&self) -> bool {
        let is_spent =
            |it: &World| it.board.grid().boss().is_some_and(|it| it.item.context.is_spent);
        self.ever(is_spent) && self.end().progress.wave_number() == 1
    }
}

fn cinders(world: &World) -> impl Iterator<Item = (Point, Point)> {
    world.board.bombs().iter().map(|(_, bomb)| (bomb.centre(), bomb.item.velocity))
}

/// Where the first moth of a kind is, once it has been let down.
fn moth(world: &World, letter: char) -> Option<Point> {
    let found = aliens(world.board.grid()).find(|alien| alien.item.letter() == letter);
    found.map(|alien| alien.centre()).filter(|_| world.clock.now() > 60)
}

fn tilt(world: &World) -> Option<i32> {
    columns(world.board.grid()).next().map(|column| column.item.tilt)
}

fn anchor(world: &World) -> Option<Point> {
    let travelling = columns(world.board.grid()).find(|column| column.item.travel.is_some());
    travelling.map(|column| column.item.thread.line.anchor)
}

fn creature_claim(id: &str, it: &Film) -> Option<bool> {
    use SoundKind::*;
    let drift = it.spread(|world| Some(cinders(world).next()?.0.x));
    Some(match id {
        "D" => it.heard(Drop) > 0 && drift == 0,
        "P" => drift > fine(8),
        "E" => drift > fine(30) && it.heard(Wound) == 1 && it.count(Spears) == 1,
        "H" => {
            it.heard(Dive) > 0
                && it.range(|it| Some(moth(it, 'H')?.y)).1 > fine(150)
                && moth(it.end(), 'H')?.y < fine(70)
        }
        "C" => it.moths_left() == "PP",
        "L" => it.count(BigCut) == 2 && it.heard(Spin) > 0 && it.moths_left() == "LD",
        "B" => it.heard(Shiver) == 0 && it.losses() == 1,
        "A" => {
            it.range(tilt).0 < 0
                && tilt(it.end())? > 0
                && it.heard(Wound) == 2
                && it.moths_left() == "BB"
        }
        "O" => it.spread(|world| Some(moth(world, 'O')?.x)) >= fine(14),
        "M" => it.ever(|world| cinders(world).map(|it| it.1.x.signum()).eq([-1, 1])),
        "S" => it.count(BigCut) == 2 && it.spread(|world| Some(moth(world, 'S')?.y)) > fine(20),
        "F" => it.heard(Glance) == 1 && it.count(Spears) == 1 && it.count(BigCut) == 2,
        "1" => it.end().tally.cuts() > 3 && it.ends_by_a_cut(),
        "2" => it.count(BigCut) > 1 && it.ends_by_a_cut(),
        "3" => {
            let is_dark = |world: &World| world.board.grid().is_dark();
            it.ever(is_dark) && it.ever(|world| !is_dark(world)) && it.ends_by_a_cut()
        }
        _ => return None,
    })
}

fn device_claim(id: &str, it: &Film) -> Option<bool> {
    let any_column = |is_so: fn(End, bool) -> bool| {
        it.ever(|world| columns(world.board.grid()).any(|it| is_so(it.item.end, it.item.is_frayed)))
    };
    let (across, down) = (it.spread(|it| Some(anchor(it)?.x)), it.spread(|it| Some(anchor(it)?.y)));
    Some(match id {
        "twine" => {
            any_column(|_, is_frayed| is_frayed)
                && it.end().tally.throws() == 2
                && it.count(BigCut) == 3
        }
        "wire" => {
            it.heard(SoundKind::Glance) == 1 && it.count(Spears) == 2 && it.count(BigCut) == 0
        }
        "mobile" => it.range(tilt).1 > 0 && it.count(Mobiles) == 1 && it.moths_left().is_empty(),
        "garland" => {
            any_column(|end, _| matches!(end, End::Swinging { .. })) && it.count(Garlands) == 1
        }
        "pulley" => {
            it.range(tilt).1 > fine(8) && it.count(Pulleys) == 1 && it.moths_left().is_empty()
        }
        "slide" => across > fine(100) && it.count(DoubleCuts) == 1,
        "hoop" => across > fine(30) && down > fine(30) && it.count(BigCut) == 1,
        "pin" => it.count(PinCuts) == 1 && it.count(BigCut) == 6,
        _ => return None,
    })
}

fn charm_claim(id: &str, it: &Film) -> Option<bool> {
    let caught = it.0.iter().position(|world| !world.charms.worn().is_empty());
    let Some((before, worn)) = caught.map(|tick| it.0.split_at(tick)) else { return Some(false) };
    let (before, worn) = (Film(before.to_vec()), Film(worn.to_vec()));
    let more = |kind| worn.count(kind) - before.count(kind);
    Some(match id {
        "thimble" => worn.heard(SoundKind::Thimble) == 1,
        "twin" => worn.has_two_needles_out(),
        "beeswax" => it.end().tally.throws() == 2 && more(Spears) == 4,
        "shears" => it.end().tally.throws() == 2 && it.end().tally.cuts() == 4,
        "lavender" => before.heard(SoundKind::Shiver) > 1 && worn.heard(SoundKind::Shiver) == 0,
        "lodestone" => more(Catches) >= 3 && it.end().ships[0].nose().x > fine(270),
        _ => return None,
    })
}

/// What a keepsake gives, as a number that is higher with it than without.
fn keepsake_gain(id: &str, it: &Film) -> Option<i64> {
    let tally = &it.end().tally;
    let effects = it.0.iter().flat_map(|world| world.output.effects());
    Some(match id {
        "long-tail" | "pinking-shears" | "whetstone" => it.count(BigCut).into(),
        "darning-egg" => effects.filter(|it| it.kind == EffectKind::Mend).count() as i64,
        "heavy-wool" => -(it.moths_left().len() as i64),
        "slip-knot" | "tape-measure" => tally.chain().into(),
        "twin-needle" => it.has_two_needles_out().into(),
        "wax-cake" => it.count(Spears).into(),
        "magnet" => it.count(Catches).into(),
        "spare-spool" | "tiny-shuttle" | "pincushion" => tally.lives().into(),
        "oiled-runner" => -(it.0.len() as i64),
        "gold-thread" | "bodkin" => tally.score() as i64,
        "candle-snuffer" => it.count(Snuffs).into(),
        "cedar-block" | "pomander" => -(it.heard(SoundKind::Shiver) as i64),
        "loom-weight" => (-moth(it.end(), 'B')?.y).into(),
        "charm-bracelet" => it.end().charms.worn().len() as i64,
        "damp-cloth" => (-it.range(|world| Some(cinders(world).next()?.1.y)).1).into(),
        _ => return None,
    })
}

#[test]
fn every_scene_does_what_its_page_says() {
    let (rulebook, mut faults) = (&game::built_in().rulebook, Vec::new());
    for page in pages::all(rulebook, &|_| true) {
        let mut scene = Scene::new(&page, rulebook);
        let (film, id) = (Film::of(&mut scene), &*page.id);
        let holds = match page.section.name {
            "moth" => creature_claim(id, &film),
            "device" => device_claim(id, &film),
            "charm" => charm_claim(id, &film),
            _ => {
                let gains = keepsake_gain(id, &film).zip(keepsake_gain(id, &Film::of(&mut scene)));
                gains.map(|(with, without)| with > without)
            }
        };
        let may_lose = ["B", "spare-spool"].contains(&id);
        if holds != Some(true) || film.losses() > 0 && !may_lose {
            let (feats, left) = (film.end().progress.feats(), film.moths_left());
            faults.push(format!(
                "{}: {holds:?}, {} ticks, {feats:?}, left {left}",
                page.key(),
                film.0.len()
            ));
        }
    }
    assert!(
        faults.is_empty(),
        "None means that this file has no claim for it:\n{}",
        faults.join("\n")
    );
}
