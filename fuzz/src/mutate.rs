//! Edits that keep a text well formed. Changing bytes at random seldom gets past the syntax, to the checks behind it.

use std::ops::Range;

use warren_engine::{Dice, Seed};

const NUMBERS: &str = "0 1 2 3 7 12 16 17 100 255 256 257 1000 9999 65535 65536 2147483647 2147483648 4294967295 \
    9007199254740992 9223372036854775807 18446744073709551615 -1 -2147483648 0.5 1e30";
/// Words of the generation language that few seeds have.
const WORDS: &str = "example expect turn self foe not rolls uses switches sends option stages critical miss chance \
    first pick hits turns item charges forbids absorbs drain discard force switch damage current accuracy evasion";

/// A libFuzzer mutator: edits the first `size` bytes of `data`, and returns their new number.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let edit = choose_edit(&data[..size], &mut Dice::new(Seed::from_number(seed.into()), 0));
    match edit.map(|(old, new)| [&data[..old.start], new, &data[old.end..size]].concat()) {
        Some(text) if text.len() <= max_size.min(data.len()) => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// What to replace, and with what. Nothing leaves the choice to libFuzzer.
fn choose_edit<'a>(text: &'a [u8], dice: &mut Dice) -> Option<(Range<usize>, &'a [u8])> {
    let [here, there] = [(); 2].map(|()| dice.index(text.len().max(1)));
    let is_word = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'-';
    match dice.index(10) {
        0 | 1 => {
            let numbers: Vec<&str> = NUMBERS.split(' ').collect();
            Some((run(text, here, u8::is_ascii_digit)?, dice.pick(&numbers)?.as_bytes()))
        }
        2 => Some((run(text, here, is_word)?, &text[run(text, there, is_word)?])),
        3 => Some((inside_brackets(text, here)?, &[])),
        4 => Some((inside_brackets(text, here)?, &text[inside_brackets(text, there)?])),
        5 => Some((run(text, here, is_word)?, dice.pick(&WORDS.split(' ').collect::<Vec<_>>())?.as_bytes())),
        6 => {
            let in_line = |byte: &u8| *byte != b'\n';
            Some((run(text, here, in_line)?, &text[run(text, there, in_line)?]))
        }
        _ => None,
    }
}

/// The first whole run of bytes of one kind that does not end before a place.
fn run(text: &[u8], from: usize, fits: impl Fn(&u8) -> bool) -> Option<Range<usize>> {
    let found = from + text[from..].iter().position(&fits)?;
    let before = text[..found].iter().rev().take_while(|byte| fits(byte)).count();
    Some(found - before..found + text[found..].iter().take_while(|byte| fits(byte)).count())
}

/// What the first pair of brackets or braces after a place holds.
fn inside_brackets(text: &[u8], from: usize) -> Option<Range<usize>> {
    let (start, mut depth) = (from + text[from..].iter().position(|byte| b"[{".contains(byte))? + 1, 1);
    let length = text[start..].iter().position(|byte| {
        depth += i32::from(b"[{".contains(byte)) - i32::from(b"]}".contains(byte));
        depth == 0
    })?;
    Some(start..start + length)
}
