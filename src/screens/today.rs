//! Today's Cloth, before a go and after it: the twist, the streak and the line to share.

use super::play::Play;
use super::widgets::{MEASURE, MIDDLE, Menu, MenuAction, MenuRow, format};
use super::{Context, GameState, Intent, NextScreen, Painter, Parent, go, share_line};
use crate::game::{Mode, today};
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::{Playback, ReplaySlot, ScoreTable, date_of_seed};
use crate::view::{Area, Colour, Placement, TextStyle, WIDTH, line_tops};

/// The days whose stitches are shown, ending with today.
const WEEK: u32 = 7;
const WEEK_Y: i32 = 76;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Copy,
}

pub struct Today {
    seed: u64,
    line: Option<String>,
    menu: Menu<Item>,
}

impl Today {
    /// With the line of the day's best game, if there is one.
    pub fn new(Context { store, options, .. }: &Context) -> Self {
        let seed = store.host().todays_seed();
        let best =
            store.replay_in(&ReplaySlot::Top(ScoreTable::of_day(seed), options.terms(store)));
        let line = best.filter(|replay| replay.setup.seed == seed).and_then(|replay| {
            let is_slowed = replay.slowed;
            Some(share_line::of(&Playback::new(replay).play_to_end().ok()?, is_slowed))
        });
        Self::with(seed, line)
    }

    /// With the line of the game that has just been played.
    pub fn after_game(context: &Context) -> Self {
        let (session, seed) = (&context.session, context.store.host().todays_seed());
        let has_scored = session.game().world().tally.score() > 0;
        match session.setup().seed == seed
            && has_scored
            && session.scorecard().is_scored(session.setup())
        {
            true => Self::with(
                seed,
                Some(share_line::of(session.game(), session.scorecard().is_slowed())),
            ),
            false => Self::new(context),
        }
    }

    fn with(seed: u64, line: Option<String>) -> Self {
        let items = [Item::Play, Item::Copy].into_iter().take(1 + usize::from(line.is_some()));
        Self { seed, line, menu: Menu::new(items, Area::new(MIDDLE - 50, 119, 100, 24)) }
    }
}

impl State<Context> for Today {}

impl GameState for Today {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(Item::Play)) => {
                context.options.practice = false;
                context.start_game(context.options.game(Mode::Today, &context.store));
                return go(Play);
            }
            Some(MenuAction::Picked(Item::Copy)) => context.to_copy.clone_from(&self.line),
            Some(MenuAction::Back) => return NextScreen::Back(Parent::Modes),
            _ => {}
        }
        NextScreen::Stay
    }

    /// Midnight may pass while it is shown.
    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if self.seed != context.store.host().todays_seed() {
            *self = Self::new(context);
        }
        NextScreen::Stay
    }

    fn draw(&self, Context { store, options, .. }: &Context, painter: &mut Painter) {
        let (twist, progress, now) =
            (today::twist(self.seed), store.progress(), store.host().now());
        painter.page("Today's Cloth");
        for (x, aliens) in
            [(28, ["plume", "dustling", "luna"]), (WIDTH - 29, ["luna", "ermine", "plume"])]
        {
            painter.aliens_on_thread(Point::new(x, 10), 26, &aliens);
        }
        painter.line(&format!("{}: {}", date_of_seed(self.seed), twist.name), 37, Colour::Rose);
        for (words, y) in painter.art.wrap(twist.about, MEASURE - 50).take(2).zip(line_tops(48)) {
            painter.line(words, y, Colour::Cream);
        }

        for ago in 0..WEEK {
            let frame = if progress.has_played(now, ago) { 2 } else { usize::from(ago == 0) };
            painter
                .sprite("day", Placement::at(MIDDLE - 12 - 13 * ago as i32, WEEK_Y).frame(frame));
        }
        let streak = format::streak(progress.streak(now));
        painter.text(&streak, MIDDLE + 4, WEEK_Y - 3, TextStyle::new(Colour::Gold));

        let best = progress.top(&ScoreTable::of_day(self.seed), options.terms(store));
        match &self.line {
            Some(line) => {
                for (words, y) in painter.art.wrap(line, MEASURE).take(2).zip(line_tops(92)) {
                    painter.line(words, y, Colour::Teal);
                }
            }
            None => {
                painter.line("Three minutes, and the same casts for everyone.", 95, Colour::Silver)
            }
        }
        self.menu.draw(painter, |item| {
            MenuRow::Plain(match item {
                Item::Play if best.is_some() => "Race your ghost".to_owned(),
                Item::Play => "Play".to_owned(),
                Item::Copy => "Copy the line".to_owned(),
            })
        });
        let help = match (self.menu.chosen(), best) {
            (Item::Copy, _) => share_line::KEY.to_owned(),
            (_, Some(best)) => {
                format!("The ghost is your best of the day: {}.", format::entry(best))
            }
            _ if progress.has_played(now, 0) => "A new cloth comes at midnight UTC.".to_owned(),
            _ => "Your first go of the day counts for the streak.".to_owned(),
        };
        painter.footer(&help, &[(painter.labels.confirm(), "go")]);
    }
}
