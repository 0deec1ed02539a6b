//! Mediator: one object decides how a window, a thermometer and a heater work together.

mod with_enum;
mod with_pattern;
mod without_pattern;

use with_enum::Change::{self, Away, Degrees, Window};

const MORNING: [Change; 5] = [Degrees(17), Window(true), Degrees(15), Window(false), Degrees(19)];
const HOLIDAY: [Change; 4] = [Away(true), Degrees(15), Degrees(9), Away(false)];

/// Whether the heater is on after each change.
fn run_without_pattern(changes: impl IntoIterator<Item = Change>) -> Vec<bool> {
    let mut window = without_pattern::Window::default();
    let mut thermometer = without_pattern::Thermometer { degrees: 20 };
    let mut heater = without_pattern::Heater::default();
    let step = |change| {
        match change {
            Window(is_open) => window.set(is_open, &thermometer, &mut heater),
            Degrees(degrees) => thermometer.set(degrees, &window, &mut heater),
            Away(_) => {} // This way does not have the change request.
        }
        heater.is_on
    };
    changes.into_iter().map(step).collect()
}

fn run_with_pattern(changes: impl IntoIterator<Item = Change>) -> Vec<bool> {
    let heating = with_pattern::Heating::new(20);
    let step = |change| {
        match change {
            Window(is_open) => heating.window.set(is_open),
            Degrees(degrees) => heating.thermometer.set(degrees),
            Away(is_away) => heating.away.set(is_away),
        }
        heating.heater.is_on.get()
    };
    changes.into_iter().map(step).collect()
}

fn run_with_enum(changes: impl IntoIterator<Item = Change>) -> Vec<bool> {
    let mut heating = with_enum::Heating::new(20);
    let step = |change| {
        heating.handle(change);
        heating.is_heater_on
    };
    changes.into_iter().map(step).collect()
}

fn main() {
    println!("Is the heater on after {MORNING:?}?");
    println!("  direct calls: {:?}", run_without_pattern(MORNING));
    println!("  a mediator:   {:?}", run_with_pattern(MORNING));
    println!("  an owner:     {:?}", run_with_enum(MORNING));
    println!("Is it on after {HOLIDAY:?}?");
    println!("  a mediator:   {:?}", run_with_pattern(HOLIDAY));
    println!("  an owner:     {:?}", run_with_enum(HOLIDAY));
}

#[test]
fn every_way_heats_only_a_cold_room_with_its_window_shut() {
    for run in [run_without_pattern, run_with_pattern, run_with_enum] {
        assert_eq!(run(MORNING), [true, false, false, true, false]);
    }
}

#[test]
fn an_empty_house_is_heated_only_to_ten_degrees() {
    for run in [run_with_pattern, run_with_enum] {
        assert_eq!(run(HOLIDAY), [false, false, true, true]);
    }
}
