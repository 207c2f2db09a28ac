//! Two servers behind real nginx, configured by the text of the manual.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command},
    time::Duration,
};

use veranda::games::room::Code;

use super::{
    Server, folder,
    member::{come_back, finish, mid_game},
};
use crate::common::project_file;

struct Nginx {
    process: Child,
    address: String,
}

impl Nginx {
    fn start(program: &str, folder: &Path, servers: &[Server; 2]) -> Self {
        let manual = fs::read_to_string(project_file("docs/server.md")).expect("the manual");
        let block = manual.split("```nginx\n").find(|block| block.starts_with("upstream"));
        let block =
            block.and_then(|block| block.split("```").next()).expect("it has the configuration");
        let free = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
        let address = free.expect("a port is free").to_string();
        let block = block
            .replace("127.0.0.1:8081", &servers[0].address)
            .replace("127.0.0.1:8082", &servers[1].address)
            .replace("listen 8080", &format!("listen {address}"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path .;"));
        let main = "daemon off; master_process off; pid nginx.pid; events {}";
        let text = format!("{main} http {{ access_log off; {} {block} }}", temporary.concat());
        fs::write(folder.join("nginx.conf"), text).expect("it can be written");
        let process = Command::new(program)
            .arg("-p")
            .arg(folder)
            .args(["-c", "nginx.conf", "-e", "error.log"])
            .spawn();
        let nginx = Self { process: process.expect("nginx starts"), address };
        let listens = |_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(&nginx.address).is_ok()
        };
        assert!((0..400).any(listens), "{:?}", fs::read_to_string(folder.join("error.log")));
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}

#[test]
#[ignore = "needs nginx, named in VERANDA_NGINX. `./dev test` runs it"]
fn rooms_are_shared_out_and_wait_for_a_server_that_restarts() {
    let folder = folder("nginx");
    let files = ["one.json", "two.json"].map(|name| folder.join(name).display().to_string());
    let options = |at: usize| ["--trust-proxy", "--state", &files[at]];
    let mut servers = [0, 1].map(|at| Server::start(&options(at)));
    let nginx = Nginx::start(&std::env::var("VERANDA_NGINX").unwrap(), &folder, &servers);
    let codes: Vec<String> = (0..40).map(|seed| Code::from_seed(seed * 7919).to_string()).collect();
    let rooms: Vec<_> = codes.iter().map(|code| (code, mid_game(&nginx.address, code))).collect();

    servers[1].stop("TERM");
    let saved = fs::read_to_string(&files[1]).unwrap();
    let (stopped, running): (Vec<_>, Vec<_>) =
        rooms.into_iter().partition(|(code, _)| saved.contains(*code));
    assert!(!stopped.is_empty() && !running.is_empty());
    running.into_iter().for_each(|(_, members)| finish(members));
    // The other server must not be asked, or it would say that there is no such room.
    assert!(stopped.iter().all(|(code, _)| come_back(&nginx.address, code).is_none()));

    servers[1].restart(&options(1));
    stopped.iter().for_each(|(code, _)| finish(come_back(&nginx.address, code).unwrap()));
}
