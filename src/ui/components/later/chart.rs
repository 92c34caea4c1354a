//! A line chart with its axes, and the same facts in words.

use leptos::prelude::*;

pub struct Line {
    pub name: String,
    pub points: Vec<(u32, u32)>,
}

/// An axis from zero to `most`, with the words for its two ends.
pub struct Axis {
    pub most: u32,
    pub ends: [String; 2],
}

/// The lines, with the two ends of each axis.
#[component]
pub fn Chart(title: String, description: String, across: Axis, up: Axis, lines: Vec<Line>) -> impl IntoView {
    let (width, height) = (across.most.max(1), up.most.max(1));
    let polyline = |line: &Line| {
        let points: String = line.points.iter().map(|(x, y)| format!("{x},{} ", height - y)).collect();
        view! { <polyline points=points /> }
    };
    let legend =
        lines.iter().filter(|_| lines.len() > 1).map(|line| view! { <span>{line.name.clone()}</span> });
    let ends = |class: &'static str, [from, to]: [String; 2]| {
        view! {
            <div class=class aria-hidden="true">
                <span>{from}</span>
                <span>{to}</span>
            </div>
        }
    };
    view! {
        <figure class="chart">
            <figcaption>{title}{legend.collect_view()}</figcaption>
            {ends("up", up.ends)}
            <svg
                role="img"
                aria-label=description
                viewBox=format!("0 0 {width} {height}")
                preserveAspectRatio="none"
            >
                {lines.iter().map(polyline).collect_view()}
            </svg>
            {ends("across", across.ends)}
        </figure>
    }
}
