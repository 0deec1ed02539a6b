//! The guide's contents: a tab for each section, and a picture for each of its pages.

use std::ops::Range;

use super::pages::{Page, SECTIONS};
use crate::patterns::geometry::Point;
use crate::screens::widgets::{MARGIN, MEASURE};
use crate::screens::{Direction, Painter};
use crate::view::{Area, Colour, Placement, TextStyle};

const ACROSS: usize = 6;
/// The pictures that are shown at once.
const SHEET: usize = 4 * ACROSS;
const CELL_WIDTH: i32 = MEASURE / ACROSS as i32;
const SHEET_HEIGHT: i32 = 92;
const TABS: Area = Area::new(MARGIN, 32, MEASURE, 16);
const TAB_WIDTH: i32 = MEASURE / SECTIONS.len() as i32;

/// The pages that are in the same section as the one at `index`.
pub fn section_of(pages: &[Page], index: usize) -> Range<usize> {
    let is_in = |page: &Page| page.section.name == pages[index].section.name;
    let start = pages.iter().position(is_in).unwrap_or(index);
    start..start + pages.iter().filter(|page| is_in(page)).count()
}

/// The pages that are shown with the one at `index`, each with its place.
fn sheet(pages: &[Page], index: usize) -> impl Iterator<Item = (usize, Area)> {
    let section = section_of(pages, index);
    let first = index - (index - section.start) % SHEET;
    let height = SHEET_HEIGHT / section.len().div_ceil(ACROSS).clamp(3, 4) as i32;
    (first..section.end).zip((0..SHEET).map(move |place| {
        let (column, row) = ((place % ACROSS) as i32, (place / ACROSS) as i32);
        Area::new(
            MARGIN + 1 + column * CELL_WIDTH,
            TABS.bottom() + 2 + row * height,
            CELL_WIDTH,
            height,
        )
    }))
}

pub fn page_at(pages: &[Page], chosen: usize, at: Point) -> Option<usize> {
    sheet(pages, chosen).find(|(_, cell)| cell.contains(at)).map(|(index, _)| index)
}

/// The first page of the section whose tab is here.
pub fn tab_at(pages: &[Page], at: Point) -> Option<usize> {
    let section =
        SECTIONS.get(((at.x - TABS.x) / TAB_WIDTH) as usize).filter(|_| TABS.contains(at))?;
    pages.iter().position(|page| page.section.name == section.name)
}

/// Where a move leads. Off the top or the foot of a section, it is into the next.
pub fn step(pages: &[Page], from: usize, direction: Direction) -> usize {
    let (section, count) = (section_of(pages, from), pages.len());
    let row = |index: usize| (index - section.start) / ACROSS;
    match direction {
        Direction::Left => (from + count - 1) % count,
        Direction::Right => (from + 1) % count,
        Direction::Up if row(from) > 0 => from - ACROSS,
        Direction::Up => section_of(pages, (section.start + count - 1) % count).start,
        Direction::Down if row(from) < row(section.end - 1) => (from + ACROSS).min(section.end - 1),
        Direction::Down => section.end % count,
    }
}

pub fn draw(painter: &mut Painter, pages: &[Page], chosen: usize) {
    painter.page("The Guide");
    let page = &pages[chosen];
    painter.rule(TABS.x, TABS.right(), TABS.bottom() - 1, Colour::Dim);
    for (section, x) in SECTIONS.iter().zip((TABS.x..).step_by(TAB_WIDTH as usize)) {
        let is_open = section.name == page.section.name;
        let style = TextStyle::new(if is_open { Colour::Gold } else { Colour::Silver }).centred();
        painter.text(section.title, x + TAB_WIDTH / 2, TABS.y + 4, style);
        if is_open {
            painter.canvas.fill(Area::new(x, TABS.bottom() - 2, TAB_WIDTH, 2), Colour::Gold);
        }
    }
    for (index, cell) in sheet(pages, chosen) {
        if index == chosen {
            painter.canvas.dashed_outline(cell, 3, 2, Colour::Gold);
        }
        picture(painter, &pages[index], cell, index == chosen);
    }
    let section = &pages[section_of(pages, chosen)];
    let met = format!("{} of {} met", section.iter().filter(|it| it.is_met).count(), section.len());
    if page.is_met {
        painter.footer(&page.name, &[("", &met), (painter.labels.confirm(), "watch")]);
    } else {
        painter.footer(page.section.where_met, &[("", &met)]);
    }
}

fn picture(painter: &mut Painter, page: &Page, cell: Area, is_chosen: bool) {
    let (x, y) = (cell.x + cell.width / 2, cell.y + cell.height / 2);
    if !page.is_met {
        painter.canvas.ring(Point::new(x, y), Point::new(8, 8), 20, |_| Colour::Dim);
        painter.text("?", x, y - 3, TextStyle::new(Colour::Iris).centred());
        return;
    }
    let size = painter.art.size(&page.chart);
    let scale = if 2 * size.x < cell.width && 2 * size.y < cell.height { 2 } else { 1 };
    let frame = if is_chosen { painter.age as usize / 12 } else { 0 };
    // A boss is wider than its place, and must keep off the border.
    let x = x.max(MARGIN - 4 + size.x / 2);
    painter.sprite(&page.chart, Placement::at(x, y).scale(scale).frame(frame));
}
