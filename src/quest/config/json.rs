//! Reading JSON so that every error names its key, as in `levels[0].startX`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::files::{FileError, NOT_UTF8};
use crate::wording::quote;

const BACKSLASH: &str = r"a single backslash starts an escape in JSON. In a path, write / or \\";

pub fn parse(text: &str) -> Result<Value, FileError> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let cause = match line.as_bytes().get(error.column().saturating_sub(1)) {
            _ if cause.contains("escape") => BACKSLASH,
            Some(b'/' | b'#') => "a comment is not allowed in JSON. Delete it",
            _ if text.contains('\0') => NOT_UTF8,
            _ => cause,
        };
        FileError::new(format!("this is not JSON: {cause}")).at(error.line(), error.column().max(1))
    })
}

/// A JSON object that knows where it is.
pub struct Object<'a> {
    /// What goes before its keys in an error.
    prefix: String,
    values: &'a Map<String, Value>,
}

impl<'a> Object<'a> {
    pub fn root(json: &'a Value) -> Result<Object<'a>, FileError> {
        let cause = r#"expected an object with "tiles" and "levels""#;
        Ok(Object { prefix: String::new(), values: json.as_object().ok_or(FileError::new(cause))? })
    }

    pub fn has(&self, key: &str) -> bool {
        !self.get(key).is_null()
    }

    pub fn text(&self, key: &str) -> Result<&'a str, FileError> {
        match self.get(key).as_str() {
            Some(text) if text.contains('\u{fffd}') => Err(self.error(key, NOT_UTF8)),
            text => text.ok_or_else(|| self.expected(key, "text in quotes")),
        }
    }

    /// A path with either slash. In `"maps\town.map"`, JSON has made a tab of `\t`.
    pub fn path(&self, key: &str) -> Result<String, FileError> {
        match self.text(key)? {
            path if path.contains(char::is_control) => Err(self.error(key, BACKSLASH)),
            path => Ok(path.replace('\\', "/")),
        }
    }

    pub fn number(&self, key: &str) -> Result<f64, FileError> {
        self.get(key).as_f64().ok_or_else(|| self.expected(key, "a number"))
    }

    /// JSON has one kind of number, so 20.0 is as good as 20.
    pub fn whole_number(
        &self,
        key: &str,
        limits: RangeInclusive<usize>,
    ) -> Result<usize, FileError> {
        let (min, max) = limits.into_inner();
        match self.get(key).as_f64() {
            Some(n) if n.fract() == 0.0 && n >= min as f64 && n <= max as f64 => Ok(n as usize),
            _ => Err(self.expected(key, format!("a whole number from {min} to {max}"))),
        }
    }

    /// A list of at least one object.
    pub fn objects(&self, key: &str, max: usize) -> Result<Vec<Object<'a>>, FileError> {
        let list = self.get(key).as_array().filter(|list| (1..=max).contains(&list.len()));
        let list =
            list.ok_or_else(|| self.expected(key, format!("a list of 1 to {max} objects")))?;
        let object = |(index, value): (usize, &'a Value)| {
            let key = format!("{key}[{index}]");
            let cause = || self.error(&key, format!("expected an object, but {}", found(value)));
            let values = value.as_object().ok_or_else(cause)?;
            Ok(Object { prefix: format!("{}{key}.", self.prefix), values })
        };
        list.iter().enumerate().map(object).collect()
    }

    /// A list of objects that may be empty or missing.
    pub fn optional_objects(&self, key: &str, max: usize) -> Result<Vec<Object<'a>>, FileError> {
        let is_empty = !self.has(key) || self.get(key).as_array().is_some_and(Vec::is_empty);
        if is_empty { Ok(Vec::new()) } else { self.objects(key, max) }
    }

    /// The error for a value that is missing, or is not what it should be.
    pub fn expected(&self, key: &str, expected: impl Display) -> FileError {
        self.error(key, format!("expected {expected}, but {}", found(self.get(key))))
    }

    pub fn error(&self, key: &str, cause: impl Display) -> FileError {
        FileError::new(format!("{}{key}: {cause}", self.prefix))
    }

    fn get(&self, key: &str) -> &'a Value {
        self.values.get(key).unwrap_or(&Value::Null)
    }
}

fn found(value: &Value) -> String {
    match value {
        Value::Null => "it is missing".to_string(),
        Value::String(text) => format!("found {}", quote(text)),
        Value::Array(list) => format!("found a list of {}", list.len()),
        Value::Object(_) => "found an object".to_string(),
        other => format!("found {other}"),
    }
}
