//! From starting an embedded server on an empty folder to its first page, and to its first guest.

use std::fmt;
use std::time::Instant;

use anyhow::ensure;
use serde::Serialize;
use warren_sdk::Client;

use crate::server::Server;
use crate::timings::percentile_ms;

/// Medians, in milliseconds.
#[derive(Serialize)]
pub struct Start {
    first_page_ms: f64,
    first_guest_ms: f64,
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the first page after {:.0} ms, the first guest after {:.0} ms",
            self.first_page_ms, self.first_guest_ms
        )
    }
}

pub async fn measure() -> anyhow::Result<Start> {
    let (mut pages, mut guests) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        let began = Instant::now();
        let server = Server::embedded().await?;
        ensure!(server.serves("/").await?, "the first page was not served");
        pages.push(began.elapsed());
        Client::connect(&server.url).await?.guest().await?;
        guests.push(began.elapsed());
        server.stop().await;
    }
    Ok(Start { first_page_ms: percentile_ms(&pages, 50), first_guest_ms: percentile_ms(&guests, 50) })
}
