//! The numbers that a player watches: above the top bar, and set into it.

use super::DrawContext;
use super::frame::FIELD_TOP;
use crate::content::units::TICKS_PER_SECOND;
use crate::view::{Area, Canvas, Colour, Placement, ShortText, TextStyle, WIDTH};

const TOP: i32 = 2;
const MIDDLE_ROW: i32 = TOP + 3;
/// Where the chain starts. No score reaches it.
pub const CHAIN_X: i32 = 50;
/// The room for the level's name and its waves, between the chain and the yarn.
pub const TITLE: Area = Area::new(103, 0, 143, FIELD_TOP.y);
/// More waves or lives than this are counted in figures.
const MAX_PIPS: usize = 5;
const MAX_LIVES: u32 = 3;
const LAST_SECONDS: u32 = 10;
/// Where a boss's hit points or the clock are set into the top bar.
const BAR: Area = Area { x: 100, width: WIDTH - 200, ..FIELD_TOP };
const YARN_RIGHT: i32 = 282;

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas) {
    let DrawContext { world, art, .. } = context;

    title(context, canvas);
    if let Some(left) = world.throws_left() {
        throws(context, canvas, left);
    } else {
        art.text(canvas, &score(world.tally.score()), 4, TOP, TextStyle::new(Colour::Cream));
        chain(context, canvas);
        yarn(context, canvas);
        lives(context, canvas);
    }
    boss_bar(context, canvas);
}

/// A score in seven characters at most.
pub fn score(score: u64) -> ShortText {
    let scales = ["", "k", "M", "G", "T", "P"].into_iter().zip(0..);
    let mut scaled = scales.map(|(unit, power)| (score / 1000_u64.pow(power), unit));
    let fits =
        |&(count, unit): &(u64, &str)| count < if unit.is_empty() { 10_000_000 } else { 1_000_000 };
    let (count, unit) = scaled.find(fits).unwrap_or_default();
    ShortText::of(format_args!("{count}{unit}"))
}

/// The chain in words, and as links set into the top bar.
fn chain(context: DrawContext<'_>, canvas: &mut Canvas) {
    const MAX_LINKS: u32 = 8;
    let DrawContext { world, art, .. } = context;
    let (chain, longest) = (world.tally.chain(), world.tuning().rewards.longest_chain);
    let colour = match chain {
        1 => Colour::Dim,
        _ if chain < longest => Colour::Teal,
        _ => Colour::Leaf,
    };
    let words = ShortText::of(format_args!("chain ×{chain}"));
    art.text(canvas, &words, CHAIN_X, TOP, TextStyle::new(colour));
    let links = longest.min(MAX_LINKS);
    canvas.fill(Area { x: CHAIN_X - 1, width: 5 * links as i32 + 2, ..FIELD_TOP }, Colour::Ink);
    for (link, x) in (0..links).zip((CHAIN_X + 2..).step_by(5)) {
        let is_to_win = link * longest >= chain * links;
        art.draw(canvas, "link", Placement::at(x, FIELD_TOP.y + 1).frame(usize::from(is_to_win)));
    }
}

/// The level's name, and then its clock, or a pip for each wave: done, in play or to come.
fn title(context: DrawContext<'_>, canvas: &mut Canvas) {
    let DrawContext { world, art, .. } = context;
    let (waves, current) = (world.progress.level().waves.len(), world.progress.wave_number());
    let waves = if world.is_puzzle() { 0 } else { waves };
    let seconds = world.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let count = match seconds {
        Some(left) => Some(ShortText::of(format_args!("{}:{:02}", left / 60, left % 60))),
        None => (waves > MAX_PIPS).then(|| ShortText::of(format_args!("{}/{waves}", current + 1))),
    };
    // A clock's room does not follow its figures, or the name would shift every second.
    let pips = match &count {
        Some(_) if seconds.is_some() => art.measure("0:00"),
        Some(count) => art.measure(count),
        None => 7 * waves as i32 - 2,
    };
    let name = art.fit(&world.progress.level().name, TITLE.width - pips - 6);
    let left = TITLE.x.max((WIDTH - art.measure(name) - 6 - pips) / 2);
    let left = art.text(canvas, name, left, TOP, TextStyle::new(Colour::Gold)).right() + 6;
    if let Some(count) = count {
        let colour = match seconds {
            Some(..=LAST_SECONDS) => Colour::Rose,
            Some(_) => Colour::Cream,
            None => Colour::Silver,
        };
        art.text(canvas, &count, left, TOP, TextStyle::new(colour));
        return clock_thread(context, canvas);
    }
    for (wave, x) in (0..waves).zip((left + 2..).step_by(7)) {
        let frame = usize::from(wave >= current) + usize::from(wave > current);
        art.draw(canvas, "pip", Placement::at(x, MIDDLE_ROW).frame(frame));
    }
}

