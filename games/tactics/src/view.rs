//! What everyone sees, and the patches that keep it current at a cost that does not grow with the match.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use warren_engine::{Seat, Viewer};

use crate::{Event, Lesson, Limits, Outcome, Piece, Readings, Sheet, Stage, Tactics, Troop, TroopId};

/// The whole match. It is the same for every viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The map's name.
    pub map: String,
    /// The terrain that shows.
    pub ground: Sheet,
    /// The numbers of the map's layers, lowest first.
    pub layers: Vec<u32>,
    pub readings: Readings,
    pub limits: Limits,
    /// Present if the match is a lesson. Its player's turns are the rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
    /// The living troops, each under `seat:id`, such as `0:5`.
    pub troops: BTreeMap<String, Troop>,
    /// The troops of this turn that are no longer ready, under the same keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub acted: BTreeMap<String, Stage>,
    /// Whose turn it is.
    pub turn: Seat,
    /// Counted from 1.
    pub round: u32,
    /// Whole rounds since the last damage.
    pub quiet_rounds: u32,
    /// The troop whose move can still be taken back.
    pub take_back: Option<TroopId>,
    /// Who has offered a draw that still stands.
    pub draw_offer: Option<Seat>,
    /// For each seat, whether it may offer a draw now.
    pub may_offer_draw: [bool; 2],
    /// Present once the rules have ended the match.
    pub outcome: Option<Outcome>,
}

impl View {
    /// Where a troop is in `troops` and `acted`.
    pub fn key(seat: Seat, id: TroopId) -> String {
        format!("{}:{id}", seat.0)
    }
}

impl Tactics {
    pub(crate) fn whole_view(&self) -> View {
        let troops = Seat::all(2).flat_map(|seat| self.armies.troops(seat));
        View {
            map: self.board.name().to_owned(),
            ground: self.board.sheet(),
            layers: self.board.layers().iter().map(|layer| layer.number()).collect(),
            readings: self.board.readings(),
            limits: self.limits,
            lesson: self.lesson.clone(),
            troops: troops.map(|troop| (View::key(troop.seat, troop.id), *troop)).collect(),
            acted: self.turn.acted.iter().map(|(&id, &stage)| (View::key(self.turn.seat, id), stage)).collect(),
            turn: self.turn.seat,
            round: self.turn.round,
            quiet_rounds: self.quiet_so_far(),
            take_back: self.take_back(),
            draw_offer: self.draw_offer,
            may_offer_draw: self.who_may_offer(),
            outcome: self.outcome,
        }
    }

    fn quiet_so_far(&self) -> u32 {
        self.quiet_rounds(self.turn.number.saturating_sub(1))
    }

    fn take_back(&self) -> Option<TroopId> {
        self.turn.last_move.as_ref().map(|march| march.troop.id)
    }

    fn who_may_offer(&self) -> [bool; 2] {
        [Seat(0), Seat(1)].map(|seat| self.may_offer_draw(seat))
    }

    /// Restates whatever each event may have changed.
    pub(crate) fn patch(&self, _: Viewer, events: &[Event]) -> Value {
        let mut patch = json!({ "take_back": self.take_back() });
        for event in events {
            match event {
                Event::TurnStarted { seat, round } => {
                    patch["turn"] = json!(seat);
                    patch["round"] = json!(round);
                    patch["acted"] = Value::Null;
                    patch["quiet_rounds"] = json!(self.quiet_so_far());
                    self.restate_offers(&mut patch);
                }
                Event::Moved(march) | Event::TakenBack(march) => {
                    self.restate_troop(&mut patch, &march.troop, |troop| ("at", json!(troop.at)));
                    self.restate_stage(&mut patch, &march.troop);
                }
                Event::Waited { troop } => self.restate_stage(&mut patch, troop),
                Event::Struck { striker, target, counter, .. } => {
                    patch["quiet_rounds"] = json!(0);
                    self.restate_troop(&mut patch, target, |troop| ("life", json!(troop.life)));
                    if !counter {
                        self.restate_stage(&mut patch, striker);
                    }
                }
                Event::DrawOffered { .. } | Event::DrawDeclined { .. } => self.restate_offers(&mut patch),
                Event::Ended(outcome) => {
                    patch["outcome"] = json!(outcome);
                    self.restate_offers(&mut patch);
                }
                // The strike before a death has already removed its target.
                Event::Destroyed { .. } | Event::TimedOut { .. } => {}
            }
        }
        patch
    }

    fn restate_troop(&self, patch: &mut Value, piece: &Piece, field: impl Fn(&Troop) -> (&str, Value)) {
        let change = self.armies.troop(piece.seat, piece.id).map(field);
        let change = change.map(|(name, value)| Map::from_iter([(name.to_owned(), value)]));
        patch["troops"][View::key(piece.seat, piece.id)] = change.map_or(Value::Null, Value::Object);
    }

    fn restate_stage(&self, patch: &mut Value, piece: &Piece) {
        if self.turn.acted.is_empty() {
            patch["acted"] = Value::Null;
        } else {
            patch["acted"][View::key(piece.seat, piece.id)] = json!(self.stage(piece.seat, piece.id));
        }
    }

    fn restate_offers(&self, patch: &mut Value) {
        patch["draw_offer"] = json!(self.draw_offer);
        patch["may_offer_draw"] = json!(self.who_may_offer());
    }
}
