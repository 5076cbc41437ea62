//! Judging reinforcements, attacks, stops and moves in.
//!
//! `chances` says who is ahead, and `sketch` plays a turn out to see where a choice leads. Here the choice that was
//! made is set against a few others. Colours, opening armies, defences and trades are not judged.

mod chances;
mod outcomes;
mod sketch;

use warren_engine::review::{Advice, Choice, Effort, Reviewer};
use warren_engine::{Dice, Seat, Seed, Viewer};

use self::sketch::Sketch;
use crate::bots::strong;
use crate::bots::worth::Worth;
use crate::{Action, Invasion, Phase, View};

/// How many assaults, or places to reinforce, are tried for each choice.
const TRIED: usize = 4;
/// With care, each choice is played out this many times, on a board of the usual size.
const CAREFUL_TURNS: usize = 24;
/// The territories and borders of such a board. On a larger one, fewer turns are played.
const USUAL_SIZE: usize = 250;

pub(crate) const REVIEWER: Reviewer<Invasion> = Reviewer {
    chances: |game| chances::of(&game.seen_by(Viewer::Spectator)),
    ends_choice: |action| !matches!(action, Action::Place { .. }),
    judge,
};

fn judge(Choice { seat, view, actions }: &Choice<Invasion>, effort: Effort, dice: &mut Dice) -> Option<Advice<Action>> {
    if !matches!(view.play.phase, Phase::Reinforce | Phase::Attack | Phase::MoveIn) {
        return None;
    }
    let judge = Judge { seat: *seat, effort, seed: Seed::from_number(dice.roll(u32::MAX).into()) };
    // By the day one prompt covers the turn, so a choice may hold the reinforcements and the action after them.
    let placings = actions.iter().take_while(|it| matches!(it, Action::Place { .. } | Action::Spread)).count();
    let (placed, rest) = actions.split_at(placings);
    if matches!(rest, [Action::Trade { .. }]) {
        return None;
    }
    let on_placing = judge.advice(view, placed);
    let on_the_rest = judge.advice(&Sketch::after_placing(view, *seat, placed), rest);
    let on_the_rest = on_the_rest.map(|advice| Advice { better: [placed, &advice.better].concat(), ..advice });
    on_placing.into_iter().chain(on_the_rest).max_by(|one, other| one.loss.total_cmp(&other.loss))
}

struct Judge {
    seat: Seat,
    effort: Effort,
    /// Every choice is played out with the same luck.
    seed: Seed,
}

impl Judge {
    fn advice(&self, view: &View, played: &[Action]) -> Option<Advice<Action>> {
        if played.is_empty() {
            return None;
        }
        let others = alternatives(view, self.seat).into_iter().filter(|other| other != played);
        let (chance, better) = strong::best(others.map(|other| {
            let chance = self.chance(view, &other);
            (chance, (chance, other))
        }))?;
        let loss = (chance - self.chance(view, played)) as f32;
        (loss > 0.0).then_some(Advice { better, loss })
    }

    /// The chance of winning, if the turn goes on well after these actions.
    fn chance(&self, view: &View, actions: &[Action]) -> f64 {
        if self.effort == Effort::Quick {
            return Sketch::new(view, self.seat, None).play_out(actions);
        }
        let size: usize = view.board.territories.iter().map(|territory| 1 + territory.neighbours.len()).sum();
        let turns = (CAREFUL_TURNS * USUAL_SIZE / size.max(USUAL_SIZE)).max(2);
        let turn = |number| Sketch::new(view, self.seat, Some(Dice::new(self.seed, number))).play_out(actions);
        (0..turns as u64).map(turn).sum::<f64>() / turns as f64
    }
}

/// The choices that a good player would think of.
fn alternatives(view: &View, seat: Seat) -> Vec<Vec<Action>> {
    let (worth, position) = (Worth::new(view, seat), view.position());
    let mut choices = match (view.play.phase, view.play.battle) {
        (Phase::Reinforce, _) => {
            let fronts = position.held_by(seat).filter(|&id| position.is_front(id));
            let armies = view.reserve(seat);
            let all_on = fronts.map(|territory| (worth.of_manning(territory), Action::Place { territory, armies }));
            most_promising(all_on).chain([strong::place(view, seat, armies)]).collect()
        }
        (Phase::MoveIn, Some(battle)) => {
            vec![vec![strong::move_in(view, battle)], vec![Action::MoveIn { armies: position.spare(battle.from) }]]
        }
        _ => {
            let stop = Sketch::new(view, seat, None).best_stop().1;
            most_promising(strong::assaults(&worth, seat)).chain([vec![stop]]).collect::<Vec<_>>()
        }
    };
    choices.dedup();
    choices.retain(|choice| !choice.is_empty());
    choices
}

fn most_promising(scored: impl Iterator<Item = (f64, Action)>) -> impl Iterator<Item = Vec<Action>> {
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(TRIED).map(|(_, action)| vec![action])
}
