//! Finding the servers' programs, which most systems keep off `PATH`.

use std::path::{Path, PathBuf};

const HOMEBREW: [&str; 3] = ["/opt/homebrew/opt", "/usr/local/opt", "/home/linuxbrew/.linuxbrew/opt"];

/// RabbitMQ's own start script. What Debian and conda put on `PATH` is a wrapper that runs the system's one broker.
pub fn rabbitmq_server() -> PathBuf {
    let usual = homebrew("rabbitmq", "sbin").chain([PathBuf::from("/usr/lib/rabbitmq/bin")]);
    folder_with(&["rabbitmq-server", "rabbitmq-env"], usual, "RabbitMQ").join("rabbitmq-server")
}

pub fn epmd() -> PathBuf {
    folder_with(&["epmd"], homebrew("erlang", "bin"), "Erlang, for RabbitMQ,").join("epmd")
}

pub fn postgres_folder() -> PathBuf {
    let usual = versions("/usr/lib/postgresql", "", "bin").chain(homebrew("postgresql", "bin"));
    folder_with(&["postgres", "initdb", "createdb", "pg_isready"], usual, "PostgreSQL")
}

pub fn pgbouncer() -> PathBuf {
    let usual = homebrew("pgbouncer", "bin").chain([PathBuf::from("/usr/sbin")]);
    folder_with(&["pgbouncer"], usual, "PgBouncer").join("pgbouncer")
}

#[cfg(feature = "browser")]
pub fn firefox() -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain([PathBuf::from("/Applications/Firefox.app/Contents/MacOS")])
        .flat_map(|folder| ["firefox-esr", "firefox"].map(|name| folder.join(name)))
        .find(|program| program.is_file())
        .expect("Firefox is needed but not installed. Run ./dev test, which installs it, or put it on PATH.")
}

/// The first folder with all of `programs`: where the first of them on `PATH` really is, or else a usual place.
fn folder_with(programs: &[&str], usual: impl Iterator<Item = PathBuf>, product: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .filter_map(|folder| Some(folder.join(programs[0]).canonicalize().ok()?.parent()?.to_owned()))
        .chain(usual)
        .find(|folder| programs.iter().all(|program| folder.join(program).is_file()))
        .unwrap_or_else(|| {
            panic!(
                "{product} is needed but not installed. Run ./dev test, which installs it, or put {programs:?} on PATH."
            )
        })
}

fn homebrew(formula: &str, inner: &str) -> impl Iterator<Item = PathBuf> {
    HOMEBREW.into_iter().flat_map(move |root| versions(root, formula, inner))
}

/// Each `root/prefix*/inner`, the newest version first.
fn versions(root: &str, prefix: &str, inner: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = Path::new(root).read_dir().into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let mut folders: Vec<PathBuf> = ours.map(|entry| entry.path().join(inner)).collect();
    folders.sort();
    folders.into_iter().rev()
}
