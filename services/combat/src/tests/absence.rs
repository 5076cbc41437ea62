//! Players who stay away, on virtual time.

use tokio::time::sleep;
use warren_engine::{ForfeitCause, Notice};
use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::{GetHeads, PlayBot};
use warren_protocol::matches::{Absence, GetAbsences, MatchInfo, Remedy};
use warren_protocol::presence::ReportPresence;
use warren_protocol::{Millis, random_id};
use warren_testkit::on_both_databases;

use super::server::*;
use super::*;
use crate::absence::Attendance;
use crate::agenda::Agenda;
use crate::clock::Time;
use crate::db::attendance::Attendee;
use crate::db::deadlines;

on_both_databases!(
    three_deadlines_missed_while_away_bring_a_bot_or_a_loss,
    our_own_outage_costs_nobody_anything,
    a_killed_gateways_players_are_away,
    with_no_clock_the_player_who_stays_may_claim,
    nobody_claims_after_a_pause_a_glimpse_or_a_night_away,
    matches_that_everyone_has_left_are_closed,
    deleting_an_account_gives_its_matches_up,
    a_return_that_could_not_be_stored_costs_nothing,
    comings_and_goings_queue_apart_from_clocks_and_are_taken_together,
);

async fn three_deadlines_missed_while_away_bring_a_bot_or_a_loss(db: Db) {
    let mut server = Server::start(db).await;
    let bots = listen::<PlayBot>(&server.replica, Route::Bots);
    let matches = [server.play(TWO, 10_000, false).await, server.play(TWO, 10_000, true).await];
    server.pass(30, &[0]).await;
    assert_eq!(server.outcomes(&matches).await, ["", ""], "one is here, and the other has missed too few");
    assert_eq!(server.claim(0, &matches[0], 1, Remedy::Win).await, "no-claim");
    server.pass(10, &[0]).await;
    assert_eq!(server.outcomes(&matches).await, ["bot 1", "time 1"]);

    assert!(bots.lock().iter().all(|call| call.seat == Seat(1)) && !bots.lock().is_empty());
    server.world.id = matches[0].clone();
    assert_eq!(server.world.look(&server.replica, 0, 0).await.progress.stand_ins, [Seat(1)]);
    assert_eq!(server.world.look(&server.replica, 1, 0).await.progress.stand_ins, [], "until its player looks in");
}

async fn our_own_outage_costs_nobody_anything(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [server.play(TWO, 10_000, true).await];
    server.pass(25, &[0]).await;

    // First no gateway is heard from, then combat itself is down.
    sleep(Duration::from_secs(150)).await;
    server.replace_gateway();
    server.pass(55, &[]).await;
    server.replica.stop().await;
    tokio::time::advance(Duration::from_secs(3_600)).await;
    server.replica = server.world.replica().await;
    server.pass(55, &[]).await;
    assert_eq!(server.outcomes(&matches).await, [""], "after each outage everyone has a full minute");

    server.pass(10, &[0]).await;
    server.pass(15, &[0]).await;
    assert_eq!(server.outcomes(&matches).await, ["time 1"]);
}

async fn a_killed_gateways_players_are_away(db: Db) {
    let mut server = Server::start(db).await;
    let id = server.play(TWO, HOUR_MS, false).await;
    server.replace_gateway();
    // Its last report was 5 s ago, so its lease lapses in about 10.
    for (seconds, away) in [(5, 0), (15, 1)] {
        server.pass(seconds, &[0]).await;
        let absences = server.replica.call_for(&call(0, 0), &GetAbsences { id: id.clone() }).await.unwrap().absences;
        assert_eq!(absences.len(), away);
    }
    assert_eq!(server.world.count("combat_attendance WHERE away_since IS NOT NULL").await, 1);
}

async fn with_no_clock_the_player_who_stays_may_claim(db: Db) {
    let mut server = Server::start(db).await;
    let id = server.play_without_clocks(&[Some(0), Some(1), Some(2)]).await;
    server.pass(30, &[0, 1]).await;
    let absences = server.replica.call_for(&call(0, 0), &GetAbsences { id: id.clone() }).await.unwrap().absences;
    let [Absence { seat: Seat(2), away_ms: away @ 28_000..=30_000, claim_in_ms: Some(wait) }] = absences[..] else {
        panic!("{absences:?}")
    };
    assert_eq!(away + wait, 120_000);
    assert_eq!(server.claim(0, &id, 2, Remedy::Win).await, "claim-too-soon");
    assert_eq!(server.claim(0, &id, 1, Remedy::Win).await, "not-absent");

    server.pass(125, &[0]).await;
    assert_eq!(server.claim(7, &id, 1, Remedy::Win).await, "not-a-player");
    for (seat, remedy) in [(1, Remedy::Bot), (2, Remedy::Win)].repeat(2) {
        assert_eq!(server.claim(0, &id, seat, remedy).await, "done");
    }
    assert_eq!(server.outcomes(&[id]).await, ["bot 1, claim 2"]);
}

