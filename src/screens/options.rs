//! The options: a page for each group in the table of settings. It names only the floss,
//! which has a picture and may be locked.

use super::rebind::Rebind;
use super::widgets::{Menu, MenuAction, MenuRow};
use super::{Context, Direction, GameState, Intent, NextScreen, Painter, Parent, go, unlocks};
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::settings::{SettingKind, SettingValue};
use crate::storage::{SETTINGS, Setting, Settings, Store};
use crate::view::{Area, Colour, FLOSSES, Placement};

const GROUPS: Area = Area::new(32, 42, 68, 96);
const ROWS: Area = Area::new(128, 42, 168, 96);

#[derive(Clone)]
pub struct Options {
    groups: Menu<&'static str>,
    /// `None` is the row that puts the whole group back as it was at first.
    rows: Menu<Option<&'static Setting>>,
    parent: Parent,
}

impl Options {
    pub fn new(parent: Parent, store: &Store) -> Self {
        let mut groups: Vec<&str> = SETTINGS.iter().map(|setting| setting.group).collect();
        groups.dedup();
        Self { rows: rows_of(groups[0], store), groups: Menu::new(groups, GROUPS), parent }
    }

    fn focus_rows(&mut self, on_rows: bool) {
        (self.rows.active, self.groups.active) = (on_rows, !on_rows);
    }

    fn handle_groups(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let before = self.groups.chosen();
        let action = self.groups.handle_intent(intent, &mut context.music);
        if self.groups.chosen() != before {
            self.rows = rows_of(self.groups.chosen(), &context.store);
        }
        match action {
            Some(MenuAction::Back) => return NextScreen::Back(self.parent),
            Some(MenuAction::Picked(_) | MenuAction::Stepped(_, Direction::Right)) => {
                self.focus_rows(true)
            }
            _ => {}
        }
        NextScreen::Stay
    }

    fn handle_rows(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let settings = &mut context.store.settings;
        match self.rows.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(Some(row))) if is_binding(row) => {
                return go(Rebind::new(row, Settings::rebind, self.clone()));
            }
            Some(MenuAction::Stepped(Some(row), Direction::Right)) if is_binding(row) => {
                return go(Rebind::new(row, Settings::bind_also, self.clone()));
            }
            Some(MenuAction::Picked(Some(row))) => settings.step(row, Direction::Right),
            Some(MenuAction::Stepped(Some(row), step)) if !is_binding(row) => {
                settings.step(row, step)
            }
            Some(MenuAction::Picked(None)) => {
                in_group(self.groups.chosen()).for_each(|row| settings.reset(row));
            }
            Some(MenuAction::Back | MenuAction::Stepped(_, Direction::Left)) => {
                self.focus_rows(false)
            }
            _ => {}
        }
        NextScreen::Stay
    }
}

fn is_binding(setting: &Setting) -> bool {
    matches!(setting.kind, SettingKind::Binding(..))
}

fn in_group(group: &str) -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(move |setting| setting.group == group)
}

fn rows_of(group: &str, store: &Store) -> Menu<Option<&'static Setting>> {
    let shown = in_group(group).filter(|row| row.applies_on(store.host().platform()));
    let mut rows = Menu::new(shown.map(Some).chain([None]), ROWS)
        .with_arrows(|row| row.is_some_and(|row| !is_binding(row)));
    rows.active = false;
    rows
}

/// How a setting and its value read.
pub fn row(context: &Context, setting: &Setting) -> MenuRow {
    let (settings, label) = (&context.store.settings, setting.label.to_owned());
    match settings.value(setting) {
        SettingValue::Binding(controls) => {
            MenuRow::Pair(label, controls.list("  ", |control| context.input.labels.name(control)))
        }
        _ => MenuRow::Stepper(label, settings.show(setting)),
    }
}

/// A shuttle that trails a length of the floss, under the rows.
fn draw_floss(painter: &mut Painter, floss: usize, is_locked: bool) {
    let (left, y) = (ROWS.x + 22, ROWS.bottom() - 5);
    for x in left..ROWS.right() - 14 {
        let wave = (((x as u32 + painter.age / 4) % 16) as i32 - 8).abs() / 2 - 2;
        painter.canvas.set(x, y + wave, FLOSSES[floss].1[usize::from(x % 3 == 0)]);
    }
    painter.sprite("shuttle", Placement::at(left - 10, y));
    painter
        .sprite(if is_locked { "padlock" } else { "needle" }, Placement::at(ROWS.right() - 10, y));
}

impl State<Context> for Options {}

impl GameState for Options {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        if let Intent::PointAt(at) | Intent::Click(at) = intent {
            self.focus_rows(self.rows.item_at(at).is_some());
        }
        match self.rows.active {
            true => self.handle_rows(context, intent),
            false => self.handle_groups(context, intent),
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        painter.page("Options");
        self.groups.draw(painter, |group| MenuRow::Pair(group.to_owned(), String::new()));
        let [top, foot] = [GROUPS.y - 2, GROUPS.bottom() - 2].map(|y| Point::new(102, y));
        painter.canvas.dashed_line(top, foot, 2, 2, Colour::Dim);
        self.rows.draw(painter, |setting| match setting {
            Some(setting) => row(context, setting),
            None => MenuRow::Pair("Reset this page".to_owned(), String::new()),
        });
        let confirm = painter.labels.confirm();
        let (floss, medals) =
            (context.store.settings.floss, context.store.progress().medal_count());
        let is_on_floss =
            self.rows.active && self.rows.chosen().is_some_and(|it| it.key == "floss");
        let lack = unlocks::lack(floss.medals(), medals).filter(|_| is_on_floss);
        if is_on_floss {
            draw_floss(painter, floss as usize, lack.is_some());
        }
        let (help, keys): (_, &[(&str, &str)]) = match self.rows.chosen() {
            _ if !self.rows.active => ("", &[(confirm, "open")]),
            None => ("Puts everything on this page back as it was.", &[(confirm, "reset")]),
            Some(it) if is_binding(it) => (it.help, &[("→", "add another"), (confirm, "change")]),
            Some(setting) => (lack.as_deref().unwrap_or(setting.help), &[("←→", "change")]),
        };
        painter.footer(help, keys);
    }
}
