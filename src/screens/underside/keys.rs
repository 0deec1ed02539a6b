//! The keys that work the Underside. They are ones that no ship uses.

use crate::content::units::TICKS_PER_SECOND;
use crate::controls::{Control, InputAction, KeyCode};
use crate::screens::input::Device;
use crate::screens::{Context, RawInput};
use crate::underside::InspectorAction::{self, Ask, Page, Scroll};
use crate::underside::InspectorRequest::{Close, Redo, Rewind, Step, Swap, Undo};

/// Each key by its position, what a US keyboard prints on it, and what it asks for.
const KEYS: [(KeyCode, &str, InspectorAction); 14] = [
    (KeyCode(55), ".", Ask(Step)),
    (KeyCode(54), ",", Ask(Rewind(1))),
    (KeyCode::BACKSPACE, "Bksp", Ask(Rewind(TICKS_PER_SECOND))),
    (KeyCode(45), "-", InspectorAction::Slow),
    (KeyCode(17), "N", InspectorAction::Until),
    (KeyCode(47), "[", Scroll(-1)),
    (KeyCode(48), "]", Scroll(1)),
    (KeyCode(75), "PgUp", Scroll(-10)),
    (KeyCode(78), "PgDn", Scroll(10)),
    (KeyCode::TAB, "Tab", InspectorAction::NextPage),
    (KeyCode::ENTER, "Enter", Ask(Swap)),
    (KeyCode(24), "U", Ask(Undo)),
    (KeyCode(21), "R", Ask(Redo)),
    (KeyCode::ESCAPE, "Esc", Ask(Close)),
];
/// The keys 1 to 9, and then 0.
const PAGE_KEYS: std::ops::RangeInclusive<u16> = 30..=39;

pub fn repeats(action: InspectorAction) -> bool {
    matches!(action, Scroll(_) | Ask(Step | Rewind(_)))
}

/// A key that the player has bound keeps its work, but for Esc, which always closes it.
pub fn action_of(input: RawInput, context: &Context) -> Option<InspectorAction> {
    match (input.actions(&context.store.settings).next(), input.control()) {
        (Some(InputAction::Underside), _)
        | (Some(InputAction::Pause), Some(Control::Key(KeyCode::ESCAPE))) => Some(Ask(Close)),
        (Some(InputAction::Pause), _) => Some(InspectorAction::Pause),
        (None, Some(Control::Key(KeyCode(id)))) if PAGE_KEYS.contains(&id) => {
            Some(Page((id - PAGE_KEYS.start()).into()))
        }
        (None, Some(Control::Key(key))) => KEYS.iter().find(|it| it.0 == key).map(|it| it.2),
        _ => None,
    }
}

/// What to press for each action. One whose key has other work can still be clicked.
pub fn names(context: &Context) -> Vec<(InspectorAction, String)> {
    let does = |key: KeyCode, action| action_of(RawInput::Key(key), context) == Some(action);
    let pause = KeyCode::names().find(|&(key, _)| does(key, InspectorAction::Pause));
    let pause = pause.map(|(key, name)| (key, name, InspectorAction::Pause));
    let name = |(key, usual, action): (KeyCode, &str, InspectorAction)| {
        let printed =
            context.input.labels.printed_on(key).map_or_else(|| usual.to_owned(), String::from);
        match does(key, action) {
            _ if context.input.labels.device == Device::Touch => (action, String::new()),
            true => (action, printed),
            false => (action, "click".to_owned()),
        }
    };
    let pause = pause.unwrap_or((KeyCode::ESCAPE, "", InspectorAction::Pause));
    [pause].into_iter().chain(KEYS).map(name).collect()
}
