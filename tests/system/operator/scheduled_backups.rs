//! The backups that a server makes by itself.

use std::fs;
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::path::{Path, PathBuf};

use super::*;
use crate::harness::registered;

const OFTEN: &str = "--set backups.interval_seconds=1 --set backups.keep_last=2";
const MADE_AT: &str = "warren_backup_timestamp_seconds";
const FAILURES: &str = "warren_backup_failures_total";

fn folder(server: &Server) -> PathBuf {
    server.data().join("backups")
}

/// The oldest first.
fn backups(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.starts_with('2')).collect();
    names.sort();
    names
}

/// Waits for this many to be begun and finished.
async fn more_are_made(server: &Server, count: usize) {
    let process = server.processes.last().unwrap();
    let made = || process.log().matches("backed up to").count();
    let before = made();
    eventually("more backups", || async { made() > before + count }).await;
}

async fn users_in(server: &Server, name: &str) -> Value {
    operate(server, &["backup", "--check", folder(server).join(name).to_str().unwrap()]).await.json()["users"].take()
}

/// Stops it, and gives its newest backup another date, as if it were the only one and had been made then.
async fn with_one_backup_from(day: &str) -> (Server, PathBuf) {
    let mut server = Server::embedded().await;
    let made = operate(&server, &["backup", "--label", "test"]).await.json()["file"].take();
    let mark = made.as_str().unwrap().rsplit('-').nth(1).unwrap();
    let dated = folder(&server).join(format!("{day}T000000Z-{mark}.warren.gz"));
    server.processes[0].kill().await;
    fs::rename(made.as_str().unwrap(), &dated).unwrap();
    (server, dated)
}

#[tokio::test]
async fn they_are_private_and_whole_and_only_our_own_old_ones_go() {
    let on_postgres = [OFTEN];
    for mut server in [Server::embedded_with(OFTEN).await, Server::cluster(&on_postgres).await] {
        registered(&server.url(), "Ada").await;
        more_are_made(&server, 0).await;
        let (first, folder) = (backups(&folder(&server)).pop().unwrap(), folder(&server));
        let [theirs, draft] = ["monday.warren.gz", ".warren-draft-left"].map(|name| folder.join(name));
        [&theirs, &draft].iter().for_each(|path| fs::write(path, "text").unwrap());
        more_are_made(&server, 3).await;
        assert!(server.processes[0].metric("warren_backup_bytes").await > 1000.0);
        assert!(server.processes[0].terminate().await.success());

        let names = backups(&folder);
        // One more if midnight has just passed.
        assert!((2..=3).contains(&names.len()) && (names.len() == 3 || !names.contains(&first)), "{names:?}");
        assert!(theirs.exists() && !draft.exists());
        let newest = folder.join(names.last().unwrap());
        assert_eq!([&folder, &newest].map(|it| it.metadata().unwrap().permissions().mode() & 0o777), [0o700, 0o600]);
        assert!(fs::read(&newest).unwrap().starts_with(&[0x1f, 0x8b]));
        assert_eq!(users_in(&server, names.last().unwrap()).await, 1);
    }
}

#[tokio::test]
async fn an_overdue_one_is_made_at_the_start_and_a_restart_adds_none() {
    let (mut server, _) = with_one_backup_from("2020-01-01").await;
    assert_eq!(diagnosis(&server, "backups").await["verdict"], "warning");
    server.processes[0].restart().await;
    eventually("a new backup", || async { server.processes[0].metric(MADE_AT).await > 1.7e9 }).await;
    let (made_at, names) = (server.processes[0].metric(MADE_AT).await, backups(&folder(&server)));
    assert_eq!(names.len(), 2);
    let found = diagnosis(&server, "backups").await;
    assert!(found["verdict"] == "ok" && found["found"].as_str().unwrap().contains(&names[1]), "{found}");

    server.processes[0].restart().await;
    eventually("the same backup", || async { server.processes[0].metric(MADE_AT).await == made_at }).await;
    assert_eq!(server.processes[0].metric("warren_backup_interval_seconds").await, 86_400.0);
    assert_eq!(backups(&folder(&server)), names);

    // One that has been damaged since does not count.
    server.processes[0].kill().await;
    fs::File::options().write(true).open(folder(&server).join(&names[1])).unwrap().set_len(500).unwrap();
    server.processes[0].restart().await;
    eventually("another backup", || async { server.processes[0].metric(MADE_AT).await > made_at }).await;
}

#[tokio::test]
async fn one_from_the_future_stays_and_delays_no_other() {
    let (mut server, future) = with_one_backup_from("2999-01-01").await;
    server.add(OFTEN).await.ready().await;
    more_are_made(&server, 2).await;
    assert!(future.exists());
}

