//! What players order, and what happens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::amounts::is_default;
use crate::{Goods, Kind, People, Resource, ZoneId};

/// An order. It is confirmed or refused at once; looking and pinging change nothing, and are queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Sends people to a neighbouring zone at the end of this tick. The last to leave take all that is left.
    Move {
        from: ZoneId,
        to: ZoneId,
        people: People,
        /// The resources that go with them.
        #[serde(default, skip_serializing_if = "is_default")]
        carry: Goods,
    },
    /// Turns commoners into another kind, in a zone with a castle, paying from the stores there.
    Train { zone: ZoneId, kind: Kind, count: u32 },
}

/// People under orders to leave at the end of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct March {
    /// Where to.
    pub to: ZoneId,
    /// Who goes.
    pub people: People,
    /// What they carry.
    pub carry: Goods,
}

/// Something that happened. Unless it says otherwise, one with a `zone` is told to those who have people there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// The match is on. Told to everyone.
    Began,
    /// A tick begins, and every castle's miners and families put in their work. Told to everyone.
    Tick { tick: u32 },
    /// A move is confirmed. Told only to the seat.
    Ordered { zone: ZoneId, seat: Seat, march: March },
    /// Commoners were trained.
    Trained { zone: ZoneId, seat: Seat, kind: Kind, count: u32, cost: Goods },
    /// The truce kept a march out of the zone `to`; its people stay, and rest until that tick. Told only to the seat.
    TurnedBack { zone: ZoneId, seat: Seat, to: ZoneId, rest_until: u32 },
    /// People left, with these resources.
    Departed { zone: ZoneId, seat: Seat, people: People, goods: Goods },
    /// People came, with these resources, and rest until that tick. Told to the seat as well.
    Arrived { zone: ZoneId, seat: Seat, people: People, goods: Goods, rest_until: u32 },
    /// The seat picked up resources that lay there with no owner.
    Found { zone: ZoneId, seat: Seat, goods: Goods },
    /// Work on a castle began, or was taken up again.
    BuildingStarted { zone: ZoneId },
    /// The castle now has `work` worker-ticks in it, and `used` more of each resource.
    BuildingProgressed {
        zone: ZoneId,
        work: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        used: u32,
    },
    /// Work stopped, for a battle or for want of workers or materials.
    BuildingHalted { zone: ZoneId },
    /// The castle stands.
    CastleBuilt { zone: ZoneId },
    /// Resources went from the deposits to the holder's stores; `work` worker-ticks are left over.
    Mined { zone: ZoneId, goods: Goods, work: u32 },
    /// A deposit is empty.
    Exhausted { zone: ZoneId, resource: Resource },
    /// Commoners were born to the holder; `work` person-ticks are left over.
    Born { zone: ZoneId, count: u32, work: u32 },
    /// These seats have met, or one more has joined their battle.
    BattleStarted { zone: ZoneId, seats: Vec<Seat> },
    /// One tick of a battle.
    Fought { zone: ZoneId, blows: Vec<Blow> },
    /// The seat lost everyone there, and with them these resources.
    BattleLost { zone: ZoneId, seat: Seat, goods: Goods },
    /// The seat took its share of a loser's resources, and the battle goes on.
    Looted { zone: ZoneId, seat: Seat, goods: Goods },
    /// The seat is alone on the field, and gains these resources.
    BattleWon { zone: ZoneId, seat: Seat, goods: Goods },
    /// The people and resources there of a seat that dropped out are gone.
    Vanished { zone: ZoneId, seat: Seat },
    /// These seats are out, and share a place. Told to everyone.
    Out { seats: Vec<Seat>, fate: Fate },
    /// The match is over. Told to everyone.
    Ended { ending: Ending },
}

/// What one side suffered in a tick of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Blow {
    /// Who suffered it.
    pub seat: Seat,
    /// Who died.
    pub dead: People,
    /// The wounds left over, which count towards the next death.
    pub wounds: u32,
}

/// How a player came to be out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// Their last people died.
    Fell,
    /// They resigned or dropped out.
    Left,
}
