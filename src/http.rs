//! The HTTP server of every process: health, readiness, metrics, and the gateway's routes where it runs.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;
use warren_bus::DEAD_LETTERS;
use warren_gateway::Capacity;
use warren_runtime::{Outcome, Runtime};

use crate::readiness::Readiness;

use crate::metrics::{Access, SocketAddrs, guard};

/// The bounds of the histograms, in seconds.
const BUCKETS: [f64; 13] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
/// For the head of a request. Cookies that other programs on the same host have set make up most of a large one.
const MAX_HEAD_BYTES: usize = 32 << 10;

pub struct Health {
    runtime: Runtime,
    readiness: Arc<Readiness>,
    metrics: PrometheusHandle,
}

impl Health {
    /// Also starts gathering the process's metrics.
    pub fn new(runtime: &Runtime, readiness: Arc<Readiness>) -> anyhow::Result<Arc<Health>> {
        let metrics = PrometheusBuilder::new().set_buckets(&BUCKETS)?.install_recorder()?;
        let health = Arc::new(Health { runtime: runtime.clone(), readiness, metrics });
        runtime.every("metrics", Duration::from_secs(5), &health, |health| async move {
            health.metrics.run_upkeep();
            Ok(())
        });
        runtime.every("queues", Duration::from_secs(5), &health, measure_queues);
        Ok(health)
    }
}

async fn measure_queues(health: Arc<Health>) -> Outcome<()> {
    let bus = health.runtime.bus();
    for queue in bus.consumed().into_iter().chain([DEAD_LETTERS.to_owned()]) {
        let waiting = bus.backlog(&queue).await.map_or(f64::NAN, |backlog| backlog.waiting as f64);
        metrics::gauge!("warren_queue_waiting", "queue" => queue).set(waiting);
    }
    Ok(())
}

/// Serves until the runtime stops.
pub fn serve(
    listener: TcpListener,
    capacity: Arc<Capacity>,
    health: Arc<Health>,
    access: Arc<Access>,
    gateway: Option<Router>,
) {
    let runtime = health.runtime.clone();
    let metrics = get(async |State(health): State<Arc<Health>>| health.metrics.render());
    let routes = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", metrics.route_layer(from_fn_with_state(access, guard)))
        .with_state(health)
        .merge(gateway.unwrap_or_default());
    let mut server = http1::Builder::new();
    // The time for a head also runs while a connection idles between requests. No route reads a body.
    server.timer(TokioTimer::new()).header_read_timeout(capacity.stall_timeout()).max_buf_size(MAX_HEAD_BYTES);
    runtime.clone().background(async move {
        loop {
            let (socket, admitted) = capacity.accept_http(&listener).await;
            let ends = SocketAddrs(socket.ends().ok());
            let routes = TowerToHyperService::new(routes.clone());
            let service = service_fn(move |mut request: Request<_>| {
                request.extensions_mut().insert(admitted.clone());
                request.extensions_mut().insert(ends);
                routes.call(request)
            });
            let connection = server.serve_connection(TokioIo::new(socket), service).with_upgrades();
            runtime.background(async move { _ = connection.await });
        }
    });
}

/// A load balancer asks `/readyz?local`, so that it keeps its gateways through trouble that lies beyond them all.
async fn readiness(State(health): State<Arc<Health>>, RawQuery(query): RawQuery) -> (StatusCode, String) {
    let obstacle = match query.as_deref() {
        Some("local") => health.readiness.own_obstacle().await,
        _ => health.readiness.obstacle().await,
    };
    match obstacle {
        None => (StatusCode::OK, "ready\n".to_owned()),
        Some(obstacle) => (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", obstacle.summary)),
    }
}
