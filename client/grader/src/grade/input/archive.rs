//! What is needed to read zip archives as they really come.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::platform::Label;
use warren_tactics::files::paths::extension;

/// Tools' folders, in which nothing is a student's own work.
const SKIPPED: [&str; 2] = ["__MACOSX", "node_modules"];
/// Archives that are not read, by their first bytes.
const SIGNATURES: [(&[u8], &str); 5] =
    [(b"Rar!\x1a", "RAR"), (b"7z\xbc\xaf", "7z"), (b"\x1f\x8b", "gzip"), (b"\xfd7zXZ", "xz"), (b"BZh9", "bzip2")];

pub fn is_archive(name: &str) -> bool {
    matches!(extension(name).as_str(), "zip" | "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" | "bz2")
}

/// The kind of an archive that is no zip, whatever it is called.
pub fn other_kind(head: &[u8]) -> Option<&'static str> {
    let signed = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)).map(|(_, kind)| *kind);
    signed.or((head.get(257..262) == Some(b"ustar")).then_some("tar"))
}

/// Whether a file or folder is hidden, or a tool's.
pub fn is_skipped(name: &str) -> bool {
    // A student's name on Moodle may start with a dot too.
    (name.starts_with('.') && (name.starts_with("._") || Label::parse(name).is_none())) || SKIPPED.contains(&name)
}

/// The path of a member, unless it is skipped. It is only ever a label, so `..` and a leading `/` are simply left out.
/// A folder's ends with `/`.
pub fn member_path(archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> Option<String> {
    let mut name = archive.name_for_index(index)?.to_owned();
    // macOS writes UTF-8 without saying so.
    if !name.is_ascii()
        && let Ok(member) = archive.by_index_raw(index)
        && let Ok(utf8) = str::from_utf8(member.name_raw())
    {
        name = utf8.to_owned();
    }
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
    let end = if name.ends_with(['/', '\\']) { "/" } else { "" };
    (!parts.is_empty() && !parts.iter().any(|part| is_skipped(part))).then(|| parts.join("/") + end)
}

/// A file that each clone opens anew, so that threads read one archive at once and parse its index only once.
pub struct Reopened {
    path: PathBuf,
    file: Option<BufReader<File>>,
}

impl Reopened {
    pub fn new(path: &Path) -> Reopened {
        Reopened { path: path.to_owned(), file: None }
    }

    fn file(&mut self) -> io::Result<&mut BufReader<File>> {
        let file = self.file.take().map_or_else(|| File::open(&self.path).map(BufReader::new), Ok)?;
        Ok(self.file.insert(file))
    }
}

impl Clone for Reopened {
    fn clone(&self) -> Reopened {
        Reopened::new(&self.path)
    }
}

impl Read for Reopened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for Reopened {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file()?.stream_position()
    }
}
