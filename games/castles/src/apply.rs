//! How events change the state. An event that names something which is not there changes nothing.

use warren_engine::{Seat, Viewer};

use crate::state::{Out, Tally};
use crate::zone::{Camp, Rest, Site, Zone};
use crate::{Castles, Event, Fate, Goods, Kind, People, Sight, ZoneId};

impl Castles {
    pub(crate) fn apply_event(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::Began | Event::Exhausted { .. } | Event::BattleStarted { .. } => {}
            Event::Tick { tick } => self.begin_tick(tick),
            Event::Ordered { zone, seat, march } => self.camp_mut(zone, seat)?.order(march),
            Event::Trained { zone, seat, kind, count, cost } => {
                let camp = self.camp_mut(zone, seat)?;
                camp.train(kind, count);
                camp.stores -= cost;
                self.count(seat, count, |tally| &mut tally.trained)?;
            }
            Event::TurnedBack { zone, seat, to, rest_until } => {
                let marches = &mut self.camp_mut(zone, seat)?.marches;
                let march = marches.remove(marches.iter().position(|march| march.to == to)?);
                self.rest(zone, seat, march.people, rest_until)?;
            }
            Event::Departed { zone, seat, people, goods } => {
                let camp = self.camp_mut(zone, seat)?;
                camp.marches.clear();
                camp.people -= people;
                camp.stores -= goods;
                if camp.people.is_empty() {
                    self.strike_camp(zone, seat)?;
                }
            }
            Event::Arrived { zone, seat, people, goods, rest_until } => {
                self.pitch_camp(zone, seat)?;
                let camp = self.camp_mut(zone, seat)?;
                camp.people += people;
                camp.stores += goods;
                self.rest(zone, seat, people, rest_until)?;
            }
            Event::Found { zone, seat, goods } | Event::Looted { zone, seat, goods } => {
                self.pick_up(zone, seat, goods)?
            }
            Event::BuildingStarted { zone } => self.zone_mut(zone)?.site.busy = true,
            Event::BuildingHalted { zone } => self.zone_mut(zone)?.site.busy = false,
            Event::BuildingProgressed { zone, work, used } => {
                let zone = self.zone_mut(zone)?;
                zone.site = Site { work, used: zone.site.used.saturating_add(used), busy: true };
                zone.camps.first_mut()?.stores -= Goods::each(used);
            }
            Event::CastleBuilt { zone } => {
                let zone = self.zone_mut(zone)?;
                (zone.castle, zone.site) = (true, Site::default());
                let builder = zone.camps.first()?.seat;
                self.count(builder, 1, |tally| &mut tally.built)?;
            }
            Event::Mined { zone, goods, work } => {
                let zone = self.zone_mut(zone)?;
                zone.deposits -= goods;
                let camp = zone.camps.first_mut()?;
                (camp.stores, camp.mining) = (camp.stores + goods, work);
                let miner = camp.seat;
                self.count(miner, goods.total(), |tally| &mut tally.mined)?;
            }
            Event::Born { zone, count, work } => {
                let camp = self.zone_mut(zone)?.camps.first_mut()?;
                (camp.people, camp.births) = (camp.people + People::only(Kind::Commoner, count), work);
                let parent = camp.seat;
                self.count(parent, count, |tally| &mut tally.born)?;
            }
            Event::Fought { zone, ref blows } => {
                for blow in blows {
                    let camp = self.camp_mut(zone, blow.seat)?;
                    camp.bury(blow.dead);
                    camp.wounds = blow.wounds;
                    self.count(blow.seat, blow.dead.total(), |tally| &mut tally.dead)?;
                }
            }
            Event::BattleLost { zone, seat, goods } => {
                self.strike_camp(zone, seat)?;
                self.zone_mut(zone)?.loose += goods;
            }
            Event::BattleWon { zone, seat, goods } => {
                self.pick_up(zone, seat, goods)?;
                self.camp_mut(zone, seat)?.wounds = 0;
                self.count(seat, 1, |tally| &mut tally.battles_won)?;
            }
            Event::Vanished { zone, seat } => self.strike_camp(zone, seat)?,
            Event::Out { ref seats, fate } => self.put_out(seats, fate)?,
            Event::Ended { ending } => self.ending = Some(ending),
        }
        Some(())
    }

    /// Work piles up here rather than in an event for each zone and tick. What comes of it is always an event, which
    /// also says how much work is left over.
    fn begin_tick(&mut self, tick: u32) {
        self.tick = tick;
        for zone in &mut self.zones {
            let (miners, parents) = (zone.miners(), zone.parents(&self.numbers));
            for camp in &mut zone.camps {
                camp.mining = camp.mining.saturating_add(miners);
                camp.births = camp.births.saturating_add(parents);
                camp.resting.retain(|rest| rest.until > tick);
            }
        }
    }

    fn pitch_camp(&mut self, id: ZoneId, seat: Seat) -> Option<()> {
        self.players.get_mut(seat.index())?.memory.remove(&id);
        let zone = self.zone_mut(id)?;
        if zone.camp(seat).is_none() {
            zone.camps.push(Camp { seat, ..Camp::default() });
        }
        Some(())
    }

    /// The seat has nobody there any more, and remembers the zone as it last saw it.
    fn strike_camp(&mut self, id: ZoneId, seat: Seat) -> Option<()> {
        let zone = self.zone_mut(id)?;
        zone.site.busy &= zone.camps.first()?.seat != seat;
        zone.camps.retain(|camp| camp.seat != seat);
        let sight = Sight { seen: Some(self.tick), ..Sight::of(self, self.zone(id), Viewer::Seat(seat)) };
        self.players.get_mut(seat.index())?.memory.insert(id, sight);
        Some(())
    }

    fn rest(&mut self, zone: ZoneId, seat: Seat, people: People, until: u32) -> Option<()> {
        if until > self.tick {
            self.camp_mut(zone, seat)?.resting.push(Rest { people, until });
        }
        Some(())
    }

    fn pick_up(&mut self, zone: ZoneId, seat: Seat, goods: Goods) -> Option<()> {
        self.camp_mut(zone, seat)?.stores += goods;
        self.zone_mut(zone)?.loose -= goods;
        Some(())
    }

    fn put_out(&mut self, seats: &[Seat], fate: Fate) -> Option<()> {
        let after = (self.players.len() - self.playing().count()) as u8;
        for seat in seats {
            self.players.get_mut(seat.index())?.out = Some(Out { fate, after });
        }
        Some(())
    }

    fn count(&mut self, seat: Seat, more: u32, figure: fn(&mut Tally) -> &mut u32) -> Option<()> {
        let figure = figure(&mut self.players.get_mut(seat.index())?.tally);
        *figure = figure.saturating_add(more);
        Some(())
    }

    fn zone_mut(&mut self, zone: ZoneId) -> Option<&mut Zone> {
        self.zones.get_mut(zone.index())
    }

    fn camp_mut(&mut self, zone: ZoneId, seat: Seat) -> Option<&mut Camp> {
        self.zone_mut(zone)?.camp_mut(seat)
    }
}
