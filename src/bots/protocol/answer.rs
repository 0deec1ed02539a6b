//! A bot's answer: the buttons that it holds, spelt as in an inputs file.

use crate::content::inputs::BUTTONS;
use crate::content::problem::look_up;
use crate::game::Buttons;

/// The buttons that `line` names, or what is wrong with it.
pub fn read_answer(line: &[u8]) -> Result<Buttons, String> {
    let line = str::from_utf8(line).map_err(|_| "it is not UTF-8 text")?;
    let words =
        line.trim_start_matches('\u{feff}').split(|it: char| it.is_whitespace() || it == ',');
    let mut held = [false; BUTTONS.len()];
    for word in words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none")) {
        held[look_up("button", word, BUTTONS.into_iter().zip(0..))?] = true;
    }
    let [left, right, throw, tug] = held;
    Ok(Buttons { left, right, throw, tug })
}
