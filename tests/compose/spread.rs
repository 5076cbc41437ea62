//! The high-availability stack on three machines, as far as one Docker engine can stand for them. Each is a project
//! with a network of its own, and reaches the others only by the ports that they publish.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::failover::doctor_finds_nothing_wrong;
use crate::load::Load;
use crate::nodes::{self, MACHINES};
use crate::outsider::Grader;
use crate::stack::{Stack, docker, step};

/// An address of this machine that only containers reach: the gateway of an empty network.
struct Address {
    network: String,
    ip: String,
}

impl Address {
    fn new(machine: u8) -> Address {
        let network = format!("warren-test-{}-address-{machine}", std::process::id());
        docker(&["network", "create", &network]);
        let ip = docker(&["network", "inspect", "--format", "{{(index .IPAM.Config 0).Gateway}}", &network]);
        Address { network, ip: ip.trim().to_owned() }
    }
}

impl Drop for Address {
    fn drop(&mut self) {
        let _best_effort = Command::new("docker").args(["network", "rm", &self.network]).output();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn three_machines_survive_the_loss_of_one() {
    step("setting up three machines");
    let addresses = MACHINES.map(Address::new);
    let mut stacks = MACHINES.map(|machine| Stack::new(&format!("machine-{machine}")));
    let for_graders = stacks.each_ref().map(|stack| format!("127.0.0.1:{}", stack.amqps_port));
    for (stack, machine) in stacks.iter_mut().zip(MACHINES) {
        stack.append(".env", &format!("COMPOSE_FILE=compose.ha.yaml:compose.spread.yaml\nIS_MACHINE_{machine}=1"));
        for (index, other) in MACHINES.into_iter().enumerate() {
            stack.append(".env", &format!("MACHINE_{other}={}", addresses[index].ip));
            stack.set(&format!("AMQPS_ADDRESS_{other}"), &for_graders[index]);
        }
        stack.documented("docker compose build");
    }
    share_secrets(&stacks);
    std::thread::scope(|scope| {
        for stack in &stacks {
            scope.spawn(|| stack.documented("docker compose up -d"));
        }
    });
    for stack in &stacks {
        stack.healthy().await;
    }
    let primary = nodes::primary(&stacks[0]).await;
    nodes::broker_is_whole(&stacks[0], 1).await;
    doctor_finds_nothing_wrong(&stacks[2]).await;
    let grader = Grader::new(&stacks[0], "rabbitmq-1").await;

    step(&format!("freezing machine {primary}, which has the primary"));
    let (lost, living) = (&stacks[usize::from(primary - 1)], &stacks[usize::from(primary % 3)]);
    let load = Load::start(&living.url(), 6, Duration::from_millis(200)).await;
    load.goes_on().await;
    let containers = lost.running();
    let all = |verb| [verb].into_iter().chain(containers.iter().map(String::as_str)).collect::<Vec<_>>();
    let before = Instant::now();
    docker(&all("pause"));
    if let Some(at) = load.resumes(Instant::now()).await {
        step(&format!("  all play had resumed after {:.1} s", (at - before).as_secs_f64()));
    }
    load.goes_on().await;

    step("thawing it");
    docker(&all("unpause"));
    assert_ne!(nodes::primary(&stacks[0]).await, primary);
    doctor_finds_nothing_wrong(lost).await;
    load.goes_on().await;
    grader.gets_reports(&stacks[0], &load.finish().await);
}

fn share_secrets([first, others @ ..]: &[Stack; 3]) {
    const IMPORT: &str = "docker compose run --rm -T secrets import <secrets.tar";
    let refuses = |stack: &Stack, line, words| {
        let output = stack.shell(line).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    };
    let export =
        |stack: &Stack| stack.documented("(umask 077 && docker compose run --rm -T secrets export >secrets.tar)");
    let copy_to = |stack: &Stack| std::fs::copy(first.folder().join("secrets.tar"), stack.folder().join("secrets.tar"));
    export(first);

    refuses(&others[0], "docker compose run --rm -T secrets", "lacks the stack's secrets");
    refuses(&others[0], "docker compose run --rm -T secrets import <.env", "is not what");
    export(&others[0]);
    copy_to(&others[0]).unwrap();
    refuses(&others[0], IMPORT, "another stack's secrets");
    others[0].erase();

    for stack in others {
        copy_to(stack).unwrap();
        stack.documented(IMPORT);
    }
}
