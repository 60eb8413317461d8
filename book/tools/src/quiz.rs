//! The quizzes. The appendix "Working on the crate" gives the format of their files.

/// One question. Its texts are Markdown.
pub struct Question {
    /// Such as `chapter6-casts`. A reader's answer is stored under it.
    pub id: String,
    pub chapter: u32,
    /// The earlier chapter that it comes back to.
    pub earlier: Option<u32>,
    /// What is asked, with the program.
    pub text: String,
    /// What the text says that the program does.
    pub claim: Option<String>,
    pub choices: Vec<Choice>,
    /// The index of the right choice.
    pub right: usize,
}

pub struct Choice {
    pub text: String,
    /// What the program would do if this choice were true, unless its text says so.
    pub claim: Option<String>,
    pub explanation: String,
}

/// The questions in the file of a chapter's quiz.
///
/// # Errors
///
/// The file is not in that format. The error names the question.
pub fn parse(chapter: u32, file: &str) -> Result<Vec<Question>, String> {
    let file = format!("\n{file}");
    let Some(sections) = file.strip_prefix("\n## ") else {
        return Err("a quiz starts with the heading of a question".to_string());
    };
    let parse = |section: &str| {
        let (heading, rest) = section.split_once('\n').unwrap_or((section, ""));
        question(chapter, heading, rest).map_err(|why| format!("{heading}: {why}"))
    };
    sections.split("\n## ").map(parse).collect()
}

fn question(chapter: u32, heading: &str, rest: &str) -> Result<Question, String> {
    let (name, earlier) = match heading.split_once(", from chapter ") {
        Some((name, number)) => (name, Some(number.parse().map_err(|_| "that is no chapter")?)),
        None => (heading, None),
    };
    let id = format!("chapter{chapter}-{name}");
    if id.len() > 60 || !id.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-') {
        return Err("a question's name is short, and has only letters, digits and dashes".into());
    }

    let mut parts = rest.split("\n- [");
    let (text, claim) = without_claim(parts.next().unwrap_or_default());
    let items: Vec<&str> = parts.collect();
    let marked: Vec<usize> = (0..items.len()).filter(|&at| items[at].starts_with('x')).collect();
    let [right] = marked[..] else { return Err("mark just one choice with [x]".to_string()) };
    let choices = items.into_iter().map(choice).collect::<Result<_, _>>()?;
    Ok(Question { id, chapter, earlier, text, claim, choices, right })
}

fn choice(item: &str) -> Result<Choice, String> {
    let (_mark, item) = item.split_once("] ").ok_or("a choice starts with [ ] or [x]")?;
    let item = item.trim_end().replace("\n  ", "\n");
    let (text, explanation) = item.split_once("\n\n").ok_or("each choice needs an explanation")?;
    let (text, claim) = without_claim(text);
    Ok(Choice { text: text.replace('\n', " "), claim, explanation: explanation.to_string() })
}

/// Parts a text from the comment at its end.
fn without_claim(text: &str) -> (String, Option<String>) {
    let text = text.trim();
    match text.strip_suffix(" -->").and_then(|text| text.split_once("<!-- ")) {
        Some((text, claim)) => (text.trim_end().to_string(), Some(claim.replace('\n', " "))),
        None => (text.to_string(), None),
    }
}

impl Question {
    /// The question as a part of a page, under a label. `book/web/quiz/` makes it work.
    pub fn show(&self, label: &str) -> String {
        let (mut choices, mut answer, mut outputs) = (String::new(), Vec::new(), Vec::new());
        for ((index, choice), letter) in self.choices.iter().enumerate().zip('A'..) {
            let class = if index == self.right { "choice correct" } else { "choice" };
            let content = format!("<b>{letter}</b> <span>{}</span>", choice.text);
            choices += &format!("- <button class=\"{class}\">{content}</button>\n");

            // The explanations stay together, with the right one first. What they show comes after.
            let mut paragraphs = choice.explanation.split("\n\n");
            let explanation = paragraphs.next().unwrap_or_default();
            if index == self.right {
                answer.insert(0, format!("**{letter} is right.** {explanation}"));
            } else {
                answer.push(format!("**Not {letter}.** {explanation}"));
            }
            outputs.extend(paragraphs.map(String::from));
        }
        answer.extend(outputs);
        answer.extend(
            self.earlier.map(|n| format!("This comes back to [chapter {n}](chapter{n}.md).")),
        );
        let text = self.text.replace("```rust", "```rust,ignore");
        [
            &format!(r#"<section class="question" data-id="{}">"#, self.id),
            r#"<div class="asked">"#,
            &format!("**{label}** {text}"),
            "</div>",
            r#"<div class="choices">"#,
            choices.trim_end(),
            "</div>",
            "<details><summary>Answer</summary>",
            &answer.join("\n\n"),
            "</details>",
            "</section>\n",
        ]
        .join("\n\n")
    }
}
