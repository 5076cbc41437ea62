//! What a battle is waiting for: who is asked, and what they may answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use crate::battle::{ActiveEffect, Battle, Choice, SEATS, Side, foe};
use crate::generation::{EffectId, Forbidden, Generation};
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
    /// Who comes in after a knock-out, with `choose_replacement`; or, in the middle of a turn, for a creature that is
    /// `leaving`.
    Replacements,
}

impl Side {
    /// Who could take an empty place in the field, with the one who does by default first.
    pub fn candidates(&self) -> impl Iterator<Item = u8> {
        let leads = (0..self.team.len() as u8).filter(|_| !self.active().seen);
        leads.chain(self.bench().filter(|_| self.leaving || self.active().hp == 0))
    }

    pub fn has_several_candidates(&self) -> bool {
        self.candidates().nth(1).is_some()
    }
}

impl Battle {
    /// A trainer with only one creature to send in is not asked which.
    pub fn is_asked(&self, seat: Seat) -> bool {
        let waits = self.side(foe(seat)).leaving;
        self.outcome.is_none() && !waits && (self.phase == Phase::Turn || self.side(seat).has_several_candidates())
    }

    /// The trainer whose switch the turn is waiting for.
    pub fn leaving(&self) -> Option<Seat> {
        SEATS.into_iter().find(|seat| self.side(*seat).leaving)
    }

    pub fn asked(&self) -> impl Iterator<Item = Seat> {
        SEATS.into_iter().filter(|seat| self.is_asked(*seat))
    }

    /// The slot of the move that a seat's creature is charging, and the effect that it charges in.
    pub fn charging(&self, generation: &Generation, seat: Seat) -> Option<(u8, EffectId)> {
        self.at(self.creature_place(seat)).find_map(|held| {
            let id = held.remembered.filter(|id| generation[*id].charges == Some(held.effect))?;
            Some((self.active(seat).slot_of(id)?, held.effect))
        })
    }

    /// The slot of the only move that a seat may choose, if it is held to one.
    pub fn locked_move(&self, generation: &Generation, seat: Seat) -> Option<u8> {
        let lock = |held: &ActiveEffect| {
            let id = held.remembered.filter(|_| generation[held.effect].forbids.contains(&Forbidden::OtherMoves))?;
            self.active(seat).slot_of(id)
        };
        let charging = self.charging(generation, seat).map(|(slot, _)| slot);
        charging.or_else(|| self.at(self.creature_place(seat)).find_map(lock))
    }

    pub fn is_trapped(&self, generation: &Generation, seat: Seat) -> bool {
        let traps = |held: &ActiveEffect| generation[held.effect].forbids.contains(&Forbidden::Switching);
        self.charging(generation, seat).is_some() || self.at(self.creature_place(seat)).any(traps)
    }

    pub fn choices(&self, generation: &Generation, seat: Seat) -> Vec<Choice> {
        let (side, switch) = (self.side(seat), |member| Choice::Switch { member });
        match self.phase {
            _ if !self.is_asked(seat) => Vec::new(),
            Phase::Turn => {
                let (locked, trapped) = (self.locked_move(generation, seat), self.is_trapped(generation, seat));
                let slots = side.active().moves().map(|(slot, _)| slot);
                let moves = slots.filter(|slot| locked.is_none_or(|only| only == *slot));
                moves.map(|slot| Choice::Move { slot }).chain(side.bench().filter(|_| !trapped).map(switch)).collect()
            }
            Phase::Leads | Phase::Replacements => side.candidates().map(switch).collect(),
        }
    }

    /// What a trainer does whose clock runs out.
    pub fn default_choice(&self, generation: &Generation, seat: Seat) -> Choice {
        let side = self.side(seat);
        let usable = side.active().moves().find(|(_, slot)| slot.pp > 0).map(|(slot, _)| slot);
        match side.candidates().next() {
            Some(member) => Choice::Switch { member },
            None => Choice::Move { slot: self.locked_move(generation, seat).or(usable).unwrap_or(0) },
        }
    }

    /// A turn's prompt has the turn's number. The others are numbered beyond the last turn, by the knock-outs so far,
    /// and beyond those by the action that a switch follows.
    pub fn prompt_id(&self) -> u64 {
        let knock_outs = self.sides.iter().map(Side::knocked_out).sum::<u32>();
        if let Some(seat) = self.leaving() {
            let second_action = self.side(foe(seat)).pending.is_none();
            return 2 * (u64::from(MAX_TURNS) + u64::from(self.turn)) + u64::from(second_action);
        }
        match self.phase {
            Phase::Turn => self.turn.into(),
            Phase::Leads | Phase::Replacements => u64::from(MAX_TURNS) + 1 + u64::from(knock_outs),
        }
    }

    /// Forgets what has been chosen, and asks anew.
    pub fn begin_phase(&mut self, phase: Phase) {
        self.phase = phase;
        for side in &mut self.sides {
            (side.choice, side.pending, side.ready, side.leaving) = (None, None, false, false);
        }
    }
}
