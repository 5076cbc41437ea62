//! SIGKILL in mid-script changes nothing of a run's result.

use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tokio::process::Child;
use warren_testkit::eventually;

use super::{FILES, SCRIPT, Workspace, result, stable_part};
use crate::harness::{Process, SERVICES, Server};

/// Each lap is six orders, which add 1 to two counters: an order lost or carried out twice would show.
const LAPS: usize = 150;
const LAP: &str = "end\nmove 5 3,2\nend\nend\nmove 5 2,2\nend\n";

struct LongRun {
    child: Child,
    _workspace: Workspace,
}

impl LongRun {
    fn start(server: &str) -> LongRun {
        let workspace = Workspace::new();
        workspace.put("orders.txt", SCRIPT.to_owned() + &LAP.repeat(LAPS));
        let mut command =
            workspace.command(&format!("run tactics {FILES} --script orders.txt --server {server} --json"));
        LongRun { child: command.stdout(Stdio::piped()).spawn().unwrap(), _workspace: workspace }
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    /// Kills a process under the run, which is then held still so that it has orders left for the next kill.
    async fn interrupt(&mut self, victim: &mut Process) {
        victim.kill().await;
        self.signal(Signal::STOP);
        assert!(self.child.try_wait().unwrap().is_none(), "the script ended before {:?} was killed", victim.arguments);
        victim.restart().await;
        self.signal(Signal::CONT);
    }

    async fn ends_as_if_undisturbed(self, combat: &Process) {
        // However slow the machine, only a run that stalls fails.
        let progress = async {
            loop {
                more_orders(combat).await;
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        };
        let output = tokio::select! {
            output = self.child.wait_with_output() => output.unwrap(),
            never = progress => never,
        };
        assert!(output.status.success());
        let mut expected = result();
        let visits = expected["visits"].as_array_mut().unwrap();
        visits[3]["count"] = (1 + LAPS).into();
        visits.insert(4, serde_json::json!({"x": 3, "y": 2, "count": LAPS}));
        assert_eq!(stable_part(&serde_json::from_slice(&output.stdout).unwrap()), expected);
    }
}

async fn orders_handled(combat: &Process) -> u64 {
    let (_, metrics) = combat.get("/metrics").await;
    let count =
        metrics.lines().find_map(|line| line.strip_prefix("warren_request_seconds_count{request=\"match.act\"} "));
    count.map_or(0, |count| count.parse().unwrap())
}

async fn more_orders(combat: &Process) {
    let before = orders_handled(combat).await;
    eventually("the run to give more orders", || async { orders_handled(combat).await > before + 2 }).await;
}

#[tokio::test]
async fn the_embedded_server_is_killed() {
    let mut server = Server::embedded().await;
    let mut run = LongRun::start(&server.url());
    for _ in 0..2 {
        more_orders(&server.processes[0]).await;
        run.interrupt(&mut server.processes[0]).await;
    }
    run.ends_as_if_undisturbed(&server.processes[0]).await;
}

#[tokio::test]
async fn each_service_is_killed() {
    let mut server = Server::cluster(&SERVICES).await;
    let combat = SERVICES.iter().position(|service| *service == "combat").unwrap();
    let mut run = LongRun::start(&server.url());
    for victim in 0..SERVICES.len() {
        more_orders(&server.processes[combat]).await;
        run.interrupt(&mut server.processes[victim]).await;
    }
    run.ends_as_if_undisturbed(&server.processes[combat]).await;
}