#[tokio::test]
async fn a_lost_database_ages_out_none_of_its_backups() {
    let mut server = Server::embedded_with(OFTEN).await;
    registered(&server.url(), "Ada").await;
    more_are_made(&server, 2).await;
    server.processes[0].kill().await;
    let good = backups(&folder(&server));
    for file in ["warren.db", "warren.db-wal", "warren.db-shm"] {
        fs::remove_file(server.data().join(file)).unwrap();
    }
    server.processes[0].restart().await;
    more_are_made(&server, 3).await;
    assert!(backups(&folder(&server)).starts_with(&good));
    assert!(diagnosis(&server, "backups").await["found"].as_str().unwrap().contains("of another database"));
}

#[tokio::test]
async fn the_last_one_before_the_tables_were_emptied_stays() {
    use diesel::connection::SimpleConnection;

    let server = Server::embedded_with(OFTEN).await;
    registered(&server.url(), "Ada").await;
    more_are_made(&server, 1).await;
    let db = warren_store::Db::sqlite(&server.data().join("warren.db")).unwrap();
    db.write(|conn| conn.batch_execute("DELETE FROM accounts_users")).await.unwrap();
    more_are_made(&server, 4).await;
    let kept = backups(&folder(&server)).into_iter().find(|name| name.contains("before-loss")).unwrap();
    assert_eq!(users_in(&server, &kept).await, 1);
}

#[tokio::test]
async fn a_failure_is_counted_and_tried_again_while_play_goes_on() {
    let mut server = Server::unstarted().await;
    fs::write(folder(&server), "a file in the way").unwrap();
    server.add(OFTEN).await.ready().await;
    eventually("two failures", || async { server.processes[0].metric(FAILURES).await >= 2.0 }).await;
    assert!(server.processes[0].log().contains("a backup has failed"));
    assert!(server.processes[0].get("/metrics").await.1.contains(&format!("{MADE_AT} 0")));
    one_user_match(&registered(&server.url(), "Ada").await.0).await;
    fs::remove_file(folder(&server)).unwrap();
    more_are_made(&server, 0).await;
}

#[tokio::test]
async fn no_other_user_makes_the_folder_since_the_server_could_not_use_it() {
    let server = Server::unstarted().await;
    let (database, backup) = (server.data().join("warren.db"), server.data().join("monday.warren"));
    // Only root can give a file away. For anyone else, what is root's will do.
    match rustix::process::geteuid().is_root() {
        true => fs::write(&database, "").and_then(|()| chown(&database, Some(65_534), None)).unwrap(),
        false => symlink("/", &database).unwrap(),
    }
    fs::write(&backup, "").unwrap();
    for command in [["backup", "--label", "mine"], ["restore", "--replace", backup.to_str().unwrap()]] {
        let refused = server.operate(&command).await;
        assert!(refused.status == 2 && refused.stderr.contains("as the server's own user"), "{refused:?}");
    }
    assert!(!folder(&server).exists());
}

#[tokio::test]
async fn two_processes_with_one_folder_make_each_backup_once() {
    let (mut server, _) = with_one_backup_from("2020-01-01").await;
    for _ in 0..2 {
        server.add("backups").await;
    }
    for process in &server.processes[1..] {
        process.ready().await;
        eventually("a new backup", || async { process.metric(MADE_AT).await > 1.7e9 }).await;
        assert_eq!(process.metric(FAILURES).await, 0.0);
    }
    assert_eq!(backups(&folder(&server)).len(), 2);
}

#[tokio::test]
async fn an_older_versions_data_is_backed_up_before_it_is_migrated_unless_they_are_off() {
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/0.1.0/warren.db");
    let (mut on, mut off) = (Server::unstarted().await, Server::unstarted().await);
    for (server, flags) in [(&mut on, ""), (&mut off, "--set backups.enabled=false")] {
        fs::write(server.data().join("warren.db"), fs::read(&old).unwrap()).unwrap();
        for command in [&["stats"][..], &["user", "Ada"], &["signup-code", "list"]] {
            let refused = server.operate(command).await;
            assert!(refused.status == 2 && refused.stderr.contains("older version's"), "{refused:?}");
        }
        server.add(flags).await.ready().await;
    }
    eventually("a scheduled one besides", || async { backups(&folder(&on)).len() == 2 }).await;
    let name = &backups(&folder(&on)).into_iter().find(|name| name.contains("before-upgrade")).unwrap();
    let found = operate(&on, &["backup", "--check", folder(&on).join(name).to_str().unwrap()]).await.json();
    assert!(found["rows_by_table"]["combat_pulses"].is_u64(), "{name}: {found}");
    assert!(!folder(&off).exists() && !off.processes[0].get("/metrics").await.1.contains("warren_backup"));
}
