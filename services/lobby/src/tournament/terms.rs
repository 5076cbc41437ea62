//! What a host may ask for.

use warren_engine::Rules;
use warren_engine::text::one_line;
use warren_protocol::reasons::{
    NO_SUCH_SLOT, RATED_CONTENT, ROUND_DAYS, SWISS_PAIRS, SWISS_ROUNDS, TOURNAMENT_DESCRIPTION, TOURNAMENT_NAME,
    TOURNAMENT_START, TOURNAMENT_WAIT,
};
use warren_protocol::tournaments::{CreateTournament, PairingSystem, TournamentTerms};
use warren_protocol::{Millis, Refusal};

use crate::DAY;

const MAX_NAME_CHARS: usize = 60;
const MAX_DESCRIPTION_CHARS: usize = 1000;
const MAX_DESCRIPTION_LINES: usize = 20;
/// The usual and the longest time to answer a call.
const CALL_MINUTES: (u32, u32) = (5, 24 * 60);
/// The same for how long a player stays ready, where rounds have days.
const READY_MINUTES: (u32, u32) = (15, 60);
const MAX_DAYS_AHEAD: Millis = 90;
const MAX_ROUND_DAYS: u32 = 60;
pub const MAX_SWISS_ROUNDS: usize = 15;

/// Checks a request, and fills in what it leaves out.
pub fn check(request: CreateTournament, rules: &dyn Rules, now: Millis) -> Result<TournamentTerms, Refusal> {
    let CreateTournament { game, system, unlisted, rated, pace, starts_at, round_days, rounds, content, .. } = request;
    let name = one_line(&request.name);
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(TOURNAMENT_NAME.with("max", MAX_NAME_CHARS));
    }
    pace.check(&rules.info())?;
    if starts_at.is_some_and(|time| time <= now || time > now + MAX_DAYS_AHEAD * DAY) {
        return Err(TOURNAMENT_START.with("max", MAX_DAYS_AHEAD));
    }
    if round_days.is_some_and(|days| !(1..=MAX_ROUND_DAYS).contains(&days)) {
        return Err(ROUND_DAYS.with("max", MAX_ROUND_DAYS));
    }
    let (usual_wait, max_wait) = if round_days.is_some() { READY_MINUTES } else { CALL_MINUTES };
    let wait_minutes = request.wait_minutes.unwrap_or(usual_wait);
    if !(1..=max_wait).contains(&wait_minutes) {
        return Err(TOURNAMENT_WAIT.with("max", max_wait));
    }
    let seats = rules.info().check_seats(request.seats.unwrap_or(rules.info().min_seats).into())?;
    let is_swiss = system == PairingSystem::Swiss;
    SWISS_PAIRS.unless(!is_swiss || seats == 2)?;
    if rounds.is_some_and(|rounds| !is_swiss || !(1..=MAX_SWISS_ROUNDS).contains(&rounds)) {
        return Err(SWISS_ROUNDS.with("max", MAX_SWISS_ROUNDS));
    }
    RATED_CONTENT.unless(!rated || content.is_empty())?;
    if let Some(slot) = content.keys().find(|slot| !rules.slots().contains(&slot.as_str())) {
        return Err(NO_SUCH_SLOT.with("slot", slot));
    }
    Ok(TournamentTerms {
        name,
        game,
        system,
        seats,
        options: rules.options(&request.options)?,
        unlisted,
        rated,
        wait_minutes,
        description: description(&request.description)?,
        pace,
        starts_at,
        // There a match starts by itself, and the next cannot without its winner, so a deadline would settle nothing.
        round_days: round_days.filter(|_| !(pace.is_daily() && system == PairingSystem::Knockout)),
        rounds,
        content,
    })
}

fn description(typed: &str) -> Result<String, Refusal> {
    let typed = typed.trim();
    if typed.chars().count() > MAX_DESCRIPTION_CHARS || typed.lines().count() > MAX_DESCRIPTION_LINES {
        return Err(TOURNAMENT_DESCRIPTION.with("max", MAX_DESCRIPTION_CHARS).with("lines", MAX_DESCRIPTION_LINES));
    }
    Ok(typed.lines().map(one_line).collect::<Vec<_>>().join("\n"))
}
