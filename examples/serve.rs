//! Serves a folder on loopback, as any static host would.
//!
//! `cargo run --example serve -- [--port N] [--under /sub/path/] [--brotli] [FOLDER]`
//!
//! With `--brotli` it also writes a compressed copy beside each file, for the browsers that take one. It serves meanwhile.

use std::error::Error;
use std::fs::{self, File};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::{io, thread};

use axum::Router;
use axum::http::{HeaderValue, header};
use lexopt::prelude::*;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeader;

const USUAL_PORT: u16 = 8080;

fn compress(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()? {
        let path = entry.path();
        if path.is_dir() {
            compress(&path)?;
        } else if path.extension().is_some_and(|kind| kind != "png" && kind != "br") {
            let mut copy = Vec::new();
            brotli::BrotliCompress(&mut File::open(&path)?, &mut copy, &Default::default())?;
            // A copy gets its name only once it is whole, since a browser may ask for it at any time.
            let unfinished = path.with_added_extension("unfinished.br");
            fs::write(&unfinished, copy)?;
            fs::rename(unfinished, path.with_added_extension("br"))?;
        }
    }
    Ok(())
}

fn site(folder: &Path, under: &str) -> Router {
    // A browser would otherwise go on showing the build before this one.
    let no_cache = HeaderValue::from_static("no-cache");
    let files = SetResponseHeader::overriding(
        ServeDir::new(folder).precompressed_br(),
        header::CACHE_CONTROL,
        no_cache,
    );
    match under {
        "/" => Router::new().fallback_service(files),
        _ => Router::new().nest_service(under, files),
    }
}

/// With no port asked for, any free one will do where the usual one is taken.
async fn listen(port: Option<u16>) -> Result<TcpListener, String> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let first_choice = port.unwrap_or(USUAL_PORT);
    let listener = match bind(first_choice).await {
        Err(_) if port.is_none() => bind(0).await,
        result => result,
    };
    listener.map_err(|error| format!("cannot listen on port {first_choice}: {error}"))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let (mut port, mut under, mut folder) = (None, String::from("/"), PathBuf::from("dist"));
    let mut uses_brotli = false;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("port") => port = Some(arguments.value()?.parse()?),
            Long("under") => under = arguments.value()?.string()?,
            Long("brotli") => uses_brotli = true,
            Value(path) => folder = path.into(),
            _ => return Err(argument.unexpected().into()),
        }
    }
    if !under.starts_with('/') || !under.ends_with('/') {
        return Err("--under takes a path with a slash at each end, such as /games/mines/".into());
    }
    let listener = listen(port).await?;
    if uses_brotli {
        let folder = folder.clone();
        thread::spawn(move || match compress(&folder) {
            Ok(()) => eprintln!("The Brotli copies are written"),
            Err(error) => eprintln!("cannot write the Brotli copies in {}: {error}", folder.display()),
        });
    }
    println!("Minesweeper is at http://{}{under}", listener.local_addr()?);
    Ok(axum::serve(listener, site(&folder, &under)).await?)
}
