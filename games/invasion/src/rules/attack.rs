//! Attacks, assaults and their defence.

use warren_engine::{Refusal, Seat};

use super::Step;
use super::conquest::conquer;
use crate::combat::{MAX_ATTACK, MAX_DEFENCE, SIDES, highest_first, losses};
use crate::reasons::{ATTACK_COUNT, DEFEND_COUNT, KEEP_COUNT, NO_BORDER, OWN_TERRITORY};
use crate::{Battle, Defence, Event, Invasion, TerritoryId};

/// An assault halts after this many rolls, which bounds the events of one action. It can be ordered again.
const MAX_ROLLS: u32 = 500;

impl Invasion {
    /// Checks an assault that keeps `keep` armies back.
    pub(crate) fn battle(&self, seat: Seat, from: TerritoryId, to: TerritoryId, keep: u32) -> Result<Battle, Refusal> {
        let spare = self.marching_from(seat, from)?;
        let target = self.known(to)?;
        let defender = self.position().owner(to).filter(|&owner| owner != seat);
        let defender = defender.ok_or_else(|| OWN_TERRITORY.with("territory", target))?;
        if !self.board.neighbours(from).contains(&to) {
            return Err(NO_BORDER.with("from", self.board.name_of(from)).with("to", target));
        }
        if !(1..=spare).contains(&keep) {
            return Err(KEEP_COUNT.with("territory", self.board.name_of(from)).with("max", spare));
        }
        Ok(Battle { attacker: seat, defender, from, to, keep, assault: true })
    }

    /// The most dice that a player's standing order allows.
    pub(crate) fn blue_dice(&self, defender: Seat) -> u32 {
        if self.defence(defender) == Defence::One { 1 } else { MAX_DEFENCE }
    }
}

pub(super) fn once(
    step: &mut Step<'_>,
    seat: Seat,
    from: TerritoryId,
    to: TerritoryId,
    armies: u32,
) -> Result<(), Refusal> {
    let battle = step.battle(seat, from, to, 1)?;
    let most = step.position().spare(from).min(MAX_ATTACK);
    if !(1..=most).contains(&armies) {
        return Err(ATTACK_COUNT.with("territory", step.board.name_of(from)).with("max", most));
    }
    engage(step, Battle { keep: step.position().armies(from) - armies, assault: false, ..battle });
    Ok(())
}

pub(super) fn assault(
    step: &mut Step<'_>,
    seat: Seat,
    from: TerritoryId,
    to: TerritoryId,
    keep: u32,
) -> Result<(), Refusal> {
    let battle = step.battle(seat, from, to, keep)?;
    engage(step, battle);
    Ok(())
}

fn engage(step: &mut Step<'_>, battle: Battle) {
    // A lone defender has no choice to make.
    if step.defence(battle.defender) == Defence::Ask && step.position().armies(battle.to) > 1 {
        step.emit(Event::Challenged { battle });
    } else {
        fight(step, battle, step.blue_dice(battle.defender));
    }
}

pub(super) fn defend(step: &mut Step<'_>, dice: u32) -> Result<(), Refusal> {
    let battle = step.battle.filter(|_| (1..=MAX_DEFENCE).contains(&dice)).ok_or(DEFEND_COUNT)?;
    fight(step, battle, dice);
    Ok(())
}

pub(super) fn defend_with_most(step: &mut Step<'_>) {
    if let Some(battle) = step.battle {
        fight(step, battle, MAX_DEFENCE);
    }
}

fn fight(step: &mut Step<'_>, battle: Battle, blue_dice: u32) {
    for _ in 0..if battle.assault { MAX_ROLLS } else { 1 } {
        let attackers = step.position().armies(battle.from).saturating_sub(battle.keep).min(MAX_ATTACK);
        let defenders = step.position().armies(battle.to);
        if attackers == 0 {
            return;
        }
        let [red, blue] =
            [attackers, defenders.min(blue_dice)].map(|dice| highest_first((0..dice).map(|_| step.dice.roll(SIDES))));
        let lost = losses(&red, &blue);
        step.emit(Event::Rolled { battle, red, blue, attacker_lost: lost.attacker, defender_lost: lost.defender });
        if lost.defender == defenders {
            return conquer(step, battle, attackers - lost.attacker);
        }
    }
}
