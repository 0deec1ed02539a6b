//! Iterator: questions about a discussion whose replies have replies, written in three ways.

mod comment;
mod with_closure;
mod with_pattern;
mod without_pattern;

use comment::{Comment, discussion};

fn total_likes_in_each_way(root: &Comment) -> [u32; 3] {
    let with_closure = with_closure::comments(root).map(|comment| comment.likes).sum();
    [without_pattern::total_likes(root), with_pattern::total_likes(root), with_closure]
}

fn search_in_each_way(root: &Comment, word: &str) -> [Option<&'static str>; 3] {
    let with_closure = with_closure::comments(root).find(|comment| comment.text.contains(word));
    [without_pattern::search(root, word), with_pattern::search(root, word), with_closure]
        .map(|found| found.map(|comment| comment.text))
}

fn main() {
    let mut root = discussion();
    println!("Without the pattern, with it, and with a closure:");
    println!("  likes: {:?}", total_likes_in_each_way(&root));
    println!("  search for \"coat\": {:?}", search_in_each_way(&root, "coat"));

    println!("The iterator keeps its place between clicks:");
    let mut comments = root.iter();
    for click in 1..=3 {
        println!("  click {click}: {:?}", with_pattern::show_more(&mut comments));
    }

    with_closure::for_each_mut(&mut root, &mut |comment| comment.likes += 1);
    println!("After one more like for each comment: {}", with_pattern::total_likes(&root));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_counts_the_same_likes() {
        assert_eq!(total_likes_in_each_way(&discussion()), [17; 3]);
    }

    #[test]
    fn every_way_finds_the_first_match_in_reading_order() {
        assert_eq!(search_in_each_way(&discussion(), "It "), [Some("It may rain."); 3]);
        assert_eq!(search_in_each_way(&discussion(), "snow"), [None; 3]);
    }

    #[test]
    fn each_click_goes_on_where_the_last_one_stopped() {
        let root = discussion();
        let mut comments = root.iter();
        let mut click = || with_pattern::show_more(&mut comments);
        assert_eq!(click(), ["Where shall we meet?", "The park.", "It may rain.", "Bring a coat."]);
        assert_eq!(click(), ["The station.", "It is noisy."]);
        assert!(click().is_empty());
    }

    #[test]
    fn a_closure_can_change_every_comment() {
        let mut root = discussion();
        with_closure::for_each_mut(&mut root, &mut |comment| comment.likes += 1);
        assert!(root.iter().map(|comment| comment.likes).eq([4, 5, 2, 8, 3, 1]));
    }
}
