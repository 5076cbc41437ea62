//! Places, and the figures that scoring keeps.

use std::cmp::Reverse;

use warren_engine::{Ending, Seat, Standings};

use crate::{Dice421, Kind, Phase};

impl Dice421 {
    pub(crate) fn standings(&self, ending: Ending) -> Standings {
        let scores =
            self.players.iter().map(|player| (player.left.unwrap_or(u8::MAX), player.wins, Reverse(player.tokens)));
        let verdicts = || self.rounds().filter_map(|round| Some((round.phase, round.verdict?)));
        let rounds = |phase| verdicts().filter(|(of, _)| *of == phase).count() as i64;
        let won =
            |seat| verdicts().filter(|(phase, won)| *phase == Phase::Discharge && won.best == seat).count() as i64;
        let made = |seat, kind| {
            self.rounds().filter_map(|round| round.hand(seat)).filter(|hand| hand.combination.kind == kind).count()
                as i64
        };
        let mut standings = Standings::ranked(ending, scores)
            .with_stat("games", self.game)
            .with_stat("charge-rounds", rounds(Phase::Charge))
            .with_stat("discharge-rounds", rounds(Phase::Discharge))
            .with_seat_stat("rounds-won", self.seats().map(won))
            .with_seat_stat("four-two-ones", self.seats().map(|seat| made(seat, Kind::FourTwoOne)))
            .with_seat_stat("nenettes", self.seats().map(|seat| made(seat, Kind::Nenette)));
        for (name, phase) in [("tokens-after-charge", Phase::Charge), ("tokens-after-discharge", Phase::Discharge)] {
            standings = standings.with_seat_stat(name, self.seats().filter_map(|seat| self.tokens_after(phase, seat)));
        }
        standings
    }

    /// The mean over the games of a series, to the nearest token. A phase cut short by a resignation does not count.
    fn tokens_after(&self, phase: Phase, seat: Seat) -> Option<u32> {
        let rounds: Vec<_> = self.rounds().collect();
        let resigned = usize::from(self.ending == Some(Ending::Resignation));
        let phases = rounds.chunk_by(|one, next| one.phase == next.phase).rev().skip(resigned);
        let ends = phases.filter_map(|rounds| rounds.last()).filter(|round| round.phase == phase);
        let held: Vec<u32> =
            ends.filter_map(|round| round.tokens.get(seat.index())).map(|&tokens| tokens.into()).collect();
        let games = held.len() as u32;
        (held.iter().sum::<u32>() + games / 2).checked_div(games)
    }
}
