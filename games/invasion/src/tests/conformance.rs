use warren_engine::testing::{Testable, conform};
use warren_engine::{Dice, Draft, Viewer, patch};

use super::*;

impl Testable for Invasion {
    fn arbitrary_action(&self, _: Seat, dice: &mut Dice) -> Action {
        let count = self.board.territories.len();
        let from = id(dice.index(count + 1) as u16);
        let beside = dice.pick(self.board.neighbours(from)).copied().filter(|_| dice.chance(80));
        let (to, armies) = (beside.unwrap_or(id(dice.index(count + 1) as u16)), dice.roll(5) - 1);
        let colour = *dice.pick(&Colour::ALL).unwrap();
        let defence = *dice.pick(&[Defence::Most, Defence::One, Defence::Ask]).unwrap();
        let actions = [
            Action::ChooseColour { colour },
            Action::Place { territory: from, armies },
            Action::Spread,
            Action::Attack { from, to, armies },
            Action::Assault { from, to, keep: armies },
            Action::Defend { dice: armies },
            Action::Fortify { from, to, armies },
            Action::EndTurn,
            Action::MoveIn { armies },
            Action::Trade { cards: [(); 3].map(|()| Card::draw(dice)) },
            Action::SetDefence { defence },
        ];
        *dice.pick(&actions).unwrap()
    }

    fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        let View { play, holdings, by_the_day, .. } = self.view(seat.into());
        let me = &play.players[seat.index()];
        let mine = |id: TerritoryId| holdings.0.get(id.index()).is_some_and(|holding| holding.owner == seat);
        let ask = |from, query| self.query(seat.into(), query).ok().filter(|_| mine(from));
        let phase = self.status().prompt(seat).map(|_| play.phase);
        let hand = me.hand.as_ref();
        match (phase, *action) {
            (_, Action::SetDefence { defence }) => {
                me.out.is_none() && me.defence != defence && !(by_the_day && defence == Defence::Ask)
            }
            (Some(Phase::Reinforce), Action::Trade { mut cards }) => {
                cards.sort();
                hand.is_some_and(|hand| hand.sets.contains(&cards))
            }
            (Some(Phase::Reinforce), _) if hand.is_some_and(|hand| hand.full) => false,
            (Some(Phase::MoveIn), Action::MoveIn { armies }) => {
                play.battle.is_some_and(|battle| armies < holdings.0[battle.from.index()].armies)
            }
            (Some(Phase::Colours), Action::ChooseColour { colour }) => play.free_colours.contains(&colour),
            (Some(Phase::Placement | Phase::Reinforce), Action::Place { territory, armies }) => {
                mine(territory) && (1..=me.reserve).contains(&armies)
            }
            (Some(Phase::Placement | Phase::Reinforce), Action::Spread) | (Some(Phase::Attack), Action::EndTurn) => {
                true
            }
            (Some(Phase::Defend), Action::Defend { dice }) => (1..=2).contains(&dice),
            (Some(Phase::Attack), Action::Attack { from, to, armies }) => matches!(
                ask(from, Query::Odds { from, to, keep: 1 }),
                Some(Answer::Odds { rolls, .. }) if rolls.iter().any(|roll| roll.armies == armies)
            ),
            (Some(Phase::Attack), Action::Assault { from, to, keep }) => matches!(
                ask(from, Query::Moves { from }),
                Some(Answer::Moves { spare, targets, .. })
                    if (1..=spare).contains(&keep) && targets.iter().any(|target| target.to == to)
            ),
            (Some(Phase::Attack), Action::Fortify { from, to, armies }) => matches!(
                ask(from, Query::Moves { from }),
                Some(Answer::Moves { spare, routes, .. })
                    if (1..=spare).contains(&armies) && routes.iter().any(|route| route.to == to)
            ),
            _ => false,
        }
    }

    fn queries(&self, _: Viewer, dice: &mut Dice) -> Vec<Query> {
        let [from, to] = [(); 2].map(|()| id(dice.index(self.board.territories.len() + 1) as u16));
        vec![Query::Moves { from }, Query::Odds { from, to, keep: dice.roll(3) - 1 }]
    }

    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice) {
        let others = (0..).map(Seat).zip(&mut self.players).filter(|(seat, _)| !viewer.knows(*seat));
        others.flat_map(|(_, player)| &mut player.cards).for_each(|card| *card = *dice.pick(&Card::ALL).unwrap());
    }
}

#[test]
fn it_conforms_at_every_player_count() {
    for seats in 3..=6 {
        conform::<Invasion>(&Draft::new(Options { round_limit: 4, ..Options::default() }, seats), 0..2);
    }
}

#[test]
fn it_conforms_on_a_board_small_enough_to_conquer() {
    for seats in 3..=6 {
        let mut draft = Draft::new(Options { round_limit: 30, minute_limit: 5, ..Options::default() }, seats);
        draft.content.insert("board".into(), patch::plain(&ring(6)));
        conform::<Invasion>(&draft, 0..4);
    }
}

#[test]
fn it_conforms_by_the_day() {
    for seats in 3..=6 {
        let draft = Draft::new(Options { round_limit: 4, ..Options::default() }, seats);
        conform::<Invasion>(&Draft { by_the_day: true, ..draft }, 0..2);
    }
}

#[test]
fn it_conforms_with_each_classic_option_and_with_both() {
    for (move_in, cards) in [(true, false), (false, true), (true, true)] {
        let options = Options { round_limit: 30, move_in, cards, ..Options::default() };
        conform::<Invasion>(&Draft::new(Options { round_limit: 9, ..options }, 3), 0..2);
        for (seats, by_the_day) in [(3, false), (4, true), (6, false)] {
            let mut draft = Draft { by_the_day, ..Draft::new(options, seats) };
            draft.content.insert("board".into(), patch::plain(&ring(9)));
            conform::<Invasion>(&draft, 0..4);
        }
    }
}

#[test]
fn a_patch_does_not_grow_with_the_board() {
    let size = |territories: u32| {
        let mut table = arranged(&(0..territories).map(|n| ((n % 3) as u8, 3)).collect::<Vec<_>>());
        let events = table.rolling([1, 6, 6]).act(0, attack(0, 1, 1));
        table.patch(Viewer::Spectator, &events).to_string().len()
    };
    assert!(size(1_000) < size(9) + 30);
}
