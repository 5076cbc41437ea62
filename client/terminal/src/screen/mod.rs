//! The client on the whole screen. Keys turn into the same lines and actions as in plain mode.

mod display;
mod frame;
mod log;
mod menu;
mod ui;

use std::cell::RefCell;
use std::time::Duration;

use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use futures_util::StreamExt;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, interval};

use self::display::Display;
use self::ui::Ui;
use crate::Result;
use crate::app::{Answer, App};

/// Enough for a pasted script.
const MAX_WAITING_KEYS: usize = 1 << 16;

pub async fn run(app: App, answer: Answer) -> Result {
    let (display, connected) = (RefCell::new(Display::open()?), app.client.connected());
    let (sender, events) = mpsc::channel(MAX_WAITING_KEYS);
    tokio::select! {
        ended = main_loop(app, answer, events, &display) => ended,
        ended = read_input(sender, connected, &display) => ended,
    }
}

/// Handles keys and server messages one at a time, and does not draw while it waits for a reply from the server.
async fn main_loop(
    mut app: App,
    answer: Answer,
    mut events: mpsc::Receiver<Event>,
    display: &RefCell<Display>,
) -> Result {
    let mut ui = Ui::default();
    ui.refresh(&mut app).await;
    ui.show(Ok(answer));
    let mut clock = interval(Duration::from_millis(500));
    clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !app.quit {
        if events.is_empty() {
            display.borrow_mut().draw(|buffer| frame::draw(&app, &mut ui, buffer))?;
        }
        tokio::select! {
            event = events.recv() => if let Some(Event::Key(key)) = event {
                ui.press(&mut app, key).await;
            },
            incoming = app.receive() => app.handle(incoming).await,
            _ = clock.tick() => {}
        }
        ui.refresh(&mut app).await;
    }
    Ok(())
}

/// Never waits for the server, so that Ctrl-C always works, and a lost connection always shows.
async fn read_input(
    sender: mpsc::Sender<Event>,
    mut connected: watch::Receiver<bool>,
    display: &RefCell<Display>,
) -> Result {
    let mut events = EventStream::new();
    loop {
        tokio::select! {
            event = events.next() => match event.transpose()? {
                None => return Ok(()),
                Some(Event::Key(key)) if (key.modifiers, key.code) == (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                    return Ok(());
                }
                // Keys pressed while disconnected must not all be played on reconnecting.
                Some(Event::Key(key)) if key.kind == KeyEventKind::Release || !*connected.borrow() => {}
                Some(event) => {
                    if matches!(event, Event::Resize(..)) {
                        display.borrow_mut().repaint()?;
                    }
                    // When the queue is full, the key is dropped.
                    _ = sender.try_send(event);
                }
            },
            Ok(()) = connected.changed() => display.borrow_mut().set_connected(*connected.borrow())?,
        }
    }
}
