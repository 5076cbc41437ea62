//! The state of a match, and how events change it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::options::{MAX_THROWS, POT};
use crate::{Event, Options, Payment, Phase, Setup, Throw, TieBreak, Verdict};

/// A match of 421.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice421 {
    pub(crate) options: Options,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) by_the_day: bool,
    pub(crate) game: u8,
    pub(crate) pot: u8,
    pub(crate) players: Vec<Player>,
    /// The round being played, or the last of a finished match.
    pub(crate) round: Round,
    pub(crate) past: Vec<Round>,
    pub(crate) turn: Option<Turn>,
    /// How many turns have begun, which names the prompt.
    pub(crate) turns: u64,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub tokens: u8,
    pub wins: u8,
    /// How many had left before this player did.
    pub left: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub seat: Seat,
    /// How often the seat must roll, unless it is for the seat to choose.
    pub throws: Option<u8>,
}

impl Turn {
    pub fn most_throws(self) -> u8 {
        self.throws.unwrap_or(MAX_THROWS)
    }
}

/// All that happened in one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Round {
    /// The game of the match that it belongs to, from 1.
    pub game: u8,
    /// Its phase.
    pub phase: Phase,
    /// Its number in that phase, from 1.
    pub number: u16,
    /// Every throw, in order.
    pub throws: Vec<Throw>,
    /// Every roll of single dice, in order.
    pub tie_breaks: Vec<TieBreak>,
    /// Its result, once it has one.
    pub verdict: Option<Verdict>,
    /// The tokens that moved.
    pub payments: Vec<Payment>,
    /// What each seat held afterwards.
    pub tokens: Vec<u8>,
}

impl Round {
    /// The latest throw of a seat.
    pub fn hand(&self, seat: Seat) -> Option<Throw> {
        self.throws.iter().rev().find(|throw| throw.seat == seat).copied()
    }
}

impl Dice421 {
    pub(crate) fn seated(Setup { options, by_the_day }: Setup, seats: u8) -> Dice421 {
        let players = vec![Player::default(); seats.into()];
        let (round, past, turn, ending) = Default::default();
        Dice421 { options, by_the_day, game: 0, pot: POT, players, round, past, turn, turns: 0, ending }
    }

    pub(crate) fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    /// The seats that have not left, in order.
    pub(crate) fn present(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().zip(&self.players).filter(|(_, player)| player.left.is_none()).map(|(seat, _)| seat)
    }

    pub(crate) fn tokens(&self, seat: Seat) -> u8 {
        self.players.get(seat.index()).map_or(0, |player| player.tokens)
    }

    /// Every round so far, the current one last.
    pub(crate) fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> + Clone {
        self.past.iter().chain([&self.round]).filter(|round| round.number > 0)
    }

    pub(crate) fn apply_event(&mut self, event: &Event) {
        match event {
            Event::GameBegan { game, pot } => {
                (self.game, self.pot) = (*game, *pot);
                self.players.iter_mut().for_each(|player| player.tokens = 0);
            }
            Event::RoundBegan { phase, round } => {
                let tokens = self.holdings();
                let next = Round { game: self.game, phase: *phase, number: *round, tokens, ..Round::default() };
                let over = std::mem::replace(&mut self.round, next);
                self.past.extend((over.number > 0).then_some(over));
            }
            Event::TurnBegan { seat, throws } => {
                self.turn = Some(Turn { seat: *seat, throws: *throws });
                self.turns += 1;
            }
            Event::TimedOut { .. } | Event::Stood { .. } => {}
            Event::Rolled(throw) => self.round.throws.push(*throw),
            Event::TieBroken(tie_break) => self.round.tie_breaks.push(tie_break.clone()),
            Event::Judged(verdict) => (self.round.verdict, self.turn) = (Some(*verdict), None),
            Event::Paid(payment) => self.pay(*payment),
            Event::GameWon { seats } => {
                seats.iter().for_each(|&seat| self.change(seat, |player| player.wins = player.wins.saturating_add(1)));
            }
            Event::Left { seat } => {
                let before = self.players.len() - self.present().count();
                self.change(*seat, |player| player.left = Some(before as u8));
            }
            Event::Ended { ending } => (self.ending, self.turn) = (Some(*ending), None),
        }
    }

    fn pay(&mut self, payment: Payment) {
        let Payment { from, to, tokens, .. } = payment;
        match from {
            Some(giver) => self.change(giver, |player| player.tokens = player.tokens.saturating_sub(tokens)),
            None => self.pot = self.pot.saturating_sub(tokens),
        }
        self.change(to, |player| player.tokens = player.tokens.saturating_add(tokens));
        self.round.payments.push(payment);
        self.round.tokens = self.holdings();
    }

    fn holdings(&self) -> Vec<u8> {
        self.players.iter().map(|player| player.tokens).collect()
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }
}
