//! The text that a reader can get from each kind of file. It has no white space, so that it can be
//! compared with code however that was laid out.

use std::collections::BTreeMap;

use pulldown_cmark::Event;

use crate::pages::events;

pub fn squeeze(text: &str) -> String {
    text.split_whitespace().collect()
}

pub fn of_markdown(markdown: &str) -> String {
    let pieces = events(markdown).map(|event| match event {
        Event::Text(text) | Event::Code(text) => squeeze(&text),
        Event::Html(html) => of_html(&html),
        // In running text, the `<T>` of a signature is taken for a tag.
        Event::InlineHtml(tag) => squeeze(&tag),
        _ => String::new(),
    });
    pieces.collect()
}

pub fn of_html(html: &str) -> String {
    let between_tags = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |p| p.1));
    without_entities(&between_tags.collect::<String>())
}

/// The search index is a script that holds a list of sections, each with its texts.
pub fn of_search_index(script: &str) -> String {
    let json = &script[script.find('[').unwrap()..=script.rfind(']').unwrap()];
    let sections: Vec<BTreeMap<String, String>> = serde_json::from_str(json).unwrap();
    sections.iter().flat_map(BTreeMap::values).map(|text| squeeze(text)).collect()
}

fn without_entities(text: &str) -> String {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&nbsp;", " "),
        ("&amp;", "&"),
    ];
    let replace = |text: String, (entity, symbol)| text.replace::<&str>(entity, symbol);
    squeeze(&entities.into_iter().fold(text.to_string(), replace))
}
