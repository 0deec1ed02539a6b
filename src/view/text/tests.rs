use std::collections::BTreeMap;

use super::*;

const PLAIN: TextStyle = TextStyle::new(Colour::Cream);

fn drawn(art: &Art, text: &str, x: i32, style: TextStyle) -> Vec<(i32, i32)> {
    let mut canvas = Canvas::new(80, 30);
    art.text(&mut canvas, text, x, 6, style);
    let places = (0..80).flat_map(|x| (0..30).map(move |y| (x, y)));
    places.filter(|&(x, y)| canvas.get(x, y) != Colour::Bare).collect()
}

fn shape(art: &Art, character: char) -> Vec<(i32, i32)> {
    drawn(art, &character.to_string(), 0, PLAIN)
}

#[test]
fn the_font_covers_latin_and_shows_a_box_for_the_rest() {
    let art = Art::default();
    let missing = shape(&art, '蛾');
    assert!(!missing.is_empty());
    assert_eq!(shape(&art, '\u{1b}'), missing);
    for character in (' '..='~').chain('\u{a0}'..='\u{17f}').chain("←↑→↓×…’".chars()) {
        assert_ne!(shape(&art, character), missing, "{character}");
    }
}

#[test]
fn no_two_letters_look_the_same() {
    let art = Art::default();
    let accented = ('À'..='ž').filter(|&letter| letter != 'Đ'); // The same shape as Ð in any font.
    let mut seen = BTreeMap::new();
    for character in (' '..='~').chain(accented) {
        assert_eq!(seen.insert(shape(&art, character), character), None, "{character}");
    }
}

#[test]
fn letters_that_are_easily_confused_differ_by_several_stitches() {
    let art = Art::default();
    for (a, b) in [('M', 'N'), ('M', 'W'), ('M', 'H'), ('N', 'W'), ('N', 'H'), ('W', 'H')] {
        let (first, second) = (shape(&art, a), shape(&art, b));
        let shared = first.iter().filter(|stitch| second.contains(stitch)).count();
        assert!(first.len() + second.len() - 2 * shared >= 6, "{a} and {b}");
    }
}

#[test]
fn text_is_as_wide_as_measured_and_sits_on_its_anchor() {
    let art = Art::default();
    let span = |style| {
        let stitches = drawn(&art, "HEM", 40, style);
        (stitches[0].0, stitches[stitches.len() - 1].0 + 1)
    };
    assert_eq!((art.measure("HEM"), art.measure("")), (19, 0));
    assert_eq!(span(PLAIN), (40, 59));
    assert_eq!(span(PLAIN.right()), (21, 40));
    assert_eq!(span(PLAIN.centred().scale(2)), (21, 59));
}

#[test]
fn a_title_stitches_itself_in_without_losing_a_stitch() {
    let art = Art::default();
    let stages = [0.0, 0.3, 0.6, 1.0].map(|part| drawn(&art, "Loom", 0, PLAIN.revealed(part)));
    assert!(stages[0].is_empty());
    for [previous, next] in stages.array_windows() {
        assert!(previous.len() < next.len() && previous.iter().all(|point| next.contains(point)));
    }
    assert_eq!(stages[3], drawn(&art, "Loom", 0, PLAIN));
}

#[test]
fn lines_break_at_spaces_and_long_words_are_split() {
    let art = Art::default();
    let wrap = |text, width| art.wrap(text, width).collect::<Vec<_>>();
    assert_eq!(
        wrap("cut the thread\n\nnow", art.measure("cut the")),
        ["cut the", "thread", "", "now"]
    );
    assert_eq!(wrap("ééééé", art.measure("éé")), ["éé", "éé", "é"]);
    assert_eq!(wrap("ab", 0), ["a", "b"]);
}
