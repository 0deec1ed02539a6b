//! Each carrier has its own type of label, so the compiler refuses to mix two families.

pub trait Printer<Label> {
    fn print(&self, order: u32) -> Label;
}

pub trait Scanner<Label> {
    fn scan(&self, label: &Label) -> Option<u32>;
}

// ANCHOR: family
pub trait Carrier {
    type Label;
    fn printer(&self) -> impl Printer<Self::Label>;
    fn scanner(&self) -> impl Scanner<Self::Label>;
}

pub fn send<C: Carrier>(carrier: &C, order: u32) -> Option<u32> {
    let label: C::Label = carrier.printer().print(order);
    carrier.scanner().scan(&label)
}
// ANCHOR_END: family

pub struct Post;
pub struct PostLabel(String);
struct PostPrinter;
struct PostScanner;

impl Carrier for Post {
    type Label = PostLabel;
    fn printer(&self) -> impl Printer<PostLabel> {
        PostPrinter
    }
    fn scanner(&self) -> impl Scanner<PostLabel> {
        PostScanner
    }
}

impl Printer<PostLabel> for PostPrinter {
    fn print(&self, order: u32) -> PostLabel {
        PostLabel(format!("P-{order}"))
    }
}

impl Scanner<PostLabel> for PostScanner {
    fn scan(&self, label: &PostLabel) -> Option<u32> {
        label.0.strip_prefix("P-")?.parse().ok()
    }
}
