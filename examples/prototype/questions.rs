//! The two kinds of question, which every way uses.

#[derive(Clone)]
pub struct Rating {
    pub title: String,
    pub stars: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { title: "Untitled".to_owned(), stars: 5 }
    }
}

impl Rating {
    pub fn text(&self) -> String {
        format!("{} (1 to {})", self.title, self.stars)
    }
}

#[derive(Clone)]
pub struct Comment {
    pub title: String,
    pub letters: u32,
}

impl Default for Comment {
    fn default() -> Self {
        Self { title: "Untitled".to_owned(), letters: 200 }
    }
}

impl Comment {
    pub fn text(&self) -> String {
        format!("{} ({} letters)", self.title, self.letters)
    }
}
