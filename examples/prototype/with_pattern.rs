//! Each question can copy itself, so the editor never needs to know its type.

use crate::questions::{Comment, Rating};

// ANCHOR: copy
pub trait Question {
    fn copy(&self) -> Box<dyn Question>;
    fn show(&self) -> String;
    fn set_title(&mut self, title: &str);
}

pub fn duplicate(survey: &mut Vec<Box<dyn Question>>, index: usize, title: &str) {
    let mut question = survey[index].copy();
    question.set_title(title);
    survey.push(question);
}

impl Question for Rating {
    fn copy(&self) -> Box<dyn Question> {
        Box::new(self.clone())
    }
    // ANCHOR_END: copy
    fn show(&self) -> String {
        self.text()
    }
    fn set_title(&mut self, title: &str) {
        self.title = title.to_owned();
    }
}

impl Question for Comment {
    fn copy(&self) -> Box<dyn Question> {
        Box::new(self.clone())
    }
    fn show(&self) -> String {
        self.text()
    }
    fn set_title(&mut self, title: &str) {
        self.title = title.to_owned();
    }
}
