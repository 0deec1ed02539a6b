//! Visitor: work out the time and the fare of a journey on foot, by bus and by taxi.

mod fare;
mod with_enum;
mod with_pattern;
mod without_pattern;

use fare::Fare;
use with_pattern::{TravelTime, visit_all};

fn main() {
    let minutes = without_pattern::total_minutes(&without_pattern::journey());
    println!("With methods:  {minutes} minutes. A fare needs a new method in every type.");

    let (journey, mut time, mut fare) =
        (with_pattern::journey(), TravelTime::default(), Fare::default());
    visit_all(&journey, &mut time);
    visit_all(&journey, &mut fare);
    println!("With visitors: {} minutes, {} cents.", time.minutes, fare.cents);

    let journey = with_enum::journey();
    let (minutes, cents) = (with_enum::minutes(&journey), with_enum::cents(&journey));
    println!("With an enum:  {minutes} minutes, {cents} cents.");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_finds_the_same_time() {
        let mut time = TravelTime::default();
        visit_all(&with_pattern::journey(), &mut time);
        assert_eq!(time.minutes, 5 + 18 + 8 + 10);
        assert_eq!(without_pattern::total_minutes(&without_pattern::journey()), time.minutes);
        assert_eq!(with_enum::minutes(&with_enum::journey()), time.minutes);
    }

    #[test]
    fn one_ticket_pays_for_both_buses() {
        let mut fare = Fare::default();
        visit_all(&with_pattern::journey(), &mut fare);
        assert_eq!(fare.cents, 250 + 900);
        assert_eq!(with_enum::cents(&with_enum::journey()), fare.cents);
    }

    #[test]
    fn a_visitor_that_is_used_again_keeps_its_total_and_its_ticket() {
        let (journey, mut fare) = (with_pattern::journey(), Fare::default());
        visit_all(&journey, &mut fare);
        visit_all(&journey, &mut fare);
        assert_eq!(fare.cents, 2050);
    }
}
