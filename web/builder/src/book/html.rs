//! Text and addresses, as they are written in the site's HTML.

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// What leads from a file of the book back to the book's top folder.
pub fn way_to_top(address: &str) -> String {
    "../".repeat(address.matches('/').count())
}

/// Puts each value wherever `template` has `{{blank}}`. A value may hold such braces itself.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let filled = template.split("{{").enumerate().map(|(index, part)| {
        let known = part.split_once("}}").filter(|_| index > 0).and_then(|(blank, rest)| {
            values.iter().find(|(name, _)| *name == blank).map(|(_, value)| [value, rest].concat())
        });
        known.unwrap_or_else(|| [if index > 0 { "{{" } else { "" }, part].concat())
    });
    filled.collect()
}
