//! What a finished match adds to the running totals. Nothing here touches the database.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Standing};
use warren_protocol::bot_accounts::MARK;
use warren_protocol::combat::Ended;
use warren_protocol::matches::Player;
use warren_protocol::scoring::{GameStats, GameUsage};
use warren_protocol::{Millis, Seat, UserId};

use crate::rating::Record;

/// One seat of a finished match.
#[derive(Clone, Copy)]
pub struct Finisher<'a> {
    pub seat: Seat,
    pub player: &'a Player,
    pub standing: &'a Standing,
    /// Whether the seat came first, whoever played it.
    pub first: bool,
}

impl Finisher<'_> {
    /// Whether it is its player's win. A stand-in's loss is theirs all the same, or leaving would be a way out of one.
    pub fn won(&self) -> bool {
        self.first && !self.standing.stand_in
    }
}

pub fn finishers(ended: &Ended) -> Vec<Finisher<'_>> {
    let winners = if is_decided(ended) { ended.result.winners() } else { Vec::new() };
    let seats = Seat::all(Seat::MAX).zip(ended.about.players.iter().zip(&ended.result.seats));
    seats
        .map(|(seat, (player, standing))| Finisher { seat, player, standing, first: winners.contains(&seat) })
        .collect()
}

/// Whether a match gives points and moves ratings. The lobby has checked that its players are eligible.
pub fn is_rated(ended: &Ended) -> bool {
    ended.about.rated && is_decided(ended)
}

pub fn is_bot_account(player: &Player) -> bool {
    player.name.as_ref().is_some_and(|name| name.ends_with(MARK))
}

pub fn is_decided(ended: &Ended) -> bool {
    ended.result.ending != Ending::Closed && !ended.void
}

/// A sum, and how many figures went into it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Mean {
    sum: i64,
    count: i64,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Means(BTreeMap<String, Mean>);

impl Means {
    fn add(&mut self, name: &str, figure: i64) {
        let mean = self.0.entry(name.to_owned()).or_default();
        *mean = Mean { sum: mean.sum.saturating_add(figure), count: mean.count + 1 };
    }

    fn worked_out(self) -> BTreeMap<String, f64> {
        self.0.into_iter().map(|(name, Mean { sum, count })| (name, sum as f64 / count as f64)).collect()
    }
}

/// One player's figures over all their matches of one game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerTotals {
    matches: i64,
    wins: i64,
    stats: Means,
}

impl PlayerTotals {
    /// Someone who held several seats played one match, and beating only oneself is no win. Nor is a stand-in's,
    /// whose figures are left out with it.
    pub fn add(&mut self, user: &UserId, ended: &Ended) {
        let (own, others): (Vec<_>, Vec<_>) =
            finishers(ended).into_iter().partition(|finisher| finisher.player.user.as_ref() == Some(user));
        self.matches += 1;
        self.wins += i64::from(own.iter().any(Finisher::won) && !others.is_empty());
        let earned = own.iter().filter(|finisher| finisher.won() || !finisher.first);
        for (name, figure) in earned.flat_map(|finisher| &finisher.standing.stats) {
            self.stats.add(name, *figure);
        }
    }

    pub fn shown(self, game: String, rated: Option<Record>) -> GameStats {
        let rated = rated.filter(Record::is_rated);
        let (points, rating) = (rated.map_or(0, |record| record.points), rated.map(|record| record.rating()));
        GameStats { game, matches: self.matches, wins: self.wins, points, rating, averages: self.stats.worked_out() }
    }
}

/// Everyone's matches of one game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    matches: i64,
    rated: i64,
    played_ms: Millis,
    wins: Means,
}

impl Usage {
    pub fn add(&mut self, ended: &Ended) {
        self.matches += 1;
        self.rated += i64::from(is_rated(ended));
        // A closed match mostly lay idle, and like a void one says nothing of who tends to win.
        if !is_decided(ended) {
            return;
        }
        self.played_ms += (ended.ended_at - ended.about.started_at).max(0);
        let (mut present, mut winning) = (BTreeSet::new(), BTreeSet::new());
        for finisher in finishers(ended) {
            let Finisher { seat, player, first, .. } = finisher;
            let users = if is_bot_account(player) { "bot-accounts" } else { "people" };
            let kind = player.bot.map_or(users.to_owned(), |level| level.to_string());
            for (side, won) in [(kind, finisher.won()), (format!("seat-{}", seat.number()), first)] {
                winning.extend(won.then(|| side.clone()));
                present.insert(side);
            }
        }
        present.iter().for_each(|side| self.wins.add(side, winning.contains(side).into()));
    }

    pub fn shown(self, game: String) -> GameUsage {
        let Usage { matches, rated, played_ms, wins } = self;
        GameUsage { game, matches, rated, played_ms, win_rates: wins.worked_out() }
    }
}
