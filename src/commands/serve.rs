//! `warren serve`

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde::Serialize;
use tokio::net::TcpListener;
use tokio::time::timeout;
use warren_gateway::{Capacity, Endpoints, web_files};
use warren_runtime::Runtime;
use warren_web::Site;

use crate::backups::Schedule;
use crate::http::{self, Health};
use crate::metrics::{Access, process};
use crate::readiness::Readiness;
use crate::services::{Service, Wiring};
use crate::settings::{Settings, unwritable};
use crate::{App, logging, open_files, private, storage};
use warren_cli::bad_input;

#[derive(clap::Args)]
pub struct Args {
    /// The services to run [default: all]
    #[arg(value_name = "SERVICE")]
    services: Vec<Service>,
    /// Where to serve the web client, the WebSocket and the health checks; port 0 picks a free one
    /// [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR")]
    http: Option<String>,
    /// Where to serve the protocol as lines of text [default: nowhere]
    #[arg(long, value_name = "ADDR")]
    tcp: Option<String>,
    /// Let the local network in, and print a link and a QR code for friends
    #[arg(long)]
    share: bool,
    /// The address that players reach the server at, for links
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// The games that this combat replica referees [default: all]
    #[arg(long, value_delimiter = ',', value_name = "GAME,…")]
    games: Vec<String>,
}

/// Where the process listens.
#[derive(Serialize)]
struct Addresses {
    http: String,
    tcp: Option<SocketAddr>,
    public_url: Option<String>,
}

pub async fn run(args: Args, app: &App) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let settings = Settings::load(app)?;
    logging::start(settings.log.as_deref().unwrap_or("info"), settings.log_format)?;
    args.games.iter().try_for_each(|game| app.catalog.get(game).map(drop))?;
    let services: Vec<Service> =
        Service::all().iter().copied().filter(|it| args.services.is_empty() || args.services.contains(it)).collect();
    if (1..Service::all().len()).contains(&services.len()) && settings.broker_url.is_none() {
        tracing::warn!("with no WARREN_BROKER_URL, services in other processes cannot be reached");
    }

    let keepers = services.iter().filter(|service| service.keeps_data()).count();
    let db = (keepers > 0).then(|| settings.open_db(keepers)).transpose()?;
    let _folder = (keepers > 0).then(|| claim_folder(&settings)).transpose()?;
    let has_gateway = services.contains(&Service::Gateway);
    let (listener, endpoints, addresses) = bind_listeners(&args, &settings, has_gateway).await?;

    let runtime = Runtime::new(settings.open_bus()?);
    let readiness = Readiness::new(&runtime, db.clone());
    let health = Health::new(&runtime, readiness.clone())?;
    process::describe(&services);
    if has_gateway {
        settings.probes.start(&runtime);
    }
    let capacity = Capacity::new(open_files::fit(settings.gateway.clone()));
    let gateway = has_gateway.then(|| warren_gateway::start(&runtime, app.catalog, capacity.clone(), endpoints));
    let gateway = gateway.map(|routes| routes.fallback(web_files(Site::new(app.games))));
    let access = Access::new(settings.metrics_token.as_deref(), addresses.public_url.as_deref());
    http::serve(listener, capacity, health, access, gateway);
    app.output.print(&addresses, || addresses.for_people(has_gateway, args.share))?;

    let running = async {
        if let Some(db) = &db {
            storage::watch(&runtime, db.clone(), &settings)?;
        }
        if (args.services.is_empty() || args.services.contains(&Service::Backups))
            && let Some(mut backups) = Schedule::new(&settings, db.clone())?
        {
            if db.is_some() {
                backups.before_migrating().await;
            }
            backups.start(&runtime);
        }
        let wiring = Wiring {
            runtime: &runtime,
            db,
            settings: &settings,
            catalog: app.catalog,
            refereed: &args.games,
            public_url: addresses.public_url.as_deref(),
        };
        let combat = wiring.start(&services).await?;
        if let Some(db) = &wiring.db {
            storage::warn_of_unsafe_settings(db).await;
        }
        runtime.bus().connected_to_services().await;
        // Play does not need the shared queues, so one that is in trouble holds up the start only for a moment.
        let _readiness_tells = timeout(Duration::from_secs(5), runtime.bus().connected()).await;
        readiness.set_started(has_gateway, combat);
        tracing::info!(?services, "ready");
        std::future::pending().await
    };
    let outcome = tokio::select! {
        failed = running => failed,
        () = stop => Ok(()),
    };
    runtime.stop().await;
    runtime.bus().close().await;
    tracing::info!("stopped");
    outcome
}

