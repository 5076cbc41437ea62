//! A stand-in for the database server, which decides when each call runs and whether it ever ends.
//!
//! It takes the place of the connections and their threads. The pool's limits and deadlines stay as they are.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::pool::Pool;
use crate::session::Session;
use crate::{Conn, Error};

/// The statements of one call.
pub type Call = Box<dyn FnOnce(&mut Conn) + Send>;

/// The connection broke, before the call or after it.
pub struct Broken;

pub trait Server {
    fn serve(&self, call: Call) -> BoxFuture<'static, Result<(), Broken>>;
}

thread_local! {
    static SERVER: OnceCell<Rc<dyn Server>> = const { OnceCell::new() };
}

/// From now on, every call that this thread makes to any [`Db`](crate::Db) goes to this server.
pub fn connect(server: Rc<dyn Server>) {
    SERVER.with(|cell| _ = cell.set(server));
}

pub(crate) fn is_connected() -> bool {
    SERVER.with(|cell| cell.get().is_some())
}

/// Like a blocking thread, the task goes on when its caller has given up.
pub(crate) fn spawn<T: Send + 'static>(
    pool: Arc<Pool>,
    thread: impl Send + 'static,
    work: impl FnOnce(&mut Session) -> Result<T, Error> + Send + 'static,
) -> JoinHandle<Result<T, Error>> {
    let (done, outcome) = oneshot::channel();
    let call: Call = Box::new(|conn| _ = done.send(work(&mut Session::direct(conn))));
    let serving = SERVER.with(|cell| cell.get().map(|server| server.serve(call)));
    tokio::spawn(async move {
        let _thread = thread;
        if let Some(serving) = serving
            && serving.await.is_ok()
            && let Ok(outcome) = outcome.await
        {
            return outcome;
        }
        pool.note_interruption();
        Err(Error::Unavailable("the connection broke".to_owned()))
    })
}
