//! The levels as a map: each that has been reached can be picked.

use super::modes::Item;
use super::widgets::level_grid::{self, ACROSS};
use super::widgets::{MARGIN, MEASURE, MIDDLE, PROMPTS_Y, format, medals, with_back_button};
use super::{
    AfterReload, Context, Direction, GameOptions, GameState, Intent, NextScreen, Painter, Parent,
    play,
};
use crate::audio::MenuSound;
use crate::content::Level;
use crate::patterns::state::State;
use crate::storage::{Medal, Progress, ScoreCategory, Store};
use crate::view::{Colour, TextStyle, WIDTH};

/// The lines under the motifs: the level's name, and two for its medals.
const NAME_Y: i32 = 129;
const MEDALS_Y: [i32; 2] = [139, 148];

pub struct Map {
    chosen: usize,
}

impl Map {
    /// At the first level that has not been cleared.
    pub fn new(options: &GameOptions, store: &Store) -> Self {
        let mut levels = 0..options.catalogue().levels.len();
        Self { chosen: levels.find(|&it| !options.is_cleared(it, store.progress())).unwrap_or(0) }
    }

    pub fn at(chosen: usize) -> Self {
        Self { chosen }
    }

    fn play(&self, context: &mut Context) -> NextScreen {
        context.music.play_menu(MenuSound::Confirm);
        play::begin(context, context.options.sampler(self.chosen, &context.store))
    }
}

/// Leaves for the row that leads here, whichever way the map was reached.
fn back(Context { options, bookmarks, .. }: &mut Context) -> NextScreen {
    if options.pack_path().is_some() && options.pack_path() == bookmarks.pack.as_deref() {
        options.leave_pack();
        return NextScreen::Back(Parent::Packs);
    }
    bookmarks.modes = match options.catalogue().pack {
        Some(_) => Item::Packs,
        None if options.practice => Item::Practice,
        None => Item::Sampler,
    };
    NextScreen::Back(Parent::Modes)
}

/// The best result, or else the last from before the level was remade.
fn best(category: &ScoreCategory, progress: &Progress) -> String {
    match (progress.best(category), progress.earlier_bests(category).last()) {
        (Some(best), _) if best.helped => format!("best {}, with help", format::best(best)),
        (Some(best), _) => format!("best {}", format::best(best)),
        (None, Some(old)) => {
            format!("{} before it was remade", format::result(old.score, old.slowed, old.helped))
        }
        (None, None) => format::terms(category.difficulty, category.players.into()),
    }
}

/// Says what each of the level's missing medals asks for.
fn draw_missing(painter: &mut Painter, level: &Level, key: &str, progress: &Progress) {
    let missing: Vec<Medal> = Medal::of(level).filter(|&it| !progress.has_medal(key, it)).collect();
    let (mut x, mut row) = (MARGIN, 0);
    for &medal in &missing {
        if medal == Medal::Own && x > MARGIN {
            (x, row) = (MARGIN, 1);
        }
        medals::draw(painter, medal, true, x + 3, MEDALS_Y[row] + 3);
        let (task, style) = (medals::task(medal, level), TextStyle::new(Colour::Cream));
        x = painter.fitted(&task, MEASURE - 10, x + 10, MEDALS_Y[row], style).right() + 12;
    }
    let words = match (level.throws, progress.fewest_throws(key)) {
        (Some(_), Some(fewest)) => {
            format!("A puzzle, solved in {}.", format::count(fewest as usize, "throw"))
        }
        (Some(throws), None) => {
            format!("A puzzle: all down in {}.", format::count(throws as usize, "throw"))
        }
        _ if missing.is_empty() => "Every medal here is yours.".to_owned(),
        _ => return,
    };
    painter.text(&words, MARGIN, MEDALS_Y[0], TextStyle::new(Colour::Leaf));
}

impl State<Context> for Map {}

impl GameState for Map {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let wanted = match with_back_button(intent) {
            Intent::Go(Direction::Left) => self.chosen.checked_sub(1),
            Intent::Go(Direction::Right) => Some(self.chosen + 1),
            Intent::Go(Direction::Up) => self.chosen.checked_sub(ACROSS),
            Intent::Go(Direction::Down) => Some(self.chosen + ACROSS),
            Intent::PointAt(at) | Intent::Click(at) => level_grid::level_at(self.chosen, at),
            Intent::Confirm => return self.play(context),
            Intent::Back => return back(context),
            Intent::Pause => None,
        };
        let reached = wanted.filter(|&it| context.options.is_reached(it, context.store.progress()));
        let Some(index) = reached else { return NextScreen::Stay };
        if std::mem::replace(&mut self.chosen, index) != index {
            context.music.play_menu(MenuSound::Move);
        }
        if matches!(intent, Intent::Click(_)) { self.play(context) } else { NextScreen::Stay }
    }

    fn after_reload(&self, _before: AfterReload) -> Option<AfterReload> {
        Some(AfterReload::Map)
    }

    fn draw(&self, Context { options, store, .. }: &Context, painter: &mut Painter) {
        let name = options.catalogue().pack.as_ref().map_or("The Sampler", |pack| &pack.title);
        painter.page(if options.practice { "Practice" } else { name });
        level_grid::draw(painter, options, store.progress(), self.chosen, |place| 2 * place);
        level_grid::draw_medals(painter, options, store.progress(), self.chosen);
        level_grid::ring(painter, self.chosen);

        let (progress, level) = (store.progress(), &options.catalogue().levels[self.chosen]);
        let category = options.category(self.chosen, store.settings.difficulty);
        let style = TextStyle::new(Colour::Teal).right();
        let best = painter.text(&best(&category, progress), WIDTH - MARGIN, NAME_Y, style);
        let name = format!("{}. {}", self.chosen + 1, level.name);
        painter.fitted(&name, best.x - MARGIN - 6, MARGIN, NAME_Y, TextStyle::new(Colour::Gold));
        draw_missing(painter, level, &category.level, progress);
        painter.footer("", &[(painter.labels.confirm(), "play")]);
        let note = match progress.medal_count() {
            _ if options.practice => "Practice wins no medals".to_owned(),
            _ if options.catalogue().pack.is_some() => return,
            count => {
                let all = options.catalogue().levels.iter().flat_map(|it| Medal::of(it)).count();
                format!("{count} of {all} medals")
            }
        };
        painter.text(&note, MIDDLE, PROMPTS_Y, TextStyle::new(Colour::Bronze).centred());
    }
}
