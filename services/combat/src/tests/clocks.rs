//! Deadlines, on virtual time. The example game gives 10 seconds for a guess.

use futures_util::FutureExt;
use warren_engine::Notice;
use warren_protocol::changes::Announcement;
use warren_protocol::delays::GatewayReport;
use warren_protocol::matches::{Pause, SetClocks};
use warren_protocol::reasons::UNAVAILABLE;

use super::*;

const RESTARTED: Command = Command::Notice(Notice::ClocksRestarted);

fn time_up(seat: u8, prompt: u64) -> Command {
    Command::TimeUp { seat: Seat(seat), prompt }
}

impl World {
    async fn left_ms(&self, replica: &Runtime) -> Option<u32> {
        self.look(replica, 0, 0).await.progress.prompt(Seat(0)).unwrap().left_ms
    }
}

async fn started(world: &World) -> Runtime {
    let replica = world.replica().await;
    pulse_for(1, &replica).await;
    world.start(&replica, 9, None).await;
    replica
}

#[tokio::test(start_paused = true)]
async fn a_deadline_fires_once_however_many_replicas_see_it() {
    let world = World::on_sqlite();
    let replicas = [started(&world).await, world.replica().await, world.replica().await];
    pulse_for(4, &replicas[0]).await;
    world.guess(&replicas[1], 0, 1, 1, 7).await.unwrap();
    let left_ms = world.look(&replicas[2], 1, 0).await.progress.prompt(Seat(1)).unwrap().left_ms.unwrap();
    assert!((6_000..7_000).contains(&left_ms), "a replica that gets no pulse lags by less than one: {left_ms}");
    pulse_for(5, &replicas[0]).await;
    assert_eq!(world.inputs().await.len(), 1);
    pulse_for(4, &replicas[0]).await;
    assert_eq!(world.inputs().await[1..], [time_up(1, 1)]);
}

#[tokio::test(start_paused = true)]
async fn a_move_made_in_time_counts_though_its_home_has_just_died() {
    let (world, wait) = (World::on_sqlite(), |ms| tokio::time::sleep(Duration::from_millis(ms)));
    let replica = world.replica().await;
    // This one's sweeps fall between the deadline and the resend. Its first pulse may count as the end of an outage.
    let (_other, ()) =
        tokio::join!(wait(500).then(|()| world.replica_on(replica.bus().clone())), pulse_for(6, &replica));
    world.start(&replica, 9, None).await;
    pulse_for(9, &replica).await;
    let at_the_last_moment = async {
        wait(850).await;
        for dead in 0..1_000 {
            let addresses = [("combat.hunch".to_owned(), format!("warren.inbox.{dead}"))].into();
            replica.publish(Announcement::TOPIC.to_owned(), &Announcement { addresses, ..Default::default() }).await;
        }
        wait(50).await;
        world.guess(&replica, 0, 1, 1, 7).await.unwrap();
    };
    // By another route, so that they miss the dead and overtake the move.
    let pulses = async {
        for _ in 0..5 {
            replica.call_at(Route::Combat, &Pulse { game: "hunch".to_owned() }).await.unwrap();
            wait(1_000).await;
        }
    };
    tokio::join!(at_the_last_moment, pulses);
    assert_eq!(world.inputs().await[1..], [time_up(1, 1)]);
}

#[tokio::test(start_paused = true)]
async fn a_deadline_outlives_the_replica_that_set_it() {
    let world = World::on_sqlite();
    started(&world).await.stop().await;
    pulse_for(15, &world.replica().await).await;
    assert_eq!(world.inputs().await, [time_up(0, 1), time_up(1, 1)]);
}

#[tokio::test(start_paused = true)]
async fn a_deadline_that_falls_while_the_server_is_down_costs_nothing() {
    let world = World::on_sqlite();
    let before = started(&world).await;
    pulse_for(8, &before).await;
    before.stop().await;
    tokio::time::sleep(Duration::from_secs(3_600)).await;

    // The last pulse came after 7 s. What was left then is given back, with 3 s to reconnect.
    let after = world.replica().await;
    pulse_for(1, &after).await;
    assert_eq!(world.left_ms(&after).await, Some(5_000));
    pulse_for(5, &after).await;
    assert_eq!(world.inputs().await, []);
    pulse_for(1, &after).await;
    assert_eq!(world.inputs().await, [time_up(0, 1), time_up(1, 1)]);
}

#[tokio::test(start_paused = true)]
async fn one_restart_after_another_never_refills_a_clock() {
    let world = World::on_sqlite();
    let mut replica = started(&world).await;
    pulse_for(8, &replica).await;
    for _ in 0..10 {
        replica.stop().await;
        replica = world.replica().await;
        pulse_for(1, &replica).await;
        assert_eq!(world.left_ms(&replica).await, Some(5_000));
    }
}

