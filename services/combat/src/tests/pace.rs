//! Matches by the day, matches that wait, and what each tells its players' inboxes. All on virtual time.

use warren_engine::ForfeitCause;
use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::Ended;
use warren_protocol::matches::{GetAbsences, Pace, Recap, Remedy, Resign, SetClocks};
use warren_protocol::notices::{News, Post};
use warren_testkit::on_both_databases;

use super::server::*;
use super::*;

on_both_databases!(
    by_the_day_only_the_clock_counts_and_the_bank_runs_down,
    each_turn_is_told_once_and_withdrawn_when_played,
    a_live_turn_is_told_only_to_someone_who_keeps_others_waiting,
    turns_of_connected_players_ask_for_no_look_however_long_they_think,
    a_turn_is_told_to_someone_who_had_left_before_it_came,
    letting_three_clocks_run_out_loses_a_strict_match_even_while_connected,
    a_match_against_bots_waits_for_its_player,
    a_friend_cannot_be_claimed_against_for_days,
    a_rated_match_given_up_before_both_have_played_is_void,
    nobody_wins_by_being_as_late_as_the_other,
    a_friendly_match_by_the_day_keeps_its_clock_and_tells_of_a_pauses_end,
    a_ban_gives_matches_up,
    a_recap_has_what_others_did_since_ones_last_action,
);

impl Server {
    async fn by_the_day(&mut self, days: u8) -> MatchId {
        let start = Start { pace: Pace::Daily { days }, rated: true, strict: true, ..self.starting(TWO, 10_000) };
        self.world.id = self.begin(start).await;
        self.world.id.clone()
    }

    async fn guess(&self, seat: u8, round: u64) {
        self.world.guess(&self.replica, seat, 10 + round, round, 7).await.unwrap();
    }

    /// The whole hours on a seat's clock, and those of them that are its bank.
    async fn hours(&self, seat: u8) -> (u32, u32) {
        let prompt = self.world.look(&self.replica, seat, 0).await.progress.prompt(Seat(seat)).unwrap();
        let rounded = |ms: Option<u32>| (ms.unwrap() + HOUR_MS / 2) / HOUR_MS;
        (rounded(prompt.left_ms), rounded(prompt.bank_ms))
    }
}

