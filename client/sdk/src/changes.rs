//! A subscription to a channel, kept across connections.

use tokio::sync::broadcast::Receiver;
use warren_protocol::Channel;
use warren_protocol::frame::Frame;
use warren_protocol::session::{Subscribe, Unsubscribe};

use crate::driver::Incoming;
use crate::{Client, Error};

/// Says when to ask again for what a channel is about.
pub struct Changes {
    client: Client,
    channel: Channel,
    /// Absent until the first subscription.
    incoming: Option<Receiver<Incoming>>,
}

impl Changes {
    pub(crate) fn new(client: Client, channel: Channel) -> Changes {
        Changes { client, channel, incoming: None }
    }

    /// Waits until something may have changed, as it may have before subscribing and while a connection was lost.
    pub async fn next(&mut self) -> Result<(), Error> {
        if let Some(incoming) = &mut self.incoming {
            while let Ok(Incoming::Frame(frame)) = incoming.recv().await {
                if matches!(&*frame, Frame::Changed(changed) if changed.channel == self.channel) {
                    return Ok(());
                }
            }
        }
        self.incoming = None;
        let incoming = self.client.incoming.subscribe();
        self.client.call(&Subscribe { channel: self.channel.clone() }).await?;
        self.incoming = Some(incoming);
        Ok(())
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        self.client.send_unawaited(&Unsubscribe { channel: self.channel.clone() });
    }
}
