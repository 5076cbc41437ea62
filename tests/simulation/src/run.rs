//! One seed's run: bursts of overlapping faults, after each of which all must settle, and then the checker.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use serde_json::json;
use warren_bus::Bus;
use warren_engine::Level;
use warren_protocol::content::{ArmyQuery, BoardQuery};
use warren_protocol::matches::Resign;
use warren_protocol::scoring::GetResult;
use warren_protocol::{MatchId, UserId};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::checks::clocks::{OWED, Thinker};
use crate::checks::readiness::{self, JUDGED};
use crate::cluster::{Cluster, STEP};
use crate::database::select;
use crate::faults::{Fault, Kind};
use crate::players::{Crowd, Habits, Series};
use crate::world::{FAULTS, Ms, NOW, VIOLATIONS, chance, seconds, violate};
use crate::{checker, history, network};

const FAULTS_IN_A_BURST: usize = 34;
const TICK: Ms = 1_000;
/// From the end of the last fault until every process is ready and every match goes on.
const SETTLING_LIMIT: Ms = 20_000;
/// For matches to be played to their end, and for leases to lapse.
const ENDING_LIMIT: Ms = 90_000;
/// What one move may cost its player beyond their thinking.
const MAX_TIME_LOST: Ms = 5_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub faults: BTreeMap<String, usize>,
    pub violations: Vec<String>,
    pub digest: String,
    pub length: Ms,
    pub matches: usize,
    pub moves: u64,
    pub inputs_taken_back: usize,
    pub slowest_settling: Ms,
    pub most_time_lost: Ms,
    pub outages: Ms,
    /// How many answers of `/readyz` had to be no, and how many yes.
    pub readiness: [u64; 2],
}

impl Report {
    pub fn add(&mut self, other: &Report) {
        other.faults.iter().for_each(|(kind, count)| *self.faults.entry(kind.clone()).or_default() += count);
        self.length += other.length;
        self.matches += other.matches;
        self.moves += other.moves;
        self.inputs_taken_back += other.inputs_taken_back;
        self.slowest_settling = self.slowest_settling.max(other.slowest_settling);
        self.most_time_lost = self.most_time_lost.max(other.most_time_lost);
        self.outages += other.outages;
        self.readiness = [0, 1].map(|answer| self.readiness[answer] + other.readiness[answer]);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { matches, moves, inputs_taken_back, readiness: [no, yes], .. } = self;
        let [length, settling, lost, outages] =
            [self.length, self.slowest_settling, self.most_time_lost, self.outages].map(seconds);
        write!(f, "{} faults in {length}, ", self.faults.values().sum::<usize>())?;
        write!(f, "{matches} matches, {moves} moves, {inputs_taken_back} inputs rewound, {outages} of outage owed, ")?;
        write!(f, "readiness judged {no} + {yes} times, settled within {settling}, at most {lost} lost on a move")
    }
}

/// Faults are of these `kinds`.
pub fn run(seed: u64, faults: usize, kinds: &[Kind]) -> Report {
    fastrand::seed(seed);
    let (mut cluster, mut report) = (Cluster::start(), Report::default());
    play(&mut cluster, seed, faults, kinds, &mut report);
    Report {
        violations: VIOLATIONS.take(),
        digest: network::digest(),
        length: NOW.get(),
        inputs_taken_back: cluster.inputs_taken_back,
        outages: OWED.get(),
        readiness: JUDGED.take(),
        ..report
    }
}

