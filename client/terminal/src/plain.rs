//! The client as lines of text, for screen readers and pipes. It writes no control character but the newline.

use std::io::{self, BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::pin::pin;

use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use futures_util::{StreamExt, stream};
use tokio::sync::{oneshot, watch};
use warren_engine::text::printable;
use warren_protocol::Seat;

use crate::Outcome;
use crate::app::{Answer, App};

const MAX_LINE_BYTES: u64 = 1 << 16;

pub async fn run(app: App, answer: Answer) -> Outcome {
    let connected = app.client.connected();
    tokio::select! {
        ended = converse(app, answer) => ended,
        Err(error) = report_connection(connected) => Err(error.into()),
    }
}

async fn converse(mut app: App, mut answer: Answer) -> Outcome {
    let by_hand = stdin().is_terminal();
    let mut lines = pin!(stream::unfold((), |()| async { Some((read_line().await?, ())) }));
    let mut narrator = Narrator::default();
    // From a pipe, an order that has come before its turn.
    let mut held: Option<String> = None;
    loop {
        narrator.catch_up(&mut app, std::mem::take(&mut answer))?;
        if app.quit {
            return Ok(());
        }
        let line = match (held.take_if(|line| !app.is_early(line)), app.secret_prompt()) {
            (Some(line), _) => Some(line),
            (None, Some(prompt)) if by_hand => Some(read_secret(prompt).await?),
            (None, _) => tokio::select! {
                biased;
                news = app.news() => {
                    app.hear(news).await;
                    continue;
                }
                line = lines.next(), if held.is_none() => line,
            },
        };
        match line {
            Some(line) if !by_hand && app.is_early(&line) => held = Some(line),
            Some(line) => answer = app.obey(&line).await.unwrap_or_else(|problem| problem.lines()),
            None => return Ok(()),
        }
    }
}

/// Says each thing once.
#[derive(Default)]
struct Narrator {
    visit: u64,
    cue: (Option<(Seat, u64)>, Answer),
}

impl Narrator {
    fn catch_up(&mut self, app: &mut App, answer: Answer) -> io::Result<()> {
        let sitting = app.sitting().ok();
        if std::mem::replace(&mut self.visit, app.visit) != app.visit {
            print(
                sitting
                    .map(|it| format!("{}: {}. Type help for the orders.", app.title(&it.about.game), it.names.all())),
            )?;
            print(app.look())?;
            self.cue = Default::default();
        }
        let clock = sitting.filter(|it| it.turn().is_some()).and_then(|it| it.seconds_left());
        let cue = (sitting.and_then(|it| it.question()), app.cue());
        print(app.said.drain(..).map(|(_, line)| line).chain(answer))?;
        if cue != self.cue && !app.quit {
            print(&cue.1)?;
            print(
                clock
                    .filter(|_| cue.0 != self.cue.0 && !cue.1.is_empty())
                    .map(|seconds| format!("You have {seconds} seconds.")),
            )?;
            self.cue = cue;
        }
        Ok(())
    }
}

/// The only way to the terminal, since any line may hold someone else's text.
fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(stdout(), "{}", printable(line.as_ref())))
}

async fn report_connection(mut connected: watch::Receiver<bool>) -> io::Result<()> {
    while connected.changed().await.is_ok() {
        let connected = *connected.borrow_and_update();
        print([if connected { "Connected again." } else { "The connection is lost. Trying again…" }])?;
    }
    Ok(())
}

/// On a thread of its own, since the runtime would wait for one of its own at the end.
async fn read_line() -> Option<String> {
    let (sender, line) = oneshot::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        _ = sender.send(read.is_ok_and(|length| length > 0).then(|| text.to_owned()));
    });
    line.await.ok().flatten()
}

/// Reads a line without showing it. It is empty if the user thinks better of it.
async fn read_secret(prompt: &str) -> io::Result<String> {
    struct Unechoed;
    impl Drop for Unechoed {
        fn drop(&mut self) {
            _ = disable_raw_mode();
            _ = writeln!(stdout());
        }
    }
    enable_raw_mode()?;
    let (_unechoed, mut events, mut secret) = (Unechoed, EventStream::new(), String::new());
    write!(stdout(), "{prompt}")?;
    stdout().flush()?;
    while let Some(event) = events.next().await.transpose()? {
        let Event::Key(key) = event else { continue };
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            _ if key.kind == KeyEventKind::Release => {}
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Ok(secret),
            (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => break,
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => _ = secret.pop(),
            (KeyCode::Char('u'), true) => secret.clear(),
            (KeyCode::Char(c), false) => secret.push(c),
            _ => {}
        }
    }
    Ok(String::new())
}
