//! Domination's boards: words apart by spaces, and references by number.

use warren_engine::text::quote;

use super::rows::{Section, Sections, Word};
use super::sketch::Sketch;

pub(super) fn read<'a>(sections: &Sections<'a>, sketch: &mut Sketch<'a>) {
    for row in sections.rows(Section::Preamble) {
        if let Some((_, title)) =
            row.text.split_once(char::is_whitespace).filter(|(key, _)| key.eq_ignore_ascii_case("name"))
        {
            sketch.title(row.part(title).text);
        }
    }
    for (row, number) in sections.rows(Section::Continents).zip(1..) {
        continent(sketch, row, number);
    }
    for row in sections.rows(Section::Countries) {
        country(sketch, row);
    }
    for row in sections.rows(Section::Borders) {
        let mut ids = words(row);
        if let Some(from) = ids.next() {
            sketch.borders(from, ids);
        }
    }
}

/// The words of a row, up to any comment.
fn words(row: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    let row = row.part(row.text.split(" ;").next().unwrap_or(row.text));
    row.split(|c| c.is_whitespace() || matches!(c, ',' | ';')).filter(|word| !word.text.is_empty())
}

/// `Name bonus colour`. The colour is for a picture that we lack, and may be missing.
fn continent<'a>(sketch: &mut Sketch<'a>, row: Word<'a>, number: usize) {
    let words: Vec<Word<'a>> = words(row).collect();
    let (name, bonus) = match words[..] {
        [first, .., bonus] if bonus.number().is_some() => (first.through(words[words.len() - 2]), Some(bonus)),
        [first, .., bonus, _] => (first.through(words[words.len() - 3]), Some(bonus)),
        _ => (row, None),
    };
    if bonus.is_none() {
        sketch.fail(row, "a continent is written: Name bonus colour");
    }
    sketch.region(number.to_string(), name, bonus);
}

/// `id Name continent x y`. A name may hold spaces, and the coordinates may be missing.
fn country<'a>(sketch: &mut Sketch<'a>, row: Word<'a>) {
    let words: Vec<Word<'a>> = words(row).collect();
    let Some(&id) = words.first() else { return };
    let (name, region, at) = match words[1..] {
        [first, .., region, x, y] => (first.through(words[words.len() - 4]), region, Some([x, y])),
        [name, region] => (name, region, None),
        _ => {
            sketch.fail(row, "a country is written: id Name continent x y");
            return sketch.unreadable(id);
        }
    };
    if id.number().is_none() {
        sketch.fail(id, format!("a country's line starts with its number, not {}", quote(id.text)));
    }
    sketch.territory(id, name, region, at);
}
