//! `warren grade` with each platform's download, and with archives that cannot be read.

use serde_json::{Value, json};

use super::class::{FIRST_TREE, ROOT_STAYS, SECOND_TREE, notes, project, statuses, students, zip};
use super::{FILES, Workspace, assert_fails, assert_mentions};

const RAR: &[u8] = b"Rar!\x1a\x07\0";

fn moodle() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("Estudiante Ñ_71_assignsubmission_file/P1.zip", project()),
        ("Estudiante Ñ_71_assignsubmission_onlinetext/onlinetext.html", "<p>Hola</p>".into()),
        ("Student A_72_assignsubmission_file_/a.dot", FIRST_TREE.into()),
        ("Student B_73_assignsubmission_file_P1.rar", RAR.into()),
    ]
}

#[tokio::test]
async fn moodle_s_download_becomes_its_grading_worksheet() {
    let workspace = Workspace::new();
    workspace.put("moodle.zip", zip(moodle())).put("downloads/moodle.zip", zip(moodle()));
    for (name, bytes) in moodle() {
        workspace.put(&format!("unpacked/{name}"), bytes);
    }
    workspace.put("rezipped.zip", zip(moodle().into_iter().map(|(name, bytes)| (format!("Tarea 1/{name}"), bytes))));
    for class in ["moodle.zip", "unpacked", "rezipped.zip", "downloads"] {
        let output = workspace.grade_trees(class).await.json();
        assert_eq!(statuses(&output), ["right", "incomplete", "unclear"], "{class}");
        assert_eq!(output["students"][0]["reports"], "estudiante-n-71");
        assert_eq!(
            workspace.rows("grades/moodle.csv"),
            [
                ["Identifier", "Full name", "Last modified (grade)", "Grade", "Feedback comments"],
                ["Participant 71", "Estudiante Ñ", "-", "100", "<p>Mark: 100 of 100.</p>"],
                ["Participant 72", "Student A", "-", "50", "<p>Mark: 50 of 100.</p><p>missing: army2</p>"],
            ]
        );
    }
}

#[tokio::test]
async fn a_spanish_site_s_own_worksheet_is_filled_in_to_its_scale() {
    let workspace = Workspace::new();
    workspace.put("moodle.zip", zip(moodle())).put(
        "hoja.csv",
        "\u{feff}Identificador,\"Nombre completo\",Estado,Calificación,\"Calificación máxima\",\
         \"Última modificación (calificación)\",\"Comentarios de retroalimentación\"\r\n\
         \"Participante 72\",\"Student A\",Enviado,,\"15,00\",\"lunes, 4 de enero de 2027, 10:00\",\r\n\
         \"Participante 74\",\"Student C\",\"Sin entrega\",,\"15,00\",-,\r\n",
    );
    let ran = workspace.grade_trees("moodle.zip --worksheet hoja.csv --language es").await;
    assert_mentions(&ran.stderr, &["Estudiante Ñ is left out of moodle.csv"]);
    let rows = workspace.rows("grades/moodle.csv");
    assert_eq!(rows.len(), 2);
    assert_eq!(
        rows[0][..4],
        ["Identificador", "Nombre completo", "Última modificación (calificación)", "Calificación"]
    );
    assert_eq!(rows[1][..4], ["Participante 72", "Student A", "lunes, 4 de enero de 2027, 10:00", "7.5"]);
    assert_mentions(
        &workspace.read("grades/student-a-72/index.html"),
        &["lang=\"es\"", "árbol del jugador 2", "falta"],
    );
}

