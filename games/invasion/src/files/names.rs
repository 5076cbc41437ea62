//! Finding what a reference means.

use std::collections::BTreeMap;

use warren_engine::text::{fold, suggest};

/// The keys that a file gives its regions or its territories.
#[derive(Default)]
pub(super) struct Names {
    exact: BTreeMap<String, usize>,
    /// Nothing where two keys differ only in ways that are ignored.
    loose: BTreeMap<String, Option<usize>>,
}

/// `007` is `7`, and `north_POLE` is `North Pole`; but `1-11` is neither `11-1` nor `111`.
fn loosen(key: &str) -> String {
    let numbers = || key.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect::<Vec<_>>();
    key.parse::<i64>().map_or_else(|_| format!("{} {}", fold(key), numbers().join(" ")), |number| number.to_string())
}

impl Names {
    /// Adds a key, unless it is there already; then its index is the error.
    pub fn add(&mut self, key: &str, index: usize) -> Result<(), usize> {
        if let Some(&earlier) = self.exact.get(key) {
            return Err(earlier);
        }
        self.exact.insert(key.to_owned(), index);
        self.loose.entry(loosen(key)).and_modify(|found| *found = None).or_insert(Some(index));
        Ok(())
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.exact.get(key).copied().or_else(|| *self.loose.get(&loosen(key))?)
    }

    /// The name that was probably meant. One number is no more like another than any.
    pub fn suggest(&self, key: &str) -> Option<&str> {
        suggest(key, self.exact.keys().map(String::as_str)).filter(|_| key.parse::<i64>().is_err())
    }
}
