//! What a server makes of files that are not what they should be.

use warren_protocol::content::{File, Upload};
use warren_protocol::{Blob, Shelf};

use crate::harness::{Server, guest};

const GENERATION: &str = "generation 3 \"Own\" extends 1\namend Pikachu { learns Crunch }";

fn upload(shelf: Shelf, text: &str) -> Upload {
    let files = vec![File { name: "file".into(), data: Blob(text.into()), layer: None }];
    Upload { shelf, kind: None, name: None, files, save: false, basis: None }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(reply: Result<T, warren_sdk::Error>, cause: &str) {
    let refusal = reply.unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

#[tokio::test]
async fn an_upload_is_named_and_a_team_must_fit_a_generation() {
    let server = Server::embedded().await;
    let ((owner, _), (other, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let team = upload(Shelf::Armies, "team Mine { Pikachu { moves Crunch } }");
    assert_refused(owner.call(&Upload { shelf: Shelf::Maps, ..team.clone() }).await, "this is a team");
    assert_refused(owner.call(&upload(Shelf::Armies, "Bread and cheese")).await, "no known kind");
    assert_refused(owner.call(&team).await, "Pikachu cannot have Crunch");

    let generation = owner.call(&upload(Shelf::Armies, GENERATION)).await.unwrap().item.id;
    assert_eq!(owner.call(&team).await.unwrap().summary["generation"], 3);
    assert_refused(other.call(&team).await, "Pikachu cannot have Crunch");
    let basis = Some(generation);
    assert_eq!(other.call(&Upload { basis: basis.clone(), ..team }).await.unwrap().summary["generation"], 3);
    assert_refused(other.call(&Upload { basis, ..upload(Shelf::Armies, "1,1,1;tank") }).await, "basis of an army");
}