/// What has been posted since the last time, in order of the users.
fn posted(posts: &Mutex<Vec<Post>>) -> Vec<String> {
    let items = std::mem::take(&mut *posts.lock()).into_iter().flat_map(|post| post.items);
    let lines = items.map(|posting| {
        let what = match posting.news {
            Some(News::Result { verdict, .. }) => format!("{verdict:?}").to_lowercase(),
            Some(_) => posting.key.split('.').next().unwrap().to_owned(),
            None => format!("no {}", posting.key.split('.').next().unwrap()),
        };
        format!("{}: {what}", posting.user.as_str().parse::<u8>().unwrap())
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

async fn by_the_day_only_the_clock_counts_and_the_bank_runs_down(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [server.by_the_day(3).await];
    assert_eq!(server.hours(1).await, (120, 48));
    server.guess(0, 1).await;
    server.skip_hours(72 + 10).await;
    let absences = server.replica.call_for(&call(0, 0), &GetAbsences { id: matches[0].clone() }).await.unwrap();
    assert!(absences.absences.is_empty());
    assert_eq!(server.claim(0, &matches[0], 1, Remedy::Win).await, "not-absent");

    server.guess(1, 1).await;
    assert_eq!([server.hours(0).await, server.hours(1).await], [(120, 48), (110, 38)]);
    server.guess(0, 2).await;
    server.skip_hours(109).await;
    assert_eq!(server.outcomes(&matches).await, [""]);
    server.skip_hours(1).await;
    assert_eq!(server.outcomes(&matches).await, ["time 1"]);
    let result = server.world.look(&server.replica, 0, 0).await.progress.result.unwrap();
    let seats: Vec<_> = result.seats.iter().map(|it| (it.place, it.forfeit)).collect();
    assert_eq!(seats, [(1, None), (2, Some(ForfeitCause::Time))]);
}

async fn each_turn_is_told_once_and_withdrawn_when_played(db: Db) {
    let mut server = Server::start(db).await;
    server.by_the_day(1).await;
    server.pass(5, &[]).await;
    // The notices service comes late, and another replica takes over.
    server.replica.stop().await;
    server.replica = server.world.replica().await;
    let posts = listen::<Post>(&server.replica, Route::Notices);
    server.pass(5, &[0]).await;
    server.pass(5, &[]).await;
    assert_eq!(posted(&posts), ["0: turn", "1: turn"]);

    server.guess(0, 1).await;
    server.pass(5, &[]).await;
    assert_eq!(posted(&posts), ["0: no turn"]);
    server.guess(1, 1).await;
    server.pass(5, &[]).await;
    assert_eq!(posted(&posts), ["0: turn", "1: no turn"], "the last to play has seen the next round begin");

    server.guess(0, 2).await;
    server.skip_hours(47).await;
    assert_eq!(posted(&posts), ["0: no turn"]);
    server.skip_hours(2).await;
    assert_eq!(posted(&posts), ["1: low"]);
    server.skip_hours(24).await;
    assert_eq!(posted(&posts), ["0: won", "1: lost", "1: no low"]);
    assert_eq!(server.world.count("combat_notices").await + server.world.count("combat_deadlines").await, 0);
}

async fn a_live_turn_is_told_only_to_someone_who_keeps_others_waiting(db: Db) {
    let mut server = Server::start(db).await;
    let posts = listen::<Post>(&server.replica, Route::Notices);
    server.play_without_clocks(&[Some(1), None]).await;
    server.world.id = server.play_without_clocks(TWO).await;
    for round in 1..=3 {
        server.pass(20, &[0, 1]).await;
        server.guess(1, round).await;
        server.guess(0, round).await;
    }
    assert_eq!(posted(&posts), [""; 0]);
    server.pass(15, &[0]).await;
    assert_eq!(posted(&posts), ["1: turn"]);

    server.guess(0, 4).await;
    server.guess(1, 4).await;
    server.pass(115, &[0, 1]).await;
    assert_eq!(posted(&posts), ["1: no turn"]);
    server.pass(10, &[0, 1]).await;
    assert_eq!(posted(&posts), ["0: turn"]);
}

async fn turns_of_connected_players_ask_for_no_look_however_long_they_think(db: Db) {
    let mut server = Server::start(db).await;
    let posts = listen::<Post>(&server.replica, Route::Notices);
    server.world.id = server.play_without_clocks(TWO).await;
    for round in 1..=5 {
        for seat in [1, 0] {
            server.pass(25, &[0, 1]).await;
            server.guess(seat, round).await;
            assert_eq!(server.world.count("combat_deadlines").await, 1, "round {round}");
        }
    }
    server.pass(115, &[0, 1]).await;
    assert_eq!(posted(&posts), [""; 0]);
    server.pass(10, &[0, 1]).await;
    assert_eq!(posted(&posts), ["1: turn"]);
}

async fn a_turn_is_told_to_someone_who_had_left_before_it_came(db: Db) {
    let mut server = Server::start(db).await;
    let posts = listen::<Post>(&server.replica, Route::Notices);
    server.world.id = server.play_without_clocks(TWO).await;
    server.guess(1, 1).await;
    server.pass(20, &[0]).await;
    server.guess(0, 1).await;
    server.pass(15, &[0]).await;
    assert_eq!(posted(&posts), ["1: turn"]);

    server.pass(20, &[0, 1]).await;
    server.guess(1, 2).await;
    server.pass(15, &[0, 1]).await;
    assert_eq!(posted(&posts), ["1: no turn"], "they are back, but their notice is not yet withdrawn");
}

async fn letting_three_clocks_run_out_loses_a_strict_match_even_while_connected(db: Db) {
    let mut server = Server::start(db).await;
    let friendly = server.play(TWO, 10_000, false).await;
    server.world.id = server.play(TWO, 10_000, true).await;
    let matches = [friendly, server.world.id.clone()];
    for round in 1..=3 {
        assert_eq!(server.outcomes(&matches).await, ["", ""]);
        server.guess(0, round).await;
        server.pass(if round == 1 { 15 } else { 10 }, &[0, 1]).await;
    }
    server.pass(5, &[0, 1]).await;
    assert_eq!(server.outcomes(&matches).await, ["", "time 1"]);
}

async fn a_match_against_bots_waits_for_its_player(db: Db) {
    let mut server = Server::start(db).await;
    server.world.id = server.play(&[Some(0), None], 60_000, false).await;
    let matches = [server.world.id.clone()];
    server.pass(10, &[0]).await;
    server.pass(200, &[]).await;
    server.skip_days(13).await;
    server.pass(100, &[0]).await;
    assert_eq!(server.outcomes(&matches).await, ["wait 0"], "being on another page does not end the wait");

    let progress = server.world.look(&server.replica, 0, 0).await.progress;
    let left = progress.prompt(Seat(0)).unwrap().left_ms.unwrap();
    assert!(progress.waiting_for.is_empty() && (45_000..=48_000).contains(&left), "{progress:?}");
}

async fn a_friend_cannot_be_claimed_against_for_days(db: Db) {
    let mut server = Server::start(db).await;
    let absence = AbsenceRules { claim_ms: 3 * DAY, ..rules_of_absence() };
    let id = server.begin(Start { absence, ..server.starting(TWO, 10_000) }).await;
    server.replica.call_for(&call(0, 1), &SetClocks { id: id.clone(), percent: 0 }).await.unwrap();
    // Looking in each day does not put the claim off.
    for answer in ["claim-too-soon", "claim-too-soon", "done"] {
        server.skip_days(1).await;
        server.pass(125, &[0]).await;
        assert_eq!(server.claim(0, &id, 1, Remedy::Win).await, answer);
    }
    assert_eq!(server.outcomes(&[id]).await, ["claim 1"]);
}

async fn a_rated_match_given_up_before_both_have_played_is_void(db: Db) {
    let mut server = Server::start(db).await;
    let endings = listen::<Ended>(&server.replica, Route::Scoring);
    for (rated, movers, void) in [(true, 0, true), (true, 1, true), (true, 2, false), (false, 0, false)] {
        server.world.id = server.begin(Start { rated, ..server.starting(TWO, HOUR_MS) }).await;
        for seat in 0..movers {
            server.guess(seat, 1).await;
        }
        server.replica.call_for(&call(1, 99), &Resign { id: server.world.id.clone(), seat: None }).await.unwrap();
        server.pass(5, &[0, 1]).await;
        assert_eq!(endings.lock().pop().unwrap().void, void);
    }
}

async fn nobody_wins_by_being_as_late_as_the_other(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [server.play(TWO, 10_000, true).await, server.by_the_day(1).await];
    server.pass(45, &[0, 1]).await;
    server.skip_days(3).await;
    assert_eq!(server.outcomes(&matches).await, ["closed"; 2]);
}

async fn a_friendly_match_by_the_day_keeps_its_clock_and_tells_of_a_pauses_end(db: Db) {
    let mut server = Server::start(db).await;
    let posts = listen::<Post>(&server.replica, Route::Notices);
    let id = server.begin(Start { pace: Pace::Daily { days: 1 }, ..server.starting(TWO, 10_000) }).await;
    let off = server.replica.call_for(&call(0, 1), &SetClocks { id: id.clone(), percent: 0 }).await;
    assert_eq!(off.unwrap_err().code, "daily-clock");
    server.skip_hours(50).await;
    server.pause(&id, true).await;
    server.skip_days(7).await;
    assert_eq!(posted(&posts), ["0: low", "0: turn", "1: low", "1: turn"]);

    server.pause(&id, false).await;
    server.pass(5, &[0]).await;
    assert_eq!(posted(&posts)[4..], ["1: low", "1: no low", "1: no turn", "1: turn"]);
}

async fn a_ban_gives_matches_up(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [server.by_the_day(14).await];
    let ban =
        UserChanged { user: user(1).id, name: Some(user(1).name), guest: true, banned: true, password_changes: 0 };
    server.replica.call_at(Route::Combat, &ban).await.unwrap();
    server.pass(5, &[0]).await;
    assert_eq!(server.outcomes(&matches).await, ["leave 1"]);
}

async fn a_recap_has_what_others_did_since_ones_last_action(db: Db) {
    let mut server = Server::start(db).await;
    let id = server.by_the_day(1).await;
    let recap = async |by, seat: u8| {
        server.replica.call_for(&call(by, 0), &Recap { id: id.clone(), seat: Some(Seat(seat)) }).await
    };
    assert!(recap(0, 0).await.unwrap().steps.is_empty());
    server.guess(0, 1).await;
    let left = server.world.look(&server.replica, 0, 0).await;
    server.guess(1, 1).await;
    let now = server.world.look(&server.replica, 0, left.seq).await;

    let reel = recap(0, 0).await.unwrap();
    assert_eq!((reel.seq, &reel.view, reel.last), (left.seq, &left.view, now.seq));
    let events: Vec<_> = reel.steps.iter().flat_map(|step| &step.events).map(|event| event.get()).collect();
    assert_eq!(events, Vec::from_iter(now.events.iter().map(|event| event.get())));
    assert!(!events.is_empty() && recap(1, 1).await.unwrap().steps.is_empty());
    assert_eq!(recap(1, 0).await.unwrap_err().code, "not-your-seat");
}
