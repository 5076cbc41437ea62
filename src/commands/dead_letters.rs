//! `warren dead-letters`

use serde::Serialize;
use serde_json::json;
use warren_bus::DeadLetter;
use warren_protocol::Envelope;
use warren_runtime::Runtime;

use crate::App;
use crate::settings::{Settings, reach};
use warren_cli::bad_input;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show what is parked, oldest first
    List,
    /// Send every parked message back to its queue
    Retry,
}

/// Without the body, which may hold a password or a token.
#[derive(Serialize)]
struct Parked {
    queue: String,
    reason: String,
    request: Option<String>,
    trace: Option<String>,
    bytes: usize,
}

impl Parked {
    fn new(DeadLetter { queue, reason, message }: DeadLetter) -> Parked {
        let envelope = serde_json::from_slice::<Envelope>(&message.body).ok();
        let (request, trace) = envelope.map(|envelope| (envelope.name, envelope.trace)).unzip();
        Parked { queue, reason, request, trace, bytes: message.body.len() }
    }

    fn line(&self) -> String {
        let Parked { queue, reason, request, trace, bytes } = self;
        match request.as_ref().zip(trace.as_ref()) {
            Some((request, trace)) => format!("{queue}: {request}, trace {trace}: {reason}"),
            None => format!("{queue}: {bytes} bytes: {reason}"),
        }
    }
}

pub async fn run(args: Args, app: &App) -> anyhow::Result<()> {
    let settings = Settings::load(app)?;
    if settings.broker_url.is_none() {
        return Err(bad_input("set WARREN_BROKER_URL; a server with no broker tells of dead letters only in its log"));
    }
    let bus = settings.open_bus()?;
    reach(&bus).await?;
    match args.action {
        Action::List => {
            let parked: Vec<Parked> = bus.dead_letters().await?.into_iter().map(Parked::new).collect();
            app.output.print(&json!({"parked": parked}), || match parked.is_empty() {
                true => "Nothing is parked.".to_owned(),
                false => parked.iter().map(Parked::line).collect::<Vec<_>>().join("\n"),
            })?;
        }
        Action::Retry => {
            let retried = Runtime::new(bus.clone()).retry_dead_letters().await?;
            app.output
                .print(&json!({"retried": retried}), || format!("Messages sent back to their queues: {retried}"))?;
        }
    }
    bus.close().await;
    Ok(())
}
