//! The high-availability stack loses one part after another, with matches in play.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use warren_engine::Level;
use warren_protocol::MatchId;

use crate::load::Load;
use crate::nodes::{self, MACHINES};
use crate::outsider::Grader;
use crate::play::{bot, guest, me, start_match, table};
use crate::stack::{Stack, docker, step, until};
use crate::{backups, monitoring};

const SERVICES: [&str; 10] =
    ["gateway", "accounts", "lobby", "combat", "map-store", "army", "scoring", "reports", "bots", "notices"];

struct Trial {
    stack: Stack,
    load: Load,
    grader: Grader,
    /// The match that the grader asks about.
    reported: MatchId,
}

#[tokio::test(flavor = "multi_thread")]
async fn the_high_availability_stack_survives_any_one_loss() {
    let stack = Stack::new("ha");
    step("starting the high-availability stack");
    stack.documented("echo COMPOSE_FILE=compose.ha.yaml >>.env");
    // The bots' pace and the players' thinking keep the load within what two cores can give a debug build.
    stack.append("warren.env", "WARREN_BOTS_PACE_MS=1000");
    stack.documented("docker compose up -d");
    stack.healthy().await;
    nodes::demand_certificates(&stack);
    nodes::broker_is_whole(&stack, 1).await;
    nodes::primary(&stack).await;
    doctor_finds_nothing_wrong(&stack).await;
    step(&stack.documented("docker compose run --rm warren doctor"));
    let grader = Grader::new(&stack, "rabbitmq-1").await;

    let matches = std::env::var("COMPOSE_MATCHES").map_or(100, |it| it.parse().expect("COMPOSE_MATCHES is a number"));
    let load = Load::start(&stack.url(), matches, Duration::from_secs(2)).await;
    let (host, _) = guest(&stack.url()).await;
    let reported = start_match(&host, &table("dice421", [me(), bot(Level::Casual)], json!({}))).await;
    load.resumes(Instant::now()).await;
    step(&format!("{matches} matches are in play"));
    let trial = Trial { stack, load, grader, reported };

    for machine in MACHINES {
        trial.kill_a_broker_node(machine).await;
    }
    trial.partition_a_broker_node().await;
    trial.kill_a_standby().await;
    trial.lose_the_primary("kill", "start").await;
    trial.lose_the_primary("pause", "unpause").await;
    trial.kill_a_machine().await;
    let Trial { stack, load, grader, .. } = trial;
    doctor_finds_nothing_wrong(&stack).await;

    step("comparing what players were told with what is stored");
    let played = load.finish().await;

    step("holding a grader to their limits across the nodes");
    grader.is_refused_elsewhere(&stack).await;
    drop(grader.another_reaches_the_limits(&stack).await);

    step("looking at the metrics");
    monitoring::prometheus_answers_the_dashboard(&stack, 2 * SERVICES.len()).await;
    stack.compose(&["--profile", "monitoring", "rm", "--stop", "--force", "prometheus"]);

    step("upgrading");
    stack.documented("./upgrade");
    stack.healthy().await;
    grader.gets_reports(&stack, &played);

    step("backing up and restoring");
    backups::restore_into_a_cluster(&stack, &played).await;
}

impl Trial {
    async fn kill_a_broker_node(&self, machine: u8) {
        step(&format!("killing rabbitmq-{machine}"));
        let node = self.stack.container(&format!("rabbitmq-{machine}"));
        let killed = fault(&["kill", &node]);
        self.resumes("its death", killed.clone()).await;
        self.grader.gets_reports(&self.stack, &self.reported);
        if machine == 1 {
            doctor_warns_of(&self.stack, "broker");
        }
        nodes::brokers_kept_in_touch(&self.stack, killed.start);
        docker(&["start", &node]);
        nodes::broker_is_whole(&self.stack, machine).await;
    }

    async fn partition_a_broker_node(&self) {
        let machine = nodes::busiest_broker(&self.stack);
        let name = format!("rabbitmq-{machine}");
        step(&format!("cutting {name}, which has the most connections, off the network"));
        let (node, network) = (self.stack.container(&name), self.stack.network());
        self.resumes("the cut", fault(&["network", "disconnect", &network, &node])).await;
        self.grader.gets_reports(&self.stack, &self.reported);
        docker(&["network", "connect", "--alias", &name, &network, &node]);
        nodes::broker_is_whole(&self.stack, machine).await;
    }

