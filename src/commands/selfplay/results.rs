//! Adding matches up, and showing the totals.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;
use warren_cli::columns;
use warren_engine::Ending;
use warren_engine::selfplay::Playout;
use warren_engine::text::printable;

use super::entrant::Entrant;
use super::ratings::{Rating, rate};

/// How many of one entrant's forfeits are spelled out for people. The JSON has them all.
const FORFEITS_SHOWN: usize = 3;

/// One thread's matches. All are whole numbers, so the totals do not depend on which thread played which match.
#[derive(Default)]
pub struct Tally {
    counts: Counts,
    seats: usize,
    played: Vec<u64>,
    wins: Vec<u64>,
    /// Two for each time that one entrant came first and another did not, and one for sharing first place.
    half_points: Vec<Vec<u64>>,
    forfeits: Vec<Forfeit>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Counts {
    matches: u64,
    /// Those that ended by the game's own goal.
    finished: u64,
    /// Those in which everyone shared first place.
    drawn: u64,
    /// Those of the drawn that reached `--max-actions`.
    closed: u64,
    actions: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Forfeit {
    /// From 1, as in the name of its export.
    #[serde(rename = "match")]
    number: u64,
    /// The entrant's place in `--bots`, from 0.
    bot: usize,
    reason: String,
}

impl Tally {
    pub fn new(entrants: usize, seats: usize) -> Tally {
        let zeros = vec![0; entrants];
        Tally {
            seats,
            played: zeros.clone(),
            wins: zeros.clone(),
            half_points: vec![zeros; entrants],
            ..Tally::default()
        }
    }

    pub fn add(&mut self, number: u64, seating: &[usize], Playout { standings, actions, forfeits, .. }: Playout) {
        let winners = standings.winners();
        self.counts.matches += 1;
        self.counts.finished += u64::from(standings.ending == Ending::Goal);
        self.counts.drawn += u64::from(winners.is_empty());
        self.counts.closed += u64::from(standings.ending == Ending::Closed);
        self.counts.actions += actions;
        winners.into_iter().for_each(|seat| self.wins[seating[seat.index()]] += 1);
        // A closed match puts everyone first, even those who are out.
        let is_out = |seat: usize| forfeits.iter().any(|(out, _)| out.index() == seat);
        let is_first = |seat: usize| standings.seats[seat].place == 1 && !is_out(seat);
        let places = || seating.iter().enumerate().map(|(seat, &bot)| (bot, is_first(seat)));
        for (bot, first) in places() {
            self.played[bot] += 1;
            for (other, shared) in places().filter(|&(other, _)| other != bot && first) {
                self.half_points[bot][other] += if shared { 1 } else { 2 };
            }
        }
        let forfeit = |(seat, reason): (warren_engine::Seat, _)| Forfeit { number, bot: seating[seat.index()], reason };
        self.forfeits.extend(forfeits.into_iter().map(forfeit));
    }
}

/// What `--json` prints. Lists are in the order of `--bots`.
#[derive(Serialize)]
pub struct Results {
    #[serde(flatten)]
    counts: Counts,
    wins: Vec<u64>,
    bots: Vec<Row>,
    forfeits: Vec<Forfeit>,
    seconds: f64,
}

#[derive(Serialize)]
struct Row {
    name: String,
    played: u64,
    #[serde(flatten)]
    rating: Rating,
    /// How often it won against each of the others, a shared first place being half.
    against: Vec<f64>,
}

impl Results {
    pub fn new(entrants: &[Entrant], tallies: &[Tally], elapsed: Duration) -> Results {
        let total = |figure: &dyn Fn(&Tally) -> u64| tallies.iter().map(figure).sum::<u64>();
        let bots = || 0..entrants.len();
        let against = |bot: usize| bots().map(|other| total(&|it| it.half_points[bot][other]) as f64 / 2.0).collect();
        let scores: Vec<Vec<f64>> = bots().map(against).collect();
        // A win over several at one table is still one match, and with this weight the margins are as wide as they should be.
        let weight = tallies.first().map_or(1.0, |tally| 2.0 / tally.seats as f64);
        let weighted: Vec<Vec<f64>> = scores.iter().map(|row| row.iter().map(|it| it * weight).collect()).collect();
        let rows =
            entrants.iter().zip(rate(&weighted)).zip(scores).enumerate().map(|(bot, ((entrant, rating), against))| {
                Row { name: entrant.name.clone(), played: total(&|it| it.played[bot]), rating, against }
            });
        let mut forfeits: Vec<Forfeit> = tallies.iter().flat_map(|tally| tally.forfeits.iter().cloned()).collect();
        forfeits.sort();
        Results {
            counts: Counts {
                matches: total(&|it| it.counts.matches),
                finished: total(&|it| it.counts.finished),
                drawn: total(&|it| it.counts.drawn),
                closed: total(&|it| it.counts.closed),
                actions: total(&|it| it.counts.actions),
            },
            wins: bots().map(|bot| total(&|it| it.wins[bot])).collect(),
            bots: rows.collect(),
            forfeits,
            seconds: (elapsed.as_secs_f64() * 1000.0).round() / 1000.0,
        }
    }

    pub fn for_people(&self) -> String {
        let mut order: Vec<usize> = (0..self.bots.len()).collect();
        order.sort_by_key(|&bot| Reverse(self.bots[bot].rating.rating));
        let rows: Vec<_> = order.iter().map(|&bot| self.row(bot)).collect();
        let mut lines = vec![columns(["bot", "played", "won", "%", "forfeits", "rating", "±"], &rows), String::new()];
        for bot in order {
            let (name, count) = (&self.bots[bot].name, self.forfeits_of(bot).count());
            lines.extend(self.forfeits_of(bot).take(FORFEITS_SHOWN).map(|Forfeit { number, reason, .. }| {
                format!("{name} forfeited match {number}: {}", printable(reason))
            }));
            if count > FORFEITS_SHOWN {
                lines.push(format!("{name} forfeited {} more, which --json lists", count - FORFEITS_SHOWN));
            }
        }
        let Counts { matches, finished, drawn, closed, actions } = self.counts;
        if closed > 0 {
            lines.push(format!("{closed} of the matches reached --max-actions, and count as drawn"));
        }
        let seconds = self.seconds;
        lines.push(format!(
            "{matches} matches, {finished} played to the goal, {drawn} drawn; {actions} actions in {seconds} s"
        ));
        lines.join("\n")
    }

    fn row(&self, bot: usize) -> [String; 7] {
        let (Row { name, played, rating: Rating { rating, margin }, .. }, won) = (&self.bots[bot], self.wins[bot]);
        let (share, forfeits) = (100 * won / played.max(&1), self.forfeits_of(bot).count());
        let cells: [&dyn ToString; 7] = [name, played, &won, &share, &forfeits, rating, margin];
        cells.map(ToString::to_string)
    }

    fn forfeits_of(&self, bot: usize) -> impl Iterator<Item = &Forfeit> {
        self.forfeits.iter().filter(move |forfeit| forfeit.bot == bot)
    }
}
