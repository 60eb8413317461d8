//! The results of `gridquest bench` as an SVG plot: a panel for each map, in which a mark is one
//! query's time against the length of its path.

use gridquest::search::Algorithm;

use super::measure::{Measured, Run};

/// Each algorithm's colour, and its mark as SVG path data: a square, a plus, a diamond and a cross.
/// The marks are hollow, so that one does not hide another.
const STYLES: [(&str, &str); Algorithm::ALL.len()] = [
    ("#666666", "m-2-2h4v4h-4z"),
    ("#d55e00", "m-3 0h6m-3-3v6"),
    ("#0072b2", "m-3.5 0l3.5-3.5 3.5 3.5-3.5 3.5z"),
    ("#009e73", "m-2-2l4 4m0-4l-4 4"),
];

/// The size of a panel, and the edges of its axes within it.
const WIDTH: usize = 480;
const HEIGHT: usize = 320;
const LEFT: f64 = 76.0;
const RIGHT: f64 = 400.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 270.0;

/// More marks than this for one algorithm would only make a larger file.
const MAX_MARKS: usize = 500;

/// A logarithmic axis has no 0, so a quicker query is drawn at this time.
const MIN_US: f64 = 0.01;

pub fn svg(all: &[Measured]) -> String {
    let across = all.len().clamp(1, 2);
    let (width, height) = (across * WIDTH, all.len().div_ceil(across) * HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='12'>\n\
         <title>The time of each query, against the length of its path</title>\n\
         <rect width='100%' height='100%' fill='white'/>\n"
    );
    for (index, measured) in all.iter().enumerate() {
        let (x, y) = (index % across * WIDTH, index / across * HEIGHT);
        svg += &format!("<g transform='translate({x} {y})'>\n{}</g>\n", panel(measured));
    }
    svg + "</svg>\n"
}

/// The length and the time of each query. One with no path is drawn at length 0.
fn points(run: &Run) -> impl Iterator<Item = (f64, f64)> {
    let answers = run.results.answers.iter();
    answers.map(|answer| (answer.length.unwrap_or(0.0), answer.time_us.max(MIN_US)))
}

fn panel(measured: &Measured) -> String {
    let all = || measured.runs.iter().flat_map(points);
    let longest = all().map(|(length, _)| length).fold(4.0, f64::max);
    let (quickest, slowest) = all().fold((1e9, MIN_US), |(a, b), (_, us)| (us.min(a), us.max(b)));
    // The time axis runs between these two powers of ten.
    let (low, high) = (quickest.log10().floor() as i32, slowest.log10().floor() as i32 + 1);
    let x = |length: f64| LEFT + (RIGHT - LEFT) * length / longest;
    let y =
        |us: f64| BOTTOM - (BOTTOM - TOP) * (us.log10() - f64::from(low)) / f64::from(high - low);

    let name = measured.name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut svg = text(LEFT, 22.0, "font-weight='bold'", &format!("{name}, {}", measured.size));
    for us in (low..=high).map(|power| 10_f64.powi(power)) {
        svg += &format!("<path d='M{LEFT} {:.1}H{RIGHT}' stroke='#ddd'/>\n", y(us));
        svg += &text(LEFT - 8.0, y(us), "text-anchor='end'", &us.to_string());
    }
    for length in (0..=longest as usize).step_by(round_step(longest)).map(|length| length as f64) {
        svg += &format!("<path d='M{:.1} {TOP}V{BOTTOM}' stroke='#ddd'/>\n", x(length));
        svg += &text(x(length), BOTTOM + 14.0, "text-anchor='middle'", &length.to_string());
    }
    svg += &text(x(longest / 2.0), BOTTOM + 32.0, "text-anchor='middle'", "length of the path");
    svg += &text(
        -(TOP + BOTTOM) / 2.0,
        14.0,
        "text-anchor='middle' transform='rotate(-90)'",
        "µs a query",
    );

    for (row, run) in measured.runs.iter().enumerate() {
        let index = Algorithm::ALL.iter().position(|&one| one == run.algorithm).unwrap_or(0);
        let (colour, shape) = STYLES[index];
        let mark = |x: f64, y: f64| format!("M{x:.1} {y:.1}{shape}");
        let drawn = points(run).step_by(run.results.answers.len().div_ceil(MAX_MARKS));
        let marks: String = drawn.map(|(length, us)| mark(x(length), y(us))).collect();
        let key = TOP + 18.0 * row as f64;
        let marks = marks + &mark(RIGHT + 14.0, key);
        svg += &format!("<path fill='none' stroke='{colour}' d='{marks}'/>\n");
        svg += &text(RIGHT + 22.0, key, &format!("fill='{colour}'"), run.algorithm.name());
    }
    svg
}

/// A distance between ticks of 1, 2 or 5 times a power of ten, which gives at most seven ticks.
fn round_step(longest: f64) -> usize {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.find(|&step| longest / step as f64 <= 6.0).unwrap_or(1)
}

/// A label, whose middle is at this height.
fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    format!("<text x='{x:.1}' y='{:.1}' {attributes}>{content}</text>\n", y + 4.0)
}
