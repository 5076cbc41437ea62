//! The rules alone, on one core: matches of random play are decided again, with no bot, view or JSON in the way.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use serde::Serialize;
use warren_engine::{Catalog, Seed};

const MATCHES: u64 = 10;
const LENGTH: Duration = Duration::from_secs(1);

#[derive(Serialize)]
pub struct Rates {
    /// By game. An input is a player's action, or a tick.
    inputs_per_s: BTreeMap<&'static str, u64>,
}

impl fmt::Display for Rates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<12}{:>16}", "game", "inputs a second")?;
        self.inputs_per_s.iter().try_for_each(|(game, rate)| write!(f, "\n{game:<12}{rate:>16}"))
    }
}

pub fn measure(catalog: Catalog) -> anyhow::Result<Rates> {
    let mut inputs_per_s = BTreeMap::new();
    for rules in catalog.iter() {
        let reruns = (0..MATCHES).map(|number| rules.rerun(Seed::from_number(number)));
        let reruns = reruns.collect::<Result<Vec<_>, _>>()?;
        let (began, mut inputs) = (Instant::now(), 0);
        while began.elapsed() < LENGTH {
            inputs += reruns.iter().map(|play| play()).sum::<Result<u64, _>>()?;
        }
        inputs_per_s.insert(rules.info().name, (inputs as f64 / began.elapsed().as_secs_f64()) as u64);
    }
    Ok(Rates { inputs_per_s })
}