fn play(cluster: &mut Cluster, seed: u64, faults: usize, kinds: &[Kind], report: &mut Report) -> Option<()> {
    let (crowd, thinker) = cluster.wait_for("the players", SETTLING_LIMIT, gather(cluster.bus.clone(), seed))?;
    let read_clock = |cluster: &mut Cluster| cluster.wait_for("a clock", SETTLING_LIMIT, thinker.clone().balance());
    settle(cluster, &crowd)?;
    let mut balance = read_clock(cluster)?;
    for done in (0..faults).step_by(FAULTS_IN_A_BURST) {
        burst(cluster, FAULTS_IN_A_BURST.min(faults - done), kinds, report)?;
        report.slowest_settling = report.slowest_settling.max(settle(cluster, &crowd)?);
        let before = std::mem::replace(&mut balance, read_clock(cluster)?);
        balance.check_outages_were_given_back(&before);
        (report.moves, report.most_time_lost) = (crowd.moves.load(Relaxed), crowd.most_time_lost.load(Relaxed));
        if report.most_time_lost > MAX_TIME_LOST {
            violate(format!("one move cost its player {} beyond their thinking", seconds(report.most_time_lost)));
        }
    }

    let playing = crowd.clone();
    let all = cluster.wait_for("every match to end", ENDING_LIMIT, async move { playing.finish().await })?;
    report.moves = crowd.moves.load(Relaxed);
    report.matches = cluster.wait_for("the results", ENDING_LIMIT, check_matches(all))?;
    cluster.wait_for(
        "outboxes to empty and leases to lapse",
        ENDING_LIMIT,
        check_nothing_is_left(cluster.bus.clone()),
    )?;
    // They stand still for 40 s after a gateway's death, which would add half to the cost of every run.
    if seed.is_multiple_of(8) {
        cluster.wait_for("turn clocks to run", ENDING_LIMIT, thinker.until_its_clock_runs())?;
    }
    Some(())
}

async fn guest(bus: &Bus) -> (Client, UserId) {
    let client = Client::over_bus(bus).await.unwrap();
    let user = client.guest().await.unwrap().user.id;
    (client, user)
}

/// A pair for each game, on the games' usual clocks.
async fn gather(bus: Bus, seed: u64) -> (Arc<Crowd>, Thinker) {
    let users = join_all((0..2 * warren_catalog::GAMES.len()).map(|_| guest(&bus))).await;
    // Short matches start and end in the faults, and long ones reach a checkpoint.
    let (think_ms, max_moves) = if chance(5) { (100, 200) } else { (600, fastrand::choice([3, 8, 60]).unwrap()) };
    let habits = Habits {
        think_time: Duration::from_millis(think_ms),
        max_moves,
        real_time_level: Level::Strong,
        clock_percent: 100,
        options: |game| match game {
            "tactics" => json!({"turn_seconds": 180}),
            "castles" => json!({"tick_ms": TICK, "columns": 2}),
            _ => json!({}),
        },
        rewinds: Some(Box::new(history::Rewinds)),
    };
    tokio::spawn(keep_followers_warm(guest(&bus).await.0));
    (Crowd::of(users, habits, seed), Thinker::sit_down(guest(&bus).await.0).await)
}

/// Map-store and army follow only the matches that they have been asked about.
async fn keep_followers_warm(client: Client) {
    let newest = "SELECT json_quote(id) AS json FROM combat_matches WHERE game = 'tactics' ORDER BY rowid DESC LIMIT 1";
    loop {
        tokio::time::sleep(Duration::from_secs(4)).await;
        for id in select::<MatchId>(newest) {
            _ = client.call(&BoardQuery { id: id.clone(), query: json!({"type": "visits"}), at: None }).await;
            _ = client.call(&ArmyQuery { id, query: json!({"type": "troops"}), at: None }).await;
        }
    }
}

