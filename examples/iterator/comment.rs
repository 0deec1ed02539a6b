//! What every way shares: a discussion, in which any comment can have replies.

// ANCHOR: comment
pub struct Comment {
    pub text: &'static str,
    pub likes: u32,
    pub replies: Vec<Comment>,
}
// ANCHOR_END: comment

pub fn discussion() -> Comment {
    let comment = |text, likes, replies| Comment { text, likes, replies };
    let park = comment(
        "The park.",
        4,
        vec![comment("It may rain.", 1, vec![comment("Bring a coat.", 7, vec![])])],
    );
    let station = comment("The station.", 2, vec![comment("It is noisy.", 0, vec![])]);
    comment("Where shall we meet?", 3, vec![park, station])
}
