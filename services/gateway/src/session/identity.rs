//! Who a session is. That comes only from a token that accounts has vouched for.

use std::time::Duration;

use serde_json::{Map, Value};
use tokio::time::Instant;
use warren_engine::refusal::MALFORMED;
use warren_protocol::accounts::{
    ChangePassword, DeleteAccount, Guest, LogIn, LogOut, Login, Recover, Register, Verify,
};
use warren_protocol::reasons::BAD_TOKEN;
use warren_protocol::session::{GameInfo, Hello, Welcome};
use warren_protocol::{Actor, Channel, Device, Json, Refusal, Request, Spec, User, VERSION, random_id, to_json};
use warren_runtime::Call;

use super::Session;
use crate::subscribers::Subscribed;

/// A token is checked when its user's login changes. But checking also extends it, and one may last only a day.
const RENEW_AFTER: Duration = Duration::from_secs(12 * 60 * 60);

pub struct Identity {
    user: User,
    token: String,
    check_at: Instant,
    presence: Subscribed,
    _revocations: Subscribed,
}

impl Identity {
    pub(super) fn is_guest(&self) -> bool {
        self.user.guest
    }
}

impl Session {
    /// The context of the client's command `id`.
    pub(super) fn call(&self, id: u64) -> Call {
        let (actor, sender) = match (&self.identity, &self.sender) {
            (Some(Identity { user, .. }), Some(sender)) => {
                (Actor::User(user.clone()), [user.id.as_str(), sender].join("."))
            }
            (Some(Identity { user, .. }), None) => (Actor::User(user.clone()), self.name.clone()),
            // Strangers cannot be told apart, so the names that they choose could take each other's logins.
            (None, _) => (Actor::Anonymous, self.name.clone()),
        };
        Call { actor, sender, id, peer: self.connection.peer.clone(), device: None, trace: self.trace(id) }
    }

    pub(super) fn trace(&self, id: u64) -> String {
        [&self.name[..8], &id.to_string()].join("-")
    }

    /// The same for a registration. Its repeat must give the password too, so even a stranger's keeps its sender, and
    /// is known for a repeat after a reconnection.
    pub(super) fn registering(&self, id: u64) -> Call {
        match (&self.identity, &self.sender) {
            (None, Some(sender)) => Call { sender: format!("stranger.{sender}"), ..self.call(id) },
            _ => self.call(id),
        }
    }

    /// What accounts may recognise the client by.
    pub(super) fn device(&self) -> Device {
        let sender = self.sender.clone().or_else(|| Some(self.name.clone()));
        Device { token: self.device.clone(), sender, login: self.last_login.clone() }
    }

    pub(super) fn hello(&mut self, call: Call, Hello { token, sender, device }: Hello) -> Result<(), Refusal> {
        let fits =
            |text: &str, min| (min..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic());
        if !sender.as_ref().is_none_or(|sender| fits(sender, 8)) {
            return Err(MALFORMED.with("cause", "`sender` must be 8 to 64 ASCII characters, with no spaces"));
        }
        self.sender = sender.or_else(|| Some(self.name.clone()));
        self.device = device.filter(|device| fits(device, 32)).or(self.device.take()).or_else(|| Some(random_id()));
        self.last_login = token.clone().filter(|token| fits(token, 32)).or(self.last_login.take());
        let gateway = self.gateway.clone();
        let verifying = async move {
            let Some(token) = token else { return Ok(None) };
            // This may be a player who is on their way back to a match.
            match gateway.delays.watch(gateway.runtime.call(&Verify { token: token.clone() })).await {
                Ok(user) => Ok(Some(Login { token, user, recovery_code: None })),
                Err(refusal) if refusal.is(BAD_TOKEN) => Ok(None),
                Err(refusal) => Err(refusal),
            }
        };
        self.defer_blocking(verifying, move |session, login| {
            let welcome = login.map(|login| {
                session.assume(login);
                to_json(&session.welcome())
            });
            session.answer(call.id, welcome);
        });
        Ok(())
    }

