//! How the client treats the terminal, in both of its modes.

use rustix::process::Signal;
use serde_json::json;
use warren_protocol::chat::Say;
use warren_protocol::content::{File, Upload};
use warren_protocol::{Blob, Shelf};
use warren_testkit::Proxy;

use super::tty::{CTRL_C, LEFT, RIGHT};
use super::{Home, Tty};
use crate::harness::{PASSWORD, Server, guest, me, registered, start_match, table};

const MODES: [&str; 2] = ["", "--plain"];

#[tokio::test]
async fn a_password_never_shows_and_every_signal_leaves_the_terminal_as_it_was() {
    let server = Server::embedded().await;
    registered(&server.url(), "Ana").await;
    for (mode, signal) in MODES.into_iter().cycle().zip([Signal::TERM, Signal::TERM, Signal::HUP, Signal::INT]) {
        let home = Home::new();
        let mut tty = Tty::start(&home.play(&format!("{mode} {} login Ana", server.url())));
        tty.see("Password:").await;
        tty.enter(PASSWORD);
        tty.see_any(&["You are Ana.", "Ana · http"]).await;
        tty.enter("register Bo");
        tty.see("New password:").await;
        tty.signal(signal);
        tty.ends_cleanly().await;
        assert!(!tty.written().contains("horse"));

        let login = std::fs::read_dir(home.path().join("play/logins")).unwrap().next().unwrap().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&login.metadata().unwrap()) & 0o077, 0);
    }
}

#[tokio::test]
async fn what_others_write_cannot_steer_the_terminal() {
    const SLY: &str = "a\x1b]0;title\x07\u{9b}2J\u{202e}z";
    let server = Server::embedded().await;
    let (host, _) = guest(&server.url()).await;
    let mut table = table("tactics", [me(), me()], json!({}));
    for (slot, shelf, text) in [
        ("map", Shelf::Maps, "1,1;road\n2,1;road"),
        ("army1", Shelf::Armies, "1,1,1;tank"),
        ("army2", Shelf::Armies, "2,1,1;tank"),
    ] {
        let files = vec![File { name: SLY.to_owned(), data: Blob(text.into()), layer: None }];
        let upload = Upload { shelf, kind: None, name: None, files, save: false, basis: None };
        table.content.insert(slot.to_owned(), host.call(&upload).await.unwrap().item.id);
    }
    let id = start_match(&host, &table).await;
    host.call(&Say { room: Some(id.clone()), tournament: None, text: SLY.to_owned() }).await.unwrap();
    for mode in MODES {
        let home = Home::new();
        let tty = Tty::start(&home.play(&format!("{mode} {}/#/match/{id}", server.url())));
        tty.see("says: a").await;
        let written = tty.written();
        assert!(
            written.contains("title")
                && !written.contains(['\x07', '\u{9b}', '\u{202e}'])
                && !written.contains("\x1b]")
        );
    }
}

#[tokio::test]
async fn a_lost_connection_shows_and_heals() {
    let server = Server::embedded().await;
    for mode in MODES {
        let (proxy, home) = (Proxy::start(&server.url()).await, Home::new());
        let mut tty = Tty::start(&home.play(&format!("{mode} {} tactics map=millbrook", proxy.url())));
        tty.see_any(&["Your turn", "give orders"]).await;
        proxy.cut();
        tty.see("The connection is lost").await;
        proxy.mend();
        if mode.is_empty() {
            tty.gone("The connection is lost").await
        } else {
            tty.see("Connected again").await
        }
        tty.enter("end");
        tty.see("Round 2").await;
        proxy.cut();
        tty.press(CTRL_C);
        tty.ends_cleanly().await;
    }
}

#[tokio::test]
async fn no_key_waits_for_the_next_after_a_long_paste_or_a_resize() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play(&format!("tactics me me {}", home.skirmish())));
    tty.see("Player 1 to play").await;
    tty.enter(&([RIGHT, LEFT].concat().repeat(300) + "end"));
    tty.see("Player 2 to play").await;

    for (columns, next) in (80..100).zip(["Player 1 to play", "Player 2 to play"].into_iter().cycle()).take(6) {
        tty.signal(Signal::STOP);
        tty.resize(columns + 1, 30);
        tty.enter("end");
        tty.signal(Signal::CONT);
        tty.see(next).await;
    }
}
