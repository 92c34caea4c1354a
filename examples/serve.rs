//! Serves a folder on loopback, as any static host would.
//!
//! `cargo run --example serve -- [--port N] [--under /sub/path/] [FOLDER]`
//!
//! It uses a thread for each connection. `tiny_http`'s pool can leave one of a burst unanswered.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use lexopt::prelude::*;

const LONGEST_REQUEST: u64 = 64_000;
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

fn answer(mut stream: TcpStream, under: &str, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new((&stream).take(LONGEST_REQUEST)).lines();
    let head: Vec<String> = lines.map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let name = head.first().and_then(|request| file_name(request.split(' ').nth(1)?, under));
    let (status, kind, body) = match name.and_then(|name| Some((name, fs::read(folder.join(name)).ok()?))) {
        Some((name, bytes)) => ("200 OK", content_type(name), bytes),
        None => ("404 Not Found", "text/plain", b"Not found".to_vec()),
    };
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(&[head.as_bytes(), &body].concat())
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
    let listen = |port| TcpListener::bind(("127.0.0.1", port));
    let server = match port {
        Some(port) => listen(port).map_err(|error| format!("cannot listen on port {port}: {error}"))?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Minesweeper is at http://{}{under}", server.local_addr()?);

    thread::scope(|scope| {
        for stream in server.incoming().flatten() {
            // A browser that has gone away is no fault of the server's.
            scope.spawn(|| _ = answer(stream, &under, &folder));
        }
    });
    Ok(())
}
