//! A checkout has the same bytes wherever it is made.

use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn git(folder: &Path, arguments: &[&str]) -> String {
    let mut git = Command::new("git");
    git.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).current_dir(folder).args(arguments);
    let output = git.output().expect("git is needed. Run ./dev test, which installs it");
    assert!(output.status.success(), "git {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Clones the source as it is now, committed or not, with the setting that Git for Windows has.
pub fn clone_with_autocrlf() -> tempfile::TempDir {
    let (origin, clone) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    git(origin.path(), &["init"]);
    git(origin.path(), &["--work-tree", ROOT, "-c", "core.looseCompression=0", "add", "--all"]);
    git(origin.path(), &["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--message=Source"]);
    git(clone.path(), &["clone", "--config", "core.autocrlf=true", origin.path().to_str().unwrap(), "."]);

    let files = git(clone.path(), &["ls-files", "-z"]);
    assert!(files.contains("deploy/secrets.sh") && files.contains("tests/frozen/"));
    let read = |folder: &Path, file| std::fs::read(folder.join(file)).unwrap();
    let changed: Vec<&str> =
        files.split_terminator('\0').filter(|&file| read(clone.path(), file) != read(ROOT.as_ref(), file)).collect();
    assert!(changed.is_empty(), "the checkout changed {changed:?}");
    clone
}

#[test]
fn autocrlf_changes_no_file() {
    let clone = clone_with_autocrlf();
    assert_eq!(git(clone.path(), &["status", "--porcelain"]), "");
}
