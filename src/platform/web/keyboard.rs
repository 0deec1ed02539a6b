//! Which key a browser means, from a keyboard event's `code` (its place) and `key` (its meaning).

use crate::controls::KeyCode;

/// What a browser calls the keys whose names are not ours with a prefix or a suffix moved.
const OTHER_NAMES: [(&str, &str); 8] = [
    ("Equal", "Equals"),
    ("Quote", "Apostrophe"),
    ("Backquote", "Grave"),
    ("IntlBackslash", "IsoBackslash"),
    ("ContextMenu", "Menu"),
    ("NumpadSubtract", "NumMinus"),
    ("NumpadAdd", "NumPlus"),
    ("NumpadDecimal", "NumPeriod"),
];

/// The keys that prompts call by name. People move them: Esc or Backspace to Caps Lock, say.
const NAMED: [&str; 4] = ["Escape", "Enter", "Backspace", "Tab"];

/// Reloading, full screen and the developer's tools stay the browser's, whatever is bound.
pub fn is_the_browsers(code: &str) -> bool {
    ["F5", "F11", "F12"].contains(&code)
}

/// A key goes by its position, unless the layout has moved a named key to it or from it.
pub fn key(code: &str, meaning: &str) -> Option<KeyCode> {
    let is_moved = code != "NumpadEnter"
        && (NAMED.contains(&meaning) || NAMED.contains(&code) && meaning.len() > 1);
    is_moved.then(|| at(meaning)).flatten().or_else(|| at(code))
}

/// The key at the position that has this `code`.
pub fn at(code: &str) -> Option<KeyCode> {
    if let Some((_, ours)) = OTHER_NAMES.iter().find(|(theirs, _)| *theirs == code) {
        return KeyCode::named(ours);
    }
    let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| code.strip_prefix(prefix));
    let name = bare.unwrap_or(code).replace("Numpad", "Num").replace("Control", "Ctrl");
    let side_first = |side| Some(format!("{side}{}", name.strip_suffix(side)?));
    KeyCode::named(&["Left", "Right"].into_iter().find_map(side_first).unwrap_or(name))
}
