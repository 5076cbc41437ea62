//! Makes an exam from a seed.
//!
//! It has three parts: loading, duels that only wound, and deletions. The counters and the first wounds are saved
//! before any troop is destroyed, so that a bug in deleting cannot spoil them; and a tree is saved after each
//! deletion, so that no later one can hide a bug.

mod battle;
mod ground;
mod trees;

use anyhow::Context;
use warren_engine::{Dice, Seat, Seed};
use warren_judge::Subject;
use warren_tactics::reports::MatrixView;
use warren_tactics::{Action, Piece, Position, Setup};

use self::battle::{Attack, Battle};
use super::{Exam, Save};

/// Placing the troops runs out of room now and then, and starts again. So many failures in a row do not happen.
const ATTEMPTS: usize = 1000;

/// What all of an exam's dice derive from.
pub(super) fn digest(seed: &str) -> Seed {
    Seed([0; 32]).derive(seed, 0)
}

impl Exam {
    /// The same seed gives the same exam on every platform.
    pub fn generate(seed: &str) -> anyhow::Result<Exam> {
        let dice = &mut Dice::new(digest(seed), 0);
        let winner = Seat(u8::from(dice.chance(50)));
        let rosters = trees::rosters(dice);
        let mut battles = (0..ATTEMPTS).filter_map(|_| Battle::deploy(winner, &rosters, dice));
        let (layer, battle) = battles
            .find_map(|battle| Some((ground::telling_layer(&battle.map)?, battle)))
            .context("the troops of this seed's exam do not fit on its map; choose another seed")?;

        let mut script = Script::default();
        script.save(Subject::Layers);
        script.save(Subject::Matrix { view: MatrixView::Functional, layer: Some(layer) });
        script.save(Subject::Matrix { view: MatrixView::Functional, layer: None });
        script.save_tree(winner);

        script.duels(&battle.duels, battle.revisit);
        script.save(Subject::Matrix { view: MatrixView::Logical, layer: None });
        // The winner's wounded survive, and show in each of its later trees.
        script.save_tree(Seat(1 - winner.0));

        let mut volleys = battle.volleys.iter().peekable();
        while let Some(volley) = volleys.next() {
            for &shot in volley {
                script.attack(shot);
                script.save_tree(shot.target.seat);
            }
            if volleys.peek().is_some() {
                script.end();
            }
        }
        let Script { orders, saves, .. } = script;
        Ok(Exam { seed: seed.to_owned(), setup: Setup::new(battle.map, battle.armies), orders, saves })
    }
}

#[derive(Default)]
struct Script {
    orders: Vec<Action>,
    saves: Vec<Save>,
    turn: Seat,
}

impl Script {
    /// The target of `revisit` steps out and back, and its attacker then follows. So one cell counts two arrivals, and
    /// another a start and an arrival.
    fn duels(&mut self, duels: &[Attack], revisit: Attack) {
        let Attack { striker, target } = revisit;
        self.walk(target, striker.at);
        for seat in Seat::all(2) {
            duels.iter().filter(|duel| duel.striker.seat == seat).for_each(|&duel| self.duel(duel));
            self.end();
        }
        self.walk(target, target.at);
        self.duel(revisit);
    }

    /// A move with no attack. Many programs go on only once the troop has been told to wait.
    fn walk(&mut self, troop: Piece, to: Position) {
        self.order(troop.seat, Action::Move { troop: troop.id, to });
        self.order(troop.seat, Action::Wait { troop: troop.id });
    }

    /// Some programs count a visit when a troop attacks without moving. None does so before the counters are saved.
    fn duel(&mut self, attack: Attack) {
        let Piece { seat, id, at, .. } = attack.striker;
        self.order(seat, Action::Move { troop: id, to: at });
        self.attack(attack);
    }

    fn attack(&mut self, Attack { striker, target }: Attack) {
        self.order(striker.seat, Action::Attack { troop: striker.id, target: target.id });
    }

    /// First ends the other player's turn, if it is theirs.
    fn order(&mut self, seat: Seat, action: Action) {
        if seat != self.turn {
            self.end();
        }
        self.orders.push(action);
    }

    fn end(&mut self) {
        self.orders.push(Action::End);
        self.turn = Seat(1 - self.turn.0);
    }

    fn save_tree(&mut self, seat: Seat) {
        self.save(Subject::Army { player: seat.0 + 1 });
    }

    /// Its name is Spanish, as the course's files are, whatever the language of the sheet.
    fn save(&mut self, subject: Subject) {
        let what = match subject {
            Subject::Army { player } => format!("arbol{player}"),
            Subject::Matrix { layer: Some(layer), .. } => format!("capa{layer}"),
            Subject::Matrix { view: MatrixView::Functional, .. } => "funcional".to_owned(),
            Subject::Matrix { view: MatrixView::Logical, .. } => "logica".to_owned(),
            Subject::Layers => "lista".to_owned(),
        };
        let name = format!("paso{:02}-{what}", self.saves.len() + 1);
        self.saves.push(Save { name, after: self.orders.len(), subject });
    }
}
