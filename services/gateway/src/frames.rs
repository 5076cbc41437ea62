//! The frames on their way to one client. Sending never waits, so a reader that stalls delays nobody.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;
use tokio::sync::mpsc;
use warren_protocol::frame::{Bye, Frame};
use warren_protocol::to_json;
use warren_runtime::encode;

use crate::permit::Permit;

/// A client is cut off when more than this waits for it, not counting the two largest frames, which may be reports.
const MAX_BACKLOG_BYTES: usize = 4 << 20;

/// The session's end.
pub struct FrameSender {
    frames: mpsc::UnboundedSender<String>,
    backlog: Arc<AtomicUsize>,
    /// The sizes of the two largest frames since the queue was last empty.
    largest: [usize; 2],
    cut: bool,
    permit: Arc<Permit>,
}

/// The transport's end.
pub struct FrameReceiver {
    frames: mpsc::UnboundedReceiver<String>,
    backlog: Arc<AtomicUsize>,
    /// The size of the frame that the transport is writing.
    writing: usize,
    permit: Arc<Permit>,
}

pub fn frame_channel(permit: &Arc<Permit>) -> (FrameSender, FrameReceiver) {
    let ((sender, receiver), backlog) = (mpsc::unbounded_channel(), Arc::<AtomicUsize>::default());
    (
        FrameSender { frames: sender, backlog: backlog.clone(), largest: [0; 2], cut: false, permit: permit.clone() },
        FrameReceiver { frames: receiver, backlog, writing: 0, permit: permit.clone() },
    )
}

impl FrameSender {
    /// Takes a [`Frame`], or what encodes as one.
    pub fn send(&mut self, frame: &impl Serialize) {
        self.send_text(String::from_utf8(encode(frame)).unwrap_or_default());
    }

    fn send_text(&mut self, text: String) {
        let waiting = self.backlog.fetch_add(text.len(), Relaxed);
        let [first, second] = if waiting == 0 { [0; 2] } else { self.largest };
        self.largest = [first.max(text.len()), second.max(first.min(text.len()))];
        if waiting + text.len() > MAX_BACKLOG_BYTES + self.largest.iter().sum::<usize>() {
            metrics::counter!("warren_slow_readers_total").increment(1);
            self.cut = true;
        }
        if !self.cut {
            self.queue(text);
        }
    }

    /// With no room for a frame, the client is told why in its place.
    fn queue(&mut self, mut text: String) {
        if let Err(error) = self.permit.hold(text.len()) {
            self.permit.release(text.len());
            (text, self.cut) = (to_json(&Frame::Bye(Bye { error })).to_string(), true);
            let _sent_even_so = self.permit.hold(text.len());
        }
        let _the_session_asks_is_closed = self.frames.send(text);
    }

    /// Whether the client has gone, or has been cut off.
    pub fn is_closed(&self) -> bool {
        self.cut || self.frames.is_closed()
    }
}

impl FrameReceiver {
    /// The next frame, or nothing once the session has ended and all its frames are out.
    pub async fn next(&mut self) -> Option<String> {
        self.permit.release(std::mem::take(&mut self.writing));
        let text = self.frames.recv().await?;
        self.writing = text.len();
        self.backlog.fetch_sub(text.len(), Relaxed);
        Some(text)
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Admission, Settings};

    #[tokio::test]
    async fn large_reports_pass_but_a_pile_of_unread_frames_cuts_the_reader_off() {
        let (mut outgoing, mut queued) = frame_channel(&Admission::new(Settings::default()).admit_local());
        for _ in 0..3 {
            outgoing.send_text("x".repeat(15 << 20));
            outgoing.send_text("x".repeat(15 << 20));
            assert!(queued.next().await.is_some() && queued.next().await.is_some());
        }
        (0..4_000).for_each(|_| outgoing.send_text("x".repeat(1 << 10)));
        assert!(!outgoing.is_closed());
        (0..100).for_each(|_| outgoing.send_text("x".repeat(1 << 10)));
        assert!(outgoing.is_closed());
    }

    #[tokio::test]
    async fn readers_that_stall_share_the_memory_for_large_frames() {
        let admission = Admission::new(Settings { buffer_mib: 4, ..Settings::default() });
        let [mut first, mut second] = [(); 2].map(|()| frame_channel(&admission.admit_local()));
        first.0.send_text("x".repeat(3 << 20));
        second.0.send_text("x".repeat(3 << 20));
        assert!(second.0.is_closed() && second.1.next().await.unwrap().contains("4 MiB of large messages"));
        assert!(!first.0.is_closed() && first.1.next().await.unwrap().len() == 3 << 20);
    }
}
