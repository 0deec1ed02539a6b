//! Each step has its own `match` on the carrier.

#[derive(Clone, Copy)]
pub enum Carrier {
    Post,
    Bike,
}

// ANCHOR: matches
fn print(carrier: Carrier, order: u32) -> String {
    match carrier {
        Carrier::Post => format!("P-{order}"),
        Carrier::Bike => format!("{order:x}"), // In base 16.
    }
}

fn scan(carrier: Carrier, label: &str) -> Option<u32> {
    match carrier {
        Carrier::Post => label.strip_prefix("P-")?.parse().ok(),
        Carrier::Bike => u32::from_str_radix(label, 16).ok(),
    }
}
// ANCHOR_END: matches

/// The label, and the order that the scanner reads from it.
pub fn send(carrier: Carrier, order: u32) -> (String, Option<u32>) {
    let label = print(carrier, order);
    let scanned = scan(carrier, &label);
    (label, scanned)
}