/// The time that is left, as a thread in the top bar that shortens.
fn clock_thread(context: DrawContext<'_>, canvas: &mut Canvas) {
    let Some((left, all)) = context.world.ticks_left().zip(context.world.setup.time_limit()) else {
        return;
    };
    canvas.fill(Area { x: BAR.x - 1, width: BAR.width + 2, ..BAR }, Colour::Ink);
    let width = (BAR.width as u32 * left).div_ceil(all) as i32;
    canvas.fill(Area::new(BAR.x, BAR.y + 1, width, 1), Colour::Cream);
}

/// A needle for each of a puzzle's throws, in hand or spent.
fn throws(context: DrawContext<'_>, canvas: &mut Canvas, left: u32) {
    let DrawContext { world, art, .. } = context;
    let all = world.progress.level().throws.unwrap_or(left);
    let first = WIDTH - 1 - 4 * all as i32;
    let words = ShortText::of(format_args!("{left} left"));
    let colour = if left > 0 { Colour::Cream } else { Colour::Rose };
    art.text(canvas, &words, first - 5, TOP, TextStyle::new(colour).right());
    for (throw, x) in (0..all).zip((first..).step_by(4)) {
        art.draw(canvas, "throw", Placement::at(x, MIDDLE_ROW).frame(usize::from(throw >= left)));
    }
}

fn yarn(context: DrawContext<'_>, canvas: &mut Canvas) {
    let DrawContext { world, art, .. } = context;
    let (most, held) = (world.tuning().ship.max_yarn as i32, world.tally.yarn() as i32);
    let left = YARN_RIGHT - 3 * most - 1;
    canvas.fill(Area::new(left, MIDDLE_ROW, 3 * most + 1, 1), Colour::Wood);
    for (turn, x) in (0..held).zip((left + 1..).step_by(3)) {
        let colour = [Colour::Violet, Colour::Teal, Colour::Leaf][turn as usize % 3];
        canvas.fill(Area::new(x, TOP + 1, 2, 5), colour);
    }
    for x in [left - 2, YARN_RIGHT + 1] {
        art.draw(canvas, "bobbin", Placement::at(x, MIDDLE_ROW));
    }
}

fn lives(context: DrawContext<'_>, canvas: &mut Canvas) {
    let DrawContext { world, art, .. } = context;
    let (left, full) = (world.tally.lives(), world.tuning().ship.lives);
    let place = |life: u32| Placement::at(294 + 9 * life as i32, MIDDLE_ROW);
    if world.setup.practice || full > MAX_LIVES {
        art.draw(canvas, "spool", place(0));
        let count = ShortText::of(format_args!("×{left}"));
        let count = if world.setup.practice { "∞" } else { &count };
        art.text(canvas, count, 301, TOP, TextStyle::new(Colour::Cream));
        return;
    }
    for life in 0..full {
        art.draw(canvas, "spool", place(life).frame(usize::from(life >= left)));
    }
}

/// A boss's hit points, set into the top bar: hatched while it is guarded, solid while it is open.
fn boss_bar(context: DrawContext<'_>, canvas: &mut Canvas) {
    let Some(body) = context.world.board.grid().boss_body() else { return };
    let full = context.world.wave_settings().boss_hit_points.max(1);
    canvas.fill(Area { x: BAR.x - 3, width: BAR.width + 6, ..BAR }, Colour::Gold);
    canvas.fill(Area { x: BAR.x - 1, width: BAR.width + 2, ..BAR }, Colour::Ink);
    for x in 0..(BAR.width as u32 * body.item.hit_points).div_ceil(full) as i32 {
        for y in 0..BAR.height {
            let colour = match body.item.guarded {
                true if (x + y) % 4 < 2 => Colour::Silver,
                true => Colour::Dim,
                false if y == 2 => Colour::Madder,
                false => Colour::Rose,
            };
            canvas.set(BAR.x + x, BAR.y + y, colour);
        }
    }
}
