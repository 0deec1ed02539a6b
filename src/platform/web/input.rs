//! The page's events, put into the screens' words.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::app::App;
use super::keyboard;
use super::pads::PadState;
use crate::content::units::STITCH;
use crate::controls::{Control, Controls, InputAction};
use crate::screens::{InputEvent, MouseButton, RawInput};
use crate::underside::page_names;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl App {
    /// Whether the game takes this key, so that the browser must not act on it. `modifiers` are
    /// the codes of the Ctrl, Alt and Meta keys that are held.
    pub fn key_down(
        &mut self,
        code: &str,
        meaning: &str,
        modifiers: Vec<String>,
        is_repeat: bool,
    ) -> bool {
        let key = keyboard::key(code, meaning).filter(|_| !keyboard::is_the_browsers(code));
        let Some(key) = key else { return false };
        let others = modifiers.iter().filter_map(|it| keyboard::at(it)).filter(|it| *it != key);
        let modifiers: Controls = others.map(Control::Key).collect();
        let is_bound = |control| self.screens.settings().actions(control).next().is_some();
        let is_taken = modifiers.iter().all(is_bound) && self.screens.uses_key(key);
        if !is_repeat {
            self.screens.handle(InputEvent::of_key(key, modifiers));
        }
        is_taken
    }

    pub fn key_up(&mut self, code: &str, meaning: &str) {
        let key = keyboard::key(code, meaning);
        key.inspect(|&key| self.screens.handle(InputEvent::Released(RawInput::Key(key))));
    }

    /// Learns what the player's keyboard prints on the key with this `code`.
    pub fn learn_key(&mut self, code: &str, printed: &str) {
        let can_show = |it: &char| self.screens.context().art.can_draw(*it) && !it.is_whitespace();
        let printed = printed.parse().ok().filter(can_show);
        let key = keyboard::at(code).filter(|_| !code.starts_with("Numpad"));
        if let Some((key, printed)) = key.zip(printed) {
            self.layout.retain(|(known, _)| *known != key);
            self.layout.push((key, printed));
            self.screens.set_layout(self.layout.clone());
        }
    }

    /// The mouse, or a finger on a menu, is here. Both numbers are shares of the canvas's size.
    pub fn point(&mut self, x: f64, y: f64) {
        self.screens.handle(InputEvent::MouseMoved(self.display.stitch_at(x, y)));
    }

    /// A mouse's `button`, as a browser numbers them, has gone down or up. A tap is the first one.
    pub fn mouse_button(&mut self, button: usize, is_down: bool, x: f64, y: f64) {
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let Some(&button) = buttons.get(button) else { return };
        self.screens.handle(match (button, is_down) {
            (MouseButton::Left, true) => InputEvent::Clicked(self.display.stitch_at(x, y)),
            _ => press_or_release(RawInput::Mouse(button), is_down),
        });
    }

    /// The wheel has turned, away from the player if `notches` is positive.
    pub fn scroll(&mut self, notches: i32) {
        self.screens.handle(InputEvent::Scrolled(notches));
    }

    /// A finger has come down, so prompts are to name the buttons on the screen.
    pub fn touch(&mut self) {
        self.screens.handle(InputEvent::Touched);
    }

    /// The `TouchButton` of this name has gone down or up.
    pub fn touch_button(&mut self, player: usize, name: &str, is_down: bool) {
        if let Ok(button) = name.parse() {
            self.screens.handle(press_or_release(RawInput::Touch(player, button), is_down));
        }
    }

    /// The finger that steers has slid by so many stitches.
    pub fn slide(&mut self, player: usize, stitches: f64) {
        let by = (stitches.clamp(-1000.0, 1000.0) * f64::from(STITCH)) as i32;
        self.screens.handle(InputEvent::Slid { player, by });
    }

    pub fn end_slide(&mut self, player: usize) {
        self.screens.handle(InputEvent::SlideEnded(player % 2));
    }

    /// How a pad is now, as a `PadState` has it. True if that is news.
    pub fn pad(&mut self, port: usize, buttons: u32, x: i32, y: i32) -> bool {
        let now = PadState { buttons, stick: [x, y] };
        self.pads.resize(self.pads.len().max(port + 1), PadState::default());
        let before = std::mem::replace(&mut self.pads[port], now);
        let changes = now.changes(before, port);
        changes.iter().for_each(|&event| self.screens.handle(event));
        // A stick at rest trembles, which is nothing to draw a frame for.
        buttons != before.buttons || !changes.is_empty() && self.screens.is_moving()
    }

    pub fn lose_pad(&mut self, port: usize) {
        self.pads.get_mut(port).map(std::mem::take);
        self.screens.handle(InputEvent::PadLost(port));
    }

    pub fn lose_focus(&mut self) {
        self.screens.handle(InputEvent::FocusLost);
    }

    pub fn toggle_mute(&mut self) {
        self.screens.handle(InputEvent::Shortcut(InputAction::Mute));
    }

    /// At the page with this name, or else the one that was last open. False if there is no game
    /// on the screen to turn over, and starting one could lose another.
    pub fn open_underside(&mut self, name: &str) -> bool {
        let named = page_names().iter().position(|it| *it == name);
        if named.is_none() && self.screens.is_inspecting() {
            return true;
        }
        self.screens.open_inspector_at(named.unwrap_or(self.screens.context().inspector_page))
    }
}

fn press_or_release(input: RawInput, is_down: bool) -> InputEvent {
    if is_down { InputEvent::Pressed(input) } else { InputEvent::Released(input) }
}
