//! Logging in and out.

use warren_protocol::accounts::{LogIn, LogOut, Login, Register};
use warren_protocol::{Channel, User};

use super::{Answer, App};
use crate::Result;

/// A password that is being asked for. It is never part of a command, where it would show.
pub enum PasswordStep {
    LogIn { name: String },
    Choose { name: String },
    Repeat { name: String, password: String },
}

impl App {
    /// What to ask, if the next line is a password and must not be shown.
    pub fn secret_prompt(&self) -> Option<&'static str> {
        self.password_step.as_ref().map(|password_step| match password_step {
            PasswordStep::LogIn { .. } => "Password: ",
            PasswordStep::Choose { .. } => "New password: ",
            PasswordStep::Repeat { .. } => "The same again: ",
        })
    }

    pub(super) fn ask_password(&mut self, name: &str, new: bool) -> Result {
        let name = name.trim_matches('"').to_owned();
        if name.is_empty() {
            return Err("Give your nickname too, as in login Ana or register Ana.".into());
        }
        self.password_step = Some(if new { PasswordStep::Choose { name } } else { PasswordStep::LogIn { name } });
        Ok(())
    }

    pub(super) async fn enter_password(&mut self, password_step: PasswordStep, typed: &str) -> Result<Answer> {
        let login = match password_step {
            _ if typed.is_empty() => return Ok(vec!["Never mind.".to_owned()]),
            PasswordStep::LogIn { name } => self.client.call(&LogIn { name, password: typed.to_owned() }).await?,
            PasswordStep::Choose { name } => {
                self.password_step = Some(PasswordStep::Repeat { name, password: typed.to_owned() });
                return Ok(Answer::new());
            }
            PasswordStep::Repeat { password, .. } if password != typed => {
                return Err("The two passwords differ.".into());
            }
            PasswordStep::Repeat { name, password } => self.client.call(&Register { name, password }).await?,
        };
        let advice =
            |code| format!("Keep this recovery code: {code}. In the browser, it replaces a forgotten password.");
        let answer = login.recovery_code.iter().map(advice).collect();
        self.set_login(Some(login));
        self.go_to_lobby();
        self.read_lobby().await.map(|()| answer)
    }

    /// The user; a stranger becomes a guest.
    pub(super) async fn ensure_user(&mut self) -> Result<User> {
        if let Some(user) = &self.user {
            return Ok(user.clone());
        }
        let login = self.client.guest().await?;
        let user = login.user.clone();
        self.set_login(Some(login));
        self.listen(Channel::user(&user.id));
        Ok(user)
    }

    pub(super) async fn log_out(&mut self) -> Result {
        self.client.call(&LogOut { token: None }).await?;
        self.set_login(None);
        self.go_to_lobby();
        self.read_lobby().await
    }

    fn set_login(&mut self, login: Option<Login>) {
        if let Err(error) = (self.remember)(login.as_ref().map(|login| login.token.as_str())) {
            self.notify(format!("Your login cannot be kept for next time: {error}"));
        }
        self.user = login.map(|login| login.user);
    }
}
