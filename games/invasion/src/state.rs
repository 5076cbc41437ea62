//! The state of a match, and how each event changes it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::position::Position;
use crate::{Battle, Board, Card, Colour, Defence, Event, Holding, Options, Set, Setup, TerritoryId};

/// A match of Invasion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invasion {
    pub(crate) board: Arc<Board>,
    pub(crate) options: Options,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) by_the_day: bool,
    pub(crate) holdings: Vec<Holding>,
    pub(crate) players: Vec<Player>,
    pub(crate) order: Vec<Seat>,
    pub(crate) round: u32,
    pub(crate) phase: Phase,
    /// Whose turn it is, or whose choice of colour.
    pub(crate) turn: Seat,
    /// The attack that waits for its defender, or the conquest that waits for armies to move in.
    pub(crate) battle: Option<Battle>,
    #[serde(default)]
    pub(crate) sets_traded: u32,
    /// The id of the current prompts. It rises with each event that starts a clock.
    pub(crate) prompt: u64,
    pub(crate) ending: Option<Ending>,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Players choose colours, one after another.
    Colours,
    /// Everyone places their first armies at once.
    Placement,
    /// The player on turn places reinforcements, and may trade cards.
    Reinforce,
    /// The player on turn attacks, fortifies or passes.
    Attack,
    /// A defender chooses a number of dice.
    Defend,
    /// The player on turn chooses how many more armies move into a conquest.
    MoveIn,
    /// Nothing: it is over.
    Over,
}

/// How a player came to be out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Departure {
    Eliminated,
    Resigned,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub colour: Option<Colour>,
    pub reserve: u32,
    pub defence: Defence,
    /// How they left, and how many had left before them.
    pub out: Option<(Departure, usize)>,
    pub tally: Tally,
    /// Secret, though their number is not.
    #[serde(default)]
    pub cards: Vec<Card>,
    /// Whether this turn will end with a card.
    #[serde(default)]
    pub card_due: bool,
}

impl Player {
    fn trade(&mut self, cards: Set, armies: u32) {
        for card in cards {
            if let Some(index) = self.cards.iter().position(|&held| held == card) {
                self.cards.remove(index);
            }
        }
        self.reserve = self.reserve.saturating_add(armies);
    }
}

/// A player's figures for the standings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub rolls: i64,
    pub destroyed: i64,
    pub lost: i64,
    pub conquests: i64,
    pub eliminations: i64,
}

impl Invasion {
    pub(crate) fn before_start(setup: Setup, seats: u8) -> Invasion {
        Invasion {
            board: Arc::new(setup.board),
            options: setup.options,
            by_the_day: setup.by_the_day,
            holdings: Vec::new(),
            players: vec![Player::default(); seats.into()],
            order: Seat::all(seats).collect(),
            round: 0,
            phase: Phase::Colours,
            turn: Seat(0),
            battle: None,
            sets_traded: 0,
            prompt: 0,
            ending: None,
        }
    }

