//! One object knows how to walk the discussion. Each question uses it.

use crate::comment::Comment;

// ANCHOR: walk
pub struct Comments<'a> {
    /// The comments that wait for their turn. The last one is next.
    stack: Vec<&'a Comment>,
}

impl<'a> Iterator for Comments<'a> {
    type Item = &'a Comment;

    fn next(&mut self) -> Option<&'a Comment> {
        let comment = self.stack.pop()?;
        self.stack.extend(comment.replies.iter().rev());
        Some(comment)
    }
}

impl Comment {
    /// This comment and all below it, in reading order.
    pub fn iter(&self) -> Comments<'_> {
        Comments { stack: vec![self] }
    }
}
// ANCHOR_END: walk

// ANCHOR: questions
pub fn total_likes(root: &Comment) -> u32 {
    root.iter().map(|comment| comment.likes).sum()
}

pub fn search<'a>(root: &'a Comment, word: &str) -> Option<&'a Comment> {
    root.iter().find(|comment| comment.text.contains(word))
}
// ANCHOR_END: questions

// ANCHOR: change
pub fn show_more(comments: &mut Comments<'_>) -> Vec<&'static str> {
    comments.take(4).map(|comment| comment.text).collect()
}
// ANCHOR_END: change
