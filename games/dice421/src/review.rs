//! How a finished match is reviewed: each keep or stand is held against the strong bot's.

use warren_engine::Dice;
use warren_engine::review::{Advice, Choice, Effort, Reviewer, shares};

use crate::evaluation::{Prospects, pace};
use crate::{Action, Dice421};

pub const REVIEWER: Reviewer<Dice421> = Reviewer { chances, ends_choice: |_| true, judge };

/// In a series, each game that a player has won makes them this much likelier to win it all.
const ODDS_PER_WIN: f64 = 2.5;

fn chances(game: &Dice421) -> Vec<f32> {
    let from_pot = f64::from(game.pot) / game.present().count().max(1) as f64;
    shares(game.players.iter().map(|player| match player.left {
        None => (pace(f64::from(player.tokens) + from_pot) * ODDS_PER_WIN.powi(player.wins.into())) as f32,
        Some(_) => 0.0,
    }))
}

/// The odds are counted and not sampled, so more effort would add nothing.
fn judge(Choice { view, actions, .. }: &Choice<Dice421>, _: Effort, _: &mut Dice) -> Option<Advice<Action>> {
    let turn = view.turn?;
    let prospects = Prospects::of(view, &turn, turn.hand?);
    let best = prospects.best();
    Some(Advice { better: vec![best], loss: (prospects.after(best)? - prospects.after(*actions.first()?)?) as f32 })
}
