//! A program at the other end of two pipes.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use warren_testkit::soon;

/// It is killed when dropped, and the last that it said is shown if the test failed.
pub struct Pipe {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// Every line that has been read.
    pub heard: Vec<String>,
}

impl Pipe {
    pub fn start(command: &mut Command) -> Pipe {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Pipe { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child, heard: Vec::new() }
    }

    pub async fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).await.unwrap();
    }

    /// The next line, which must have nothing in it that steers a terminal.
    pub async fn next(&mut self) -> String {
        let line = soon("a line", self.lines.next_line()).await.unwrap().expect("the program has ended");
        self.heard.push(line.clone());
        assert!(!line.contains(char::is_control), "{line:?}");
        line
    }

    /// Reads on to a line that has this in it.
    pub async fn hear(&mut self, text: &str) -> String {
        loop {
            let line = self.next().await;
            if line.contains(text) {
                return line;
            }
        }
    }

    pub async fn ask(&mut self, lines: &str, answer: &str) -> String {
        self.send(lines).await;
        self.hear(answer).await
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.heard.iter().any(|line| line.contains(text))
    }

    /// Closes its input, which must end it well.
    pub async fn end(mut self) {
        assert!(!self.has_heard("{"), "JSON or a template has shown");
        assert!(soon("the program to end", self.child.wait()).await.unwrap().success());
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the last lines\n{}", self.heard[self.heard.len().saturating_sub(40)..].join("\n"));
        }
    }
}
