//! The TCP transport, as netcat sees it.

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use warren_testkit::soon;

use super::Process;

pub struct Lines {
    pub socket: BufReader<TcpStream>,
    /// The frames that [`Lines::call`] passed over, oldest first.
    pub passed: Vec<Value>,
}

impl Lines {
    pub async fn connect(gateway: &Process) -> Lines {
        let socket = TcpStream::connect(gateway.tcp.as_ref().expect("not a gateway")).await.unwrap();
        socket.set_nodelay(true).unwrap();
        Lines { socket: BufReader::new(socket), passed: Vec::new() }
    }

    pub async fn send(&mut self, line: impl std::fmt::Display) {
        self.socket.write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    /// The next frame, or null once the server has closed the connection.
    pub async fn next(&mut self) -> Value {
        let mut line = String::new();
        match soon("a frame", self.socket.read_line(&mut line)).await {
            Ok(0) | Err(_) => Value::Null,
            Ok(_) => serde_json::from_str(&line).unwrap(),
        }
    }

    /// Sends a command, and returns the frame that answers it.
    pub async fn call(&mut self, command: Value) -> Value {
        self.send(command).await;
        loop {
            let frame = self.next().await;
            if frame.is_null() || frame["type"] == "reply" || frame["type"] == "refused" {
                return frame;
            }
            self.passed.push(frame);
        }
    }

    /// Sends a command that must be accepted, and returns its reply.
    pub async fn ok(&mut self, command: Value) -> Value {
        let mut frame = self.call(command.clone()).await;
        assert_eq!(frame["type"], "reply", "{command} got {frame}");
        frame["ok"].take()
    }
}