#[tokio::test]
async fn canvas_s_download_becomes_its_gradebook() {
    let workspace = Workspace::new();
    let download = zip([
        ("astudent_11_901_P1.zip", project()),
        ("bstudent_LATE_12_902_uno.dot", FIRST_TREE.into()),
        ("bstudent_LATE_12_903_dos-1.dot", SECOND_TREE.into()),
        ("dstudent_14_905_uno.dot", FIRST_TREE.into()),
        ("dstudent_14_906_uno.dot.png", "\u{89}PNG\0".into()),
        ("dstudent_14_907_dos.png", "\u{89}PNG\0".into()),
        ("cstudent_13_904_arbol.png", "\u{89}PNG\0".into()),
    ]);
    let output = workspace.put("submissions.zip", download).grade_trees("submissions.zip").await.json();
    assert_eq!(statuses(&output), ["right", "right", "unclear", "unclear"]);
    assert_eq!(students(&output).map(|grade| &grade["late"]).collect::<Vec<_>>(), [false, true, false, false]);
    assert_mentions(&output["students"][3]["queue"].to_string(), &["army2: not found, but it may be dos.png"]);
    assert_mentions(&output["students"][2]["queue"].to_string(), &["only pictures or documents: arbol.png"]);
    assert_eq!(
        workspace.read("grades/canvas.csv"),
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Tactics\nastudent,11,,,,100\nbstudent,12,,,,100\n"
    );

    workspace.put(
        "gradebook.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab (4),Project (5),Final Score\n,,,,,Manual Posting,,\n\
         \"    Points Possible\",,,,,10.00,20.00,(read only)\n\"A, Student\",11,2019001,a,S1,9.00,,45\n\
         \"C, Student\",13,2019003,c,S1,8.00,12.00,60\n",
    );
    let filling = "submissions.zip --worksheet gradebook.csv";
    assert_fails(&workspace.grade_trees(filling).await, 2, &["--assignment", "Lab (4), Project (5)"]);
    workspace.grade_trees(&format!("{filling} --assignment project")).await.json();
    assert_eq!(
        workspace.read("grades/canvas.csv"),
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Project (5)\n\"A, Student\",11,2019001,a,S1,20\n"
    );
}

#[tokio::test]
async fn students_are_told_apart_by_the_layout_which_is_named() {
    const PLAIN: &str = "a folder or a zip for each student";
    let workspace = Workspace::new();
    let [first, second] = [FIRST_TREE, SECOND_TREE].map(|tree| zip([("a.dot", tree)]));
    workspace.put("zips/edd_2018_201403541_p1.zip", &first).put("zips/edd_2018_201403542_p1.zip", &second);
    workspace.put("folders/p_1_201403541_a/x.zip", &first).put("folders/p_1_201403542_b/x.zip", &second);
    workspace.put("renamed.zip", zip([("astudent_12_345_a.zip", &first), ("astudentb_12_346_b.zip", &second)]));
    workspace.put("alone.zip", zip([("astudent_12_345_a.zip", project())]));
    for (class, expected, layout) in [
        ("zips", &["incomplete"; 2][..], PLAIN),
        ("folders", &["incomplete"; 2], PLAIN),
        ("renamed.zip", &["right"], "from Canvas"),
        ("alone.zip", &["right"], "from Canvas"),
    ] {
        assert_eq!(statuses(&workspace.grade_trees(class).await.json()), expected, "{class}");
        assert_mentions(&workspace.read("grades/index.html"), &[layout]);
    }

    workspace.put("one.zip", zip([("Student A/uno/a.dot", FIRST_TREE), ("Student A/dos/a.dot", SECOND_TREE)]));
    let ran = workspace.warren(&format!("grade one.zip {FILES} --script orders.txt")).await;
    assert_mentions(&ran.stdout, &["2 students", PLAIN]);
    assert_mentions(&ran.stderr, &["Student A, was taken for the class", "--student"]);
}

#[tokio::test]
async fn gradescope_gets_the_results_of_one_submission() {
    let workspace = Workspace::new();
    let results = async || {
        workspace.grade_trees("submission --student 2019001 --reports results").await.json();
        serde_json::from_str::<Value>(&workspace.read("results/results.json")).unwrap()
    };
    workspace.put("submission/uno/a.dot", FIRST_TREE).put("submission/dos/a.dot", ROOT_STAYS);
    let judged = results().await;
    let [first, second] = [0, 1].map(|test| &judged["tests"][test]);
    assert_eq!([&first["score"], &first["max_score"], &second["max_score"]], [50.0; 3]);
    assert_eq!(judged["score"].as_f64().unwrap(), 50.0 + second["score"].as_f64().unwrap());
    assert_mentions(second["output"].as_str().unwrap(), &["wrong", "troop 4"]);
    assert_eq!(judged["extra_data"]["provisional"], false);

    workspace.put("submission/dos/a.dot", "digraph {");
    let unclear = results().await;
    assert_eq!(unclear["extra_data"], json!({"provisional": true, "pending": 50.0}));
    assert_eq!(unclear["visibility"], "after_published");
    assert_mentions(unclear["output"].as_str().unwrap(), &["PROVISIONAL: 50–100 of 100"]);
}

