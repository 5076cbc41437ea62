//! What players ask for, and what happens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::{Card, Set, TerritoryId};

/// The colour of an army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
}

impl Colour {
    /// In the order in which they go to players who do not choose.
    pub const ALL: [Colour; 6] =
        [Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow, Colour::Purple, Colour::Orange];
}

/// A player's standing order: how their territories defend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Defence {
    /// With as many dice as they can.
    #[default]
    Most,
    /// With one die.
    One,
    /// The player is asked, once for each attack or assault. Not by the day.
    Ask,
}

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Takes a free colour.
    ChooseColour { colour: Colour },
    /// Puts armies from the reserve on an own territory, at the start or as reinforcements.
    Place { territory: TerritoryId, armies: u32 },
    /// Spreads the rest of the reserve over the own territories that face an enemy, weakest first.
    Spread,
    /// Trades three cards for armies, while reinforcing.
    Trade { cards: Set },
    /// Rolls once across a border, with 1 to 3 armies.
    Attack { from: TerritoryId, to: TerritoryId, armies: u32 },
    /// Rolls with the most dice until `to` falls or `from` is down to `keep` armies.
    Assault { from: TerritoryId, to: TerritoryId, keep: u32 },
    /// Answers an attack with 1 or 2 dice.
    Defend { dice: u32 },
    /// Sends so many more armies, or 0, into the territory that has just been conquered.
    MoveIn { armies: u32 },
    /// Moves armies through own territories, and ends the turn.
    Fortify { from: TerritoryId, to: TerritoryId, armies: u32 },
    /// Ends the turn without moving.
    EndTurn,
    /// Changes the standing order. Allowed at any time.
    SetDefence { defence: Defence },
}

/// Armies put on one territory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Placement {
    /// Where.
    pub territory: TerritoryId,
    /// How many.
    pub armies: u32,
}

/// An attack or an assault that has been ordered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Battle {
    /// Whose turn it is.
    pub attacker: Seat,
    /// Who holds `to`.
    pub defender: Seat,
    /// Where the attack comes from.
    pub from: TerritoryId,
    /// What is attacked.
    pub to: TerritoryId,
    /// The armies in `from` that take no part.
    pub keep: u32,
    /// Whether it goes on after the first roll.
    pub assault: bool,
}

/// What happened. Everyone is told of everything but `card-drawn`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// The order of play was drawn.
    OrderDrawn { order: Vec<Seat> },
    /// A player took a colour, or was given one.
    ColourChosen { seat: Seat, colour: Colour },
    /// Each territory, in order, got an owner and one of that player's `armies`.
    Dealt { owners: Vec<Seat>, armies: u32 },
    /// A player put armies on a territory.
    Placed { seat: Seat, territory: TerritoryId, armies: u32 },
    /// The rest of a player's reserve was placed for them.
    Spread { seat: Seat, placements: Vec<Placement> },
    /// A turn began, with `armies` for territories and `bonus` more for regions.
    TurnBegan { seat: Seat, round: u32, armies: u32, bonus: u32 },
    /// A player showed a set, and got `armies` to place.
    Traded { seat: Seat, cards: Set, armies: u32 },
    /// Reinforcing is over; `lost` armies were not placed in time.
    Reinforced { seat: Seat, lost: u32 },
    /// The defender is asked for a number of dice.
    Challenged { battle: Battle },
    /// Both sides rolled. The dice are given highest first.
    Rolled { battle: Battle, red: Vec<u8>, blue: Vec<u8>, attacker_lost: u32, defender_lost: u32 },
    /// The last defender fell, and `armies` moved in.
    Conquered { battle: Battle, armies: u32 },
    /// A player lost their last territory.
    Eliminated { seat: Seat, by: Seat },
    /// A player took another's last territory, and with it their cards.
    CardsTaken { seat: Seat, from: Seat, count: usize },
    /// The conqueror is asked how many more armies move in.
    MoveInOffered { battle: Battle },
    /// So many more armies moved in; it may be 0.
    MovedIn { battle: Battle, armies: u32 },
    /// The cards taken have filled a player's hand, so they trade and reinforce before they go on.
    TradeDemanded { seat: Seat },
    /// Armies moved from the first territory of `path` to its last.
    Fortified { seat: Seat, path: Vec<TerritoryId>, armies: u32 },
    /// A turn ended with no move.
    TurnPassed { seat: Seat, timed_out: bool },
    /// A turn with a conquest has ended, and earned a card.
    CardEarned { seat: Seat },
    /// Which card it is. Only its owner is told.
    CardDrawn { seat: Seat, card: Card },
    /// A player changed their standing order.
    DefenceSet { seat: Seat, defence: Defence },
    /// A player left. Their armies stay and defend.
    Resigned { seat: Seat },
    /// The match is over.
    Ended { ending: Ending },
}
