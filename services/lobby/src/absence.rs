//! What absence from a match leads to. Nothing here touches the database or the bus.

use std::collections::{BTreeMap, BTreeSet};

use warren_engine::Notice;
use warren_protocol::combat::{Head, Order};
use warren_protocol::lobby::Absence;
use warren_protocol::{Millis, Seat, UserId};

use crate::table::{SeatState, Table};
use crate::{DAY, MINUTE, SECOND, Settings};

const DEADLINES_TO_MISS: u32 = 3;
/// A shorter absence is a reload, or a change of network.
const SHORTEST_ABSENCE: Millis = 10 * SECOND;

/// A live match, and who is away from it.
pub struct Attendance<'a> {
    pub settings: &'a Settings,
    pub table: &'a Table,
    pub head: &'a Head,
    pub real_time: bool,
    /// For how long each absent user has had no connection while the server was within reach.
    pub away: &'a BTreeMap<UserId, Millis>,
    /// How long the server has been within reach.
    pub steady_for: Millis,
}

impl Attendance<'_> {
    /// What is to be done now, unasked.
    pub fn orders(&self) -> Vec<Order> {
        if self.respite() > 0 {
            return Vec::new();
        }
        let due = self.absentees().into_iter().filter_map(|(seat, user, away)| self.order_for(seat, user, away));
        let orders: Vec<Order> = due.collect();
        let deadlines = self.longest_clock().unwrap_or(0) * Millis::from(DEADLINES_TO_MISS);
        let patience = match self.is_resting() {
            true => Millis::from(self.settings.keep_days) * DAY,
            // With a day for each turn, it is usual for everyone to be away.
            false => (Millis::from(self.settings.close_minutes) * MINUTE).max(deadlines),
        };
        if !orders.is_empty() || self.deserted_for().is_none_or(|away| away < patience) {
            return orders;
        }
        // Leaving a rated match is a loss even if the others have left since.
        let losers = self.absentees().into_iter().filter(|_| self.table.is_strict());
        losers.map(|(seat, ..)| Order::Forfeit(seat)).chain([Order::Notice(Notice::Closed)]).collect()
    }

    /// The absent seats, and when the others may do something about each.
    pub fn absences(&self) -> Vec<Absence> {
        let progress = &self.head.summary.progress;
        let absence = |(seat, _, away_ms): (Seat, &UserId, Millis)| {
            let holds_up = progress.prompt(seat).is_some_and(|prompt| prompt.awaited);
            let claimable = holds_up && !self.has_clock() && !progress.paused && !progress.stand_ins.contains(&seat);
            let wait = Millis::from(self.settings.claim_seconds) * SECOND - away_ms;
            Absence { seat, away_ms, claim_in_ms: claimable.then_some(wait.max(self.respite()).max(0)) }
        };
        self.absentees().into_iter().map(absence).collect()
    }

    /// For how long the last to leave has been away, if everyone is. Among bots alone, that is the host,
    /// unless a tournament waits for their result.
    pub fn deserted_for(&self) -> Option<Millis> {
        let people = Some(self.people()).filter(|people| !people.is_empty() || self.table.purpose.is_some());
        let people = people.unwrap_or_else(|| [&self.table.host.id].into());
        people.into_iter().map(|user| self.away.get(user).copied()).min()?
    }

    /// Whether a deserted match has come to rest, so that only the days can change anything.
    pub fn is_dormant(&self, now: Millis) -> bool {
        self.is_resting() && now - self.head.at > MINUTE && self.respite() <= 0
    }

    /// Whether nothing will happen in the match until a player acts, which may be on another day.
    fn is_resting(&self) -> bool {
        self.head.summary.progress.paused || !self.has_clock() && !self.people().is_empty()
    }

    fn order_for(&self, seat: Seat, user: &UserId, away: Millis) -> Option<Order> {
        let (terms, progress) = (&self.table.terms, &self.head.summary.progress);
        // Someone who plays every seat keeps nobody waiting, and wants the match as they left it.
        if self.table.seats.iter().all(|state| state.is_for(user)) {
            return None;
        }
        if self.table.deleted.contains(user) {
            return Some(Order::Forfeit(seat));
        }
        let missed = self.head.missed.get(&seat).copied().unwrap_or(0);
        let due = match self.real_time {
            true => away >= Millis::from(self.settings.drop_seconds) * SECOND,
            false => away >= SHORTEST_ABSENCE && missed >= DEADLINES_TO_MISS,
        };
        let loses = self.table.is_strict() || self.real_time && !terms.stand_ins;
        let order = if loses { Order::Forfeit(seat) } else { Order::Notice(Notice::StandIn { seat }) };
        (due && !progress.paused && !progress.stand_ins.contains(&seat)).then_some(order)
    }

    /// The seats still in the match whose players are away, the longest away first.
    fn absentees(&self) -> Vec<(Seat, &UserId, Millis)> {
        let playing = self.table.seats().filter(|(seat, _)| !self.table.forfeited.contains(seat));
        let mut absent: Vec<_> = playing
            .filter_map(|(seat, state)| self.away.get_key_value(&state.user()?.id).map(|(id, away)| (seat, id, *away)))
            .collect();
        absent.sort_by_key(|(.., away)| -away);
        absent
    }

    fn people(&self) -> BTreeSet<&UserId> {
        self.table.seats.iter().filter_map(SeatState::user).map(|user| &user.id).collect()
    }

    fn has_clock(&self) -> bool {
        self.real_time || self.longest_clock().is_some()
    }

    fn longest_clock(&self) -> Option<Millis> {
        let awaited = self.head.summary.progress.prompts.iter().filter(|prompt| prompt.awaited);
        awaited.filter_map(|prompt| prompt.clock_ms).max().map(Millis::from)
    }

    fn respite(&self) -> Millis {
        self.settings.respite(self.steady_for)
    }
}
