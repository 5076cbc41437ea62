//! The files of a run. All are checked before a server is asked, so that every fault of every file comes at once.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use warren_engine::text::{Fault, Faults, Source};
use warren_engine::{Catalog, Refusal};
use warren_judge::Truth;
use warren_protocol::Shelf;
use warren_protocol::content::{File, Upload};
use warren_tactics::files::{check_setup, read_army, read_map};
use warren_tactics::script::{self, Order};
use warren_tactics::{Readings, Setup};

use super::expect::Expected;
use warren_cli::bad_input;
use warren_cli::files::{load, load_text};

/// A map file, and the layer that it is assigned to.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    pub layer: Option<u32>,
    pub path: PathBuf,
}

impl FromStr for MapFile {
    type Err = &'static str;

    /// `LAYER=FILE` or `FILE`. A file's own name may have a `=` in it.
    fn from_str(text: &str) -> Result<MapFile, Self::Err> {
        let is_number = |text: &str| text.trim_start_matches('-').parse::<u128>().is_ok();
        match text.split_once('=').filter(|(layer, _)| is_number(layer)) {
            None => Ok(MapFile { layer: None, path: text.into() }),
            Some((layer, path)) => {
                let layer = layer.parse().map_err(|_| "a layer is a whole number from 0")?;
                Ok(MapFile { layer: Some(layer), path: path.into() })
            }
        }
    }
}

/// The flags that name a match's files.
#[derive(clap::Args)]
pub struct FileFlags {
    /// A map file. With LAYER= all its cells go to that layer, and otherwise each to its terrain's level
    #[arg(long = "map", required = true, num_args = 1.., value_name = "[LAYER=]FILE")]
    maps: Vec<MapFile>,
    /// An army file. Give player 1's, then player 2's
    #[arg(long = "army", required = true, num_args = 1.., value_name = "FILE")]
    armies: Vec<PathBuf>,
    /// The orders, one a line: move 4 2,13 or attack 4 6 or wait 4 or end
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
}

impl FileFlags {
    pub fn paths(&self, expect: Option<PathBuf>) -> anyhow::Result<Paths> {
        let armies = self.armies.clone().try_into();
        let armies = armies.map_err(|_| bad_input("give --army twice: player 1's file, then player 2's"))?;
        Ok(Paths { maps: self.maps.clone(), armies, script: self.script.clone(), expect })
    }
}

/// Where a run's files are.
#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    pub maps: Vec<MapFile>,
    pub armies: [PathBuf; 2],
    pub script: Option<PathBuf>,
    pub expect: Option<PathBuf>,
}

/// Files that are each without fault. Whether they fit together is the server's to say.
pub struct Inputs {
    pub map: Upload,
    pub armies: [Upload; 2],
    pub script: Script,
    pub expected: Option<Expected>,
}

impl Inputs {
    /// The match, played in memory, to hold drawings against.
    pub fn truth(&self, setup: Setup) -> Result<Truth, Faults> {
        check_setup(&setup)?;
        let orders = &self.script.orders;
        let truth = Truth::new(setup, orders.iter().map(|order| order.action).collect());
        truth.map_err(|illegal| self.script.blame(orders[illegal.index], &illegal.refusal).into())
    }

    /// The match that the files make, before its first turn.
    pub fn setup(&self, readings: Readings) -> Result<Setup, Faults> {
        let decode = |upload: &Upload| -> Result<Vec<_>, Faults> {
            let source = |file: &File| Source::decode(&file.name, &file.data.0);
            upload
                .files
                .iter()
                .map(|file| Ok(warren_engine::Upload { source: source(file)?, layer: file.layer }))
                .collect()
        };
        let army = |upload: &Upload| -> Result<_, Faults> {
            let file = decode(upload)?.pop().ok_or_else(|| Fault::in_file("the army", "it has no file"))?;
            Ok(read_army(&file.source)?.0)
        };
        let (map, _) = read_map(&decode(&self.map)?)?;
        Ok(Setup { readings, ..Setup::new(map, [army(&self.armies[0])?, army(&self.armies[1])?]) })
    }
}

/// The orders of a run.
pub struct Script {
    source: Source,
    pub orders: Vec<Order>,
}

