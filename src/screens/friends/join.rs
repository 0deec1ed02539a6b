//! Entering a room's code or link: typed, pasted, or picked from keys on the screen.

use super::{Friends, enter_room, sentence};
use crate::audio::MenuSound;
use crate::controls::KeyCode;
use crate::net::{RoomAddress, room_code};
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::screens::widgets::{MEASURE, MIDDLE, with_back_button};
use crate::screens::{Context, Direction, GameState, InputEvent, Intent, NextScreen, Painter};
use crate::screens::{RawInput, go};
use crate::view::{Area, Colour, TextStyle};

const COLUMNS: usize = 10;
const KEY: Point = Point::new(20, 13);
const BUTTON_WIDTH: i32 = 66;
const TOP: i32 = 70;
const FIELD: Area = Area::new(MIDDLE - 130, 38, 260, 25);
const MAX_LENGTH: usize = 300;
/// What an address on a home network needs, besides a code's letters.
const FIGURES: &[u8; 10] = b"1234567890";
const SIGNS: &[u8; 4] = b".:/-";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Letter(u8),
    Delete,
    Paste,
    Join,
}

pub struct JoinRoom {
    typed: String,
    /// With a relay to look for it at, a code is enough.
    usual_relay: Option<String>,
    rows: Vec<Vec<Key>>,
    /// The row, and the place in it.
    chosen: (usize, usize),
    fault: Option<String>,
}

impl JoinRoom {
    pub fn new(context: &Context) -> Self {
        let usual_relay = context.options.network.as_ref().and_then(|it| it.usual_relay());
        let extra: &[&[u8]] = if usual_relay.is_some() { &[] } else { &[FIGURES, SIGNS] };
        let letters = room_code::LETTERS.chunks(COLUMNS).chain(extra.iter().copied());
        let mut rows =
            Vec::from_iter(letters.map(|row| row.iter().map(|&it| Key::Letter(it)).collect()));
        rows.push(vec![Key::Delete, Key::Paste, Key::Join]);
        let chosen = if usual_relay.is_some() { (0, 0) } else { (rows.len() - 1, 1) };
        Self { typed: String::new(), usual_relay, rows, chosen, fault: None }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> NextScreen {
        self.fault = None;
        context.music.play_menu(MenuSound::Move);
        match key {
            Key::Letter(letter) if self.typed.len() < MAX_LENGTH => self.typed.push(letter.into()),
            Key::Letter(_) => {}
            Key::Delete => _ = self.typed.pop(),
            Key::Paste => context.wants_paste = true,
            Key::Join => match self.address() {
                Ok(address) => return enter_room(context, address),
                Err(cause) => self.fault = Some(sentence(&cause)),
            },
        }
        if matches!(key, Key::Letter(_))
            && self.address().is_ok_and(|it| room_code::is_code(&it.room))
        {
            self.choose_join();
        }
        NextScreen::Stay
    }

    fn address(&self) -> Result<RoomAddress, String> {
        let address = RoomAddress::parse(&self.typed, self.usual_relay.clone());
        let is_part_of_code = |it: &RoomAddress| {
            it.room.len() < room_code::LENGTH
                && it.room.bytes().all(|it| room_code::LETTERS.contains(&it))
        };
        match address {
            Ok(address) if !is_part_of_code(&address) => Ok(address),
            Ok(_) => Err("a code has six letters".to_owned()),
            Err(_) => Err("give a code or a whole link, such as 192.168.1.5/KTX-PMR".to_owned()),
        }
    }

    fn choose_join(&mut self) {
        self.chosen = (self.rows.len() - 1, 2);
    }

    fn area_of(&self, (row, place): (usize, usize)) -> Area {
        let width = if row + 1 == self.rows.len() { BUTTON_WIDTH } else { KEY.x };
        let left = MIDDLE - width * self.rows[row].len() as i32 / 2;
        let top = TOP + (5 - self.rows.len() as i32) * KEY.y / 2;
        Area::new(left + width * place as i32, top + KEY.y * row as i32, width, KEY.y)
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows.len()).flat_map(|row| (0..self.rows[row].len()).map(move |it| (row, it)))
    }

    /// What `key` types, if a link could hold it. The colon needs Shift, so its key is enough.
    fn typed_by(context: &Context, key: KeyCode) -> Option<u8> {
        let typed = context.input.labels.typed_by(key).and_then(|it| u8::try_from(it).ok())?;
        let typed = if typed == b';' { b':' } else { typed };
        (typed.is_ascii_alphanumeric() || SIGNS.contains(&typed)).then_some(typed)
    }
}

