//! The machine's other users can read nothing that Warren stores.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::*;
use crate::harness::warren;

fn with_contents(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).chain([folder.to_owned()]).collect()
}

fn open_to_others(folder: &Path) -> Vec<PathBuf> {
    let paths = with_contents(folder).into_iter();
    paths.filter(|path| path.metadata().unwrap().permissions().mode() & 0o077 != 0).collect()
}

fn open_up(path: &PathBuf) {
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

#[tokio::test]
async fn a_new_data_folder_is_private_and_an_old_one_becomes_so() {
    let mut server = Server::unstarted().await;
    let folder = server.data().join("new");
    server.add(&format!("--data {}", folder.display())).await.ready().await;
    assert_eq!(with_contents(&folder).len(), 5, "the database, its two helpers, the lock and the folder");
    assert_eq!(open_to_others(&folder), [""; 0].map(PathBuf::from));

    server.processes[0].kill().await;
    with_contents(&folder).iter().for_each(open_up);
    server.processes[0].restart().await;
    assert_eq!(open_to_others(&folder), [""; 0].map(PathBuf::from));
}

#[tokio::test]
async fn in_a_folder_that_holds_other_things_only_warrens_files_are_closed() {
    let mut server = Server::unstarted().await;
    let folders = [server.data().join("www"), server.data().to_owned()];
    fs::create_dir(&folders[0]).unwrap();
    folders.iter().for_each(open_up);
    server.add("").await.ready().await;
    assert_eq!(open_to_others(server.data()), folders);
}

#[tokio::test]
async fn a_backup_is_private_whether_it_is_named_or_redirected() {
    let (server, folder) = (Server::embedded().await, tempfile::tempdir().unwrap());
    let [named, redirected] = ["named", "redirected"].map(|name| folder.path().join(name));
    operate(&server, &["backup", named.to_str().unwrap()]).await.json();
    let output = fs::File::create(&redirected).unwrap();
    open_up(&redirected);
    let backup = warren(["backup", "-"]).envs(server.variables.clone()).stdout(output).status();
    assert!(backup.await.unwrap().success());
    assert!(fs::read_to_string(&redirected).unwrap().lines().last().unwrap().contains("sha256"));
    assert!(open_to_others(folder.path()).iter().all(|path| path == folder.path()));
}
