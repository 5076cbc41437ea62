//! Two replicas on the in-process bus, told of matches as combat would tell them.

mod farming;
mod trends;

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::Instant;
use warren_bus::Bus;
use warren_engine::{Ending, Standings};
use warren_protocol::accounts::{CountUsers, UserChanged, UserCount};
use warren_protocol::combat::{CountLive, Ended, LiveCount};
use warren_protocol::lobby::{ListOnline, Online};
use warren_protocol::matches::{MatchInfo, Player, Visibility};
use warren_protocol::scoring::*;
use warren_protocol::{Actor, Level, MatchId, Millis, Refusal, Request, Role, Route, User, UserId};
use warren_runtime::{Clock, Router, Runtime};
use warren_store::Db;
use warren_testkit::on_both_databases;

on_both_databases!(
    a_repeated_ending_counts_once,
    matches_that_end_together_all_count,
    many_seats_are_rated_by_place,
    bot_accounts_have_boards_of_their_own,
    unrated_and_closed_matches_move_no_rating,
    a_stand_ins_win_is_nobodys_and_its_loss_is_the_players,
    private_matches_stay_private,
    history_pages_lose_nothing_that_ended_together,
    names_follow_registration_and_deletion,
    the_server_sums_up_every_service,
);

const GAME: &str = "hunch";
const BOT: Player = Player { user: None, name: None, bot: Some(Level::Strong) };

struct World(Runtime);

impl World {
    async fn new(db: Db) -> World {
        let runtime = Runtime::with_clock(Bus::in_process(), Clock::Virtual(Instant::now()));
        for _replica in 0..2 {
            crate::start(&runtime, db.clone()).await.unwrap();
        }
        World(runtime)
    }

    /// A rated public match that has just ended, with its players in the order in which they finished.
    fn ending(&self, players: &[&Player]) -> Ended {
        let about = MatchInfo {
            strict: true,
            imported: false,
            source: None,
            pace: Default::default(),
            id: MatchId::random(GAME),
            game: GAME.to_owned(),
            players: players.iter().copied().cloned().collect(),
            visibility: Visibility::Public,
            rated: true,
            started_at: self.0.now() - 1000,
        };
        let scores = (0..players.len() as i64).rev();
        let result = Standings::ranked(Ending::Goal, scores.clone()).with_seat_stat("tokens", scores);
        Ended { about, ended_at: self.0.now(), result, void: false }
    }

    fn friendly(&self, players: &[&Player], visibility: Visibility) -> Ended {
        let ended = self.ending(players);
        Ended { about: MatchInfo { rated: false, visibility, ..ended.about }, ..ended }
    }

    async fn end(&self, ended: &Ended) {
        self.0.call(ended).await.unwrap();
    }

    /// Has each player lose to three strangers, after which they are no newcomer.
    async fn introduce(&self, players: &[Player]) {
        for player in players {
            for stranger in people(["Stranger"; 3]) {
                self.end(&self.ending(&[&stranger, player])).await;
            }
        }
    }

    async fn ask<R: Request>(&self, actor: &Actor, request: R) -> Result<R::Reply, Refusal> {
        self.0.call_for(&self.0.own_call(actor.clone()), &request).await
    }

    async fn leaders(&self, by: Ranking) -> Vec<Leader> {
        self.0.call(&GetLeaderboard { game: GAME.to_owned(), by, bots: false }).await.unwrap().leaders
    }

    async fn board(&self, by: Ranking) -> Vec<String> {
        let line = |it: Leader| format!("{} {} points, {} of {}", it.name, it.points, it.wins, it.matches);
        self.leaders(by).await.into_iter().map(line).collect()
    }

    async fn stats(&self, player: &Player) -> Option<GameStats> {
        self.0.call(&GetPlayerStats { user: id(player) }).await.unwrap().games.pop()
    }

    async fn result(&self, ended: &Ended) -> MatchResult {
        self.0.call(&GetResult { id: ended.about.id.clone() }).await.unwrap()
    }

    async fn history(&self, actor: &Actor, player: &Player, before: Option<Millis>) -> Vec<MatchResult> {
        self.ask(actor, GetHistory { user: id(player), before }).await.unwrap().results
    }
}

fn people<const N: usize>(names: [&str; N]) -> [Player; N] {
    names.map(|name| Player { user: Some(UserId::random()), name: Some(name.to_owned()), bot: None })
}

fn id(player: &Player) -> UserId {
    player.user.clone().unwrap()
}

fn acting(player: &Player, role: Role) -> Actor {
    Actor::User(User { id: id(player), name: String::new(), guest: false, role, owner: None })
}

async fn a_repeated_ending_counts_once(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    let ended = world.ending(&[&ana, &ben]);
    join_all((0..4).map(|_| world.end(&ended))).await;
    world.end(&ended).await;
    assert_eq!(world.board(Ranking::Points).await, ["Ana 8 points, 1 of 1", "Ben 0 points, 0 of 1"]);
    assert_eq!(world.result(&ended).await.rating_changes, [105, -105]);
    let stats = world.stats(&ana).await.unwrap();
    assert_eq!((stats.matches, stats.wins, stats.points, stats.rating), (1, 1, 8, Some(1105)));
    for game in ["chess", "\0"] {
        let wanted = GetLeaderboard { game: game.to_owned(), by: Ranking::Rating, bots: false };
        assert!(world.0.call(&wanted).await.unwrap().leaders.is_empty());
    }
}

