//! Conquest's boards: fields apart by commas, and references by name.

use warren_engine::text::fold;

use super::builder::BoardBuilder;
use super::rows::{Section, Sections, Word};

pub(super) fn read<'a>(sections: &Sections<'a>, builder: &mut BoardBuilder<'a>) {
    for row in sections.rows(Section::Map) {
        // The format has no title, but the picture is named after the board.
        if let Some((_, image)) = row.text.split_once('=').filter(|(key, _)| fold(key) == "image") {
            let file = image.rsplit(['/', '\\']).next().unwrap_or(image);
            builder.title(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        }
    }
    for row in sections.rows(Section::Continents) {
        let (name, bonus) = match row.text.rsplit_once('=') {
            Some((name, bonus)) => (row.part(name), Some(row.part(bonus))),
            None => {
                builder.fail(row, "a continent is written: Name=bonus");
                (row, None)
            }
        };
        builder.region(name.text.to_owned(), name, bonus);
    }
    let mut borders = Vec::new();
    for row in sections.rows(Section::Territories) {
        let separator = [',', ';', '\t', '|'].into_iter().find(|&c| row.text.matches(c).count() >= 3).unwrap_or(',');
        let mut fields = row.split(move |c| c == separator);
        match [(); 4].map(|()| fields.next()) {
            [_, Some(x), Some(y), _] if is_header(x, y) => {}
            [Some(name), Some(x), Some(y), Some(region)] => {
                builder.territory(name, name, region, Some([x, y]));
                if !builder.is_overfull() {
                    borders.push((name, fields.filter(|field| !field.text.is_empty())));
                }
            }
            [name, ..] => {
                builder.fail(row, "a territory is written: Name,x,y,Continent,neighbour,neighbour…");
                builder.unreadable(name.unwrap_or(row));
            }
        }
    }
    for (from, neighbours) in borders {
        builder.borders(from, neighbours);
    }
}

fn is_header(x: Word<'_>, y: Word<'_>) -> bool {
    x.text.eq_ignore_ascii_case("x") && y.text.eq_ignore_ascii_case("y")
}
