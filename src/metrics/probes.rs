//! The setting `probes`: whether each server that Warren depends on answers, and when its certificate ends.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use futures_util::future::join_all;
use metrics::gauge;
use serde::Deserialize;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use url::Url;
use warren_runtime::{ListSetting, Outcome, Runtime};

use super::certificate;

const PERIOD: Duration = Duration::from_secs(30);
const TIMEOUT: Duration = Duration::from_secs(10);
/// PostgreSQL's SSLRequest, to which a server with TLS answers `S`.
const ASK_FOR_TLS: [u8; 8] = [0, 0, 0, 8, 4, 210, 22, 47];

#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "ListSetting")]
pub struct Probes(Vec<Target>);

#[derive(Clone)]
struct Target {
    host: String,
    port: u16,
    is_postgres: bool,
}

impl TryFrom<ListSetting> for Probes {
    type Error = &'static str;

    fn try_from(list: ListSetting) -> Result<Probes, &'static str> {
        // The item is not repeated, since it may be a URL with a password.
        let advice =
            "each of the probes must be https://, amqps:// or postgres://, then one host, and its port if unusual";
        list.items().map(Target::parse).collect::<Option<_>>().map(Probes).ok_or(advice)
    }
}

impl Probes {
    /// Probes until the runtime stops.
    pub fn start(&self, runtime: &Runtime) {
        if !self.0.is_empty() {
            runtime.every("probes", PERIOD, &Arc::new(self.clone()), probe_all);
        }
    }
}

async fn probe_all(probes: Arc<Probes>) -> Outcome<()> {
    join_all(probes.0.iter().map(Target::probe)).await;
    Ok(())
}

impl Target {
    fn parse(text: &str) -> Option<Target> {
        let url = Url::parse(text).ok()?;
        let (usual_port, is_postgres) = match url.scheme() {
            "https" => (443, false),
            "amqps" => (5671, false),
            "postgres" | "postgresql" => (5432, true),
            _ => return None,
        };
        Some(Target { host: url.host_str()?.to_owned(), port: url.port().unwrap_or(usual_port), is_postgres })
    }

    async fn probe(&self) {
        let target = format!("{}:{}", self.host, self.port);
        let outcome = tokio::time::timeout(TIMEOUT, self.expiry()).await.unwrap_or_else(|late| Err(late.into()));
        gauge!("warren_probe_success", "target" => target.clone()).set(u8::from(outcome.is_ok()));
        match outcome {
            Ok(expiry) => gauge!("warren_certificate_expiry_timestamp_seconds", "target" => target).set(expiry),
            Err(error) => tracing::warn!(server = target, %error, "a probe has failed"),
        }
    }

    async fn expiry(&self) -> anyhow::Result<Duration> {
        let host = self.host.trim_matches(['[', ']']);
        let mut socket = TcpStream::connect((host, self.port)).await?;
        if self.is_postgres {
            socket.write_all(&ASK_FOR_TLS).await?;
            ensure!(socket.read_u8().await? == b'S', "it has no TLS");
        }
        certificate::expiry(socket, host).await
    }
}
