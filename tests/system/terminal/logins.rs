//! What `warren play` keeps of a login, and who can read it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use super::*;
use crate::harness::{PASSWORD, Server, use_up_guesses};

/// A file, or a folder and all that is in it.
fn tree(path: PathBuf) -> Vec<PathBuf> {
    let inside = fs::read_dir(&path).into_iter().flatten().flat_map(|entry| tree(entry.unwrap().path()));
    inside.chain([path.clone()]).collect()
}

fn open_to_others(home: &Home) -> Vec<PathBuf> {
    let is_open = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o077 != 0;
    tree(home.path().join("play")).into_iter().filter(is_open).collect()
}

#[tokio::test]
async fn a_terminal_that_has_logged_out_is_not_kept_out_by_guessers() {
    let (server, home, other) = (Server::embedded().await, Home::new(), Home::new());
    let mut pipe = Pipe::start(&mut home.play(&server.url()));
    pipe.ask(&format!("register Ana\n{PASSWORD}\n{PASSWORD}"), "You are Ana.").await;
    pipe.ask("logout", "You are not logged in").await;
    pipe.end().await;

    use_up_guesses(&server, "Ana").await;
    for (home, answer) in [(&other, "too many attempts"), (&home, "You are Ana.")] {
        let mut pipe = Pipe::start(&mut home.play(&server.url()));
        pipe.ask(&format!("login Ana\n{PASSWORD}"), answer).await;
        pipe.end().await;
    }
}

#[tokio::test]
async fn tokens_are_private_and_those_left_open_are_made_so() {
    let (server, home) = (Server::embedded().await, Home::new());
    let mut pipe = Pipe::start(&mut home.play(&server.url()));
    pipe.ask(&format!("register Ana\n{PASSWORD}\n{PASSWORD}"), "You are Ana.").await;
    pipe.end().await;
    assert_eq!(open_to_others(&home), Vec::<PathBuf>::new());

    fs::write(home.path().join("play/warren.db"), "").unwrap();
    for path in tree(home.path().join("play")) {
        fs::set_permissions(&path, fs::Permissions::from_mode(if path.is_dir() { 0o755 } else { 0o644 })).unwrap();
    }
    assert_eq!(open_to_others(&home).len(), 6);
    let mut pipe = Pipe::start(&mut home.play(&server.url()));
    pipe.ask("look", "You are Ana.").await;
    pipe.end().await;
    assert_eq!(open_to_others(&home), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn a_student_registers_with_a_sign_up_link_on_a_server_for_members() {
    let (server, home) = (Server::embedded_with(crate::admission::MEMBERS_ONLY).await, Home::new());
    let mut pipe = Pipe::start(&mut home.play(&server.url()));
    pipe.ask("look", "This server is for its members.").await;
    pipe.ask("register Ana", "Type signup").await;
    pipe.ask("signup nonsense", "no such sign-up code").await;
    pipe.end().await;

    let made = crate::admission::signup_code(&server, "1").await;
    let mut pipe = Pipe::start(&mut home.play(made["link"].as_str().unwrap()));
    pipe.ask(&format!("register Ana\n{PASSWORD}\n{PASSWORD}"), "You are Ana.").await;
    pipe.ask("logout", "This server is for its members.").await;
    pipe.end().await;
}

#[tokio::test]
async fn the_operators_links_are_shown_before_a_password_is_chosen() {
    let server = Server::embedded_with("--set gateway.terms_url=https://example.org/terms").await;
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play(&server.url()));
    pipe.ask("register Ana", "Terms of use: https://example.org/terms").await;
    pipe.ask(&format!("{PASSWORD}\n{PASSWORD}"), "You are Ana.").await;
    pipe.end().await;
}
