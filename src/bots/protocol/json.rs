//! Writes the JSON of a bot's line, byte for byte as `serde_json` would.
//!
//! A line has several hundred keys, and `serde_json` scans and escapes each on every tick, which
//! takes longer than the round trip to the bot. Here a key is a constant.

use std::fmt::NumBuffer;

pub trait WriteJson {
    fn write_json(&self, output: &mut Vec<u8>);
}

/// Declares structs that are written as JSON objects, with their fields in order.
macro_rules! json_objects {
    ($(
        $visibility:vis struct $name:ident $(<$lifetime:lifetime>)? { $($field:ident: $type:ty,)+ }
    )+) => {$(
        $visibility struct $name $(<$lifetime>)? { $($field: $type,)+ }

        impl $(<$lifetime>)? $crate::bots::protocol::json::WriteJson for $name $(<$lifetime>)? {
            fn write_json(&self, output: &mut Vec<u8>) {
                let start = output.len();
                $(
                    output.extend_from_slice(concat!(",\"", stringify!($field), "\":").as_bytes());
                    $crate::bots::protocol::json::WriteJson::write_json(&self.$field, output);
                )+
                // The brace replaces the first field's comma.
                output[start] = b'{';
                output.push(b'}');
            }
        }
    )+};
}
pub(super) use json_objects;

macro_rules! impl_for_unsigned_integers {
    ($($type:ty),+) => {$(
        impl WriteJson for $type {
            #[inline(always)]
            fn write_json(&self, output: &mut Vec<u8>) {
                // Nearly every number is a coordinate, a speed or a size, and so has few digits.
                let digit = |divisor: $type| b'0' + (*self / divisor % 10) as u8;
                match *self {
                    0..10 => output.push(digit(1)),
                    10..100 => output.extend([digit(10), digit(1)]),
                    100..1000 => output.extend([digit(100), digit(10), digit(1)]),
                    _ => output.extend(self.format_into(&mut NumBuffer::new()).as_bytes()),
                }
            }
        }
    )+};
}
impl_for_unsigned_integers!(u32, u64, usize);

impl WriteJson for i32 {
    #[inline(always)]
    fn write_json(&self, output: &mut Vec<u8>) {
        if self.is_negative() {
            output.push(b'-');
        }
        self.unsigned_abs().write_json(output);
    }
}

/// A string from this program's source, which needs no escaping.
pub struct Keyword(pub &'static str);

impl WriteJson for Keyword {
    #[inline]
    fn write_json(&self, output: &mut Vec<u8>) {
        output.push(b'"');
        output.extend_from_slice(self.0.as_bytes());
        output.push(b'"');
    }
}

impl WriteJson for bool {
    fn write_json(&self, output: &mut Vec<u8>) {
        output.extend_from_slice(if *self { b"true" } else { b"false" });
    }
}

impl WriteJson for &str {
    fn write_json(&self, output: &mut Vec<u8>) {
        serde_json::to_writer(output, self).expect("writing to a Vec cannot fail");
    }
}

impl<T: WriteJson> WriteJson for Option<T> {
    fn write_json(&self, output: &mut Vec<u8>) {
        match self {
            Some(value) => value.write_json(output),
            None => output.extend_from_slice(b"null"),
        }
    }
}

impl<T: WriteJson> WriteJson for Vec<T> {
    fn write_json(&self, output: &mut Vec<u8>) {
        output.push(b'[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                output.push(b',');
            }
            item.write_json(output);
        }
        output.push(b']');
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::WriteJson;

    json_objects!(
        struct Record<'a> {
            count: u64,
            flags: Vec<bool>,
            name: Option<&'a str>,
            offsets: Vec<i32>,
        }
    );

    proptest! {
        #[test]
        fn output_equals_that_of_serde_json(
            count: u64,
            flags: Vec<bool>,
            characters: Option<Vec<char>>,
            large_offset: i32,
            mut offsets in prop::collection::vec(-1100..1100, 0..50),
        ) {
            let name = characters.map(String::from_iter);
            offsets.push(large_offset);
            let expected = json!({"count": count, "flags": flags, "name": name, "offsets": offsets});
            let mut output = Vec::new();
            Record { count, flags, name: name.as_deref(), offsets }.write_json(&mut output);
            prop_assert_eq!(String::from_utf8(output).unwrap(), expected.to_string());
        }
    }
}