async fn nobody_claims_after_a_pause_a_glimpse_or_a_night_away(db: Db) {
    let mut server = Server::start(db).await;
    let paused = server.play_without_clocks(TWO).await;
    let overnight = server.play_without_clocks(&[Some(2), Some(3)]).await;
    let glimpsed = server.play_without_clocks(&[Some(0), Some(4)]).await;
    server.pause(&paused, true).await;
    server.pass(140, &[0]).await;
    assert_eq!(server.claim(0, &paused, 1, Remedy::Win).await, "no-claim");

    server.pause(&paused, false).await;
    server.report(&[0, 4]).await;
    server.pass(20, &[0, 2]).await;
    for (by, id) in [(0, &paused), (2, &overnight), (0, &glimpsed)] {
        assert_eq!(server.claim(by, id, 1, Remedy::Win).await, "claim-too-soon");
    }
}

async fn matches_that_everyone_has_left_are_closed(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [
        server.play(TWO, 40_000, false).await,
        server.play(&[Some(0), Some(0), Some(1)], 45_000, true).await,
        server.play(TWO, 10_000, false).await,
        server.play_without_clocks(TWO).await,
        // As a script leaves its match: no bot may move a troop before the reports are drawn.
        server.play(&[Some(1), Some(1)], 10_000, false).await,
        server.play(&[None, None], 10_000, false).await,
        server.play(TWO, 24 * HOUR_MS, true).await,
    ];
    server.pause(&matches[2], true).await;
    server.pass(5, &[0]).await;
    server.pass(110, &[]).await;
    assert_eq!(server.outcomes(&matches).await, [""; 7]);
    server.pass(30, &[]).await;
    let closed = ["bot 1, bot 0, closed", "time 2", "", "", "closed", "closed", ""];
    assert_eq!(server.outcomes(&matches).await, closed);
    server.skip_days(13).await;
    assert_eq!(server.outcomes(&matches).await[2..], ["", "", "closed", "closed", "absence 1"]);
    server.skip_days(1).await;
    assert_eq!(server.outcomes(&matches).await[2..4], ["closed", "closed"]);
    assert_eq!(server.world.count("combat_deadlines").await, 0);
    let heads = server.replica.call(&GetHeads { matches: matches.into() }).await.unwrap().heads;
    assert!(heads.iter().all(|head| head.summary.progress.result.is_some()));
}

async fn deleting_an_account_gives_its_matches_up(db: Db) {
    let mut server = Server::start(db).await;
    let matches = [server.play(TWO, HOUR_MS, false).await];
    server.pause(&matches[0], true).await;
    server.pass(5, &[0, 1]).await;
    server
        .replica
        .call_at(
            Route::Combat,
            &UserChanged { user: user(1).id, name: None, guest: false, banned: false, password_changes: 0 },
        )
        .await
        .unwrap();
    server.pass(5, &[0, 1]).await;
    assert_eq!(server.outcomes(&matches).await, ["leave 1"]);
}

async fn a_return_that_could_not_be_stored_costs_nothing(db: Db) {
    let mut server = Server::start(db).await;
    let id = server.play_without_clocks(TWO).await;
    server.pass(115, &[0]).await;
    server.world.sql("ALTER TABLE combat_gateways RENAME TO out_of_reach").await;
    let report = ReportPresence { lease: random_id(), number: 1, arrived: vec![user(1)], left: Vec::new() };
    server.replica.call_at(Route::Combat, &report).await.unwrap_err();
    server.world.sql("ALTER TABLE out_of_reach RENAME TO combat_gateways").await;
    server.pass(20, &[0]).await;
    assert_eq!(server.claim(0, &id, 1, Remedy::Win).await, "claim-too-soon");
}

async fn comings_and_goings_queue_apart_from_clocks_and_are_taken_together(db: Db) {
    let server = Server::start(db.clone()).await;
    let busy = server.play(TWO, HOUR_MS, false).await;
    let timed = server.play(&[Some(2), Some(3)], HOUR_MS, false).await;
    server.replica.stop().await;
    let sweeping = db.transaction(move |conn| {
        (0..100).try_for_each(|turn| deadlines::add_for(conn, &user(0).id, turn % 2 == 0))?;
        deadlines::clear(conn, timed.as_str())?;
        deadlines::add(conn, &timed, Millis::MAX)?;
        assert!(deadlines::due(conn, "hunch", Millis::MAX)?.contains(&timed));

        // Of two replicas, the one that read less is the first to take its rows.
        let fewer = deadlines::of(conn, &busy)?;
        deadlines::add_for(conn, &user(0).id, true)?;
        let more = deadlines::of(conn, &busy)?;
        Ok((deadlines::take(conn, &busy, &fewer)?, deadlines::take(conn, &busy, &more)?, deadlines::of(conn, &busy)?))
    });
    let (first, second, left) = sweeping.await.unwrap();
    assert_eq!((first, second, left.len()), (true, false, 1), "the last arrival is still to be looked at");
}

