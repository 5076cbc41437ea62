//! A series with a game's options and one's own files.

use serde_json::{Value, json};

use super::{command, exported, folder, selfplay};
use crate::grader::Workspace;
use crate::harness::*;

const THREE: &str = r#"generation 3 "Own" extends 1
creature Pebble { type Rock; stats 50 50 50 50 50 50; weight 1; abilities Levitate; moves Earthquake }"#;
const FOUR: &str = r#"generation 4 "More" extends 3
amend Pebble { stats 999 999 999 999 999 999 }"#;

fn setup(folder: &Workspace, name: &str) -> Value {
    serde_json::from_str(exported(folder, name).origin.setup.get()).unwrap()
}

#[tokio::test]
async fn a_generation_comes_with_what_it_extends_and_a_team_goes_with_its_bot() {
    let folder = folder();
    folder.put("three.gen", THREE).put("four.gen", FOUR);
    folder.put("big.team", "team Big { Pebble }").put("small.team", "team Small { Pikachu }");
    let flags = "--generation four.gen --generation three.gen --team small.team big.team --matches 4 --export out";
    assert_eq!(selfplay(&folder, "creatures", "casual,casual", flags).await["wins"], json!([0, 4]));
    let first = |name| setup(&folder, name)["teams"][0]["members"][0]["species"].take();
    assert_eq!([first("out/creatures-0001.json"), first("out/creatures-0002.json")], ["Pikachu", "Pebble"]);
}

#[tokio::test]
async fn a_files_flag_also_takes_what_is_shipped() {
    let folder = folder();
    selfplay(&folder, "creatures", "random,random", "--generation 2 --option team-size=1 --matches 1 --export .").await;
    let setup = setup(&folder, "creatures-0001.json");
    assert_eq!([&setup["generation"], &setup["teams"][0]["members"]].map(|it| it.as_array().unwrap().len()), [2, 1]);
}

#[tokio::test]
async fn a_map_and_armies_are_played_as_they_are() {
    let folder = folder();
    let flags = "--map field.map --army one.army --army two.army --matches 1 --export .";
    selfplay(&folder, "tactics", "casual,casual", flags).await;
    let record = exported(&folder, "tactics-0001.json");
    let view = warren_engine::Match::open(warren_catalog::RULES.get("tactics").unwrap(), &record.origin).unwrap();
    let view = view.view(warren_engine::Viewer::Spectator);
    assert_eq!(view["ground"]["extent"]["max"], json!({"x": 5, "y": 2}));
    assert_eq!(Vec::from_iter(view["troops"].as_object().unwrap().keys()), ["0:2", "0:5", "1:1", "1:4", "1:9"]);
}

#[tokio::test]
async fn a_mistake_is_told_before_anyone_plays() {
    let folder = folder();
    folder
        .put("bad.gen", "generation 3 \"Bad\" extends 1\namend Pikachoo { weight 2 }")
        .put("a.team", "team A { Pikachu }");
    let mistakes = [
        ("tactics", "casual,exec:./missing", "", "cannot run ./missing"),
        ("tactics", "casual,storng", "", "there is no bot called \"storng\""),
        ("invasion", "casual,casual", "", "3"),
        ("dice421", "casual,casual", "--seats 3", "3 seats need at least 3 bots"),
        ("tactics", "casual,casual", "--option colour=red", "colour"),
        ("tactics", "casual,casual", "--generation bad.gen", "tactics takes no --generation"),
        ("tactics", "casual,casual", "--map field.map --army one.army", "give --army 2 times"),
        ("tactics", "casual,casual", "--map one.army", "this is an army, and a map was expected"),
        ("creatures", "casual,casual", "--generation bad.gen", "bad.gen:2:7"),
        ("creatures", "casual,casual", "--generation gone.gen", "there is no such file"),
        ("creatures", "casual,casual", "--team a.team a.team a.team", "3 teams for 2 bots"),
    ];
    for (game, bots, flags, says) in mistakes {
        let ran = Finished::from(&mut command(&folder, game, bots, flags)).await;
        assert!(ran.status == 2 && ran.stderr.contains(says) && ran.stdout.is_empty(), "{bots} {flags}: {ran:?}");
    }
}
