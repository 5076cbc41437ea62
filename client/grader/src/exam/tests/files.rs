//! An exam's folder, and its pages.

use std::fs;
use std::path::Path;

use warren_engine::Seed;
use warren_judge::{Drawing, Truth, Verdict};
use warren_tactics::reports::Language;

use super::exams;
use crate::exam::paper::{Content, Paper};
use crate::exam::{Exam, by_student, key, seed_for};

fn texts(exam: &Exam, student: Option<&str>, language: Language) -> Vec<(String, String)> {
    let text = |(path, content)| match content {
        Content::Text(text) => (path, text),
        Content::Picture(_) => panic!("no pictures were asked for"),
    };
    Paper { exam, student, language }.files(false).unwrap().into_iter().map(text).collect()
}

fn write(folder: &Path, exam: &Exam, student: Option<&str>) {
    for (path, text) in texts(exam, student, Language::En) {
        fs::create_dir_all(folder.join(&path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
}

fn load(folder: &Path) -> Result<Exam, String> {
    Exam::load(folder, *warren_catalog::RULES).map_err(|faults| faults.to_string())
}

/// If this changes, an assistant who lost an exam's folder can no longer make it again: say so in the changelog.
#[test]
fn a_seed_gives_the_same_files_everywhere() {
    let exam = Exam::generate("año 2027").unwrap();
    let files = exam.inputs().into_iter().chain(exam.records().unwrap());
    let digest = files.fold(Seed([0; 32]), |digest, (_, text)| digest.derive(&text, 0));
    assert_eq!(digest.hash(), "ead9a5288826c4919cfa1075f8b8d8393c57f3de07431bc2753599af1d147ac5");
}

#[test]
fn each_student_s_exam_is_found_and_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let ids = ["201900001", "Ñ-2"];
    let exams = ids.map(|id| Exam::generate(&seed_for("s", id)).unwrap());
    ids.iter().zip(&exams).for_each(|(id, exam)| write(folder.path(), exam, Some(id)));

    let found = by_student(folder.path());
    assert_eq!(found, by_student(&folder.path().join("keys")));
    assert_eq!(Vec::from_iter(found.iter().map(|(id, _)| id)), ids);
    for ((_, folder), exam) in found.iter().zip(exams) {
        let mut loaded = load(folder).unwrap();
        // An army that is read is named after its whole path.
        loaded
            .setup
            .armies
            .iter_mut()
            .zip(&exam.setup.armies)
            .for_each(|(read, made)| read.name.clone_from(&made.name));
        assert_eq!(loaded, exam);
        assert_eq!(by_student(folder), []);
    }
}

#[test]
fn an_edit_that_spoils_an_exam_is_named() {
    let exam = Exam::generate("s").unwrap();
    for (file, old, new, fault) in [
        ("orders.txt", "end\n", "wait 100\n", "orders.txt:"),
        ("capa0.map", "agua", "agau", "capa0.map:1"),
        ("exam.json", "\"saves\"", "saves", "exam.json:3"),
        ("exam.json", "\"after\": 0", "\"after\": 99", "after order 99"),
        ("exam.json", "\"player\": 1", "\"player\": 3", "does not have"),
        ("exam.json", "paso03-funcional", "paso01-lista", "twice"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &exam, None);
        let path = folder.path().join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(old, new, 1)).unwrap();
        let faults = load(folder.path()).unwrap_err();
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn the_handout_has_each_order_and_save_and_no_answer() {
    let exam = Exam::generate("<secret>").unwrap();
    for (language, answers) in
        [(Language::En, ["life", "destroyed", "child"]), (Language::Es, ["vida", "destruida", "hijo"])]
    {
        let files = texts(&exam, None, language);
        let handout: Vec<_> = files.iter().filter(|(path, _)| path.starts_with("handout/")).collect();
        let [.., (_, sheet)] = handout[..] else { panic!("there is no handout") };
        assert_eq!(handout.len(), 8);
        assert_eq!(sheet.matches("<td class=\"number\">").count(), exam.orders.len());
        assert!(exam.saves.iter().all(|save| sheet.contains(&format!("{}.dot", save.name))));

        let (_, key) = files.iter().find(|(path, _)| path == "key/index.html").unwrap();
        let (_, sheet) = sheet.rsplit_once("</style>").unwrap();
        for answer in answers.into_iter().chain(["&lt;secret&gt;"]) {
            assert!(key.contains(answer) && !sheet.contains(answer), "{answer}");
        }
    }
}

#[test]
fn the_key_itself_is_judged_right() {
    for (exam, language) in exams(4).zip([Language::En, Language::Es].into_iter().cycle()) {
        let steps = exam.replay(exam.setup.readings).unwrap();
        let drawings = steps.iter().map(|step| Drawing {
            file: format!("{}.dot", step.save.name),
            text: key::drawing(step, language).unwrap().source,
            after: vec![step.save.after],
        });
        let truth = Truth::new(exam.setup.clone(), exam.orders.clone()).unwrap();
        for judgement in truth.judge(&Vec::from_iter(drawings)).drawings {
            assert_eq!(judgement.verdict, Verdict::Right, "seed {}: {judgement:?}", exam.seed);
        }
    }
}
