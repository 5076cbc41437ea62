//! A tournament as clients see it.
//!
//! Every `now` here is a reading of the uptime clock.

use warren_protocol::tournaments::{self, PairingSystem, TournamentRound, TournamentStage, TournamentSummary};
use warren_protocol::{Actor, Millis, Refusal, Role};

use super::Tournament;
use super::fixture::Fixture;

impl Tournament {
    pub fn champion(&self) -> Option<usize> {
        match self.terms.system {
            _ if self.stage != TournamentStage::Over => None,
            PairingSystem::Knockout => self.fixtures.last()?.winner(),
            PairingSystem::RoundRobin | PairingSystem::Swiss => {
                let best = self.scores().into_iter().next()?;
                (best.points > 0 && !self.entrants[best.entrant].withdrawn).then_some(best.entrant)
            }
        }
    }

    /// Whether what its host wrote is kept from others.
    pub fn is_silenced(&self, host_is_muted: bool) -> bool {
        host_is_muted || self.host_banned
    }

    /// Puts `name` in place of what the host wrote, unless the host or an admin is looking. Not for a copy that is stored.
    pub fn hide_words_from(&mut self, actor: &Actor, name: String) {
        if !actor.user().is_some_and(|user| user.id == self.host.id || user.role >= Role::Admin) {
            (self.terms.name, self.terms.description) = (name, String::new());
        }
    }

    pub fn summary_for(&self, actor: &Actor, now: Millis) -> TournamentSummary {
        TournamentSummary {
            id: self.id.clone(),
            host: self.host.clone(),
            terms: self.terms.clone(),
            stage: self.stage,
            created_at: self.created_at,
            entrants: self.entrants.len(),
            max_entrants: self.max_entrants(),
            champion: self.champion().map(|seed| self.entrants[seed].player()),
            duty: actor.user().and_then(|user| self.duty(self.seed_of(&user.id)?, now)),
            start_missed: self.start_missed,
        }
    }

    pub fn shown_to(&self, actor: &Actor, now: Millis) -> Result<tournaments::Tournament, Refusal> {
        self.require_standing()?;
        let entrants = self.entrants.iter();
        let scored = self.terms.system != PairingSystem::Knockout && self.stage != TournamentStage::Gathering;
        let left_ms = |deadline: Option<Millis>| deadline.map(|deadline| (deadline - now).max(0));
        let shown = |fixture: &Fixture| tournaments::Fixture {
            round: fixture.round,
            slots: fixture.slots.clone(),
            state: fixture.state(),
            matches: fixture.matches.clone(),
            left_ms: left_ms(self.deadline_of(fixture).filter(|_| !fixture.is_due())),
            came: fixture.came.keys().copied().collect(),
        };
        let round = |round| TournamentRound { left_ms: left_ms(self.round_deadline(round, now)) };
        Ok(tournaments::Tournament {
            about: self.summary_for(actor, now),
            entrants: entrants
                .map(|it| tournaments::Entrant { player: it.player(), withdrawn: it.withdrawn })
                .collect(),
            fixtures: self.fixtures.iter().map(shown).collect(),
            scores: if scored { self.scores() } else { Vec::new() },
            rounds: (0..self.round_count()).map(round).collect(),
            rulings: self.rulings.iter().cloned().collect(),
        })
    }
}
