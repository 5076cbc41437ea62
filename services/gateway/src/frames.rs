//! The frames on their way to one client. Sending never waits, so a reader that stalls delays nobody.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use futures_util::Sink;
pub use tokio_tungstenite::tungstenite::Utf8Bytes as Text;
use warren_protocol::frame::{Bye, Frame};
use warren_protocol::to_json;
use warren_runtime::encode;

use crate::permit::Permit;

/// A client is cut off when more than this waits for it, not counting the two largest frames, which may be reports.
const MAX_BACKLOG_BYTES: usize = 4 << 20;

/// Where frames are written. Why that fails is of no interest.
pub type Transport<'a> = dyn Sink<Text, Error = ()> + Send + 'a;

pub struct Frames {
    waiting: VecDeque<Text>,
    waiting_bytes: usize,
    /// The sizes of the two largest frames since the queue was last empty.
    largest: [usize; 2],
    /// The size of the frame that the transport was given last, until it is flushed.
    writing: Option<usize>,
    cut: bool,
    permit: Arc<Permit>,
}

impl Frames {
    pub fn new(permit: &Arc<Permit>) -> Frames {
        let (waiting, waiting_bytes, largest, writing, cut) = Default::default();
        Frames { waiting, waiting_bytes, largest, writing, cut, permit: permit.clone() }
    }

    pub fn send(&mut self, frame: &Frame) {
        self.send_text(encode(frame).try_into().unwrap_or_default());
    }

    pub fn send_text(&mut self, text: Text) {
        let [first, second] = if self.waiting.is_empty() { [0; 2] } else { self.largest };
        self.largest = [first.max(text.len()), second.max(first.min(text.len()))];
        if !self.cut && self.waiting_bytes + text.len() > MAX_BACKLOG_BYTES + self.largest.iter().sum::<usize>() {
            metrics::counter!("warren_slow_readers_total").increment(1);
            self.cut = true;
        }
        if !self.cut {
            self.queue(text);
        }
    }

    /// With no room for a frame, the client is told why in its place.
    fn queue(&mut self, mut text: Text) {
        if let Err(error) = self.permit.hold(text.len()) {
            self.permit.release(text.len());
            (text, self.cut) = (to_json(&Frame::Bye(Bye { error })).get().into(), true);
            let _sent_even_so = self.permit.hold(text.len());
        }
        self.waiting_bytes += text.len();
        self.waiting.push_back(text);
    }

    pub fn is_cut_off(&self) -> bool {
        self.cut
    }

    pub fn are_all_written(&self) -> bool {
        self.waiting.is_empty() && self.writing.is_none()
    }

    /// Flushes once, after the last frame: a write to a socket costs more than all else about a move's update and reply.
    pub fn poll_write(&mut self, context: &mut Context, mut transport: Pin<&mut Transport>) -> Poll<Result<(), ()>> {
        while !self.waiting.is_empty() {
            ready!(transport.as_mut().poll_ready(context))?;
            let text = self.waiting.pop_front().unwrap_or_default();
            self.waiting_bytes -= text.len();
            self.permit.release(self.writing.replace(text.len()).unwrap_or(0));
            transport.as_mut().start_send(text)?;
        }
        ready!(transport.poll_flush(context))?;
        self.permit.release(self.writing.take().unwrap_or(0));
        self.waiting.shrink_to(4);
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::SinkExt;

    use super::*;
    use crate::{Capacity, Settings};

    async fn read(frames: &mut Frames) -> Vec<Text> {
        let mut read = Vec::new();
        std::future::poll_fn(|context| frames.poll_write(context, std::pin::pin!((&mut read).sink_map_err(drop))))
            .await
            .unwrap();
        read
    }

    #[tokio::test]
    async fn large_reports_pass_but_a_pile_of_unread_frames_cuts_the_reader_off() {
        let mut frames = Frames::new(&Capacity::new(Settings::default()).admit_local());
        for _ in 0..3 {
            frames.send_text("x".repeat(15 << 20).into());
            frames.send_text("x".repeat(15 << 20).into());
            assert_eq!(read(&mut frames).await.len(), 2);
        }
        (0..4_000).for_each(|_| frames.send_text("x".repeat(1 << 10).into()));
        assert!(!frames.is_cut_off());
        (0..100).for_each(|_| frames.send_text("x".repeat(1 << 10).into()));
        assert!(frames.is_cut_off());
    }

    #[tokio::test]
    async fn readers_that_stall_share_the_memory_for_large_frames() {
        let capacity = Capacity::new(Settings { buffer_mib: 4, ..Settings::default() });
        let [mut first, mut second] = [(); 2].map(|()| Frames::new(&capacity.admit_local()));
        first.send_text("x".repeat(3 << 20).into());
        second.send_text("x".repeat(3 << 20).into());
        assert!(second.is_cut_off() && read(&mut second).await[0].contains("4 MiB of large messages"));
        assert!(!first.is_cut_off() && read(&mut first).await[0].len() == 3 << 20);
    }
}
