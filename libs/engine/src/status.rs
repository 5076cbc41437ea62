//! What a match is waiting for, or how it ended. All of it is public.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ForfeitCause, Seat};

/// Where a match stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Playing { prompts: Vec<Prompt>, alarm: Option<Alarm> },
    Over(Standings),
}

impl Status {
    /// Play goes on with these prompts, at most one for each seat, and no alarm.
    pub fn asking(prompts: impl IntoIterator<Item = Prompt>) -> Status {
        Status::Playing { prompts: prompts.into_iter().collect(), alarm: None }
    }

    pub fn prompts(&self) -> &[Prompt] {
        match self {
            Status::Playing { prompts, .. } => prompts,
            Status::Over(_) => &[],
        }
    }

    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.prompts().iter().copied().find(|prompt| prompt.seat == seat)
    }

    pub fn alarm(&self) -> Option<Alarm> {
        match self {
            Status::Playing { alarm, .. } => *alarm,
            Status::Over(_) => None,
        }
    }

    pub fn standings(&self) -> Option<&Standings> {
        match self {
            Status::Playing { .. } => None,
            Status::Over(standings) => Some(standings),
        }
    }
}

/// Permission for one seat to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub seat: Seat,
    /// Names the question. A seat never gets the same id for two questions, and a new id starts a new clock.
    pub id: u64,
    /// Whether the match waits for this seat. If not, it may act but need not: its choice is made and can still be
    /// changed, or the game runs in real time.
    pub awaited: bool,
    /// How long an awaited seat has, in all, before [`Input::TimeUp`](crate::Input::TimeUp).
    pub clock_ms: Option<u32>,
    /// It is a question in another's turn, such as how to defend. Letting its clock run out is no missed turn.
    pub out_of_turn: bool,
}

impl Prompt {
    pub fn awaited(seat: Seat, id: u64, clock_ms: Option<u32>) -> Prompt {
        Prompt { seat, id, awaited: true, clock_ms, out_of_turn: false }
    }

    pub fn optional(seat: Seat, id: u64) -> Prompt {
        Prompt { seat, id, awaited: false, clock_ms: None, out_of_turn: false }
    }
}

/// Asks for [`Input::Alarm`](crate::Input::Alarm) once, `after_ms` after `id` first appears: a tick, or a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alarm {
    pub id: u64,
    pub after_ms: u32,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The game's own goal was reached.
    Goal,
    /// A limit of turns or time ran out.
    Limit,
    /// Too many players left.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// The server closed it. Nobody won.
    Closed,
}

/// The result of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Standings {
    pub ending: Ending,
    /// One for each seat, in seat order.
    pub seats: Vec<Standing>,
    /// The game's figures for the whole match, such as `rounds`.
    pub stats: BTreeMap<String, i64>,
    /// It was an exercise, such as a lesson, and counts in no statistics.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
}

/// The result of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    /// From 1. Equals share a place, and the places after it are skipped.
    pub place: u8,
    /// What the place is worth, if the match is rated.
    pub points: u32,
    /// The game's figures for this seat, such as `damage-dealt`.
    pub stats: BTreeMap<String, i64>,
    /// A bot played for someone who was away: it had the seat at the end, or they had not yet played as many turns
    /// since as it did. First place is then not their win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    /// Present if the seat was made to leave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<ForfeitCause>,
}

impl Standings {
    /// Ranks the seats by their scores, highest first.
    ///
    /// Every game pays the same: 8 points for each opponent to the winner, and 2 for each to the second unless that is
    /// also the last. Equals split what their places pay.
    pub fn ranked<Score: Ord>(ending: Ending, scores: impl IntoIterator<Item = Score>) -> Standings {
        let scores: Vec<Score> = scores.into_iter().collect();
        let opponents = scores.len().saturating_sub(1);
        let prize = |rank| match rank {
            _ if ending == Ending::Closed => 0,
            0 => 8 * opponents,
            1 if opponents > 1 => 2 * opponents,
            _ => 0,
        };
        let standing = |score: &Score| {
            let better = scores.iter().filter(|other| *other > score).count();
            let equal = scores.iter().filter(|other| *other == score).count().max(1);
            let points = (better..better + equal).map(prize).sum::<usize>() / equal;
            let (place, points) = (better as u8 + 1, points as u32);
            Standing { place, points, stats: BTreeMap::new(), stand_in: false, forfeit: None }
        };
        Standings { ending, seats: scores.iter().map(standing).collect(), stats: BTreeMap::new(), practice: false }
    }

    /// Adds a figure for the whole match.
    pub fn with_stat(mut self, name: &str, value: impl Into<i64>) -> Standings {
        self.stats.insert(name.to_owned(), value.into());
        self
    }

    /// Adds a figure for each seat, in seat order.
    pub fn with_seat_stat<T: Into<i64>>(mut self, name: &str, values: impl IntoIterator<Item = T>) -> Standings {
        for (standing, value) in self.seats.iter_mut().zip(values) {
            standing.stats.insert(name.to_owned(), value.into());
        }
        self
    }

    /// The seats in first place, or none if everyone shares it.
    pub fn winners(&self) -> Vec<Seat> {
        let first: Vec<Seat> =
            (0..).zip(&self.seats).filter(|(_, standing)| standing.place == 1).map(|(seat, _)| Seat(seat)).collect();
        if first.len() == self.seats.len() { Vec::new() } else { first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paid(scores: &[u8]) -> Vec<(u8, u32)> {
        Standings::ranked(Ending::Goal, scores).seats.iter().map(|seat| (seat.place, seat.points)).collect()
    }

    #[test]
    fn points_grow_with_the_table() {
        assert_eq!(paid(&[0, 1]), [(2, 0), (1, 8)]);
        assert_eq!(paid(&[3, 2, 1]), [(1, 16), (2, 4), (3, 0)]);
        assert_eq!(paid(&[6, 5, 4, 3, 2, 1])[..3], [(1, 40), (2, 10), (3, 0)]);
    }

    #[test]
    fn equals_share_place_and_points() {
        assert_eq!(paid(&[1, 1]), [(1, 4), (1, 4)]);
        assert_eq!(paid(&[2, 2, 1]), [(1, 10), (1, 10), (3, 0)]);
        assert_eq!(Standings::ranked(Ending::Agreement, [1, 1]).winners(), []);
    }
}
