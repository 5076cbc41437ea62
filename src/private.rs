//! Keeping the data folder from the machine's other users: it holds password hashes, and the seeds of live matches.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

pub const DATABASE_FILE: &str = "warren.db";
pub const BACKUPS_FOLDER: &str = "backups";
const LOCK_FILE: &str = "warren.lock";

/// Makes the folder and its database file if they are missing, and closes them to others in any case.
///
/// SQLite gives the files that it puts beside a database the same permissions as that.
pub fn prepare(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Never opened if it exists: closing it again would drop the locks that SQLite holds in this process.
    match for_owner().create_new(true).open(folder.join(DATABASE_FILE)) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
        _ => {}
    }
    #[cfg(unix)]
    unix::close_all(folder);
    Ok(())
}

/// Makes a folder that holds nothing but Warren's, and closes it to others with all that is in it.
pub fn own_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    unix::close_tree(folder);
    Ok(())
}

/// Makes a folder that an operator has named, and closes it to others unless it holds something that is not ours.
pub fn folder_for(folder: &Path, is_ours: impl Fn(&str) -> bool) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.flatten().all(|entry| entry.file_name().to_str().is_some_and(&is_ours)) {
        #[cfg(unix)]
        unix::close_unless_shared(folder);
    }
    Ok(())
}

pub fn lock_file(folder: &Path) -> io::Result<File> {
    open_for_locking(&folder.join(LOCK_FILE))
}

pub fn open_for_locking(path: &Path) -> io::Result<File> {
    for_owner().create(true).open(path)
}

/// The id of a file's owner, if that is not the user of this process.
#[cfg(unix)]
pub fn other_owner(path: &Path) -> Option<u32> {
    let owner = std::os::unix::fs::MetadataExt::uid(&fs::metadata(path).ok()?);
    (owner != rustix::process::geteuid().as_raw()).then_some(owner)
}

#[cfg(not(unix))]
pub fn other_owner(_: &Path) -> Option<u32> {
    None
}

/// Closes standard output to others, if a shell has made it a file.
pub fn close_output() {
    #[cfg(unix)]
    {
        use rustix::fs::{FileType, Mode, fchmod, fstat};
        if fstat(io::stdout()).is_ok_and(|it| FileType::from_raw_mode(it.st_mode) == FileType::RegularFile) {
            let _it_may_be_another_users = fchmod(io::stdout(), Mode::RUSR | Mode::WUSR);
        }
    }
}

pub fn for_owner() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

#[cfg(unix)]
mod unix {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// The folders that Warren makes in a data folder, and the one that comes with a volume.
    const OWN_FOLDERS: [&str; 3] = ["play", BACKUPS_FOLDER, "lost+found"];
    const STICKY: u32 = 0o1000;
    const OTHERS: u32 = 0o077;

    pub fn close_all(folder: &Path) {
        let databases = ["", "-wal", "-shm", "-journal"].map(|ending| format!("{DATABASE_FILE}{ending}"));
        for path in databases.iter().map(String::as_str).chain([LOCK_FILE]).map(|name| folder.join(name)) {
            // Some file systems have no permissions to set, and that is no reason not to serve.
            if let Some(error) = close(&path).err().filter(|error| error.kind() != ErrorKind::NotFound) {
                tracing::warn!(%error, "other users of this machine may be able to read {}", path.display());
            }
        }
        close_unless_shared(folder);
    }

    pub fn close_unless_shared(folder: &Path) {
        if !is_shared(folder) {
            let _its_files_are_closed = close(folder);
        }
    }

    /// It follows no link. Once the top is closed the rest is out of reach, so a failure below does no harm.
    pub fn close_tree(path: &Path) {
        let _some_file_systems_cannot = close(path);
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        entries.filter(|it| it.file_type().is_ok_and(|it| !it.is_symlink())).for_each(|it| close_tree(&it.path()));
    }

    fn close(path: &Path) -> io::Result<()> {
        let mode = fs::metadata(path)?.permissions().mode();
        if mode & OTHERS == 0 { Ok(()) } else { fs::set_permissions(path, Permissions::from_mode(mode & !OTHERS)) }
    }

    /// Closing a folder such as `/tmp`, `/srv` or a home would lock others out of what is not Warren's.
    fn is_shared(folder: &Path) -> bool {
        let is_foreign =
            |entry: fs::DirEntry| entry.path().is_dir() && !OWN_FOLDERS.iter().any(|&name| entry.file_name() == name);
        fs::metadata(folder).is_ok_and(|it| it.permissions().mode() & STICKY != 0)
            || fs::read_dir(folder).into_iter().flatten().flatten().any(is_foreign)
    }
}
