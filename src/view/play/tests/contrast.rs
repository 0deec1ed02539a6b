//! Each danger against what is round it, measured as WCAG does, in the pixels of a 1280 x 720 window.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::game::board::Grip;
use crate::game::field::LANE;
use crate::patterns::proxy::Service;
use crate::view::play::aliens::pose;
use crate::view::shapes::path;
use crate::view::sprite::{Sprite, Stamp};
use crate::view::{Placement, Theme};

const SIDES: [Point; 4] =
    [Point::new(-1, 0), Point::new(1, 0), Point::new(0, -1), Point::new(0, 1)];

/// The relative luminance of each stitch of a frame: the mean of its pixels.
struct Light(Vec<f32>);

impl Light {
    fn of(picture: &Picture) -> Self {
        let linear: [f32; 256] = std::array::from_fn(|part| match part as f32 / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        let mut stitches = vec![0.0; 320 * 180];
        for (index, pixel) in picture.colours().enumerate() {
            let [red, green, blue] = pixel.map(|part| linear[usize::from(part)]);
            stitches[index / 1280 / 4 * 320 + index % 1280 / 4] +=
                (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 16.0;
        }
        Self(stitches)
    }

    /// Between the outline of `shape` and the ground beside it. The ground is the median, since a
    /// thread or a neighbour may touch the shape.
    fn contrast(&self, shape: &[Point]) -> f32 {
        let light = |at: &Point| self.0[(at.y * 320 + at.x) as usize];
        let beside =
            |at: Point| SIDES.map(|it| at + it).into_iter().filter(|it| !shape.contains(it));
        let outline: Vec<f32> =
            shape.iter().filter(|at| beside(**at).count() > 0).map(light).collect();
        let mut ground: Vec<f32> =
            shape.iter().flat_map(|at| beside(*at)).map(|at| light(&at)).collect();
        ground.sort_by(f32::total_cmp);
        (outline.iter().sum::<f32>() / outline.len() as f32 + 0.05)
            / (ground[ground.len() / 2] + 0.05)
    }
}

fn shape(sprite: &dyn Sprite, placement: Placement) -> Vec<Point> {
    let mut canvas = Canvas::default();
    placement.of(sprite).ask(Stamp::on(&mut canvas));
    places(canvas.area()).filter(|at| canvas.get(at.x, at.y) != Colour::Bare).collect()
}

/// What each danger on the field is, and its stitches.
fn dangers(show: &Show, canvas: &Canvas) -> Vec<(String, Vec<Point>)> {
    let (world, art, mut found) = (show.world(), &show.view.art, Vec::new());
    let context = show.view.context(world, show.visuals);
    let is_orange = |at: &Point| canvas.get(at.x, at.y) == Colour::Orange;
    for alien in aliens(world.board.grid()) {
        let (sprite, placement) = pose(context, alien);
        let (kind, own) = (&alien.item.species.kind, shape(sprite, placement));
        let edged: Vec<Point> = own.iter().flat_map(|&at| SIDES.map(|it| at + it)).collect();
        let edge = || edged.iter().filter(|at| !own.contains(at));
        if alien.item.strikes_at.is_some() {
            let below = stitch(alien.bottom());
            found.push((
                "chevron".into(),
                shape(art.sprite("warning"), Placement::at(below.x, below.y + 6)),
            ));
        }
        if matches!(alien.item.grip, Grip::Diving(_)) {
            found.push(("diver".into(), own));
        } else if edge().all(is_orange) {
            found.push(("warning edge".into(), [edged, own].concat()));
        } else if alien.item.hit_points < kind.hit_points {
            found.push((format!("wounded {}", kind.name), own));
        } else {
            found.push((kind.name.clone(), own));
        }
    }
    for (_, bomb) in world.board.bombs().iter() {
        let (at, Some(fall)) = (stitch(bomb.centre()), &bomb.item.fall) else { continue };
        if bomb.item.fuse == 0 {
            let place = Placement::at(at.x, at.y - 1).frame(bomb.item.age as usize / 6);
            found.push((fall.get().sprite().into(), shape(art.sprite(fall.get().sprite()), place)));
            continue;
        }
        found.push(("ember".into(), shape(art.sprite("ember"), Placement::at(at.x, at.y))));
        let (from, way) = (bomb.centre(), bomb.item.velocity);
        let end = stitch(Point::new(from.x + way.x * (LANE - from.y) / way.y, LANE));
        let is_alone = |at: &Point| !SIDES.iter().any(|side| is_orange(&(*at + *side)));
        let dots =
            path(at, end).step_by(5).filter(|at| at.y > 128 && is_orange(at) && is_alone(at));
        found.extend(dots.map(|at| ("lane".into(), vec![at])));
        found.push((
            "chevron".into(),
            shape(art.sprite("warning"), Placement::at(end.x, end.y + 4)),
        ));
    }
    let field = Area::new(1, 16, 318, 155);
    // Where one danger lies over another, neither has the cloth for its ground.
    let mut covers = vec![0; 320 * 180];
    let near = |shape: &[Point]| -> BTreeSet<usize> {
        let near = shape.iter().flat_map(|at| places(Area::new(at.x, at.y, 1, 1).inset(-2)));
        near.filter(|at| canvas.area().contains(*at))
            .map(|at| (at.y * 320 + at.x) as usize)
            .collect()
    };
    found.iter().flat_map(|(_, shape)| near(shape)).for_each(|index| covers[index] += 1);
    let is_clear = |at: &Point| field.contains(*at) && covers[(at.y * 320 + at.x) as usize] == 1;
    found.retain(|(_, shape)| shape.iter().all(is_clear));
    found
}

/// Every kind in a row, wounded if `wounds`, under `boss` if that names one.
fn every_danger(theme: Theme, boss: &str, wounds: bool) -> Show {
    let boss = match boss {
        "" => String::new(),
        _ => format!("boss = '{boss}'\nboss_attacks = ['rain', 'fan']\nboss_attack_every = 2"),
    };
    let kinds = built_in().rulebook.kinds.iter().filter(|kind| kind.body_of.is_none());
    let row: String = kinds.map(|kind| kind.letter).collect();
    let cast = format!("[[cast]]\nmoths = '''\n{row}'''\n");
    let text = format!(
        "name = 'T'\ncloth = '{}'\n{boss}\nreach = 0\ndepth = 48\nspacing = 25\npay_out = 0.1\n\
         attack_every = 0.4\naim = 0\n{}",
        theme.name(),
        cast.repeat(3)
    );
    let level = Level::parse("t", &Source::new("t.toml", &text), &built_in().rulebook).unwrap();
    let mut show = Show::new(&Setup::of_level(built_in(), Arc::new(level)));
    show.game.world_mut().clock.make_safe_for(100_000);
    show.hold(Buttons::NONE, 135);
    let is_tough = |alien: &&Leaf<Alien>| {
        wounds && alien.item.hit_points > 1 && alien.item.grip == Grip::Thread
    };
    let mut tough: Vec<i32> =
        aliens(show.world().board.grid()).filter(is_tough).map(|it| it.centre().x).collect();
    tough.dedup();
    for x in tough {
        let right = x > show.world().ships[0].nose().x;
        let is_under = |world: &World| (world.ships[0].nose().x > x) == right;
        show.until(Buttons { left: !right, right, ..Buttons::NONE }, is_under);
        show.hold(THROW, 1);
        show.hold(Buttons::NONE, 50);
    }
    show
}

/// Notes the lowest contrast that each sort of danger has in fifteen seconds of `show`.
fn measure(mut show: Show, high_contrast: bool, lowest: &mut BTreeMap<String, f32>) {
    let (mut renderer, mut picture) = (Renderer::default(), Picture::new(1280, 720));
    show.visuals = VisualOptions { high_contrast, shake: false, ..show.visuals };
    for _ in 0..24 {
        show.hold(Buttons::NONE, 37);
        let canvas = show.canvas();
        renderer.render(&canvas, show.visuals, picture.pixels());
        let light = Light::of(&picture);
        for (name, shape) in dangers(&show, &canvas) {
            let so_far = lowest.entry(name).or_insert(f32::MAX);
            *so_far = light.contrast(&shape).min(*so_far);
        }
    }
}

#[test]
fn every_danger_has_a_contrast_of_three_to_one_on_every_cloth_lit_or_dark_in_both_looks() {
    let mut faint = Vec::new();
    for theme in Theme::ALL {
        for (bosses, is_dark) in [(&["", "dowager", "tangle"][..], false), (&["eclipse"], true)] {
            for high_contrast in [false, true] {
                let mut lowest = BTreeMap::new();
                for (boss, wounds) in bosses.iter().flat_map(|boss| [(boss, false), (boss, true)]) {
                    let show = every_danger(theme, boss, wounds);
                    assert_eq!(show.view.darkness.has_fallen(), is_dark);
                    measure(show, high_contrast, &mut lowest);
                }
                let scene = format!("{theme:?}, dark {is_dark}, high contrast {high_contrast}");
                println!("{scene}: {lowest:.2?}");
                for sort in ["Dustling", "wounded Ermine", "warning edge", "diver", "cinder"]
                    .into_iter()
                    .chain(["cinder-feather", "ember", "lane", "chevron"])
                {
                    assert!(lowest.contains_key(sort), "{scene}: no {sort} was measured");
                }
                let below = lowest.iter().filter(|(_, contrast)| **contrast < 3.0);
                faint.extend(below.map(|(name, it)| format!("{scene}: {name} has {it:.2}")));
            }
        }
    }
    assert!(faint.is_empty(), "{}", faint.join("\n"));
}

#[test]
fn the_last_levels_dangers_stand_out_of_its_dark() {
    for high_contrast in [true, false] {
        let mut lowest = BTreeMap::new();
        let mut show = Show::of_level("dawn-6");
        show.visuals.high_contrast = high_contrast;
        show.hold(Buttons::NONE, 150);
        show.look(&format!("dark-{high_contrast}"));
        measure(Show::of_level("dawn-6"), high_contrast, &mut lowest);
        assert!(lowest.len() > 3 && lowest.values().all(|it| *it >= 3.0), "{lowest:.2?}");
    }
}