async fn matches_that_end_together_all_count(db: Db) {
    let (world, [ana]) = (World::new(db).await, people(["Ana"]));
    let rivals = people(["Rival"; 6]);
    world.introduce(&[&rivals[..], std::slice::from_ref(&ana)].concat()).await;
    let seatings = rivals.iter().cycle().take(24).enumerate();
    let seatings = seatings.map(|(number, rival)| if number % 3 == 0 { [rival, &ana] } else { [&ana, rival] });
    let endings: Vec<Ended> = seatings.map(|players| world.ending(&players)).collect();
    let began = Instant::now();
    join_all(endings.iter().map(|ended| world.end(ended))).await;
    assert!(began.elapsed() < Duration::from_secs(1), "none had to be sent again");
    assert_eq!(world.board(Ranking::Points).await[0], "Ana 128 points, 16 of 27");

    let change = |result: &MatchResult| result.rating_changes[usize::from(result.ended.about.players[0] != ana)];
    let changes: i64 = world.history(&Actor::Anonymous, &ana, None).await.iter().map(change).sum();
    let stats = world.stats(&ana).await.unwrap();
    assert_eq!((stats.matches, stats.rating), (27, Some(1000 + changes)), "each change began where the last ended");
}

async fn many_seats_are_rated_by_place(db: Db) {
    let (world, [ana, ben, cai]) = (World::new(db).await, people(["Ana", "Ben", "Cai"]));
    world.end(&world.ending(&[&ana, &ben, &cai])).await;
    let ratings: Vec<_> = world.leaders(Ranking::Rating).await.iter().map(|leader| leader.rating).collect();
    assert_eq!(ratings, [1211, 1000, 789]);
    world.end(&world.ending(&[&ben, &ana])).await;
    assert_eq!(world.board(Ranking::Points).await[..2], ["Ana 16 points, 1 of 2", "Ben 12 points, 1 of 2"]);
    assert_eq!(world.leaders(Ranking::Rating).await[0].name, "Ben");

    let draw = Ended { result: Standings::ranked(Ending::Agreement, [1, 1]), ..world.ending(&[&ben, &cai]) };
    world.end(&draw).await;
    assert!(matches!(world.result(&draw).await.rating_changes[..], [fall, rise] if fall < 0 && rise > 0));
    assert_eq!(world.board(Ranking::Points).await[2], "Cai 4 points, 0 of 2");
}

async fn bot_accounts_have_boards_of_their_own(db: Db) {
    let (world, [ana, ben, rex, tin]) = (World::new(db).await, people(["Ana", "Ben bot", "Rex [bot]", "Tin [bot]"]));
    world.end(&world.ending(&[&ana, &ben])).await;
    world.end(&world.ending(&[&tin, &rex])).await;
    for by in [Ranking::Points, Ranking::Rating] {
        for (bots, names) in [(false, ["Ana", "Ben bot"]), (true, ["Tin [bot]", "Rex [bot]"])] {
            let board = world.0.call(&GetLeaderboard { game: GAME.to_owned(), by, bots }).await.unwrap();
            assert_eq!(board.leaders.iter().map(|leader| &leader.name).collect::<Vec<_>>(), names);
        }
    }
}

async fn unrated_and_closed_matches_move_no_rating(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    world.end(&world.friendly(&[&ana, &ana, &BOT], Visibility::Public)).await;
    world.end(&world.friendly(&[&ana, &ana], Visibility::Unlisted)).await;
    let closed = Ended { result: Standings::ranked(Ending::Closed, [1, 0]), ..world.ending(&[&ana, &ben]) };
    world.end(&closed).await;
    let stats = world.stats(&ana).await.unwrap();
    assert_eq!((stats.matches, stats.wins, stats.points, stats.rating), (3, 1, 0, None));
    assert_eq!(stats.averages["tokens"], f64::from(2 + 1 + 1) / 4.0);
    assert!(world.board(Ranking::Points).await.is_empty() && world.result(&closed).await.rating_changes.is_empty());
}

async fn a_stand_ins_win_is_nobodys_and_its_loss_is_the_players(db: Db) {
    let (world, [ana, ben]) = (World::new(db.clone()).await, people(["Ana", "Ben"]));
    let endings = [([&ana, &ben], 0), ([&ben, &ana], 1)].map(|(players, anas_seat)| {
        let mut ended = world.friendly(&players, Visibility::Public);
        ended.result.seats[anas_seat].stand_in = true;
        ended
    });
    join_all(endings.iter().map(|ended| world.end(ended))).await;
    for (player, wins, tokens) in [(&ana, 0, 0.0), (&ben, 1, 0.5)] {
        let stats = world.stats(player).await.unwrap();
        assert_eq!((stats.matches, stats.wins, stats.averages["tokens"]), (2, wins, tokens));
    }
    assert!(world.result(&endings[0]).await.ended.result.seats[0].stand_in);
    let rates = db.read(crate::db::usage::games).await.unwrap().remove(0).win_rates;
    assert_eq!((rates["people"], rates["seat-1"]), (0.5, 1.0));
}

