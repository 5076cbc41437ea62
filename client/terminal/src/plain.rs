//! The client as lines of text, for screen readers and pipes. It writes no control character but the newline.

use std::io::{self, BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::pin::pin;

use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use futures_util::{StreamExt, stream};
use tokio::sync::{oneshot, watch};
use warren_engine::text::{decode_line, printable};
use warren_protocol::Seat;

use crate::Result;
use crate::app::{Answer, App};
use crate::narration;

const MAX_LINE_BYTES: u64 = 1 << 16;

pub async fn run(app: App, answer: Answer) -> Result {
    let connected = app.client.connected();
    tokio::select! {
        ended = main_loop(app, answer) => ended,
        Err(error) = report_connection(connected) => Err(error.into()),
    }
}

async fn main_loop(mut app: App, mut answer: Answer) -> Result {
    let interactive = stdin().is_terminal();
    let mut lines = pin!(stream::unfold((), |()| async { Some((read_line().await?, ())) }));
    let mut printer = Printer::default();
    // From a pipe, an order that has come before its turn.
    let mut held: Option<String> = None;
    loop {
        printer.print_new(&mut app, std::mem::take(&mut answer))?;
        if app.quit {
            return Ok(());
        }
        let line = match (held.take_if(|line| !app.is_early(line)), app.secret_prompt()) {
            (Some(line), _) => Some(line),
            (None, Some(prompt)) if interactive => Some(read_secret(prompt).await?),
            (None, _) => tokio::select! {
                biased;
                incoming = app.receive() => {
                    app.handle(incoming).await;
                    continue;
                }
                line = lines.next(), if held.is_none() => line,
            },
        };
        match line {
            Some(line) if !interactive && app.is_early(&line) => held = Some(line),
            Some(line) => answer = app.execute(&line).await.unwrap_or_else(|problem| problem.lines()),
            None => return Ok(()),
        }
    }
}

/// Prints what is new since its last call.
#[derive(Default)]
struct Printer {
    visit: u64,
    instructions: (Option<(Seat, u64)>, Answer),
}

impl Printer {
    fn print_new(&mut self, app: &mut App, answer: Answer) -> io::Result<()> {
        let messages = std::mem::take(&mut app.messages);
        let current = app.current_match().ok();
        let arrived = std::mem::replace(&mut self.visit, app.visit) != app.visit;
        if arrived {
            print(
                current
                    .map(|it| format!("{}: {}. Type help for the orders.", app.title(&it.about.game), it.names.all())),
            )?;
            print(app.look())?;
            self.instructions = Default::default();
        }
        let clock = current.filter(|it| it.turn().is_some()).and_then(|it| it.seconds_left());
        let instructions = (current.and_then(|it| it.question()), app.instructions());
        print(messages.into_iter().map(|(_, line)| line).chain(answer))?;
        if instructions != self.instructions && !app.quit {
            // Generic instructions say nothing of the position, so each turn begins with it.
            if instructions.0.is_some() && !arrived && current.is_some_and(|it| it.is_generic()) {
                print(app.look())?;
            }
            print(&instructions.1)?;
            print(
                clock
                    .filter(|_| instructions.0 != self.instructions.0 && !instructions.1.is_empty())
                    .map(|seconds| narration::long_time(seconds).unwrap_or_else(|| format!("{seconds} seconds")))
                    .map(|time| format!("You have {time}.")),
            )?;
            self.instructions = instructions;
        }
        Ok(())
    }
}

/// All output goes through here, since any line may hold someone else's text.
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

/// Reads on a plain thread, since the runtime would wait for a blocking task at shutdown.
async fn read_line() -> Option<String> {
    let (sender, line) = oneshot::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        let text = decode_line(&bytes).trim_end_matches(['\r', '\n']).to_owned();
        _ = sender.send(read.is_ok_and(|length| length > 0).then_some(text));
    });
    line.await.ok().flatten()
}

/// Reads a line without showing it. It is empty if the user cancels.
async fn read_secret(prompt: &str) -> io::Result<String> {
    struct RawMode;
    impl Drop for RawMode {
        fn drop(&mut self) {
            _ = disable_raw_mode();
            _ = writeln!(stdout());
        }
    }
    enable_raw_mode()?;
    let (_raw_mode, mut events, mut secret) = (RawMode, EventStream::new(), String::new());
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
