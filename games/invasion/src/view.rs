//! What each viewer sees, and the patches that keep it current.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use warren_engine::{Seat, Viewer, patch};

use crate::position::Position;
use crate::state::Player;
use crate::{
    Battle, Board, Card, Colour, Defence, Departure, Event, Holdings, Invasion, Options, Phase, Set, TerritoryId, cards,
};

/// A match as one viewer sees it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// Never changes.
    pub board: Arc<Board>,
    /// Never change.
    pub options: Options,
    /// Whether the match is played by the day, when no defender can be asked. Never changes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_the_day: bool,
    /// Who holds what.
    pub holdings: Holdings,
    /// Where play stands.
    pub play: Play,
}

/// Everything that changes, apart from the holdings.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Play {
    /// From 1; 0 before the first turn.
    pub round: u32,
    /// What the match is waiting for.
    pub phase: Phase,
    /// Whose turn it is, or whose choice of colour. Absent while all place at once, and at the end.
    pub turn: Option<Seat>,
    /// The attack that waits for its defender, or the conquest that waits for armies to move in.
    pub battle: Option<Battle>,
    /// The order of play.
    pub order: Vec<Seat>,
    /// The colours that nobody has.
    pub free_colours: Vec<Colour>,
    /// In seat order.
    pub players: Vec<PlayerView>,
    /// The armies that the next set of cards pays. Absent in a match without cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_set: Option<u32>,
}

/// One player's situation.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerView {
    /// Absent until it is chosen.
    pub colour: Option<Colour>,
    /// The standing order.
    pub defence: Defence,
    /// Armies still to be placed.
    pub reserve: u32,
    /// How many territories they hold.
    pub territories: u32,
    /// Their armies on the board.
    pub armies: u32,
    /// The indexes of the regions that they hold whole.
    pub regions: Vec<usize>,
    /// The reinforcements of their next turn, if nothing changes before it.
    pub income: u32,
    /// Absent while they are in the match.
    pub out: Option<Departure>,
    /// Absent in a match without cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
}

/// A player's cards, as far as the viewer may know them.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Hand {
    /// How many they hold.
    pub count: usize,
    /// Whether they have so many that they must trade before they place any army.
    pub full: bool,
    /// Whether they have conquered in this turn, which will therefore end with a card.
    pub card_due: bool,
    /// Oldest first. Empty for any other viewer.
    pub cards: Vec<Card>,
    /// The sets that they could trade, with the fewest wild cards first. Empty for any other viewer.
    pub sets: Vec<Set>,
}

impl Hand {
    fn of(player: &Player, is_known: bool) -> Hand {
        let (count, cards) = (player.cards.len(), if is_known { player.cards.clone() } else { Vec::new() });
        let sets = if cards.len() < 3 { Vec::new() } else { cards::sets(&cards) };
        Hand { count, full: count >= cards::FULL_HAND, card_due: player.card_due, cards, sets }
    }
}

impl View {
    pub(crate) fn position(&self) -> Position<'_> {
        Position { board: &self.board, holdings: &self.holdings.0 }
    }

    pub(crate) fn reserve(&self, seat: Seat) -> u32 {
        self.play.players.get(seat.index()).map_or(0, |player| player.reserve)
    }

    pub(crate) fn hand(&self, seat: Seat) -> Option<&Hand> {
        self.play.players.get(seat.index())?.hand.as_ref()
    }
}

impl Invasion {
    pub(crate) fn seen_by(&self, viewer: Viewer) -> View {
        let holdings = Holdings(self.holdings.clone());
        View {
            board: Arc::clone(&self.board),
            options: self.options,
            by_the_day: self.by_the_day,
            holdings,
            play: self.play(viewer),
        }
    }

    fn play(&self, viewer: Viewer) -> Play {
        let position = self.position();
        let rulers = position.rulers();
        let player = |(seat, player): (Seat, &Player)| {
            let strength = position.strength(seat);
            PlayerView {
                colour: player.colour,
                defence: player.defence,
                reserve: player.reserve,
                territories: strength.territories,
                armies: strength.armies,
                regions: (0..rulers.len()).filter(|&region| rulers[region] == Some(seat)).collect(),
                income: if player.out.is_some() { 0 } else { strength.levy() + position.bonus(&rulers, seat) },
                out: player.out.map(|(how, _)| how),
                hand: self.options.cards.then(|| Hand::of(player, viewer.knows(seat))),
            }
        };
        Play {
            round: self.round,
            phase: self.phase,
            turn: (!matches!(self.phase, Phase::Placement | Phase::Over)).then_some(self.turn),
            battle: self.battle,
            order: self.order.clone(),
            free_colours: self.free_colours().collect(),
            players: self.seats().map(player).collect(),
            next_set: self.options.cards.then(|| cards::payment(self.sets_traded)),
        }
    }

    /// The play, and only those holdings that the events touched.
    pub(crate) fn patch(&self, viewer: Viewer, events: &[Event]) -> Value {
        let mut play = patch::plain(&self.play(viewer));
        if let Value::Object(members) = &mut play {
            for optional in ["turn", "battle"] {
                members.entry(optional).or_insert(Value::Null);
            }
        }
        let touched = events.iter().flat_map(|event| self.touched(event));
        let holdings: Map<String, Value> =
            touched.filter_map(|id| Some((id.0.to_string(), patch::plain(self.holdings.get(id.index())?)))).collect();
        json!({"holdings": holdings, "play": play})
    }

    fn touched(&self, event: &Event) -> Vec<TerritoryId> {
        match event {
            Event::Dealt { .. } => self.board.ids().collect(),
            Event::Placed { territory, .. } => vec![*territory],
            Event::Spread { placements, .. } => placements.iter().map(|placed| placed.territory).collect(),
            Event::Rolled { battle, .. } | Event::Conquered { battle, .. } | Event::MovedIn { battle, .. } => {
                vec![battle.from, battle.to]
            }
            Event::Fortified { path, .. } => path.first().into_iter().chain(path.last()).copied().collect(),
            Event::OrderDrawn { .. }
            | Event::ColourChosen { .. }
            | Event::TurnBegan { .. }
            | Event::Reinforced { .. }
            | Event::Challenged { .. }
            | Event::Eliminated { .. }
            | Event::Traded { .. }
            | Event::CardsTaken { .. }
            | Event::MoveInOffered { .. }
            | Event::TradeDemanded { .. }
            | Event::CardEarned { .. }
            | Event::CardDrawn { .. }
            | Event::TurnPassed { .. }
            | Event::DefenceSet { .. }
            | Event::Resigned { .. }
            | Event::Ended { .. } => Vec::new(),
        }
    }
}
