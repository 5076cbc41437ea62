//! What a match has to tell its players' inboxes. Nothing here touches the database or the bus.
//!
//! No move waits for a notice. It only has its match looked at, and the sweep then compares the notices that hold with
//! those that each player has been given.

use warren_engine::{Ending, Seat};
use warren_protocol::matches::{MatchInfo, Player};
use warren_protocol::notices::{News, Posting, Verdict};
use warren_protocol::{Millis, UserId};

use crate::agenda::{Agenda, DAY_MS, OpenPrompt};
use crate::clock::Time;
use crate::db::attendance::Attendee;
use crate::db::deadlines::Look;

/// In a live match, how long a turn is waited for before its player is told: if they have no connection, and if they have.
const AWAY_MS: Millis = 10_000;
const CONNECTED_MS: Millis = 120_000;
/// A look that is further ahead than this is sure to see a move that is decided now.
const MARGIN_MS: Millis = 3_000;

/// When a match must be looked at for the sake of notices, once its agenda has gone from `before` to `after`.
pub fn look_after(about: &MatchInfo, before: &Agenda, after: &Agenda, time: Time) -> Option<Look> {
    if turns(before).map(|open| (open.seat, open.id)).eq(turns(after).map(|open| (open.seat, open.id))) {
        return None;
    }
    if about.pace.is_daily() {
        return Some(Look::at(time.now));
    }
    // One look serves many turns: that of the last turn may be still to come.
    let is_pending =
        |wait| turns(before).filter_map(|open| open.since).any(|since| since + wait > time.now + MARGIN_MS);
    (!is_pending(AWAY_MS)).then(|| Look { due: time.now + AWAY_MS, only_for_absentees: is_pending(CONNECTED_MS) })
}

fn turns(agenda: &Agenda) -> impl Iterator<Item = &OpenPrompt> {
    agenda.prompts.iter().filter(|open| open.since.is_some())
}

/// Works out which notices a match's players should have, and when.
pub struct NoticePlanner<'a> {
    pub about: &'a MatchInfo,
    pub agenda: &'a Agenda,
    pub attendees: &'a [Attendee],
    pub time: Time,
    pub wall_time: Millis,
}

/// A notice that holds from some moment on, for as long as its turn lasts.
struct Planned {
    key: String,
    due: Millis,
    news: News,
}

impl NoticePlanner<'_> {
    /// What to post for an attendee, and the keys of all that they will then have been told.
    pub fn update(&self, attendee: &Attendee) -> (Vec<Posting>, Vec<String>) {
        let is_told = |it: &Planned| attendee.told.contains(&it.key);
        let is_due = |it: &Planned| it.due <= self.time.now && !self.agenda.is_stopped();
        let holding: Vec<_> = self.plan(attendee).into_iter().filter(|it| is_told(it) || is_due(it)).collect();
        let keys: Vec<_> = holding.iter().map(|it| it.key.clone()).collect();
        let withdrawn = attendee.told.iter().filter(|key| !keys.contains(key)).map(|key| (key.clone(), None));
        let new = holding.into_iter().filter(|it| !is_told(it)).map(|it| (it.key, Some(it.news)));
        let posting = |(key, news)| Posting { user: attendee.user.clone(), key, at: self.wall_time, news };
        (withdrawn.chain(new).chain(self.result(attendee)).map(posting).collect(), keys)
    }

    /// When there will next be something to post, or [`look_after`] counts on a look.
    pub fn next_look(&self) -> Option<Millis> {
        let planned = self.attendees.iter().flat_map(|attendee| self.plan(attendee)).map(|it| it.due);
        let is_counted_on = !self.about.pace.is_daily();
        let wait = if self.attendees.iter().all(|it| it.connected) { CONNECTED_MS } else { AWAY_MS };
        let counted_on = turns(self.agenda).filter_map(|open| Some(open.since? + wait)).filter(|_| is_counted_on);
        planned.chain(counted_on).filter(|&due| due > self.time.now && !self.agenda.is_stopped()).min()
    }

    /// Of someone who holds several seats, only the first that is awaited counts.
    fn plan(&self, attendee: &Attendee) -> Vec<Planned> {
        let is_theirs = |open: &&OpenPrompt| self.seats_of(&attendee.user).any(|seat| seat == open.seat);
        let played_by_them = |open: &&OpenPrompt| !self.agenda.stand_ins.contains(&open.seat);
        let Some(open) = turns(self.agenda).filter(played_by_them).find(is_theirs) else { return Vec::new() };
        let (id, opponents) = (&self.about.id, self.opponents(&attendee.user));
        // The end of a pause is news, and so is the end of a clock that was made longer.
        let turn = format!("{id}.{}.{}.{}", open.seat.0, open.id, self.agenda.unpaused_at.unwrap_or(0));
        let clock = open.timer_at(self.time).map(|timer| (timer.due(self.time), timer.ms));
        let on_the_wall = |due: Millis| self.wall_time + due - self.time.now;

        let wait = match (self.about.pace.is_daily(), attendee.connected) {
            (true, _) => 0,
            (false, true) => CONNECTED_MS,
            (false, false) => AWAY_MS,
        };
        let begun = open.since.filter(|_| !open.follows_on).map(|since| {
            let deadline = clock.map(|(due, _)| on_the_wall(due));
            let news = News::YourTurn { id: id.clone(), opponents: opponents.clone(), deadline };
            Planned { key: format!("turn.{turn}"), due: since + wait, news }
        });
        let low = clock.filter(|_| open.bank.is_some()).map(|(due, length)| {
            let news = News::TimeLow { id: id.clone(), opponents: opponents.clone(), deadline: on_the_wall(due) };
            Planned { key: format!("low.{turn}.{length}"), due: due - Millis::from(DAY_MS.min(length / 3)), news }
        });
        begun.into_iter().chain(low).collect()
    }

    /// For someone who may not have seen the end.
    fn result(&self, Attendee { user, connected, told, .. }: &Attendee) -> Option<(String, Option<News>)> {
        let result = self.agenda.result.as_ref()?;
        let is_news = self.about.pace.is_daily() || self.about.has_company() && (!connected || !told.is_empty());
        let winners = result.winners();
        let verdict = match self.seats_of(user).any(|seat| winners.contains(&seat)) {
            _ if self.agenda.void || result.ending == Ending::Closed => Verdict::Undecided,
            _ if winners.is_empty() => Verdict::Drawn,
            true => Verdict::Won,
            false => Verdict::Lost,
        };
        let (id, opponents) = (self.about.id.clone(), self.opponents(user));
        let has_played = self.seats_of(user).next().is_some();
        (is_news && has_played).then(|| (format!("result.{id}"), Some(News::Result { id, opponents, verdict })))
    }

    fn seats_of(&self, user: &UserId) -> impl Iterator<Item = Seat> {
        (0..).map(Seat).zip(&self.about.players).filter(move |(_, it)| it.user.as_ref() == Some(user)).map(|it| it.0)
    }

    fn opponents(&self, user: &UserId) -> Vec<Player> {
        self.about.players.iter().filter(|player| player.user.as_ref() != Some(user)).cloned().collect()
    }
}
