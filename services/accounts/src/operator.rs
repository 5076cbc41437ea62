//! What the operator does straight on the database, whether or not a server is running.
//!
//! A running server finds each change in the outbox within a second, and notifies its gateways.

use warren_protocol::accounts::UserCount;
use warren_protocol::reasons::{NO_SUCH_USER, NOT_FOR_BOTS, NOT_REGISTERED};
use warren_protocol::{Role, User};
use warren_runtime::Outcome;
use warren_store::Db;

use crate::db::users::{self, Account};
use crate::db::{self, attempts};
use crate::secrets::Password;
use crate::{nickname, throttle};

/// The users of one database.
pub struct Users(Db);

impl Users {
    pub async fn open(db: Db) -> Result<Users, warren_store::Error> {
        db::migrate(&db).await?;
        Ok(Users(db))
    }

    pub async fn count(&self) -> Outcome<UserCount> {
        Ok(self.0.read(users::count).await?)
    }

    pub async fn find(&self, name: &str) -> Outcome<User> {
        Ok(self.account(name).await?.user)
    }

    pub async fn set_role(&self, name: &str, role: Role) -> Outcome<User> {
        let user = self.registered(name).await?.user;
        let id = user.id.clone();
        self.0.transaction(move |conn| users::set_role(conn, &id, role)).await?;
        Ok(User { role, ..user })
    }

    /// Sets a password, ends every login and recovery code, and resets the name's counts of wrong passwords.
    pub async fn set_password(&self, name: &str, password: &str) -> Outcome<User> {
        let Account { user, name_key, .. } = self.registered(name).await?;
        let (id, hash) = (user.id.clone(), Password::chosen(password, &user.name)?.hash().await?);
        self.0.transaction(move |conn| users::set_password(conn, &id, &hash)).await?;
        self.0.write(move |conn| attempts::reset(conn, &throttle::name_subject(&name_key))).await?;
        Ok(user)
    }

    async fn account(&self, name: &str) -> Outcome<Account> {
        let name_key = nickname::key(name);
        Ok(self.0.read(move |conn| users::by_login(conn, &name_key)).await?.ok_or(NO_SUCH_USER)?)
    }

    async fn registered(&self, name: &str) -> Outcome<Account> {
        let account = self.account(name).await?;
        NOT_REGISTERED.unless(!account.user.guest)?;
        NOT_FOR_BOTS.unless(!account.user.is_bot())?;
        Ok(account)
    }
}
