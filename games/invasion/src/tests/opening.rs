use super::*;
use crate::reasons::*;

/// Dice that leave a shuffle of so many things in order.
fn unshuffled(things: usize) -> Vec<u32> {
    vec![1; things - 1]
}

/// Plays in seat order up to the deal, with nobody choosing a colour.
fn dealt(board: Board, seats: u8) -> Match {
    let territories = board.territories.len();
    let mut table = Match::start(setup(board), seats, unshuffled(seats.into()));
    let last_to_choose = (seats - 1).min(4);
    for seat in 0..last_to_choose {
        time_up(&mut table, seat);
    }
    time_up(table.rolling(unshuffled(territories)), last_to_choose);
    table
}

#[test]
fn colours_are_chosen_in_a_random_order_of_play() {
    let mut table = Match::start(setup(ring(9)), 3, [3, 2]);
    assert_eq!(table.order, [Seat(2), Seat(0), Seat(1)]);
    assert_eq!(clocks(&table), [(2, 10)]);
    assert!(table.refuse(2, Action::EndTurn).is(CHOOSE_COLOUR));
    table.act(2, Action::ChooseColour { colour: Colour::Red });
    assert_eq!(clocks(&table), [(0, 10)]);
    assert!(table.refuse(0, Action::ChooseColour { colour: Colour::Red }).is(COLOUR_TAKEN));
    assert_eq!(time_up(&mut table, 0), [Event::ColourChosen { seat: Seat(0), colour: Colour::Blue }]);
}

#[test]
fn the_remainder_of_the_deal_goes_to_those_who_play_last() {
    let shares = |seats| {
        dealt(Board::shipped(), seats)
            .view(Seat(0).into())
            .play
            .players
            .iter()
            .map(|p| p.territories)
            .collect::<Vec<_>>()
    };
    assert_eq!(shares(3), [14; 3]);
    assert_eq!(shares(4), [10, 10, 11, 11]);
    assert_eq!(shares(5), [8, 8, 8, 9, 9]);
    assert_eq!(shares(6), [7; 6]);
}

#[test]
fn the_deal_follows_the_dice() {
    let mut table = Match::start(setup(ring(3)), 3, [1, 1]);
    time_up(&mut table, 0);
    time_up(&mut table, 1);
    time_up(table.rolling([2, 2]), 2);
    assert_eq!([0, 1, 2].map(|territory| holding(&table, territory)), [(1, 1), (0, 1), (2, 1)]);
}

#[test]
fn starting_armies_depend_on_the_players_and_scale_with_the_board() {
    let armies = |board, seats| {
        let players = dealt(board, seats).view(Seat(0).into()).play.players;
        assert!(players.iter().all(|player| player.armies == player.territories));
        players[0].armies + players[0].reserve
    };
    assert_eq!([3, 4, 5, 6].map(|seats| armies(Board::shipped(), seats)), [40, 35, 30, 25]);
    assert_eq!([armies(ring(61), 3), armies(ring(16), 6), armies(ring(6), 6)], [59, 10, 4]);
}

#[test]
fn all_place_at_once_on_one_clock_and_the_rest_is_placed_for_them() {
    let mut table = dealt(ring(9), 3);
    assert_eq!(clocks(&table), [(0, 60), (1, 60), (2, 60)]);
    let before = table.status();
    table.act(2, place(0, 2));
    assert_eq!(table.status(), before);
    assert!(table.refuse(2, place(1, 1)).is(NOT_YOURS));
    assert!(table.refuse(2, place(0, 5)).is(PLACE_COUNT) && table.refuse(2, place(0, 0)).is(PLACE_COUNT));
    assert!(table.refuse(2, place(9, 1)).is(NO_SUCH_TERRITORY));
    table.act(1, place(1, 6));
    assert_eq!(clocks(&table), [(0, 60), (2, 60)]);
    time_up(&mut table, 2);
    assert_eq!([0, 3, 6].map(|territory| holding(&table, territory)), [(2, 3); 3]);
    table.act(0, Action::Spread);
    assert_eq!((table.round, table.phase, clocks(&table)), (1, Phase::Reinforce, vec![(0, 30)]));
}

#[test]
fn one_who_resigns_before_the_deal_still_gets_armies() {
    let mut table = Match::start(setup(ring(9)), 3, [1, 1]);
    resign(&mut table, 1);
    time_up(&mut table, 0);
    time_up(table.rolling(unshuffled(9)), 2);
    assert_eq!((clocks(&table), table.view(Seat(0).into()).play.players[1].armies), (vec![(0, 60), (2, 60)], 9));
}