/// Each burst has only some kinds of fault, since the loudest would otherwise always hide the others.
fn burst(cluster: &mut Cluster, faults: usize, all: &[Kind], report: &mut Report) -> Option<()> {
    let share = fastrand::choice([20, 40, 100])?;
    let mut kinds: Vec<&Kind> = all.iter().filter(|_| chance(share)).collect();
    kinds.extend(fastrand::choice(all));
    let (pause, mut left) = (fastrand::choice([300, 800, 1_600])?, faults);
    while left > 0 {
        let kind = **fastrand::choice(&kinds)?;
        match Fault::draw(kind, &cluster.layout) {
            Some((fault, length)) => {
                cluster.inject(fault, length);
                *report.faults.entry(format!("{kind:?}")).or_default() += 1;
                left -= 1;
                cluster.run_for(fastrand::u64(..pause))?;
            }
            None if chance(10) => kinds.extend(fastrand::choice(all)),
            None => cluster.run_for(STEP)?,
        }
    }
    let end_by = NOW.get() + 3_000;
    FAULTS.with_borrow_mut(|faults| faults.iter_mut().for_each(|(_, ends_at)| *ends_at = end_by.min(*ends_at)));
    cluster.run_until(|| FAULTS.with_borrow(Vec::is_empty))
}

/// Returns how long it took.
fn settle(cluster: &mut Cluster, crowd: &Arc<Crowd>) -> Option<Ms> {
    let (began, crowd) = (NOW.get(), crowd.clone());
    history::with_holes().iter().for_each(|id| violate(format!("{id}: its log has a hole")));
    cluster.wait_for("every match to go on", SETTLING_LIMIT, async move { crowd.all_play_on().await })?;
    let ready = eventually("readiness", move || async move { readiness::have_all_been_ready_since(began) });
    cluster.wait_for("every process to be ready", SETTLING_LIMIT - (NOW.get() - began), ready)?;
    Some(NOW.get() - began)
}

/// Returns how many there were.
async fn check_matches(mut all: Vec<Series>) -> usize {
    for series in &mut all {
        for id in series.vanished.iter().filter(|id| history::lost(id).iter().all(|it| it.kept > 0)) {
            violate(format!("{id}: it is gone, though no rewind took its start"));
        }
        end_unplayed(series).await;
    }
    let mut evidence = join_all(all.into_iter().map(|series| checker::collect(vec![series]))).await.concat();
    evidence.iter_mut().for_each(|it| it.lost = history::lost(&it.id));
    evidence.iter().flat_map(checker::violations).for_each(violate);
    for checker::Evidence { id, log, .. } in &evidence {
        let ticks = log.iter().filter(|entry| entry["input"]["alarm"].is_object()).count() as u64;
        if ticks > NOW.get() / TICK {
            violate(format!("{id}: it has had {ticks} ticks, which is more than time allows"));
        }
    }
    evidence.len()
}

/// A start that crosses a rewind makes a match whose players have been told that it is gone.
async fn end_unplayed(series: &mut Series) {
    let (client, user) = &series.host;
    let hosted: Vec<MatchId> =
        select(&format!("SELECT json_quote(match_id) AS json FROM combat_seats WHERE user_id = '{user}'"));
    for id in hosted.into_iter().filter(|id| series.matches.iter().all(|(played, _)| played != id)) {
        if series.vanished.is_empty() && series.unplayed >= history::REWINDS.get() {
            violate(format!("{id}: nobody asked for this match"));
        }
        // Where a bot has a third seat, one resignation ends nothing.
        for player in [client, &series.other] {
            _ = player.call(&Resign { id: id.clone(), seat: None }).await;
        }
        eventually("a result", || async { client.call(&GetResult { id: id.clone() }).await.is_ok() }).await;
        series.unplayed += 1;
    }
}

async fn check_nothing_is_left(bus: Bus) {
    let count = |table| select::<usize>(&format!("SELECT json_quote(COUNT(*)) AS json FROM {table}"))[0];
    // Each of the two gateways has one lease with each service.
    let wanted = [("combat_outbox", 0), ("combat_gateways", 2), ("lobby_gateways", 2)];
    while wanted.iter().any(|(table, rows)| count(table) != *rows) {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    for letter in bus.dead_letters().await.unwrap() {
        violate(format!("a message for {} was parked: {}", letter.queue, letter.reason));
    }
}
