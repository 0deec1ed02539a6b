//! Two ways with a closure: the walk calls one, or the iterator is one.

use crate::comment::Comment;

// ANCHOR: internal
pub fn for_each_mut(comment: &mut Comment, change: &mut impl FnMut(&mut Comment)) {
    change(comment);
    for reply in &mut comment.replies {
        for_each_mut(reply, change);
    }
}
// ANCHOR_END: internal

// ANCHOR: from-fn
pub fn comments(root: &Comment) -> impl Iterator<Item = &Comment> {
    let mut stack = vec![root];
    std::iter::from_fn(move || {
        let comment = stack.pop()?;
        stack.extend(comment.replies.iter().rev());
        Some(comment)
    })
}
// ANCHOR_END: from-fn
