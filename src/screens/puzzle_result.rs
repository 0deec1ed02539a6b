//! A puzzle that is solved, or whose throws are spent. It keeps to a strip along the hem, so that
//! the hanging can still be studied.

use super::input::InputState;
use super::play::{self, Play};
use super::puzzle_pages::{self, Standing};
use super::widgets::{MIDDLE, format};
use super::{Context, Direction, GameState, InputEvent, Intent, NextScreen, Painter, ScreenKind};
use super::{go, unlocks};
use crate::audio::MenuSound;
use crate::controls::{InputAction, KeyCode};
use crate::game::Outcome;
use crate::patterns::state::State;
use crate::storage::Progress;
use crate::view::{Area, Colour, HEIGHT, TextStyle, WIDTH, line_tops};

const STRIP: Area = Area::new(0, 152, WIDTH, HEIGHT - 152);
const BUTTONS_Y: i32 = STRIP.y + 17;
const BUTTON_WIDTH: i32 = 100;
/// A throw that was pressed once too often must not choose.
const INPUT_DELAY: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Next(usize),
    Retry,
    Undo,
    Leave,
}

pub struct PuzzleResult {
    is_solved: bool,
    words: String,
    buttons: Vec<Button>,
    chosen: usize,
}

impl PuzzleResult {
    pub fn new(Context { session, store, .. }: &mut Context) -> Self {
        if session.game().outcome() != Some(Outcome::Cleared) {
            let words = "No throws left, and moths still hang.".to_owned();
            let buttons = vec![Button::Retry, Button::Undo, Button::Leave];
            return Self { is_solved: false, words, buttons, chosen: 0 };
        }
        session.save_all(store);
        let (progress, place) = (store.progress(), puzzle_pages::place_of(session.level()));
        let next = place.and_then(|place| puzzle_pages::next_open(place + 1, progress));
        let mut words = session.scorecard().last_clear().map_or_default(format::solved);
        let mut buttons = vec![Button::Retry, Button::Leave];
        match next {
            Some(next) => buttons.insert(0, Button::Next(next)),
            None => buttons.reverse(),
        }
        if place.is_some() && next.is_none() {
            words = format!("{words}\n{}", why_none_is_next(progress));
        }
        Self { is_solved: true, words, buttons, chosen: 0 }
    }

    fn press(&self, button: Button, context: &mut Context) -> NextScreen {
        match button {
            Button::Next(index) => context.start_game(puzzle_pages::setup(index)),
            Button::Retry if self.is_solved => return play::again(context),
            Button::Retry => context.retry(),
            Button::Undo => context.undo_throw(),
            Button::Leave => return play::leave(context),
        }
        go(Play)
    }

    fn x_of(&self, place: usize) -> i32 {
        MIDDLE + (2 * place as i32 + 1 - self.buttons.len() as i32) * BUTTON_WIDTH / 2
    }
}

fn why_none_is_next(progress: &Progress) -> String {
    let lack = puzzle_pages::standings(progress).into_iter().find_map(|standing| match standing {
        Standing::Locked(needs) => unlocks::lack(needs, progress.medal_count()),
        _ => None,
    });
    match lack {
        Some(lack) => format!("There is another page of puzzles.\n{lack}"),
        None => "That is every puzzle. Not a thread left loose!".to_owned(),
    }
}

impl State<Context> for PuzzleResult {
    /// A key that is still held from the run would move through the buttons.
    fn enter(&self, context: &mut Context) {
        context.input.release_all();
    }
}

impl GameState for PuzzleResult {
    /// Tug undoes and R retries, as they do in play.
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let (players, settings) = (context.session.local_players(), &context.store.settings);
        let InputEvent::Pressed(input) = event else { return None };
        match InputState::action_of(input, players, settings) {
            Some(InputAction::Tug) if !self.is_solved => Some(self.press(Button::Undo, context)),
            Some(InputAction::Throw) if context.age < INPUT_DELAY => Some(NextScreen::Stay),
            Some(InputAction::Throw) => Some(self.press(self.buttons[self.chosen], context)),
            _ if play::is_retry(input, settings) => Some(self.press(Button::Retry, context)),
            _ => None,
        }
    }

    fn uses_key(&self, context: &Context, key: KeyCode) -> bool {
        Play.uses_key(context, key)
    }

    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let places = || 0..self.buttons.len();
        let wanted = match intent {
            Intent::Go(step @ (Direction::Left | Direction::Right)) => {
                Some(step.wrap(self.chosen, self.buttons.len()))
            }
            Intent::PointAt(at) | Intent::Click(at) if at.y >= STRIP.y => {
                places().find(|&it| (at.x - self.x_of(it)).abs() <= BUTTON_WIDTH / 2)
            }
            Intent::Confirm => Some(self.chosen),
            // The mouse was steering a moment ago, and so may be anywhere.
            Intent::Click(_) if context.age >= INPUT_DELAY => Some(self.chosen),
            Intent::Back | Intent::Pause => return play::leave(context),
            _ => None,
        };
        let Some(wanted) = wanted else { return NextScreen::Stay };
        if std::mem::replace(&mut self.chosen, wanted) != wanted {
            context.music.play_menu(MenuSound::Move);
        }
        match intent {
            Intent::Confirm | Intent::Click(_) => self.press(self.buttons[wanted], context),
            _ => NextScreen::Stay,
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        let colour = if self.is_solved { Colour::Leaf } else { Colour::Rose };
        if self.is_solved {
            painter.canvas.fade();
        }
        painter.canvas.fill(STRIP, Colour::Ink);
        painter.canvas.fill(Area { height: 1, ..STRIP }, colour);
        if self.is_solved {
            let lines = self.words.lines().count() as i32;
            let panel = Area::new(30, 56, 260, 42 + 11 * lines);
            painter.panel(panel, "Solved", colour);
            for (words, y) in self.words.lines().zip(line_tops(panel.y + 32)) {
                painter.line(words, y, Colour::Cream);
            }
            painter.line(&context.session.level().name, STRIP.y + 4, colour);
        } else {
            painter.line(&self.words, STRIP.y + 4, colour);
        }
        for (place, button) in self.buttons.iter().enumerate() {
            let label = match button {
                Button::Next(_) => "Next puzzle".to_owned(),
                Button::Retry => "Try again".to_owned(),
                Button::Undo => format!("Undo ({})", context.prompt(InputAction::Tug)),
                Button::Leave => "Leave".to_owned(),
            };
            let is_chosen = place == self.chosen;
            let style = TextStyle::new(if is_chosen { Colour::Gold } else { Colour::Cream });
            let words =
                painter.fitted(&label, BUTTON_WIDTH, self.x_of(place), BUTTONS_Y, style.centred());
            if is_chosen {
                painter.pointer(words);
            }
        }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Still
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
