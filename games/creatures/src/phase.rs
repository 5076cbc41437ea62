//! What a battle is waiting for: who is asked, and what they may answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use crate::battle::{Battle, Choice, SEATS, Side};
use crate::rules::MAX_TURNS;

/// What is being chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A move or a switch.
    #[default]
    Turn,
    /// Who starts, with `team_preview`. Nobody is in the field yet.
    Leads,
    /// Who comes in after a knock-out, with `choose_replacement`.
    Replacements,
}

impl Side {
    /// Who could take an empty place in the field, with the one who does by default first.
    pub fn candidates(&self) -> impl Iterator<Item = u8> {
        let leads = (0..self.team.len() as u8).filter(|_| !self.active().seen);
        leads.chain(self.bench().filter(|_| self.active().hp == 0))
    }

    pub fn has_several_candidates(&self) -> bool {
        self.candidates().nth(1).is_some()
    }
}

impl Battle {
    /// A trainer with only one creature to send in is not asked which.
    pub fn is_asked(&self, seat: Seat) -> bool {
        self.outcome.is_none() && (self.phase == Phase::Turn || self.side(seat).has_several_candidates())
    }

    pub fn asked(&self) -> impl Iterator<Item = Seat> {
        SEATS.into_iter().filter(|seat| self.is_asked(*seat))
    }

    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        let (side, switch) = (self.side(seat), |member| Choice::Switch { member });
        match self.phase {
            _ if !self.is_asked(seat) => Vec::new(),
            Phase::Turn => {
                side.active().moves().map(|(slot, _)| Choice::Move { slot }).chain(side.bench().map(switch)).collect()
            }
            Phase::Leads | Phase::Replacements => side.candidates().map(switch).collect(),
        }
    }

    /// What a trainer does whose clock runs out.
    pub fn default_choice(&self, seat: Seat) -> Choice {
        let side = self.side(seat);
        let usable = side.active().moves().find(|(_, slot)| slot.pp > 0);
        match side.candidates().next() {
            Some(member) => Choice::Switch { member },
            None => Choice::Move { slot: usable.map_or(0, |(slot, _)| slot) },
        }
    }

    /// A turn's prompt has the turn's number. The others are numbered beyond the last turn, by the knock-outs so far.
    pub fn prompt_id(&self) -> u64 {
        let knock_outs = self.sides.iter().map(Side::knocked_out).sum::<u32>();
        match self.phase {
            Phase::Turn => self.turn.into(),
            Phase::Leads | Phase::Replacements => u64::from(MAX_TURNS) + 1 + u64::from(knock_outs),
        }
    }

    /// Forgets what has been chosen, and asks anew.
    pub fn begin_phase(&mut self, phase: Phase) {
        self.phase = phase;
        self.sides.iter_mut().for_each(|side| (side.choice, side.ready) = (None, false));
    }
}
