//! One stitch of each colour, shaded once at the size in use so that drawing is only copying.

use toml_edit::Document;

use super::display::{PIXEL, pixel_of};
use super::{Area, Colour, Theme};
use crate::content::assets;

/// Samples each way within a pixel, to smooth the legs of a cross.
const SAMPLES: usize = 3;
/// How far a leg spreads from its diagonal, in stitches measured along a row.
const LEG: f32 = 0.245;

/// All that decides how a stitch looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileStyle {
    pub theme: Theme,
    pub high_contrast: bool,
    /// Pixels each way.
    pub cell: usize,
    /// If not, some stitches are a pixel wider, or taller, or both.
    pub is_even: bool,
}

/// A block of pixels for each colour.
#[derive(Default)]
pub struct Tiles {
    style: Option<TileStyle>,
    /// Every colour at one size: the smallest, then wider, taller, and both.
    sizes: [Vec<u8>; 4],
    cell: i32,
}

impl Tiles {
    pub fn new(style: TileStyle) -> Self {
        let palette = palette(style.theme, style.high_contrast);
        let sizes = std::array::from_fn(|index| match index == 0 || !style.is_even {
            true => shade(style, &palette, (style.cell + index % 2, style.cell + index / 2)),
            false => Vec::new(),
        });
        Self { style: Some(style), sizes, cell: style.cell as i32 }
    }

    pub fn style(&self) -> Option<TileStyle> {
        self.style
    }

    /// The pixels of a stitch that covers `place`, row by row.
    #[inline(always)]
    pub fn of(&self, colour: Colour, place: Area) -> &[u8] {
        let size = place.width - self.cell + 2 * (place.height - self.cell);
        let length = (place.width * place.height) as usize * PIXEL;
        &self.sizes[size as usize][colour as usize * length..][..length]
    }
}

/// A stitch of each colour at one `size`.
fn shade(style: TileStyle, palette: &[[u8; 3]], size: (usize, usize)) -> Vec<u8> {
    let lights = |is_bare| -> Vec<_> {
        (0..size.0 * size.1)
            .map(|it| light(style, is_bare, (it % size.0, it / size.0), size))
            .collect()
    };
    let (bare, sewn, ground) = (lights(true), lights(false), palette[Colour::Bare as usize]);
    let mut bytes = Vec::with_capacity(palette.len() * sewn.len() * PIXEL);
    for &colour in Colour::ALL {
        for &(of_colour, of_ground) in if colour == Colour::Bare { &bare } else { &sewn } {
            bytes.extend(pixel_of([0, 1, 2].map(|part| {
                let colour = f32::from(palette[colour as usize][part]);
                (colour * of_colour + f32::from(ground[part]) * of_ground).round() as u8
            })));
        }
    }
    bytes
}

/// How much of its own colour, and how much of the background's, one pixel of a stitch shows.
fn light(
    style: TileStyle,
    is_bare: bool,
    (x, y): (usize, usize),
    size: (usize, usize),
) -> (f32, f32) {
    let cell = style.cell;
    if style.high_contrast || cell == 1 {
        return (1.0, 0.0);
    }
    if is_bare {
        // The extra pixel of a larger stitch is plain, or the cloth would be striped.
        return (0.0, if x < cell && y < cell { grain(style, x, y) } else { 1.0 });
    }
    if style.theme == Theme::Lining {
        // From behind, a cross is two upright strokes.
        return (if x.is_multiple_of(2) { 1.0 } else { 0.9 }, 0.0);
    }
    if cell == 2 {
        // Too small for a cross: a hint of the upper leg keeps small text whole.
        return (if x == y { 0.9 } else { 1.0 }, 0.0);
    }
    // Small stitches are plump, or their colour would be lost in the gaps.
    let gap = (2.0 / cell as f32).clamp(0.25, 0.6);
    let along = |pixel, sample, length| {
        (pixel as f32 + (sample as f32 + 0.5) / SAMPLES as f32) / length as f32
    };
    let samples = (0..SAMPLES * SAMPLES)
        .map(|n| cross(along(x, n % SAMPLES, size.0), along(y, n / SAMPLES, size.1)));
    let shares = samples.map(|sample| sample.map_or((gap, 0.4), |shine| (shine, 0.0)));
    let sum = shares.fold((0.0, 0.0), |sum, share| (sum.0 + share.0, sum.1 + share.1));
    (sum.0 / (SAMPLES * SAMPLES) as f32, sum.1 / (SAMPLES * SAMPLES) as f32)
}

/// How bright the thread is at a point in a unit square, if there is thread there.
fn cross(x: f32, y: f32) -> Option<f32> {
    let (upper, lower) = ((x + y - 1.0).abs() / LEG, (x - y).abs() / LEG);
    if upper < 1.0 {
        Some(1.1 - 0.18 * upper * upper)
    } else {
        (lower < 1.0).then_some(1.02 - 0.16 * lower * lower)
    }
}

/// The background's texture.
fn grain(style: TileStyle, x: usize, y: usize) -> f32 {
    let cell = style.cell;
    let (is_left, is_top) = (x * 2 < cell, y * 2 < cell);
    match style.theme {
        _ if x * 4 < cell && y * 4 < cell && cell > 2 => 0.8,
        Theme::Dusk | Theme::Lining if is_left != is_top => 1.08,
        Theme::Midnight if !is_left => 1.1,
        Theme::Dawn if ((x + y) % cell) * 2 >= cell => 1.05,
        _ => 0.97,
    }
}

/// Red, green and blue for each of [`Colour::ALL`], as `assets/cloths.toml` gives them.
fn palette(theme: Theme, high_contrast: bool) -> [[u8; 3]; Colour::ALL.len()] {
    let tables = Document::parse(assets::file("cloths.toml").text).expect("cloths.toml is TOML");
    let own = &tables[if high_contrast { "contrast" } else { theme.name() }];
    std::array::from_fn(|index| {
        let name = Colour::ALL[index].name();
        let colour = own.get(name).unwrap_or(&tables[Theme::default().name()][name]);
        let [.., red, green, blue] = colour.as_integer().expect("0xRRGGBB").to_be_bytes();
        [red, green, blue]
    })
}
