//! Going to a match, and acting in it.

use futures_util::stream::{self, StreamExt};
use serde_json::Value;
use warren_protocol::lobby::{ListChat, Rematch, Say};
use warren_protocol::matches::{Accepted, Act, Pause, Query, Resign, SetClocks};
use warren_protocol::reasons::NOT_A_PLAYER;
use warren_protocol::{Actor, Channel, MatchId, Refusal, Seat};

use super::sitting::{Moment, Sight};
use super::{Answer, App, News, Place, Sitting, Tone, worth_asking_again};
use crate::Outcome;
use crate::typed::find;
use crate::words::Wish;

/// How much of a match is told again to someone who comes to it.
const RECAP_LINES: usize = 12;

impl App {
    pub(super) async fn go_to_match(&mut self, id: &MatchId) -> Outcome {
        let (first, past) = self.client.watch_with_past(id, None).await?;
        let mut others = Vec::new();
        for seat in first.about.seats_of(&self.user.clone().map_or(Actor::Stranger, Actor::User)).into_iter().skip(1) {
            others.push(self.client.watch(id, Some(seat.into())).await?);
        }
        let sitting = Sitting::new(&first, &others)?;
        let told = sitting.tell(&past);
        self.said.extend_from_slice(&told[told.len().saturating_sub(RECAP_LINES)..]);
        self.said.extend(sitting.result());
        self.go(Place::Match(Box::new(sitting)), [Channel::chat(Some(id))]);

        for watcher in [first].into_iter().chain(others) {
            let moments = stream::unfold(Some(watcher), |watcher| async {
                let mut watcher = watcher?;
                let news = watcher.next().await.map(|events| News::Moved(Box::new(Moment::of(&watcher, events))));
                let goes_on = worth_asking_again(&news);
                Some((news, goes_on.then_some(watcher)))
            });
            self.feed.push(moments.boxed_local());
        }
        Ok(())
    }

    pub fn sitting(&self) -> Outcome<&Sitting> {
        match &self.place {
            Place::Match(sitting) => Ok(sitting),
            _ => Err("You are not in a match.".into()),
        }
    }

    /// Obeys a line in the game's own words.
    pub(super) async fn order(&mut self, line: &str) -> Outcome<Answer> {
        let sitting = self.sitting()?;
        let seat = sitting.seat();
        let action = match sitting.view().words().read(line, seat, &sitting.names)? {
            Wish::Act(action) => action,
            Wish::Ask(query, wording) => return wording(self.ask(query).await?),
            Wish::Show(lines) => return Ok(lines),
        };
        self.act(seat, action).await.map(|()| Answer::new())
    }

    /// Makes a move, and follows the match until it shows.
    pub async fn act(&mut self, seat: Seat, action: Value) -> Outcome {
        let sitting = self.sitting()?;
        NOT_A_PLAYER.unless(sitting.seats.contains(&seat))?;
        let (id, prompt) = (sitting.about.id.clone(), sitting.prompt(seat).map(|prompt| prompt.id));
        let accepted = self.client.call(&Act { id, seat: Some(seat), prompt, action }).await?;
        self.catch_up(seat, accepted).await;
        Ok(())
    }

    pub async fn ask(&self, query: Value) -> Outcome<Value> {
        let sitting = self.sitting()?;
        let (id, viewer) = (sitting.about.id.clone(), Some(sitting.sight(sitting.seat()).viewer));
        Ok(serde_json::from_str(self.client.call(&Query { id, viewer, query }).await?.get())?)
    }

    async fn catch_up(&mut self, seat: Seat, Accepted { seq }: Accepted) {
        let rewinds = self.sitting().map_or(0, |sitting| sitting.sight(seat).rewinds);
        let is_behind = |sight: &Sight| sight.seq < seq && sight.rewinds == rewinds;
        while self.sitting().is_ok_and(|sitting| is_behind(sitting.sight(seat)) || !sitting.is_settled()) {
            let news = self.news().await;
            self.hear(news).await;
        }
    }

    /// Obeys one of the commands that every game has.
    pub(super) async fn manage_match(&mut self, word: &str, rest: &str) -> Outcome {
        let sitting = self.sitting()?;
        let (id, seat) = (sitting.about.id.clone(), sitting.seat());
        let first = sitting.seats.first().copied().ok_or(Refusal::from(NOT_A_PLAYER));
        let (seat, accepted) = match word {
            "say" => {
                self.ensure_user().await?;
                self.client.call(&Say { room: Some(id), text: rest.to_owned() }).await?;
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

    pub(super) async fn read_chat(&mut self) -> Outcome {
        let Place::Match(sitting) = &mut self.place else { return Ok(()) };
        let lines = self.client.call(&ListChat { room: Some(sitting.about.id.clone()) }).await?.lines;
        let shown = std::mem::replace(&mut sitting.chat, lines.iter().map(|line| line.id.clone()).collect());
        self.said.extend(
            lines
                .into_iter()
                .filter(|line| !shown.contains(&line.id))
                .map(|line| (Tone::Chat, format!("{} says: {}", line.name.as_deref().unwrap_or("Someone"), line.text))),
        );
        Ok(())
    }
}