    fn welcome(&self) -> Welcome {
        let games =
            self.gateway.catalog.iter().map(|rules| (rules.info(), rules.has_review())).map(|(info, review)| {
                GameInfo {
                    name: info.name.to_owned(),
                    title: info.title.to_owned(),
                    min_seats: info.min_seats,
                    max_seats: info.max_seats,
                    real_time: info.real_time,
                    reports: info.reports.iter().map(|&name| name.to_owned()).collect(),
                    review,
                }
            });
        Welcome {
            version: VERSION,
            user: self.identity.as_ref().map(|identity| identity.user.clone()),
            public_url: self.gateway.public_url.clone(),
            privacy_url: self.gateway.capacity.settings.privacy_url.as_ref().map(ToString::to_string),
            terms_url: self.gateway.capacity.settings.terms_url.as_ref().map(ToString::to_string),
            games: games.collect(),
            device: self.device.clone(),
            members_only: self.gateway.members_only,
        }
    }

    /// Whether a command, if accepted, logs the session in or out. Logging out is given the session's own token.
    pub(super) fn changes_identity(&self, spec: &Spec, fields: &mut Map<String, Value>) -> bool {
        match (spec.name, &self.identity) {
            (LogOut::NAME, Some(identity)) => {
                let token = fields.entry("token").or_insert(Value::Null);
                if token.is_null() {
                    *token = identity.token.clone().into();
                }
                *token == identity.token
            }
            (name, _) => {
                [Guest::NAME, Register::NAME, LogIn::NAME, ChangePassword::NAME, Recover::NAME, DeleteAccount::NAME]
                    .contains(&name)
            }
        }
    }

    pub(super) fn identity_changed(&mut self, id: u64, reply: Result<Json, Refusal>) {
        if let Ok(reply) = &reply {
            self.assume(serde_json::from_str(reply.get()).ok());
        }
        self.answer(id, reply);
    }

    fn assume(&mut self, login: Option<Login>) {
        self.connection.permit.set_logged_in(login.is_some());
        if let Some(login) = login.as_ref().filter(|login| !login.user.guest) {
            self.last_login = Some(login.token.clone());
        }
        match (login, &mut self.identity) {
            (Some(Login { token, user, .. }), Some(identity)) if identity.user.id == user.id => {
                if user.role < identity.user.role {
                    self.matches.clear();
                }
                if identity.user != user {
                    identity.presence = self.gateway.presence.connect(&user);
                }
                (identity.user, identity.token, identity.check_at) = (user, token, Instant::now() + RENEW_AFTER);
            }
            (login, identity) => {
                // The new user may have no right to the previous user's matches.
                if identity.is_some() {
                    self.matches.clear();
                }
                *identity = login.map(|Login { token, user, .. }| Identity {
                    presence: self.gateway.presence.connect(&user),
                    _revocations: self.gateway.channels.subscribe(&Channel::login(&user.id), &self.subscriber),
                    // It may have been revoked between the check that it came with and this subscription.
                    check_at: Instant::now(),
                    user,
                    token,
                });
            }
        }
        self.review_subscriptions();
    }

    pub(super) fn is_own_login(&self, channel: &Channel) -> bool {
        self.identity.as_ref().is_some_and(|identity| Channel::login(&identity.user.id) == *channel)
    }

    pub(super) fn check_token_if_due(&mut self) {
        if self.identity.as_ref().is_some_and(|identity| identity.check_at <= Instant::now()) {
            self.check_token();
        }
    }

    /// One check runs at a time. More would pile up while accounts is away, until the client was no longer read.
    pub(super) fn check_token(&mut self) {
        let Some(identity) = &mut self.identity else { return };
        if std::mem::replace(&mut self.is_checking_token, true) {
            identity.check_at = Instant::now();
            return;
        }
        identity.check_at = Instant::now() + RENEW_AFTER;
        let (runtime, token) = (self.gateway.runtime.clone(), identity.token.clone());
        let verifying = async move { (runtime.call(&Verify { token: token.clone() }).await, token) };
        self.defer(verifying, |session, (user, token)| {
            session.is_checking_token = false;
            let Some(identity) = &mut session.identity else { return };
            let was_asked_again = identity.check_at <= Instant::now();
            match user {
                _ if identity.token != token => {}
                Ok(user) => {
                    let new_role = (user.role != identity.user.role).then(|| Channel::role(&user.id));
                    session.assume(Some(Login { token, user, recovery_code: None }));
                    new_role.into_iter().for_each(|channel| session.announce(channel));
                }
                Err(refusal) if refusal.is(BAD_TOKEN) && !session.blocked => session.closing_reason = Some(refusal),
                // The session's own command may be replacing this token. If not, the next heartbeat asks again.
                Err(_) => identity.check_at = Instant::now(),
            }
            if was_asked_again {
                session.check_token();
            }
        });
    }
}
