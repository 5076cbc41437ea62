//! The rounds of a Swiss, each drawn from the results so far.

mod pairing;
#[cfg(test)]
mod tests;

use warren_protocol::tournaments::{Decision, PairingSystem, TournamentStage};

use self::pairing::Player;
use super::Tournament;
use super::fixture::Fixture;
use super::scores::{TIE, earned};

impl Tournament {
    /// How many rounds it is to have, once it has started.
    pub(super) fn round_count(&self) -> usize {
        let is_open_ended = self.terms.system == PairingSystem::Swiss && self.stage == TournamentStage::Playing;
        if !is_open_ended || self.out_of_pairings {
            return self.rounds_drawn();
        }
        let entrants = self.entrants.len();
        let usual = entrants.next_power_of_two().ilog2() as usize;
        self.terms.rounds.unwrap_or(usual).min(entrants.next_multiple_of(2).saturating_sub(1))
    }

    pub(super) fn has_rounds_to_pair(&self) -> bool {
        self.rounds_drawn() < self.round_count()
    }

    /// Draws the next round among those who are still in, or finds that there can be none.
    pub(super) fn pair_round(&mut self) {
        let round = self.rounds_drawn();
        let mut players: Vec<_> = (0..self.entrants.len()).map(Player::new).collect();
        for fixture in &self.fixtures {
            let seeds: Vec<_> = fixture.entrants().collect();
            for (seat, &seed) in seeds.iter().enumerate() {
                let player = &mut players[seed];
                // For the pairing, a match that is not over counts as a tie.
                player.points += if fixture.is_decided() { earned(fixture, seed) } else { TIE };
                player.met.insert(seeds.iter().copied().find(|&other| other != seed));
                if seeds.len() == 2 && fixture.decided_by() != Some(Decision::Walkover) {
                    player.last_lead = if seat == 0 { 1 } else { -1 };
                    player.lead += player.last_lead;
                }
            }
        }
        players.retain(|player| !self.entrants[player.seed].withdrawn);
        match pairing::pair(&players, self.round_count() - round - 1) {
            Some(tables) => self.fixtures.extend(tables.into_iter().map(|table| Fixture::between(round, table))),
            None => self.out_of_pairings = true,
        }
    }
}
