//! Which imported matches must go when room runs out.

use diesel::prelude::*;
use warren_protocol::MatchId;

use super::{World, user};
use crate::db::combat_imports as imports;
use crate::db::imports::{Room, surplus};

#[tokio::test]
async fn the_oldest_imports_go_when_either_their_number_or_their_bytes_do_not_fit() {
    for world in World::on_both().await {
        let _migrated = world.replica().await;
        let ids = [(); 4].map(|()| MatchId::random("hunch"));
        for (at, (id, (owner, bytes))) in (0_i64..).zip(ids.iter().zip([(0, 1_i64), (1, 50), (0, 60), (0, 40)])) {
            let row = (
                imports::match_id.eq(id.to_string()),
                imports::user_id.eq(user(owner).id.to_string()),
                imports::bytes.eq(bytes),
                imports::at.eq(at),
            );
            world.db.write(move |conn| diesel::insert_into(imports::table).values(row).execute(conn)).await.unwrap();
        }

        for (owner, count, bytes, gone) in [
            (Some(0), 3, 101, &[][..]),
            (Some(0), 2, 101, &[0]),
            (Some(0), 3, 100, &[0]),
            (Some(0), 3, 99, &[2, 0]),
            (None, 4, 101, &[1, 0]),
        ] {
            let (owner, room) = (owner.map(|seat| user(seat).id), Room { count, bytes });
            let found = world.db.read(move |conn| surplus(conn, owner.as_ref(), room)).await.unwrap();
            assert!(found.iter().eq(gone.iter().map(|&index: &usize| &ids[index])), "{count} in {bytes} bytes");
        }
    }
}
