//! The operator's URL or keyword string. libpq alone parses it, and reads service files and `PG*` variables.
//!
//! In libpq the last value of a parameter wins. So defaults go before the operator's parameters, and overrides after.
//! diesel offers no way to ask libpq what it has parsed, so that is learnt from dry runs: attempts to connect with
//! overrides that make them fail before they reach the network.

use diesel::prelude::*;

use crate::Error;
use crate::session::FIRST_NAME;

/// So that a vanished server is noticed in seconds.
const DEFAULTS: [(&str, &str); 4] = [
    ("fallback_application_name", FIRST_NAME),
    ("keepalives_idle", "5"),
    ("keepalives_interval", "2"),
    ("tcp_user_timeout", "15000"),
];

/// As a host's `hostaddr`, this makes libpq go on to the next host at once.
const SKIP: &str = "skip";
const SKIPPED: &str = "could not parse network address \"skip\"";
/// No real list of hosts or ports is this long.
const TOO_MANY: usize = 1000;

/// Which host a connection goes to.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Only(Host),
    FirstWritable,
    First,
}

/// One host of a list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Host {
    pub index: usize,
    pub of: usize,
}

pub(crate) struct Url {
    /// Of a URI, all that comes before its parameters.
    uri: Option<String>,
    parameters: String,
    /// An `@` is out of place, so libpq may take a part of the password for a host, a port or a name.
    is_ambiguous: bool,
    is_list: bool,
}

impl Url {
    pub fn new(text: &str) -> Result<Url, Error> {
        if text.trim().is_empty() {
            return Err(Error::BadUrl("it is empty".to_owned()));
        }
        let mut url = match text.trim().split_once("://") {
            Some((scheme, rest)) if matches!(&*scheme.to_lowercase(), "postgres" | "postgresql") => Url::uri(rest),
            _ => Url::keywords(text),
        };
        let hosts = url.count_hosts()?;
        let complaint = url.dry_run(&[("hostaddr", &vec![SKIP; hosts].join(","))]);
        if let Some(fault) = complaint.lines().find(|line| !line.starts_with(SKIPPED)) {
            return Err(refusal(fault));
        }
        url.is_list = hosts > 1;
        Ok(url)
    }

    /// Takes what follows the scheme. Unlike libpq, this lets a password hold a space or an `@` as it is.
    fn uri(text: &str) -> Url {
        let text = text.replace(' ', "%20");
        let authority = text.split(['/', '?']).next().unwrap_or_default();
        let text = text.replacen('@', "%40", authority.matches('@').count().saturating_sub(1));
        let after_user = text.split('/').next().and_then(|start| start.find('@')).map_or(0, |at| at + 1);
        let (user, rest) = text.split_at(after_user);
        let (place, parameters) = rest.split_once('?').unwrap_or((rest, ""));
        Url {
            uri: Some(format!("postgres://{user}{place}?")),
            parameters: parameters.trim_end_matches('&').to_owned(),
            is_ambiguous: rest.contains('@'),
            is_list: false,
        }
    }

    /// A last value that is empty, or that ends in a lone backslash, would swallow an override.
    fn keywords(text: &str) -> Url {
        let with = |parameters: String| Url { uri: None, parameters, is_ambiguous: false, is_list: false };
        let backslashes = text.chars().rev().take_while(|&it| it == '\\').count();
        let text = &text[..text.len() - backslashes % 2];
        let closed = with(format!("{text} ''"));
        if closed.count_hosts().is_ok() { closed } else { with(text.to_owned()) }
    }

    /// Each host, if there are several. A list that gives `hostaddr` itself cannot be taken apart, and libpq tries it
    /// in order.
    pub fn hosts(&self) -> Result<Vec<Host>, Error> {
        let mismatch = [("host", &*",".repeat(TOO_MANY)), ("port", ",")];
        if !self.is_list || self.dry_run(&mismatch).contains("hostaddr values") {
            return Ok(Vec::new());
        }
        let of = self.count_hosts()?;
        Ok((0..of).map(|index| Host { index, of }).collect())
    }

    /// The caller must check that the server takes writes. libpq is asked to do so only where it has to choose, since it
    /// goes by a greeting that PgBouncer repeats from its cache, even after a promotion.
    pub fn connect(&self, choice: Choice) -> Result<PgConnection, Error> {
        let text = match choice {
            Choice::Only(Host { index, of }) => {
                let addresses = Vec::from_iter((0..of).map(|other| if other == index { "" } else { SKIP }));
                self.text("any", &[("hostaddr", &addresses.join(","))])
            }
            Choice::FirstWritable if self.is_list => self.text("read-write", &[]),
            Choice::FirstWritable | Choice::First => self.text("any", &[]),
        };
        PgConnection::establish(&text).map_err(|error| self.failure(&error.to_string()))
    }

    fn count_hosts(&self) -> Result<usize, Error> {
        let complaint = self.dry_run(&[("port", &",".repeat(TOO_MANY))]);
        let count = complaint.trim_end().strip_suffix(" hosts").and_then(|it| it.split_once(" port numbers to "));
        count.and_then(|(_, hosts)| hosts.parse().ok()).ok_or_else(|| refusal(&complaint))
    }

    fn dry_run(&self, overrides: &[(&str, &str)]) -> String {
        PgConnection::establish(&self.text("any", overrides)).err().map(|it| it.to_string()).unwrap_or_default()
    }

    fn text(&self, attributes: &str, overrides: &[(&str, &str)]) -> String {
        let unless_set = [
            ("PGCONNECT_TIMEOUT", ("connect_timeout", if self.is_list { "3" } else { "10" })),
            ("PGTARGETSESSIONATTRS", ("target_session_attrs", attributes)),
        ];
        let unset = unless_set.iter().filter(|(variable, _)| std::env::var_os(variable).is_none()).map(|(_, it)| it);
        let pair = |(name, value): &(&str, &str)| format!("{name}={value}");
        let given = Some(self.parameters.clone()).filter(|it| !it.is_empty());
        let all: Vec<_> =
            DEFAULTS.iter().chain(unset).map(pair).chain(given).chain(overrides.iter().map(pair)).collect();
        match &self.uri {
            Some(start) => format!("{start}{}", all.join("&")),
            None => all.join(" "),
        }
    }

    fn failure(&self, complaint: &str) -> Error {
        let lines = complaint.lines().filter(|line| !line.starts_with(SKIPPED));
        let mut text = lines.clone().flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        if self.is_ambiguous {
            let cause = lines.clone().next().map(without_values).unwrap_or_default();
            let cause = cause.rsplit("failed: ").next().unwrap_or_default();
            text = format!("{cause} (in a password, write @ as %40, / as %2F and ? as %3F)");
        }
        match lines.clone().all(|line| line.ends_with("session is read-only")) {
            true => Error::ReadOnly(text),
            false => Error::Unavailable(text),
        }
    }
}

fn refusal(complaint: &str) -> Error {
    match complaint.contains("SSL support is not compiled in") {
        true => Error::NoTls,
        false => Error::BadUrl(without_values(complaint)),
    }
}

/// libpq quotes what it cannot use, which may be a password or a part of one.
fn without_values(complaint: &str) -> String {
    match (complaint.split_once('"'), complaint.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) if complaint.matches('"').count() > 1 => {
            format!("{before}\"…\"{}", after.trim_end())
        }
        (Some((before, _)), _) => before.trim_end().to_owned(),
        _ => complaint.trim_end().to_owned(),
    }
}
