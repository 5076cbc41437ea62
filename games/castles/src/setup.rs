//! From a table's choices to a board.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Dice, Refusal};

use crate::numbers::within;
use crate::refusal::{BAD_BOARD, BOARD_TOO_SMALL};
use crate::{Goods, Grid, Numbers, ZoneId};

const MIN_TICK_MS: u32 = 20;
const MAX_TICK_MS: u32 = 5000;

/// What a host may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The length of a tick, in milliseconds.
    #[schemars(range(min = MIN_TICK_MS, max = MAX_TICK_MS))]
    pub tick_ms: u32,
    /// The width of the board. By default 3 for up to four players, 4 for up to six and 5 above, or else as `rows`.
    #[schemars(range(min = 1, max = Grid::MAX_SIDE))]
    pub columns: Option<u8>,
    /// The height of the board. By default its width.
    #[schemars(range(min = 1, max = Grid::MAX_SIDE))]
    pub rows: Option<u8>,
    /// Rates, costs and limits.
    pub numbers: Numbers,
}

impl Default for Options {
    fn default() -> Self {
        Options { tick_ms: 500, columns: None, rows: None, numbers: Numbers::default() }
    }
}

impl Options {
    /// The standard game, at a speed that people can play.
    pub(crate) fn rated(self) -> Options {
        Options { tick_ms: self.tick_ms.clamp(250, 1000), numbers: Numbers::default(), ..self }
    }

    fn grid(self, seats: u8) -> Grid {
        let columns = self.columns.or(self.rows).unwrap_or(match seats {
            ..=4 => 3,
            5..=6 => 4,
            7.. => 5,
        });
        Grid { columns, rows: self.rows.unwrap_or(columns) }
    }
}

/// What is the same in every match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// The standard numbers.
    pub numbers: Numbers,
    /// The most zones along a side of the board.
    pub max_side: u8,
}

impl Facts {
    pub(crate) fn new() -> Facts {
        Facts { numbers: Numbers::default(), max_side: Grid::MAX_SIDE }
    }
}

/// All that a match starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub tick_ms: u32,
    pub grid: Grid,
    pub numbers: Numbers,
    /// One for each zone.
    pub deposits: Vec<Goods>,
    /// One for each seat.
    pub starts: Vec<ZoneId>,
}

impl Setup {
    pub(crate) fn draw(options: Options, seats: u8, dice: &mut Dice) -> Result<Setup, Refusal> {
        let (Options { tick_ms, numbers, .. }, grid) = (options, options.grid(seats));
        let blank = Setup { tick_ms, grid, numbers, deposits: Vec::new(), starts: Vec::new() };
        blank.check_choices(seats)?;
        let mut starts = dice.pick(&grid.layouts(seats.into())).cloned().ok_or(BAD_BOARD)?;
        dice.shuffle(&mut starts);
        let spread = numbers.max_deposit - numbers.min_deposit + 1;
        let deposits = grid.zones().map(|zone| match starts.contains(&zone) {
            true => Goods::each(numbers.start_deposit),
            false => Goods::each(numbers.min_deposit).map(|least| least + dice.roll(spread) - 1),
        });
        Ok(Setup { deposits: deposits.collect(), starts, ..blank })
    }

    pub(crate) fn check(&self, seats: u8) -> Result<(), Refusal> {
        self.check_choices(seats)?;
        let on_board: BTreeSet<_> = self.starts.iter().filter(|start| start.0 < self.grid.size()).collect();
        BAD_BOARD.unless(on_board.len() == self.starts.len() && on_board.len() == usize::from(seats))?;
        BAD_BOARD.unless(self.deposits.len() == usize::from(self.grid.size()))?;
        BAD_BOARD.unless(self.deposits.iter().all(|&deposits| Goods::each(Numbers::MAX_DEPOSIT).covers(deposits)))
    }

    fn check_choices(&self, seats: u8) -> Result<(), Refusal> {
        within("tick_ms", self.tick_ms, MIN_TICK_MS..=MAX_TICK_MS)?;
        within("columns", self.grid.columns.into(), 1..=Grid::MAX_SIDE.into())?;
        within("rows", self.grid.rows.into(), 1..=Grid::MAX_SIDE.into())?;
        if self.grid.size() < seats {
            return Err(BOARD_TOO_SMALL.with("zones", self.grid.size()).with("players", seats));
        }
        self.numbers.check()
    }
}
