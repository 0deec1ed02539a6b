//! Each question about the discussion is a recursive function.

use crate::comment::Comment;

// ANCHOR: recursion
pub fn total_likes(comment: &Comment) -> u32 {
    comment.likes + comment.replies.iter().map(total_likes).sum::<u32>()
}

pub fn search<'a>(comment: &'a Comment, word: &str) -> Option<&'a Comment> {
    if comment.text.contains(word) {
        return Some(comment);
    }
    comment.replies.iter().find_map(|reply| search(reply, word))
}
// ANCHOR_END: recursion
