//! What an operator's proxy does: one address in front of several gateways.

use tokio::net::{TcpListener, TcpStream};

/// Returns an `http` URL whose connections go to each of `gateways` in turn, passing over those that are down.
pub async fn in_front_of(mut gateways: Vec<String>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            gateways.rotate_left(1);
            tokio::spawn(relay(client, gateways.clone()));
        }
    });
    url
}

async fn relay(mut client: TcpStream, gateways: Vec<String>) -> std::io::Result<()> {
    for address in gateways {
        if let Ok(mut gateway) = TcpStream::connect(address).await {
            client.set_nodelay(true).and(gateway.set_nodelay(true))?;
            return tokio::io::copy_bidirectional(&mut client, &mut gateway).await.map(drop);
        }
    }
    Ok(())
}
