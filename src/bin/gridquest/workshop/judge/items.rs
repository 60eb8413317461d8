//! Cutting a Rust file into its items: functions, types, `impl` blocks, modules and so on.
//!
//! This goes by tokens and brackets alone, so it works on code that has syntax errors.

use std::ops::{Range, RangeInclusive};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Item {
    pub bytes: Range<usize>,
    pub lines: RangeInclusive<usize>,
    /// Where its last token starts. For a function, that is the body.
    pub body_start: usize,
    /// All its tokens, without comments or layout.
    pub words: Vec<String>,
}

/// The items of a file. A file whose brackets or quotes do not match has none.
pub fn items(file: &str) -> Vec<Item> {
    split(file.parse().unwrap_or_default()).iter().filter_map(|tokens| Item::new(tokens)).collect()
}

/// The functions of a file, with those in its modules and `impl` blocks.
pub fn functions(file: &str) -> Vec<Item> {
    functions_in(file.parse().unwrap_or_default())
}

fn functions_in(stream: TokenStream) -> Vec<Item> {
    let mut all = Vec::new();
    for tokens in split(stream) {
        match (Item::new(&tokens), tokens.last()) {
            (Some(item), _) if item.function_name().is_some() => all.push(item),
            (_, Some(TokenTree::Group(block))) => all.extend(functions_in(block.stream())),
            _ => {}
        }
    }
    all
}

/// The function of a lab's task. Of several with its name, it is the one with the task's marker.
pub fn task_function(file: &str, name: &str) -> Option<Item> {
    let named = functions(file).into_iter().filter(|item| item.function_name() == Some(name));
    named.min_by_key(|item| !file[item.bytes.clone()].contains("// Lab ("))
}

/// The tokens of each item.
fn split(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut items: Vec<Vec<TokenTree>> = Vec::new();
    for token in stream {
        match items.last_mut() {
            Some(item) if !is_whole(item) => item.push(token),
            _ => items.push(vec![token]),
        }
    }
    items
}

fn is_whole(tokens: &[TokenTree]) -> bool {
    let has = |word| tokens.iter().any(|t| matches!(t, TokenTree::Ident(name) if name == word));
    let ends_with_semicolon = ["use", "const", "static", "type"].into_iter().any(has)
        && !has("fn")
        && !has("impl")
        && !has("struct");
    match tokens {
        [.., TokenTree::Punct(mark)] => mark.as_char() == ';',
        // An inner attribute, or a `//!` comment.
        [TokenTree::Punct(_), TokenTree::Punct(mark), _] if mark.as_char() == '!' => true,
        [.., TokenTree::Group(group)] => {
            group.delimiter() == Delimiter::Brace && !ends_with_semicolon
        }
        _ => false,
    }
}

fn flatten(tokens: impl IntoIterator<Item = TokenTree>, words: &mut Vec<String>) {
    for token in tokens {
        if let TokenTree::Group(group) = token {
            words.push(format!("{:?}", group.delimiter()));
            flatten(group.stream(), words);
            words.push(")".to_string());
        } else {
            words.push(token.to_string());
        }
    }
}

impl Item {
    fn new(tokens: &[TokenTree]) -> Option<Item> {
        let (first, last) = (tokens.first()?.span(), tokens.last()?.span());
        let mut words = Vec::new();
        flatten(tokens.iter().cloned(), &mut words);
        Some(Item {
            bytes: first.byte_range().start..last.byte_range().end,
            lines: first.start().line..=last.end().line,
            body_start: last.byte_range().start,
            words,
        })
    }

    /// The words before its first brace.
    fn header(&self) -> &[String] {
        self.words.split(|word| word == "Brace").next().unwrap_or_default()
    }

    pub fn function_name(&self) -> Option<&str> {
        self.header().windows(2).find(|pair| pair[0] == "fn").map(|pair| pair[1].as_str())
    }

    /// Is it a function whose whole body is `todo!()`?
    pub fn is_only_todo(&self) -> bool {
        self.words[self.header().len()..] == ["Brace", "todo", "!", "Parenthesis", ")", ")"]
    }

    /// Is it an inner attribute, or a `//!` comment?
    pub fn is_inner_attribute(&self) -> bool {
        matches!(&self.words[..], [hash, bang, ..] if hash == "#" && bang == "!")
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.iter().any(|found| found == word)
    }

    /// Does it define something of this name?
    pub fn defines(&self, name: &str) -> bool {
        const KEYWORDS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "mod"];
        self.words.windows(2).any(|pair| KEYWORDS.contains(&&*pair[0]) && pair[1] == name)
            || self.words.windows(3).any(|three| three == ["macro_rules", "!", name])
    }

    /// Does it implement a trait of this name?
    pub fn implements(&self, name: &str) -> bool {
        let header = self.header();
        let end = header.iter().position(|word| word == "for").unwrap_or(0);
        header[..end].iter().any(|word| word == name)
    }

    /// Is the same code among these items?
    pub fn is_among<'a>(&self, others: impl IntoIterator<Item = &'a Item>) -> bool {
        others.into_iter().any(|other| other.words == self.words)
    }

    /// Overwrites it with spaces, so that all else keeps its line and its place.
    pub fn blank_out(&self, file: &mut String) {
        let bytes = file[self.bytes.clone()].bytes();
        let blank: String = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        file.replace_range(self.bytes.clone(), &blank);
    }
}
