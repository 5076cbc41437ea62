//! What happened, in words, with each damage calculation.

use std::fmt;

use warren_tactics::{Blow, Event, Piece};

/// One event of a run.
pub struct Step {
    /// The event's number, as `--at` takes it.
    pub event: u64,
    /// The script's line that brought it about.
    pub line: usize,
    pub text: String,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "event {:<5} line {:<5} {}", self.event, self.line, self.text)
    }
}

pub fn describe(event: &Event) -> String {
    let name = |piece: &Piece| format!("player {}'s {} {}", piece.seat.number(), piece.kind, piece.id);
    match event {
        Event::TurnStarted { seat, round } => format!("round {round}: player {}'s turn", seat.number()),
        Event::Moved(march) => format!("{} moves from {} to {}", name(&march.troop), march.troop.at, march.end()),
        Event::TakenBack(march) => format!("{} goes back to {}", name(&march.troop), march.troop.at),
        Event::Waited { troop } => format!("{} waits", name(troop)),
        Event::Struck { striker, target, counter, blow, life_left } => {
            let verb = if *counter { "strikes back at" } else { "attacks" };
            format!("{} {verb} {}: {}; {life_left} life left", name(striker), name(target), calculation(blow))
        }
        Event::Destroyed { troop } => format!("{} is destroyed", name(troop)),
        Event::TimedOut { seat } => format!("player {} runs out of time", seat.number()),
        Event::DrawOffered { seat } => format!("player {} offers a draw", seat.number()),
        Event::DrawDeclined { seat } => format!("player {} declines the draw", seat.number()),
        Event::Ended(outcome) => match outcome.winner {
            Some(seat) => format!("player {} wins", seat.number()),
            None => "the match is drawn".to_owned(),
        },
    }
}

/// The damage is the server's. The product before rounding is worked out here, only to be shown.
fn calculation(&Blow { attack, life, full_life, terrain, bonus, damage }: &Blow) -> String {
    let factor = f64::from(100 + bonus) / 100.0;
    let product = f64::from(attack) * life.as_f64() / f64::from(full_life) * factor;
    let product = format!("{product:.3}");
    let ground = terrain.map_or("a hole", |terrain| terrain.name());
    let product = product.trim_end_matches('0').trim_end_matches('.');
    format!("{attack} × {life}/{full_life} × {factor:.2} ({ground}) = {product} → {damage} damage")
}

#[cfg(test)]
mod tests {
    use warren_tactics::Terrain;

    use super::*;

    #[test]
    fn a_calculation_shows_every_factor_and_the_rounding() {
        let (life, damage) = (95.into(), 55.into());
        let blow = Blow { attack: 80, life, full_life: 150, terrain: Some(Terrain::Grass), bonus: 10, damage };
        assert_eq!(calculation(&blow), "80 × 95/150 × 1.10 (grass) = 55.733 → 55 damage");
        let whole = Blow { life: 150.into(), terrain: None, bonus: 0, damage: 80.into(), ..blow };
        assert_eq!(calculation(&whole), "80 × 150/150 × 1.00 (a hole) = 80 → 80 damage");
    }
}
