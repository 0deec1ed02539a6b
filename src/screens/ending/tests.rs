use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::content::{Catalogue, Source, chart};
use crate::game::{Setup, built_in};
use crate::patterns::geometry::Point;
use crate::platform::desktop::Desktop;
use crate::screens::GameOptions;
use crate::storage::Store;
use crate::view::{Canvas, Picture, Renderer};

fn context() -> Context {
    Context::new(Store::open(Box::new(Desktop), None), GameOptions::new(1, false, Some(1)))
}

fn frame(context: &Context, age: u32) -> Canvas {
    let mut canvas = Canvas::default();
    let (art, labels) = (&context.art, &context.input.labels);
    Ending::default().draw(context, &mut Painter { canvas: &mut canvas, art, labels, age });
    canvas
}

fn count(canvas: &Canvas, area: Area, colours: &[Colour]) -> usize {
    let places = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
    places.filter(|&(x, y)| colours.contains(&canvas.get(x, y))).count()
}

#[test]
fn the_moths_leave_and_the_sun_brings_out_the_cloths_colours() {
    let context = context();
    if let Some(folder) = std::env::var_os("MOTHLOOM_PICTURES") {
        for age in [120, 187, 215, 330, 470, 620, 780, 860, 1100, 1400] {
            let png = Picture::of(&frame(&context, age), context.visuals()).png().unwrap();
            std::fs::write(Path::new(&folder).join(format!("ending-{age:04}.png")), png).unwrap();
        }
    }
    let [night, flight, gone, day] = [60, 450, SUNRISE + 20, 1100].map(|it| frame(&context, it));
    let (sky, land) = (Area::new(0, 0, WIDTH, 105), Area::new(0, 125, WIDTH, 28));
    let eyes = [&night, &flight, &gone].map(|canvas| count(canvas, sky, &[Colour::Eye]));
    assert!(eyes[0] >= 20 && eyes[1] > eyes[0] && eyes[2] == 0, "{eyes:?}");
    let bright = [Colour::Leaf, Colour::Teal, Colour::Violet];
    assert!(count(&night, land, &bright) == 0 && count(&day, land, &bright) > 500);
    assert!(count(&day, sky, &[Colour::Gold]) > 2000 && count(&night, sky, &[Colour::Gold]) < 300);
}

#[test]
fn a_press_skips_to_the_figures_after_two_seconds_and_the_next_one_leaves() {
    for press in [Intent::Confirm, Intent::Back, Intent::Click(Point::new(9, 9))] {
        let (mut context, mut ending) = (context(), Ending::default());
        context.age = INPUT_DELAY;
        assert!(matches!(ending.handle_intent(&mut context, press), NextScreen::Stay));
        assert_eq!(ending.skipped, 0);
        context.age += 1;
        assert!(matches!(ending.handle_intent(&mut context, press), NextScreen::Stay));
        assert_eq!(context.age + ending.skipped, FIGURES);
        assert!(matches!(ending.handle_intent(&mut context, press), NextScreen::To(_)));
    }
}

#[test]
fn the_film_never_flashes_and_its_stars_obey_the_settings() {
    let mut context = context();
    let (mut renderer, mut picture) = (Renderer::default(), Picture::new(320, 180));
    let mut brightness = |age| {
        renderer.render(&frame(&context, age), context.visuals(), picture.pixels());
        let light = picture.colours().flatten().map(|part| (f32::from(part) / 255.0).powf(2.2));
        light.sum::<f32>() / (320.0 * 180.0 * 3.0)
    };
    let film: Vec<f32> = (0..FIGURES).step_by(4).map(&mut brightness).collect();
    // WCAG counts a step of 0.1 in relative luminance towards a flash.
    assert!(film.array_windows().all(|[previous, next]| (previous - next).abs() < 0.05));

    let corner = Area::new(0, 4, 56, 100);
    let stars = |context: &Context| {
        [0, 50, 100, 150]
            .map(|age| count(&frame(context, age), corner, &[Colour::Iris, Colour::Silver]))
    };
    assert!(stars(&context).array_windows().any(|[previous, next]| previous != next));
    context.store.settings.flashes = false;
    assert!(
        stars(&context).array_windows().all(|&[previous, next]| previous == next && previous > 0)
    );
    context.store.settings.high_contrast = true;
    assert_eq!(stars(&context)[0], 0);
}

#[test]
fn a_packs_ending_has_its_own_moths() {
    let mut rulebook = (*built_in().rulebook).clone();
    let chart = Source::new("pack.txt", "chart dustling\nooooo");
    rulebook.charts = chart::parse(&chart).unwrap();
    let levels = built_in().levels[..1].to_vec();
    let pack = Catalogue { rulebook: Arc::new(rulebook), levels, ..built_in().clone() };
    let mut context = context();
    let own = |context: &Context| {
        count(&frame(context, 450), Area::new(0, 0, WIDTH, HEIGHT), &[Colour::Orange])
    };
    assert_eq!(own(&context), 0);
    context.start_game(Setup::of_level(&pack, Arc::clone(&pack.levels[0])));
    context.options.use_pack(Some(pack), &mut context.store);
    assert!(own(&context) >= 5);
}

#[test]
fn the_figures_count_what_is_left_of_the_sampler_or_of_a_pack() {
    let mut context = context();
    let standings = |context: &Context| -> Vec<String> {
        figures::still_to_win(context).into_iter().map(|(.., standing)| standing).collect()
    };
    assert_eq!(standings(&context), ["0 of 54 won", "0 of 24 solved", "can you last until dawn?"]);

    context.start_game(context.options.sampler(0, &context.store));
    let mut bot = crate::bots::make("master", 1, 0).unwrap();
    while context.session.game().world().progress.levels_cleared() == 0 {
        let buttons = bot.press(context.session.game().world());
        assert!(context.session.step(crate::game::Input::alone(buttons)));
    }
    context.session.record_clear(&mut context.store);
    let won = context.store.progress().medal_count();
    assert!(won > 0 && standings(&context)[0] == format!("{won} of 54 won"));

    let (levels, puzzles) = (built_in().levels[1..3].to_vec(), Vec::new());
    let pack = Catalogue { levels, puzzles, ..built_in().clone() };
    context.options.use_pack(Some(pack), &mut context.store);
    assert_eq!(standings(&context), ["0 of 6 won", "can you last until dawn?"]);
}
