//! How often a match waits for someone, which by the day is how long it takes.

use std::collections::BTreeSet;
use std::ops::Range;

use warren_engine::refusal::BROKEN_RULES;
use warren_engine::{Dice, Draft, Game, Input, Level, Refusal, Seed, play};

/// Means over some matches.
#[derive(Clone, Copy, Debug)]
pub struct Waits {
    /// How often the match passed to a player for whom it was not already waiting.
    pub hand_overs: f64,
    /// How many awaited prompts there were. By the day, each has the full days.
    pub prompts: f64,
}

/// Has bots play a turn-based match for each seed, and counts its waits.
pub fn waits<G: Game>(draft: &Draft<G::Options>, level: Level, seeds: Range<u32>) -> Result<Waits, Refusal> {
    let (matches, mut hand_overs, mut prompts) =
        (f64::from(seeds.end.saturating_sub(seeds.start).max(1)), 0, BTreeSet::new());
    for number in seeds {
        let dice = &mut Dice::new(Seed::from_number(number.into()), 0);
        let setup = G::prepare(draft.clone(), dice)?.setup;
        let mut game = G::new(setup, draft.seats)?;
        play(&mut game, Input::Start, dice)?;
        let mut before = game.status();
        while let Some(&prompt) = game.status().prompts().iter().find(|prompt| prompt.awaited) {
            let seat = prompt.seat;
            prompts.insert((number, seat, prompt.id));
            let action = G::plan(level, &game.view(seat.into()), seat, dice).into_iter().next();
            play(&mut game, Input::Act(seat, action.ok_or(BROKEN_RULES)?), dice)?;
            let after = game.status();
            let mut awaited = after.prompts().iter().filter(|prompt| prompt.awaited);
            hand_overs += u32::from(awaited.any(|now| before.prompt(now.seat).is_none_or(|then| !then.awaited)));
            before = after;
        }
    }
    Ok(Waits { hand_overs: f64::from(hand_overs) / matches, prompts: prompts.len() as f64 / matches })
}
