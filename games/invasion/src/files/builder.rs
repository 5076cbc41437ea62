//! A board being read: regions first, then territories, then borders.

use std::collections::BTreeSet;

use warren_engine::text::{Fault, Faults, Source, printable, quote};

use super::names::Names;
use super::rows::Word;
use super::warnings::{Subject, warnings_for};
use crate::board::{MAX_BONUS, MAX_COORDINATE, MAX_LINKS, MAX_NAME_CHARS, MAX_TERRITORIES};
use crate::{Board, Point, Region, Territory, TerritoryId};

const FEWEST_PLAYERS: usize = 3;

pub(super) struct BoardBuilder<'a> {
    source: &'a Source,
    board: Board,
    /// Where each region and each territory is named.
    region_words: Vec<Word<'a>>,
    territory_words: Vec<Word<'a>>,
    regions: Names,
    territories: Names,
    links: BTreeSet<(usize, usize)>,
    /// Set once a limit is passed. What follows is not read, so references to it would all seem wrong.
    overfull: bool,
    faults: Faults,
    warnings: Faults,
}

/// A name as it is shown.
fn shown(name: &str) -> String {
    printable(name.replace('_', " ").trim()).chars().take(MAX_NAME_CHARS).collect()
}

impl<'a> BoardBuilder<'a> {
    pub fn new(source: &'a Source) -> BoardBuilder<'a> {
        let file = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let name = shown(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        BoardBuilder {
            source,
            board: Board { name, regions: Vec::new(), territories: Vec::new(), chart: None },
            region_words: Vec::new(),
            territory_words: Vec::new(),
            regions: Names::default(),
            territories: Names::default(),
            links: BTreeSet::new(),
            overfull: false,
            faults: Faults::new(),
            warnings: Faults::new(),
        }
    }

    pub fn fail(&mut self, word: Word<'_>, message: impl Into<String>) {
        self.faults.push_with(|| word.fault(self.source, message));
    }

    pub fn warn(&mut self, word: Word<'_>, message: impl Into<String>) {
        self.warnings.push_with(|| word.fault(self.source, message));
    }

    pub fn is_overfull(&self) -> bool {
        self.overfull
    }

    pub fn title(&mut self, title: &str) {
        if !shown(title).is_empty() {
            self.board.name = shown(title);
        }
    }

    /// Adds a region. One whose bonus could not be found has been reported already.
    pub fn region(&mut self, key: String, name: Word<'a>, bonus: Option<Word<'a>>) {
        if !self.has_room(self.board.regions.len(), MAX_TERRITORIES, "continents", name) {
            return;
        }
        if let Err(earlier) = self.regions.add(&key, self.board.regions.len()) {
            return self.repeated(name, self.region_words[earlier]);
        }
        let bonus = bonus.map_or(0, |word| {
            let whole = word.number().filter(|n| n.fract() == 0.0 && (0.0..=f64::from(MAX_BONUS)).contains(n));
            if whole.is_none() {
                self.fail(word, format!("a bonus is a whole number from 0 to {MAX_BONUS}, not {}", quote(word.text)));
            }
            whole.unwrap_or(0.0) as u32
        });
        let region = Region { name: self.name(name), bonus };
        self.board.regions.push(region);
        self.region_words.push(name);
    }

    pub fn territory(&mut self, key: Word<'a>, name: Word<'a>, region: Word<'a>, at: Option<[Word<'a>; 2]>) {
        if self.register_key(key, name) {
            let [x, y] = at.map_or([0, 0], |words| words.map(|word| self.coordinate(word)));
            let found = self.find_region(region);
            if found.is_none() {
                let fault = || region.fault(self.source, format!("unknown continent {}", quote(region.text)));
                self.faults.push_with(|| fault().suggesting(self.regions.suggest(region.text)));
            }
            let (name, region) = (self.name(name), found.unwrap_or(0));
            self.board.territories.push(Territory { name, region, at: Point { x, y }, neighbours: Vec::new() });
        }
    }

    pub fn find_region(&self, word: Word<'_>) -> Option<usize> {
        self.regions.find(word.text)
    }

    /// Notes a territory whose line is at fault, so that borders with it are not blamed as well.
    pub fn unreadable(&mut self, key: Word<'a>) {
        if self.register_key(key, key) {
            let (name, at) = (shown(key.text), Point::default());
            self.board.territories.push(Territory { name, region: 0, at, neighbours: Vec::new() });
        }
    }

    pub fn borders(&mut self, from: Word<'a>, neighbours: impl Iterator<Item = Word<'a>>) {
        let from = self.find(from);
        for word in neighbours {
            match from.zip(self.find(word)) {
                Some((from, to)) if from == to => self.warn(word, "a border with itself is ignored"),
                Some(link) if self.links.contains(&link) => {}
                Some(link) if self.has_room(self.links.len(), MAX_LINKS, "neighbours in all", word) => {
                    self.links.insert(link);
                }
                _ => {}
            }
        }
    }

    pub fn finish(mut self) -> Result<(Board, Vec<Fault>), Faults> {
        for &(from, to) in &self.links {
            self.board.territories[from].neighbours.push(TerritoryId(to as u16));
        }
        let count = self.board.territories.len();
        if count < FEWEST_PLAYERS && !self.overfull {
            let message =
                format!("a board needs a territory for each of {FEWEST_PLAYERS} players, and this has {count}");
            self.faults.push(self.source.fault_in_file(message));
        }
        // A misspelt neighbour would cut territories off as well, and only the spelling needs mending.
        if self.faults.is_empty()
            && let [main, ref strays @ ..] = self.board.sources()[..]
        {
            for &stray in strays {
                let [a, b] = [main, stray].map(|id| quote(self.board.name_of(id)));
                let message = format!("the board could not be won: no borders lead from {a} to {b}, or back");
                self.fail(self.territory_words[stray.index()], message);
            }
        }
        if !self.faults.is_empty() {
            return Err(self.faults);
        }
        self.drop_empty_regions();
        for (subject, message) in warnings_for(&self.board) {
            match subject {
                Subject::Board => self.warnings.push(self.source.fault_in_file(message)),
                Subject::Region(index) => self.warn(self.region_words[index], message),
                Subject::Territory(id) => self.warn(self.territory_words[id.index()], message),
            }
        }
        Ok((self.board, self.warnings.into_warnings()))
    }

    fn drop_empty_regions(&mut self) {
        let used: BTreeSet<usize> = self.board.territories.iter().map(|territory| territory.region).collect();
        for index in (0..self.board.regions.len()).rev().filter(|index| !used.contains(index)) {
            let word = self.region_words.remove(index);
            self.board.regions.remove(index);
            self.warn(word, "this continent has no territory, and was left out");
        }
        for territory in &mut self.board.territories {
            territory.region = used.range(..territory.region).count();
        }
    }

    /// Takes a territory's key, and tells whether the territory is to be added.
    fn register_key(&mut self, key: Word<'a>, name: Word<'a>) -> bool {
        if !self.has_room(self.board.territories.len(), MAX_TERRITORIES, "territories", key) {
            return false;
        }
        let added = self.territories.add(key.text, self.board.territories.len());
        match added {
            Ok(()) => self.territory_words.push(name),
            Err(earlier) => self.repeated(key, self.territory_words[earlier]),
        }
        added.is_ok()
    }

    fn has_room(&mut self, count: usize, limit: usize, things: &str, word: Word<'_>) -> bool {
        if count >= limit && !self.overfull {
            self.fail(word, format!("a board can have at most {limit} {things}"));
            self.overfull = true;
        }
        !self.overfull
    }

    fn repeated(&mut self, word: Word<'_>, earlier: Word<'_>) {
        self.fail(word, format!("{} is on line {} already", quote(word.text), earlier.line_number()));
    }

    fn find(&mut self, word: Word<'_>) -> Option<usize> {
        let found = self.territories.find(word.text);
        if found.is_none() && !self.overfull {
            let fault = || word.fault(self.source, format!("unknown territory {}", quote(word.text)));
            self.faults.push_with(|| fault().suggesting(self.territories.suggest(word.text)));
        }
        found
    }

    fn name(&mut self, word: Word<'_>) -> String {
        if shown(word.text).is_empty() {
            self.fail(word, "the name is missing");
        } else if word.text.chars().count() > MAX_NAME_CHARS {
            self.warn(word, format!("this name was cut to {MAX_NAME_CHARS} characters"));
        }
        shown(word.text)
    }

    /// An empty field counts as 0, like a board with no coordinates.
    fn coordinate(&mut self, word: Word<'_>) -> i32 {
        let number = word.number().filter(|number| number.abs() <= f64::from(MAX_COORDINATE));
        if number.is_none() && !word.text.is_empty() {
            self.fail(word, format!("a coordinate is a number up to {MAX_COORDINATE}, not {}", quote(word.text)));
        }
        number.unwrap_or(0.0).round() as i32
    }
}
