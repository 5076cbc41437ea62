//! What is kept for each server: the token of the last login, so that even a guest can come back to a match, and the
//! device's token, which outlasts logins.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use url::form_urlencoded::byte_serialize;
use warren_sdk::Credentials;

use crate::private;

const LOGINS: &str = "logins";
const DEVICES: &str = "devices";

pub struct LoginFiles {
    folder: PathBuf,
    name: String,
}

impl LoginFiles {
    /// Each address has files to itself, so no server is ever sent another's token.
    pub fn new(folder: &Path, server: Option<&str>) -> LoginFiles {
        let name = byte_serialize(server.unwrap_or("private").as_bytes()).collect();
        LoginFiles { folder: folder.to_owned(), name }
    }

    pub fn read(&self) -> Credentials {
        let read = |kind| fs::read_to_string(self.folder.join(kind).join(&self.name)).ok();
        Credentials { token: read(LOGINS), device: read(DEVICES) }
    }

    /// With no token, forgets the login but not the device.
    pub fn keep(&self, token: Option<&str>, device: Option<&str>) -> io::Result<()> {
        match token {
            Some(token) => self.write(LOGINS, token)?,
            None => fs::remove_file(self.folder.join(LOGINS).join(&self.name)).or_else(unless_missing)?,
        }
        device.map_or(Ok(()), |device| self.write(DEVICES, device))
    }

    fn write(&self, kind: &str, secret: &str) -> io::Result<()> {
        let folder = self.folder.join(kind);
        private::own_folder(&folder)?;
        // Only its owner can read a temporary file.
        let mut file = NamedTempFile::new_in(&folder)?;
        file.write_all(secret.as_bytes())?;
        file.persist(folder.join(&self.name))?;
        Ok(())
    }
}

fn unless_missing(error: io::Error) -> io::Result<()> {
    if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) }
}
