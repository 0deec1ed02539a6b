//! The offer of help on a level that has been lost again and again.

use super::play::Play;
use super::widgets::{MIDDLE, Menu, MenuAction, MenuRow, format};
use super::{Context, GameState, Intent, NextScreen, Painter, Parent, go};
use crate::game::Setup;
use crate::patterns::state::State;
use crate::view::{Area, Colour, Placement, line_tops};

/// A second press of "once more" must not answer a question that has not been read.
const INPUT_DELAY: u32 = 30;

pub struct HelpOffer {
    setup: Setup,
    /// Whether to take the help.
    menu: Menu<bool>,
}

impl HelpOffer {
    pub fn new(setup: Setup) -> Self {
        Self { setup, menu: Menu::new([true, false], Area::new(MIDDLE - 60, 120, 120, 24)) }
    }
}

impl State<Context> for HelpOffer {}

impl GameState for HelpOffer {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        if context.age < INPUT_DELAY && matches!(intent, Intent::Confirm | Intent::Click(_)) {
            return NextScreen::Stay;
        }
        match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(helped)) => {
                if !helped {
                    context.losses.decline_help(&context.options.key_of(&self.setup.levels[0]));
                }
                context.start_game(Setup { helped, ..self.setup.clone() });
                go(Play)
            }
            Some(MenuAction::Back) => {
                // So that the way back leads to this level, whichever was played last.
                context.start_game(self.setup.clone());
                NextScreen::Back(Parent::GameChoice)
            }
            _ => NextScreen::Stay,
        }
    }

    fn draw(&self, _context: &Context, painter: &mut Painter) {
        painter.page("A Helping Hand");
        for (index, x) in [-48, -24, 0, 24, 48].into_iter().enumerate() {
            let shown = painter.revealed(8 * index as u32);
            painter.sprite("spool", Placement::at(MIDDLE + x, 46).scale(2).revealed(shown));
        }
        let tangled = format!("{} is a knotty one.", self.setup.levels[0].name);
        let marked = format!("Scores with help are marked {}, and win no medals.", format::HELPED);
        let lines = [
            (&*tangled, Colour::Gold),
            ("With help the moths are slower, and you have more spools.", Colour::Cream),
            ("The level counts as cleared, and opens the next.", Colour::Cream),
            (&marked, Colour::Silver),
        ];
        for ((words, colour), y) in lines.into_iter().zip(line_tops(64)) {
            painter.line(words, y, colour);
        }
        let label = |helped| if helped { "Yes, help me" } else { "No, on my own" };
        self.menu.draw(painter, |helped| MenuRow::Plain(label(helped).to_owned()));
        painter.footer(
            "You can change your mind when you pause.",
            &[(painter.labels.confirm(), "play")],
        );
    }
}
