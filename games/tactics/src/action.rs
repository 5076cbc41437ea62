//! What a player asks for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Position, TroopId};

/// An order. `troop` is always one of the sender's own, and `target` one of the enemy's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Moves a ready troop, which may still attack or wait. Its own cell is a move of no steps.
    Move { troop: TroopId, to: Position },
    /// Strikes an enemy in range, and spends the troop.
    Attack { troop: TroopId, target: TroopId },
    /// Spends a troop without attacking.
    Wait { troop: TroopId },
    /// Undoes the last move, if nothing else has happened since.
    TakeBack,
    /// Ends the turn.
    End,
    /// Offers a draw, in anyone's turn. It stands until it is answered or the other player ends a turn.
    OfferDraw,
    /// Accepts the other player's offer.
    AcceptDraw,
    /// Turns down the other player's offer.
    DeclineDraw,
}
