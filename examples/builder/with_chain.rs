//! What Rust programmers usually call a builder: a chain of calls, with one check at the end.

use crate::Talk;

#[derive(Debug, PartialEq)]
pub struct Meeting(pub(crate) Vec<Talk>);

impl Meeting {
    pub fn builder() -> MeetingBuilder {
        MeetingBuilder { talks: Vec::new(), limit: 60 }
    }
}

pub struct MeetingBuilder {
    talks: Vec<Talk>,
    limit: u32,
}

impl MeetingBuilder {
    pub fn talk(mut self, title: &'static str, minutes: u32) -> Self {
        self.talks.push((title, minutes));
        self
    }

    // ANCHOR: chain
    pub fn limit(self, minutes: u32) -> Self {
        Self { limit: minutes, ..self }
    }

    pub fn build(self) -> Result<Meeting, String> {
        let total: u32 = self.talks.iter().map(|(_, minutes)| minutes).sum();
        if total > self.limit {
            return Err(format!("{total} minutes is too long"));
        }
        Ok(Meeting(self.talks))
    }
    // ANCHOR_END: chain
}

pub fn evening() -> Result<Meeting, String> {
    // ANCHOR: use
    Meeting::builder().talk("Bees", 40).talk("Tides", 30).limit(90).build()
    // ANCHOR_END: use
}
