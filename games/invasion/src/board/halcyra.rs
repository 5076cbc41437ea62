//! Halcyra, the board that ships with the game. Its land borders are read off its chart, so the two cannot disagree.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Board, Chart, Point, Region, Territory};

/// Name, bonus, and where the name is written.
const REGIONS: [(&str, u32, i32, i32); 6] = [
    ("Rimeland", 3, 285, 276),
    ("Aldermark", 7, 1138, 300),
    ("Emberwaste", 6, 905, 718),
    ("Crown Isle", 5, 462, 530),
    ("Verdance", 4, 245, 752),
    ("Tern Isles", 2, 490, 774),
];

/// Mark on the chart, name, region, and where the armies stand.
const TERRITORIES: [(char, &str, usize, i32, i32); 42] = [
    ('A', "Skarn", 0, 85, 116),
    ('B', "Hoarfell", 0, 200, 74),
    ('C', "Icemere", 0, 311, 86),
    ('D', "Narwick", 0, 415, 135),
    ('E', "Ulvdal", 0, 159, 207),
    ('F', "Grimtarn", 0, 270, 179),
    ('G', "Sealholm", 0, 88, 288),
    ('H', "Westwatch", 1, 604, 91),
    ('I', "Oakhame", 1, 720, 63),
    ('J', "Brackwold", 1, 833, 106),
    ('K', "Highcairn", 1, 948, 67),
    ('L', "Farrow", 1, 1127, 95),
    ('M', "Lowmarch", 1, 677, 167),
    ('N', "Elderlea", 1, 789, 206),
    ('O', "Thornvale", 1, 919, 191),
    ('P', "Dunmoor", 1, 1041, 200),
    ('Q', "Kingsgate", 1, 966, 287),
    ('R', "Ashgate", 2, 1001, 387),
    ('S', "Saffra", 2, 1116, 417),
    ('T', "Ochre Bay", 2, 908, 468),
    ('U', "Kiln", 2, 1020, 497),
    ('V', "Zarrakh", 2, 1116, 564),
    ('W', "Mirage", 2, 908, 579),
    ('X', "Dunesea", 2, 1011, 621),
    ('Y', "Cinder Cape", 2, 1088, 699),
    ('Z', "Lanthorn", 3, 455, 287),
    ('a', "Aurel", 3, 574, 319),
    ('b', "Vesper", 3, 710, 338),
    ('c', "Corvane", 3, 437, 407),
    ('d', "Solmont", 3, 571, 434),
    ('e', "Belisar", 3, 688, 447),
    ('f', "Fernhollow", 4, 111, 445),
    ('g', "Mossgard", 4, 226, 391),
    ('h', "Liana", 4, 127, 560),
    ('i', "Jadewater", 4, 255, 511),
    ('j', "Tamarind", 4, 344, 599),
    ('k', "Orchis", 4, 220, 638),
    ('l', "Rainsend", 4, 89, 673),
    ('m', "Gannet", 5, 478, 695),
    ('n', "Petrel", 5, 557, 585),
    ('o', "Skua", 5, 636, 706),
    ('p', "Fulmar", 5, 748, 606),
];

/// The borders that cross the sea, by the marks at their ends.
const LANES: [[char; 2]; 15] = [
    ['D', 'H'],
    ['D', 'Z'],
    ['G', 'f'],
    ['K', 'L'],
    ['L', 'P'],
    ['N', 'b'],
    ['T', 'e'],
    ['W', 'p'],
    ['c', 'i'],
    ['j', 'm'],
    ['m', 'n'],
    ['m', 'o'],
    ['n', 'o'],
    ['n', 'p'],
    ['o', 'p'],
];

impl Board {
    /// The board of a table that chooses no other.
    pub fn shipped() -> Board {
        static HALCYRA: LazyLock<Board> = LazyLock::new(halcyra);
        HALCYRA.clone()
    }
}

fn halcyra() -> Board {
    let chart = Chart {
        marks: TERRITORIES.iter().map(|(mark, ..)| mark).collect(),
        rows: include_str!("halcyra.txt").lines().map(str::to_owned).collect(),
        cell: 18,
        captions: REGIONS.iter().map(|&(_, _, x, y)| Point { x, y }).collect(),
    };
    let lanes = LANES.iter().filter_map(|&[a, b]| chart.marked(a).zip(chart.marked(b)));
    let links: BTreeSet<_> = chart.contacts().chain(lanes).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let territory = |&(mark, name, region, x, y): &(char, &str, usize, i32, i32)| Territory {
        name: name.to_owned(),
        region,
        at: Point { x, y },
        neighbours: links.iter().filter(|(from, _)| Some(*from) == chart.marked(mark)).map(|&(_, to)| to).collect(),
    };
    Board {
        name: "Halcyra".to_owned(),
        regions: REGIONS.iter().map(|&(name, bonus, ..)| Region { name: name.to_owned(), bonus }).collect(),
        territories: TERRITORIES.iter().map(territory).collect(),
        chart: Some(chart),
    }
}
