//! Domination's boards: words apart by spaces, and references by number.

use warren_engine::text::quote;

use super::builder::BoardBuilder;
use super::rows::{Section, Sections, Word};

pub(super) fn read<'a>(sections: &Sections<'a>, builder: &mut BoardBuilder<'a>) {
    for row in sections.rows(Section::Preamble) {
        if let Some((_, title)) =
            row.text.split_once(char::is_whitespace).filter(|(key, _)| key.eq_ignore_ascii_case("name"))
        {
            builder.title(row.part(title).text);
        }
    }
    for (row, number) in sections.rows(Section::Continents).zip(1..) {
        continent(builder, row, number);
    }
    for row in sections.rows(Section::Countries) {
        country(builder, row);
    }
    for row in sections.rows(Section::Borders) {
        let mut ids = uncommented(row).split(is_separator).filter(|word| !word.text.is_empty());
        if let Some(from) = ids.next() {
            builder.borders(from, ids);
        }
    }
}

fn uncommented(row: Word<'_>) -> Word<'_> {
    let mut before = row.text.match_indices(';').map(|(at, _)| row.text.split_at(at).0);
    before.find(|before| before.ends_with(char::is_whitespace)).map_or(row, |before| row.part(before))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// A row's words. Domination splits at spaces alone, so a spreadsheet's separators count only in a row that `fits`
/// with them and not without.
fn words<'a>(row: Word<'a>, fits: fn(&[Word<'a>]) -> bool) -> Vec<Word<'a>> {
    let row = uncommented(row);
    let spaced: Vec<Word<'a>> = row.words().collect();
    if fits(&spaced) {
        return spaced;
    }
    let separators: [fn(char) -> bool; 2] = [|c| matches!(c, ',' | ';' | '\t'), is_separator];
    let split = |separator| row.split(separator).filter(|word| !word.text.is_empty()).collect::<Vec<_>>();
    // Spaces between quotation marks part nothing.
    let tried = if row.text.contains('"') { 1 } else { separators.len() };
    separators.into_iter().take(tried).map(split).find(|words| fits(words)).unwrap_or(spaced)
}

fn is_number(word: Word<'_>) -> bool {
    word.number().is_some()
}

/// `Name bonus colour`, where the colour may be a number too. Only a row that cannot be read so is taken to lack its
/// colour, which is for a picture that we do not use.
fn continent<'a>(builder: &mut BoardBuilder<'a>, row: Word<'a>, number: usize) {
    // In `Asia 9 rgb(1, 2, 3)`, the commas are the colour's.
    let words = words(row, |words| {
        let holds_a_row = |name: Word<'_>| {
            let mut rest = name.text.split_whitespace().skip(1);
            rest.next().is_some_and(|second| second.parse::<u32>().is_ok()) && rest.next().is_some()
        };
        matches!(*words, [name, bonus] | [name, bonus, _] if is_number(bonus) && !holds_a_row(name))
    });
    let is_bonus = |word: Word<'_>| is_number(word) && (word.text == "0" || !word.text.starts_with('0'));
    let bonus = match words[..] {
        [_, _] if is_number(words[1]) => Some(1),
        [_, _, bonus, colour] if is_number(bonus) && !is_number(colour) => Some(2),
        // A bonus with more than a colour after it cannot be told from a number in the name.
        [_, second, _, _, ..] if is_number(second) => None,
        // A colour given as three numbers cannot be told from numbers in the name.
        [_, .., a, b, c, d] if [a, b, c, d].into_iter().all(is_number) => None,
        [_, .., before, last] if !is_number(before) && is_bonus(last) => Some(words.len() - 1),
        [_, .., _, _] => Some(words.len() - 2),
        _ => None,
    };
    match bonus {
        Some(at) => builder.region(number.to_string(), words[0].through(words[at - 1]), Some(words[at])),
        None => {
            builder.fail(row, "a continent is written: Name bonus colour");
            builder.region(number.to_string(), row, None);
        }
    }
}

/// `id Name continent x y`. A name may hold spaces where that leaves no doubt, and the coordinates may be missing.
fn country<'a>(builder: &mut BoardBuilder<'a>, row: Word<'a>) {
    let words = words(
        row,
        |words| matches!(*words, [id, _, region] | [id, _, region, _, _] if is_number(id) && is_number(region)),
    );
    let Some(&id) = words.first() else { return };
    let (name, region, at) = match words[1..] {
        [first, .., region, x, y] => (first.through(words[words.len() - 4]), region, Some([x, y])),
        [name, region] => (name, region, None),
        _ => {
            builder.fail(row, "a country is written: id Name continent x y");
            return builder.unreadable(id);
        }
    };
    if !is_number(id) {
        builder.fail(id, format!("a country's line starts with its number, not {}", quote(id.text)));
    }
    let [third, last] = [words[2], region].map(|word| builder.find_region(word));
    if third.zip(last).is_some_and(|(third, last)| third != last) {
        let (third, last) = (words[2].text, region.text);
        let advice = "write id Name continent x y, with _ for each space in the name";
        builder.fail(words[2], format!("the continent could be {third} or {last}; {advice}"));
    }
    builder.territory(id, name, region, at);
}
