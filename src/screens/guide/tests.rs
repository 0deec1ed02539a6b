//! The guide, worked by intents. `claims` holds each scene to its page's words.

mod claims;

use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::content::Rulebook;
use crate::patterns::geometry::Point;
use crate::platform::desktop::Desktop;
use crate::screens::GameOptions;
use crate::storage::Store;
use crate::view::{Art, Canvas, Picture, VisualOptions};

fn context() -> Context {
    Context::new(Store::open(Box::new(Desktop), None), GameOptions::new(1, false, Some(1)))
}

fn picture(guide: &Guide, context: &Context) -> Canvas {
    let mut canvas = Canvas::default();
    let (art, labels) = (&context.art, &context.input.labels);
    guide.draw(context, &mut Painter { canvas: &mut canvas, art, labels, age: 60 });
    canvas
}

fn look(canvas: &Canvas, name: &str) {
    if let Some(folder) = std::env::var_os("MOTHLOOM_PICTURES") {
        let png = Picture::of(canvas, VisualOptions::default()).png().unwrap();
        std::fs::write(Path::new(&folder).join(format!("guide-{name}.png")), png).unwrap();
    }
}

/// The chosen page's key after `intents`, and whether it is open.
fn after(guide: &mut Guide, intents: &[Intent]) -> (String, bool) {
    for &intent in intents {
        assert!(matches!(guide.handle_intent(&mut context(), intent), NextScreen::Stay));
    }
    (guide.pages[guide.chosen].key(), guide.scene.is_some())
}

const RIGHT: Intent = Intent::Go(Direction::Right);

#[test]
fn all_that_a_level_can_hold_has_a_page_with_a_chart_and_words() {
    let (catalogue, art) = (game::built_in(), Art::default());
    let (rulebook, pages) = (&catalogue.rulebook, Guide::new(&|_| true).pages);
    let waves = catalogue.levels.iter().chain(&catalogue.puzzles).flat_map(|level| &level.waves);
    let keys = (waves.flat_map(|wave| wave.devices()).map(|name| format!("device/{name}")))
        .chain(rulebook.kinds.iter().map(|kind| format!("moth/{}", kind.letter)))
        .chain(rulebook.vocabulary.charms.iter().map(|name| format!("charm/{name}")))
        .chain(rulebook.keepsakes.iter().map(|it| format!("keepsake/{}", it.id)));
    for key in keys {
        assert!(pages.iter().any(|page| page.key() == key), "{key} has no page");
    }
    for page in &pages {
        assert!(art.sprites.get(&page.chart).is_some(), "{} has no chart", page.key());
        assert!((1..=2).contains(&art.wrap(&page.words, 300).count()), "{}", page.key());
        assert!(page.words.chars().all(|it| it == '\n' || art.can_draw(it)), "{}", page.key());
    }
}

#[test]
fn a_new_kind_boss_or_keepsake_gets_a_page_that_plays() {
    let mut sources = game::built_in().rulebook.sources.clone();
    sources.kinds[0].text += "\n[[kind]]\nletter = 'T'\nname = 'Tiger'\nbehaviours = ['drop']\n\
        [[kind]]\nletter = '9'\nname = 'Queen'\nbody_of = 'eclipse'";
    sources.tuning.text += "\n[[keepsake]]\nname = 'Odd Button'\ncuts = 1";
    let rulebook = Arc::new(Rulebook::read(sources, game::registry::vocabulary()).unwrap());
    let pages = pages::all(&rulebook, &|_| true);
    for key in ["moth/T", "moth/9", "keepsake/odd-button"] {
        let mut scene = Scene::new(pages.iter().find(|page| page.key() == key).unwrap(), &rulebook);
        while scene.step() {}
        assert!(scene.game.world().tally.cuts() > 0, "{key}");
    }
}

#[test]
fn a_page_is_unknown_and_stays_shut_until_it_has_been_met() {
    let (context, met) = (context(), ["moth/D", "moth/H", "moth/1", "device/pin"]);
    let mut guide = Guide::new(&|key| met.contains(&key));
    assert_eq!(after(&mut guide, &[RIGHT, Intent::Confirm]), ("moth/P".into(), false));
    look(&picture(&guide, &context), "unknown");
    let teal = |canvas: Canvas| (70..110).any(|x| canvas.get(x, 60) == Colour::Teal);
    assert!(!teal(picture(&guide, &context)) && teal(picture(&Guide::new(&|_| true), &context)));

    assert_eq!(after(&mut guide, &[RIGHT, RIGHT, Intent::Confirm]), ("moth/H".into(), true));
    assert_eq!(after(&mut guide, &[RIGHT, RIGHT]), ("device/pin".into(), true));
    assert_eq!(after(&mut guide, &[RIGHT, Intent::Back]), ("moth/D".into(), false));
    let left = guide.handle_intent(&mut self::context(), Intent::Back);
    assert!(matches!(left, NextScreen::Back(Parent::Title)));
}

#[test]
fn clicks_alone_reach_a_page_turn_it_and_leave() {
    let (mut guide, click) = (Guide::new(&|_| true), |x, y| Intent::Click(Point::new(x, y)));
    assert_eq!(after(&mut guide, &[click(195, 38)]), ("charm/thimble".into(), false));
    assert_eq!(after(&mut guide, &[click(90, 60)]), ("charm/twin".into(), true));
    assert_eq!(after(&mut guide, &[click(300, 90)]), ("charm/beeswax".into(), true));
    assert_eq!(after(&mut guide, &[click(20, 90), click(20, 174)]), ("charm/twin".into(), false));
    assert!(matches!(guide.handle_intent(&mut context(), click(24, 161)), NextScreen::Back(_)));
}

#[test]
fn down_leads_through_every_section_and_round_again() {
    let (mut guide, mut seen) = (Guide::new(&|_| true), Vec::new());
    while seen.is_empty() || guide.chosen != 0 {
        let name = guide.pages[guide.chosen].section.name;
        if seen.last() != Some(&name) {
            look(&picture(&guide, &context()), &format!("index-{name}"));
            seen.push(name);
        }
        after(&mut guide, &[Intent::Go(Direction::Down)]);
    }
    assert_eq!(seen, ["moth", "device", "charm", "keepsake"]);
}

#[test]
fn every_scene_moves_and_comes_round_to_its_start() {
    let (mut guide, mut context) = (Guide::new(&|_| true), context());
    for index in 0..guide.pages.len() {
        guide.chosen = index;
        guide.open(&mut context);
        let (first, name) = (picture(&guide, &context), guide.pages[index].key().replace('/', "-"));
        let ticks = |guide: &Guide| guide.scene.as_ref().unwrap().game.ticks();
        let (start, mut starts) = (ticks(&guide), 0);
        for tick in 1..6000 {
            _ = guide.tick(&mut context);
            if tick == 150 {
                look(&picture(&guide, &context), &format!("page-{name}"));
                assert!(picture(&guide, &context) != first, "{name} stands still");
            }
            starts += usize::from(ticks(&guide) == start);
            if starts == 2 {
                break;
            }
        }
        assert!(starts == 2 && picture(&guide, &context) == first, "{name} does not loop");
    }
}
