//! The maps that come with the game, read from the same kind of files as anyone's.

use std::sync::LazyLock;

use warren_engine::text::{Faults, Source, fold};
use warren_engine::{Dice, Refusal};

use crate::refusal::NO_SUCH_MAP;
use crate::{Setup, files};

/// The text of a map and of its armies.
pub(crate) struct Files {
    pub name: &'static str,
    pub map: &'static str,
    pub armies: [&'static str; 2],
}

/// The files of these names, in a folder of the crate.
macro_rules! shipped {
    ($folder:literal: $($name:literal),*) => {
        [$(Files {
            name: $name,
            map: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".map")),
            armies: [
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, "-1.army")),
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, "-2.army")),
            ],
        }),*]
    };
}
pub(crate) use shipped;

/// Smallest first.
const FILES: [Files; 5] = shipped!("maps": "millbrook", "twin-isles", "mirror-lake", "high-pass", "long-front");

/// Each map under its name, with its armies. A test sees to it that all of them can be read.
pub(crate) static MAPS: LazyLock<Vec<Setup>> =
    LazyLock::new(|| FILES.iter().filter_map(|files| files.read().ok()).collect());

impl Files {
    pub fn read(&self) -> Result<Setup, Faults> {
        let (mut map, _) = files::read_map(&[Source::new(format!("{}.map", self.name), self.map).into()])?;
        map.name = self.name.to_owned();
        let army = |index: usize| {
            files::read_army(&Source::new(format!("{}-{}.army", self.name, index + 1), self.armies[index]))
        };
        Ok(Setup::new(map, [army(0)?.0, army(1)?.0]))
    }
}

/// The map of this name, or any.
pub(crate) fn choose(name: Option<&str>, dice: &mut Dice) -> Result<Setup, Refusal> {
    let found = match name {
        Some(name) => MAPS.iter().find(|setup| fold(&setup.map.name) == fold(name)),
        None => dice.pick(&MAPS),
    };
    found.cloned().ok_or_else(|| {
        NO_SUCH_MAP.with("maps", FILES.map(|files| files.name).join(", ")).with("map", name.unwrap_or_default())
    })
}

#[cfg(test)]
mod tests {
    use warren_engine::Seat;

    use super::*;
    use crate::{Position, Tactics};

    #[test]
    fn every_map_reads_without_a_warning() {
        for files in FILES {
            assert_eq!(files::check_setup(&files.read().unwrap()).unwrap(), [], "{}", files.name);
        }
    }

    #[test]
    fn every_map_looks_the_same_from_both_sides() {
        for Setup { map, armies, .. } in MAPS.iter() {
            let corner = map.extent().max;
            let opposite = |at: Position| Position::new(corner.x + 1 - at.x, corner.y + 1 - at.y);
            assert!(map.extent().positions().all(|at| map.terrain(at) == map.terrain(opposite(at))), "{}", map.name);
            let turned = armies[0].troops.iter().map(|troop| (troop.id, troop.kind, opposite(troop.at())));
            assert!(turned.eq(armies[1].troops.iter().map(|troop| (troop.id, troop.kind, troop.at()))), "{}", map.name);
        }
    }

    #[test]
    fn nobody_can_be_hit_before_their_first_turn() {
        for setup in MAPS.iter() {
            let game = Tactics::set_up(setup);
            for troop in game.armies.troops(Seat(0)) {
                assert!(game.stands(troop).iter().all(|stand| stand.targets.is_empty()), "{}", setup.map.name);
            }
        }
    }
}
