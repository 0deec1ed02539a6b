//! Rejects an answer that could make the compiler read a file, before any macro is expanded.
//!
//! rustc reads a file only for three macros, one attribute and `mod NAME;`. Each of those names has to
//! appear in the answer as a token, unless a macro builds it with `${concat(...)}`. That syntax is
//! unstable, but a stable rustc expands it before it reports the error.

use std::collections::BTreeSet;

use ra_ap_rustc_lexer::{FrontmatterAllowed, TokenKind, tokenize};

use crate::answer::Answer;

const FILE_MACROS: [&str; 3] = ["include", "include_str", "include_bytes"];
const FILE_ATTRIBUTE: &str = "debugger_visualizer";

/// A token that is not whitespace or a comment. Each punctuation character is one token.
struct Token<'a> {
    text: &'a str,
    /// In bytes, from the start of the answer.
    offset: usize,
    is_identifier: bool,
    /// Whether only `mod NAME { ... }` encloses it. If so, it is not a macro's input.
    is_at_module_level: bool,
}

/// Returns every identifier in `answer`, or a message for its author with the file, line and cause.
///
/// rustc must already have accepted the syntax, since its recovery from an error changes the tokens.
pub fn scan_identifiers(answer: &Answer) -> Result<BTreeSet<&str>, String> {
    let tokens = split_tokens(&answer.code);
    if let Some((token, cause)) = find_violation(&tokens) {
        let line_number = answer.code[..token.offset].matches('\n').count() + 1;
        let file = &answer.shown_as;
        return Err(format!(
            "{file}:{line_number}: An answer may not read other files, so {cause}."
        ));
    }
    Ok(tokens.iter().filter(|token| token.is_identifier).map(|token| token.text).collect())
}

fn split_tokens(code: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    // The number of open delimiters, and how many of the outermost are the braces of modules.
    let (mut depth, mut module_depth) = (0_usize, 0);
    let mut end = 0;
    for lexeme in tokenize(code, FrontmatterAllowed::No) {
        let offset = end;
        end += lexeme.len as usize;
        match lexeme.kind {
            TokenKind::Whitespace
            | TokenKind::LineComment { .. }
            | TokenKind::BlockComment { .. } => {
                continue;
            }
            TokenKind::OpenBrace | TokenKind::OpenParen | TokenKind::OpenBracket => {
                let opens_module = tokens
                    .last_chunk()
                    .is_some_and(|[keyword, name]| keyword.text == "mod" && name.is_identifier);
                module_depth += usize::from(opens_module && depth == module_depth);
                depth += 1;
            }
            TokenKind::CloseBrace | TokenKind::CloseParen | TokenKind::CloseBracket => {
                depth = depth.saturating_sub(1);
                module_depth = module_depth.min(depth);
            }
            _ => {}
        }
        let is_identifier = matches!(lexeme.kind, TokenKind::Ident | TokenKind::RawIdent);
        let text = &code[offset..end];
        let text = if is_identifier { text.trim_start_matches("r#") } else { text };
        tokens.push(Token {
            text,
            offset,
            is_identifier,
            is_at_module_level: depth == module_depth,
        });
    }
    tokens
}

/// Returns the first token that could read a file, and the rule that it breaks.
fn find_violation<'a>(tokens: &'a [Token<'a>]) -> Option<(&'a Token<'a>, String)> {
    // Only a macro with parameters can move a token next to another.
    let can_move_tokens = tokens.iter().any(|token| token.text == "$");
    // `${` is either written out, or assembled by a macro that defines another macro.
    let can_build_identifiers = tokens.array_windows().any(|[token, next]| match token.text {
        "$" => next.text == "{",
        "macro_rules" => can_move_tokens && !token.is_at_module_level,
        text => text == "macro",
    });
    tokens.iter().enumerate().find_map(|(index, token)| {
        let following = [1, 2].map(|step| tokens.get(index + step).map_or("", |next| next.text));
        let is_reserved = match token.text {
            "mod" if !token.is_at_module_level || following[1] != "{" => {
                let cause =
                    "`mod` is allowed only as `mod NAME { ... }`, outside any function or macro";
                return Some((token, cause.to_owned()));
            }
            name if FILE_MACROS.contains(&name) => can_move_tokens || is_macro_use(following),
            "concat" => can_build_identifiers,
            name => name == FILE_ATTRIBUTE,
        };
        is_reserved.then(|| (token, format!("the name `{}` is reserved", token.text)))
    })
}

/// Returns `true` if a name before the `following` tokens could call or rename a macro.
fn is_macro_use(following: [&str; 2]) -> bool {
    match following {
        ["!", next] => next != "=",
        ["as", _] | [":", ":"] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the identifiers in `code`, separated by spaces.
    fn scan(code: &str) -> Result<String, String> {
        let answer = Answer { shown_as: "state.rs".to_owned(), code: code.to_owned() };
        Ok(Vec::from_iter(scan_identifiers(&answer)?).join(" "))
    }

    #[test]
    fn rejects_each_way_to_read_a_file_with_its_line() {
        for code in [
            r#"include!("a");"#,
            r#"const A: &str = std::r#include_str!("a");"#,
            "use core::include_bytes as load;",
            r#"#[doc = include_str!("a")] struct A;"#,
            r#"#[debugger_visualizer(gdb_script_file = "a")] mod a {}"#,
            r#"#[path = "a"] mod a;"#,
            "mod a { mod b; }",
            "fn a() { mod b {} }",
            "macro_rules! a { ($a:ident) => { ${concat($a, ude)}!() } }",
            "macro_rules! a { ($a:tt $b:tt) => { macro_rules! b { () => { $a {$b()} } } } } a!($ concat);",
            "macro_rules! a { ($a:ident) => { $a!() } } a!(include);",
            r#"a!('r"\" "); include!("a"); //");"#,
            "r#mod! { mod a {} }",
            "strip_body! { mod a {} }",
            "macro_rules! declare { ($end:tt) => { mod a $end } }",
        ] {
            let message = scan(&format!("// First line.\n{code}")).unwrap_err();
            assert!(message.starts_with("state.rs:2: An answer may not read"), "{code}: {message}");
        }
    }

    #[test]
    fn accepts_inline_modules_and_reserved_names_in_comments_and_strings() {
        let code = r#"//! include!("a")
            mod a { mod b { const path: &str = "mod c; include_str!"; } } /* mod d; */"#;
        assert_eq!(scan(code).unwrap(), "a b const mod path str");
    }

    #[test]
    fn accepts_reserved_names_where_they_cannot_read_a_file() {
        let variable = "fn a(include: bool) { assert!(include != false); }";
        assert_eq!(scan(variable).unwrap(), "a assert bool false fn include");
        let concatenation = "macro_rules! a { ($a:expr) => { concat!($a) } } fn b() { a.concat() }";
        assert_eq!(scan(concatenation).unwrap(), "a b concat expr fn macro_rules");
    }
}
