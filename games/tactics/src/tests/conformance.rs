use warren_engine::testing::{Testable, conform};
use warren_engine::{Dice, Draft, ReportRequest};

use super::*;
use crate::state::enemy;
use crate::{BonusOf, Directions, Heir, Options, Reach, Readings, Rounding, Stand, TroopId, Visits};

fn any_id(dice: &mut Dice) -> TroopId {
    dice.roll(6).into()
}

impl Testable for Tactics {
    fn arbitrary_action(&self, seat: Seat, dice: &mut Dice) -> Action {
        let troop = any_id(dice);
        let from = self.armies.troop(seat, troop).map_or(Position::new(1, 1), |troop| troop.at);
        match dice.roll(12) {
            1..=4 => Action::Move { troop, to: from.offset(dice.roll(7) as i32 - 4, dice.roll(7) as i32 - 4).unwrap() },
            5..=8 => Action::Attack { troop, target: any_id(dice) },
            9 => Action::Wait { troop },
            10 => *dice.pick(&[Action::TakeBack, Action::End]).unwrap(),
            _ => *dice.pick(&[Action::OfferDraw, Action::AcceptDraw, Action::DeclineDraw]).unwrap(),
        }
    }

    fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        let view = self.view(seat.into());
        let stands = |id| -> Vec<Stand> {
            match self.query(seat.into(), Query::Reach { seat, id }) {
                Ok(Answer::Reach { stands }) => stands,
                _ => Vec::new(),
            }
        };
        match *action {
            Action::OfferDraw => view.may_offer_draw[seat.index()],
            Action::AcceptDraw | Action::DeclineDraw => view.draw_offer == Some(enemy(seat)),
            _ if view.turn != seat => false,
            Action::Move { troop, to } => {
                !view.acted.contains_key(&crate::View::key(seat, troop)) && stands(troop).iter().any(|s| s.at == to)
            }
            Action::Attack { troop, target } => {
                stands(troop).first().is_some_and(|here| here.targets.iter().any(|forecast| forecast.target == target))
            }
            Action::Wait { troop } => !stands(troop).is_empty(),
            Action::TakeBack => view.take_back.is_some(),
            Action::End => true,
        }
    }

    fn queries(&self, _: Viewer, dice: &mut Dice) -> Vec<Query> {
        let (seat, id) = (Seat(dice.index(3) as u8), any_id(dice));
        vec![
            Query::Terrain { layer: Some(dice.roll(6)) },
            Query::Troop { seat, id },
            Query::Reach { seat, id },
            Query::Threat { seat, id: None },
        ]
    }

    fn reports(&self) -> Vec<ReportRequest> {
        vec![ReportRequest::named("layers"), ReportRequest::named("army").with("player", 2)]
    }

    fn scramble(&mut self, _: Viewer, _: &mut Dice) {}
}

fn on_millbrook() -> Options {
    Options { map: Some("millbrook".to_owned()), ..Options::default() }
}

#[test]
fn an_ordinary_table_conforms() {
    conform::<Tactics>(&Draft::new(on_millbrook(), 2), 0..4);
}

#[test]
fn a_rated_table_conforms() {
    conform::<Tactics>(&Draft { rated: true, ..Draft::new(Options::default(), 2) }, 0..2);
}

#[test]
fn a_table_by_the_day_conforms() {
    conform::<Tactics>(&Draft { rated: true, by_the_day: true, ..Draft::new(on_millbrook(), 2) }, 0..2);
}

#[test]
fn the_other_readings_conform() {
    let readings = Readings {
        bonus: BonusOf::Target,
        rounding: Rounding::Nearest,
        directions: Directions::Eight,
        visits: Visits::Passing,
        deletion: Heir::Predecessor,
        range: Reach::Around,
    };
    conform::<Tactics>(&Draft::new(Options { readings, ..on_millbrook() }, 2), [0, 2]);
}

#[test]
fn fractional_life_and_straight_range_conform() {
    let readings = Readings { rounding: Rounding::Exact, range: Reach::Straight, ..Readings::default() };
    conform::<Tactics>(&Draft::new(Options { readings, ..on_millbrook() }, 2), [0, 2]);
}
