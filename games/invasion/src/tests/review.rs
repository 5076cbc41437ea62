use warren_engine::Level::Strong;
use warren_engine::review::{Advice, Choice, Effort};
use warren_engine::testing::blunders_found;
use warren_engine::{Dice, Seed};

use super::*;
use crate::position::Position;
use crate::review::REVIEWER;

/// Whether so many armies are a large part of a player's: at least 8, and a fifth of them all.
fn is_many(view: &View, seat: Seat, armies: u32) -> bool {
    armies >= 8.max(view.position().strength(seat).armies / 5)
}

fn is_inland(position: Position<'_>, id: TerritoryId) -> bool {
    !position.is_front(id)
}

/// Puts many reinforcements where they face nobody.
fn bury_reinforcements(view: &View, seat: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let (position, armies) = (view.position(), view.reserve(seat));
    let territory = position.held_by(seat).find(|&id| is_inland(position, id))?;
    let may_place = view.play.phase == Phase::Reinforce && view.hand(seat).is_none_or(|hand| !hand.full);
    (may_place && is_many(view, seat, armies)).then(|| vec![Action::Place { territory, armies }])
}

/// Marches many armies away from the front.
fn retreat(view: &View, seat: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let position = view.position();
    let from = position.held_by(seat).filter(|&id| position.is_front(id)).max_by_key(|&id| position.spare(id))?;
    let (to, armies) = (position.routes(from).ends().find(|&id| is_inland(position, id))?, position.spare(from));
    (view.play.phase == Phase::Attack && is_many(view, seat, armies))
        .then(|| vec![Action::Fortify { from, to, armies }])
}

/// Ends the turn, when an assault of three to one would complete a region worth 4 or more.
fn stop_short(view: &View, seat: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let (position, region) = (view.position(), |id: TerritoryId| view.board.territories[id.index()].region);
    let completes =
        |to| view.board.ids().all(|id| id == to || region(id) != region(to) || position.owner(id) == Some(seat));
    let mut easy = position.attacks(seat).filter(|&(from, to)| position.spare(from) >= 3 * position.armies(to));
    let is_missed = easy.any(|(_, to)| view.board.regions[region(to)].bonus >= 4 && completes(to));
    (view.play.phase == Phase::Attack && is_missed).then(|| vec![Action::EndTurn])
}

/// Throws many armies against half as many again.
fn charge(view: &View, seat: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let position = view.position();
    let mut large = position.attacks(seat).filter(|&(from, _)| is_many(view, seat, position.spare(from)));
    let (from, to) = large.find(|&(from, to)| 2 * position.armies(to) >= 3 * position.spare(from))?;
    (view.play.phase == Phase::Attack).then(|| vec![Action::Assault { from, to, keep: 1 }])
}

fn any_blunder(view: &View, seat: Seat, dice: &mut Dice) -> Option<Vec<Action>> {
    let open = [bury_reinforcements, retreat, stop_short, charge].map(|blunder| blunder(view, seat, dice));
    dice.pick(&open.into_iter().flatten().collect::<Vec<_>>()).cloned()
}

#[test]
fn a_blunder_is_a_turning_point() {
    assert!(blunders_found::<Invasion>(&Options::default(), &[Strong; 3], 10, any_blunder).unwrap() >= 8);
}

#[test]
fn a_blunder_is_a_turning_point_with_the_classic_options() {
    assert!(blunders_found::<Invasion>(&classic(), &[Strong; 3], 10, any_blunder).unwrap() >= 8);
}

fn advice(table: &Match, actions: &[Action]) -> Option<Advice<Action>> {
    let choice = Choice { seat: Seat(0), view: table.view(Seat(0).into()), actions: actions.to_vec() };
    (REVIEWER.judge)(&choice, Effort::Careful, &mut Dice::new(Seed::from_number(1), 0))
}

#[test]
fn a_hopeless_assault_is_a_mistake_and_stopping_is_not() {
    let table = arranged(&[(0, 1), (0, 1), (0, 7), (1, 20), (1, 1), (1, 1), (2, 1), (2, 1), (2, 9)]);
    assert_eq!(advice(&table, &[assault(2, 3, 1)]).unwrap().better, [Action::EndTurn]);
    assert_eq!(advice(&table, &[Action::EndTurn]), None);
}

#[test]
fn leaving_an_army_behind_a_conquest_is_a_mistake() {
    let mut table = arranged(&[(0, 1), (0, 1), (0, 16), (1, 1), (1, 3), (1, 3), (1, 3), (2, 9), (2, 9)]);
    resign(&mut table, 2);
    table.game.options.move_in = true;
    table.rolling([6, 6, 6, 1]).act(0, assault(2, 3, 1));
    let [none, all] = [0, 12].map(|armies| Action::MoveIn { armies });
    assert_eq!((advice(&table, &[none]).unwrap().better, advice(&table, &[all])), (vec![all], None));
}

#[test]
fn by_the_day_the_action_after_the_reinforcements_is_judged_too() {
    let mut table = arranged(&[(1, 1), (0, 9), (0, 1), (0, 1), (1, 9), (1, 1), (2, 1), (2, 1), (2, 9)]);
    (table.game.phase, table.game.players[0].reserve) = (Phase::Reinforce, 1);
    assert_eq!(advice(&table, &[place(1, 1), Action::EndTurn]).unwrap().better, [place(1, 1), assault(1, 0, 1)]);
}

#[test]
fn the_stronger_player_is_ahead_and_one_who_is_out_has_no_chance() {
    let mut table = facing(20, 1);
    resign(&mut table, 2);
    let chances = (REVIEWER.chances)(&table);
    assert!(chances[0] > 0.8 && chances[2] == 0.0 && (chances.iter().sum::<f32>() - 1.0).abs() < 1e-5, "{chances:?}");
}
