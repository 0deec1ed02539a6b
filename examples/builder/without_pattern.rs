//! Each product has a function that works out the times for itself.

use crate::Talk;

// ANCHOR: products
pub fn programme(talks: &[Talk]) -> String {
    let (mut text, mut now) = (String::new(), 0);
    for (title, minutes) in talks {
        text += &format!("{now} {title}\n");
        now += minutes;
    }
    text
}

pub fn alarms(talks: &[Talk]) -> Vec<u32> {
    let (mut alarms, mut now) = (Vec::new(), 0);
    for (_, minutes) in talks {
        now += minutes;
        alarms.push(now);
    }
    alarms
}
// ANCHOR_END: products
