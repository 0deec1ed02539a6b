//! The tables of high scores, a page each, for one difficulty and one count of players at a time.

use std::time::Duration;

use super::bests::Bests;
use super::widgets::{MIDDLE, format, is_on_prompts, with_back_button};
use super::{Context, Direction, GameState, Intent, NextScreen, Painter, Parent, go};
use crate::audio::MenuSound;
use crate::patterns::state::State;
use crate::storage::{Progress, Score, ScoreTable, Store, Terms, date_at};
use crate::view::{Area, Colour, Placement, TextStyle, WIDTH};

const TOP: i32 = 40;
const PITCH: i32 = 10;
/// The list of terms, at the left.
const TERMS: Area = Area::new(18, TOP, 76, 102);

pub struct Scores {
    tables: Vec<ScoreTable>,
    page: usize,
    terms: Terms,
    parent: Parent,
}

impl Scores {
    /// At the first table, on the terms that are chosen for the next game.
    pub fn new(Context { store, options, .. }: &Context) -> Self {
        Self::at(store, ScoreTable::Sampler, options.terms(store), Parent::Title)
    }

    pub fn at(store: &Store, table: ScoreTable, terms: Terms, parent: Parent) -> Self {
        let today = ScoreTable::of_day(store.host().todays_seed());
        let mut tables = vec![ScoreTable::Sampler, ScoreTable::LongNight, today];
        tables.extend(store.progress().pack_tables().cloned());
        let page = tables.iter().position(|it| *it == table).unwrap_or(tables.len());
        tables.extend((page == tables.len()).then_some(table));
        Self { tables, page, terms, parent }
    }

    fn draw_terms(&self, painter: &mut Painter, progress: &Progress) {
        for (players, y) in [(1, TOP), (2, terms_y(3) - 12)] {
            for (ship, x) in [("shuttle", 40), ("shuttle-2", 64)].into_iter().take(players) {
                painter.sprite(ship, Placement::at(x, y + 3));
            }
        }
        for (place, terms) in Terms::ALL.into_iter().enumerate() {
            let colour = match progress.top(&self.tables[self.page], terms) {
                _ if terms == self.terms => Colour::Gold,
                Some(_) => Colour::Cream,
                None => Colour::Iris,
            };
            let words =
                painter.text(terms.difficulty.into(), 32, terms_y(place), TextStyle::new(colour));
            if terms == self.terms {
                painter.pointer(words);
            }
        }
    }
}

/// Each count of players has a picture above its three difficulties.
fn terms_y(place: usize) -> i32 {
    TOP + 12 + 12 * place as i32 + if place < 3 { 0 } else { 18 }
}

impl State<Context> for Scores {
    fn exit(&self, context: &mut Context) {
        context.bookmarks.scores = Some((self.tables[self.page].clone(), self.terms, self.parent));
    }
}

impl GameState for Scores {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let (pages, all) = (self.tables.len(), Terms::ALL);
        match with_back_button(intent) {
            Intent::Back => return NextScreen::Back(self.parent),
            Intent::Confirm => return go(Bests::new(context, self.terms)),
            Intent::Click(at) if is_on_prompts(at) => return go(Bests::new(context, self.terms)),
            Intent::Click(at) if TERMS.contains(at) => {
                let nearest = (0..all.len()).min_by_key(|&it| (terms_y(it) + 3 - at.y).abs());
                self.terms = all[nearest.unwrap_or(0)];
            }
            Intent::Click(at) if at.x < MIDDLE => {
                self.page = Direction::Left.wrap(self.page, pages)
            }
            Intent::Click(_) => self.page = Direction::Right.wrap(self.page, pages),
            Intent::Go(it @ (Direction::Left | Direction::Right)) => {
                self.page = it.wrap(self.page, pages)
            }
            Intent::Go(it) => self.terms = all[it.wrap(self.terms.place(), all.len())],
            _ => return NextScreen::Stay,
        }
        context.music.play_menu(MenuSound::Move);
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let (table, progress) = (&self.tables[self.page], context.store.progress());
        painter.page(format::table(table, progress));
        painter.text("◀", 16, 19, TextStyle::new(Colour::Violet));
        painter.text("▶", WIDTH - 16, 19, TextStyle::new(Colour::Violet).right());
        self.draw_terms(painter, progress);
        let scores = progress.scores_on(table, self.terms);
        let newest = scores.iter().map(|score| score.entered).max();
        for place in 0..ScoreTable::PLACES {
            let (y, score) = (TOP + place as i32 * PITCH, scores.get(place));
            let colour = if score.is_some() { Colour::Rose } else { Colour::Iris };
            painter.text(&(place + 1).to_string(), 108, y, TextStyle::new(colour).right());
            match score {
                Some(score) => draw_score(painter, score, y, Some(score.entered) == newest),
                None => painter.rule(116, 300, y + 4, Colour::Dim),
            }
        }
        let marks =
            format::marks(scores.iter().any(|it| it.slowed), scores.iter().any(|it| it.helped));
        let keys = [("←→", "table"), ("↑↓", "terms"), (painter.labels.confirm(), "best by level")];
        painter.footer(&marks, &keys);
    }
}

fn draw_score(painter: &mut Painter, score: &Score, y: i32, is_newest: bool) {
    let style = TextStyle::new(if is_newest { Colour::Gold } else { Colour::Cream });
    painter.text(&score.initials, 116, y, style);
    // The marks hang outside the column of figures.
    let figures = painter.art.measure(&format::score(score.score));
    painter.text(&format::entry(score), 226 - figures, y, style);
    let date = date_at(Duration::from_micros(score.entered));
    painter.text(&date, 301, y, TextStyle::new(Colour::Teal).right());
}
