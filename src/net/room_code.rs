//! What rooms are called. The relay makes up codes, such as `KTX-PMR`; people make up names, such
//! as `table-3`. Joining a name makes its room, but joining a code never does, so a code that is
//! mistyped is told from a friend who is late.

/// No vowels, so that a code spells no word and no name looks like one.
pub const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
pub const LENGTH: usize = 6;
pub const MAX_NAME: usize = 32;

/// `KTX-PMR`, for those six letters.
pub fn spell(letters: &str) -> String {
    let (first, second) = letters.split_at(letters.len().min(LENGTH / 2));
    format!("{first}-{second}")
}

pub fn is_code(room: &str) -> bool {
    let is_half = |it: &str| it.len() == LENGTH / 2 && it.bytes().all(|it| LETTERS.contains(&it));
    room.split_once('-').is_some_and(|(first, second)| is_half(first) && is_half(second))
}

/// The room that `typed` means, in capitals. Letter case, and a code's hyphen, make no difference.
pub fn parse(typed: &str) -> Option<String> {
    let room = typed.trim().to_ascii_uppercase();
    let is_allowed = |it: u8| it.is_ascii_alphanumeric() || b"-_".contains(&it);
    if !(1..=MAX_NAME).contains(&room.len()) || !room.bytes().all(is_allowed) {
        return None;
    }
    let code = spell(&room);
    Some(if is_code(&code) { code } else { room })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_may_be_typed_in_any_case_and_without_its_hyphen() {
        for typed in ["KTX-PMR", "ktx-pmr", " ktxpmr\n"] {
            assert_eq!(parse(typed).filter(|it| is_code(it)).as_deref(), Some("KTX-PMR"));
        }
    }

    #[test]
    fn a_name_is_not_a_code() {
        for typed in ["table-3", "ROOM", "abc-def", "bcd", "bcdfghj", "7"] {
            assert_eq!(parse(typed).filter(|it| !is_code(it)), Some(typed.to_uppercase()));
        }
    }

    #[test]
    fn a_room_has_up_to_32_plain_characters() {
        for typed in ["", "a b", "a/b", "../x", "kät-pmr", "a\u{1b}[2J", &"x".repeat(33)] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }
}