    pub(crate) fn position(&self) -> Position<'_> {
        Position { board: &self.board, holdings: &self.holdings }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (0..).map(Seat).zip(&self.players)
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| player.out.is_none())
    }

    pub(crate) fn reserve(&self, seat: Seat) -> u32 {
        self.player(seat).map_or(0, |player| player.reserve)
    }

    pub(crate) fn cards(&self, seat: Seat) -> &[Card] {
        self.player(seat).map_or(&[], |player| &player.cards)
    }

    pub(crate) fn defence(&self, seat: Seat) -> Defence {
        self.player(seat).map_or(Defence::Most, |player| player.defence)
    }

    pub(crate) fn free_colours(&self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.players.iter().all(|player| player.colour != Some(colour)))
    }

    /// The first player in the order of play who has no colour.
    pub(crate) fn colourless(&self) -> Option<Seat> {
        self.order.iter().copied().find(|&seat| self.player(seat).is_some_and(|player| player.colour.is_none()))
    }

    /// Applies an event. A log may have been imported, so an event that names nothing real changes nothing.
    pub(crate) fn apply_event(&mut self, event: &Event) {
        match *event {
            Event::OrderDrawn { ref order } => {
                self.order.clone_from(order);
                self.ask_for_colour();
            }
            Event::ColourChosen { seat, colour } => {
                self.change(seat, |player| player.colour = Some(colour));
                self.ask_for_colour();
            }
            Event::Dealt { ref owners, armies } => {
                self.holdings = owners.iter().map(|&owner| Holding { owner, armies: 1 }).collect();
                self.players.iter_mut().for_each(|player| player.reserve = armies);
                owners.iter().for_each(|&owner| self.draw(owner, 1));
                self.enter(Phase::Placement);
            }
            Event::Placed { seat, territory, armies } => self.place(seat, territory, armies),
            Event::Spread { seat, ref placements } => {
                placements.iter().for_each(|placed| self.place(seat, placed.territory, placed.armies));
            }
            Event::TurnBegan { seat, round, armies, bonus } => {
                (self.turn, self.round) = (seat, round);
                self.change(seat, |player| player.reserve = armies.saturating_add(bonus));
                self.enter(Phase::Reinforce);
            }
            Event::Traded { seat, cards, armies } => {
                self.change(seat, |player| player.trade(cards, armies));
                self.sets_traded = self.sets_traded.saturating_add(1);
                self.go_on(Phase::Reinforce);
            }
            Event::Reinforced { seat, lost } => {
                self.draw(seat, lost);
                self.go_on(Phase::Attack);
            }
            Event::Challenged { battle } => {
                self.enter(Phase::Defend);
                self.battle = Some(battle);
            }
            Event::Rolled { battle, attacker_lost, defender_lost, .. } => {
                self.suffer(battle.attacker, battle.from, attacker_lost, defender_lost);
                self.suffer(battle.defender, battle.to, defender_lost, attacker_lost);
                self.go_on(Phase::Attack);
            }
            Event::Conquered { battle, armies } => {
                if let Some(holding) = self.holdings.get_mut(battle.to.index()) {
                    holding.owner = battle.attacker;
                }
                self.march(battle.from, battle.to, armies);
                let has_cards = self.options.cards;
                self.change(battle.attacker, |player| {
                    player.tally.conquests += 1;
                    player.card_due = has_cards;
                });
            }
            Event::Eliminated { seat, by } => {
                self.depart(seat, Departure::Eliminated);
                self.change(by, |player| player.tally.eliminations += 1);
            }
            Event::CardsTaken { seat, from, .. } => {
                let mut taken = Vec::new();
                self.change(from, |player| taken.append(&mut player.cards));
                self.change(seat, |player| player.cards.append(&mut taken));
            }
            Event::MoveInOffered { battle } => {
                self.go_on(Phase::MoveIn);
                self.battle = Some(battle);
            }
            Event::MovedIn { battle, armies } => {
                self.march(battle.from, battle.to, armies);
                self.go_on(Phase::Attack);
            }
            Event::TradeDemanded { .. } => self.go_on(Phase::Reinforce),
            Event::Fortified { ref path, armies, .. } => {
                if let [from, .., to] = path[..] {
                    self.march(from, to, armies);
                }
            }
            Event::TurnPassed { seat, .. } => self.change(seat, |player| player.reserve = 0),
            Event::CardEarned { seat } => self.change(seat, |player| player.card_due = false),
            Event::CardDrawn { seat, card } => self.change(seat, |player| player.cards.push(card)),
            Event::DefenceSet { seat, defence } => self.change(seat, |player| player.defence = defence),
            Event::Resigned { seat } => self.depart(seat, Departure::Resigned),
            Event::Ended { ending } => {
                self.ending = Some(ending);
                self.enter(Phase::Over);
            }
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.battle) = (phase, None);
        self.prompt += 1;
    }

    /// Takes the next step of a turn. By the day one clock covers them all, or each roll would buy days more.
    fn go_on(&mut self, phase: Phase) {
        (self.phase, self.battle) = (phase, None);
        self.prompt += u64::from(!self.by_the_day);
    }

    fn ask_for_colour(&mut self) {
        self.turn = self.colourless().unwrap_or(self.turn);
        self.enter(Phase::Colours);
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }

    fn depart(&mut self, seat: Seat, how: Departure) {
        let earlier = self.players.iter().filter(|player| player.out.is_some()).count();
        self.change(seat, |player| {
            (player.out, player.defence, player.card_due) = (Some((how, earlier)), Defence::Most, false);
        });
    }

    fn draw(&mut self, seat: Seat, armies: u32) {
        self.change(seat, |player| player.reserve = player.reserve.saturating_sub(armies));
    }

    fn place(&mut self, seat: Seat, territory: TerritoryId, armies: u32) {
        self.draw(seat, armies);
        self.garrison(territory, |there| there.saturating_add(armies));
    }

    fn march(&mut self, from: TerritoryId, to: TerritoryId, armies: u32) {
        self.garrison(from, |there| there.saturating_sub(armies));
        self.garrison(to, |there| there.saturating_add(armies));
    }

    fn suffer(&mut self, seat: Seat, territory: TerritoryId, lost: u32, destroyed: u32) {
        self.garrison(territory, |there| there.saturating_sub(lost));
        self.change(seat, |Player { tally, .. }| {
            tally.rolls += 1;
            tally.lost += i64::from(lost);
            tally.destroyed += i64::from(destroyed);
        });
    }

    fn garrison(&mut self, territory: TerritoryId, change: impl FnOnce(u32) -> u32) {
        if let Some(holding) = self.holdings.get_mut(territory.index()) {
            holding.armies = change(holding.armies);
        }
    }
}
