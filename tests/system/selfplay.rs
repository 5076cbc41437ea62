//! `warren selfplay` and `warren verify`, which need no server.

use warren_catalog::RULES;
use warren_engine::Record;

use crate::harness::*;
use crate::replays::forged;

#[tokio::test]
async fn the_same_seed_gives_the_same_result() {
    let play = async |seed| {
        let arguments = ["selfplay", "dice421", "--bots", "casual,random", "--matches", "20", "--seed", seed, "--json"];
        let mut result = Finished::from(&mut warren(arguments)).await.json();
        result["seconds"].take();
        result
    };
    assert_eq!(play("1").await, play("1").await);
    assert_ne!(play("1").await, play("2").await);
}

#[tokio::test]
async fn an_exported_match_of_each_game_verifies_until_it_is_altered() {
    for info in RULES.iter().map(|rules| rules.info()) {
        let folder = tempfile::tempdir().unwrap();
        let bots = vec!["casual"; info.min_seats.into()].join(",");
        let mut export = warren(["selfplay", info.name, "--bots", &bots, "--matches", "1", "--json", "--export"]);
        Finished::from(export.arg(folder.path())).await.json();
        let file = folder.path().join(format!("{}-0001.json", info.name));
        let verify = async || Finished::from(warren(["verify", "--json"]).arg(&file)).await;
        assert_eq!(verify().await.json()["verified"], true);

        let record = Record::read(&std::fs::read(&file).unwrap()).unwrap();
        let mut cut_short = record.clone();
        cut_short.entries.pop();
        for altered in [forged(&record), cut_short] {
            std::fs::write(&file, serde_json::to_vec(&altered).unwrap()).unwrap();
            assert_eq!(verify().await.status, 2, "{}", info.name);
        }
    }
}
