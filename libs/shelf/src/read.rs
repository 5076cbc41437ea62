//! From files' bytes to what a game makes of them.

use warren_engine::text::{Fault, Faults, MAX_FILE_BYTES, Source, printable};
use warren_engine::{Catalog, Format, Reading, Refusal, Shelf, Upload};
use warren_protocol::content::File;
use warren_protocol::reasons::{FILE_COUNT, NO_SUCH_FORMAT};

/// The most files that make one upload.
pub const MAX_FILES: usize = 64;
/// A file's name is repeated in each of its faults.
const MAX_NAME_CHARS: usize = 200;

/// Reads files as the format called `kind`, or else as the one that they look most like, on `shelf` or on any.
pub fn read(
    catalog: Catalog,
    shelf: Option<Shelf>,
    kind: Option<&str>,
    files: &[File],
) -> Result<(Format, Reading), Refusal> {
    let uploads = decode(files)?;
    let formats = catalog.iter().flat_map(|rules| rules.info().formats);
    let formats = formats.filter(|format| shelf.is_none_or(|shelf| format.shelf == shelf));
    let likeness =
        |format: &Format| uploads.iter().map(|upload| i32::from((format.likeness)(&upload.source))).sum::<i32>();
    let wanted = formats.clone().filter(|format| kind.is_none_or(|kind| format.kind == kind));
    // Of equals, the minimum is the first in the catalog.
    let format = wanted.min_by_key(|format| -likeness(format)).ok_or_else(|| {
        let kinds: Vec<&str> = formats.map(|format| format.kind).collect();
        NO_SUCH_FORMAT.with("kind", kind.unwrap_or("that")).with("kinds", kinds.join(", "))
    })?;
    Ok((*format, (format.read)(&uploads)?))
}

fn decode(files: &[File]) -> Result<Vec<Upload>, Refusal> {
    if !(1..=MAX_FILES).contains(&files.len()) {
        return Err(FILE_COUNT.with("limit", MAX_FILES));
    }
    let (mut uploads, mut faults, mut bytes) = (Vec::new(), Faults::new(), 0);
    for File { name, data, layer } in files {
        let name = short_name(name);
        bytes += data.0.len();
        if bytes > MAX_FILE_BYTES && data.0.len() <= MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            faults.push(Fault::in_file(&name, format!("together, the files are larger than the limit of {limit} MiB")));
            break;
        }
        match Source::decode(&name, &data.0) {
            Ok(source) => uploads.push(Upload { source, layer: *layer }),
            Err(fault) => faults.append(fault),
        }
    }
    Ok(faults.or_ok(uploads)?)
}

/// The end of a path says the most about it.
pub(crate) fn short_name(name: &str) -> String {
    let excess = name.chars().count().saturating_sub(MAX_NAME_CHARS);
    printable(&name.chars().skip(excess).collect::<String>())
}
