//! Charts: pictures written as text, one character a stitch. `design/charts.md` has the format.

mod colour;
#[cfg(test)]
mod tests;

pub use colour::Colour;

use super::problem::{quoted, suggest};
use super::{Problem, Problems, Source, assets};
use crate::patterns::singleton::Singleton;

/// The version of the format that this release reads.
const FORMAT: u32 = 1;
const MAX_WIDTH: usize = 320;
const MAX_HEIGHT: usize = 180;
const MAX_FRAMES: usize = 32;
const MAX_CHARTS: usize = 256;
const MAX_NAME: usize = 40;

/// A named picture, with one frame for each of its poses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub name: String,
    /// At least one, all of one height.
    pub frames: Vec<ChartFrame>,
}

/// One pose: a block of at least one stitch, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartFrame {
    pub width: usize,
    pub stitches: Vec<Colour>,
}

impl ChartFrame {
    pub fn height(&self) -> usize {
        self.stitches.len() / self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Colour]> {
        self.stitches.chunks(self.width)
    }
}

static CHARTS: Singleton<Vec<Chart>> =
    Singleton::new(|| assets::folder("charts").iter().flat_map(parse_built_in).collect());

/// The game's own sprites.
///
/// # Panics
/// If one is faulty: that is a fault in the build, which the tests find.
pub fn built_in() -> &'static [Chart] {
    CHARTS.get()
}

/// The same for the Underside, which must not make them by looking.
pub fn built_in_if_made() -> Option<&'static [Chart]> {
    CHARTS.is_made().then(built_in)
}

/// Reads the game's own lettering. Panics like [`built_in`].
pub fn font() -> Vec<Chart> {
    parse_built_in(&assets::file("font.txt"))
}

fn parse_built_in(source: &Source) -> Vec<Chart> {
    parse(source).unwrap_or_else(|problems| panic!("{problems}"))
}

/// A line that says something, and its number.
type NumberedLine<'a> = (usize, &'a str);

/// Every chart in a file, or everything that is wrong with it.
pub fn parse(source: &Source) -> Result<Vec<Chart>, Problems> {
    let file = source.file.as_str();
    let lines: Vec<NumberedLine> = source.uncommented_lines().collect();
    let lines = after_format(file, &lines)?;
    if lines.is_empty() {
        return Err(Problem::in_file(file, "has no charts; start one with `chart NAME`").into());
    }

    let (mut charts, mut problems) = (Vec::<Chart>::new(), Problems::default());
    for (count, block) in lines.chunk_by(|_, next| !opens_with(next.1, "chart")).enumerate() {
        let at_heading = |cause| Problem::on_line(file, block[0].0, cause);
        if count == MAX_CHARTS {
            problems.0.push(at_heading(format!("is over the limit of {MAX_CHARTS} charts a file")));
            break;
        }
        let Some(chart) = problems.gather(read_chart(file, block[0], &block[1..])) else {
            continue;
        };
        if charts.iter().any(|earlier| earlier.name == chart.name) {
            problems.0.push(at_heading(format!("{} is charted twice; rename one", chart.name)));
        }
        charts.push(chart);
    }
    problems.or(charts)
}

fn opens_with(text: &str, keyword: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(keyword))
}

fn after_format<'a>(
    file: &str,
    lines: &'a [NumberedLine<'a>],
) -> Result<&'a [NumberedLine<'a>], Problem> {
    let [(number, text), rest @ ..] = lines else { return Ok(lines) };
    if !opens_with(text, "format") {
        return Ok(lines);
    }
    let cause = match text["format".len()..].trim().parse() {
        Ok(FORMAT) => return Ok(rest),
        Ok(newer) if newer > FORMAT => {
            format!("format {newer} is from a newer release; this one reads format {FORMAT}")
        }
        _ => format!("{} is not a format; write `format {FORMAT}`", quoted(text)),
    };
    Err(Problem::on_line(file, *number, cause))
}

fn read_chart(
    file: &str,
    (number, heading): NumberedLine,
    rows: &[NumberedLine],
) -> Result<Chart, Problems> {
    let at_heading = |cause| Problem::on_line(file, number, cause);
    let mut problems = Problems::default();
    let heading = problems.gather(read_heading(heading).map_err(at_heading));
    let mirrored = matches!(heading, Some((_, true)));
    if rows.len() > MAX_HEIGHT {
        problems.0.push(at_heading(format!("the chart is over the limit of {MAX_HEIGHT} rows")));
        return Err(problems);
    }
    if rows.is_empty() && heading.is_some() {
        problems.0.push(at_heading("the chart is empty; put rows of stitches under it".into()));
    }
    let mut frames = Vec::new();
    for &(number, row) in rows {
        let added = read_row(row, mirrored).and_then(|row| add_row(&mut frames, row));
        problems.gather(added.map_err(|cause| Problem::on_line(file, number, cause)));
    }
    problems.or(Chart { name: heading.unwrap_or_default().0, frames })
}

/// The chart's name, and whether only its left half is written.
fn read_heading(text: &str) -> Result<(String, bool), String> {
    let lowered = text.to_lowercase();
    let (name, mirrored) = match lowered.split_whitespace().collect::<Vec<_>>()[..] {
        ["chart", name] => (name, false),
        ["chart", name, "mirrored"] => (name, true),
        ["chart", _, word] => {
            return Err(format!("{} is no option; {}", quoted(word), suggest(word, &["mirrored"])));
        }
        _ => return Err(format!("expected `chart NAME`, found {}", quoted(text))),
    };
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    if name.len() > MAX_NAME || !name.chars().all(allowed) {
        let name = quoted(name);
        return Err(format!("{name} is no name; use up to {MAX_NAME} of a-z, 0-9, - and _"));
    }
    Ok((name.to_owned(), mirrored))
}

/// One row of each frame.
fn read_row(text: &str, mirrored: bool) -> Result<Vec<ChartFrame>, String> {
    if text.split_whitespace().count() > MAX_FRAMES {
        return Err(format!("the row is over the limit of {MAX_FRAMES} frames"));
    }
    let read_part = |part: &str| {
        let mut stitches = part.chars().map(Colour::from_letter).collect::<Result<Vec<_>, _>>()?;
        if mirrored {
            let half = stitches.len();
            stitches.extend_from_within(..half - 1);
            stitches[half..].reverse();
        }
        match stitches.len() {
            width @ ..=MAX_WIDTH => Ok(ChartFrame { width, stitches }),
            _ => Err(format!("a frame is over the limit of {MAX_WIDTH} stitches across")),
        }
    };
    text.split_whitespace().map(read_part).collect()
}

fn add_row(frames: &mut Vec<ChartFrame>, row: Vec<ChartFrame>) -> Result<(), String> {
    if frames.is_empty() {
        *frames = row;
        return Ok(());
    }
    if row.len() != frames.len() {
        let (found, wanted) = (row.len(), frames.len());
        return Err(format!(
            "the row has {found} frame(s) but the first has {wanted}; \
             spaces part frames, and a bare stitch is a dot"
        ));
    }
    for (number, (frame, part)) in (1..).zip(frames.iter_mut().zip(row)) {
        let (found, wanted) = (part.width, frame.width);
        if found != wanted {
            return Err(format!(
                "frame {number} is {found} stitches across here but {wanted} in the first row"
            ));
        }
        frame.stitches.extend(part.stitches);
    }
    Ok(())
}
