//! The index of the book's search, which `book/web/search/` reads.
//!
//! mdBook's own index keeps the stems of English words. It drops `for`, `A*` and every operator,
//! and cannot tell a word in a sentence from the same word in code. This one keeps the text as it
//! is, sorted by the part that it plays.

use std::mem::take;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};

/// What stands under one heading. Each text has a line for each of its pieces.
#[derive(Debug, Default)]
pub struct Section {
    /// The id that mdBook gives to the heading.
    pub id: String,
    pub heading: String,
    /// The paragraphs, list items, table rows and captions.
    pub prose: String,
    /// The words in bold, which is how a page marks the term that it defines.
    pub terms: String,
    /// The code inside the heading and the prose.
    pub code: String,
    /// The listings and outputs.
    pub listings: String,
    /// All that is folded away. It can be found, but is never quoted.
    pub answers: String,
}

/// The sections of an expanded page. The leader's notes and the quiz are in none of them.
pub fn sections(page: &str) -> Vec<Section> {
    let mut reader = Reader::default();
    // A result must quote neither the answer to a question, nor a wrong choice as if it were true.
    for piece in page.split("<section class=\"question\"") {
        let piece = piece.split_once("</section>").map_or(piece, |(_question, rest)| rest);
        Parser::new_ext(piece, Options::ENABLE_TABLES).for_each(|event| reader.read(event));
    }
    let mut sections = reader.sections;
    let ids: Vec<String> = sections.iter().map(|section| id(&section.heading)).collect();
    for (index, section) in sections.iter_mut().enumerate() {
        section.id = match ids[..index].iter().filter(|&id| *id == ids[index]).count() {
            0 => ids[index].clone(),
            earlier => format!("{}-{earlier}", ids[index]),
        };
    }
    sections
}

/// The index of these pages, each given as its file's name and its expanded text. It is a script,
/// since a page that is opened from the disk may load no other kind of file.
pub fn index(pages: &[(String, String)]) -> String {
    let mut entries = Vec::new();
    for (file, text) in pages {
        let sections = sections(text);
        for Section { id, heading, prose, terms, code, listings, answers } in &sections {
            let url = format!("{}.html#{id}", file.trim_end_matches(".md"));
            entries.push(json!({
                "url": url, "page": sections[0].heading, "heading": heading, "prose": prose,
                "terms": terms, "code": code, "listings": listings, "answers": answers,
            }));
        }
    }
    format!("var searchIndex = {};\n", Value::from(entries))
}

#[derive(Default)]
struct Reader {
    sections: Vec<Section>,
    /// The text of the block that is being read.
    block: String,
    /// Where in the block the bold text began.
    bold_start: usize,
    is_in_answer: bool,
}

impl Reader {
    fn read(&mut self, event: Event) {
        if let Event::Start(Tag::Heading { .. }) = event {
            self.sections.push(Section::default());
        }
        let Some(section) = self.sections.last_mut() else { return };
        let block = &mut self.block;
        let mut add = |field: fn(&mut Section) -> &mut String, text: &str| {
            if !text.trim().is_empty() {
                let field = if self.is_in_answer { &mut section.answers } else { field(section) };
                *field += &format!("{}\n", text.trim_end());
            }
        };
        match event {
            Event::Text(text) | Event::Html(text) => *block += &text,
            Event::SoftBreak | Event::HardBreak => *block += " ",
            Event::Start(Tag::TableCell) if !block.is_empty() => *block += " · ",
            Event::Code(code) => {
                *block += &code;
                add(|section| &mut section.code, &code);
            }
            Event::Start(Tag::Strong) => self.bold_start = block.len(),
            Event::End(TagEnd::Strong) => add(|s| &mut s.terms, &block[self.bold_start..]),
            Event::End(TagEnd::Heading(_)) => section.heading = take(block),
            Event::End(TagEnd::CodeBlock) => add(|section| &mut section.listings, &take(block)),
            Event::Start(Tag::List(_) | Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow) =>
            {
                add(|section| &mut section.prose, &take(block));
            }
            Event::End(TagEnd::HtmlBlock) => {
                let html = take(block);
                if let Some((_, caption)) = html.split_once("<figcaption>") {
                    add(|section| &mut section.prose, &without_tags(caption));
                } else if html.starts_with("<pre") || html.starts_with("<p class=\"source\"") {
                    add(|section| &mut section.listings, &without_tags(&html));
                }
                self.is_in_answer |= html.contains("<details");
                self.is_in_answer &= !html.contains("</details>");
            }
            _ => {}
        }
    }
}

fn id(heading: &str) -> String {
    let is_kept = |symbol: &char| symbol.is_alphanumeric() || " -_".contains(*symbol);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

/// The text of HTML that the directives wrote.
fn without_tags(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.collect::<String>().replace("&lt;", "<").replace("&quot;", "\"").replace("&amp;", "&")
}
