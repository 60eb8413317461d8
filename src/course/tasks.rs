//! The tasks of a lab, read from the markers in its chapter.
//!
//! A task is a function whose body starts with a line like `// Lab (3 points): what to do.`

/// One function for the learner to write.
#[derive(Debug)]
pub struct Task {
    pub name: String,
    pub points: u32,
    pub instruction: String,
}

/// The points and the instruction, if the line is a marker.
pub fn marker(line: &str) -> Option<(u32, &str)> {
    let (points, instruction) = line.trim().strip_prefix("// Lab (")?.split_once("): ")?;
    Some((points.split(' ').next()?.parse().ok()?, instruction))
}

/// The tasks of a chapter, in order.
pub fn tasks(chapter: &str) -> Vec<Task> {
    let mut tasks = Vec::new();
    let mut function = "";
    for line in chapter.lines() {
        let code = line.trim_start().trim_start_matches("pub ");
        if let Some(signature) = code.strip_prefix("fn ") {
            function = signature.split(['(', '<']).next().unwrap_or_default();
        } else if let Some((points, instruction)) = marker(line) {
            tasks.push(Task {
                name: function.to_string(),
                points,
                instruction: instruction.to_string(),
            });
        }
    }
    tasks
}
