//! The only service that players connect to. It checks tokens, passes commands to the services, and passes events to
//! their viewers.
//!
//! It keeps nothing but its connections, so there may be any number of it, and a client may come back to any.

mod capacity;
mod changes;
mod channels;
mod commit;
mod frames;
mod link;
mod matches;
mod permit;
mod presence;
mod proxies;
mod session;
mod socket;
mod subscribers;
mod transports;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use warren_engine::Catalog;
use warren_protocol::combat::Pulse;
use warren_protocol::delays::GatewayReport;
use warren_protocol::{Spec, commands, random_id};
use warren_runtime::{Delays, Outcome, Runtime};

pub use crate::capacity::{Admitted, Capacity, SPARE_SOCKETS};
use crate::channels::Channels;
pub use crate::link::Link;
use crate::matches::Matches;
use crate::presence::Presence;
pub use crate::proxies::TrustedProxies;
pub use crate::socket::Socket;
pub use crate::transports::http::{is_same_site, web_files};

/// The `[gateway]` settings.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The most connections, over all transports.
    pub max_connections: u32,
    /// The most connections from one address. The server's own machine has no limit.
    pub connections_per_address: NonZeroU32,
    /// The memory for large messages, on their way in or out. One address may use half.
    pub buffer_mib: u32,
    /// How long a client may take over the head of an HTTP request, or leave what is sent to it unread.
    pub stall_seconds: NonZeroU32,
    /// The most commands a second on one connection.
    pub commands_per_second: NonZeroU32,
    /// The proxies whose `X-Forwarded-For` is believed, besides any on this machine.
    pub trusted_proxies: TrustedProxies,
    /// Whether whoever connects is such a proxy. Only for a gateway that nothing but the proxy can reach.
    pub behind_proxy: bool,
    /// The operator's privacy notice, which clients link to.
    pub privacy_url: Option<Link>,
    /// The same for the terms of use.
    pub terms_url: Option<Link>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            max_connections: 20_000,
            // 2,000 students, each with two tabs and the six sockets on which a browser loads a page.
            connections_per_address: const { NonZeroU32::new(16_000).unwrap() },
            buffer_mib: 256,
            stall_seconds: const { NonZeroU32::new(20).unwrap() },
            commands_per_second: const { NonZeroU32::new(2_000).unwrap() },
            trusted_proxies: TrustedProxies::default(),
            behind_proxy: false,
            privacy_url: None,
            terms_url: None,
        }
    }
}

/// Where a gateway is reached, besides the bus, and by whom.
#[derive(Default)]
pub struct Endpoints {
    /// For the protocol as lines of text.
    pub tcp: Option<TcpListener>,
    /// The address that players' links should have.
    pub public_url: Option<String>,
    /// Whether those without an account can do nothing but log in or register.
    pub members_only: bool,
}

struct Gateway {
    runtime: Runtime,
    catalog: Catalog,
    capacity: Arc<Capacity>,
    public_url: Option<String>,
    members_only: bool,
    commands: HashMap<&'static str, &'static Spec>,
    connections: Arc<Semaphore>,
    delays: Arc<Delays>,
    matches: Arc<Matches>,
    channels: Arc<Channels>,
    presence: Arc<Presence>,
    started: Instant,
}

impl Gateway {
    fn new(runtime: &Runtime, catalog: Catalog, capacity: Arc<Capacity>, endpoints: &Endpoints) -> Arc<Gateway> {
        let delays = Delays::start(runtime, false);
        Arc::new(Gateway {
            runtime: runtime.clone(),
            catalog,
            public_url: endpoints.public_url.clone(),
            members_only: endpoints.members_only,
            commands: commands().map(|spec| (spec.name, spec)).collect(),
            connections: Arc::new(Semaphore::new(capacity.settings.max_connections as usize)),
            capacity,
            matches: Matches::start(runtime, delays.clone()),
            delays,
            channels: Channels::start(runtime),
            presence: Presence::start(runtime),
            started: Instant::now(),
        })
    }
}

/// Starts the transports, and returns the HTTP routes, less [`web_files`]. Serve them on what [`Capacity::accept_http`] lets in.
pub fn start(runtime: &Runtime, catalog: Catalog, capacity: Arc<Capacity>, endpoints: Endpoints) -> axum::Router {
    let gateway = Gateway::new(runtime, catalog, capacity, &endpoints);
    runtime.every("pulse", Duration::from_secs(1), &gateway, pulse);
    runtime.spawn(report_delays(gateway.clone()));
    runtime.background(changes::follow(gateway.clone()));
    transports::amqp::open(&gateway);
    if let Some(listener) = endpoints.tcp {
        runtime.background(transports::tcp::serve(gateway.clone(), listener));
    }
    transports::http::routes(gateway)
}

/// Shows combat that players can reach it. Without this, no clock runs.
async fn pulse(gateway: Arc<Gateway>) -> Outcome<()> {
    for rules in gateway.catalog.iter() {
        gateway.runtime.tell(&Pulse { game: rules.info().name.to_owned() }).await;
    }
    Ok(())
}

/// Tells combat for how long turn clocks must stand still.
async fn report_delays(gateway: Arc<Gateway>) {
    let (Gateway { runtime, delays, .. }, name, mut last) = (&*gateway, random_id(), false);
    loop {
        let report = GatewayReport { gateway: name.clone(), delay_ms: delays.length().as_millis() as u64, last };
        runtime.publish(GatewayReport::TOPIC.to_owned(), &report).await;
        if last {
            return;
        }
        last = timeout(Duration::from_secs(1), runtime.stopping()).await.is_ok();
    }
}
