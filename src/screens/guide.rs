//! The guide: a page for each creature, device, charm and keepsake, which shows it in motion once
//! it has been met.

mod index;
mod pages;
mod scene;
mod script;
#[cfg(test)]
mod tests;

use self::pages::Page;
use self::scene::Scene;
use super::widgets::{MIDDLE, with_back_button};
use super::{Context, Direction, GameState, Intent, NextScreen, Painter, Parent};
use crate::audio::MenuSound;
use crate::game;
use crate::patterns::state::State;
use crate::view::{Area, Colour, TextStyle, WIDTH};

/// Where an open page names its keys.
const FOOT: Area = Area::new(0, 170, WIDTH, 10);

pub struct Guide {
    pages: Vec<Page>,
    chosen: usize,
    /// The chosen page's scene, while that page is open.
    scene: Option<Box<Scene>>,
}

impl Guide {
    /// `has_met` is asked about `moth/D`, `device/pin`, `charm/twin`, `keepsake/bodkin` and the like.
    pub fn new(has_met: &dyn Fn(&str) -> bool) -> Self {
        Self { pages: pages::all(&game::built_in().rulebook, has_met), chosen: 0, scene: None }
    }

    fn open(&mut self, context: &mut Context) {
        let page = &self.pages[self.chosen];
        if page.is_met {
            self.scene = Some(Box::new(Scene::new(page, &game::built_in().rulebook)));
            context.music.play_menu(MenuSound::Confirm);
        }
    }

    /// Opens the next page that has been met, or the one before.
    fn turn(&mut self, context: &mut Context, forwards: bool) {
        let count = self.pages.len();
        let step = if forwards { 1 } else { count - 1 };
        let mut others = (1..count).map(|steps| (self.chosen + steps * step) % count);
        self.chosen = others.find(|&it| self.pages[it].is_met).unwrap_or(self.chosen);
        self.open(context);
    }

    fn on_page(&mut self, context: &mut Context, intent: Intent) {
        match intent {
            Intent::Back => self.scene = None,
            Intent::Click(at) if at.y >= FOOT.y - 6 && at.x < WIDTH / 5 => self.scene = None,
            Intent::Click(at) => self.turn(context, at.x >= MIDDLE),
            Intent::Go(Direction::Left) => self.turn(context, false),
            Intent::Go(Direction::Right) | Intent::Confirm => self.turn(context, true),
            _ => {}
        }
    }

    fn on_index(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let intent = with_back_button(intent);
        let pointed = match intent {
            Intent::PointAt(at) | Intent::Click(at) => index::page_at(&self.pages, self.chosen, at),
            _ => None,
        };
        let wanted = match intent {
            Intent::Back => return NextScreen::Back(Parent::Title),
            Intent::Go(direction) => Some(index::step(&self.pages, self.chosen, direction)),
            Intent::Click(at) => pointed.or(index::tab_at(&self.pages, at)),
            _ => pointed,
        };
        if let Some(wanted) = wanted.filter(|&it| it != self.chosen) {
            self.chosen = wanted;
            context.music.play_menu(MenuSound::Move);
        }
        if matches!((intent, pointed), (Intent::Confirm, _) | (Intent::Click(_), Some(_))) {
            self.open(context);
        }
        NextScreen::Stay
    }
}

impl State<Context> for Guide {}

impl GameState for Guide {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        if self.scene.is_none() {
            return self.on_index(context, intent);
        }
        self.on_page(context, intent);
        NextScreen::Stay
    }

    fn tick(&mut self, _context: &mut Context) -> NextScreen {
        self.scene.iter_mut().for_each(|scene| scene.tick());
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let Some(scene) = &self.scene else {
            return index::draw(painter, &self.pages, self.chosen);
        };
        scene.draw(painter.canvas, context.visuals());
        painter.canvas.fill(FOOT, Colour::Ink);
        let (violet, silver, y) =
            (TextStyle::new(Colour::Violet), TextStyle::new(Colour::Silver), FOOT.y + 1);
        let key = painter.text(painter.labels.back(), 8, y, violet);
        painter.text("back", key.right() + 4, y, silver);
        let section = index::section_of(&self.pages, self.chosen);
        let (title, place) =
            (self.pages[self.chosen].section.title, self.chosen - section.start + 1);
        let words = painter.text(
            &format!("{title}: {place} of {}", section.len()),
            MIDDLE,
            y,
            silver.centred(),
        );
        painter.text("◀", words.x - 8, y, violet.right());
        painter.text("▶", words.right() + 8, y, violet);
    }
}
