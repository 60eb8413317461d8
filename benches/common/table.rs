//! Tables of numbers in plain text. The book's chart is read from one.

use std::fmt;

/// The width of a column of numbers. Two spaces or more always part it from the one before.
const COLUMN: usize = 13;

pub struct Table {
    title: String,
    /// A `/` in a heading starts its second line.
    headings: Vec<String>,
    rows: Vec<(String, Vec<f64>)>,
}

impl Table {
    pub fn new(title: &str, headings: &[&str]) -> Table {
        let headings = headings.iter().map(|heading| heading.to_string()).collect();
        Table { title: title.to_string(), headings, rows: Vec::new() }
    }

    pub fn add(&mut self, name: &str, numbers: &[f64]) {
        self.rows.push((name.to_string(), numbers.to_vec()));
    }

    /// The fair average of ratios: twice as fast on one map makes up for half as fast on another.
    pub fn add_geometric_mean(&mut self) {
        let mean = |column: usize| {
            let logarithms = self.rows.iter().map(|(_, numbers)| numbers[column].ln());
            (logarithms.sum::<f64>() / self.rows.len() as f64).exp()
        };
        let means: Vec<f64> = (0..self.headings.len()).map(mean).collect();
        self.add("geometric mean", &means);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# {}", self.title)?;
        let mut line = |name: &str, cells: Vec<String>| {
            let cells: String = cells.iter().map(|cell| format!("{cell:>COLUMN$}")).collect();
            writeln!(f, "{}", format!("{name:14.14}{cells}").trim_end())
        };
        for part in 0..2 {
            let text = |heading: &String| heading.split('/').nth(part).unwrap_or("").to_string();
            line("", self.headings.iter().map(text).collect())?;
        }
        for (name, numbers) in &self.rows {
            line(name, numbers.iter().copied().map(rounded).collect())?;
        }
        Ok(())
    }
}

fn rounded(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..100.0 => format!("{number:.1}"),
        _ => format!("{number:.0}"),
    }
}
