//! What only PostgreSQL has: lists of hosts, standbys and poolers.

mod hosts;
pub mod standby;
pub mod survey;
mod url;

pub(crate) use self::hosts::{Hosts, Primary};