impl State<Context> for JoinRoom {}

impl GameState for JoinRoom {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let key = match event {
            // A browser pastes by itself.
            InputEvent::Chord(..) if cfg!(target_family = "wasm") => return None,
            InputEvent::Chord(_, key) if Self::typed_by(context, key) == Some(b'V') => Key::Paste,
            InputEvent::Pressed(RawInput::Key(KeyCode::BACKSPACE)) => Key::Delete,
            InputEvent::Pressed(RawInput::Key(key)) => {
                let letter = Self::typed_by(context, key)?;
                self.choose_join();
                Key::Letter(letter)
            }
            _ => return None,
        };
        Some(self.press(key, context))
    }

    fn uses_key(&self, context: &Context, key: KeyCode) -> bool {
        Self::typed_by(context, key).is_some()
    }

    fn paste(&mut self, text: &str) {
        // A link often comes in the middle of a message.
        let words = || text.split_whitespace().filter(|it| it.is_ascii() && it.len() <= MAX_LENGTH);
        match words().find(|it| it.contains("://")).or(words().next_back()) {
            Some(link) => {
                self.typed =
                    link.trim_matches(|it| "<>()\"'.,!".contains(it)).replace(char::is_control, "");
                self.choose_join();
            }
            None => self.fault = Some("There is no link to paste.".to_owned()),
        }
    }

    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let (row, place) = self.chosen;
        let chosen = match with_back_button(intent) {
            Intent::Back => return go(Friends::new()),
            Intent::Go(step @ (Direction::Left | Direction::Right)) => {
                Some((row, step.wrap(place, self.rows[row].len())))
            }
            Intent::Go(step) => {
                let middle = |at| self.area_of(at).x + self.area_of(at).width / 2;
                let next = self.places().filter(|it| it.0 == step.wrap(row, self.rows.len()));
                next.min_by_key(|&it| (middle(it) - middle(self.chosen)).abs())
            }
            Intent::PointAt(at) | Intent::Click(at) => {
                self.places().find(|&it| self.area_of(it).contains(at))
            }
            Intent::Confirm => Some(self.chosen),
            Intent::Pause => None,
        };
        let Some(chosen) = chosen else { return NextScreen::Stay };
        self.chosen = chosen;
        match intent {
            Intent::Confirm | Intent::Click(_) => {
                self.press(self.rows[chosen.0][chosen.1], context)
            }
            _ => NextScreen::Stay,
        }
    }

    fn draw(&self, _context: &Context, painter: &mut Painter) {
        painter.page("Join a Friend");
        painter.canvas.panel(FIELD, Colour::Wood);
        let text = format!("{}_", self.typed);
        let scale = if text.len() <= 12 { 2 } else { 1 };
        let fits = |at: &usize| painter.art.measure(&text[*at..]) * scale <= FIELD.width - 16;
        let shown = &text[(0..text.len()).find(fits).unwrap_or(0)..];
        let style = TextStyle::new(Colour::Cream).centred().scale(scale);
        painter.text(shown, MIDDLE, FIELD.y + 13 - 4 * scale, style);
        for at in self.places() {
            let label = match self.rows[at.0][at.1] {
                Key::Letter(letter) => char::from(letter).to_string(),
                Key::Delete => "Delete".to_owned(),
                Key::Paste => "Paste".to_owned(),
                Key::Join => "Join".to_owned(),
            };
            let (area, is_chosen) = (self.area_of(at), at == self.chosen);
            let style =
                TextStyle::new(if is_chosen { Colour::Gold } else { Colour::Cream }).centred();
            let words = painter.text(&label, area.x + area.width / 2, area.y + 3, style);
            if is_chosen {
                painter.canvas.fill(
                    Area::new(words.x - 2, words.bottom() + 1, words.width + 4, 1),
                    Colour::Rose,
                );
            }
        }
        let help = if self.usual_relay.is_some() {
            "Type or pick the six letters."
        } else {
            "Paste the link, or type it."
        };
        painter.footer(
            if self.fault.is_some() { "" } else { help },
            &[(painter.labels.confirm(), "pick")],
        );
        let style = TextStyle::new(Colour::Rose).centred();
        self.fault.iter().for_each(|it| _ = painter.fitted(it, MEASURE, MIDDLE, 145, style));
    }
}
