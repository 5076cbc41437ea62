//! Telling the lobby and combat who comes and goes. The gateway has one lease with each, so a killed one leaves no ghosts.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};
use warren_protocol::presence::{LeaseState, RENEWAL_MS, ReportPresence};
use warren_protocol::{Route, User, UserId, random_id};
use warren_runtime::Runtime;

use crate::subscribers::Subscribed;

const RECIPIENTS: [Route; 2] = [Route::Lobby, Route::Combat];
const USERS_A_REPORT: usize = 200;
/// Each report is a commit, so those who come within this long share one.
const PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// Who is connected here.
#[derive(Default)]
pub struct Presence {
    state: Mutex<State>,
    changed: [Notify; RECIPIENTS.len()],
}

#[derive(Default)]
struct State {
    /// Each with their number of connections.
    users: HashMap<UserId, (User, usize)>,
    /// For each recipient, those whom it has yet to hear about. One who has arrived meanwhile has their `User`.
    unreported: [HashMap<UserId, Option<User>>; RECIPIENTS.len()],
}

impl Presence {
    pub fn start(runtime: &Runtime) -> Arc<Presence> {
        let presence = Arc::<Presence>::default();
        (0..RECIPIENTS.len())
            .for_each(|recipient| runtime.background(presence.clone().report(runtime.clone(), recipient)));
        presence
    }

    /// Counts a connection of a user's. The same user may be counted again under a new name.
    pub fn connect(self: &Arc<Self>, user: &User) -> Subscribed {
        let mut state = self.state.lock();
        let (known, connections) = state.users.entry(user.id.clone()).or_insert_with(|| (user.clone(), 0));
        *connections += 1;
        if std::mem::replace(known, user.clone()) != *user || *connections == 1 {
            state.unreported.iter_mut().for_each(|users| _ = users.insert(user.id.clone(), Some(user.clone())));
            self.changed.iter().for_each(Notify::notify_one);
        }
        let (presence, id) = (self.clone(), user.id.clone());
        Subscribed::until_dropped(move || presence.disconnect(id))
    }

    fn disconnect(&self, id: UserId) {
        let mut state = self.state.lock();
        let Some((_, connections)) = state.users.get_mut(&id) else { return };
        *connections -= 1;
        if *connections == 0 {
            state.users.remove(&id);
            state.unreported.iter_mut().for_each(|users| _ = users.entry(id.clone()).or_default());
            self.changed.iter().for_each(Notify::notify_one);
        }
    }

    /// After a report whose fate is unknown, the lease is left to lapse, and a new one starts from nobody.
    async fn report(self: Arc<Self>, runtime: Runtime, recipient: usize) {
        loop {
            let lease = self.begin_lease(recipient);
            for number in 1.. {
                let (report, is_all) = self.next_report(recipient, &lease, number);
                let began = Instant::now();
                let answer = runtime.call_at(RECIPIENTS[recipient].clone(), &report).await;
                // However fast people come and go, most of the database's time is left for moves.
                let pause = (began.elapsed() * 3).clamp(PAUSE, LONGEST_PAUSE);
                sleep(if answer.is_ok() { pause } else { LONGEST_PAUSE }).await;
                if answer != Ok(LeaseState::Held) {
                    break;
                }
                if is_all {
                    let _changed_or_due =
                        timeout(Duration::from_millis(RENEWAL_MS), self.changed[recipient].notified()).await;
                }
            }
        }
    }

    fn begin_lease(&self, recipient: usize) -> String {
        let mut state = self.state.lock();
        state.unreported[recipient] =
            state.users.iter().map(|(id, (user, _))| (id.clone(), Some(user.clone()))).collect();
        random_id()
    }

    /// Also says whether it has all that there is to tell.
    fn next_report(&self, recipient: usize, lease: &str, number: i64) -> (ReportPresence, bool) {
        let _covered_by_this_report = self.changed[recipient].notified().now_or_never();
        let State { users, unreported } = &mut *self.state.lock();
        let page: Vec<_> = unreported[recipient].extract_if(|_, _| true).take(USERS_A_REPORT).collect();
        let left = page.iter().map(|(id, _)| id).filter(|id| !users.contains_key(id)).cloned().collect();
        let arrived = page.into_iter().filter_map(|(_, user)| user).collect();
        (ReportPresence { lease: lease.to_owned(), number, arrived, left }, unreported[recipient].is_empty())
    }
}

#[cfg(test)]
mod tests {
    use warren_bus::Bus;
    use warren_protocol::Role;
    use warren_runtime::Router;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_comings_and_goings_are_reported_until_the_lease_is_lost() {
        let (runtime, heard) = (Runtime::new(Bus::in_process()), Arc::new(Mutex::new(Vec::new())));
        let lobby = async |heard: Arc<Mutex<Vec<_>>>, _, report: ReportPresence| {
            heard.lock().push((report.number, report.arrived.len(), report.left.len()));
            Ok(if report.number == 5 { LeaseState::Lost } else { LeaseState::Held })
        };
        Router::new(heard.clone()).on(lobby).serve(&runtime, [Route::Lobby]);
        let presence = Presence::start(&runtime);
        let user = || User { id: UserId::random(), name: String::new(), guest: true, role: Role::Player, owner: None };
        sleep(Duration::from_secs(1)).await;

        let with_two_tabs = user();
        let mut connections: Vec<_> = (0..249).map(|_| presence.connect(&user())).collect();
        connections.extend([(); 2].map(|()| presence.connect(&with_two_tabs)));
        sleep(Duration::from_secs(1)).await;
        assert_eq!(heard.lock()[..3], [(1, 0, 0), (2, 200, 0), (3, 50, 0)]);
        heard.lock().clear();
        connections.pop();
        drop(presence.connect(&user()));
        sleep(Duration::from_secs(12)).await;
        let heard = heard.lock();
        assert!(heard[0].1 == 1 && heard[0].2 == 1, "a glimpse is an arrival and a departure: {heard:?}");
        let renewed = heard.iter().position(|report| report.0 == 1).unwrap();
        assert_eq!(heard[renewed..][..3], [(1, 200, 0), (2, 50, 0), (3, 0, 0)]);
    }
}
