//! What a rated match pays. Nothing here touches the database.
//!
//! A match is a result between each two of its players. Those that look like farming are left out, for both players,
//! and the rest are rated by the Weng-Lin method, which ranks any number of seats in one step.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use warren_engine::Ending;
use warren_protocol::Millis;
use warren_protocol::combat::Ended;
use warren_protocol::scoring::{Payout, Reduction};

use crate::allowance::Allowance;
use crate::totals::Finisher;

/// Makes a newcomer's skill of 25 a rating of 1000.
const SCALE: f64 = 40.0;
/// Without a floor, a long-standing player's rating would stop following their play.
const LEAST_UNCERTAINTY: f64 = 2.0;
const PROVISIONAL_MATCHES: i64 = 5;
const NEWCOMER_OPPONENTS: i64 = 3;
/// A match that is given up after this long was played out all the same.
const PLAYED_OUT_AFTER: Millis = 5 * 60 * 1000;

/// A player's record in the rated matches of one game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    /// Those that counted, against one opponent at least.
    pub matches: i64,
    pub wins: i64,
    pub points: i64,
    pub skill: WengLinRating,
    /// The matches played out against someone new. A large table is one, or it would vouch for all its seats at once.
    pub opponents_met: i64,
    /// For matches in which they beat a newcomer, or drew with one.
    pub newcomers: Allowance,
}

impl Record {
    /// The rating that people are shown.
    pub fn rating(&self) -> i64 {
        (self.skill.rating * SCALE).round() as i64
    }

    /// Someone none of whose matches has counted has a record, but no rating yet.
    pub fn is_rated(&self) -> bool {
        self.matches > 0
    }

    pub fn is_provisional(&self) -> bool {
        self.matches < PROVISIONAL_MATCHES
    }

    fn is_newcomer(&self) -> bool {
        self.opponents_met < NEWCOMER_OPPONENTS
    }
}

/// What is kept of a player's rated matches against one opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair {
    pub matches: Allowance,
    /// Whether they have played a match out.
    pub met: bool,
}

/// A seat, with what is known of its player.
#[derive(Clone)]
pub struct Entrant<'a> {
    pub finisher: Finisher<'a>,
    pub record: Record,
    /// With each seat, in seat order. That with their own means nothing.
    pub pairs: Vec<Pair>,
}

impl Entrant<'_> {
    fn is_not_behind(&self, other: &Entrant) -> bool {
        self.finisher.standing.place <= other.finisher.standing.place
    }

    fn gains_from_newcomer(&self, other: &Entrant) -> bool {
        self.is_not_behind(other) && other.record.is_newcomer()
    }

    /// Why the result between the two is left out, if it is. Either gets the same answer.
    fn reduction(&self, other: &Entrant, now: Millis) -> Option<Reduction> {
        let repeats = |a: &Entrant, b: &Entrant| a.pairs[b.finisher.seat.index()].matches.is_spent(now);
        let farms = |a: &Entrant, b: &Entrant| a.gains_from_newcomer(b) && a.record.newcomers.is_spent(now);
        if repeats(self, other) || repeats(other, self) {
            Some(Reduction::Repeat)
        } else {
            (farms(self, other) || farms(other, self)).then_some(Reduction::Newcomer)
        }
    }
}

/// A seat as the match leaves it, and what it is paid. `all` has every seat as it was before.
pub fn rate<'a>(before: &Entrant<'a>, all: &[Entrant], ended: &Ended) -> (Entrant<'a>, Payout) {
    let (now, mut after) = (ended.ended_at, before.clone());
    let opponents: Vec<&Entrant> = all.iter().filter(|other| other.finisher.seat != before.finisher.seat).collect();
    let counted: Vec<&Entrant> =
        opponents.iter().copied().filter(|other| before.reduction(other, now).is_none()).collect();

    // Points come from those whom a seat did not lose to, in equal parts.
    let payers = |among: &[&Entrant]| among.iter().filter(|other| before.is_not_behind(other)).count() as u32;
    let points = (before.finisher.standing.points * payers(&counted)).checked_div(payers(&opponents)).unwrap_or(0);
    if !counted.is_empty() {
        after.record.matches += 1;
        after.record.wins += i64::from(before.finisher.won());
        after.record.points += i64::from(points);
        after.record.skill = skill_after(before, &counted);
    }

    for other in &counted {
        after.pairs[other.finisher.seat.index()].matches.spend(now);
    }
    if counted.iter().any(|other| before.gains_from_newcomer(other)) {
        after.record.newcomers.spend(now);
    }
    if is_played_out(ended) {
        let has_met = |other: &&Entrant| before.pairs[other.finisher.seat.index()].met;
        after.record.opponents_met += i64::from(!opponents.iter().all(has_met));
        after.pairs.iter_mut().for_each(|pair| pair.met = true);
    }
    (after, Payout { points, reduced: opponents.iter().find_map(|other| before.reduction(other, now)) })
}

fn is_played_out(ended: &Ended) -> bool {
    matches!(ended.result.ending, Ending::Goal | Ending::Limit)
        || ended.ended_at - ended.about.started_at >= PLAYED_OUT_AFTER
}

fn skill_after(own: &Entrant, opponents: &[&Entrant]) -> WengLinRating {
    let teams: Vec<_> = (std::iter::once(own).chain(opponents.iter().copied()))
        .map(|it| (std::slice::from_ref(&it.record.skill), MultiTeamOutcome::new(it.finisher.standing.place.into())))
        .collect();
    let skills = weng_lin_multi_team(&teams, &WengLinConfig::new());
    let skill = skills.into_iter().flatten().next().unwrap_or(own.record.skill);
    WengLinRating { uncertainty: skill.uncertainty.max(LEAST_UNCERTAINTY), ..skill }
}
