use std::fs;

use super::{Server, folder};

#[test]
fn only_files_inside_the_site_folder_are_served() {
    let root = folder("served");
    let site = root.join("site");
    fs::create_dir_all(site.join("inner")).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("an app.wasm"), "the app").unwrap();
    fs::write(site.join(".env"), "private").unwrap();
    fs::write(root.join("outside.txt"), "private").unwrap();
    #[cfg(unix)]
    for link in ["link.txt", "inner/index.html"] {
        std::os::unix::fs::symlink(root.join("outside.txt"), site.join(link)).unwrap();
    }
    let server = Server::start(&["--dir", site.to_str().unwrap()]);

    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/healthz").ends_with("\r\n\r\nok\n"));
    let page = server.get("/");
    assert!(page.ends_with("the page") && page.contains("x-veranda-referee: 1"), "{page}");
    assert!(server.get("/an%20app.wasm").contains("content-type: application/wasm"));
    let absolute = format!("/{}", root.join("outside.txt").display());
    for path in [
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/inner/..%2f..%2foutside.txt",
        "/..\\outside.txt",
        "/link.txt",
        "/inner/",
        "/.env",
        "/%00",
        &absolute,
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 4") && !response.contains("private"), "{path}");
    }
}
