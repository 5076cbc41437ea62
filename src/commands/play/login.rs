//! The token of the last login on each server, so that even a guest can come back to a match.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use url::form_urlencoded::byte_serialize;

pub struct LoginFile {
    folder: PathBuf,
    name: String,
}

impl LoginFile {
    /// Each address has a file to itself, so no server is ever sent another's token.
    pub fn new(folder: &Path, server: Option<&str>) -> LoginFile {
        let name = byte_serialize(server.unwrap_or("private").as_bytes()).collect();
        LoginFile { folder: folder.join("logins"), name }
    }

    pub fn token(&self) -> Option<String> {
        std::fs::read_to_string(self.folder.join(&self.name)).ok()
    }

    pub fn keep(&self, token: Option<&str>) -> io::Result<()> {
        let path = self.folder.join(&self.name);
        let Some(token) = token else {
            return std::fs::remove_file(path)
                .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) });
        };
        std::fs::create_dir_all(&self.folder)?;
        // Only its owner can read a temporary file.
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(token.as_bytes())?;
        file.persist(path)?;
        Ok(())
    }
}
