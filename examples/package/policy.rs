//! The page's Content-Security-Policy.

use crate::hash;

/// Allows the page's own files, and just the inline scripts and styles that `page` has now.
pub fn meta_element(page: &str) -> String {
    let directives = [
        "default-src 'self'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", inline_hashes(page, "script")),
        &format!("style-src 'self'{}", inline_hashes(page, "style")),
        // The style sheets hold the cells' pictures.
        "img-src 'self' data:",
        // The page fetches the solver and the reader once, and starts its workers from those copies.
        "worker-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ];
    format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, directives.join("; "))
}

/// A source for each `tag` element that has text, each after a space.
fn inline_hashes(page: &str, tag: &str) -> String {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    page.split(&start)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&end)?.0))
        .filter(|text| !text.is_empty())
        // A browser hashes the text as it parsed it, and a checkout may have CRLF line ends.
        .map(|text| format!(" 'sha256-{}'", hash::sha256(text.replace("\r\n", "\n").as_bytes())))
        .collect()
}
