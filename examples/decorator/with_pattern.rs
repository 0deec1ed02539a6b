//! Each step is a text that wraps another text.

pub struct Diary(pub &'static str);

impl Text for Diary {
    fn lines(&self) -> Vec<String> {
        self.0.lines().map(String::from).collect()
    }
}

// ANCHOR: wrappers
pub trait Text {
    fn lines(&self) -> Vec<String>;
}

pub struct Filtered(pub Box<dyn Text>, pub &'static str);

impl Text for Filtered {
    fn lines(&self) -> Vec<String> {
        self.0.lines().into_iter().filter(|line| line.contains(self.1)).collect()
    }
}

pub struct Numbered(pub Box<dyn Text>);

impl Text for Numbered {
    fn lines(&self) -> Vec<String> {
        self.0.lines().iter().zip(1..).map(|(line, number)| format!("{number} {line}")).collect()
    }
}
// ANCHOR_END: wrappers

pub fn both_orders(diary: Box<dyn Text>, same_diary: Box<dyn Text>) -> [Box<dyn Text>; 2] {
    // ANCHOR: orders
    let old = Numbered(Box::new(Filtered(diary, "rain"))); // "1 rain", "2 more rain"
    let new = Filtered(Box::new(Numbered(same_diary)), "rain"); // "2 rain", "4 more rain"
    // ANCHOR_END: orders
    [Box::new(old), Box::new(new)]
}
