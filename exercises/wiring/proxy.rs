//! Draws the picture again as it looks through a proxy.

use super::work::Lens;
use crate::game::World;
use crate::hooks::Wiring;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::{Proxy, Service};
use crate::view::{Canvas, Colour, HEIGHT, WIDTH, stitch};

pub struct Exercise;

impl Wiring for Exercise {
    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (centre, radius) = (Point::new(stitch(world.ships[0].nose()).x, 66), 28);
        let mut picture = Picture(Canvas::default());
        picture.0.copy_from(canvas);
        let glass = Proxy::new(&picture, Lens { centre, radius });
        for at in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Point::new(x, y))) {
            if let Some(colour) = glass.ask(at) {
                canvas.set(at.x, at.y, colour);
            }
        }
        canvas.ring(centre, Point::new(radius, radius), 200, |_| Colour::Silver);
    }
}

/// The real subject.
struct Picture(Canvas);

impl Service<Point> for Picture {
    type Reply = Option<Colour>;

    fn ask(&self, at: Point) -> Option<Colour> {
        Some(self.0.get(at.x, at.y))
    }
}
