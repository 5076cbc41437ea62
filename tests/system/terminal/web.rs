//! `warren play --web`

use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{Home, Pipe};
use crate::browser::{Browser, OTHER_HOST, steps};
use crate::harness::Server;

/// The status with which a WebSocket is answered, when it is asked for with these headers.
async fn status(page: &str, headers: &[(&'static str, &str)]) -> u16 {
    let mut request = format!("{}/ws", page.replace("http", "ws")).into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    match connect_async(request).await {
        Ok((_, response)) => response.status().as_u16(),
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn the_browser_client_plays_through_the_broker_and_other_sites_are_refused() {
    let browser = Browser::start().await;
    let (mut server, home) = (Server::cluster(&[""]).await, Home::new());
    let mut bridge = Pipe::start(&mut home.play(&format!("--web --json --server {}", server.amqp_url())));
    let address: serde_json::Value = serde_json::from_str(&bridge.next().await).unwrap();
    let page = address["http"].as_str().unwrap();
    assert!(page.starts_with("http://127.0.0.1:"));

    let tab = browser.visit(page).await;
    tab.press("Tactics: Play the computer").await;
    tab.until("document.title.includes('Your turn')").await;
    server.processes[0].restart().await;
    steps::resign(&tab).await;

    let rebound = page.replace("127.0.0.1", OTHER_HOST);
    assert_eq!(status(page, &[("origin", page)]).await, 101);
    assert_eq!(status(page, &[("origin", &rebound)]).await, 403);
    assert_eq!(status(page, &[("origin", &rebound), ("host", rebound.trim_start_matches("http://"))]).await, 403);
}
