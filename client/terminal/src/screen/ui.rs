//! What the screen keeps besides the app, and where each key goes.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use warren_kit::terminal::{Key, Screen};

use super::log::Log;
use super::menu::Menu;
use crate::Result;
use crate::app::{Answer, App, CurrentMatch, Location};

const MAX_LINE_BYTES: usize = 2000;
const PAGE_ROWS: usize = 4;

/// What a screen makes of a key.
pub enum Response {
    /// Nothing, so it may begin a line.
    Ignored,
    Done,
    Show(Answer),
    Execute(String),
    /// The start of a line, for the user to finish.
    Begin(String),
}

/// Reset at each change of location.
#[derive(Default)]
pub struct Ui {
    visit: u64,
    pub log: Log,
    /// Present while a line is being typed.
    pub line: Option<String>,
    /// Replaces the hints until the next key.
    pub message: Option<Result<String, String>>,
    pub popup: Option<Popup>,
    pub menu: Menu,
    /// In a match whose game has a screen of its own.
    pub screen: Option<Box<dyn Screen>>,
}

/// A long answer, laid over the screen.
pub struct Popup {
    pub lines: Answer,
    pub scroll: usize,
}

impl Ui {
    /// Takes in what has changed in the app.
    pub async fn refresh(&mut self, app: &mut App) {
        if self.visit != app.visit {
            let new_screen = app.current_match().ok().and_then(|it| app.known_game(&it.about.game).terminal()?.screen);
            *self = Ui { visit: app.visit, screen: new_screen.map(|new| new()), ..Ui::default() };
        }
        self.log.append(&mut app.messages);
        let (Some(screen), Ok(current)) = (&mut self.screen, app.current_match()) else { return };
        let request = screen.refresh(&current.context());
        if let Ok(request) = request {
            _ = app.perform(request).await;
        }
    }

    pub fn show(&mut self, answer: Result<Answer>) {
        const FITS: usize = 78;
        let (good, lines) = answer.map_or_else(|problem| (false, problem.lines()), |lines| (true, lines));
        match &lines[..] {
            [] => {}
            [line] if line.len() <= FITS => {
                self.message = Some(if good { Ok(line.clone()) } else { Err(line.clone()) })
            }
            _ => self.popup = Some(Popup { lines, scroll: 0 }),
        }
    }

    pub async fn press(&mut self, app: &mut App, key: KeyEvent) {
        self.message = None;
        let code = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('j'), true) => KeyCode::Enter,
            (KeyCode::Char('h'), true) => KeyCode::Backspace,
            (KeyCode::Char('u'), true) if self.line.is_some() => KeyCode::Esc,
            (KeyCode::Char(_), true) => return,
            (code, _) => code,
        };
        let seen = app.current_match().ok().map(CurrentMatch::seq);
        let answer = match self.respond(app, code).await {
            Ok(Response::Execute(line)) => {
                self.popup = None;
                app.execute(&line).await
            }
            Ok(Response::Begin(line)) => return self.line = Some(line),
            Ok(Response::Show(lines)) => Ok(lines),
            other => other.map(|_| Answer::new()),
        };
        if seen != app.current_match().ok().map(CurrentMatch::seq) {
            (self.log.fresh, self.log.scroll) = (0, 0);
        }
        self.refresh(app).await;
        self.show(answer);
        if app.secret_prompt().is_some() {
            self.line.get_or_insert_default();
        }
    }

    async fn respond(&mut self, app: &mut App, code: KeyCode) -> Result<Response> {
        if self.line.is_some() || app.secret_prompt().is_some() {
            return Ok(self.edit(code, app.secret_prompt().is_some()));
        }
        // Where letters are a game's keys, only a colon begins a line.
        let uses_letters =
            matches!(app.location, Location::Building(..)) || self.screen.as_ref().is_some_and(|it| it.uses_letters());
        let response = match (&mut self.popup, code) {
            (Some(popup), _) => {
                match code {
                    KeyCode::Up => popup.scroll = popup.scroll.saturating_sub(1),
                    KeyCode::Down => popup.scroll += 1,
                    KeyCode::PageUp => popup.scroll = popup.scroll.saturating_sub(3 * PAGE_ROWS),
                    KeyCode::PageDown => popup.scroll += 3 * PAGE_ROWS,
                    // It stays in sight while an order is typed from it.
                    KeyCode::Char(c) if c == ':' || c.is_alphabetic() && !uses_letters => return Ok(begin(c)),
                    _ => self.popup = None,
                }
                Response::Done
            }
            (None, KeyCode::PageUp | KeyCode::PageDown) => {
                let back = self.log.scroll;
                self.log.scroll =
                    if code == KeyCode::PageUp { back + PAGE_ROWS } else { back.saturating_sub(PAGE_ROWS) };
                Response::Done
            }
            (None, _) => match &app.location {
                Location::Lobby => self.menu.press(app, code),
                Location::Table(_) if code == KeyCode::Esc => Response::Execute("lobby".to_owned()),
                Location::Match(current) if current.is_over() && code == KeyCode::Esc => {
                    Response::Execute("lobby".to_owned())
                }
                _ => self.pass_to_game(app, code).await?.map_or(Response::Ignored, Response::Show),
            },
        };
        Ok(match (response, code) {
            (Response::Ignored, KeyCode::Char('?') | KeyCode::F(1)) => Response::Execute("help".to_owned()),
            (Response::Ignored, KeyCode::Char(c)) if c == ':' || c != ' ' && !uses_letters => begin(c),
            (response, _) => response,
        })
    }

    /// Gives a key to the game's builder or screen. `None` if it is not used.
    async fn pass_to_game(&mut self, app: &mut App, code: KeyCode) -> Result<Option<Answer>> {
        let Some(key) = game_key(code) else { return Ok(None) };
        match (&mut app.location, &mut self.screen) {
            (Location::Building(builder, _), _) => {
                let Some(step) = builder.press(key)? else { return Ok(None) };
                app.take_step(step).await.map(Some)
            }
            (Location::Match(current), Some(screen)) => {
                let Some(request) = screen.press(&current.context(), key)? else { return Ok(None) };
                app.perform(request).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    fn edit(&mut self, code: KeyCode, secret: bool) -> Response {
        let line = self.line.get_or_insert_default();
        match code {
            KeyCode::Char(c) if line.len() < MAX_LINE_BYTES => line.push(c),
            KeyCode::Backspace => {
                line.pop();
                self.line.take_if(|line| line.is_empty() && !secret);
            }
            KeyCode::Enter => return Response::Execute(self.line.take().unwrap_or_default()),
            KeyCode::Esc => {
                self.line = None;
                return Response::Execute(String::new());
            }
            _ => {}
        }
        Response::Done
    }
}

fn begin(first: char) -> Response {
    Response::Begin(if first == ':' { String::new() } else { first.to_string() })
}

fn game_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        _ => return None,
    })
}
