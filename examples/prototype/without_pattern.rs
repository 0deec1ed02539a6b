//! Every question is made new, from its kind.

use crate::questions::{Comment, Rating};

pub enum Kind {
    Rating,
    Comment,
}

// ANCHOR: new
pub trait Question {
    fn show(&self) -> String;
    fn set_title(&mut self, title: &str);
}

pub fn new_question(kind: Kind) -> Box<dyn Question> {
    match kind {
        Kind::Rating => Box::new(Rating::default()),
        Kind::Comment => Box::new(Comment::default()),
    }
}
// ANCHOR_END: new

impl Question for Rating {
    fn show(&self) -> String {
        self.text()
    }
    fn set_title(&mut self, title: &str) {
        self.title = title.to_owned();
    }
}

impl Question for Comment {
    fn show(&self) -> String {
        self.text()
    }
    fn set_title(&mut self, title: &str) {
        self.title = title.to_owned();
    }
}
