//! Each operation is a visitor. A stage only says which type it is.

// ANCHOR: traits
pub trait Stage {
    fn accept(&self, visitor: &mut dyn StageVisitor);
}

pub trait StageVisitor {
    fn visit_walk(&mut self, walk: &Walk);
    fn visit_bus(&mut self, bus: &Bus);
    fn visit_taxi(&mut self, taxi: &Taxi);
}

pub fn visit_all(journey: &[Box<dyn Stage>], visitor: &mut dyn StageVisitor) {
    for stage in journey {
        stage.accept(visitor);
    }
}
// ANCHOR_END: traits

impl Stage for Walk {
    fn accept(&self, visitor: &mut dyn StageVisitor) {
        visitor.visit_walk(self);
    }
}

// ANCHOR: accept
impl Stage for Bus {
    fn accept(&self, visitor: &mut dyn StageVisitor) {
        visitor.visit_bus(self);
    }
}
// ANCHOR_END: accept

impl Stage for Taxi {
    fn accept(&self, visitor: &mut dyn StageVisitor) {
        visitor.visit_taxi(self);
    }
}

#[derive(Default)]
pub struct TravelTime {
    pub minutes: u32,
}

// ANCHOR: time
impl StageVisitor for TravelTime {
    fn visit_walk(&mut self, walk: &Walk) {
        self.minutes += walk.metres / 80;
    }

    fn visit_bus(&mut self, bus: &Bus) {
        self.minutes += bus.stops * 2;
    }

    fn visit_taxi(&mut self, taxi: &Taxi) {
        self.minutes += taxi.kilometres * 2;
    }
}
// ANCHOR_END: time

pub struct Walk {
    pub metres: u32,
}

pub struct Bus {
    pub stops: u32,
}

pub struct Taxi {
    pub kilometres: u32,
}

pub fn journey() -> Vec<Box<dyn Stage>> {
    vec![
        Box::new(Walk { metres: 400 }),
        Box::new(Bus { stops: 9 }),
        Box::new(Bus { stops: 4 }),
        Box::new(Taxi { kilometres: 5 }),
    ]
}
