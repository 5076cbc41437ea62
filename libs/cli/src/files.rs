//! Reading the files that a command is given.

use std::io::{self, Read};
use std::path::Path;

use warren_engine::text::{Fault, Faults, MAX_FILE_BYTES, Source};
use warren_protocol::Blob;
use warren_protocol::content::File;

use crate::bad_input;

/// A file's bytes. Of one that is too large, only enough is read to tell that.
pub fn load(path: &Path) -> Result<File, Fault> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(File { name, data: Blob(bytes), layer: None }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Fault::in_file(&name, "there is no such file")),
        Err(error) => Err(Fault::in_file(&name, format!("this cannot be read: {error}"))),
    }
}

/// A file's text, however it was saved.
pub fn load_text(path: &Path) -> Result<Source, Faults> {
    let File { name, data, .. } = load(path)?;
    Source::decode(&name, &data.0)
}

/// The bytes of a file that is not a game's, unless there are more than `limit`.
pub fn read(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| bad_input(format!("{}: {error}", path.display())))?;
    if bytes.len() > limit {
        return Err(bad_input(format!("{}: the file is larger than the limit of {} MiB", path.display(), limit >> 20)));
    }
    Ok(bytes)
}
