//! A carrier is a factory that makes a printer and a scanner which belong together.

pub trait Printer {
    fn print(&self, order: u32) -> String;
}

pub trait Scanner {
    fn scan(&self, label: &str) -> Option<u32>;
}

// ANCHOR: factory
pub trait Carrier {
    fn printer(&self) -> Box<dyn Printer>;
    fn scanner(&self) -> Box<dyn Scanner>;
}

/// The label, and the order that the scanner reads from it.
pub fn send(carrier: &dyn Carrier, order: u32) -> (String, Option<u32>) {
    let label = carrier.printer().print(order);
    let scanned = carrier.scanner().scan(&label);
    (label, scanned)
}
// ANCHOR_END: factory

pub struct Post;
struct PostPrinter;
struct PostScanner;

impl Carrier for Post {
    fn printer(&self) -> Box<dyn Printer> {
        Box::new(PostPrinter)
    }
    fn scanner(&self) -> Box<dyn Scanner> {
        Box::new(PostScanner)
    }
}

impl Printer for PostPrinter {
    fn print(&self, order: u32) -> String {
        format!("P-{order}")
    }
}

impl Scanner for PostScanner {
    fn scan(&self, label: &str) -> Option<u32> {
        label.strip_prefix("P-")?.parse().ok()
    }
}

pub struct Bike;
struct BikePrinter;
struct BikeScanner;

impl Carrier for Bike {
    fn printer(&self) -> Box<dyn Printer> {
        Box::new(BikePrinter)
    }
    fn scanner(&self) -> Box<dyn Scanner> {
        Box::new(BikeScanner)
    }
}

impl Printer for BikePrinter {
    fn print(&self, order: u32) -> String {
        format!("{order:x}")
    }
}

impl Scanner for BikeScanner {
    fn scan(&self, label: &str) -> Option<u32> {
        u32::from_str_radix(label, 16).ok()
    }
}

pub struct Rail;
struct RailPrinter;
struct RailScanner;

// ANCHOR: rail
impl Carrier for Rail {
    fn printer(&self) -> Box<dyn Printer> {
        Box::new(RailPrinter)
    }
    fn scanner(&self) -> Box<dyn Scanner> {
        Box::new(RailScanner)
    }
}
// ANCHOR_END: rail

impl Printer for RailPrinter {
    fn print(&self, order: u32) -> String {
        format!("{order:06}")
    }
}

impl Scanner for RailScanner {
    fn scan(&self, label: &str) -> Option<u32> {
        label.parse().ok()
    }
}
