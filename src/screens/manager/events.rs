//! The way of an event: to the screen as it is, then to the shortcuts, then to the screen's menu.

use super::GameStateManager;
use crate::controls::{Control, Controls, InputAction, KeyCode};
use crate::patterns::geometry::Point;
use crate::patterns::journal::name_of;
use crate::screens::input::{Device, mouse_player};
use crate::screens::underside::InspectorScreen;
use crate::screens::{Context, Direction, InputEvent, Intent, MouseButton, NextScreen, RawInput};
use crate::screens::{ScreenKind, go};
use crate::screens::{demo::Demo, modes::Modes, play::Play, title::Title};
use crate::view::Picture;

impl GameStateManager {
    pub fn handle(&mut self, event: InputEvent) {
        let (is_in_play, takes_buttons) =
            (!self.wants_pointer(), self.kind() == ScreenKind::Playing);
        let context = &mut self.context;
        match event {
            InputEvent::Pressed(input) => self.press(input),
            InputEvent::Chord(modifiers, key) => self.press_chord(modifiers, key),
            InputEvent::Released(input) => context.input.release(input),
            InputEvent::StickMoved { port, axis, percent } => {
                let dead_zone = context.store.settings.dead_zone;
                if let Some(input) = context.input.move_stick(port, axis, percent, dead_zone) {
                    self.press(input);
                }
            }
            InputEvent::MouseMoved(stitch) if is_in_play => self.steer_by_mouse(stitch),
            InputEvent::Clicked(stitch) if is_in_play => {
                context.input.steering.ignores_mouse = false;
                self.steer_by_mouse(stitch);
                self.press(RawInput::Mouse(MouseButton::Left));
            }
            InputEvent::MouseMoved(stitch) => self.point(event, Intent::PointAt(stitch)),
            InputEvent::Clicked(stitch) => self.point(event, Intent::Click(stitch)),
            InputEvent::Touched => context.input.labels.device = Device::Touch,
            InputEvent::Slid { player, by } => {
                let player = context.session.own_ship().unwrap_or(player);
                let ship =
                    context.session.shown().world().ships.get(player).filter(|_| takes_buttons);
                ship.inspect(|ship| context.input.steering.slide(ship, by));
            }
            InputEvent::SlideEnded(player) => {
                context.input.steering.stop(context.session.own_ship().unwrap_or(player))
            }
            InputEvent::Shortcut(action) => _ = self.shortcut(action),
            InputEvent::Scrolled(0) => {}
            InputEvent::Scrolled(1..) => self.point(event, Intent::Go(Direction::Up)),
            InputEvent::Scrolled(..0) => self.point(event, Intent::Go(Direction::Down)),
            InputEvent::PadLost(port) => {
                context.input.release_device(Some(port));
                context.notices.answer(&format!("Pad {} was unplugged.", port + 1));
                self.interrupt();
            }
            InputEvent::FocusLost => {
                log::debug!("the focus was lost");
                context.input.release_device(None);
                self.interrupt_if_alone();
            }
            InputEvent::Stalled => self.interrupt_if_alone(),
            InputEvent::Closed => self.has_quit = true,
        }
    }

    /// Whether pressing `key` now would do anything. A browser keeps the others for itself.
    pub fn uses_key(&self, key: KeyCode) -> bool {
        let input = RawInput::Key(key);
        input.actions(&self.applied).next().is_some()
            || Intent::of(input, &self.applied).is_some()
            || self.machine.current().uses_key(&self.context, key)
    }

    fn steer_by_mouse(&mut self, stitch: Point) {
        let Context { input, session, .. } = &mut self.context;
        if !input.steering.ignores_mouse {
            let ship = session.own_ship().unwrap_or(mouse_player(session.setup().players));
            input.steering.point(ship, stitch.x);
            input.labels.device = Device::Mouse;
        }
    }

    /// A direction that is held down goes on moving through a menu.
    pub(super) fn repeat_held(&mut self) {
        let held = self.context.input.repeating();
        if let Some(intent @ Intent::Go(_)) = held.and_then(|it| Intent::of(it, &self.applied)) {
            self.handle_intent(intent);
        }
    }

