use parking_lot::Mutex;
use serde_json::{Value, json};
use warren_protocol::combat::{EventBatch, EventPage, GetEvents, Position, PublicCommit};
use warren_protocol::matches::{MatchInfo, Visibility};
use warren_protocol::reasons::NO_SUCH_EVENT;
use warren_protocol::{Actor, MatchId, Route, to_json};

use crate::*;

/// The numbers of the events that it was given.
struct Seen(Vec<u64>);

impl Projection for Seen {
    type Setup = Vec<u64>;
    type Event = Value;

    fn memory(&self) -> usize {
        10_000
    }

    fn new(setup: Vec<u64>) -> Seen {
        Seen(setup)
    }

    fn apply(&mut self, event: &Value) {
        self.0.extend(event["number"].as_u64());
    }
}

/// Commit `n` has one event, and the third is a notice.
fn event(number: u64) -> Value {
    json!({"type": if number == 3 { "notice" } else { "counted" }, "number": number})
}

fn at(number: u64) -> Position {
    Position { number, stamp: number as i64 }
}

fn commit(id: &MatchId, number: u64) -> PublicCommit {
    PublicCommit { id: id.clone(), position: at(number), parent: at(number - 1), events: vec![to_json(&event(number))] }
}

/// Stands in for combat: its head, and where each follow began.
type Log = Mutex<(u64, Vec<u64>)>;

async fn follow(log: Arc<Log>, _: Call, GetEvents { id, after }: GetEvents) -> Outcome<EventPage> {
    let (head, asked) = &mut *log.lock();
    asked.push(after.number);
    let after = if after == at(after.number) && after.number <= *head { after.number } else { 0 };
    let (game, visibility) = (id.game().to_owned(), Visibility::Public);
    let about = MatchInfo {
        id,
        game,
        players: Vec::new(),
        visibility,
        rated: false,
        strict: false,
        imported: false,
        source: None,
        pace: Default::default(),
        started_at: 0,
    };
    let number = (after + 4).min(*head);
    let events = (after + 1..=number).map(|number| to_json(&event(number))).collect();
    Ok(EventPage { about, setup: (after == 0).then(|| to_json(&[0; 0])), events, position: at(number), head: *head })
}

#[tokio::test(start_paused = true)]
async fn events_that_are_lost_repeated_or_early_never_show_in_an_answer() {
    let (runtime, id) = (Runtime::new(Bus::in_process()), MatchId::random("any"));
    let log = Arc::new(Log::new((5, Vec::new())));
    Router::new(log.clone()).on(follow).serve(&runtime, [Route::referee(&id)]);
    let follower = Follower::<Seen>::start(&runtime, "any", 8);
    let read = async |at| follower.read(&runtime.own_call(Actor::Anonymous), &id, at, |seen| Ok(seen.0.clone())).await;
    assert_eq!(read(None).await.unwrap(), [1, 2, 4, 5]);

    *log.lock() = (9, Vec::new());
    let commits = [7, 6, 6, 9, 5].map(|number| commit(&id, number));
    runtime.publish(EventBatch::topic("any"), &EventBatch { commits: commits.into() }).await;
    // Virtual time moves only once every task is idle, so this waits for the events to be heard.
    tokio::time::sleep(Duration::from_millis(1)).await;
    assert_eq!(read(None).await.unwrap(), [1, 2, 4, 5, 6, 7, 8, 9]);
    assert_eq!(log.lock().1, [6], "only what follows the first gap is pulled");

    assert_eq!(read(Some(0)).await.unwrap(), [0; 0]);
    assert_eq!(read(Some(6)).await.unwrap(), [1, 2, 4, 5, 6]);
    assert!(read(Some(10)).await.unwrap_err().is(NO_SUCH_EVENT));
}

#[tokio::test(start_paused = true)]
async fn a_history_that_the_log_has_lost_never_shows_in_an_answer() {
    let (runtime, id) = (Runtime::new(Bus::in_process()), MatchId::random("any"));
    let log = Arc::new(Log::new((5, Vec::new())));
    Router::new(log.clone()).on(follow).serve(&runtime, [Route::referee(&id)]);
    let follower = Follower::<Seen>::start(&runtime, "any", 8);
    let read = async || follower.read(&runtime.own_call(Actor::Anonymous), &id, None, |seen| Ok(seen.0.clone())).await;
    read().await.unwrap();
    log.lock().0 = 4;
    assert_eq!(read().await.unwrap(), [1, 2, 4]);

    // The log has another fifth commit than the one that is heard, and its own sixth follows on from that.
    let lost = PublicCommit {
        position: Position { number: 5, stamp: -1 },
        events: vec![to_json(&event(55))],
        ..commit(&id, 5)
    };
    runtime.publish(EventBatch::topic("any"), &EventBatch { commits: vec![lost, commit(&id, 6)] }).await;
    tokio::time::sleep(Duration::from_millis(1)).await;
    log.lock().0 = 6;
    assert_eq!(read().await.unwrap(), [1, 2, 4, 5, 6]);
}

#[tokio::test(start_paused = true)]
async fn the_cache_keeps_the_matches_read_last_that_fit() {
    let (runtime, ids) = (Runtime::new(Bus::in_process()), [(); 3].map(|()| MatchId::random("any")));
    let log = Arc::new(Log::new((1, Vec::new())));
    Router::new(log.clone()).on(follow).serve(&runtime, [Route::referee(&ids[0])]);
    let follower = Follower::<Seen>::start(&runtime, "any", 25_000);
    for index in [0, 1, 0, 2, 0, 1] {
        follower.read(&runtime.own_call(Actor::Anonymous), &ids[index], None, |_| Ok(())).await.unwrap();
    }
    assert_eq!(log.lock().1, [0, 0, 1, 0, 1, 0]);
}