    async fn kill_a_standby(&self) {
        step("killing a standby");
        let standby = self.stack.container(&format!("postgres-{}", nodes::primary(&self.stack).await % 3 + 1));
        self.resumes("its death", fault(&["kill", &standby])).await;
        doctor_warns_of(&self.stack, "database host");
        docker(&["start", &standby]);
    }

    /// Takes Docker's commands for losing it and for bringing it back.
    async fn lose_the_primary(&self, lose: &str, bring_back: &str) {
        let primary = nodes::primary(&self.stack).await;
        step(&format!("losing the primary to `docker {lose}`"));
        let node = self.stack.container(&format!("postgres-{primary}"));
        self.fails_over(primary, fault(&[lose, &node])).await;
        docker(&[bring_back, &node]);
        assert_ne!(nodes::primary(&self.stack).await, primary, "it comes back as a standby");
    }

    async fn kill_a_machine(&self) {
        let machine = nodes::primary(&self.stack).await;
        step(&format!("killing machine {machine}: the primary, a broker node, an etcd member and half the replicas"));
        let nodes = ["rabbitmq", "postgres", "etcd"].map(|kind| format!("{kind}-{machine}"));
        let services = nodes.iter().map(String::as_str).chain(SERVICES);
        let containers: Vec<String> = services.map(|service| self.stack.container(service)).collect();
        let all = |verb| [verb].into_iter().chain(containers.iter().map(String::as_str)).collect::<Vec<_>>();
        self.fails_over(machine, fault(&all("kill"))).await;
        self.grader.gets_reports(&self.stack, &self.reported);
        docker(&all("start"));
        nodes::broker_is_whole(&self.stack, machine).await;
        nodes::primary(&self.stack).await;
        self.stack.healthy().await;
    }

    async fn fails_over(&self, primary: u8, lost: Range<Instant>) {
        let promoted = nodes::promotion(&self.stack, primary).await;
        step(&format!("  a standby was promoted after {:.1} s", (promoted - lost.start).as_secs_f64()));
        self.resumes("the promotion", promoted..Instant::now()).await;
    }

    /// Waits until every match has moved on since the event, and prints how long the last one took.
    async fn resumes(&self, event: &str, when: Range<Instant>) {
        step(&match self.load.resumes(when.end).await {
            Some(at) => format!("  all play had resumed {:.1} s after {event}", (at - when.start).as_secs_f64()),
            None => format!("  no move waited for a second after {event}"),
        });
    }
}

/// Runs Docker, and returns between which moments the fault began.
fn fault(arguments: &[&str]) -> Range<Instant> {
    let before = Instant::now();
    docker(arguments);
    before..Instant::now()
}

fn doctor(stack: &Stack) -> Vec<Value> {
    let output = stack.shell("docker compose run --rm -T warren doctor --json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    report["checks"].as_array().unwrap().clone()
}

pub async fn doctor_finds_nothing_wrong(stack: &Stack) {
    until("doctor to find nothing wrong", || async {
        let checks = doctor(stack);
        let says = |part: &str, field: &str, words: &str| {
            checks.iter().any(|it| it["part"] == part && it[field].as_str().is_some_and(|it| it.contains(words)))
        };
        let wrong: Vec<&Value> = checks.iter().filter(|it| it["verdict"] != "ok").collect();
        wrong.iter().for_each(|check| step(&format!("  doctor says {check}")));
        wrong.is_empty()
            && says("broker", "found", "3 of 3")
            && says("broker", "if_lost", "Nothing is lost")
            && says("standby", "if_lost", "If the primary dies, nothing is lost")
            && says("lobby", "if_lost", "another takes over")
    })
    .await;
}

/// With one node down it warns of that node, and nothing has failed.
fn doctor_warns_of(stack: &Stack, part: &str) {
    let checks = doctor(stack);
    let warns = |it: &Value| it["verdict"] == "warning" && it["part"].as_str().unwrap().starts_with(part);
    assert!(checks.iter().any(warns) && checks.iter().all(|it| it["verdict"] != "failed"), "{checks:#?}");
}
