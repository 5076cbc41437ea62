//! Typed values in `TEXT` columns. One that cannot be read or written fails its query.

use std::fmt::Display;
use std::str::FromStr;

use diesel::QueryResult;
use diesel::result::Error::{DeserializationError, SerializationError};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn parse<T: FromStr<Err: Display>>(text: String) -> QueryResult<T> {
    text.parse().map_err(|error| DeserializationError(format!("{text}: {error}").into()))
}

pub fn json(value: &impl Serialize) -> QueryResult<String> {
    serde_json::to_string(value).map_err(|error| SerializationError(error.into()))
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> QueryResult<T> {
    serde_json::from_str(text).map_err(|error| DeserializationError(error.into()))
}
