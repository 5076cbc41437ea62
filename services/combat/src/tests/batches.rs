//! Moves that share a batch.

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use warren_engine::{Audience, Dice, Draft, Game, Info, Input, Prepared, Prompt, Status, Step};
use warren_protocol::reasons::INTERNAL;

use super::*;

/// Starts a match, and has it in the replica's cache.
async fn ready(world: &World, replica: &Runtime, game: &str) -> MatchId {
    let id = MatchId::random(game);
    replica.call(&Start { id: id.clone(), ..world.starting(3, None) }).await.unwrap();
    let look = GetSnapshot { id: id.clone(), viewer: None, since: None, mark: None, known: None };
    replica.call(&look).await.unwrap();
    id
}

#[tokio::test]
async fn each_move_of_a_mixed_batch_ends_as_it_would_alone() {
    for world in World::on_both().await {
        let (replica, other) = (world.replica().await, world.replica().await);
        let ids = join_all([(); 5].map(|()| ready(&world, &replica, "hunch"))).await;
        let [plain, illegal, repeated, overtaken, crowded] = &ids[..] else { unreachable!() };
        let (unloaded, unknown) = (&ready(&world, &other, "hunch").await, &MatchId::random("hunch"));
        send_in_batch(&replica, call(0, 1), &guess(repeated, 1, 7)).await.unwrap();
        send_in_batch(&other, call(1, 1), &guess(overtaken, 1, 7)).await.unwrap();
        let stranger = Call { actor: Actor::Anonymous, ..call(0, 1) };

        let moves = [
            (call(0, 1), illegal, 99, Err("impossible-sum"), 0),
            (call(0, 1), overtaken, 7, Ok(()), 2),
            (call(0, 1), crowded, 7, Ok(()), 2),
            (call(1, 1), crowded, 7, Ok(()), 2),
            (call(0, 1), repeated, 7, Ok(()), 1),
            (call(0, 1), unloaded, 7, Ok(()), 1),
            (call(0, 1), unknown, 7, Err("no-such-match"), 0),
            (call(2, 1), plain, 7, Err("not-your-seat"), 1),
            (stranger, plain, 7, Err("login-needed"), 1),
            (call(0, 1), plain, 7, Ok(()), 1),
        ];
        let sent = moves.iter().map(|(call, id, sum, ..)| send_in_batch(&replica, call.clone(), &guess(id, 1, *sum)));
        for (outcome, (_, id, _, expected, logged)) in join_all(sent).await.into_iter().zip(&moves) {
            let outcome = outcome.as_ref().map(drop).map_err(|refusal| &*refusal.code);
            assert_eq!((outcome, world.inputs_of(id).await.len()), (*expected, *logged));
        }
    }
}

#[tokio::test]
async fn the_moves_of_a_batch_share_a_commit() {
    let world = World::on(Db::postgres(&warren_testkit::postgres_url().await).unwrap(), None);
    let replica = world.replica().await;
    let ids = join_all([(); 20].map(|()| ready(&world, &replica, "hunch"))).await;
    let outcomes = join_all(ids.iter().map(|id| send_in_batch(&replica, call(0, 1), &guess(id, 1, 7)))).await;
    assert_eq!(outcomes, vec![Ok(4); 20]);
    assert_eq!(world.count("(SELECT DISTINCT xmin::text FROM combat_log WHERE number = 2) AS commits").await, 1);
}

#[tokio::test]
async fn rules_that_panic_spoil_no_other_move_and_leave_their_match_as_it_was() {
    let (world, replica) = (World::on_sqlite(), Runtime::new(Bus::in_process()));
    let catalog = Catalog(const { &[rules::<Brittle>()] });
    crate::start(&replica, world.db.clone(), catalog, &[], &Default::default()).await.unwrap();
    settle_batches(&replica).await;
    let (broken, sound) = (ready(&world, &replica, "brittle").await, ready(&world, &replica, "brittle").await);
    let play = |id: &MatchId, number, panics: bool| {
        send_in_batch(
            &replica,
            call(0, number),
            &Act { id: id.clone(), seat: None, prompt: None, action: json!(panics) },
        )
    };
    let (refused, accepted) = tokio::join!(play(&broken, 1, true), play(&sound, 1, false));
    assert!(refused.unwrap_err().is(INTERNAL));
    assert_eq!(play(&broken, 2, false).await, Ok(accepted.unwrap()));
    assert!(replica.bus().dead_letters().await.unwrap().is_empty());
}

/// A game whose action says whether its rules are to panic half-way through it.
#[derive(Clone, Serialize, Deserialize)]
struct Brittle;

impl Game for Brittle {
    const INFO: Info = Info { name: "brittle", ..Hunch::INFO };

    type Options = ();
    type Facts = ();
    type Setup = Options;
    type Action = bool;
    type Event = ();
    type View = ();
    type Query = ();
    type Answer = ();

    fn facts() {}

    fn prepare(_: Draft<()>, _: &mut Dice) -> Result<Prepared<Options>, Refusal> {
        Ok(Options::default().into())
    }

    fn new(_: Options, _: u8) -> Result<Brittle, Refusal> {
        Ok(Brittle)
    }

    fn decide(step: &mut Step<'_, Brittle>, input: Input<bool>) -> Result<(), Refusal> {
        step.emit(());
        assert!(!matches!(input, Input::Act(_, true)));
        Ok(())
    }

    fn audience(&self, (): &()) -> Audience {
        Audience::EVERYONE
    }

    fn apply(&mut self, (): &()) {}

    fn status(&self) -> Status {
        Status::asking([Prompt::awaited(Seat(0), 1, None)])
    }

    fn view(&self, _: Viewer) {}

    fn query(&self, _: Viewer, (): ()) -> Result<(), Refusal> {
        Ok(())
    }

    fn plan(_: Level, (): &(), _: Seat, _: &mut Dice) -> Vec<bool> {
        Vec::new()
    }
}
