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

/// The same, but with what is inside a module, a trait or an `impl` block in place of that.
pub fn all_items(file: &str) -> Vec<Item> {
    items_in(file.parse().unwrap_or_default())
}

fn items_in(stream: TokenStream) -> Vec<Item> {
    let mut all = Vec::new();
    for tokens in split(stream) {
        match (Item::new(&tokens), tokens.last()) {
            (Some(item), Some(TokenTree::Group(block))) if item.name().is_none() => {
                all.extend(items_in(block.stream()))
            }
            (item, _) => all.extend(item),
        }
    }
    all
}

pub fn functions(file: &str) -> Vec<Item> {
    all_items(file).into_iter().filter(|item| item.function_name().is_some()).collect()
}

/// The function of a lab's task. Of several with its name, it is the one with the task's marker.
pub fn task_function(file: &str, name: &str) -> Option<Item> {
    let named = functions(file).into_iter().filter(|item| item.function_name() == Some(name));
    named.min_by_key(|item| !file[item.bytes.clone()].contains("// Lab ("))
}

/// What is left of a file without its comments and its layout. It is `None` if its brackets or
/// quotes do not match.
pub fn tokens(file: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    flatten(file.parse::<TokenStream>().ok()?, &mut words);
    Some(without_docs(&words))
}

fn without_docs(words: &[String]) -> Vec<String> {
    let mut left = Vec::new();
    for word in words {
        left.push(word.clone());
        let last = Vec::from_iter(left.iter().rev().take(7).rev().map(String::as_str));
        // A doc comment is an attribute, and a list that is split over lines ends in a comma.
        let (end, unwanted) = match last[..] {
            ["#", "!", "Bracket", "doc", "=", _, ")"] => (0, 7),
            [.., "#", "Bracket", "doc", "=", _, ")"] => (0, 6),
            [.., ",", ")"] => (1, 1),
            _ => (0, 0),
        };
        left.drain(left.len() - end - unwanted..left.len() - end);
    }
    left
}

/// Overwrites these bytes with spaces, so that all else keeps its line and its place.
pub fn blank_out(file: &mut String, bytes: Range<usize>) {
    let blank = file[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    file.replace_range(bytes, &String::from_iter(blank));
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

    /// What other code relies on: a function's signature, or else all of it. Doc comments are no
    /// part.
    pub fn interface(&self) -> Vec<String> {
        without_docs(if self.function_name().is_some() { self.header() } else { &self.words })
    }

    pub fn function_name(&self) -> Option<&str> {
        self.header().windows(2).find(|pair| pair[0] == "fn").map(|pair| pair[1].as_str())
    }

    /// The name by which other code uses it. A module, a trait and an `impl` block have none here.
    pub fn name(&self) -> Option<&str> {
        const KEYWORDS: [&str; 7] = ["struct", "enum", "type", "const", "static", "as", "!"];
        let header = self.header();
        if header.iter().any(|word| word == "impl") && self.function_name().is_none() {
            return None;
        }
        let named = header.windows(2).rfind(|two| KEYWORDS.contains(&&*two[0]));
        self.function_name().or(named.map(|two| two[1].as_str()))
    }

    /// Is it a test, or a module of tests?
    pub fn is_test(&self) -> bool {
        self.header().windows(2).any(|two| two == ["test", ")"])
    }

    /// Is it an `impl` block for the type of this name?
    pub fn extends(&self, name: &str) -> bool {
        self.function_name().is_none()
            && ["impl", name].iter().all(|word| self.header().iter().any(|w| w == word))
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

    pub fn blank_out(&self, file: &mut String) {
        blank_out(file, self.bytes.clone());
    }
}
