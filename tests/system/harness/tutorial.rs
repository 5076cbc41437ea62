//! Following a tutorial by reading it out of its page, so that the page cannot go stale.
//!
//! - A fenced block whose opening line has `file=NAME` is written to that file, and `append=NAME` adds to it.
//! - In a `console` block, each `$` line is run by bash, with the built `warren` on the PATH. It goes on after a `\`.
//!   The folder and the exported variables carry over to the next command.
//! - The lines below a command, if any, must be all that it prints, with `…` for any text. It must succeed, unless one
//!   of them starts with `error:`, which means exit status 2.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tokio::process::Command;

use super::{Finished, warren};

/// A reader with an empty folder.
pub struct Tutorial {
    /// Holds the reader's folder, and beside it what the shell remembers.
    root: TempDir,
}

impl Tutorial {
    pub fn new() -> Tutorial {
        let tutorial = Tutorial { root: tempfile::tempdir().unwrap() };
        std::fs::create_dir(tutorial.folder()).unwrap();
        std::fs::write(tutorial.root.path().join("state"), "").unwrap();
        tutorial
    }

    pub fn folder(&self) -> PathBuf {
        self.root.path().join("reader")
    }

    /// The text under a heading such as `## Tutorial`, in a page such as `docs/arena.md`, with its subsections.
    pub fn section(page: &str, heading: &str) -> String {
        let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let level = |line: &str| {
            line.split_once(' ').map(|(marks, _)| marks).filter(|marks| marks.starts_with('#')).map(str::len)
        };
        let mut fenced = false;
        let lines = text.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| {
            fenced ^= line.starts_with("```");
            fenced || level(line).is_none_or(|found| Some(found) > level(heading))
        });
        let section: String = lines.flat_map(|line| [line, "\n"]).collect();
        assert!(!section.is_empty(), "{page} has no heading {heading}");
        section
    }

    /// Does all that the text says, and gives what each command printed.
    pub async fn follow(&self, text: &str) -> Vec<String> {
        let mut printed = Vec::new();
        for block in format!("\n{text}").split("\n```").skip(1).step_by(2) {
            let (opening, body) = block.split_once('\n').unwrap_or((block, ""));
            for (how, name) in opening.split(' ').filter_map(|word| word.split_once('=')) {
                let path = self.folder().join(name);
                let before = match how {
                    "file" => String::new(),
                    "append" => std::fs::read_to_string(&path).unwrap() + "\n",
                    _ => panic!("a block opens with {opening}"),
                };
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::fs::write(path, before + body + "\n").unwrap();
            }
            if opening == "console" {
                for step in format!("\n{body}").replace("\\\n", "").split("\n$ ").skip(1) {
                    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                    printed.push(self.run(command, shown).await);
                }
            }
        }
        assert!(!printed.is_empty(), "the tutorial has no command");
        printed
    }

    async fn run(&self, line: &str, shown: &str) -> String {
        let binary = warren([""; 0]);
        let script = format!(
            r#"exec 2>&1; PATH="$1:$PATH"; . "$0"; trap '{{ export -p; printf "cd %q" "$PWD"; }} > "$0"' EXIT
            {line}"#
        );
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", &script]).arg(self.root.path().join("state"));
        shell.arg(Path::new(binary.as_std().get_program()).parent().unwrap());
        for (name, _) in binary.as_std().get_envs() {
            shell.env_remove(name);
        }
        shell.current_dir(self.folder()).stdin(std::process::Stdio::null()).kill_on_drop(true);
        let Finished { status, stdout, .. } = Finished::from(&mut shell).await;
        let refused = shown.lines().any(|line| line.starts_with("error:"));
        assert_eq!(status, if refused { 2 } else { 0 }, "$ {line}\n{stdout}");
        assert!(
            shown.trim().is_empty() || fits(&tidy(shown), &tidy(&stdout)),
            "$ {line}\n{stdout}\nThe page shows:\n{shown}"
        );
        stdout
    }
}

/// Without the spaces at the ends of lines, which a page does not show.
fn tidy(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('…') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('…').unwrap_or(("", rest));
    let between = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    between.and_then(|text| middle.split('…').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}

#[tokio::test]
async fn a_reader_writes_the_files_and_runs_the_commands() {
    let page = "```text file=a/b\none\n```\n\n```text append=a/b\ntwo\n```\n\n```console\n$ cd a\n$ cat \\\n  b\none\n…o\n```\n";
    assert_eq!(Tutorial::new().follow(page).await, ["", "one\n\ntwo\n"]);
    assert!(fits("a…c…e", "abcde") && !fits("a…d…c…", "abcde") && !fits("ab…bc", "abc") && !fits("a", "ab"));
}
