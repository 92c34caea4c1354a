//! Serves a folder on loopback, as any static host would.
//!
//! `cargo run --example serve -- [--port N] [--under /sub/path/] [FOLDER]`

use std::error::Error;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::http::{HeaderValue, header};
use lexopt::prelude::*;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeader;

const USUAL_PORT: u16 = 8080;

fn site(folder: &Path, under: &str) -> Router {
    // A browser would otherwise go on showing the build before this one.
    let no_cache = HeaderValue::from_static("no-cache");
    let files = SetResponseHeader::overriding(ServeDir::new(folder), header::CACHE_CONTROL, no_cache);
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
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("port") => port = Some(arguments.value()?.parse()?),
            Long("under") => under = arguments.value()?.string()?,
            Value(path) => folder = path.into(),
            _ => return Err(argument.unexpected().into()),
        }
    }
    if !under.starts_with('/') || !under.ends_with('/') {
        return Err("--under takes a path with a slash at each end, such as /games/mines/".into());
    }
    let listener = listen(port).await?;
    println!("Minesweeper is at http://{}{under}", listener.local_addr()?);
    Ok(axum::serve(listener, site(&folder, &under)).await?)
}
