//! `warren balance`, which needs no server.

use serde_json::Value;

use crate::harness::{Finished, Tutorial, warren};

const BASE: &str = r#"generation 7 "Base"
type Plain
ability Calm
move Jab { type Plain, physical; power 60; pp 40; common }
creature Ant { type Plain; stats 18 50 50 50 50 50; weight 1; abilities Calm; moves Jab }
creature Bee { type Plain; stats 18 50 50 50 50 50; weight 1; abilities Calm; moves Jab }
"#;

const HOSTILE: &str = r#"generation 8 "</title><script>t</script>" extends 7
ability "<script>a</script>" {
  on entry if turn > 999 { say "<script>s</script>" } # ESCAPE[2J
}
creature "<script>c</script>" {
  type Plain; stats 99 99 99 99 99 99; weight 1; abilities "<script>a</script>"; moves Jab
}
"#;

/// A folder with `base.gen`, and `<img>.gen`, which extends it.
struct Author(tempfile::TempDir);

impl Author {
    fn new() -> Author {
        let author = Author(tempfile::tempdir().unwrap());
        author.put("base.gen", BASE);
        author.put("<img>.gen", &HOSTILE.replace("ESCAPE", "\u{1b}"));
        author
    }

    fn put(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    async fn balance(&self, arguments: &str) -> Finished {
        Finished::from(warren(["balance"]).args(arguments.split(' ')).current_dir(self.0.path())).await
    }
}

#[tokio::test]
async fn the_tutorial_leads_from_an_empty_folder_to_a_page() {
    let reader = Tutorial::new();
    reader.follow(&Tutorial::section("docs/balance.md", "## Tutorial")).await;
    let page = std::fs::read_to_string(reader.folder().join("pond.html")).unwrap();
    assert!(page.contains("Pike") && page.contains("<circle") && page.contains("<rect"));
}

#[tokio::test]
async fn the_report_depends_on_the_seed_and_not_on_the_cores() {
    let author = Author::new();
    let report = async |flags: &str| -> (Value, String) {
        let common = "--generation 3 --matches 30 --option team_size=2 --option brisk=true --json --out new/page.html";
        (author.balance(&format!("{common} {flags}")).await.json(), author.read("new/page.html"))
    };
    let (alone, together) = (report("--seed 1 --jobs 1").await, report("--seed 1 --jobs 5").await);
    assert_eq!(alone, together);
    assert_ne!(alone.0["win_rates"], report("--seed 2").await.0["win_rates"]);
    assert_eq!([&alone.0["generation"], &alone.0["matches"], &alone.0["team_size"]], [3, 30, 2]);
}

#[tokio::test]
async fn files_are_read_together_and_their_words_stay_text() {
    let author = Author::new();
    let ran = author.balance("--generation <img>.gen --generation base.gen --matches 100 --out page.html").await;
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
    assert!(ran.stdout.contains("<img>.gen:3: this condition of <script>a</script> never held"), "{}", ran.stdout);
    assert!(!ran.stdout.contains('\u{1b}'));

    let page = author.read("page.html");
    assert!(!page.contains("<script") && !page.contains("<img") && page.contains("&lt;img&gt;.gen:3"));
    for word in ["t", "a", "s", "c"] {
        assert!(page.contains(&format!("&lt;script&gt;{word}&lt;/script&gt;")), "{word}");
    }
}

#[tokio::test]
async fn one_battle_of_one_creature_still_makes_a_report() {
    let author = Author::new();
    author.put("alone.gen", BASE.trim_end().rsplit_once('\n').unwrap().0);
    for bot in ["random", "casual", "strong"] {
        let ran = author.balance(&format!("alone.gen --matches 1 --option team_size=6 --bot {bot} --out a.html")).await;
        assert!(ran.stdout.contains(&format!("1 battle between {bot} bots, random teams of 1,")), "{ran:?}");
        assert!(!(ran.stdout + &author.read("a.html")).contains("NaN"));
    }
}

#[tokio::test]
async fn bad_input_is_refused_before_any_battle_and_nothing_is_lost() {
    let author = Author::new();
    author.put("broken.gen", &BASE.replace("moves Jab", "moves Jabb"));
    let refusals = [
        ("--matches 0", "1..=1000000"),
        ("--matches 1000001", "1..=1000000"),
        ("--jobs 0", "--jobs"),
        ("--bot clever", "random, casual and strong"),
        ("--generation 99", "generation"),
        ("--generation 1 base.gen", "one shipped generation"),
        ("--option team_size=7", "team_size"),
        ("--option team_sise=2", "team_sise"),
        ("missing.gen", "no such file"),
        ("broken.gen", "broken.gen:5"),
        ("<img>.gen", "generation 7 is not shipped"),
        ("base.gen --out base.gen", "did not write it"),
        ("base.gen --out .", "did not write it"),
        ("base.gen --out base.gen/page.html", "cannot be written"),
    ];
    for (arguments, cause) in refusals {
        let ran = author.balance(arguments).await;
        assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{arguments}: {ran:?}");
    }
    assert_eq!(author.read("base.gen"), BASE);
}
