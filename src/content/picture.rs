//! A wave's `moths`: a picture in which a column is a thread, a letter a kind and `.` a gap.

use super::problem::suggest;
use super::table::TableReader;

pub const MAX_COLUMNS: usize = 24;
pub const MAX_ROWS: usize = 12;

/// One thread's aliens from the top down, with `None` for a gap.
pub type PictureColumn = Vec<Option<char>>;

/// The threads from left to right. `letters` are the kinds that exist.
pub fn read(table: &mut TableReader<'_, '_>, letters: &[String]) -> Vec<PictureColumn> {
    let Some(text) = table.text("moths") else { return Vec::new() };
    let mut columns: Vec<PictureColumn> = Vec::new();
    for (count, (at, row)) in rows(table, text).enumerate() {
        let cells: Vec<char> = row.chars().filter(|cell| !cell.is_whitespace()).collect();
        if count == 0 {
            columns.resize(cells.len().min(MAX_COLUMNS), Vec::new());
        }
        if count == MAX_ROWS {
            table.report_at(at, format!("this row is over the limit of {MAX_ROWS} moths a thread"));
            return Vec::new();
        } else if cells.len() > MAX_COLUMNS {
            table.report_at(at, format!("this row is over the limit of {MAX_COLUMNS} threads"));
            return Vec::new();
        } else if cells.len() != columns.len() {
            let (own, first) = (cells.len(), columns.len());
            let cause =
                format!("this row has {own} places and the first has {first}; write . for a gap");
            table.report_at(at, cause);
        }
        let mut unknown = Vec::new();
        for (thread, cell) in columns.iter_mut().zip(cells) {
            thread.push(read_cell(table, at, cell, letters, &mut unknown));
        }
    }
    columns
}

/// The moths of one thread or garland, which are written on a line.
pub fn read_line(
    table: &mut TableReader<'_, '_>,
    key: &'static str,
    letters: &[String],
) -> PictureColumn {
    table.require(key, &format!("{key} = \"D P D\""));
    let Some(text) = table.text(key) else { return Vec::new() };
    let cells = || text.chars().filter(|cell| !cell.is_whitespace());
    if cells().count() > MAX_ROWS {
        table.report(key, format!("{key} is over the limit of {MAX_ROWS} moths a thread"));
        return Vec::new();
    } else if cells().all(|cell| cell == '.') {
        table.report(key, format!("{key} has no moth in it; hang at least one, as in \"D\""));
    }
    let (at, mut unknown) = (table.span(key).start, Vec::new());
    cells().map(|cell| read_cell(table, at, cell, letters, &mut unknown)).collect()
}

/// A kind's letter, or `None` for a gap. A wrong one is reported unless it is `unknown` already.
fn read_cell(
    table: &mut TableReader<'_, '_>,
    at: usize,
    cell: char,
    letters: &[String],
    unknown: &mut Vec<char>,
) -> Option<char> {
    let letter = (cell != '.').then(|| cell.to_ascii_uppercase())?;
    if !letters.contains(&letter.into()) && !unknown.contains(&cell) {
        unknown.push(cell);
        let cause = format!("'{cell}' is no kind of moth; {}", suggest("", letters));
        table.report_at(at, cause + ", or . for a gap");
    }
    Some(letter)
}

/// The rows that are not blank, each with a place in the file that is on its line.
fn rows<'a>(
    table: &TableReader<'a, '_>,
    text: &'a str,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    let span = table.span("moths");
    let written = &table.source().text[span.clone()];
    // TOML drops a line break that comes straight after the opening quotes.
    let dropped = usize::from(written.trim_start_matches(['"', '\'']).starts_with('\n'));
    let breaks = written.match_indices('\n').map(move |(index, _)| span.start + index + 1);
    let starts = [span.start].into_iter().chain(breaks).skip(dropped);
    // Rows parted by `\n` escapes outnumber the lines that they are written on.
    let starts = starts.chain(std::iter::repeat(span.end.saturating_sub(1)));
    starts.zip(text.lines()).filter(|(_, row)| !row.trim().is_empty())
}
