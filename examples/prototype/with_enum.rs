//! With a fixed list of kinds, the compiler writes the copying.

use crate::questions::{Comment, Rating};

// ANCHOR: enum
#[derive(Clone)]
pub enum Question {
    Rating(Rating),
    Comment(Comment),
}

pub fn duplicate(survey: &mut Vec<Question>, index: usize, title: &str) {
    let mut question = survey[index].clone();
    question.set_title(title);
    survey.push(question);
}
// ANCHOR_END: enum

impl Question {
    pub fn show(&self) -> String {
        match self {
            Self::Rating(rating) => rating.text(),
            Self::Comment(comment) => comment.text(),
        }
    }

    fn set_title(&mut self, new_title: &str) {
        let (Self::Rating(Rating { title, .. }) | Self::Comment(Comment { title, .. })) = self;
        *title = new_title.to_owned();
    }
}
