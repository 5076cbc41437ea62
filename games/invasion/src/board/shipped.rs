//! The boards that ship with the game. Their land borders are read off their charts, so the two cannot disagree.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::halcyra::HALCYRA;
use super::kesmere::KESMERE;
use super::ombrava::OMBRAVA;
use super::{Board, Chart, Point, Region, Territory};

/// One of the boards that ship with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ShippedBoard {
    /// 42 territories on six lands across a sea.
    #[default]
    Halcyra,
    /// 30 territories on the banks of a river.
    Ombrava,
    /// 18 territories round a lake, for a short match.
    Kesmere,
}

impl ShippedBoard {
    /// All of them, the largest first.
    pub const ALL: [ShippedBoard; 3] = [Self::Halcyra, Self::Ombrava, Self::Kesmere];

    /// Its territories, borders and shapes.
    pub fn board(self) -> Board {
        static BOARDS: LazyLock<[Board; 3]> = LazyLock::new(|| [HALCYRA, OMBRAVA, KESMERE].map(Design::build));
        BOARDS[self as usize].clone()
    }
}

impl Board {
    /// The board of a table that chooses no other.
    pub fn shipped() -> Board {
        ShippedBoard::default().board()
    }
}

/// A shipped board as it is written down.
pub(super) struct Design {
    pub name: &'static str,
    /// The rows of its [`Chart`].
    pub chart: &'static str,
    /// Name, bonus, and where the name is written.
    pub regions: &'static [(&'static str, u32, i32, i32)],
    /// Mark on the chart, name, region, and where the armies stand.
    pub territories: &'static [(char, &'static str, usize, i32, i32)],
    /// The borders that cross water, by the marks at their ends.
    pub lanes: &'static [[char; 2]],
}

impl Design {
    fn build(self) -> Board {
        let chart = Chart {
            marks: self.territories.iter().map(|(mark, ..)| mark).collect(),
            rows: self.chart.lines().map(str::to_owned).collect(),
            cell: 18,
            captions: self.regions.iter().map(|&(_, _, x, y)| Point { x, y }).collect(),
        };
        let lanes = self.lanes.iter().filter_map(|&[a, b]| chart.marked(a).zip(chart.marked(b)));
        let links: BTreeSet<_> = chart.contacts().chain(lanes).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        let territory = |&(mark, name, region, x, y): &(char, &str, usize, i32, i32)| Territory {
            name: name.to_owned(),
            region,
            at: Point { x, y },
            neighbours: links.iter().filter(|(from, _)| Some(*from) == chart.marked(mark)).map(|&(_, to)| to).collect(),
        };
        Board {
            name: self.name.to_owned(),
            regions: self.regions.iter().map(|&(name, bonus, ..)| Region { name: name.to_owned(), bonus }).collect(),
            territories: self.territories.iter().map(territory).collect(),
            chart: Some(chart),
        }
    }
}
