//! A list that everyone asks for, made once for each of its versions.

use diesel::QueryResult;
use futures_util::lock::Mutex;
use warren_protocol::Json;
use warren_runtime::Outcome;
use warren_store::{Conn, Db};

/// The list as JSON, and the version that was read before it was made.
#[derive(Default)]
pub struct SharedList(Mutex<Option<(i64, Json)>>);

impl SharedList {
    /// The list as of `version`, or later.
    pub async fn get(&self, db: &Db, version: i64, make: fn(&mut Conn) -> QueryResult<Json>) -> Outcome<Json> {
        let mut kept = self.0.lock().await;
        let current = match kept.take().filter(|(made_at, _)| *made_at == version) {
            Some(current) => current,
            None => (version, db.read(make).await?),
        };
        Ok(kept.insert(current).1.clone())
    }
}
