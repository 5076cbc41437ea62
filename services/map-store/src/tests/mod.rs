//! Uploads, through this service. Following matches needs combat, and is tested with the whole system.

mod gallery;

use warren_bus::Bus;
use warren_engine::{Refusal, rules};
use warren_protocol::accounts::UserChanged;
use warren_protocol::content::{Content, DeleteContent, FetchContent, File, GetContent, ListContent, Upload};
use warren_protocol::reasons::{FILE_COUNT, FORBIDDEN, NO_SUCH_FORMAT, NO_SUCH_UPLOAD, SHELF_FULL};
use warren_protocol::{Actor, Blob, Request, Role, User, UserId};
use warren_tactics::Map;

use super::*;

const CATALOG: Catalog = Catalog(&[rules::<Tactics>()]);

#[derive(Clone)]
struct TestUser {
    runtime: Runtime,
    user: User,
}

impl TestUser {
    fn new(runtime: &Runtime) -> TestUser {
        let user =
            User { id: UserId::random(), name: "guest".to_owned(), guest: true, role: Role::Player, owner: None };
        TestUser { runtime: runtime.clone(), user }
    }

    async fn ask<R: Request>(&self, request: R) -> Result<R::Reply, Refusal> {
        self.runtime.call_for(&self.runtime.own_call(Actor::User(self.user.clone())), &request).await
    }

    async fn saved(&self) -> Vec<String> {
        let listed = self.ask(ListContent { shelf: Shelf::Maps, kind: None }).await.unwrap();
        listed.items.into_iter().map(|item| item.name).collect()
    }

    async fn has(&self, content: &Content) -> bool {
        let found = self.ask(GetContent { content: content.item.id.clone() }).await;
        found.inspect_err(|refusal| assert!(refusal.is(NO_SUCH_UPLOAD), "{refusal}")).is_ok()
    }
}

fn upload(name: &str, text: &str, save: bool) -> Upload {
    let files = vec![File { name: name.to_owned(), data: Blob(text.into()), layer: None }];
    Upload { shelf: Shelf::Maps, kind: None, name: None, files, save, basis: None }
}

async fn an_upload_is_kept_once_and_only_its_owner_deletes_it(runtime: &Runtime) {
    let (owner, other) = (TestUser::new(runtime), TestUser::new(runtime));
    let (call, request) = (runtime.own_call(Actor::User(owner.user.clone())), upload("isla\0.map", "1,1;agua", true));
    let content = runtime.call_for(&call, &request).await.unwrap();
    assert_eq!(runtime.call_for(&call, &request).await.unwrap().item.id, content.item.id);
    assert_eq!((owner.saved().await, other.saved().await), (vec!["isla\u{fffd}.map".to_owned()], vec![]));

    let id = || content.item.id.clone();
    assert_eq!(other.ask(GetContent { content: id() }).await.unwrap().summary["cells"][0]["terrain"], "water");
    let fetched = runtime.call(&FetchContent { content: id() }).await.unwrap();
    assert_eq!(serde_json::from_value::<Map>(fetched.content).unwrap().layers().len(), 1);

    assert!(other.ask(DeleteContent { content: id() }).await.unwrap_err().is(FORBIDDEN));
    for _repeat in 0..2 {
        owner.ask(DeleteContent { content: id() }).await.unwrap();
    }
    assert!(!owner.has(&content).await);
}

async fn bad_uploads_say_why(runtime: &Runtime) {
    let user = TestUser::new(runtime);
    let faulty = user.ask(upload("a.map", "1,1;gramma", true)).await.unwrap_err();
    assert!(faulty.to_string().contains("did you mean grama?"), "{faulty}");
    let army = Upload { kind: Some("army".to_owned()), ..upload("a", "1,1,1;tanque", true) };
    assert!(user.ask(army).await.unwrap_err().is(NO_SUCH_FORMAT));
    assert!(user.ask(Upload { files: vec![], ..upload("", "", true) }).await.unwrap_err().is(FILE_COUNT));
    assert!(user.saved().await.is_empty());
}

async fn a_user_s_uploads_are_bounded_and_go_with_the_account(runtime: &Runtime) {
    let user = TestUser::new(runtime);
    let tiny = |save| user.ask(upload("a.map", "1,1;agua", save));
    let oldest = tiny(false).await.unwrap();
    for _ in 0..100 {
        tiny(true).await.unwrap();
    }
    assert!(tiny(true).await.unwrap_err().is(SHELF_FULL) && user.has(&oldest).await);
    for _ in 0..99 {
        tiny(false).await.unwrap();
    }
    let newest = tiny(false).await.unwrap();
    assert_eq!((user.has(&oldest).await, user.has(&newest).await, user.saved().await.len()), (false, true, 100));

    runtime
        .call_at(
            Route::MapStore,
            &UserChanged { user: user.user.id.clone(), name: None, guest: false, banned: false, password_changes: 0 },
        )
        .await
        .unwrap();
    assert!(user.saved().await.is_empty() && !user.has(&newest).await);
}

async fn uploads_that_come_at_once_are_bounded_too(runtime: &Runtime) {
    let user = TestUser::new(runtime);
    for save in [true, false] {
        let mut uploading = tokio::task::JoinSet::new();
        for _ in 0..120 {
            let user = user.clone();
            uploading.spawn(async move { user.ask(upload("a.map", "1,1;agua", save)).await });
        }
        let mut kept = 0;
        for outcome in uploading.join_all().await {
            match outcome {
                Ok(content) => kept += usize::from(user.has(&content).await),
                Err(refusal) => assert!(save && refusal.is(SHELF_FULL), "{refusal}"),
            }
        }
        assert_eq!(kept, 100);
    }
}

async fn suite(db: Db) {
    let runtime = Runtime::new(Bus::in_process());
    start(&runtime, db, CATALOG).await.unwrap();
    an_upload_is_kept_once_and_only_its_owner_deletes_it(&runtime).await;
    bad_uploads_say_why(&runtime).await;
    a_user_s_uploads_are_bounded_and_go_with_the_account(&runtime).await;
    uploads_that_come_at_once_are_bounded_too(&runtime).await;
}

#[tokio::test]
async fn uploads_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    suite(Db::sqlite(&folder.path().join("warren.db")).unwrap()).await;
}

#[tokio::test]
async fn uploads_on_postgres() {
    suite(Db::postgres(&warren_testkit::postgres_url().await).unwrap()).await;
}
