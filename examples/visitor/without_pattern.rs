//! Each operation is a method of every type of stage.

// ANCHOR: methods
pub trait Stage {
    fn minutes(&self) -> u32;
}

impl Stage for Walk {
    fn minutes(&self) -> u32 {
        self.metres / 80
    }
}

impl Stage for Bus {
    fn minutes(&self) -> u32 {
        self.stops * 2
    }
}

impl Stage for Taxi {
    fn minutes(&self) -> u32 {
        self.kilometres * 2
    }
}

pub fn total_minutes(journey: &[Box<dyn Stage>]) -> u32 {
    journey.iter().map(|stage| stage.minutes()).sum()
}
// ANCHOR_END: methods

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
