//! Coming in and going out.

use warren_protocol::accounts::{LogIn, LogOut, Login, Register};
use warren_protocol::{Channel, User};

use super::{Answer, App};
use crate::Outcome;

/// A password that is being asked for. It is never part of a command, where it would show.
pub enum Challenge {
    LogIn { name: String },
    Choose { name: String },
    Repeat { name: String, password: String },
}

impl App {
    /// What to ask, if the next line is a password and must not be shown.
    pub fn secret_prompt(&self) -> Option<&'static str> {
        self.challenge.as_ref().map(|challenge| match challenge {
            Challenge::LogIn { .. } => "Password: ",
            Challenge::Choose { .. } => "New password: ",
            Challenge::Repeat { .. } => "The same again: ",
        })
    }

    pub(super) fn ask_password(&mut self, name: &str, new: bool) -> Outcome {
        let name = name.trim_matches('"').to_owned();
        if name.is_empty() {
            return Err("Give your nickname too, as in login Ana or register Ana.".into());
        }
        self.challenge = Some(if new { Challenge::Choose { name } } else { Challenge::LogIn { name } });
        Ok(())
    }

    pub(super) async fn answer_challenge(&mut self, challenge: Challenge, typed: &str) -> Outcome<Answer> {
        let login = match challenge {
            _ if typed.is_empty() => return Ok(vec!["Never mind.".to_owned()]),
            Challenge::LogIn { name } => self.client.call(&LogIn { name, password: typed.to_owned() }).await?,
            Challenge::Choose { name } => {
                self.challenge = Some(Challenge::Repeat { name, password: typed.to_owned() });
                return Ok(Answer::new());
            }
            Challenge::Repeat { password, .. } if password != typed => return Err("The two passwords differ.".into()),
            Challenge::Repeat { name, password } => self.client.call(&Register { name, password }).await?,
        };
        self.keep(Some(login));
        self.go_to_lobby();
        self.read_lobby().await.map(|()| Answer::new())
    }

    /// The user; a stranger becomes a guest.
    pub(super) async fn ensure_user(&mut self) -> Outcome<User> {
        if let Some(user) = &self.user {
            return Ok(user.clone());
        }
        let login = self.client.guest().await?;
        let user = login.user.clone();
        self.keep(Some(login));
        self.listen(Channel::user(&user.id));
        Ok(user)
    }

    pub(super) async fn log_out(&mut self) -> Outcome {
        self.client.call(&LogOut { token: None }).await?;
        self.keep(None);
        self.go_to_lobby();
        self.read_lobby().await
    }

    fn keep(&mut self, login: Option<Login>) {
        if let Err(error) = (self.remember)(login.as_ref().map(|login| login.token.as_str())) {
            self.say(format!("Your login cannot be kept for next time: {error}"));
        }
        self.user = login.map(|login| login.user);
    }
}
