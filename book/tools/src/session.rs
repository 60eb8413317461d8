//! A case of a project, as it looks in a terminal.

use gridquest::course::project;

use crate::figures::escape;

/// The files of the case with this name, and then its run, with whatever is typed in bold.
///
/// A case keeps its input apart from its output. To interleave them, the program is taken to print
/// one paragraph at the start, and one more after each line of input.
pub fn show(cases: &str, name: &str) -> Result<String, String> {
    let milestones = project::parse(cases)?;
    let mut cases = milestones.into_iter().flat_map(|milestone| milestone.cases);
    let case = cases.find(|case| case.name == name).ok_or(format!("no case is named {name:?}"))?;

    let command = format!("cargo run --quiet -- {}", case.arguments.join(" "));
    let typed: Vec<&str> = [command.as_str()].into_iter().chain(case.input.lines()).collect();
    let printed: Vec<&str> = case.output.split_inclusive("\n\n").collect();
    if typed.len() != printed.len() {
        return Err(format!("{name:?} does not print one paragraph for each line that is typed"));
    }

    let mut html = String::new();
    for (file, text) in &case.files {
        html += &block(file, &escape(text));
    }
    let turns = typed.iter().zip(printed);
    let turns = turns.map(|(line, answer)| format!("<b>{}</b>\n{}", escape(line), escape(answer)));
    Ok(html + &block("in the terminal", &turns.collect::<String>()))
}

fn block(caption: &str, html: &str) -> String {
    let code = format!("<code class=\"language-text\">{}</code>", html.trim_end());
    format!("<p class=\"source\">{}</p>\n\n<pre>{code}</pre>\n\n", escape(caption))
}
