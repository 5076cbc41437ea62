//! Pairs one round of a Swiss, so that no two meet again and nobody has a second bye.
//!
//! Taking each player's best opponent in turn can leave two who have met, so this is a search that backs up. In a long
//! Swiss a good round can also leave no way to pair a later one, so the rounds to come are tried out too.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// How many dead ends one search may meet, which bounds its cost.
const MAX_DEAD_ENDS: usize = 500;
/// How many arbitrary orders of the players are tried, where the standings give no pairing or do not matter.
const SHUFFLES: u64 = 24;

#[derive(Debug)]
pub struct Player {
    pub seed: usize,
    pub points: u32,
    /// The seeds of their opponents so far; `None` is the bye.
    pub met: BTreeSet<Option<usize>>,
    /// How much more often they have had the first seat than the second.
    pub lead: i32,
    /// What their last match added to that.
    pub last_lead: i32,
}

impl Player {
    pub fn new(seed: usize) -> Player {
        Player { seed, points: 0, met: BTreeSet::new(), lead: 0, last_lead: 0 }
    }
}

/// A set of up to 64 places in a round: a bit for each player, and after them one for the bye if their number is odd.
type Places = u64;
type Pairs = Vec<(usize, usize)>;

/// The tables of a round, each in seat order, for players who are sorted by seed. A table of one is a bye. `None` if
/// they cannot all be paired.
pub fn pair(players: &[Player], later_rounds: usize) -> Option<Vec<Vec<usize>>> {
    if players.len() < 2 {
        return None;
    }
    let field = Field::of(players);
    let by_standings = |strict| field.search(|free| choices(players, free, strict));
    let shuffled = || (0..SHUFFLES).filter_map(|shuffle| field.shuffled(shuffle));
    let candidates = || [true, false].into_iter().filter_map(by_standings).chain(shuffled());
    // Withdrawals may have left too few players for all the rounds.
    let later_rounds = later_rounds.min(field.fewest_opponents().saturating_sub(1));
    let pairs = candidates().find(|pairs| field.after(pairs).lasts(later_rounds)).or_else(|| candidates().next())?;

    let rank = |place: usize| (Reverse(players.get(place).map(|player| player.points)), place);
    let mut tables: Vec<_> = pairs.into_iter().map(|(a, b)| if rank(a) < rank(b) { (a, b) } else { (b, a) }).collect();
    tables.sort_by_key(|&(better, worse)| (worse == players.len(), rank(better)));
    let seat = |(table, (better, worse)): (usize, (usize, usize))| {
        let Some(worse) = players.get(worse) else { return vec![players[better].seed] };
        let mut seated = if table % 2 == 0 { [&players[better], worse] } else { [worse, &players[better]] };
        seated.sort_by_key(|player| (player.lead, player.last_lead));
        seated.map(|player| player.seed).to_vec()
    };
    Some(tables.into_iter().enumerate().map(seat).collect())
}

/// The place to pair next, and its opponents by preference. The bye goes to the lowest. Then the best player meets one
/// with like points who is due the other seat, and the top half of equals meets the bottom half. If `strict`, two do not
/// meet when either would get the same seat a third time more than the other seat.
fn choices(players: &[Player], free: Places, strict: bool) -> (usize, Vec<usize>) {
    let mut others: Vec<_> = (0..players.len()).filter(|&place| has(free, place)).collect();
    others.sort_by_key(|&place| Reverse(players[place].points));
    if has(free, players.len()) {
        others.reverse();
        return (players.len(), others);
    }
    let place = others.remove(0);
    let player = &players[place];
    let halfway = others.iter().filter(|&&other| players[other].points == player.points).count().saturating_sub(1) / 2;
    let mut ranked: Vec<_> = others.into_iter().enumerate().collect();
    ranked.retain(|&(_, other)| !strict || player.lead * players[other].lead < 4);
    ranked.sort_by_key(|&(rank, other)| {
        let other = &players[other];
        (player.points.abs_diff(other.points), player.lead * other.lead > 0, rank < halfway, rank.abs_diff(halfway))
    });
    (place, ranked.into_iter().map(|(_, other)| other).collect())
}

fn has(places: Places, place: usize) -> bool {
    places.checked_shr(place as u32).is_some_and(|rest| rest & 1 == 1)
}

/// For each place, those that it may still meet.
#[derive(Clone)]
struct Field(Vec<Places>);

impl Field {
    fn of(players: &[Player]) -> Field {
        let places = 0..players.len().next_multiple_of(2);
        let seed = |place: usize| players.get(place).map(|player| player.seed);
        let has_met = |one: usize, other| players.get(one).is_some_and(|player| player.met.contains(&seed(other)));
        let unmet = |one| places.clone().filter(move |&it| it != one && !has_met(one, it) && !has_met(it, one));
        Field(places.clone().map(|one| unmet(one).map(|other| 1 << other).sum()).collect())
    }

    fn after(&self, pairs: &Pairs) -> Field {
        let mut field = self.clone();
        for &(one, other) in pairs {
            field.0[one] &= !(1 << other);
            field.0[other] &= !(1 << one);
        }
        field
    }

    fn fewest_opponents(&self) -> usize {
        self.0.iter().map(|unmet| unmet.count_ones() as usize).min().unwrap_or(0)
    }

    /// Whether this many more rounds are sure to be found. They are if all can meet half of the field until the last one
    /// (Dirac's theorem), or if one shuffle pairs them all: that same shuffle is then a candidate in each of them.
    fn lasts(&self, rounds: usize) -> bool {
        let play_out = |shuffle| (0..rounds).try_fold(self.clone(), |it, _| Some(it.after(&it.shuffled(shuffle)?)));
        self.fewest_opponents() + 1 >= rounds + self.0.len() / 2 || (0..SHUFFLES).any(|it| play_out(it).is_some())
    }

    /// A pairing with no regard to the standings. It depends only on who has met whom, and on `shuffle`.
    fn shuffled(&self, shuffle: u64) -> Option<Pairs> {
        let mut order: Vec<_> = (0..self.0.len()).collect();
        order.sort_by_cached_key(|place| BuildHasherDefault::<DefaultHasher>::new().hash_one((shuffle, place)));
        self.search(|free| {
            let mut others: Vec<_> = order.iter().copied().filter(|&place| has(free, place)).collect();
            (others.remove(0), others)
        })
    }

    fn search(&self, choices: impl Fn(Places) -> (usize, Vec<usize>)) -> Option<Pairs> {
        self.complete((0..self.0.len()).map(|place| 1 << place).sum(), &choices, &mut HashSet::new())
    }

    /// Pairs the `free` places.
    fn complete(
        &self,
        free: Places,
        choices: &dyn Fn(Places) -> (usize, Vec<usize>),
        dead_ends: &mut HashSet<Places>,
    ) -> Option<Pairs> {
        if free == 0 {
            return Some(Vec::new());
        }
        if dead_ends.len() >= MAX_DEAD_ENDS || dead_ends.contains(&free) {
            return None;
        }
        if (0..self.0.len()).all(|place| !has(free, place) || self.0[place] & free != 0) {
            let (one, others) = choices(free);
            for other in others.into_iter().filter(|&other| has(self.0[one], other)) {
                if let Some(mut pairs) = self.complete(free & !(1 << one | 1 << other), choices, dead_ends) {
                    pairs.push((one, other));
                    return Some(pairs);
                }
            }
        }
        dead_ends.insert(free);
        None
    }
}
