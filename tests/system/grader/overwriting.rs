//! What `warren grade` refuses to write over, or to remove.

use super::class::project;
use super::{Workspace, assert_fails, assert_mentions};

const GRADEBOOK: &str = "Student,ID,Project (5)\na,11,\nb,12,\n";

fn class() -> Workspace {
    let workspace = Workspace::new();
    workspace.put("class/a.zip", project()).put("class/b.zip", project());
    workspace
}

#[tokio::test]
async fn a_file_that_is_not_warren_s_stops_the_grading_before_anything_is_written() {
    for name in ["index.html", "grades.csv", "canvas.csv", "b/marked-1.svg"] {
        let (workspace, path) = (class(), format!("grades/{name}"));
        assert_fails(&workspace.put(&path, "Mine").grade_trees("class").await, 2, &[&path, "did not write it"]);
        assert_eq!(workspace.read(&path), "Mine");
        assert_eq!(workspace.path("grades").read_dir().unwrap().count(), 1);
    }
}

#[tokio::test]
async fn a_worksheet_saved_over_an_earlier_run_s_file_is_kept() {
    let workspace = class();
    workspace.grade_trees("class").await.json();
    workspace.put("grades/canvas.csv", GRADEBOOK).put("grades/gradebook.csv", GRADEBOOK);
    let ran = workspace.grade_trees("class --worksheet class/../grades/canvas.csv").await;
    assert_fails(&ran, 2, &["canvas.csv", "would write over it"]);
    assert_eq!(workspace.read("grades/canvas.csv"), GRADEBOOK);
    workspace.grade_trees("class --worksheet grades/gradebook.csv").await.json();
    assert_eq!(workspace.read("grades/gradebook.csv"), GRADEBOOK);
}

#[tokio::test]
async fn reports_with_no_list_of_written_files_are_known_by_their_sheet() {
    let workspace = class();
    workspace.put("grades/grades.csv", "\u{feff}student,status,winner\na,played,\nb,played,\n");
    workspace.put("grades/index.html", "Earlier").put("grades/a/index.html", "Earlier");
    assert_fails(&workspace.grade_trees("class/a.zip --student a").await, 2, &["other students' reports"]);
    workspace.grade_trees("class").await.json();
    assert_mentions(&workspace.read("grades/index.html"), &["2 students"]);
}

#[tokio::test]
async fn one_student_is_not_graded_into_the_reports_of_others() {
    let workspace = class();
    for earlier in ["class", "class/a.zip --student a"] {
        workspace.grade_trees(earlier).await.json();
        let before = workspace.list("grades");
        let ran = workspace.grade_trees("class/b.zip --student b").await;
        assert_fails(&ran, 2, &["other students' reports", "another --reports"]);
        assert_eq!(workspace.list("grades"), before);
        std::fs::remove_dir_all(workspace.path("grades")).unwrap();
    }
}