/// Changes a field of the first member's entry in an archive's index.
fn patched(mut archive: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let entry = archive.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    archive[entry + offset..][..bytes.len()].copy_from_slice(bytes);
    archive
}

#[tokio::test]
async fn an_archive_that_cannot_be_read_is_queued_with_its_cause() {
    const FLAGS: usize = 8;
    const CHECKSUM: usize = 16;
    const SIZE: usize = 24;
    let tree = || zip([("a.dot", FIRST_TREE)]);
    let nested = |depth| (1..depth).fold(project(), |inner, _| zip([("inner.zip", inner)]));
    let huge = zip([("a.dot", vec![b' '; 9 << 20])]);
    let cases = [
        ("renamed.zip", RAR.to_vec(), "a RAR archive"),
        ("p.7z", b"7z\xbc\xaf\x27\x1c".to_vec(), "a 7z archive"),
        ("locked.zip", patched(tree(), FLAGS, &[1]), "encrypted"),
        ("cut.zip", tree()[..60].to_vec(), "damaged"),
        ("flipped.zip", patched(tree(), CHECKSUM, b"nope"), "damaged"),
        ("deep.zip", nested(4), "limit of 3 archives"),
        ("large.zip", patched(nested(2), SIZE, &(300_u32 << 20).to_le_bytes()), "limit of 256 MiB"),
        ("understated.zip", patched(huge, SIZE, &[9, 0, 0, 0]), "a.dot: it is"),
        ("many.zip", zip((0..401).map(|number| (format!("{number}.txt"), ""))), "400 text files"),
    ];
    let workspace = Workspace::new();
    for (number, (name, bytes, _)) in cases.iter().enumerate() {
        workspace.put(&format!("class/{number}/{name}"), bytes);
    }
    let output = workspace.put("class/sound.zip", nested(3)).grade_trees("class").await.json();
    for (grade, (name, _, cause)) in students(&output).zip(&cases) {
        assert_eq!((&grade["status"], &grade["pending"]), (&json!("unclear"), &json!(100.0)), "{name}");
        assert_mentions(&grade["queue"].to_string(), &[name, cause]);
    }
    assert_eq!(workspace.rows("grades/canvas.csv")[1..], [["sound", "", "", "", "", "100"]]);

    assert_fails(&workspace.grade_trees("class/0/renamed.zip").await, 2, &["RAR archive", "unpack it"]);
    assert_fails(&workspace.grade_trees("class/3/cut.zip").await, 2, &["neither a folder nor a whole zip"]);
}

#[tokio::test]
async fn hostile_names_stay_text_and_nothing_is_written_outside_the_reports() {
    let workspace = Workspace::new();
    let inner =
        zip([("../../escaped.dot", FIRST_TREE), ("\\<script>x\\b.dot", &ROOT_STAYS.replace("Vida: 0", "Vida: 1"))]);
    workspace.put(
        "in/moodle.zip",
        zip([
            ("../=cmd|<script>_7_assignsubmission_file/../../p.zip", inner),
            ("/.._8_assignsubmission_file/a.dot", FIRST_TREE.into()),
            ("../loose.txt", Vec::new()),
        ]),
    );
    let before = workspace.list("");
    let ran = workspace.grade_trees("in/moodle.zip --reports in/out").await;
    let output = ran.json();
    assert_eq!(workspace.list("").iter().filter(|name| !before.contains(name)).collect::<Vec<_>>(), ["trees.toml"]);
    assert_eq!(workspace.list("in"), ["moodle.zip", "out"]);
    assert_mentions(&ran.stderr, &["in no student's folder", "loose.txt"]);
    assert_eq!(students(&output).map(|grade| &grade["reports"]).collect::<Vec<_>>(), ["student-8", "cmd-script-7"]);
    assert_mentions(
        &notes(&output["students"][1]),
        &["used p.zip/escaped.dot: army1", "used p.zip/<script>x/b.dot: army2"],
    );
    for page in ["index.html", "cmd-script-7/index.html"] {
        let page = workspace.read(&format!("in/out/{page}"));
        assert!(page.contains("=cmd|&lt;script&gt;") && !page.contains("<script"), "{page}");
    }
    assert_eq!(workspace.rows("in/out/grades.csv")[2][0], "'=cmd|<script>");
    assert_eq!(workspace.rows("in/out/moodle.csv")[2][1], "'=cmd|<script>");
}
