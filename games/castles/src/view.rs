//! What one viewer knows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Seat, Viewer};

use crate::amounts::is_default;
use crate::rules::battle;
use crate::zone::{Camp, Zone};
use crate::{Castles, Fate, Goods, Grid, Kind, March, Numbers, People, ZoneId};

/// The board under one viewer's fog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The ticks played so far.
    pub tick: u32,
    /// The length of a tick, in milliseconds.
    pub tick_ms: u32,
    /// The size of the board.
    pub grid: Grid,
    /// This match's rates, costs and limits.
    pub numbers: Numbers,
    /// How many players there are.
    pub seats: u8,
    /// Those who are out, and why.
    pub out: BTreeMap<Seat, Fate>,
    /// The zones that the viewer sees or has seen. A spectator has none, and a replay all.
    pub zones: BTreeMap<ZoneId, Sight>,
}

/// A zone as it is, or as it was last seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sight {
    /// The tick in which it was last seen; absent while it is in sight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seen: Option<u32>,
    /// What is still in the ground.
    pub deposits: Goods,
    /// Resources with no owner, for the next to be alone there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loose: Goods,
    /// Whether a castle stands.
    pub castle: bool,
    /// An unfinished castle, in worker-ticks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub building: Option<Meter>,
    /// Worker-ticks towards the next resources, while mining goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mining: Option<Meter>,
    /// Person-ticks towards the next birth, while births go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub births: Option<Meter>,
    /// The player who has been there longest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holder: Option<CampView>,
    /// Everyone else; there is a battle if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<CampView>,
}

/// Progress towards something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Meter {
    /// The work done.
    pub done: u32,
    /// The work needed.
    pub of: u32,
    /// The work done in a tick; 0 while it stands still.
    pub rate: u32,
}

/// One player's people in a zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CampView {
    /// Whose they are.
    pub seat: Seat,
    /// All of them.
    pub people: People,
    /// Their resources.
    pub stores: Goods,
    /// In a battle, wounds towards the next death.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wounds: Option<Meter>,
    /// What they can be told to do, which only their owner sees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
}

/// The orders that a player can give in a zone, and those given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Command {
    /// The most who can move: they have no orders, and are not resting.
    pub ready: People,
    /// The most that they can carry.
    pub spare: Goods,
    /// The most that can be trained of each kind, taken alone.
    pub trainable: People,
    /// The moves that will be made at the end of this tick.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marches: Vec<March>,
}

impl View {
    pub(crate) fn of(game: &Castles, viewer: Viewer) -> View {
        View {
            tick: game.tick,
            tick_ms: game.tick_ms,
            grid: game.grid,
            numbers: game.numbers,
            seats: game.players.len() as u8,
            out: game.seats().filter_map(|(seat, player)| Some((seat, player.out?.fate))).collect(),
            zones: game.grid.zones().filter_map(|id| Some((id, Sight::known(game, id, viewer)?))).collect(),
        }
    }
}

impl Sight {
    /// The zone as the viewer sees it or remembers it.
    pub(crate) fn known(game: &Castles, id: ZoneId, viewer: Viewer) -> Option<Sight> {
        let zone = game.zones.get(id.index())?;
        match viewer {
            Viewer::Spectator => None,
            Viewer::Seat(seat) if zone.camp(seat).is_none() => game.players.get(seat.index())?.memory.get(&id).cloned(),
            Viewer::Seat(_) | Viewer::Hindsight => Some(Sight::of(game, zone, viewer)),
        }
    }

    pub(crate) fn of(game: &Castles, zone: &Zone, viewer: Viewer) -> Sight {
        let numbers = &game.numbers;
        let mut camps = zone.camps.iter().filter(|camp| !camp.people.is_empty()).map(|camp| CampView {
            seat: camp.seat,
            people: camp.people,
            stores: camp.stores,
            wounds: zone.lone().is_none().then(|| battle::wounds(numbers, zone, camp)),
            command: viewer.knows(camp.seat).then(|| Command::of(game, zone, camp)),
        });
        let (mining, births) = zone.lone().map_or((0, 0), |camp| (camp.mining, camp.births));
        let builders = zone.lone().filter(|_| zone.site.busy).map_or(0, |camp| camp.people.worker);
        let running = |done, of, rate| (rate > 0).then_some(Meter { done, of, rate });
        Sight {
            seen: None,
            deposits: zone.deposits,
            loose: zone.loose,
            castle: zone.castle,
            building: (zone.site.work > 0).then_some(Meter {
                done: zone.site.work,
                of: numbers.castle_work,
                rate: builders,
            }),
            mining: running(mining, numbers.mining_work, zone.miners()),
            births: running(births, numbers.birth_work, zone.parents(numbers)),
            holder: camps.next(),
            rivals: camps.collect(),
        }
    }

    /// Everyone there, the holder first.
    pub fn camps(&self) -> impl Iterator<Item = &CampView> + Clone {
        self.holder.iter().chain(&self.rivals)
    }

    pub fn camp(&self, seat: Seat) -> Option<&CampView> {
        self.camps().find(|camp| camp.seat == seat)
    }

    pub fn others(&self, seat: Seat) -> impl Iterator<Item = &CampView> + Clone {
        self.camps().filter(move |camp| camp.seat != seat)
    }
}

impl Command {
    pub(crate) fn of(game: &Castles, zone: &Zone, camp: &Camp) -> Command {
        let (spare, pupils) = (camp.spare(), if zone.castle { camp.staying().commoner } else { 0 });
        let most = |kind| People::only(kind, pupils.min(spare.buys(game.numbers.person(kind).cost)));
        let trainable = most(Kind::Worker) + most(Kind::Attacker) + most(Kind::Defender);
        Command { ready: camp.ready(), spare, trainable, marches: camp.marches.clone() }
    }
}
