//! Each operation is a function with a `match`.

pub enum Stage {
    Walk { metres: u32 },
    Bus { stops: u32 },
    Taxi { kilometres: u32 },
}

pub fn minutes(journey: &[Stage]) -> u32 {
    let of_stage = |stage: &Stage| match stage {
        Stage::Walk { metres } => metres / 80,
        Stage::Bus { stops } => stops * 2,
        Stage::Taxi { kilometres } => kilometres * 2,
    };
    journey.iter().map(of_stage).sum()
}

// ANCHOR: cents
pub fn cents(journey: &[Stage]) -> u32 {
    let (mut taxis, mut ticket) = (0, 0);
    for stage in journey {
        match stage {
            Stage::Walk { .. } => {}
            Stage::Bus { .. } => ticket = 250,
            Stage::Taxi { kilometres } => taxis += kilometres * 180,
        }
    }
    taxis + ticket
}
// ANCHOR_END: cents

pub fn journey() -> Vec<Stage> {
    vec![
        Stage::Walk { metres: 400 },
        Stage::Bus { stops: 9 },
        Stage::Bus { stops: 4 },
        Stage::Taxi { kilometres: 5 },
    ]
}