impl Script {
    pub fn parse(source: Source, catalog: Catalog) -> Result<Script, Faults> {
        match script::parse(&source) {
            Ok(orders) => Ok(Script { orders, source }),
            // Of a file that is something else, one line's fault is enough.
            Err(faults) => Err(match catalog.mistaken(&source, &script::FORMAT.noun()) {
                Some(mistaken) => [mistaken].into_iter().chain(faults.iter().take(1).cloned()).collect(),
                None => faults,
            }),
        }
    }

    /// The order's line, with the rule that it broke.
    pub fn blame(&self, order: Order, refusal: &Refusal) -> Fault {
        self.source.fault(order.line, refusal.message.clone())
    }
}

/// A run's files, already in memory.
pub struct Texts {
    pub maps: Vec<File>,
    pub armies: [File; 2],
    pub script: Option<Source>,
    pub expect: Option<Source>,
}

impl Paths {
    pub fn read(&self, catalog: Catalog) -> Result<Inputs, Faults> {
        let maps = self.maps.iter().map(|MapFile { layer, path }| Ok(File { layer: *layer, ..load(path)? }));
        let armies = self.armies.each_ref().map(|path| upload(catalog, "army", [load(path)]));
        let common = read_common(catalog, self.script.as_deref(), self.expect.as_deref());
        gather(upload(catalog, "map", maps), armies, common)
    }
}

impl Texts {
    pub fn read(self, catalog: Catalog) -> Result<Inputs, Faults> {
        let armies = self.armies.map(|file| upload(catalog, "army", [Ok(file)]));
        let common = parse_common(catalog, self.script.map(Ok), self.expect.map(Ok));
        gather(upload(catalog, "map", self.maps.into_iter().map(Ok)), armies, common)
    }
}

type Common = Result<(Script, Option<Expected>), Faults>;

fn gather(map: Result<Upload, Faults>, armies: [Result<Upload, Faults>; 2], common: Common) -> Result<Inputs, Faults> {
    let mut faults = Faults::new();
    let map = map.map_err(|found| faults.append(found));
    let [first, second] = armies.map(|army| army.map_err(|found| faults.append(found)));
    match (map, first, second, common.map_err(|found| faults.append(found))) {
        (Ok(map), Ok(first), Ok(second), Ok((script, expected))) => {
            Ok(Inputs { map, armies: [first, second], script, expected })
        }
        _ => Err(faults),
    }
}

/// The script and the expected result, which a whole class may have in common. No script has no orders.
pub fn read_common(catalog: Catalog, script: Option<&Path>, expect: Option<&Path>) -> Common {
    parse_common(catalog, script.map(load_text), expect.map(load_text))
}

fn parse_common(
    catalog: Catalog,
    script: Option<Result<Source, Faults>>,
    expect: Option<Result<Source, Faults>>,
) -> Common {
    let script = script.unwrap_or_else(|| Ok(Source::new("", ""))).and_then(|text| Script::parse(text, catalog));
    let expected = expect.map(|text| Expected::parse(&text?, catalog)).transpose();
    match (script, expected) {
        (Ok(script), Ok(expected)) => Ok((script, expected)),
        (Err(faults), Ok(_)) | (Ok(_), Err(faults)) => Err(faults),
        (Err(mut faults), Err(more)) => {
            faults.append(more);
            Err(faults)
        }
    }
}

fn upload(
    catalog: Catalog,
    kind: &str,
    loaded: impl IntoIterator<Item = Result<File, Fault>>,
) -> Result<Upload, Faults> {
    let (shelf, mut faults) = (Shelf::of(kind), Faults::new());
    let files: Vec<File> =
        loaded.into_iter().filter_map(|file| file.map_err(|fault| faults.push(fault)).ok()).collect();
    if !files.is_empty() || faults.is_empty() {
        match warren_uploads::read(catalog, Some(shelf), Some(kind), &files) {
            Ok(_) => {}
            Err(Refusal { faults: Some(found), .. }) => faults.append(*found),
            Err(refusal) => faults.push(Fault::in_file(&format!("the {kind}"), refusal.message)),
        }
    }
    faults.or_ok(Upload { shelf, kind: Some(kind.to_owned()), name: None, files, save: false, basis: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_before_the_sign_is_a_layer() {
        let read = |text: &str| text.parse::<MapFile>().map(|file| (file.layer, file.path));
        assert_eq!(read("3=a=b.map"), Ok((Some(3), "a=b.map".into())));
        assert_eq!(read("a=b.map"), Ok((None, "a=b.map".into())));
        assert!(read("-1=a.map").is_err());
    }
}
