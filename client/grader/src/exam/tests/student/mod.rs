//! A student's program, which shares no code with Warren's game, and may have a bug planted in it.
//!
//! It reads the exam's files as text, and does its sums in floating point, as students' programs do.

mod map;
mod tree;

use warren_judge::{Drawing, Subject};
use warren_tactics::reports::MatrixView;
use warren_tactics::{BonusOf, Readings, Rounding, Visits};

use self::map::{Cell, Layers};
use self::tree::{Tree, Troop};
use crate::exam::Exam;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    RootStays,
    TwoChildrenStay,
    /// Removing a left child that has only a left child overwrites its parent's right subtree.
    OverwritesSibling,
    HeirsChildLost,
    OnlyIdCopied,
    LeafStays,
    RightChildLost,
    LastNodeStays,
    IdsAsText,
    MoveNotStored,
    NoCounterAttack,
    CounterAttackFromAfar,
    CounterAttackAtFullLife,
    /// Of the terrain of this level, by five points.
    WrongBonus(usize),
    LowerLayerOnTop,
    RowsForColumns,
    CounterStopsAtOne,
    /// A node put before another in its row does not become that one's predecessor.
    BackLinkMissing,
    RingOpen,
}

pub struct Program {
    readings: Readings,
    bug: Option<Bug>,
    layers: Layers,
    trees: [Tree; 2],
    turn: usize,
}

/// What a student hands in who follows the sheet, skipping the steps that the program cannot do.
pub fn sit(exam: &Exam, readings: Readings, bug: Option<Bug>) -> Vec<Drawing> {
    let files: Vec<String> = exam.inputs().into_iter().map(|(_, text)| text).collect();
    let [(_, script), _] = exam.records().unwrap();
    let mut program = Program::load(&files, readings, bug);
    let (mut orders, mut given) = (script.lines(), 0);
    let save = |save: &crate::exam::Save| {
        orders.by_ref().take(save.after - given).for_each(|order| _ = program.obey(order));
        given = save.after;
        Drawing { file: format!("{}.dot", save.name), text: program.draw(save.subject), after: vec![save.after] }
    };
    exam.saves.iter().map(save).collect()
}

fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', ' ']).collect()
}

fn graph(lines: impl IntoIterator<Item = String>) -> String {
    format!("digraph G {{\n{}\n}}\n", lines.into_iter().collect::<Vec<_>>().join("\n"))
}

impl Program {
    fn load(files: &[String], readings: Readings, bug: Option<Bug>) -> Program {
        let mut layers = Layers::load(&files[..5], bug);
        let trees = [&files[5], &files[6]].map(|file| {
            let mut tree = Tree::new(readings.deletion, bug);
            for troop in file.lines().map(Troop::read) {
                layers.visit(troop.at);
                tree.insert(troop);
            }
            tree
        });
        Program { readings, bug, layers, trees, turn: 0 }
    }

    fn obey(&mut self, order: &str) -> Option<()> {
        let words = fields(order);
        let number = |index: usize| words[index].parse::<i32>().unwrap();
        match words[0] {
            "move" => self.walk(number(1), (number(2), number(3)))?,
            "attack" => self.attack(number(1), number(2))?,
            "wait" => {}
            "end" => self.turn = 1 - self.turn,
            _ => panic!("the course's game has no order {order}"),
        }
        Some(())
    }

    fn walk(&mut self, id: i32, to: Cell) -> Option<()> {
        let troop = self.trees[self.turn].find(id)?;
        let mut at = troop.at;
        if self.bug != Some(Bug::MoveNotStored) {
            troop.at = to;
        }
        while at != to {
            at = (at.0 + (to.0 - at.0).signum(), at.1 + (to.1 - at.1).signum());
            if at == to || self.readings.visits == Visits::Passing {
                self.layers.visit(at);
            }
        }
        Some(())
    }

    fn attack(&mut self, id: i32, enemy: i32) -> Option<()> {
        let (own, other) = (self.turn, 1 - self.turn);
        let (attacker, defender) = (*self.trees[own].find(id)?, *self.trees[other].find(enemy)?);
        let life = self.strike(attacker, defender, other)?;
        let distance = (attacker.at.0 - defender.at.0).abs() + (attacker.at.1 - defender.at.1).abs();
        let answers = match self.bug {
            Some(Bug::NoCounterAttack) => false,
            Some(Bug::CounterAttackFromAfar) => true,
            _ => distance <= defender.range,
        };
        if life > 0.0 && answers {
            let life = if self.bug == Some(Bug::CounterAttackAtFullLife) { defender.life } else { life };
            self.strike(Troop { life, ..defender }, attacker, own)?;
        }
        Some(())
    }

    /// The life that the target has left.
    fn strike(&mut self, striker: Troop, target: Troop, army: usize) -> Option<f64> {
        let level = self.layers.level(if self.readings.bonus == BonusOf::Striker { striker.at } else { target.at })?;
        let slip = if self.bug == Some(Bug::WrongBonus(level)) { 0.05 } else { 0.0 };
        let damage = striker.attack * (striker.life / striker.full_life) * ([0.95, 1.1, 0.9, 1.0, 1.25][level] + slip);
        let life = target.life
            - match self.readings.rounding {
                Rounding::Down => damage.floor(),
                Rounding::Nearest => damage.round(),
                Rounding::Up => damage.ceil(),
                Rounding::Exact => damage,
            };
        self.trees[army].find(target.id)?.life = life;
        if life <= 0.0 {
            self.trees[army].remove(target.id);
        }
        Some(life)
    }

    fn draw(&self, subject: Subject) -> String {
        match subject {
            Subject::Army { player } => self.trees[usize::from(player) - 1].draw(),
            Subject::Matrix { view: MatrixView::Functional, layer } => self.layers.picture(layer),
            Subject::Matrix { view: MatrixView::Logical, .. } => self.layers.links(),
            Subject::Layers => self.layers.ring(),
        }
    }
}
