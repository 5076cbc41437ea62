//! A line that names a file's columns.

use warren_engine::text::fold;

use super::table::Cell;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    X,
    Y,
    Id,
    Name,
}

impl Column {
    /// What a header may call it, folded. Of two such columns the one named first here is read.
    fn headings(self) -> &'static [&'static str] {
        match self {
            Column::X => &["x", "posx", "xpos", "posicionx", "positionx", "col", "column", "columna"],
            Column::Y => &["y", "posy", "ypos", "posiciony", "positiony", "row", "fila"],
            Column::Id => &["id", "idtropa", "troopid", "identificador"],
            Column::Name => &[
                "tipo",
                "type",
                "kind",
                "tipoterreno",
                "tipotropa",
                "tipodetropa",
                "terrain",
                "terreno",
                "troop",
                "tropa",
                "unit",
                "unidad",
                "nivel",
                "level",
            ],
        }
    }
}

pub(super) struct Header<'a, const N: usize> {
    cells: Vec<Cell<'a>>,
    /// Which of them heads each column that is read.
    places: [usize; N],
    /// Whether the last column was taken from among several whose headings mean nothing.
    is_guess: bool,
}

impl<'a, const N: usize> Header<'a, N> {
    /// The header that these cells are, if they name all the `columns`. People call the last one anything.
    pub fn read(columns: [Column; N], cells: &[Cell<'a>]) -> Option<Self> {
        if cells.iter().any(|cell| cell.whole_number().is_some()) {
            return None;
        }
        let headings: Vec<String> = cells.iter().map(|cell| fold(cell.text)).collect();
        let known = [Column::X, Column::Y, Column::Id, Column::Name].map(Column::headings);
        let is_known = |place: &usize| known.iter().any(|names| names.contains(&headings[*place].as_str()));
        let mut unknown = (0..cells.len()).filter(|place| !is_known(place));
        let (mut places, mut is_guess) = ([0; N], false);
        for (place, column) in places.iter_mut().zip(columns) {
            match column.headings().iter().find_map(|name| headings.iter().position(|heading| heading == name)) {
                Some(named) => *place = named,
                None if column == Column::Name => (*place, is_guess) = (unknown.next()?, unknown.next().is_some()),
                None => return None,
            }
        }
        Some(Header { cells: cells.to_vec(), places, is_guess })
    }

    /// The cells of a row that are read. Each is the one right under its heading, so that an empty cell moves no other;
    /// a row that is not lined up so must have a value for every heading.
    pub fn arrange(&self, row: &[Cell<'a>]) -> Option<[Cell<'a>; N]> {
        let under = |&place: &usize| row.iter().find(|cell| cell.column == self.cells[place].column).copied();
        let is_within = row.last()?.column <= self.cells.last()?.column;
        let lined_up = self.places.iter().map(under).collect::<Option<Vec<_>>>().filter(|_| is_within);
        match lined_up {
            Some(cells) => cells.try_into().ok(),
            None => (row.len() == self.cells.len()).then(|| self.places.map(|place| row[place])),
        }
    }

    /// A name shows that the last column was guessed right. A number could be anything.
    pub fn doubt(&self, row: [Cell<'a>; N]) -> Option<Cell<'a>> {
        row.last().copied().filter(|cell| self.is_guess && cell.whole_number().is_some())
    }

    /// The headings of the columns that are not read.
    pub fn ignored(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells.iter().enumerate().filter(|(place, _)| !self.places.contains(place)).map(|(_, cell)| cell)
    }
}
