//! What everyone sees: 421 has no secrets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use crate::{Dice421, Options, Phase, Round, Throw};

/// The table as it stands. It does not grow with the match; the `history` query has the earlier rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// What the host chose.
    pub options: Options,
    /// Whether the match is played by the day, when the first throw of each turn is made for its player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_the_day: bool,
    /// The game of the match being played, from 1.
    pub game: u8,
    /// Its phase.
    pub phase: Phase,
    /// The round of that phase, from 1.
    pub round: u16,
    /// The tokens in the pot.
    pub pot: u8,
    /// One for each seat.
    pub players: Vec<PlayerView>,
    /// Who has the dice; absent once the match is over.
    pub turn: Option<TurnView>,
    /// The latest round to have been settled.
    pub last: Option<Round>,
}

/// One player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerView {
    /// The tokens that they hold.
    pub tokens: u8,
    /// The games that they have won.
    pub wins: u8,
    /// Whether they have resigned.
    pub left: bool,
    /// Their latest throw in this round.
    pub hand: Option<Throw>,
}

/// The turn being played. With no `hand` the only action is `roll`; with one, `reroll`, and perhaps `stand`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TurnView {
    /// Who is playing.
    pub seat: Seat,
    /// Their latest throw.
    pub hand: Option<Throw>,
    /// How many throws the round asks for; absent for its starter, who sets that number.
    pub throws: Option<u8>,
    /// How many more throws the turn can have; at least 1.
    pub throws_left: u8,
    /// Whether `stand` is allowed now.
    pub may_stand: bool,
}

impl View {
    pub(crate) fn of(game: &Dice421) -> View {
        let players = game.seats().zip(&game.players).map(|(seat, player)| PlayerView {
            tokens: player.tokens,
            wins: player.wins,
            left: player.left.is_some(),
            hand: game.round.hand(seat),
        });
        View {
            options: game.options,
            by_the_day: game.by_the_day,
            game: game.game,
            phase: game.round.phase,
            round: game.round.number,
            pot: game.pot,
            players: players.collect(),
            turn: TurnView::of(game),
            last: game.rounds().rfind(|round| round.verdict.is_some()).cloned(),
        }
    }
}

impl TurnView {
    pub(crate) fn of(game: &Dice421) -> Option<TurnView> {
        let turn = game.turn?;
        let hand = game.round.hand(turn.seat);
        Some(TurnView {
            seat: turn.seat,
            hand,
            throws: turn.throws,
            throws_left: turn.most_throws().saturating_sub(hand.map_or(0, |hand| hand.number)),
            may_stand: hand.is_some() && (turn.throws.is_none() || game.options.followers_may_stand),
        })
    }
}
