//! Draws a chart.

use minesweeper::app::chart::{Chart, HEIGHT, WIDTH};

use super::tag::{Tag, tag};

pub fn chart(chart: &Chart) -> Tag {
    let mut caption = tag("figcaption");
    let mut lines = String::new();
    for (name, points) in &chart.lines {
        caption = caption.child(tag("span").text(name));
        // Each line begins on its first point twice, so that a single point shows as a dot.
        let points: String =
            points.first().into_iter().chain(points).map(|(x, y)| format!("{x},{y} ")).collect();
        lines += &format!(r#"<polyline points="{points}"/>"#);
    }
    let plot = tag("div")
        .attr("role", "img")
        .attr("aria-label", &chart.description)
        .markup(&format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none">{lines}</svg>"#));
    tag("figure.chart").child(plot).child(caption.text(&chart.caption))
}
