//! Reads `hang`. Each device takes only its own keys, so any other is reported on its line.

use super::{Cord, Device, Hanging, MAX_FITTINGS, MAX_NESTING, MAX_THREADS, Travel, flatten};
use crate::content::picture::{self, PictureColumn};
use crate::content::table::TableReader;
use crate::content::units::{STITCH, Stitches, Ticks};

const DEVICES: [&str; 6] = ["thread", "mobile", "pulley", "garland", "pin", "tie"];
/// Where a thread may hang, in stitches: as far out as a ship can stand under it.
const ACROSS: (i32, i32) = (16, 304);
/// No moth starts further than this below the beam.
const DEEPEST: i32 = 110;

/// Where an entry hangs from, and what it may hold. Lengths are in fine units.
#[derive(Clone, Copy)]
struct Place<'a> {
    letters: &'a [String],
    row_gap: i32,
    /// How many devices it hangs from, and whether the nearest is a pulley.
    nesting: usize,
    is_on_pulley: bool,
    x: i32,
    depth: i32,
    /// How far it travels each way.
    wanders: i32,
}

/// The entries in order, each followed by its mirror image if it asks for one.
pub fn read(
    table: &mut TableReader<'_, '_>,
    letters: &[String],
    row_gap: Stitches,
    picture_threads: usize,
) -> Vec<Hanging> {
    let row_gap = row_gap.fine;
    let top =
        Place { letters, row_gap, nesting: 0, is_on_pulley: false, x: 0, depth: 0, wanders: 0 };
    let mut all = Vec::new();
    let mut is_over_a_limit = false;
    table.tables("hang", MAX_THREADS + 2 * MAX_FITTINGS, |table| {
        let hanging = entry(table, top);
        let image = table.flag("mirror").then(|| hanging.mirrored());
        all.extend([hanging].into_iter().chain(image));
        if !is_over_a_limit && let Some(limit) = passed_limit(&all, picture_threads) {
            table.report("", format!("this is over the limit of {limit} in a cast"));
            is_over_a_limit = true;
        }
    });
    all
}

fn passed_limit(all: &[Hanging], picture_threads: usize) -> Option<String> {
    let count = |device: Device| all.iter().filter(|it| it.device == device).count();
    let threads: usize = flatten(all).into_iter().map(Hanging::threads).sum();
    if picture_threads + threads > MAX_THREADS {
        return Some(format!("{MAX_THREADS} threads of moths (a garland counts as two)"));
    }
    let most = count(Device::Pin).max(count(Device::Tie));
    (most > MAX_FITTINGS).then(|| format!("{MAX_FITTINGS} pins and {MAX_FITTINGS} ties"))
}

fn length(
    table: &mut TableReader<'_, '_>,
    key: &'static str,
    (low, high): (i32, i32),
    default: i32,
) -> Stitches {
    table.number(key, low.into()..=high.into()).unwrap_or(Stitches { fine: default * STITCH })
}

fn entry(table: &mut TableReader<'_, '_>, mut place: Place<'_>) -> Hanging {
    let Some(name) = device_name(table, place) else {
        // Its other keys are not at fault.
        table.accept_other_keys();
        return Hanging::new(0, 0, Device::Thread(Vec::new()));
    };
    let is_top = place.nesting == 0;
    if is_top {
        table.require("x", "x = 160");
        place.x = length(table, "x", ACROSS, 160).fine;
    }
    let can_travel = is_top && matches!(name, "thread" | "mobile" | "pulley");
    let travel = if can_travel { travel(table) } else { None };
    if let Some(Travel { reach, is_round, .. }) = travel {
        (place.wanders, place.depth) = (reach.fine, if is_round { 2 * reach.fine } else { 0 });
    }
    let drop = match name {
        "tie" => Stitches::default(),
        "garland" => length(table, "drop", (0, 80), 0),
        "thread" => length(table, "drop", (8, DEEPEST), place.usual_drop()),
        _ => length(table, "drop", (4, DEEPEST), 16),
    };
    place.depth += drop.fine;
    let cord = match (name != "pin").then(|| table.choice("cord", &["floss", "twine", "wire"])) {
        Some(Some("twine")) => Cord::Twine,
        Some(Some("wire")) => Cord::Wire,
        _ => Cord::Floss,
    };
    let device = match name {
        "mobile" => Device::Mobile(sides(table, place, (20, 240), 64)),
        "pulley" => {
            Device::Pulley(sides(table, Place { is_on_pulley: true, ..place }, (20, 64), 32))
        }
        "garland" => garland(table, place),
        "pin" => Device::Pin,
        "tie" => Device::Tie,
        _ => Device::Thread(thread(table, "moths", place)),
    };
    Hanging { x: Stitches { fine: place.x }, drop, cord, travel, device }
}