async fn private_matches_stay_private(db: Db) {
    let (world, [ana, ben, cai]) = (World::new(db).await, people(["Ana", "Ben", "Cai"]));
    let kinds = [Visibility::Public, Visibility::Unlisted, Visibility::Private];
    let endings = kinds.map(|visibility| world.friendly(&[&ana, &ben], visibility));
    join_all(endings.iter().map(|ended| world.end(ended))).await;
    for (actor, listed, found) in [
        (Actor::Anonymous, 1, 2),
        (acting(&cai, Role::Player), 1, 2),
        (acting(&ben, Role::Player), 1, 3),
        (acting(&ana, Role::Player), 3, 3),
        (acting(&cai, Role::Grader), 3, 3),
    ] {
        let results = join_all(endings.iter().map(|it| world.ask(&actor, GetResult { id: it.about.id.clone() }))).await;
        let seen = (world.history(&actor, &ana, None).await.len(), results.iter().flatten().count());
        assert_eq!(seen, (listed, found), "{actor:?}");
    }
}

async fn history_pages_lose_nothing_that_ended_together(db: Db) {
    let (world, [ana]) = (World::new(db).await, people(["Ana"]));
    for number in 0..60 {
        world.end(&Ended { ended_at: number / 4, ..world.friendly(&[&ana, &BOT], Visibility::Public) }).await;
    }
    let first = world.history(&Actor::Anonymous, &ana, None).await;
    let second = world.history(&Actor::Anonymous, &ana, Some(first.last().unwrap().ended.ended_at)).await;
    assert_eq!((first.len(), second.len()), (52, 8));
    assert!(first.iter().chain(&second).is_sorted_by_key(|result| -result.ended.ended_at));
}

async fn names_follow_registration_and_deletion(db: Db) {
    let (world, [guest, ben]) = (World::new(db).await, people(["Guest #1", "Ben"]));
    let tell = async |player: &Player, name: Option<&str>| {
        let notification = UserChanged {
            user: id(player),
            name: name.map(String::from),
            guest: false,
            banned: false,
            password_changes: 0,
        };
        world.0.call_at(Route::Scoring, &notification).await.unwrap();
    };
    let [early, late] = [(); 2].map(|()| world.ending(&[&ben, &guest]));
    tell(&guest, Some("Ana")).await;
    world.end(&early).await;
    tell(&ben, None).await;
    // Both were on their way when the account was deleted.
    world.end(&late).await;
    tell(&ben, Some("Ben")).await;

    let nobody = Player { user: None, name: None, bot: None };
    for ended in [early, late] {
        let ana = Player { name: Some("Ana".to_owned()), ..guest.clone() };
        assert_eq!(world.result(&ended).await.ended.about.players, [nobody.clone(), ana]);
    }
    assert_eq!(world.board(Ranking::Points).await, ["Ana 0 points, 0 of 2"]);
    assert!(world.stats(&ben).await.is_none() && world.history(&Actor::Service, &ben, None).await.is_empty());
}

async fn the_server_sums_up_every_service(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    Router::new(().into())
        .on(async |_, _, _: CountUsers| Ok(UserCount { registered: 2, guests: 3 }))
        .on(async |_, _, _: ListOnline| Ok(Online { users: Vec::new(), total: 4 }))
        .on(async |_, _, _: CountLive| Ok(LiveCount { matches: 5 }))
        .serve(&world.0, [Route::Accounts, Route::Lobby, Route::Combat]);
    world.end(&world.ending(&[&ana, &ben])).await;
    tokio::time::advance(Duration::from_secs(24 * 3600)).await;
    for players in [[&BOT, &ana], [&BOT, &ben], [&ana, &BOT]] {
        world.end(&world.friendly(&players, Visibility::Private)).await;
    }

    assert_eq!(world.ask(&acting(&ana, Role::Grader), GetServerStats {}).await.unwrap_err().code, "forbidden");
    let stats = world.ask(&acting(&ana, Role::Admin), GetServerStats {}).await.unwrap();
    assert_eq!((stats.registered, stats.guests, stats.online, stats.live_matches), (2, 3, 4, 5));
    assert_eq!((stats.daily.len(), &stats.daily[27..]), (30, &[0, 1, 3][..]));
    let GameUsage { matches, rated, played_ms, win_rates, .. } = &stats.games[0];
    assert_eq!((*matches, *rated, *played_ms), (4, 1, 4000));
    assert_eq!(["people", "strong", "seat-1", "seat-2"].map(|side| win_rates[side]), [0.5, 2.0 / 3.0, 1.0, 0.0]);
}
