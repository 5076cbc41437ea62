//! Going to a match, and acting in it.

use futures_util::stream::{self, StreamExt};
use serde_json::Value;
use warren_kit::terminal::Request;
use warren_kit::terminal::input::find;
use warren_protocol::chat::{ListChat, Say};
use warren_protocol::lobby::Rematch;
use warren_protocol::matches::{Accepted, Act, Pause, Query, Resign, SetClocks};
use warren_protocol::reasons::NOT_A_PLAYER;
use warren_protocol::{Actor, Channel, MatchId, Refusal, Seat};

use super::current_match::{Update, ViewerState};
use super::{Answer, App, CurrentMatch, Incoming, Location, MessageKind, should_continue};
use crate::Result;

/// How many past events are shown on opening a match.
const RECAP_LINES: usize = 12;

impl App {
    pub(super) async fn go_to_match(&mut self, id: &MatchId) -> Result {
        let (first, past) = self.client.watch_with_past(id, None).await?;
        let mut others = Vec::new();
        for seat in first.about.seats_of(&self.user.clone().map_or(Actor::Anonymous, Actor::User)).into_iter().skip(1) {
            others.push(self.client.watch(id, Some(seat.into())).await?);
        }
        let current = CurrentMatch::new(self.known_game(&first.about.game), &first, &others)?;
        let recap = current.describe_events(&past);
        self.messages.extend_from_slice(&recap[recap.len().saturating_sub(RECAP_LINES)..]);
        self.messages.extend(current.result());
        self.go(Location::Match(Box::new(current)), [Channel::chat(Some(id))]);

        for watcher in [first].into_iter().chain(others) {
            let updates = stream::unfold(Some(watcher), |watcher| async {
                let mut watcher = watcher?;
                let incoming =
                    watcher.next().await.map(|events| Incoming::Update(Box::new(Update::of(&watcher, events))));
                let goes_on = should_continue(&incoming);
                Some((incoming, goes_on.then_some(watcher)))
            });
            self.subscriptions.push(updates.boxed_local());
        }
        Ok(())
    }

    pub fn current_match(&self) -> Result<&CurrentMatch> {
        match &self.location {
            Location::Match(current) => Ok(current),
            _ => Err("You are not in a match.".into()),
        }
    }

    /// Executes a line in the game's own words.
    pub(super) async fn order(&mut self, line: &str) -> Result<Answer> {
        let current = self.current_match()?;
        let (seat, names) = (current.seat(), current.names.clone());
        let view = current.state_of(seat).view.clone();
        self.perform(view.parse(line, seat, &names)?).await
    }

    /// Does what a game's words or screen ask for.
    pub async fn perform(&mut self, request: Request<'_>) -> Result<Answer> {
        match request {
            Request::Act(seat, actions) => {
                for action in actions {
                    self.act(seat, action).await?;
                }
                Ok(Answer::new())
            }
            Request::Query(query, callback) => Ok(callback(self.query(query).await?)?),
            Request::Show(lines) => Ok(lines),
        }
    }

    /// Makes a move, and follows the match until it shows.
    async fn act(&mut self, seat: Seat, action: Value) -> Result {
        let current = self.current_match()?;
        NOT_A_PLAYER.unless(current.seats.contains(&seat))?;
        let (id, prompt) = (current.about.id.clone(), current.prompt(seat).map(|prompt| prompt.id));
        let accepted = self.client.call(&Act { id, seat: Some(seat), prompt, action }).await?;
        self.catch_up(seat, accepted).await;
        Ok(())
    }

    async fn query(&self, query: Value) -> Result<Value> {
        let current = self.current_match()?;
        let (id, viewer) = (current.about.id.clone(), Some(current.state_of(current.seat()).viewer));
        Ok(serde_json::from_str(self.client.call(&Query { id, viewer, query }).await?.get())?)
    }

    async fn catch_up(&mut self, seat: Seat, Accepted { seq }: Accepted) {
        let rewinds = self.current_match().map_or(0, |current| current.state_of(seat).rewinds);
        let is_behind = |state: &ViewerState| state.seq < seq && state.rewinds == rewinds;
        while self.current_match().is_ok_and(|current| is_behind(current.state_of(seat)) || !current.is_settled()) {
            let incoming = self.receive().await;
            self.handle(incoming).await;
        }
    }

    /// Executes one of the commands that every game has.
    pub(super) async fn manage_match(&mut self, word: &str, rest: &str) -> Result {
        let current = self.current_match()?;
        let (id, seat) = (current.about.id.clone(), current.seat());
        let first = current.seats.first().copied().ok_or(Refusal::from(NOT_A_PLAYER));
        let (seat, accepted) = match word {
            "say" => {
                self.ensure_user().await?;
                self.client.call(&Say { room: Some(id), tournament: None, text: rest.to_owned() }).await?;
                return self.read_chat().await;
            }
            "rematch" => {
                let table = self.client.call(&Rematch { id }).await?;
                return self.go_to_table(table).await;
            }
            "resign" => (first.and(Ok(seat))?, self.client.call(&Resign { id, seat: Some(seat) }).await?),
            "clocks" => {
                let percent = find(rest, "setting of the clocks", [("on", 100), ("off", 0)])?;
                (first?, self.client.call(&SetClocks { id, percent }).await?)
            }
            _ => (first?, self.client.call(&Pause { id, paused: word == "pause" }).await?),
        };
        self.catch_up(seat, accepted).await;
        Ok(())
    }

    pub(super) async fn read_chat(&mut self) -> Result {
        let Location::Match(current) = &mut self.location else { return Ok(()) };
        let lines = self.client.call(&ListChat { room: Some(current.about.id.clone()), tournament: None }).await?.lines;
        let shown = std::mem::replace(&mut current.chat, lines.iter().map(|line| line.id.clone()).collect());
        self.messages.extend(lines.into_iter().filter(|line| !shown.contains(&line.id)).map(|line| {
            let (name, role) =
                (line.name.as_deref().unwrap_or("Someone"), if line.spectator { " (watching)" } else { "" });
            (MessageKind::Chat, format!("{name}{role} says: {}", line.text))
        }));
        Ok(())
    }
}
