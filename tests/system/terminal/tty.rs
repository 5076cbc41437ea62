//! A program in a real pseudo-terminal, and what a terminal would show of it.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use warren_testkit::eventually;

pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";
pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const DOWN: &str = "\x1b[B";
pub const CTRL_C: &str = "\x03";

/// It is killed when dropped, and its screen is shown if the test failed.
pub struct Tty {
    child: Mutex<Box<dyn Child + Send + Sync>>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<Output>>,
    /// The terminal's modes before the program began.
    modes: String,
}

struct Output {
    terminal: vt100::Parser,
    bytes: Vec<u8>,
}

impl Tty {
    /// At 80 by 24.
    pub fn start(command: &tokio::process::Command) -> Tty {
        let (command, pair) = (command.as_std(), native_pty_system().openpty(PtySize::default()).unwrap());
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        command.get_envs().for_each(|(name, _)| builder.env_remove(name));
        builder.env("TERM", "xterm-256color");
        let modes = modes(&*pair.master);
        let child = Mutex::new(pair.slave.spawn_command(builder).unwrap());
        let output = Arc::new(Mutex::new(Output { terminal: vt100::Parser::default(), bytes: Vec::new() }));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), output.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut output = shared.lock().unwrap();
                output.terminal.process(&chunk[..length]);
                output.bytes.extend(&chunk[..length]);
            }
        });
        Tty { child, keyboard: pair.master.take_writer().unwrap(), master: pair.master, output, modes }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn enter(&mut self, line: &str) {
        self.press(&format!("{line}{ENTER}"));
    }

    pub fn screen(&self) -> String {
        self.output.lock().unwrap().terminal.screen().contents()
    }

    /// The part of the screen that is drawn in reverse, as a choice is.
    pub fn highlighted(&self) -> String {
        let output = self.output.lock().unwrap();
        let (screen, (rows, columns)) = (output.terminal.screen(), output.terminal.screen().size());
        let cells =
            (0..rows.get()).flat_map(|row| (0..columns.get()).filter_map(move |column| screen.cell(row, column)));
        cells.filter(|cell| cell.inverse()).map(|cell| cell.contents()).collect()
    }

    /// All that the program has written, control sequences included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).into_owned()
    }

    pub async fn see(&self, text: &str) {
        self.see_any(&[text]).await;
    }

    /// Says which of them is there; the first, if several are.
    pub async fn see_any(&self, texts: &[&str]) -> usize {
        let found = std::cell::Cell::new(None);
        eventually(&format!("{texts:?} on the screen"), || async {
            let screen = self.screen();
            found.set(texts.iter().position(|text| screen.contains(text)));
            found.get().is_some()
        })
        .await;
        found.get().unwrap()
    }

    pub async fn gone(&self, text: &str) {
        eventually(&format!("{text:?} to leave the screen"), || async { !self.screen().contains(text) }).await;
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.output.lock().unwrap().terminal.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.lock().unwrap().process_id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    /// Waits for the program to end well, with the terminal as it found it.
    pub async fn ends_cleanly(&self) {
        let status = || self.child.lock().unwrap().try_wait().unwrap();
        eventually("the program to end", || async { status().is_some() }).await;
        assert!(status().unwrap().success(), "{:?}", status());
        assert_eq!(modes(&*self.master), self.modes);
        eventually("the usual screen and cursor", || async {
            let output = self.output.lock().unwrap();
            !output.terminal.screen().alternate_screen() && !output.terminal.screen().hide_cursor()
        })
        .await;
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", termios.input_flags, termios.output_flags, termios.local_flags)
}

impl Drop for Tty {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the screen\n{}", self.screen());
        }
        if let Ok(child) = self.child.get_mut()
            && matches!(child.try_wait(), Ok(None))
        {
            _ = (child.kill(), child.wait());
        }
    }
}
