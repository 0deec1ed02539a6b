//! The statistics know the rules, the storages know how to keep a number, and a field joins them.

pub trait Statistic {
    fn record(&mut self, distance: u32);
    fn value(&self) -> u32;
}

// ANCHOR: bridge
pub trait Storage {
    fn load(&self) -> u32;
    fn save(&mut self, value: u32);
}

pub struct Total(pub Box<dyn Storage>);

impl Statistic for Total {
    fn record(&mut self, distance: u32) {
        self.0.save(self.0.load() + distance);
    }
    fn value(&self) -> u32 {
        self.0.load()
    }
}
// ANCHOR_END: bridge

pub struct Longest(pub Box<dyn Storage>);

impl Statistic for Longest {
    fn record(&mut self, distance: u32) {
        if distance > self.0.load() {
            self.0.save(distance);
        }
    }
    fn value(&self) -> u32 {
        self.0.load()
    }
}

pub struct Memory(pub u32);

impl Storage for Memory {
    fn load(&self) -> u32 {
        self.0
    }
    fn save(&mut self, value: u32) {
        self.0 = value;
    }
}

// ANCHOR: log
pub struct TextLog(pub String);

impl Storage for TextLog {
    fn load(&self) -> u32 {
        self.0.lines().last().and_then(|line| line.parse().ok()).unwrap_or(0)
    }
    fn save(&mut self, value: u32) {
        self.0 += &format!("{value}\n");
    }
}
// ANCHOR_END: log
