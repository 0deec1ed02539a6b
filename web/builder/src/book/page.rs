//! Turns one page, as a code host shows it, into Markdown for mdBook.

use std::ops::Range;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag};

use super::contents::{self, Contents};
use super::source_pages::SourcePages;
use super::{excerpt, html};
use crate::files;

const LIVE_GAME: &str = "web/book/live-game.html";

/// A part of the page, and the text that takes its place.
type Edit = (Range<usize>, String);

pub fn convert(
    path: &str,
    text: &str,
    contents: &Contents,
    sources: &mut SourcePages,
) -> Result<String> {
    let top = html::way_to_top(contents::draft_name(path));
    let mut page = Page { path, text, top, contents, sources };
    let place = |at: usize| format!("{path}:{}", text[..at].matches('\n').count() + 1);
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES);
    let mut edits = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        let span = definition.span.clone();
        edits.extend(page.link(&definition.dest, span.clone()).with_context(|| place(span.start))?);
    }
    for (event, span) in parser.into_offset_iter() {
        edits.extend(page.edit_for(&event, span.clone()).with_context(|| place(span.start))?);
    }
    // From the end, so that no edit moves the place of another.
    edits.sort_by_key(|(span, _)| span.start);
    let mut converted = text.to_owned();
    for (span, new) in edits.into_iter().rev() {
        converted.replace_range(span, &new);
    }
    Ok(converted)
}

struct Page<'a> {
    path: &'a str,
    text: &'a str,
    /// The way from this page to the book's top folder.
    top: String,
    contents: &'a Contents,
    sources: &'a mut SourcePages,
}

impl Page<'_> {
    fn edit_for(&mut self, event: &Event<'_>, span: Range<usize>) -> Result<Option<Edit>> {
        let written = &self.text[span.clone()];
        let figure = match event {
            Event::Start(
                Tag::Link { link_type: LinkType::Inline, dest_url, .. }
                | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
            ) => return self.link(dest_url, span),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                self.code_block(language, written)?
            }
            Event::Html(_) => self.live_game(written)?,
            _ => None,
        };
        // In Markdown, an empty line ends a piece of HTML. So none is left inside, and one follows.
        Ok(figure.map(|figure| (span, figure.trim_end().replace('\n', "&#10;") + "\n\n")))
    }

    /// `span` is the whole link, which ends with its target.
    fn link(&mut self, target: &str, span: Range<usize>) -> Result<Option<Edit>> {
        if target.starts_with('#') || target.contains(':') {
            return Ok(None);
        }
        let file = target.split('#').next().unwrap_or(target);
        let path = files::resolve(self.path, file)?;
        let address = if self.contents.has(&path) {
            contents::draft_name(&path).to_owned()
        } else {
            self.sources.add(&path)?
        };
        let at = self.text[span.clone()].rfind(target);
        let at = span.start + at.with_context(|| format!("write {target} with no escapes"))?;
        Ok(Some((at..at + file.len(), format!("{}{address}", self.top))))
    }

    fn code_block(&mut self, language: &str, block: &str) -> Result<Option<String>> {
        let lines: Vec<_> = block.lines().collect();
        let inside = lines.get(1..lines.len() - 1).unwrap_or_default();
        let source = inside.first().and_then(|it| it.trim().strip_prefix("// ")?.split_once('#'));
        Ok(match (language, source) {
            ("rust", Some((file, marker))) => Some(self.excerpt(file, marker)?),
            ("mermaid", _) => {
                let diagram = html::escape(&inside.join("\n"));
                // As text, it would be found by the search.
                Some(format!(r#"<figure class="diagram" data-source="{diagram}"></figure>"#))
            }
            _ => None,
        })
    }

    fn excerpt(&mut self, file: &str, marker: &str) -> Result<String> {
        let excerpt =
            excerpt::cut(file, &files::read(file)?, marker).map_err(anyhow::Error::msg)?;
        let address = self.sources.add_excerpt(file, marker, excerpt.lines);
        let link = format!(r#"<a href="{}{address}">{file}</a>"#, self.top);
        let code = format!(r#"<code class="language-rust">{}</code>"#, html::escape(&excerpt.code));
        Ok(format!(
            r#"<figure class="excerpt"><figcaption>{link}</figcaption><pre>{code}</pre></figure>"#
        ))
    }

    fn live_game(&self, line: &str) -> Result<Option<String>> {
        let Some(rest) = line.trim().strip_prefix("<!-- live game:") else { return Ok(None) };
        let query = rest.strip_suffix("-->").context("a live game's comment must be one line")?;
        let address = html::escape(&format!("{}../index.html?{}&nosave", self.top, query.trim()));
        let template = files::read(LIVE_GAME)?.replace('\n', " ");
        Ok(Some(html::fill(&template, &[("address", &address)])))
    }
}