/// As for the deleted account of someone who was already out. That is long overdue, so the sweep puts the match far off.
#[tokio::test(start_paused = true)]
async fn a_forfeit_that_the_rules_refuse_hides_no_later_deadline() {
    let world = World::on_sqlite();
    let (replica, combat) = world.start_combat(Bus::in_process()).await;
    world.start(&replica, 9, None).await;
    pulse_for(2, &replica).await;
    world.sql(format!("UPDATE combat_deadlines SET due = due + {HOUR_MS}")).await;
    combat.lock(&world.id).await.impose(Command::Leave { seat: Seat(3) }).await.unwrap();
    assert_eq!(world.inputs_of(&world.id).await, []);
    pulse_for(10, &replica).await;
    let inputs = world.inputs_of(&world.id).await;
    assert!(matches!(inputs[..], [Command::TimeUp { .. }, ..]), "{inputs:?}");
}

#[tokio::test]
async fn real_time_games_drop_a_player_after_a_minute_of_play() {
    let Start { id, players, visibility, .. } = World::on_sqlite().starting(0, None);
    let game = id.game().to_owned();
    let about = MatchInfo {
        id,
        game,
        players,
        visibility,
        rated: false,
        strict: false,
        imported: false,
        source: None,
        pace: Default::default(),
        started_at: 0,
    };
    let attendees = [(0, None), (1, Some(100_000))];
    let attendees = attendees.map(|(seat, away_since)| Attendee {
        user: user(seat).id,
        away_since,
        connected: seat == 0,
        banned: false,
        told: Vec::new(),
    });
    let next = |stand_ins, agenda: Agenda, resumed: Millis| {
        let (rules, time) = (AbsenceRules { stand_ins, ..rules_of_absence() }, Time { resumed, ..Time::at(0) });
        Attendance {
            rules: &rules,
            about: &about,
            agenda: &agenda,
            real_time: true,
            attendees: &attendees,
            forfeited: &[],
            time,
        }
        .next_input()
    };
    let (leave, stand_in) = (
        Command::Forfeit { seat: Seat(1), cause: ForfeitCause::Absence },
        Command::Notice(Notice::StandIn { seat: Seat(1) }),
    );
    assert_eq!(next(false, Agenda::default(), 0), Some((160_000, leave.clone())));
    assert_eq!(next(true, Agenda::default(), 0), Some((160_000, stand_in)));
    assert_eq!(next(false, Agenda::default(), 150_000), Some((210_000, leave.clone())));
    assert_eq!(next(false, Agenda { paused: true, ..Agenda::default() }, 0), None);
    assert_eq!(
        next(false, Agenda { unpaused_at: Some(300_000), ..Agenda::default() }, 0),
        Some((360_000, leave.clone()))
    );

    let prompts = serde_json::from_value::<Vec<_>>(json!([{"seat": 1, "id": 1, "awaited": false}])).unwrap();
    let gathering = |seat: u8| Agenda {
        came: [Seat(1 - seat)].into(),
        prompts: prompts.clone(),
        waiting_for: vec![Seat(seat)],
        waiting_since: Some(90_000),
        ..Agenda::default()
    };
    let wait = Command::Notice(Notice::Waiting { seat: Seat(1) });
    assert_eq!(next(false, gathering(0), 0), Some((102_000, wait)), "one who has come has gone again");
    assert_eq!(next(false, gathering(1), 0), Some((210_000, leave.clone())), "one never comes");

    let (about, rules) = (MatchInfo { strict: true, ..about.clone() }, rules_of_absence());
    for (came, input) in [(vec![Seat(0)], leave), (vec![], Command::Notice(Notice::Closed))] {
        let agenda = &Agenda { waiting_for: vec![Seat(0), Seat(1)], came: came.into_iter().collect(), ..gathering(0) };
        let (about, rules, attendees, time) = (&about, &rules, &attendees[..], Time::at(0));
        let attendance = Attendance { rules, about, agenda, real_time: true, attendees, forfeited: &[], time };
        assert_eq!(
            attendance.next_input(),
            Some((150_000, input)),
            "who came and went does not lose to who never came"
        );
    }
}
