//! What the loss of a database server would cost, and what each listed host is.

use warren_store::Error;
use warren_store::survey::{Replication, Role, Server, Standby};

use super::Check;

const PART: &str = "standby";
pub const SINCE_THE_BACKUP: &str = "If it dies, play stops until it is back. If its disk goes, so does everything since \
                                    the last backup.";

/// `answers` has one for each listed host. `stalls` says whether a trial write has just been kept waiting.
pub fn checks(answers: &[Result<Server, Error>], stalls: bool) -> Vec<Check> {
    let primaries: Vec<&Replication> = answers.iter().filter_map(replication).collect();
    let is_replaced = |it: &Replication| primaries.iter().any(|other| other.timeline.is_after(it.timeline));
    let current = primaries.iter().find(|it| !is_replaced(it));
    let mut checks = Vec::from_iter(current.map(|it| standbys(it, answers.len() > 1, stalls)));
    if answers.len() > 1 {
        checks.extend(answers.iter().enumerate().map(|(index, answer)| host(index, answer, answers)));
    }
    checks
}

fn replication(answer: &Result<Server, Error>) -> Option<&Replication> {
    match &answer.as_ref().ok()?.role {
        Role::Primary(replication) => Some(replication),
        Role::Standby | Role::ReadOnly => None,
    }
}

fn standbys(Replication { named, connected, .. }: &Replication, is_expected: bool, stalls: bool) -> Check {
    let names = |all: &[&Standby]| Vec::from_iter(all.iter().map(|it| it.name.as_str())).join(", ");
    let all = Vec::from_iter(connected);
    if named.is_empty() && all.is_empty() {
        let found = "none follows the primary";
        let check = match is_expected {
            true => Check::warning(PART, found, "Bring one of the other hosts back as a synchronous standby."),
            false => Check::ok(PART, found),
        };
        return check.if_lost(SINCE_THE_BACKUP);
    }
    if named.is_empty() {
        let advice = "Name one in synchronous_standby_names, or turn on Patroni's synchronous_mode.";
        return Check::warning(PART, format!("commits wait for none; asynchronous: {}", names(&all)), advice).if_lost(
            "If the primary dies and a standby is promoted, the last moves are lost. If a standby dies, play goes on.",
        );
    }
    let is_hidden = all.iter().any(|it| it.is_synchronous.is_none());
    let synchronous = Vec::from_iter(connected.iter().filter(|it| it.is_synchronous != Some(false)));
    if synchronous.is_empty() || stalls {
        let state = if synchronous.is_empty() { "none of them follows" } else { "a trial commit was not confirmed" };
        return Check::failed(
            PART,
            format!("commits wait for `{named}`, and {state}"),
            "Bring the standby back. To play on without one, empty synchronous_standby_names.",
        )
        .if_lost("Play has stopped. Nothing acknowledged is lost while the primary or that standby keeps its disk.");
    }
    let found = match is_hidden {
        true => format!(
            "commits wait for `{named}`; connected: {}. Without pg_read_all_stats, this user cannot see which of them \
             is synchronous",
            names(&all)
        ),
        false => format!("commits wait for `{named}`; synchronous: {}", names(&synchronous)),
    };
    let awaited = named.to_uppercase().strip_prefix("ANY").and_then(|rest| rest.split('(').next()?.trim().parse().ok());
    let without_standby = match awaited.is_some_and(|count: usize| count < synchronous.len()) {
        true => "If a standby dies, play goes on.",
        false => {
            "If that standby dies, nothing is lost, and play waits until another takes its place or none is named, as \
             Patroni sees to."
        }
    };
    Check::ok(PART, found).if_lost(format!(
        "If the primary dies, nothing is lost, and play goes on once a synchronous standby is promoted. {without_standby}"
    ))
}

fn host(index: usize, answer: &Result<Server, Error>, all: &[Result<Server, Error>]) -> Check {
    let part = &format!("database host {}", index + 1);
    let Server { address, role, .. } = match answer {
        Ok(server) => server,
        Err(error) => return Check::warning(part, error, "Bring it back, or take it out of WARREN_DATABASE_URL."),
    };
    let own = match role {
        Role::Primary(own) => own,
        Role::Standby => return Check::ok(part, format!("a standby, at {address}")),
        Role::ReadOnly => {
            let advice = "It is no standby, so its data may be old. Make it one, or take it out of the list.";
            return Check::warning(part, format!("read-only, at {address}"), advice);
        }
    };
    // One server may be listed twice, as behind two poolers.
    let mut rivals = all.iter().filter_map(replication).filter(|it| it.started != own.started).peekable();
    if rivals.peek().is_none() {
        return Check::ok(part, format!("the primary, at {address}"));
    }
    let found = format!("one of several primaries, at {address}, on timeline {}", own.timeline.number);
    match rivals.any(|it| it.timeline.is_after(own.timeline)) {
        true => Check::failed(part, found, "It was replaced. Stop it, and make it a standby with pg_rewind."),
        false => Check::failed(part, found, "Only one host may take writes. Stop the others."),
    }
}
