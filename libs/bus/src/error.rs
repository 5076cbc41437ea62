use crate::MAX_BODY;

/// Why the bus did not take a message, or could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The URL is not repeated, since it may hold a password.
    #[error("the broker's URL must look like amqp://user:password@host:5672/vhost, with commas between several hosts")]
    BadUrl,
    /// The file that the URL names, and what is wrong with it.
    #[error("the broker's `cacertfile` cannot be read: {0}")]
    BadAuthority(String),
    #[error("the broker cannot be reached")]
    Disconnected,
    #[error("the bus is closed")]
    Closed,
    /// The body's size in bytes.
    #[error("a message of {0} bytes is above the limit of {limit} MiB", limit = MAX_BODY >> 20)]
    TooLarge(usize),
    /// Which part of the message or its address cannot be carried.
    #[error("the {0} must be at most 255 bytes, with no NUL")]
    BadName(&'static str),
    #[error("an outside client may only send to the report and client exchanges")]
    Forbidden,
    #[error("no queue takes messages for that address")]
    Unroutable,
    #[error("the queue is full")]
    Full,
    /// The message may or may not have arrived.
    #[error("the broker did not confirm: {0}")]
    Unconfirmed(String),
}

impl From<lapin::Error> for Error {
    fn from(error: lapin::Error) -> Error {
        Error::Unconfirmed(error.to_string())
    }
}