/// The device, unless it is unknown or cannot hang here.
fn device_name(table: &mut TableReader<'_, '_>, place: Place<'_>) -> Option<&'static str> {
    let is_named = table.has("device");
    let name = table.choice("device", &DEVICES).or((!is_named).then_some("thread"))?;
    let cause = match name {
        "thread" => return Some(name),
        _ if place.is_on_pulley => format!("a pulley holds only plain threads, not a {name}"),
        "mobile" | "pulley" if place.nesting == MAX_NESTING => {
            format!("this is over the limit of {MAX_NESTING} devices, one below another")
        }
        "garland" | "pin" | "tie" if place.nesting > 0 => {
            format!("a {name} cannot hang from a mobile; list it in hang by itself")
        }
        _ => return Some(name),
    };
    table.report("device", cause);
    None
}

fn travel(table: &mut TableReader<'_, '_>) -> Option<Travel> {
    let (slide, hoop) = (table.number("slide", 4.0..=144.0), table.number("hoop", 8.0..=40.0));
    let (lap, start) = (table.number("lap", 2.0..=60.0), table.number("start", 0.0..=100.0));
    if slide.is_some() && hoop.is_some() {
        table.report("hoop", "a thread cannot both slide and go round a hoop; keep one");
    }
    for key in ["lap", "start"] {
        if table.has(key) && !table.has("slide") && !table.has("hoop") {
            table.report(key, format!("{key} is for a thread that travels; add slide or hoop"));
        }
    }
    let (lap, start) = (lap.unwrap_or(Ticks(480)), start.unwrap_or_default());
    Some(Travel { reach: hoop.or(slide)?, is_round: hoop.is_some(), lap, start })
}

/// `left` and `right`. Each is a table, or only the letters of a plain thread.
fn sides(
    table: &mut TableReader<'_, '_>,
    place: Place<'_>,
    widths: (i32, i32),
    usual_width: i32,
) -> Box<[Hanging; 2]> {
    let half = length(table, "width", widths, usual_width).fine / 2;
    Box::new([("left", -half), ("right", half)].map(|(key, arm)| {
        table.require(key, &format!("{key} = \"D P\""));
        let place = Place { nesting: place.nesting + 1, x: place.x + arm, ..place };
        let plain = |moths| Hanging::new(0, place.usual_drop(), Device::Thread(moths));
        let side = if table.has_text(key) {
            let depth = place.depth + place.usual_drop() * STITCH;
            Some(plain(thread(table, key, Place { depth, ..place })))
        } else {
            table.inner(key, "letters in quotes, or a table in { }", |table| entry(table, place))
        };
        Hanging { x: Stitches { fine: arm }, ..side.unwrap_or_else(|| plain(Vec::new())) }
    }))
}

fn thread(table: &mut TableReader<'_, '_>, key: &'static str, place: Place<'_>) -> PictureColumn {
    let moths = picture::read_line(table, key, place.letters);
    let rows = moths.len().saturating_sub(1) as i32;
    Place { depth: place.depth + rows * place.row_gap, ..place }.check(table, key);
    moths
}

fn garland(table: &mut TableReader<'_, '_>, place: Place<'_>) -> Device {
    let width = length(table, "width", (24, 288), 96);
    let sag = length(table, "sag", (12, 100), 40);
    Place { wanders: width.fine / 2, depth: place.depth + sag.fine, ..place }.check(table, "moths");
    Device::Garland { width, sag, moths: picture::read_line(table, "moths", place.letters) }
}

impl Place<'_> {
    /// In stitches. A pulley's threads need room to rise.
    fn usual_drop(self) -> i32 {
        match self.nesting {
            0 => 32,
            _ if self.is_on_pulley => 36,
            _ => 20,
        }
    }

    /// Reports moths that would be out of a needle's reach, or nearly at the bottom.
    fn check(self, table: &mut TableReader<'_, '_>, key: &str) {
        let ((low, high), depth) = (ACROSS, self.depth / STITCH);
        let ends = [self.x - self.wanders, self.x + self.wanders].map(|x| x / STITCH);
        if let Some(x) = ends.iter().find(|x| !(low..=high).contains(x)) {
            table.report(key, format!("this reaches x = {x}; keep it from {low} to {high}"));
        } else if depth > DEEPEST {
            let cause = format!("this hangs {depth} below the beam; the limit is {DEEPEST}");
            table.report(key, cause);
        }
    }
}
