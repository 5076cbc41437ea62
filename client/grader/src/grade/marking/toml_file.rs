//! Reading the TOML files that a grader edits.

use serde::de::DeserializeOwned;
use warren_engine::text::{Fault, Source, suggest};

pub fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, Fault> {
    toml::from_str(&source.text).map_err(|error| {
        let message = error.message().trim_end();
        let fault = match error.span() {
            Some(bytes) => source.fault_at(bytes, message),
            None => source.fault_in_file(message),
        };
        // Serde says: unknown field `typed`, expected one of `a`, `b`
        let mut quoted = message.split('`').skip(1).step_by(2);
        let typed = quoted.next().filter(|_| message.starts_with("unknown"));
        fault.suggesting(typed.and_then(|typed| suggest(typed, quoted)))
    })
}

/// The fault of a number that is not from 0 to `most`.
pub fn check_range(source: &Source, number: &toml::Spanned<f64>, most: f64) -> Option<Fault> {
    let fits = (0.0..=most).contains(number.get_ref());
    (!fits).then(|| source.fault_at(number.span(), format!("this must be a number from 0 to {most}")))
}
