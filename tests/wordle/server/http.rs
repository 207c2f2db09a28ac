//! Compression, and requests that never end.

use std::io::{Read, Write};

use super::{Server, folder};

#[test]
fn a_download_is_compressed_for_a_browser_that_asks() {
    let site = folder("compressed");
    std::fs::write(site.join("page.wasm"), "the app ".repeat(10_000)).unwrap();
    let server = Server::start(&["--dir", site.to_str().unwrap()]);
    let (mut stream, mut response) = (server.stream(), Vec::new());
    write!(stream, "GET /page.wasm HTTP/1.1\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n")
        .unwrap();
    stream.read_to_end(&mut response).unwrap();
    assert!(
        String::from_utf8_lossy(&response).contains("content-encoding: gzip")
            && response.len() < 2000
    );
    assert!(server.get("/page.wasm").len() > 80_000);
}

#[cfg(unix)]
#[test]
fn unfinished_requests_that_take_every_descriptor_time_out_and_are_logged() {
    let serve = r#"ulimit -n 64 && exec "$0" serve --port 0 --request-seconds 1"#;
    let mut server = Server::of(std::process::Command::new("sh").args([
        "-c",
        serve,
        env!("CARGO_BIN_EXE_veranda"),
    ]));
    let unfinished = |_| {
        let mut stream = server.stream();
        stream.write_all(b"GET / HTTP/1.1\r\nHost: loc").unwrap();
        stream
    };
    let _held: Vec<_> = (0..70).map(unfinished).collect();
    assert!(server.get("/healthz").ends_with("ok\n"));
    let log = server.stop("TERM");
    assert!(
        log.contains("cannot accept a connection") && log.contains("request timed out"),
        "{log}"
    );
}
