//! What the host can put right once a tournament has started: a deadline, and a walkover.
//!
//! `now` is a reading of the uptime clock, and `at` the time of day.

use warren_protocol::reasons::{EXTENSION, NO_DEADLINE, NO_WALKOVER, PLAYER_WITHDRAWN, WALKOVER_FINAL};
use warren_protocol::tournaments::{Decision, Ruling, Showing, TournamentStage};
use warren_protocol::{Millis, Refusal};

use super::fixture::{Fixture, Phase};
use super::{Tournament, Who};
use crate::table::remember;
use crate::{DAY, MINUTE};

const MAX_EXTENSION_DAYS: Millis = 30;

impl Tournament {
    /// The time by which a round's first call runs out, or else by which it is planned to end, while that matters.
    pub(super) fn round_deadline(&self, round: usize, now: Millis) -> Option<Millis> {
        let open = || self.fixtures.iter().filter(|it| it.round == round && !it.is_decided());
        let calls = open().filter(|it| !it.is_due()).filter_map(|it| self.deadline_of(it));
        // By the day it only begins the next round.
        let matters = open().next().is_some() && (!self.terms.pace.is_daily() || round + 1 < self.round_count());
        calls.min().or(self.deadlines.get(round).copied().filter(|&planned| matters && planned > now))
    }

    /// Gives a round more time. Unless it is only catching up, the later ones move with it and so keep their length.
    pub fn extend(&mut self, round: usize, minutes: u32, now: Millis, at: Millis) -> Result<(), Refusal> {
        let more = Millis::from(minutes) * MINUTE;
        if !(MINUTE..=MAX_EXTENSION_DAYS * DAY).contains(&more) {
            return Err(EXTENSION.with("max", MAX_EXTENSION_DAYS));
        }
        self.round_deadline(round, now).ok_or(NO_DEADLINE)?;
        let is_on_schedule = self.deadlines.get(round).is_some_and(|&planned| planned > now);
        if is_on_schedule {
            self.deadlines.iter_mut().skip(round).for_each(|deadline| *deadline += more);
        }
        let moves = |it: &&mut Fixture| it.is_called() && (it.round == round || is_on_schedule && it.round > round);
        self.fixtures.iter_mut().filter(moves).for_each(|fixture| fixture.extra_ms += more);
        remember(&mut self.rulings, Ruling::Extended { at, round, minutes });
        Ok(())
    }

    /// Has a fixture called anew, as if nobody had missed it. After a refusal the tournament is not to be stored.
    pub fn undo_walkover(&mut self, index: usize, at: Millis) -> Result<(), Refusal> {
        let fixture = self.fixtures.get(index).filter(|it| it.decided_by() == Some(Decision::Walkover));
        for seed in fixture.ok_or(NO_WALKOVER)?.those(Showing::Absent) {
            self.excuse(seed);
        }
        self.reopen(index)?;
        let can_play = |&seed: &usize| !self.entrants[seed].withdrawn && self.entrants[seed].who != Who::Deleted;
        PLAYER_WITHDRAWN.unless(self.fixtures[index].contenders().into_iter().filter(can_play).count() > 1)?;
        (self.stage, self.out_of_pairings) = (TournamentStage::Playing, false);
        remember(&mut self.rulings, Ruling::Reopened { at, fixture: index });
        Ok(())
    }

    /// Takes one missed call back. If it had the entrant withdrawn, they get back the walkovers which that cost them.
    fn excuse(&mut self, seed: usize) {
        let entrant = &mut self.entrants[seed];
        if entrant.has_left() {
            return;
        }
        entrant.missed = entrant.missed.saturating_sub(1);
        if std::mem::take(&mut entrant.withdrawn) {
            for fixture in self.fixtures.iter_mut().filter(|fixture| fixture.withdrawn.contains(&seed)) {
                if fixture.is_called() {
                    fixture.mark(seed, Showing::Expected);
                    fixture.withdrawn.retain(|&other| other != seed);
                } else if fixture.decided_by() == Some(Decision::Walkover) {
                    fixture.reopen();
                }
            }
        }
    }

    /// Reopens a fixture, and in a knockout those that it leads to, in which nothing may have been at stake yet.
    fn reopen(&mut self, mut index: usize) -> Result<(), Refusal> {
        self.fixtures[index].reopen();
        while let Some(next) = self.fixtures.iter().position(|it| it.slots.iter().any(|slot| slot.from == Some(index)))
        {
            let fixture = &mut self.fixtures[next];
            let is_open =
                matches!(fixture.phase, Phase::Pending | Phase::Called(_) | Phase::Decided { by: Decision::Bye, .. });
            // With nobody at a table, its walkover went against nobody.
            WALKOVER_FINAL.unless(is_open && fixture.matches.is_empty() || fixture.entrants().next().is_none())?;
            fixture.reopen();
            index = next;
        }
        Ok(())
    }
}
