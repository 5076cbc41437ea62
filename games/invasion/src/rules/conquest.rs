//! What follows when a territory falls.

use warren_engine::{Ending, Refusal};

use super::{Step, trading, turn};
use crate::reasons::MOVE_IN_COUNT;
use crate::{Battle, Event};

pub(super) fn conquer(step: &mut Step<'_>, battle: Battle, survivors: u32) {
    step.emit(Event::Conquered { battle, armies: survivors });
    if step.position().held_by(battle.defender).next().is_none() {
        if step.is_playing(battle.defender) {
            step.emit(Event::Eliminated { seat: battle.defender, by: battle.attacker });
            if turn::end_if_won(step, Ending::Goal) {
                return;
            }
        }
        trading::take_cards(step, battle.attacker, battle.defender);
    }
    if step.options.move_in && step.position().spare(battle.from) > 0 {
        step.emit(Event::MoveInOffered { battle });
    } else {
        trading::demand_if_full(step, battle.attacker);
    }
}

pub(super) fn move_in(step: &mut Step<'_>, armies: u32) -> Result<(), Refusal> {
    let spare = step.battle.map_or(0, |battle| step.position().spare(battle.from));
    let battle = step.battle.filter(|_| armies <= spare).ok_or_else(|| MOVE_IN_COUNT.with("max", spare))?;
    follow(step, battle, armies);
    Ok(())
}

pub(super) fn move_none_in(step: &mut Step<'_>) {
    if let Some(battle) = step.battle {
        follow(step, battle, 0);
    }
}

fn follow(step: &mut Step<'_>, battle: Battle, armies: u32) {
    step.emit(Event::MovedIn { battle, armies });
    trading::demand_if_full(step, battle.attacker);
}
