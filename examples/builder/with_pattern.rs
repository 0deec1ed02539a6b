//! A director works out the times, and each builder makes its own product from them.

use crate::Talk;

// ANCHOR: builder
pub trait Builder {
    type Product;
    fn add(&mut self, title: &str, start: u32, end: u32);
    fn finish(self) -> Self::Product;
}

#[derive(Default)]
pub struct AlarmBuilder(Vec<u32>);

impl Builder for AlarmBuilder {
    type Product = Vec<u32>;
    fn add(&mut self, _title: &str, _start: u32, end: u32) {
        self.0.push(end);
    }
    fn finish(self) -> Vec<u32> {
        self.0
    }
}
// ANCHOR_END: builder

#[derive(Default)]
pub struct ProgrammeBuilder(String);

impl Builder for ProgrammeBuilder {
    type Product = String;
    fn add(&mut self, title: &str, start: u32, _end: u32) {
        self.0 += &format!("{start} {title}\n");
    }
    fn finish(self) -> String {
        self.0
    }
}

/// The director, before the change request.
pub fn plan<B: Builder>(talks: &[Talk], mut builder: B) -> B::Product {
    let mut now = 0;
    for &(title, minutes) in talks {
        builder.add(title, now, now + minutes);
        now += minutes;
    }
    builder.finish()
}

// ANCHOR: director
pub fn plan_with_breaks<B: Builder>(talks: &[Talk], mut builder: B) -> B::Product {
    let mut now = 0;
    for &(title, minutes) in talks {
        builder.add(title, now, now + minutes);
        now += minutes;
        if minutes > 30 {
            builder.add("Break", now, now + 10);
            now += 10;
        }
    }
    builder.finish()
}
// ANCHOR_END: director
