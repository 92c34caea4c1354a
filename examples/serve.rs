//! Serves a folder on loopback, as any static host would.
//!
//! `cargo run --example serve -- [--port N] [--under /sub/path/] [FOLDER]`

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use lexopt::prelude::*;
use tiny_http::{Header, Response, Server};

const USUAL_PORT: u16 = 8080;

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

/// The file that `url` asks for. Nothing outside the folder has a name here.
fn file_name<'a>(url: &'a str, under: &str) -> Option<&'a str> {
    let name = url.split('?').next()?.strip_prefix(under)?;
    let is_inside = !name.starts_with('/') && !name.contains("..") && !name.contains(['\\', ':']);
    is_inside.then_some(if name.is_empty() { "index.html" } else { name })
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let (mut port, mut under, mut folder) = (None::<u16>, String::from("/"), PathBuf::from("dist"));
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("port") => port = Some(arguments.value()?.parse()?),
            Long("under") => under = arguments.value()?.string()?,
            Value(path) => folder = path.into(),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = match port {
        Some(port) => listen(port).map_err(|error| format!("cannot listen on port {port}: {error}"))?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Minesweeper is at http://{}{under}", server.server_addr());

    for request in server.incoming_requests() {
        let file =
            file_name(request.url(), &under).and_then(|name| Some((name, fs::read(folder.join(name)).ok()?)));
        let response = match file {
            Some((name, bytes)) => {
                let header =
                    Header::from_bytes("Content-Type", content_type(name)).expect("the header is ASCII");
                Response::from_data(bytes).with_header(header)
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no fault of the server's.
        _ = request.respond(response);
    }
    Ok(())
}