async fn bind_listeners(
    args: &Args,
    settings: &Settings,
    has_gateway: bool,
) -> anyhow::Result<(TcpListener, Endpoints, Addresses)> {
    let usual = if args.share { "0.0.0.0:8080" } else { "127.0.0.1:8080" };
    let listener =
        listen(args.http.as_ref().or(settings.http.as_ref()).map_or(usual, String::as_str), "--http").await?;
    let tcp = match args.tcp.as_ref().or(settings.tcp.as_ref()).filter(|_| has_gateway) {
        Some(address) => Some(listen(address, "--tcp").await?),
        None => None,
    };
    let mut local = listener.local_addr()?;
    let public_url = match args.public_url.as_ref().or(settings.public_url.as_ref()) {
        Some(url) if url::Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) => {
            Some(url.clone())
        }
        Some(url) => {
            return Err(bad_input(format!("the public URL must start with http:// or https://, unlike {url}")));
        }
        None if args.share => Some(format!("http://{}", shared_address(local)?)),
        None => None,
    };
    if local.ip().is_unspecified() {
        local.set_ip([127, 0, 0, 1].into());
    }
    let addresses = Addresses {
        http: format!("http://{local}"),
        tcp: tcp.as_ref().map(TcpListener::local_addr).transpose()?,
        public_url: public_url.clone(),
    };
    Ok((listener, Endpoints { tcp, public_url, members_only: settings.accounts.members_only }, addresses))
}

async fn listen(address: &str, flag: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is in use; stop what is listening there, or choose another with {flag}")
        }
        ErrorKind::InvalidInput => {
            bad_input(format!("{flag} {address}: write an address and a port, as in 127.0.0.1:8080"))
        }
        _ => anyhow!("cannot listen on {address}: {error}; choose another address with {flag}"),
    })
}

/// The address at which others on the local network reach a listener.
fn shared_address(local: SocketAddr) -> anyhow::Result<SocketAddr> {
    if local.ip().is_loopback() {
        return Err(bad_input(format!(
            "friends cannot reach {local}; with --share, use --http 0.0.0.0:{}",
            local.port()
        )));
    }
    if !local.ip().is_unspecified() {
        return Ok(local);
    }
    let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(|it| !it.is_loopback() && !it.is_link_local());
    // Containers and virtual machines add bridges that nobody else is on.
    let virtual_ =
        |name: &str| ["docker", "br-", "veth", "virbr", "vmnet", "tun"].iter().any(|kind| name.starts_with(kind));
    let best = interfaces.filter(|it| matches!(it.ip(), IpAddr::V4(_))).min_by_key(|it| virtual_(&it.name));
    Ok((best.context("this machine is on no network; connect it, or give --public-url")?.ip(), local.port()).into())
}

/// Two servers with a bus each would not hear each other's moves, so an embedded one has its folder to itself.
pub fn claim_folder(settings: &Settings) -> anyhow::Result<Option<File>> {
    if settings.database_url.is_some() || settings.broker_url.is_some() {
        return Ok(None);
    }
    let folder = settings.data_folder()?;
    let lock = private::lock_file(&folder).with_context(|| unwritable(&folder))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!(
                "another Warren is serving {}; stop it, or give this one its own folder with --data",
                folder.display()
            )
        }
        // A file system with no locks is no reason not to serve.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(lock)),
    }
}

/// Listens from now on, so that a signal during start-up is not fatal.
pub fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut first, mut second) = {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        // A limit on the size of files then fails a write as a full disk does, and does not end the process.
        drop(signal(SignalKind::from_raw(SIGXFSZ))?);
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut first, mut second) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = first.recv() => {}
            _ = second.recv() => {}
        }
    })
}

impl Addresses {
    fn for_people(&self, has_gateway: bool, share: bool) -> String {
        if !has_gateway {
            return format!("Health and metrics are at {}", self.http);
        }
        let mut lines = vec![format!("Warren is open. Play at {}", self.http)];
        lines.extend(self.tcp.map(|tcp| format!("Lines of text are taken at {tcp}")));
        if let Some(url) = &self.public_url {
            lines.push(format!("Friends can join at {url}"));
            let code = QrCode::new(url).ok().filter(|_| share);
            // Light on dark, as most terminals are.
            lines
                .extend(code.map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()));
        }
        lines.join("\n")
    }
}
