//! Prototype: a survey editor makes a new question by copying one that the user has set up.

mod questions;
mod with_enum;
mod with_pattern;
mod without_pattern;

use questions::{Comment, Rating};
use without_pattern::Kind;

fn without_copying() -> Vec<String> {
    let mut survey = [Kind::Rating, Kind::Comment, Kind::Rating].map(without_pattern::new_question);
    survey[2].set_title("Music");
    survey.iter().map(|question| question.show()).collect()
}

fn with_copying(stars: u32) -> Vec<String> {
    let mut survey: Vec<Box<dyn with_pattern::Question>> =
        vec![Box::new(Rating { stars, ..Rating::default() }), Box::new(Comment::default())];
    with_pattern::duplicate(&mut survey, 0, "Music");
    survey.iter().map(|question| question.show()).collect()
}

fn with_an_enum(stars: u32) -> Vec<String> {
    use with_enum::Question;
    let rating = Rating { stars, ..Rating::default() };
    let mut survey = vec![Question::Rating(rating), Question::Comment(Comment::default())];
    with_enum::duplicate(&mut survey, 0, "Music");
    survey.iter().map(Question::show).collect()
}

fn main() {
    println!("A new question has the default settings: {:?}", without_copying());
    println!("A copy keeps the user's ten stars:       {:?}", with_copying(10));
    println!("So does a clone of an enum:              {:?}", with_an_enum(10));
}

#[test]
fn all_ways_agree_on_the_default_settings() {
    let expected = ["Untitled (1 to 5)", "Untitled (200 letters)", "Music (1 to 5)"];
    assert_eq!([without_copying(), with_copying(5), with_an_enum(5)], [expected; 3]);
}

#[test]
fn a_copy_keeps_the_settings_and_leaves_the_original_as_it_was() {
    let expected = ["Untitled (1 to 10)", "Untitled (200 letters)", "Music (1 to 10)"];
    assert_eq!([with_copying(10), with_an_enum(10)], [expected; 2]);
}
