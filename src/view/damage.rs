//! Gathers changed stitches into a few tight areas, since a display pays for each area that it is
//! told of and for every pixel in it.

use super::Area;

/// Changes are first boxed within blocks this many stitches wide, which is a whole number of words...
const BLOCK_WIDTH: usize = 16;
/// ...and this many tall.
pub const BLOCK_HEIGHT: i32 = 8;
/// Two areas become one if that takes in no more than this many unchanged stitches.
const WORTH_JOINING: i64 = 32;

/// The areas changed in one frame.
#[derive(Default)]
pub struct Damage {
    pub areas: Vec<Area>,
    /// The box round what has changed in each block of the band of rows that is being painted.
    band: Vec<Option<Area>>,
}

impl Damage {
    /// Makes room for the worst that can happen to a canvas of this size.
    pub fn reserve(&mut self, canvas: Area) {
        let across = (canvas.width as usize).div_ceil(BLOCK_WIDTH);
        self.band.resize(across, None);
        self.areas.reserve(across * (canvas.height / BLOCK_HEIGHT + 1) as usize);
    }

    /// `stitches` are all in one block.
    #[inline]
    pub fn note(&mut self, stitches: Area) {
        let changed = &mut self.band[stitches.x as usize / BLOCK_WIDTH];
        *changed = Some(changed.map_or(stitches, |area| area.union(stitches)));
    }

    /// Turns what was noted in the last `BLOCK_HEIGHT` rows into areas.
    pub fn end_band(&mut self) {
        for block in 0..self.band.len() {
            if let Some(area) = self.band[block].take() {
                self.add(area);
            }
        }
    }

    fn add(&mut self, mut area: Area) {
        let near = |a: Area, b: Area| a.waste_in_union(b) <= WORTH_JOINING;
        while let Some(index) = self.areas.iter().rposition(|&other| near(area, other)) {
            area = area.union(self.areas.swap_remove(index));
        }
        self.areas.push(area);
    }
}

/// Adds `area`. If that makes more than `most`, it joins the two that take in the fewest other pixels.
pub fn add_joining(areas: &mut Vec<Area>, area: Area, most: usize) {
    areas.push(area);
    if areas.len() <= most {
        return;
    }
    let pairs = (0..areas.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
    if let Some((first, later)) = pairs.min_by_key(|&(a, b)| areas[a].waste_in_union(areas[b])) {
        let joined = areas.swap_remove(later);
        areas[first] = areas[first].union(joined);
    }
}
