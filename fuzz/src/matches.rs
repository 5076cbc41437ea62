//! Matches made from what a user gave: an export, or a table with uploads.

use std::hint::black_box;

use serde_json::Value;
use warren_catalog::RULES;
use warren_engine::refusal::PAUSED;
use warren_engine::{Command, Dice, Draft, Level, Match, Origin, Record, Rules, Seat, Seed, Status, Viewer, to_json};

/// Enough for an upload's rules to run, and few enough to try many uploads.
const MOVES: usize = 6;

/// Decides an exported match's inputs again. Whoever edits one can make its events and digest agree, so those are passed
/// over, and the match is played on from wherever its inputs stop fitting.
pub fn verify(bytes: &[u8]) {
    let Ok(Record { origin, entries, .. }) = serde_json::from_slice(bytes) else { return };
    let Ok(rules) = RULES.get(&origin.game) else { return };
    let Ok(mut played) = Match::open(rules, &origin) else { return };
    if entries.into_iter().map_while(|entry| played.decide(entry.input).ok()).count() > 0 {
        play_on(rules, &mut played);
    }
}

/// Starts a match and makes its first moves, unless the game refuses the table.
pub fn play(rules: &dyn Rules, draft: Draft<Value>) {
    let (info, seats, seed) = (rules.info(), draft.seats, Seed::from_number(1));
    let Ok(prepared) = rules.prepare(draft, &mut Dice::new(seed, 0)) else { return };
    let (game, rules_version) = (info.name.to_owned(), info.rules_version);
    let origin = Origin { game, rules_version, seats, setup: prepared.setup, seed };
    let mut played = Match::open(rules, &origin).expect("what was prepared can be opened");
    played.decide(Command::Start).expect("what was opened can start");
    play_on(rules, &mut played);
}

fn play_on(rules: &dyn Rules, played: &mut Match) {
    let mut dice = Dice::new(Seed::from_number(2), 0);
    for _ in 0..MOVES {
        let Status::Playing { prompts, .. } = played.status() else { break };
        let Some(seat) = prompts.iter().find(|prompt| prompt.awaited).map(|prompt| prompt.seat) else { break };
        let plan = rules.plan(Level::Random, &to_json(&played.view(seat.into())), seat, &mut dice);
        let action = plan.expect("a view can be read back").into_iter().next().expect("an awaited bot has a plan");
        match played.decide(Command::Act { seat, prompt: None, action }) {
            Err(refusal) if refusal.is(PAUSED) => break,
            decided => _ = decided.expect("a bot's action is legal"),
        }
    }
    black_box((played.status(), played.view(Viewer::Spectator), played.view(Seat(0).into())));
}
