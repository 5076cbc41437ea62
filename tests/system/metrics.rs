//! `/metrics` is for the operator, also behind real proxies that are told nothing but where the server is.

use std::path::Path;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use warren_testkit::{eventually, free_port};

use crate::harness::*;

const CURL: &str = "User-Agent: curl/8.5.0\r\nAccept: */*\r\n";
const TOKEN: &str = "Authorization: Bearer sesame\r\n";

async fn status(address: &str, path: &str, host: &str, more: &str) -> u16 {
    let mut socket = TcpStream::connect(address).await.unwrap();
    socket.write_all(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n{more}\r\n").as_bytes()).await.unwrap();
    let mut start = [0; "HTTP/1.1 200".len()];
    socket.read_exact(&mut start).await.unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

/// Starts a proxy whose arguments end with the name of its configuration file.
async fn start(program: &str, arguments: &[&str], folder: &Path, configuration: &str, address: &str) -> Child {
    let file = folder.join("proxy.conf");
    std::fs::write(&file, configuration).unwrap();
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
    let proxy = Command::new(program).env("PATH", path).args(arguments).arg(file).kill_on_drop(true).spawn();
    let proxy = proxy.unwrap_or_else(|error| panic!("{program}: {error}. Run ./dev test, which installs it."));
    eventually("the proxy to listen", || async { TcpStream::connect(address).await.is_ok() }).await;
    proxy
}

#[tokio::test]
async fn nginx_gets_them_only_with_the_token() {
    let server = Server::embedded_with("--set metrics_token=sesame").await;
    let direct = &server.gateway().http;
    let websockets = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection";
    for directives in [String::new(), format!("{websockets} upgrade;"), format!("{websockets} close;")] {
        let (folder, address) = (tempfile::tempdir().unwrap(), format!("127.0.0.1:{}", free_port()));
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
        let configuration = format!(
            "daemon off; master_process off; pid pid; events {{}}
            http {{ access_log off; {} server {{ listen {address};
                location / {{ proxy_pass http://{direct}; {directives} }} }} }}",
            folders.concat()
        );
        let arguments = ["-e", "stderr", "-p", folder.path().to_str().unwrap(), "-c"];
        let _nginx = start("nginx", &arguments, folder.path(), &configuration, &address).await;

        assert_eq!(status(&address, "/healthz", &address, CURL).await, 200);
        for host in [&address, direct, "games.example"] {
            assert_eq!(status(&address, "/metrics", host, CURL).await, 403, "{directives}");
        }
        assert_eq!(status(&address, "/metrics", &address, TOKEN).await, 200);
    }
    assert_eq!(status(direct, "/metrics", direct, CURL).await, 200);
}

#[tokio::test]
async fn haproxy_gets_them_only_with_the_token() {
    let server = Server::embedded_with("--set metrics_token=sesame").await;
    let direct = &server.gateway().http;
    for option in ["", "option forwardfor"] {
        let (folder, address) = (tempfile::tempdir().unwrap(), format!("127.0.0.1:{}", free_port()));
        let configuration = format!(
            "global\n maxconn 32\nlisten players\n mode http\n timeout connect 1m\n timeout client 1m\n \
            timeout server 1m\n bind {address}\n server warren {direct}\n {option}\n"
        );
        let _haproxy = start("haproxy", &["-db", "-f"], folder.path(), &configuration, &address).await;

        assert_eq!(status(&address, "/healthz", &address, CURL).await, 200);
        // With no option and as our own user, a request that names the server's own address arrives as if it were direct.
        for host in [&address, "games.example"].into_iter().chain((!option.is_empty()).then_some(direct.as_str())) {
            assert_eq!(status(&address, "/metrics", host, CURL).await, 403, "{host} {option}");
        }
        assert_eq!(status(&address, "/metrics", &address, TOKEN).await, 200);
    }
}
