//! A subscription to a channel, kept across connections.

use tokio::sync::broadcast::Receiver;
use warren_protocol::Channel;
use warren_protocol::frame::Frame;
use warren_protocol::session::{Subscribe, Unsubscribe};

use crate::driver::News;
use crate::{Client, Error};

/// Says when to ask again for what a channel is about.
pub struct Changes {
    client: Client,
    channel: Channel,
    /// Absent until the first subscription.
    news: Option<Receiver<News>>,
}

impl Changes {
    pub(crate) fn new(client: Client, channel: Channel) -> Changes {
        Changes { client, channel, news: None }
    }

    /// Waits until something may have changed, as it may have before subscribing and while a connection was lost.
    pub async fn next(&mut self) -> Result<(), Error> {
        if let Some(news) = &mut self.news {
            while let Ok(News::Frame(frame)) = news.recv().await {
                if matches!(&*frame, Frame::Changed(changed) if changed.channel == self.channel) {
                    return Ok(());
                }
            }
        }
        self.news = None;
        let news = self.client.news.subscribe();
        self.client.call(&Subscribe { channel: self.channel.clone() }).await?;
        self.news = Some(news);
        Ok(())
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        self.client.mention(&Unsubscribe { channel: self.channel.clone() });
    }
}
