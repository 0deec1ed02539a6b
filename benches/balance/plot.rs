//! The curve of difficulty, as an SVG picture.

use super::{Results, Row};

const LEFT: usize = 60;
const STEP: usize = 38;

/// A curve's label, colour and dashes, and where its figures are in a row.
type Curve = (&'static str, &'static str, &'static str, fn(&Row) -> Results);

const CURVES: [Curve; 6] = [
    ("master", "#e8b24a", "none", |row| row.master),
    ("master, fierce", "#e8b24a", "2 5", |row| row.master_fierce),
    ("steady", "#58beb2", "none", |row| row.steady),
    ("novice, gentle", "#de686e", "2 5", |row| row.novice_gentle),
    ("novice", "#de686e", "none", |row| row.novice),
    ("sweeper", "#a086d6", "9 5", |row| row.sweeper),
];

pub fn svg(rows: &[Row]) -> String {
    let (x, y) = (|level: usize| LEFT + level * STEP, |cleared: usize| 340 - 3 * cleared);
    let right = x(rows.len() - 1);
    let mut parts = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 430" font-family="sans-serif" font-size="13" fill="#f3e7cd">"##.to_owned(),
        r##"<rect width="900" height="430" fill="#181c3a"/>"##.to_owned(),
        format!(r#"<text x="{LEFT}" y="22" font-size="15">Runs cleared, out of 100</text>"#),
    ];
    for cleared in (0..=100).step_by(25) {
        let y = y(cleared);
        parts.push(format!(r##"<path d="M{LEFT} {y}H{right}" stroke="#3a4070"/>"##));
        parts.push(format!(r#"<text x="48" y="{}" text-anchor="end">{cleared}</text>"#, y + 4));
    }
    for (level, row) in rows.iter().enumerate() {
        parts.push(format!(
            r#"<text transform="translate({} 356) rotate(-45)" text-anchor="end">{}</text>"#,
            x(level) + 4,
            row.id
        ));
    }
    for (index, (label, colour, dashes, results)) in CURVES.into_iter().enumerate() {
        let point = |(level, row)| format!("{},{}", x(level), y(results(row).cleared));
        let points: Vec<String> = rows.iter().enumerate().map(point).collect();
        let pen = format!(
            r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#
        );
        let (key_x, key_y) = (right + 30, 50 + 24 * index);
        parts.push(format!(r#"<polyline points="{}" {pen}/>"#, points.join(" ")));
        parts.push(format!(r#"<path d="M{key_x} {key_y}h30" {pen}/>"#));
        parts.push(format!(r#"<text x="{}" y="{}">{label}</text>"#, key_x + 38, key_y + 4));
    }
    parts.join("\n") + "\n</svg>\n"
}
