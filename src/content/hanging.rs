//! A wave's `hang` list: threads and devices, each at a place of its own. A mobile or a pulley
//! holds more of them, so each entry is a tree.

mod reader;

pub use self::reader::read;
use super::picture::PictureColumn;
use super::units::{Percent, STITCH, Stitches, Ticks};

/// How many mobiles and pulleys may hang one from another.
pub const MAX_NESTING: usize = 4;
/// The most threads of moths in a wave, its picture's included. A garland counts as two.
pub const MAX_THREADS: usize = 32;
/// The most pins in a wave, and the most ties.
pub const MAX_FITTINGS: usize = 8;

/// A thread, and what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hanging {
    /// From the left of the field, or else from the middle of the device that holds it.
    pub x: Stitches,
    /// The bare thread above its first moth or its device.
    pub drop: Stitches,
    pub cord: Cord,
    pub travel: Option<Travel>,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cord {
    Floss,
    Twine,
    Wire,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Device {
    Thread(PictureColumn),
    /// A rod, with the left side and the right.
    Mobile(Box<[Hanging; 2]>),
    /// A wheel, with a plain thread on each side.
    Pulley(Box<[Hanging; 2]>),
    Garland {
        width: Stitches,
        sag: Stitches,
        moths: PictureColumn,
    },
    Pin,
    /// A thread that holds the boss.
    Tie,
}

/// How the top of a thread moves: to and fro along the beam, or round a hoop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Travel {
    /// How far it goes each way. A negative one goes left first.
    pub reach: Stitches,
    pub is_round: bool,
    pub lap: Ticks,
    /// How much of a lap it has done when the wave begins.
    pub start: Percent,
}

impl Hanging {
    /// A still thread of floss. Lengths are in stitches.
    pub fn new(x: i32, drop: i32, device: Device) -> Self {
        let [x, drop] = [x, drop].map(|length| Stitches { fine: length * STITCH });
        Self { x, drop, cord: Cord::Floss, travel: None, device }
    }

    /// What hangs from its rod or its wheel.
    pub fn sides(&self) -> &[Self] {
        match &self.device {
            Device::Mobile(sides) | Device::Pulley(sides) => &**sides,
            _ => &[],
        }
    }

    /// The moths on its own cord.
    pub fn moths(&self) -> &[Option<char>] {
        match &self.device {
            Device::Thread(moths) | Device::Garland { moths, .. } => moths,
            _ => &[],
        }
    }

    /// How many threads of moths its own cord can become.
    pub fn threads(&self) -> usize {
        match self.device {
            Device::Thread(_) => 1,
            Device::Garland { .. } => 2,
            _ => 0,
        }
    }

    /// What files call each thing that is special about it.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let device = match self.device {
            Device::Mobile(_) => Some("mobile"),
            Device::Pulley(_) => Some("pulley"),
            Device::Garland { .. } => Some("garland"),
            Device::Pin => Some("pin"),
            Device::Thread(_) | Device::Tie => None,
        };
        let cord = [None, Some("twine"), Some("wire")][self.cord as usize];
        let travel = self.travel.map(|travel| if travel.is_round { "hoop" } else { "slide" });
        [device, cord, travel].into_iter().flatten()
    }

    /// The same, as a mirror in the middle of the field shows it.
    pub fn mirrored(&self) -> Self {
        let mut image = self.clone();
        image.turn_round();
        image.x.fine += 320 * STITCH;
        image
    }

    fn turn_round(&mut self) {
        self.x.fine = -self.x.fine;
        self.travel.iter_mut().for_each(|travel| travel.reach.fine = -travel.reach.fine);
        match &mut self.device {
            Device::Mobile(sides) | Device::Pulley(sides) => {
                sides.reverse();
                sides.iter_mut().for_each(Self::turn_round);
            }
            Device::Garland { moths, .. } => moths.reverse(),
            Device::Thread(_) | Device::Pin | Device::Tie => {}
        }
    }
}

/// Each of `hangings`, and all that hang from them.
pub fn flatten(hangings: &[Hanging]) -> Vec<&Hanging> {
    let mut all: Vec<&Hanging> = hangings.iter().collect();
    let mut next = 0;
    while let Some(&hanging) = all.get(next) {
        all.extend(hanging.sides());
        next += 1;
    }
    all
}
