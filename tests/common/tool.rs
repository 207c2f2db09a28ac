//! The real `veranda` program.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

use super::project_file;

/// What a run of `veranda` printed.
#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub success: bool,
}

/// Runs `veranda` in the project's folder, with `input` as its standard input.
pub fn veranda(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_veranda"))
        .args(args)
        .current_dir(project_file(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("veranda starts");
    let (mut stdin, input) = (child.stdin.take().expect("stdin is piped"), input.into());
    // A dialogue may end before it has read everything, so a failed write is no error.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().expect("veranda ends");
    let text = |bytes| String::from_utf8(bytes).expect("veranda prints UTF-8");
    Run { out: text(output.stdout), err: text(output.stderr), success: output.status.success() }
}

/// A server on a free loopback port. It is stopped when dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    /// `veranda serve`.
    pub fn start(options: &[&str]) -> Self {
        Self::of(
            Command::new(env!("CARGO_BIN_EXE_veranda"))
                .args(["serve", "--port", "0"])
                .args(options),
        )
    }

    /// The same again after [`Self::stop`], on the same port.
    pub fn restart(&mut self, options: &[&str]) {
        let port = self.address.rsplit(':').next().expect("a port");
        *self = Self::of(
            Command::new(env!("CARGO_BIN_EXE_veranda"))
                .args(["serve", "--port", port])
                .args(options),
        );
    }

    /// Sends it a signal such as `TERM`, and gives its log once it has ended.
    pub fn stop(&mut self, signal: &str) -> String {
        let kill = format!("kill -{signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().expect("sh runs").success());
        let log = std::io::read_to_string(self.process.stderr.take().expect("stderr is piped"));
        assert_eq!(self.process.wait().expect("it ends").success(), signal != "KILL");
        log.expect("it logs text")
    }

    /// Any program whose first line holds its URL.
    pub fn of(command: &mut Command) -> Self {
        let mut process =
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts");
        let mut line = String::new();
        let output = process.stdout.take().expect("stdout is piped");
        BufReader::new(output).read_line(&mut line).expect("it prints its address");
        let address = line.split('/').nth(2).expect("the line holds a URL").to_owned();
        Self { process, address }
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).expect("the server listens");
        stream.set_read_timeout(Some(Duration::from_secs(30))).expect("a timeout can be set");
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}
