//! Which key was pressed, and what the player's layout prints on it.

use sdl2::keyboard::{Keycode as KeySymbol, Mod, Scancode};

use crate::controls::{Control, KeyCode};
use crate::screens::InputEvent;
use crate::view::Art;

/// `SDL_KEYMAPCHANGED`, which the sdl2 crate has no name for.
pub const LAYOUT_CHANGED: u32 = 0x304;

/// The keys that prompts call by name. People move them: Esc or Backspace to Caps Lock, say.
const NAMED: [(KeySymbol, KeyCode); 4] = [
    (KeySymbol::ESCAPE, KeyCode::ESCAPE),
    (KeySymbol::RETURN, KeyCode::ENTER),
    (KeySymbol::BACKSPACE, KeyCode::BACKSPACE),
    (KeySymbol::TAB, KeyCode::TAB),
];

/// SDL's code for a key that types nothing is this bit and that key's usual position.
const TYPES_NOTHING: i32 = 1 << 30;

const MODIFIERS: [(Mod, KeyCode); 6] = [
    (Mod::LCTRLMOD, KeyCode::LEFT_CTRL),
    (Mod::RCTRLMOD, KeyCode::RIGHT_CTRL),
    (Mod::LALTMOD, KeyCode::LEFT_ALT),
    (Mod::RALTMOD, KeyCode::RIGHT_ALT),
    (Mod::LGUIMOD, KeyCode::LEFT_META),
    (Mod::RGUIMOD, KeyCode::RIGHT_META),
];

/// A key goes by its position, unless the layout has moved a named key to it or from it.
pub fn key(position: Scancode, meaning: Option<KeySymbol>) -> KeyCode {
    let by_position = KeyCode(position as u16);
    if let Some((_, named)) = NAMED.iter().find(|(code, _)| Some(*code) == meaning) {
        return *named;
    }
    let was_named = NAMED.iter().any(|(_, named)| *named == by_position);
    match meaning.map(|code| code.into_i32()) {
        Some(code) if was_named && code > TYPES_NOTHING => KeyCode((code - TYPES_NOTHING) as u16),
        _ => by_position,
    }
}

pub fn pressed(key: KeyCode, held: Mod) -> InputEvent {
    let others = MODIFIERS.iter().filter(|(flag, own)| held.contains(*flag) && *own != key);
    InputEvent::of_key(key, others.map(|&(_, modifier)| Control::Key(modifier)).collect())
}

/// The character that each key types, for the keys that type one that the font can show.
pub fn layout(art: &Art) -> Vec<(KeyCode, char)> {
    let typed_by = |(key, _): (KeyCode, _)| {
        let symbol = KeySymbol::from_scancode(Scancode::from_i32(key.0.into())?)?;
        let typed = char::from_u32(symbol.into_i32().try_into().ok()?)?;
        (art.can_draw(typed) && !typed.is_whitespace()).then_some((key, typed))
    };
    KeyCode::names().filter_map(typed_by).collect()
}
