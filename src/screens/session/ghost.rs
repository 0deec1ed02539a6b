//! The day's best game, played again beside the one in hand and shown as a faint shuttle.

use std::cmp::Ordering;

use crate::game::Game;
use crate::patterns::geometry::Point;
use crate::storage::Replay;
use crate::view::{Area, Art, Canvas, Colour, Placement, ShortText, TextStyle, stitch};

/// Between the quilts and the shuttle, where nothing hangs.
const LEAD_AT: Point = Point::new(8, 147);
const NEEDLE_LENGTH: i32 = 7;

pub struct Ghost {
    replay: Replay,
    game: Game,
    /// Drawn here first, and then copied to wherever there is only cloth or scenery.
    shuttle: Canvas,
    lead: Canvas,
}

impl Ghost {
    pub fn new(replay: Replay, art: &Art) -> Self {
        let size = art.size("shuttle");
        let mut shuttle = Canvas::new(size.x, size.y);
        art.draw(
            &mut shuttle,
            "shuttle",
            Placement::at(size.x / 2, size.y / 2).tinted(Colour::Iris),
        );
        Self { game: Game::new(&replay.setup), replay, shuttle, lead: Canvas::new(90, 9) }
    }

    /// Catches up with `game`. Once its own game is over, its last score stands.
    pub fn follow(&mut self, game: &Game, art: &Art) {
        while self.game.ticks() < game.ticks()
            && let Some(input) = self.replay.next_input(&self.game)
        {
            self.game.tick(input);
        }
        let [ours, theirs] = [game, &self.game].map(|it| it.world().tally.score());
        let gap = ours.abs_diff(theirs);
        let (words, colour) = match ours.cmp(&theirs) {
            Ordering::Greater => (ShortText::of(format_args!("{gap} ahead")), Colour::Leaf),
            Ordering::Less => (ShortText::of(format_args!("{gap} behind")), Colour::Rose),
            Ordering::Equal => (ShortText::of(format_args!("even")), Colour::Silver),
        };
        self.lead.fill(self.lead.area(), Colour::Bare);
        self.lead.fill(Area::new(0, 0, art.measure(&words) + 4, self.lead.height()), Colour::Ink);
        art.text(&mut self.lead, &words, 2, 1, TextStyle::new(colour));
    }

    /// It lies behind everything, and so never hides what can hurt.
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        paste_behind(canvas, &self.lead, LEAD_AT);
        let is_in_step = self.game.ticks() == game.ticks() && self.game.outcome().is_none();
        for manager in self.game.world().ships.iter().filter(|_| is_in_step) {
            let half = Point::new(self.shuttle.width() / 2, self.shuttle.height() / 2);
            paste_behind(canvas, &self.shuttle, stitch(manager.ship.centre()) - half);
            for missile in manager.missiles.iter().filter(|it| !it.state().is_home()) {
                let (tip, home) = (stitch(missile.flight.at), stitch(manager.nose()));
                (0..NEEDLE_LENGTH)
                    .for_each(|y| set_behind(canvas, tip + Point::new(0, y), Colour::Violet));
                // A few dots for its tether, too sparse to be taken for a thread.
                for dot in 1..8 {
                    let along = Point::new((tip.x - home.x) * dot / 8, (tip.y - home.y) * dot / 8);
                    set_behind(canvas, home + along, Colour::Iris);
                }
            }
        }
    }
}

fn paste_behind(canvas: &mut Canvas, picture: &Canvas, corner: Point) {
    for y in 0..picture.height() {
        for x in (0..picture.width()).filter(|&x| picture.get(x, y) != Colour::Bare) {
            set_behind(canvas, corner + Point::new(x, y), picture.get(x, y));
        }
    }
}

fn set_behind(canvas: &mut Canvas, at: Point, colour: Colour) {
    if matches!(canvas.get(at.x, at.y), Colour::Bare | Colour::Haze | Colour::Ink | Colour::Dim) {
        canvas.set(at.x, at.y, colour);
    }
}