    /// Chords belong to the desktop, but for the one that every game has, and pasting.
    fn press_chord(&mut self, modifiers: Controls, key: KeyCode) {
        let is_held = |modifier| modifiers.contains(Control::Key(modifier));
        let has_alt = is_held(KeyCode::LEFT_ALT) || is_held(KeyCode::RIGHT_ALT);
        if has_alt && matches!(key, KeyCode::ENTER | KeyCode::NUM_ENTER) {
            self.shortcut(InputAction::FullScreen);
        } else if modifiers.iter().all(|it| self.applied.actions(it).next().is_some()) {
            // They are held to play, and not to make a chord.
            self.press(RawInput::Key(key));
        } else {
            self.intercept(InputEvent::Chord(modifiers, key));
        }
    }

    // ANCHOR: chain-press
    fn press(&mut self, input: RawInput) {
        self.context.input.press(input);
        let consumed = self.intercept(InputEvent::Pressed(input))
            || input.actions(&self.applied).any(|action| self.shortcut(action))
            || Intent::of(input, &self.applied).is_some_and(|intent| self.handle_intent(intent));
        if consumed {
            self.context.input.consume(input);
        }
    }
    // ANCHOR_END: chain-press

    fn point(&mut self, event: InputEvent, intent: Intent) {
        if !self.intercept(event) {
            self.handle_intent(intent);
        }
    }

    /// Whether the screen took the event for itself.
    fn intercept(&mut self, event: InputEvent) -> bool {
        let mut taken = false;
        self.call(|screen, context| {
            let next = screen.intercept(context, event);
            taken = next.is_some();
            next.unwrap_or(NextScreen::Stay)
        });
        taken
    }

    /// Whether the screen changed.
    fn handle_intent(&mut self, intent: Intent) -> bool {
        self.call(|screen, context| screen.handle_intent(context, intent))
    }

    pub(super) fn interrupt(&mut self) {
        self.call(|screen, context| screen.interrupt(context));
    }

    /// A game with a friend waits by itself for a player who is out of sight, and goes on by itself.
    fn interrupt_if_alone(&mut self) {
        if self.context.room.is_none() {
            self.interrupt();
        }
    }

    /// Does `action` if it is one that works on every screen, and says whether it was.
    fn shortcut(&mut self, action: InputAction) -> bool {
        let settings = &mut self.context.store.settings;
        match action {
            InputAction::FullScreen => settings.full_screen.toggle(),
            InputAction::Mute => {
                settings.mute.toggle();
                let words = if settings.mute { "Sound off" } else { "Sound on" };
                self.context.notices.answer(words);
            }
            // A browser makes its own, and an encoder would only add to the download.
            InputAction::Picture if cfg!(not(target_family = "wasm")) => self.save_picture(),
            InputAction::Underside => return self.open_inspector(),
            _ => return false,
        }
        self.follow_changes();
        true
    }

    /// Shows the Underside if there is a game on the screen, and says whether there was.
    pub fn open_inspector(&mut self) -> bool {
        self.call(|screen, context| match screen.can_inspect() {
            // Its edits and rewinding would happen on one machine only.
            true if context.session.is_with_friend() => {
                context.notices.answer("The cloth stays face up in a game with a friend.");
                NextScreen::Stay
            }
            true => go(InspectorScreen::new(context, screen)),
            false => NextScreen::Stay,
        })
    }

    /// The same, at the page with this number. On the way to a game, it starts one to practise.
    pub fn open_inspector_at(&mut self, page: usize) -> bool {
        if self.is_inspecting() {
            // It is closed first, back to the game or the replay.
            self.intercept(InputEvent::Shortcut(InputAction::Underside));
        } else if [name_of::<Title>(), name_of::<Demo>(), name_of::<Modes>()]
            .contains(&self.screen())
            && self.context.room.is_none()
        {
            self.call(|_, context| {
                context.options.practice = true;
                context.start_game(context.options.sampler(0, &context.store));
                go(Play)
            });
        }
        self.context.inspector_page = page;
        self.open_inspector()
    }

    /// Whether the Underside is showing.
    pub fn is_inspecting(&self) -> bool {
        self.screen() == name_of::<InspectorScreen>()
    }

    fn save_picture(&mut self) {
        let visuals = self.context.visuals();
        let png = Picture::of(self.draw(), visuals).png();
        let saved = png.ok().and_then(|png| self.context.store.save_picture(&png));
        self.context.notices.answer(&match saved {
            // The whole path would take three lines, and cover the ship.
            Some(name) => format!("Saved pictures/{name}"),
            None => "The picture could not be saved.".to_owned(),
        });
    }
}
