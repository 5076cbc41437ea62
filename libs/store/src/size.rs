//! How large a database is.

use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::{Conn, Db, Error};

/// In bytes.
pub struct Size {
    pub used: u64,
    /// Freed inside the files, which do not shrink. PostgreSQL does not tell, and counts it as used.
    pub reusable: u64,
}

#[derive(QueryableByName)]
struct Measured {
    #[diesel(sql_type = BigInt)]
    total: i64,
    #[diesel(sql_type = BigInt)]
    free: i64,
}

impl Db {
    pub async fn size(&self) -> Result<Size, Error> {
        let measure = |conn: &mut Conn| {
            let query = match conn {
                Conn::Postgres(_) => "SELECT pg_database_size(current_database()) AS total, 0::BIGINT AS free",
                Conn::Sqlite(_) => {
                    "SELECT page_count * page_size AS total, freelist_count * page_size AS free
                     FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
                }
            };
            diesel::sql_query(query).get_result(conn)
        };
        let Measured { total, free } = self.read(measure).await?;
        Ok(Size { used: (total - free) as u64, reusable: free as u64 })
    }
}
