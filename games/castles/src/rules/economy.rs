//! Building, mining and births, for a player who has a zone to themselves.

use super::Step;
use crate::{Event, Goods, Numbers, ZoneId};

pub fn build(step: &mut Step, zone: ZoneId) {
    let (here, Numbers { castle_cost, castle_work, .. }) = (step.zone(zone), step.numbers);
    let (site, missing) = (here.site, Goods::each(castle_cost.saturating_sub(here.site.used)));
    let builder = here.lone().filter(|camp| !here.castle && camp.people.worker > 0 && camp.spare().covers(missing));
    let Some(workers) = builder.map(|camp| camp.people.worker) else {
        if site.busy {
            step.emit(Event::BuildingHalted { zone });
        }
        return;
    };
    if !site.busy {
        step.emit(Event::BuildingStarted { zone });
    }
    // Rounding up pays for each stretch of the work as it starts.
    let work = castle_work.min(site.work + workers);
    let used = (work * castle_cost).div_ceil(castle_work).saturating_sub(site.used);
    step.emit(Event::BuildingProgressed { zone, work, used });
    if work == castle_work {
        step.emit(Event::CastleBuilt { zone });
    }
}

/// Turns the work that the tick has piled up into resources and commoners.
pub fn produce(step: &mut Step, zone: ZoneId) {
    let (here, Numbers { mining_work, birth_work, crowd, .. }) = (step.zone(zone), step.numbers);
    let Some(camp) = here.lone() else { return };
    let (mining, births, room) = (camp.mining, camp.births, crowd.saturating_sub(camp.people.total()));
    if mining >= mining_work {
        let goods = here.deposits.min(Goods::each(mining / mining_work));
        step.emit(Event::Mined { zone, goods, work: mining % mining_work });
        for (resource, mined) in goods.iter() {
            if mined > 0 && step.zone(zone).deposits[resource] == 0 {
                step.emit(Event::Exhausted { zone, resource });
            }
        }
    }
    if births >= birth_work {
        step.emit(Event::Born { zone, count: room.min(births / birth_work), work: births % birth_work });
    }
}
