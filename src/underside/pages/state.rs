//! Every state machine, with its present state lit.

use crate::game::bosses::phase::BOSS_PHASES;
use crate::game::ship::missile_states::missile_states;
use crate::game::ship::states::SHIP_STATES;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour};

const NODE_HEIGHT: i32 = 13;

/// One machine as it stands.
struct Diagram {
    owner: String,
    states: Vec<&'static str>,
    /// What all their names start with, which is left off.
    family: &'static str,
    current: &'static str,
    /// The state before, if that is known.
    came_from: Option<&'static str>,
}

pub fn draw(inspected: &InspectedGame, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let diagrams = diagrams(inspected, recent);
    // Two ships with twin missiles, against a boss, leave no room to spare.
    let gap = match diagrams.len() {
        ..=4 => 18,
        5..=6 => 5,
        _ => 0,
    };
    diagrams.iter().fold(BODY.y, |y, diagram| diagram.draw(sheet, y, gap / 4) + gap);
}

fn diagrams(inspected: &InspectedGame, recent: &RecentJournal) -> Vec<Diagram> {
    let (world, (screens, came_from, screen)) = (inspected.game.world(), inspected.screens.clone());
    let diagram = |owner: String, family, states, current| {
        let entered = recent.newest_first().find_map(|entry| match entry.action {
            Action::EnteredFrom(state) if entry.name == current => Some(state),
            _ => None,
        });
        Diagram { owner, family, states, current, came_from: entered }
    };
    let mut all = Vec::new();
    for manager in world.ships.iter() {
        let whose =
            if world.ships.len() > 1 { format!(" {}", manager.player + 1) } else { String::new() };
        let (states, current) = (SHIP_STATES.map(|it| it.name()), manager.state.current().name());
        all.push(diagram(format!("ShipManager{whose}"), "ShipState", states.into(), current));
        for (number, missile) in manager.missiles.iter().enumerate() {
            if number < world.abilities().missiles() || !missile.state().is_home() {
                let owner = format!("Missile{whose}{}", if number > 0 { " (twin)" } else { "" });
                let states = missile_states().map(|it| it.name()).collect();
                all.push(diagram(owner, "MissileState", states, missile.state().name()));
            }
        }
    }
    if let Some(boss) = world.board.grid().boss().map(|boss| &boss.item) {
        let (states, current) = (BOSS_PHASES.map(|it| it.name()), boss.phase.current().name());
        all.push(diagram("Boss".into(), "BossPhase", states.into(), current));
    }
    let manager = diagram("GameStateManager".into(), "", screens, screen);
    all.push(Diagram { came_from: Some(came_from), ..manager });
    all
}

impl Diagram {
    /// Draws it from `top`, with `air` between its lines, and gives the first row below it.
    fn draw(&self, sheet: &mut PageCanvas, top: i32, air: i32) -> i32 {
        sheet.heading(&self.owner, &format!("is in {}", self.current), top);
        let is_small = self.states.len() < 5;
        let (padding, gap) = if is_small { (8, 14) } else { (2 + air / 2, 1 + air / 2) };
        let mut corner = Point::new(BODY.x, top + 9 + air);
        let mut ends = [None; 2];
        for &state in &self.states {
            let name = state.trim_prefix(self.family);
            let width = sheet.art.measure(name) + 2 * padding;
            if corner.x + width > BODY.right() {
                corner = Point::new(BODY.x, corner.y + NODE_HEIGHT + air - 1);
            }
            let node = Area::new(corner.x, corner.y, width, NODE_HEIGHT);
            let foot = Point::new(node.x + width / 2, node.bottom());
            let colour = if state == self.current {
                sheet.canvas.fill(node, Colour::Violet);
                ends[1] = Some(foot);
                Colour::Ink
            } else if Some(state) == self.came_from {
                sheet.canvas.outline(node, Colour::Violet);
                ends[0] = Some(foot);
                Colour::Cream
            } else {
                sheet.canvas.outline(node, Colour::Dim);
                Colour::Silver
            };
            sheet.text(name, node.x + padding, node.y + 3, colour);
            corner.x += width + gap;
        }
        if let ([Some(from), Some(to)], true) = (ends, is_small && air > 2) {
            sheet.canvas.slack_line(from, to, 8, Colour::Violet);
            sheet.dot(to + Point::new(0, 1), Colour::Violet);
        }
        corner.y + NODE_HEIGHT + 2
    }
}
