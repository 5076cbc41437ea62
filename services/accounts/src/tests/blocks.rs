use warren_protocol::accounts::{DeleteAccount, GetBlockedWith, ListBlocks, SetBlock};
use warren_testkit::on_both_databases;

use super::*;
use crate::db::blocks;
use crate::db::users::{self, Credential};
use crate::nickname::Nickname;

on_both_databases!(a_block_parts_two_people_and_their_bots_and_only_one_sees_it, blocks_are_bounded);

impl World {
    async fn block(&self, login: &Login, user: UserId, blocked: bool) -> Result<Done, Refusal> {
        self.ask(&self.by(login), SetBlock { user, blocked }).await
    }

    async fn blocks(&self, login: &Login) -> Vec<String> {
        self.ask(&self.by(login), ListBlocks {}).await.unwrap().users.into_iter().map(|user| user.name).collect()
    }

    async fn apart_from(&self, login: &Login) -> Vec<UserId> {
        self.0.call(&GetBlockedWith { user: id(login) }).await.unwrap().users
    }
}

async fn a_block_parts_two_people_and_their_bots_and_only_one_sees_it(db: Db) {
    let world = World::new(&db).await;
    let (ana, ben) = (world.register("Ana").await, world.register("Ben").await);
    let (anas, bens) = (world.make_bot(&ana, "Rex").await.unwrap(), world.make_bot(&ben, "Fido").await.unwrap());
    let (first, block) = (world.by(&ana), SetBlock { user: id(&bens), blocked: true });
    world.thrice(&first, block.clone()).await;
    assert_eq!((world.blocks(&ana).await, world.blocks(&ben).await), (vec!["Ben".to_owned()], vec![]));
    assert_eq!(world.apart_from(&anas).await, [id(&ben), id(&bens)]);
    assert_eq!(world.apart_from(&ben).await, [id(&ana), id(&anas)]);

    world.block(&ana, id(&ben), false).await.unwrap();
    world.ask(&first, block).await.unwrap();
    assert!(world.apart_from(&ana).await.is_empty(), "the late copy undid nothing");

    assert_eq!(code(world.block(&ana, id(&anas), true).await), "not-yourself");
    assert_eq!(code(world.block(&ana, UserId::random(), true).await), "no-such-user");
    assert_eq!(code(world.block(&anas, id(&ben), true).await), "not-for-bots");
    world.block(&ana, id(&ben), true).await.unwrap();
    world.ask(&world.by(&ben), DeleteAccount { password: Some(PASSWORD.to_owned()) }).await.unwrap();
    assert!(world.apart_from(&ana).await.is_empty());
}

async fn blocks_are_bounded(db: Db) {
    let world = World::new(&db).await;
    let (ana, last, extra) = (world.guest().await, world.guest().await, world.guest().await);
    let user = id(&ana);
    let filled = db.transaction(move |conn| {
        for name in (1..blocks::LIMIT).filter_map(|_| Nickname::guests().last()) {
            let other = users::insert(conn, &name, Credential::Guest, 0)?.unwrap();
            assert!(blocks::add(conn, &user, &other.id)?);
        }
        Ok(())
    });
    filled.await.unwrap();
    for _again in 0..2 {
        world.block(&ana, id(&last), true).await.unwrap();
    }
    assert_eq!(code(world.block(&ana, id(&extra), true).await), "too-many-blocks");
    assert_eq!(world.blocks(&ana).await.len(), 500);
}
