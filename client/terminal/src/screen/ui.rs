//! What the screen keeps besides the app, and where each key goes.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::creatures::{self, Workshop};
use super::menu::Menu;
use super::tactics::Field;
use crate::Outcome;
use crate::app::{Answer, App, Place, Tone};
use crate::words::View;

const MAX_LOG_LINES: usize = 1000;
const MAX_LINE_BYTES: usize = 2000;
const PAGE_ROWS: usize = 4;

/// What a screen makes of a key.
pub enum Response {
    /// Nothing, so it may begin a line.
    Ignored,
    Done,
    Obey(String),
    /// The start of a line, for the user to finish.
    Begin(String),
}

/// All of it is made anew in each place.
#[derive(Default)]
pub struct Ui {
    visit: u64,
    pub log: Log,
    /// Present while a line is being typed.
    pub line: Option<String>,
    /// Stands in for the hints until the next key.
    pub message: Option<Result<String, String>>,
    pub sheet: Option<Sheet>,
    pub menu: Menu,
    pub field: Field,
    pub workshop: Workshop,
}

#[derive(Default)]
pub struct Log {
    pub lines: Vec<(Tone, String)>,
    /// How many of the last lines have come since the user's last move.
    pub fresh: usize,
    /// How many rows it is scrolled back.
    pub back: usize,
}

/// A long answer, laid over the screen.
pub struct Sheet {
    pub lines: Answer,
    pub scroll: usize,
}

impl Ui {
    pub async fn catch_up(&mut self, app: &mut App) {
        if self.visit != app.visit {
            *self = Ui { visit: app.visit, ..Ui::default() };
        }
        self.log.fresh += app.said.len();
        self.log.lines.append(&mut app.said);
        self.log.lines.drain(..self.log.lines.len().saturating_sub(MAX_LOG_LINES));
        self.field.catch_up(app).await;
    }

    pub fn show(&mut self, answer: Outcome<Answer>) {
        const FITS: usize = 78;
        let (good, lines) = answer.map_or_else(|problem| (false, problem.lines()), |lines| (true, lines));
        match &lines[..] {
            [] => {}
            [line] if line.len() <= FITS => {
                self.message = Some(if good { Ok(line.clone()) } else { Err(line.clone()) })
            }
            _ => self.sheet = Some(Sheet { lines, scroll: 0 }),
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
        let seen = app.sitting().ok().map(|sitting| sitting.sight(sitting.seat()).seq);
        let answer = match self.respond(app, code).await {
            Ok(Response::Obey(line)) => {
                self.sheet = None;
                app.obey(&line).await
            }
            Ok(Response::Begin(line)) => return self.line = Some(line),
            other => other.map(|_| Answer::new()),
        };
        if seen != app.sitting().ok().map(|sitting| sitting.sight(sitting.seat()).seq) {
            (self.log.fresh, self.log.back) = (0, 0);
        }
        self.catch_up(app).await;
        self.show(answer);
        if app.secret_prompt().is_some() {
            self.line.get_or_insert_default();
        }
    }

    async fn respond(&mut self, app: &mut App, code: KeyCode) -> Outcome<Response> {
        if self.line.is_some() || app.secret_prompt().is_some() {
            return Ok(self.edit(code, app.secret_prompt().is_some()));
        }
        let response = match (&mut self.sheet, code) {
            (Some(sheet), _) => {
                match code {
                    KeyCode::Up => sheet.scroll = sheet.scroll.saturating_sub(1),
                    KeyCode::Down => sheet.scroll += 1,
                    KeyCode::PageUp => sheet.scroll = sheet.scroll.saturating_sub(3 * PAGE_ROWS),
                    KeyCode::PageDown => sheet.scroll += 3 * PAGE_ROWS,
                    // It stays in sight while an order is typed from it.
                    KeyCode::Char(c) if c == ':' || c.is_alphabetic() && !letters_play(app) => return Ok(begin(c)),
                    _ => self.sheet = None,
                }
                Response::Done
            }
            (None, KeyCode::PageUp | KeyCode::PageDown) => {
                let back = self.log.back;
                self.log.back = if code == KeyCode::PageUp { back + PAGE_ROWS } else { back.saturating_sub(PAGE_ROWS) };
                Response::Done
            }
            (None, _) => match &app.place {
                Place::Lobby => self.menu.press(app, code),
                Place::Building(_) => self.workshop.press(app, code).await?,
                Place::Table(_) if code == KeyCode::Esc => Response::Obey("lobby".to_owned()),
                Place::Match(sitting) if sitting.is_over() && code == KeyCode::Esc => {
                    Response::Obey("lobby".to_owned())
                }
                Place::Match(sitting) => match sitting.view() {
                    View::Tactics(_) => self.field.press(app, code).await?,
                    View::Creatures(_) => creatures::press(app, code).await?,
                    _ => Response::Ignored,
                },
                Place::Table(_) => Response::Ignored,
            },
        };
        Ok(match (response, code) {
            (Response::Ignored, KeyCode::Char('?') | KeyCode::F(1)) => Response::Obey("help".to_owned()),
            (Response::Ignored, KeyCode::Char(c)) if c == ':' || c != ' ' && !letters_play(app) => begin(c),
            (response, _) => response,
        })
    }

    fn edit(&mut self, code: KeyCode, secret: bool) -> Response {
        let line = self.line.get_or_insert_default();
        match code {
            KeyCode::Char(c) if line.len() < MAX_LINE_BYTES => line.push(c),
            KeyCode::Backspace => {
                line.pop();
                self.line.take_if(|line| line.is_empty() && !secret);
            }
            KeyCode::Enter => return Response::Obey(self.line.take().unwrap_or_default()),
            KeyCode::Esc => {
                self.line = None;
                return Response::Obey(String::new());
            }
            _ => {}
        }
        Response::Done
    }
}

fn begin(first: char) -> Response {
    Response::Begin(if first == ':' { String::new() } else { first.to_string() })
}

/// Where letters are keys of the game, only a colon begins a line.
fn letters_play(app: &App) -> bool {
    matches!(app.place, Place::Building(_)) || app.sitting().is_ok_and(|it| matches!(it.view(), View::Creatures(_)))
}
