//! A short run of the simulation. `tests/simulation/run` makes the long one.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a panic is how a helper fails its test")]

use std::process::Command;

fn simulate(arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_simulation")).args(arguments.split(' ')).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}{}", String::from_utf8_lossy(&output.stderr));
    report
}

#[test]
fn every_promise_is_kept_through_a_short_run() {
    let report = simulate("--seed 1 --seeds 3 --faults 68");
    println!("{report}");
    assert!(report.contains("in all: 204 faults"), "{report}");
}

#[test]
fn a_seed_gives_the_same_run_again_and_another_seed_does_not() {
    let digest = |arguments| {
        let report = simulate(arguments);
        report.split_once("digest ").unwrap().1.lines().next().unwrap().to_owned()
    };
    let first = digest("--seed 4 --faults 20");
    assert_eq!(digest("--seed 4 --faults 20 --log info"), first);
    assert_ne!(digest("--seed 5 --faults 20"), first);
}

#[test]
fn each_planted_bug_still_fits_the_code() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let patches: Vec<_> = folder.join("bugs").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(patches.len() >= 5, "{patches:?}");
    for patch in patches {
        let applied =
            Command::new("git").args(["apply", "--check"]).arg(&patch).current_dir(folder.join("../..")).output();
        let applied = applied.unwrap();
        assert!(applied.status.success(), "{}: {}", patch.display(), String::from_utf8_lossy(&applied.stderr));
    }
}
