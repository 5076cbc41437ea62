use warren_engine::{Dice, Draft, Viewer, from_value, patch};
use warren_kit::terminal::{Names, Request, Words};

use super::*;
use crate::Card::{Artillery, Cavalry, Infantry, Wild};
use crate::cards::{payment, sets};
use crate::reasons::{ATTACK_OR_MOVE, CARDS_NOT_HELD, NOT_A_SET, TRADE_FIRST};

const MIXED: Set = [Infantry, Cavalry, Artillery];

/// Seat 0 is about to attack. Seat 1 holds only territory 3, and seat 2 the rest.
fn holding_cards(hands: [&[Card]; 3]) -> Match {
    let mut table = arranged(&[(0, 4), (0, 1), (0, 9), (1, 1), (2, 1), (2, 1), (2, 1), (2, 1), (2, 1)]);
    table.game.options.cards = true;
    table.game.players.iter_mut().zip(hands).for_each(|(player, hand)| player.cards = hand.to_vec());
    table
}

/// Seat 1 is about to place 1 army.
fn reinforcing(hand: &[Card]) -> Match {
    let mut table = holding_cards([&[], hand, &[]]);
    table.act(0, Action::EndTurn);
    table
}

fn conquer(table: &mut Match, from: u16, to: u16) -> Vec<Event> {
    table.rolling([6, 6, 6, 1]).act(0, assault(from, to, 1))
}

#[test]
fn a_turn_with_any_conquests_ends_with_one_card() {
    for (face, card) in [(7, Infantry), (8, Cavalry), (21, Artillery), (22, Wild)] {
        let mut table = holding_cards([&[]; 3]);
        conquer(&mut table, 2, 3);
        conquer(&mut table, 0, 8);
        table.rolling([face]).act(0, fortify(2, 1, 1));
        assert_eq!(table.cards(Seat(0)), [card]);
        table.act(2, Action::Spread);
        table.act(2, Action::EndTurn);
        assert_eq!(table.cards(Seat(2)), []);
    }
}

#[test]
fn a_turn_that_times_out_earns_its_card_and_a_resignation_does_not() {
    let mut table = holding_cards([&[]; 3]);
    conquer(&mut table, 0, 8);
    let mut resigning = Table::at(table.game.clone());
    time_up(table.rolling([1]), 0);
    resign(&mut resigning, 0);
    assert_eq!([table.cards(Seat(0)).len(), resigning.cards(Seat(0)).len()], [1, 0]);
}

#[test]
fn sets_pay_more_and_more() {
    assert_eq!((0..9).map(payment).collect::<Vec<_>>(), [4, 6, 8, 10, 12, 15, 20, 25, 30]);
    let mut table = reinforcing(&[Cavalry, Infantry, Artillery, Wild, Cavalry, Cavalry]);
    table.act(1, Action::Trade { cards: [Cavalry, Wild, Cavalry] });
    table.act(1, Action::Trade { cards: MIXED });
    assert_eq!((table.reserve(Seat(1)), table.view(Viewer::Spectator).play.next_set), (1 + 4 + 6, Some(8)));
}

#[test]
fn only_a_set_in_hand_is_traded_and_only_while_reinforcing() {
    let mut table = reinforcing(&[Infantry, Infantry, Cavalry, Artillery]);
    assert!(table.refuse(1, Action::Trade { cards: [Infantry; 3] }).is(CARDS_NOT_HELD));
    assert!(table.refuse(1, Action::Trade { cards: [Infantry, Cavalry, Infantry] }).is(NOT_A_SET));
    table.act(1, place(3, 1));
    assert!(table.refuse(1, Action::Trade { cards: MIXED }).is(ATTACK_OR_MOVE));
}

#[test]
fn every_full_hand_holds_a_set_and_must_trade_it() {
    for number in 0..4_usize.pow(5) {
        let hand = [0, 1, 2, 3, 4].map(|place| Card::ALL[number / 4_usize.pow(place) % 4]);
        let mut table = reinforcing(&hand);
        assert!(table.refuse(1, Action::Spread).is(TRADE_FIRST));
        table.act(1, Action::Trade { cards: sets(&hand)[0] });
        table.act(1, Action::Spread);
    }
}

#[test]
fn a_forced_trade_is_made_when_the_clock_runs_out_and_its_armies_are_spread() {
    let mut table = reinforcing(&[Wild, Infantry, Cavalry, Artillery, Cavalry]);
    let events = time_up(&mut table, 1);
    assert_eq!(events.last(), Some(&Event::Reinforced { seat: Seat(1), lost: 1 }));
    assert_eq!((table.cards(Seat(1)), holding(&table, 3)), (&[Wild, Cavalry][..], (1, 5)));

    let mut table = reinforcing(&MIXED);
    time_up(&mut table, 1);
    assert_eq!(table.cards(Seat(1)), MIXED);
}

#[test]
fn the_last_territory_brings_its_owners_cards_even_if_they_have_resigned() {
    for has_resigned in [false, true] {
        let mut table = holding_cards([&[Wild], &MIXED, &[]]);
        if has_resigned {
            resign(&mut table, 1);
        }
        conquer(&mut table, 2, 3);
        assert_eq!((table.cards(Seat(0)).len(), table.cards(Seat(1)).len(), table.phase), (4, 0, Phase::Attack));
    }
}

#[test]
fn a_hand_filled_in_mid_turn_is_traded_after_moving_in_and_by_the_day_under_the_same_prompt() {
    let mut table = holding_cards([&[Wild, Wild], &MIXED, &[]]);
    (table.game.options.move_in, table.game.by_the_day) = (true, true);
    let asked = table.status();
    conquer(&mut table, 2, 3);
    table.act(0, Action::MoveIn { armies: 5 });
    assert!(table.refuse(0, Action::EndTurn).is(TRADE_FIRST));
    table.act(0, Action::Trade { cards: MIXED });
    table.act(0, place(3, 4));
    assert_eq!((table.phase, holding(&table, 3), table.status()), (Phase::Attack, (0, 12), asked));
}

#[test]
fn a_rated_match_has_neither_option_and_writes_nothing_of_them() {
    let prepared =
        Invasion::prepare(Draft { rated: true, ..Draft::new(classic(), 3) }, &mut Dice::scripted([])).unwrap();
    assert_eq!((prepared.setup.options, prepared.warnings.len()), (Options::default(), 2));
    let view = patch::plain(&Invasion::new(prepared.setup, 3).unwrap().view(Seat(0).into()));
    let written = format!("{}{}", view["options"], view["play"]);
    assert!(["move_in", "card", "hand", "next_set"].iter().all(|name| !written.contains(name)), "{written}");
}

#[test]
fn the_terminal_trades_moves_in_and_shows_only_its_own_cards() {
    let names = Names(["Ana", "Ben", "Cy"].map(String::from).into());
    let mut table = holding_cards([&[Wild, Wild], &MIXED, &[Cavalry]]);
    table.game.options.move_in = true;
    let shown = table.view(Seat(0).into()).describe(&names).join("\n");
    assert!(shown.contains("2 cards (wild, wild)") && shown.contains("3 cards:") && !shown.contains("cav"), "{shown}");
    conquer(&mut table, 2, 3);
    for line in ["move", "trade wild, inf cav", "place T3"] {
        let view = table.view(Seat(0).into());
        let Ok(Request::Act(_, actions)) = view.parse(line, Seat(0), &names) else { panic!("{line} is not read") };
        table.act(0, from_value(&actions[0]).unwrap());
    }
    assert_eq!((table.cards(Seat(0)), holding(&table, 3)), (&[Wild, Artillery][..], (0, 12)));
}