#[tokio::test(start_paused = true)]
async fn the_wall_clock_has_no_say_even_across_a_restart() {
    for step in [-3_600, 3_600] {
        let mut world = World::on_sqlite();
        tokio::time::advance(Duration::from_secs(3_600)).await;
        let before = started(&world).await;
        pulse_for(3, &before).await;
        let Clock::Virtual(epoch) = world.clock else { panic!() };
        let hour = Duration::from_secs(3_600);
        world.clock = Clock::Virtual(if step < 0 { epoch + hour } else { epoch - hour });
        let stepped = world.replica().await;
        tokio::join!(pulse_for(2, &before), pulse_for(2, &stepped));
        before.stop().await;
        pulse_for(4, &stepped).await;
        assert_eq!(world.inputs().await, [], "{step}");
        pulse_for(6, &stepped).await;
        assert_eq!(world.inputs().await, [time_up(0, 1), time_up(1, 1)], "{step}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_commit_that_stalls_briefly_is_given_back_too() {
    let world = World::on_sqlite();
    let (replica, combat) = world.start_combat(Bus::in_process()).await;
    world.start(&replica, 9, None).await;
    pulse_for(2, &replica).await;
    let stall = tokio::time::sleep(Duration::from_secs(2)).map(Ok);
    combat.clock("hunch").unwrap().watch(stall).await.unwrap();
    pulse_for(1, &replica).await;
    assert_eq!(world.left_ms(&replica).await, Some(7_000));
}

#[tokio::test(start_paused = true)]
async fn a_stall_that_two_replicas_met_is_given_back_from_its_start() {
    let (world, mut replicas) = (World::on_sqlite(), Vec::new());
    for _ in 0..2 {
        let (replica, combat) = world.start_combat(Bus::in_process()).await;
        replicas.push((replica, combat.clocks[0].clone()));
    }
    let [(first, first_clock), (second, second_clock)] = &replicas[..] else { unreachable!() };
    world.start(first, 9, None).await;
    pulse_for(2, first).await;
    let sleep = |ms| tokio::time::sleep(Duration::from_millis(ms));
    let later = sleep(1_200).then(|()| second_clock.watch(sleep(600).map(Ok)));
    tokio::try_join!(first_clock.watch(sleep(1_800).map(Ok)), later).unwrap();
    for replica in [first, second] {
        replica.call(&Pulse { game: "hunch".to_owned() }).await.unwrap();
    }
    assert_eq!(world.left_ms(second).await, Some(8_000));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_that_comes_forward_is_found_and_one_that_goes_back_is_not_written() {
    for world in World::on_both().await {
        let replica = started(&world).await;
        let slow = |id, percent| {
            let (call, request, replica) = (call(0, id), SetClocks { id: world.id.clone(), percent }, &replica);
            async move { replica.call_for(&call, &request).await.unwrap() }
        };
        slow(1, 1_000).await;
        pulse_for(3, &replica).await;
        for (round, seat) in (1..5).flat_map(|round| [(round, 0), (round, 1)]) {
            world.guess(&replica, seat, 1 + round, round, 7).await.unwrap();
        }
        assert_eq!(world.count("combat_deadlines").await, 1);
        slow(9, 100).await;
        pulse_for(12, &replica).await;
        assert_eq!(world.inputs().await[10..], [time_up(0, 5), time_up(1, 5)]);
        replica.stop().await;
    }
}

#[tokio::test(start_paused = true)]
async fn nothing_fires_while_no_gateway_is_in_touch() {
    let world = World::on_sqlite();
    let replica = started(&world).await;
    // The last pulse is still fresh when the deadline falls, but it came before it.
    pulse_for(10, &replica).await;
    tokio::time::sleep(Duration::from_secs(60)).await;
    assert_eq!(world.inputs().await, []);
    pulse_for(4, &replica).await;
    assert_eq!(world.inputs().await, []);
    pulse_for(1, &replica).await;
    assert_eq!(world.inputs().await, [time_up(0, 1), time_up(1, 1)]);
}

#[tokio::test(start_paused = true)]
async fn nobody_runs_out_of_time_on_a_disk_with_room_for_pulses_but_not_for_moves() {
    let world = World::on_sqlite();
    let replica = started(&world).await;
    let run = |sql: &'static str| world.db.write(move |conn| conn.batch_execute(sql));
    let fill = "CREATE TABLE ballast (bytes);
        CREATE TRIGGER heavy BEFORE INSERT ON combat_log BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END;
        PRAGMA max_page_count = 1";
    run(fill).await.unwrap();
    let (refused, ()) = tokio::join!(world.guess(&replica, 0, 1, 1, 7), pulse_for(15, &replica));
    assert!(refused.unwrap_err().is(UNAVAILABLE));

    run("PRAGMA max_page_count = 100000").await.unwrap();
    pulse_for(8, &replica).await;
    assert_eq!(world.inputs().await, []);
    world.guess(&replica, 0, 1, 1, 7).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn nobody_runs_out_of_time_because_the_database_has_lost_their_move() {
    let world = World::on_sqlite();
    let replica = started(&world).await;
    pulse_for(9, &replica).await;
    world.guess(&replica, 0, 1, 1, 7).await.unwrap();
    world.db.write(|conn| conn.batch_execute("DELETE FROM combat_log WHERE number > 1")).await.unwrap();
    pulse_for(5, &replica).await;
    assert_eq!(world.inputs().await, [RESTARTED]);
}

#[tokio::test(start_paused = true)]
async fn clocks_can_be_paused_lengthened_and_switched_off_but_not_refilled() {
    let world = World::on_sqlite();
    let (replica, id) = (started(&world).await, || world.id.clone());
    let left = async || world.left_ms(&replica).await;

    pulse_for(6, &replica).await;
    replica.call_for(&call(0, 1), &Pause { id: id(), paused: true }).await.unwrap();
    pulse_for(30, &replica).await;
    assert_eq!(left().await, None);
    replica.call_for(&call(1, 1), &Pause { id: id(), paused: false }).await.unwrap();
    assert_eq!(left().await, Some(4_000));
    for (number, percent, left_ms) in [(2, 300, 12_000), (3, 100, 4_000), (4, 200, 8_000)] {
        replica.call_for(&call(0, number), &SetClocks { id: id(), percent }).await.unwrap();
        assert_eq!(left().await, Some(left_ms));
    }
    pulse_for(7, &replica).await;
    for (number, paused) in (5..).zip([true, false].repeat(3)) {
        replica.call_for(&call(0, number), &Pause { id: id(), paused }).await.unwrap();
    }
    assert_eq!(left().await, Some(2_000), "a pause ends with a moment to move, and pauses do not add up");
    replica.call_for(&call(0, 20), &SetClocks { id: id(), percent: 0 }).await.unwrap();
    pulse_for(60, &replica).await;
    assert_eq!(left().await, None);
    assert!(world.inputs().await.iter().all(|input| matches!(input, Command::Notice(_))));
}

#[tokio::test(start_paused = true)]
async fn a_strict_match_keeps_its_clocks_even_if_it_is_unrated() {
    let world = World::on_sqlite();
    let (replica, id) = (world.replica().await, || world.id.clone());
    replica.call(&Start { strict: true, ..world.starting(3, None) }).await.unwrap();
    let paused = replica.call_for(&call(0, 1), &Pause { id: id(), paused: true }).await;
    let slowed = replica.call_for(&call(0, 2), &SetClocks { id: id(), percent: 101 }).await;
    assert_eq!([paused, slowed].map(|it| it.unwrap_err().code), ["strict-match"; 2]);
}

#[tokio::test(start_paused = true)]
async fn turn_clocks_stand_still_while_one_gateway_is_silent_though_another_pulses() {
    let world = World::on_sqlite();
    let replica = started(&world).await;
    let report = async |last| {
        let report = GatewayReport { gateway: "frozen".to_owned(), delay_ms: 0, last };
        replica.publish(GatewayReport::TOPIC.to_owned(), &report).await;
    };
    pulse_for(4, &replica).await;
    report(false).await;
    pulse_for(30, &replica).await;
    let left_ms = world.left_ms(&replica).await.unwrap();
    assert!((4_900..=6_100).contains(&left_ms), "{left_ms}");

    report(true).await;
    pulse_for(7, &replica).await;
    assert_eq!(world.inputs().await, []);
    pulse_for(5, &replica).await;
    assert_eq!(world.inputs().await[0], time_up(0, 1));

    pulse_for(11, &replica).await;
    assert!(world.inputs().await.contains(&time_up(1, 2)), "a later clock is no longer for the credit");
}

#[tokio::test(start_paused = true)]
async fn a_clock_that_is_set_back_while_timers_fire_does_not_make_the_next_ones_due() {
    let world = World::on_sqlite();
    let (replica, combat) = world.start_combat(Bus::in_process()).await;
    world.start(&replica, 9, None).await;
    let mut locked = combat.lock(&world.id).await;
    pulse_for(12, &replica).await;
    combat.clock("hunch").unwrap().watch(pulse_for(14, &replica).map(Ok)).await.unwrap();

    let mut firing = Box::pin(combat.fire_timers(&mut locked));
    assert!(firing.as_mut().now_or_never().is_none());
    pulse_for(1, &replica).await;
    firing.await.unwrap();
    assert_eq!(world.inputs().await, [time_up(0, 1), time_up(1, 1)]);
}
