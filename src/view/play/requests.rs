//! What each alien's `PlacedSprite` is asked in one picture, and what it does. For the Underside.

use super::pieces::IN_SIGHT;
use super::{DrawContext, GameView, aliens};
use crate::game::World;
use crate::game::board::{Alien, AnyVisitor, Piece, PieceVisitor};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Rect;
use crate::patterns::proxy::Reroute;
use crate::patterns::visitor::{Answer, Visitor, visit};
use crate::view::sprite::Stamp;
use crate::view::{Canvas, HEIGHT, Placement, VisualOptions, WIDTH};

/// One request to draw an alien.
pub struct SpriteRequest {
    pub alien: Leaf<Alien>,
    /// The name of the shared sprite, which is the real subject.
    pub sprite: String,
    /// What the proxy adds to the request.
    pub placement: Placement,
    pub is_passed_on: bool,
}

impl GameView {
    /// The requests for the aliens of this moment's picture, in the order of drawing. An alien in a
    /// group that is wholly out of sight has none.
    pub fn sprite_requests(&self, world: &World) -> Vec<SpriteRequest> {
        let context = self.context(world, VisualOptions::default());
        let mut visitor =
            RequestVisitor { context, canvas: Canvas::new(WIDTH, HEIGHT), requests: Vec::new() };
        visit(world.board.grid() as &dyn Piece, &mut visitor as &mut AnyVisitor<'_>);
        visitor.requests
    }
}

/// Goes where the `DrawVisitor` goes, and puts each request to the proxy's own route.
struct RequestVisitor<'a> {
    context: DrawContext<'a>,
    canvas: Canvas,
    requests: Vec<SpriteRequest>,
}

impl Visitor for RequestVisitor<'_> {
    fn reach(&self) -> Rect {
        IN_SIGHT
    }
}

impl PieceVisitor<'_> for RequestVisitor<'_> {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let (sprite, placement) = aliens::pose(self.context, alien);
        let is_passed_on = placement.spot(sprite).reroute(Stamp::on(&mut self.canvas)).is_some();
        let (alien, sprite) = (alien.clone(), sprite.key().to_owned());
        self.requests.push(SpriteRequest { alien, sprite, placement, is_passed_on });
        Answer::Hit
    }
}
