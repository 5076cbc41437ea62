//! What absence from a match leads to. Nothing here touches the database or the bus.

use warren_engine::{Command, Notice, Seat};
use warren_protocol::combat::AbsenceRules;
use warren_protocol::matches::{Absence, MatchInfo};
use warren_protocol::{Millis, UserId};

use crate::agenda::Agenda;
use crate::clock::Time;
use crate::db::attendance::Attendee;

const DEADLINES_TO_MISS: u32 = 3;
/// A shorter absence is a reload, or a change of network.
const SHORTEST_ABSENCE_MS: Millis = 10_000;
/// Someone who was away for longer has not been kept waiting, so the others' absence starts again when they return.
const LONG_ABSENCE_MS: Millis = 60_000;

/// The attendees with their absences brought up to `now`, given who has `arrived` since they were stored.
pub fn updated(attendees: &[Attendee], arrived: &[&UserId], now: Millis) -> Vec<Attendee> {
    let is_back = |it: &Attendee| it.connected || arrived.contains(&&it.user);
    let restart =
        attendees.iter().any(|it| is_back(it) && it.away_since.is_some_and(|since| now - since > LONG_ABSENCE_MS));
    let update = |it: &Attendee| {
        let since = it.away_since.filter(|_| !restart && !is_back(it)).unwrap_or(now);
        Attendee { away_since: (!it.connected).then_some(since), ..it.clone() }
    };
    attendees.iter().map(update).collect()
}

/// A live match, and who is away from it.
pub struct Attendance<'a> {
    pub rules: &'a AbsenceRules,
    pub about: &'a MatchInfo,
    pub agenda: &'a Agenda,
    pub real_time: bool,
    pub attendees: &'a [Attendee],
    pub forfeited: &'a [Seat],
    pub time: Time,
}

impl Attendance<'_> {
    /// The input that comes next if nobody returns, and when.
    pub fn next_input(&self) -> Option<(Millis, Command)> {
        if let Some(seat) = self.deleted() {
            return Some((self.time.resumed, Command::Leave { seat }));
        }
        let of_seats = self.absentees().into_iter().filter_map(|(seat, since)| self.input_for(seat, since));
        let inputs = of_seats.chain(self.closing()).map(|(due, input)| (due.max(self.reconnect_until()), input));
        inputs.min_by_key(|(due, _)| *due)
    }

    /// A seat whose player's account is gone.
    pub fn deleted(&self) -> Option<Seat> {
        self.playing().find(|&seat| self.about.players[seat.index()].bot.is_none() && self.user(seat).is_none())
    }

    /// The absent seats, and when the others may do something about each.
    pub fn absences(&self) -> Vec<Absence> {
        let (agenda, now) = (self.agenda, self.time.now);
        let absence = |(seat, since): (Seat, Millis)| {
            let holds_up = agenda.prompt(seat).is_some_and(|open| open.awaited);
            let claimable = holds_up && !self.has_clock() && !agenda.paused && !agenda.stand_ins.contains(&seat);
            let allowed_at = (since + self.rules.claim_ms).max(self.reconnect_until());
            Absence { seat, away_ms: (now - since).max(0), claim_in_ms: claimable.then_some((allowed_at - now).max(0)) }
        };
        self.absentees().into_iter().map(absence).collect()
    }

    fn input_for(&self, seat: Seat, since: Millis) -> Option<(Millis, Command)> {
        // Someone who plays every seat keeps nobody waiting, and wants the match as they left it.
        let is_alone = self.about.players.iter().all(|player| player.user.as_ref() == self.user(seat));
        if is_alone || self.agenda.paused || self.agenda.stand_ins.contains(&seat) {
            return None;
        }
        let has_missed = self.agenda.missed.get(&seat).is_some_and(|&missed| missed >= DEADLINES_TO_MISS);
        let limit = if self.real_time { self.rules.drop_ms } else { has_missed.then_some(SHORTEST_ABSENCE_MS)? };
        let loses = self.about.strict || self.real_time && !self.rules.stand_ins;
        Some((since + limit, if loses { Command::Leave { seat } } else { Command::Notice(Notice::StandIn { seat }) }))
    }

    /// The end of a match that everyone has left. Among bots alone, that is the host.
    fn closing(&self) -> Option<(Millis, Command)> {
        let deserted_at =
            self.attendees.iter().map(|it| it.away_since).collect::<Option<Vec<_>>>()?.into_iter().max()?;
        let has_people = self.about.players.iter().any(|player| player.user.is_some());
        let limit = match self.agenda.paused || !self.has_clock() && has_people {
            // Nothing will happen until a player acts, which may be on another day.
            true => self.rules.keep_ms,
            // With a day for each turn, it is usual for everyone to be away.
            false => self.rules.close_ms.max(self.longest_clock().unwrap_or(0) * Millis::from(DEADLINES_TO_MISS)),
        };
        // Leaving a rated match is a loss even if the others have left since.
        let loser = self.absentees().first().filter(|_| self.about.strict).map(|&(seat, _)| Command::Leave { seat });
        Some((deserted_at + limit, loser.unwrap_or(Command::Notice(Notice::Closed))))
    }

    /// The seats still in the match whose players are away, and since when, the longest away first. Nobody need be at a
    /// paused match, so that is never before the end of the last pause.
    fn absentees(&self) -> Vec<(Seat, Millis)> {
        let since = |seat| self.attendees.iter().find(|it| Some(&it.user) == self.user(seat))?.away_since;
        let mut absent: Vec<_> = self.playing().filter_map(|seat| Some((seat, since(seat)?))).collect();
        absent.sort_by_key(|(_, since)| *since);
        absent.into_iter().map(|(seat, since)| (seat, since.max(self.agenda.unpaused_at.unwrap_or(since)))).collect()
    }

    fn playing(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.about.players.len() as u8).filter(|seat| !self.forfeited.contains(seat))
    }

    fn user(&self, seat: Seat) -> Option<&UserId> {
        self.about.players.get(seat.index())?.user.as_ref()
    }

    fn has_clock(&self) -> bool {
        self.real_time || self.longest_clock().is_some()
    }

    fn longest_clock(&self) -> Option<Millis> {
        self.agenda.prompts.iter().filter_map(|open| Some(Millis::from(open.timer?.ms))).max()
    }

    /// After our own outage, nothing is decided until everyone has had time to find their way back.
    fn reconnect_until(&self) -> Millis {
        self.time.resumed + self.rules.drop_ms.max(1_000)
    }
}
