//! From bytes to text, and from text to messages.

use super::*;
use crate::content::problem::{plain, suggest};

fn text_of(bytes: &[u8]) -> Result<String, Problems> {
    Ok(Source::decode("f", bytes)?.text)
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_text() {
    for (mark, ending) in [("", "\n"), ("", "\r"), ("\u{feff}", "\r\n"), ("", "\r\n")] {
        let saved = format!("{mark}a{ending}é🦋{ending}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(unit).collect();
        for bytes in [saved.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
        {
            assert_eq!(text_of(&bytes).unwrap(), "a\né🦋\n");
        }
    }
}

#[test]
fn another_encoding_is_refused_on_its_line_and_not_guessed_at() {
    assert_faults(text_of(b"a\r\ncaf\xe9"), &["f:2: ... save the file as UTF-8"]);
    assert_faults(text_of(b"\xff\xfea\0\n\0b"), &["f:2: "]);
}

#[test]
fn a_lossy_reading_spoils_only_the_line_that_is_not_text() {
    for bytes in [&b"a\n\xe9\nb"[..], b"\xff\xfea\0\n\0\0\xd8\n\0b\0", b"\0a\0\n\xd8\0\0\n\0b"] {
        let (source, problem) = Source::decode_lossy("f", bytes);
        assert_eq!((&*source.text, problem.unwrap().line), ("a\n\u{fffd}\nb", Some(2)));
    }
    assert_eq!(text_of("\u{fffd}".as_bytes()).unwrap(), "\u{fffd}", "that one is text");
}

#[test]
fn lossy_decoding_drops_a_truncated_last_character() {
    let text = "\u{feff}a\nb🦋";
    let encode_utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
    for bytes in [Vec::from(text), encode_utf16(u16::to_le_bytes), encode_utf16(u16::to_be_bytes)] {
        for missing_byte_count in 1..4 {
            let truncated = &bytes[..bytes.len() - missing_byte_count];
            let (source, diagnostic) = Source::decode_lossy("f", truncated);
            assert_eq!(
                (&*source.text, diagnostic.unwrap().line),
                ("a\nb", Some(2)),
                "{truncated:x?}"
            );
        }
    }
}

#[test]
fn a_mebibyte_is_the_limit() {
    assert_eq!(text_of(&vec![b' '; 1 << 20]).unwrap().len(), 1 << 20);
    assert_faults(text_of(&vec![b' '; (1 << 20) + 1]), &["limit of 1 MiB"]);
}

#[test]
fn what_would_steer_a_terminal_is_spelt_out() {
    assert_eq!(plain("é\x1b[0m\u{9b}\u{202e}\n"), r"é\u{1b}[0m\u{9b}\u{202e}\n");
    assert_eq!(Problem::on_line("\x07", 2, "\r").to_string(), r"\u{7}:2: \r");
}

#[test]
fn a_near_miss_gets_its_spelling_and_a_far_one_the_choices() {
    assert_eq!(suggest("RIPLE", &["gust", "ripple"]), "did you mean ripple?");
    assert_eq!(suggest("wobble", &["gust", "ripple"]), "use one of: gust, ripple");
    assert!(suggest("wobble", &["a"; 1000]).ends_with("a, ..."));
}

#[test]
fn an_inputs_file_is_counts_and_buttons_in_any_case_up_to_a_day() {
    let read = |text: &str| inputs::parse(&Source::new("f", text));
    let holds = read("# go\n\t2  RIGHT throw # now\n\n3\n").unwrap();
    let holds: Vec<_> = holds.iter().map(|hold| (hold.ticks, hold.buttons)).collect();
    assert_eq!(holds, [(2, [false, true, true, false]), (3, [false; 4])]);
    assert_faults(read("left\n1 lefft\n-1"), &["f:1: ", "f:2: ... did you mean left?", "f:3: "]);
    assert_faults(read("# only this\n"), &["f: has no inputs"]);
    assert!(read("5184000").is_ok());
    assert_faults(read("5184000\n1"), &["f:2: ... limit of 24 hours"]);
}
