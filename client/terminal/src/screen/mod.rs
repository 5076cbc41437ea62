//! The client on the whole screen. Keys come down to the same lines and actions as in plain mode.

mod creatures;
mod display;
mod frame;
mod menu;
mod paint;
mod tactics;
mod ui;

use std::cell::RefCell;
use std::time::Duration;

use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use futures_util::StreamExt;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, interval};

use self::display::Display;
use self::ui::Ui;
use crate::Outcome;
use crate::app::{Answer, App};

/// Enough for a pasted script.
const MAX_WAITING_KEYS: usize = 1 << 16;

pub async fn run(app: App, answer: Answer) -> Outcome {
    let (display, connected) = (RefCell::new(Display::open()?), app.client.connected());
    let (sender, events) = mpsc::channel(MAX_WAITING_KEYS);
    tokio::select! {
        ended = converse(app, answer, events, &display) => ended,
        ended = attend(sender, connected, &display) => ended,
    }
}

/// Takes keys and news in turn. It stands still while it waits for a reply from the server.
async fn converse(
    mut app: App,
    answer: Answer,
    mut events: mpsc::Receiver<Event>,
    display: &RefCell<Display>,
) -> Outcome {
    let mut ui = Ui::default();
    ui.catch_up(&mut app).await;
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
            news = app.news() => app.hear(news).await,
            _ = clock.tick() => {}
        }
        ui.catch_up(&mut app).await;
    }
    Ok(())
}

/// Never waits for the server, so that Ctrl-C always works, and a lost connection always shows.
async fn attend(
    sender: mpsc::Sender<Event>,
    mut connected: watch::Receiver<bool>,
    display: &RefCell<Display>,
) -> Outcome {
    let mut events = EventStream::new();
    loop {
        tokio::select! {
            event = events.next() => match event.transpose()? {
                None => return Ok(()),
                Some(Event::Key(key)) if (key.modifiers, key.code) == (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                    return Ok(());
                }
                // Keys pressed at a frozen screen must not all be played when it thaws.
                Some(Event::Key(key)) if key.kind == KeyEventKind::Release || !*connected.borrow() => {}
                Some(event) => {
                    if matches!(event, Event::Resize(..)) {
                        display.borrow_mut().repaint()?;
                    }
                    let _dropped_in_a_flood = sender.try_send(event);
                }
            },
            Ok(()) = connected.changed() => display.borrow_mut().set_connected(*connected.borrow())?,
        }
    }
}
