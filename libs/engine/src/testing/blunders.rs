//! Shows that a game's review is right: a blunder that is put into self-play must be among the turning points.

use crate::review::{self, Mistake, TURNING_POINTS};
use crate::{Command, Dice, Draft, Entry, Game, Input, Level, Logged, Origin, Refusal, Seat, Seed};
use crate::{patch, refusal::BROKEN_RULES, selfplay, step, to_json};

/// A match with a player's chance outside this is as good as decided, and no move can turn it.
const UNDECIDED: std::ops::Range<f32> = 0.2..0.8;

/// A plainly bad choice, where the view offers one. It must go by the rules alone, and never ask the game's judge.
pub type Blunder<G> = fn(&<G as Game>::View, Seat, &mut Dice) -> Option<Vec<<G as Game>::Action>>;

/// Plays `matches` matches between `bots`, each with one blunder at a random moment while it is undecided, and counts
/// those whose review finds it. Every better choice that a review gives is also played, to show that it is legal.
pub fn blunders_found<G: Game>(
    options: &G::Options,
    bots: &[Level],
    matches: u64,
    blunder: Blunder<G>,
) -> Result<u64, Refusal> {
    let (mut tried, mut found) = (0, 0);
    for seed in (0..20 * matches).map(Seed::from_number) {
        let mut moments = Vec::new();
        play::<G>(options, bots, seed, &mut |moment, game, seat| {
            let chances = G::REVIEWER.map(|reviewer| (reviewer.chances)(game))?;
            // Against the best of the others, so that a table of any size can be level.
            let rival = Seat::all(bots.len() as u8).filter(|other| *other != seat).map(|it| chances[it.index()]);
            let share = chances[seat.index()] / (chances[seat.index()] + rival.fold(0.0, f32::max));
            let mut dice = Dice::new(seed, moment);
            if UNDECIDED.contains(&share)
                && let Some(actions) = blunder(&game.view(seat.into()), seat, &mut dice)
            {
                moments.push((moment, seat, actions));
            }
            None
        })?;
        let Some((at, culprit, actions)) = Dice::new(seed, 0).pick(&moments) else { continue };
        let (origin, entries) = play::<G>(options, bots, seed, &mut |moment, _, seat| {
            (moment == *at && seat == *culprit).then(|| actions.clone())
        })?;
        let mistakes = review::review::<G>(&origin, &entries, &|_| true)?.mistakes;
        mistakes.iter().try_for_each(|mistake| play_better::<G>(&origin, &entries, mistake))?;
        found += u64::from(mistakes.iter().take(TURNING_POINTS).any(|it| (it.at, it.seat) == (*at, *culprit)));
        tried += 1;
        if tried == matches {
            return Ok(found);
        }
    }
    Err(BROKEN_RULES.with("cause", "too few matches offer a blunder"))
}

/// Is asked at the start of each choice, with the number of the last event, for actions to replace the bot's.
type Meddler<'a, G> = &'a mut dyn FnMut(u64, &G, Seat) -> Option<Vec<<G as Game>::Action>>;

fn play<G: Game>(
    options: &G::Options,
    bots: &[Level],
    seed: Seed,
    meddle: Meddler<G>,
) -> Result<(Origin, Vec<Entry>), Refusal> {
    let (seats, ends_choice) = (G::INFO.check_seats(bots.len())?, G::REVIEWER.ok_or(BROKEN_RULES)?.ends_choice);
    let setup = G::prepare(Draft::new(options.clone(), seats), &mut Dice::new(seed, 0))?.setup;
    let origin = selfplay::origin::<G>(&setup, seats, seed);
    let (mut game, mut entries) = (G::new(setup, seats)?, Vec::new());
    let mut put = |game: &mut G, input, command| {
        let told = step::decide(game, input, &mut Dice::new(seed, entries.len() as u64 + 1))?;
        let events = told.events.iter().zip(told.audiences).map(|(event, to)| Logged { to, event: to_json(event) });
        entries.push(Entry { input: command, events: events.collect() });
        Ok::<_, Refusal>(told.events.len() as u64)
    };
    let mut seq = put(&mut game, Input::Start, Command::Start)?;
    let (mut dice, mut choosing) = (Dice::new(seed.derive("bots", 0), 0), None);
    while let Some(prompt) = game.status().prompts().iter().copied().find(|prompt| prompt.awaited) {
        let (seat, id) = (prompt.seat, prompt.id);
        let meddled = if choosing == Some((seat, id)) { None } else { meddle(seq, &game, seat) };
        let plan = meddled.unwrap_or_else(|| G::plan(bots[seat.index()], &game.view(seat.into()), seat, &mut dice));
        BROKEN_RULES.unless(!plan.is_empty())?;
        for action in plan {
            if game.status().prompt(seat).is_none_or(|now| now.id != id) {
                break;
            }
            choosing = (!ends_choice(&action)).then_some((seat, id));
            let command = Command::Act { seat, prompt: Some(id), action: patch::plain(&action) };
            seq += put(&mut game, Input::Act(seat, action), command)?;
        }
    }
    Ok((origin, entries))
}

fn play_better<G: Game>(origin: &Origin, entries: &[Entry], mistake: &Mistake) -> Result<(), Refusal> {
    let mut game = G::new(serde_json::from_str(origin.setup.get())?, origin.seats)?;
    for logged in entries.iter().flat_map(|entry| &entry.events).take(mistake.at as usize) {
        game.apply(&serde_json::from_str(logged.event.get())?);
    }
    BROKEN_RULES.unless(!mistake.better.is_empty() && mistake.better != mistake.played)?;
    for action in &mistake.better {
        // A plan may end the match before its last action.
        if game.status().standings().is_none() {
            step::decide(
                &mut game,
                Input::Act(mistake.seat, crate::from_value(action)?),
                &mut Dice::new(origin.seed, 0),
            )?;
        }
    }
    Ok(())
}
