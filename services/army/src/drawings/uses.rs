//! What each of a student's files is used as: what they chose, or else what its content and name say.

use warren_engine::dot::is_dot;
use warren_engine::text::{Faults, Source, printable};
use warren_engine::{Catalog, Format};
use warren_protocol::drawings::{FileUse, SubmittedFile, WhyUnused};
use warren_tactics::files::paths;

use super::exam;

/// A file's name is repeated in each of its faults.
const MAX_NAME_CHARS: usize = 200;
/// A file whose extension says nothing must look this much like a map or an army to be taken for one.
const SURE_LIKENESS: u8 = 70;

pub(super) const MAP: FileUse = FileUse::Map { layer: None };
pub(super) const ARMIES: [FileUse; 2] = [FileUse::Army { player: 1 }, FileUse::Army { player: 2 }];
pub(super) const ORDERS: FileUse = FileUse::Orders {};
pub(super) const EXAM: FileUse = FileUse::Exam {};
pub(super) const DRAWING: FileUse = FileUse::Drawing { after: None, or_later: false };
/// An army whose player is yet to be settled.
const SOME_ARMY: FileUse = FileUse::Army { player: 0 };

pub(super) struct File {
    pub name: String,
    pub source: Result<Source, Faults>,
    pub used: FileUse,
    /// Whether the student said what it is.
    chosen: bool,
}

impl File {
    /// Whether it is used as the same kind of thing, whatever the layer, player or moment.
    pub fn is_like(&self, other: FileUse) -> bool {
        std::mem::discriminant(&self.used) == std::mem::discriminant(&other)
    }

    fn text(&self) -> Option<&str> {
        self.source.as_ref().ok().map(|source| source.text.trim())
    }
}

/// The files in the order given, each with its use. A match takes the place of all but the drawings.
pub(super) fn assign(catalog: Catalog, submitted: Vec<SubmittedFile>, has_match: bool) -> Vec<File> {
    let read = |SubmittedFile { name, data, used }| {
        let excess = name.chars().count().saturating_sub(MAX_NAME_CHARS);
        let name = printable(&name.chars().skip(excess).collect::<String>());
        let source = Source::decode(&name, &data.0);
        File {
            used: used.unwrap_or_else(|| guess(catalog, &name, source.as_ref().ok())),
            chosen: used.is_some(),
            name,
            source,
        }
    };
    let mut files: Vec<File> = submitted.into_iter().map(read).collect();
    for file in files.iter_mut().filter(|file| has_match && !file.is_like(DRAWING)) {
        file.used = unused(WhyUnused::Spare);
    }

    let mut likeliest: Vec<&mut File> = files.iter_mut().collect();
    likeliest.sort_by_cached_key(|file| (!file.chosen, paths::precedence(&file.name)));
    leave_out_spares(&mut likeliest);
    assign_players(&mut likeliest);
    files
}

/// A file whose extension declares what it is counts as that whatever its faults, so that they are shown.
fn guess(catalog: Catalog, name: &str, source: Option<&Source>) -> FileUse {
    let declared = match paths::extension(name).as_str() {
        "map" => Some(MAP),
        "army" => Some(SOME_ARMY),
        "script" | "orders" => Some(ORDERS),
        "dot" | "gv" => Some(DRAWING),
        "json" if paths::stem(name).first().is_some_and(|word| word == "exam") => Some(EXAM),
        _ => None,
    };
    let Some(source) = source else { return declared.unwrap_or(unused(WhyUnused::NotText)) };
    if is_dot(&source.text) {
        return DRAWING;
    }
    if exam::is_index(source) {
        return EXAM;
    }
    let is_sure = |it: &&Format| declared.is_some() || it.kind == "script" || (it.likeness)(source) >= SURE_LIKENESS;
    match catalog.identify(&[source.clone().into()]).ok().filter(is_sure).map(|format| format.kind) {
        Some("map") => MAP,
        Some("army") => SOME_ARMY,
        Some("script") => ORDERS,
        _ => declared.unwrap_or(unused(WhyUnused::Unknown)),
    }
}

/// Leaves out, of the files that were not chosen, those that the likelier ones before them leave no room for.
fn leave_out_spares(files: &mut [&mut File]) {
    for index in 0..files.len() {
        let (earlier, [file, ..]) = files.split_at_mut(index) else { continue };
        let rivals: Vec<_> = earlier.iter().filter(|other| other.is_like(file.used)).collect();
        let is_spare = match file.used {
            _ if file.chosen => continue,
            FileUse::Drawing { .. } | FileUse::Unused { .. } => continue,
            FileUse::Map { .. } => {
                paths::is_set_aside(&file.name) && rivals.iter().any(|it| !paths::is_set_aside(&it.name))
            }
            FileUse::Army { .. } => rivals.len() >= ARMIES.len(),
            FileUse::Orders {} | FileUse::Exam {} => !rivals.is_empty(),
        };
        if rivals.iter().any(|rival| rival.text().is_some() && rival.text() == file.text()) {
            file.used = unused(WhyUnused::Copy);
        } else if is_spare {
            file.used = unused(WhyUnused::Spare);
        }
    }
}

fn assign_players(files: &mut [&mut File]) {
    let mut free: Vec<FileUse> = ARMIES.into_iter().filter(|army| files.iter().all(|it| it.used != *army)).collect();
    let armies: Vec<_> = files.iter_mut().filter(|file| !file.chosen && file.used == SOME_ARMY).collect();
    let second_first = match &armies[..] {
        [a, b] => !paths::is_first_player(&a.name, &b.name),
        [alone] => paths::stem(&alone.name).iter().any(|word| ["2", "dos", "two"].contains(&word.as_str())),
        _ => false,
    };
    if second_first {
        free.reverse();
    }
    armies.into_iter().zip(free).for_each(|(file, army)| file.used = army);
}

fn unused(why: WhyUnused) -> FileUse {
    FileUse::Unused { why: Some(why) }
}
