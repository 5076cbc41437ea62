//! The rules of docs/architecture.md on which crate may use which.

use serde_json::Value;

const SERVICES: [&str; 9] = crate::harness::SERVICES;
const GAMES: [&str; 5] = ["tactics", "invasion", "castles", "creatures", "dice421"];
/// Libraries that do I/O, read a clock or roll dice of their own.
const IMPURE: [&str; 8] = ["tokio", "diesel", "lapin", "axum", "rand", "getrandom", "chrono", "time"];

/// The crates of ours that a crate may depend on, or nothing for those that may depend on any.
fn allowed(name: &str) -> Option<Vec<&'static str>> {
    let service = ["protocol", "runtime", "bus", "store", "engine", "text", "dot"];
    Some(match name {
        "warren" => return None,
        "text" | "dot" | "bus" | "testkit" | "web" => vec![],
        "store" => vec!["text"],
        "engine" => vec!["text", "dot"],
        game if GAMES.contains(&game) => vec!["engine"],
        "catalog" => [&GAMES[..], &["engine"]].concat(),
        "protocol" => vec!["engine"],
        "runtime" => vec!["protocol", "bus", "store"],
        "shelf" => service.to_vec(),
        "map-store" | "army" => [&service[..], &["shelf", "tactics"]].concat(),
        "gateway" => vec!["protocol", "runtime", "bus", "engine", "web"],
        name if SERVICES.contains(&name) => service.to_vec(),
        "sdk" => vec!["protocol", "bus"],
        "terminal" => [&GAMES[..], &["sdk", "protocol", "engine"]].concat(),
        "proto-docs" => vec!["protocol", "engine", "catalog"],
        _ => panic!("{name} has no place in the architecture yet"),
    })
}

#[test]
fn crates_depend_only_on_what_the_architecture_allows() {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let metadata: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert!(packages.len() > SERVICES.len() + GAMES.len());

    for package in packages.iter().filter(|package| package["name"].as_str().unwrap().starts_with("warren")) {
        let name = package["name"].as_str().unwrap().trim_start_matches("warren-");
        let Some(allowed) = allowed(name) else { continue };
        for dependency in package["dependencies"].as_array().unwrap() {
            let (used, only_in_tests) = (dependency["name"].as_str().unwrap(), dependency["kind"] == "dev");
            let fits = match used.strip_prefix("warren-") {
                Some(ours) => allowed.contains(&ours) || only_in_tests && ["testkit", "bus"].contains(&ours),
                None if name == "engine" || GAMES.contains(&name) => only_in_tests || !IMPURE.contains(&used),
                None => name != "sdk" || used != "diesel",
            };
            assert!(fits, "{name} may not depend on {used}");
        }
    }
}
