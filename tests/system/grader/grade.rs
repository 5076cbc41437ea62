use super::{Desk, SCRIPT, assert_fails, assert_mentions, result};

#[tokio::test]
async fn a_class_is_graded_past_its_failures() {
    let desk = Desk::new();
    desk.put("saved.json", result().to_string());
    desk.put_match("class/=1+1 <b>/");
    desk.put_match("class/student 2/src/").put("class/student 2/src/field.map", "1,1;gramma");
    desk.put_match("class/student 3/").put("class/student 3/one.army", "1,2,6;tanque");
    desk.put_match("class/student 10/").put("class/student 10/one.army", "1,1,2;artilleria\n1,2,5;tanque");
    desk.put("class/student 11.zip", "PK");

    let ran = desk.warren("grade class --script orders.txt --expect saved.json --format dot --json").await;
    let output = ran.json();
    let statuses: Vec<_> = output["students"].as_array().unwrap().iter().map(|grade| grade["status"].clone()).collect();
    assert_eq!(statuses, ["as-expected", "faults", "illegal-order", "differs", "faults"]);
    assert_mentions(&ran.stderr, &["[2/5] student 2: faults", "[5/5]"]);

    let csv = desk.read("grades/grades.csv");
    assert_mentions(&csv, &["\n'=1+1 <b>,as expected,,2,2,", "did you mean grama?", "pre-order is 2 5, expected 5 2"]);
    let page = desk.read("grades/index.html");
    assert_mentions(&page, &["=1+1 &lt;b&gt;", "href=\"004-student-10/index.html\"", "unpack it"]);
    assert_mentions(&desk.read("grades/002-student-2/index.html"), &["1,1;gramma"]);
    assert_mentions(&desk.read("grades/004-student-10/army1.dot"), &["life 144 / 150"]);
}

#[tokio::test]
async fn a_student_may_bring_their_own_script_and_result() {
    let desk = Desk::new();
    desk.put_match("class/a/").put("class/a/partida.txt", SCRIPT).put("class/a/expected.json", result().to_string());
    for _and_again_with_the_reports_in_the_folder in 0..2 {
        let ran = desk.warren("grade class --reports class/out --format dot").await;
        assert_mentions(&ran.stdout, &["1 student (as expected: 1)"]);
    }
    assert_fails(&desk.warren("grade class/a").await, 2, &["has no folders"]);
    assert_fails(&desk.warren("grade class --script field.map").await, 2, &["field.map:1", "unknown order"]);
}
