//! Looking back on a battle. A choice is judged as the strong bot makes one: in simulations that fit the player's view.

use warren_engine::Dice;
use warren_engine::review::{self, Advice, Effort, Reviewer};

use crate::Creatures;
use crate::battle::{Choice, SEATS};
use crate::bots::{Simulations, chance};

pub const REVIEWER: Reviewer<Creatures> = Reviewer {
    chances: |game| SEATS.map(|seat| chance(&game.generation, &game.battle, seat, 0.0)).to_vec(),
    // A player who changes their mind has learnt nothing but that the other is ready.
    ends_choice: |_| false,
    judge,
};

fn judge(choice: &review::Choice<Creatures>, effort: Effort, dice: &mut Dice) -> Option<Advice<Choice>> {
    let review::Choice { seat, ref view, ref actions } = *choice;
    let played = *actions.last()?;
    let (rounds, checks): (&[u64], _) = match effort {
        Effort::Quick => (&[4, 8], 24),
        Effort::Careful => (&[8, 16, 32], 96),
    };
    let handicap = |choice| Simulations::handicap(view, choice);
    let mut simulations = Simulations::new(view, seat, dice);
    let better = simulations.best(&view.sides.get(&seat)?.choices, rounds, handicap).filter(|best| *best != played)?;
    // The trials that picked it flatter it, so the loss is measured on others.
    let trials = simulations.fresh_trials(checks);
    let prospects =
        |choice| simulations.mean(choice, trials.clone(), |end| chance(&view.generation, end, seat, handicap(choice)));
    Some(Advice { better: vec![better], loss: prospects(better)? - prospects(played)? }).filter(|it| it.loss > 0.0)
}
