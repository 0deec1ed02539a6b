//! The code taken apart into its top-level items. It is read as text, in rustfmt's layout: an item
//! starts at the left margin.

use super::project::Project;

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Struct,
    Enum,
    Trait,
    Impl,
    Function,
    Other,
}

pub struct Item<'a> {
    pub file: &'a str,
    pub kind: ItemKind,
    /// What it declares or is for. `impl Piece for Leaf<Alien>` is for both `Leaf` and `Alien`.
    pub owners: Vec<&'a str>,
    /// The trait that it implements, or the traits that it extends.
    pub traits: Vec<&'a str>,
    /// Without comments.
    pub lines: Vec<&'a str>,
}

/// The items of the game and of the examples. Files of tests are left out.
pub fn read(project: &Project) -> Vec<Item<'_>> {
    let is_wanted = |file: &str| {
        (file.starts_with("src/") || file.starts_with("examples/")) && !file.contains("/tests")
    };
    let mut items = Vec::new();
    for (file, text) in project.sources().filter(|(file, _)| is_wanted(file)) {
        let lines: Vec<_> = text.lines().filter_map(|line| line.split("//").next()).collect();
        let continues = |line: &str| !line.starts_with(char::is_alphabetic) || line == "where";
        items.extend(lines.chunk_by(|_, line| continues(line)).map(|it| Item::new(file, it)));
    }
    items
}

impl<'a> Item<'a> {
    fn new(file: &'a str, lines: &[&'a str]) -> Self {
        let head = lines[0];
        let is_modifier = |word: &&str| ["pub", "crate", "super", "const", "async"].contains(word);
        let mut rest = words(head).skip_while(is_modifier);
        let kind = match rest.next() {
            Some("struct" | "type") => ItemKind::Struct,
            Some("enum") => ItemKind::Enum,
            Some("trait") => ItemKind::Trait,
            Some("impl") => ItemKind::Impl,
            Some("fn") => ItemKind::Function,
            _ => ItemKind::Other,
        };
        let (owners, traits) = match (kind, head.rsplit_once(" for ")) {
            (ItemKind::Impl, Some((name, target))) => {
                (words(target).collect(), outside_brackets(name).skip(1).collect())
            }
            (ItemKind::Impl, None) => (words(after_generics(head)).collect(), Vec::new()),
            (ItemKind::Trait, _) => {
                let parents = outside_brackets(head).skip_while(|word| *word != "trait").skip(2);
                (rest.take(1).collect(), parents.collect())
            }
            _ => (rest.take(1).collect(), Vec::new()),
        };
        Self { file, kind, owners, traits, lines: lines.to_vec() }
    }

    /// The names in it that follow one of `keywords`, such as `fn`.
    pub fn declared(&self, keywords: &[&str]) -> impl Iterator<Item = &'a str> {
        let lines = self.lines.iter().filter(|line| keywords.iter().any(|it| line.contains(it)));
        let pairs = lines.flat_map(|line| words(line).zip(words(line).skip(1)));
        pairs.filter(|(keyword, _)| keywords.contains(keyword)).map(|(_, name)| name)
    }

    pub fn variants(&self) -> impl Iterator<Item = &'a str> {
        let lines = self.lines.iter().skip(1).filter(|_| self.kind == ItemKind::Enum);
        let inside = lines.filter_map(|line| line.strip_prefix("    "));
        inside.filter(|it| it.starts_with(char::is_uppercase)).filter_map(|it| words(it).next())
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_in_a_word(it)).filter(|word| !word.is_empty())
}

pub fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// How many `<` are open at the end of `text`.
fn depth(text: &str) -> usize {
    (text.matches('<').count() + text.matches("->").count())
        .saturating_sub(text.matches('>').count())
}

/// The words that are not between `<` and `>`.
fn outside_brackets(text: &str) -> impl Iterator<Item = &str> {
    let starts = [0].into_iter().chain(text.match_indices('>').map(|(at, _)| at + 1));
    let parts = starts.filter(|at| depth(&text[..*at]) == 0).map(|at| &text[at..]);
    parts.flat_map(|part| part.split('<').take(1)).flat_map(words)
}

/// `Pool<T> {`, from `impl<T: Clone> Pool<T> {`.
fn after_generics(head: &str) -> &str {
    let space = head.match_indices(' ').find(|(at, _)| depth(&head[..*at]) == 0);
    space.map_or("", |(at, _)| &head[at..])
}
