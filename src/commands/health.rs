//! `warren health`: a probe for containers, which have no other HTTP client.

use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::App;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// Where the process listens [default: the setting `http`]
    #[arg(long, value_name = "ADDR")]
    http: Option<String>,
}

impl Args {
    pub fn address(&self, settings: &Settings) -> String {
        let address = self.http.as_deref().or(settings.http.as_deref()).unwrap_or("127.0.0.1:8080");
        let address = address.trim_start_matches("http://").trim_end_matches('/');
        match address.rsplit_once(':') {
            Some(("0.0.0.0", port)) => format!("127.0.0.1:{port}"),
            Some(("[::]", port)) => format!("[::1]:{port}"),
            _ => address.to_owned(),
        }
    }
}

pub async fn run(args: Args, app: &App) -> anyhow::Result<()> {
    if let Some(obstacle) = obstacle(&args.address(&Settings::load(app)?)).await? {
        bail!("not ready: {obstacle}");
    }
    app.output.print(&json!({"ready": true}), || "ready".to_owned())
}

/// What a process says keeps it from being ready, if anything. An error if nothing answers.
pub async fn obstacle(address: &str) -> anyhow::Result<Option<String>> {
    let ask = async {
        let (mut socket, mut response) = (TcpStream::connect(address).await?, String::new());
        socket.write_all(b"GET /readyz HTTP/1.0\r\n\r\n").await?;
        socket.take(4096).read_to_string(&mut response).await?;
        anyhow::Ok(response)
    };
    let response = tokio::time::timeout(Duration::from_secs(5), ask).await.unwrap_or_else(|late| Err(late.into()));
    let response = response.with_context(|| format!("nothing answers at {address}"))?;
    match (response.split(' ').nth(1), response.split_once("\r\n\r\n").map(|(_, body)| body.trim())) {
        (Some("200"), Some("ready")) => Ok(None),
        (Some("503"), Some(obstacle)) => Ok(Some(obstacle.escape_debug().to_string())),
        _ => bail!("what answers at {address} is not Warren"),
    }
}
