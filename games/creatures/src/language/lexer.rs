//! From text to tokens. Keywords are in lower case and names are not, so no name can ever clash with the language.

use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, iterator, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser};

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A keyword or a sign.
    Word,
    /// One or more capitalised words.
    Name,
    Quoted,
    /// A quotation that its line does not close.
    Unclosed,
    Number,
    Open,
    Close,
    /// The end of a line, or a semicolon.
    End,
}

impl Token<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.kind == Kind::Word && self.text == word
    }

    /// What a name or a quotation says, with single spaces.
    pub fn content(&self) -> String {
        self.text.trim_matches(QUOTES).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Word processors curl them.
const QUOTES: [char; 3] = ['"', '“', '”'];

type Input<'a> = LocatingSlice<&'a str>;
type Lexed<T> = Result<T, EmptyError>;

/// Never fails: a character that belongs nowhere is a word that no rule will accept.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let token = kind.with_taken().with_span().map(|((kind, text), span)| Token { kind, text, span });
    let mut input = LocatingSlice::new(text);
    iterator(&mut input, preceded((take_while(0.., is_blank), opt(comment)), token)).collect()
}

/// A piece of a file without its comments and line breaks.
pub fn one_line(text: &str) -> String {
    let (mut line, mut end) = (String::new(), 0);
    for token in tokens(text).into_iter().filter(|token| token.text != "\n") {
        line.extend([if token.span.start > end && end > 0 { " " } else { "" }, token.text]);
        end = token.span.end;
    }
    line
}

fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c == '\u{200b}')
}

fn comment(input: &mut Input<'_>) -> Lexed<()> {
    ('#', take_till(0.., '\n')).void().parse_next(input)
}

fn kind(input: &mut Input<'_>) -> Lexed<Kind> {
    let word = (one_of(char::is_lowercase), take_while(0.., |c: char| c.is_alphanumeric() || matches!(c, '-' | '_')));
    alt((
        one_of(['\n', ';']).value(Kind::End),
        '{'.value(Kind::Open),
        '}'.value(Kind::Close),
        word.value(Kind::Word),
        name.value(Kind::Name),
        number.value(Kind::Number),
        quoted,
        alt(("<=".void(), ">=".void(), any.void())).value(Kind::Word),
    ))
    .parse_next(input)
}

fn name(input: &mut Input<'_>) -> Lexed<()> {
    let capitalised = |input: &mut Input<'_>| -> Lexed<()> {
        let inner = |c: char| c.is_alphanumeric() || matches!(c, '-' | '\'' | '’' | '.' | '\u{300}'..='\u{36f}');
        (one_of(|c: char| c.is_alphabetic() && !c.is_lowercase()), take_while(0.., inner)).void().parse_next(input)
    };
    preceded(capitalised, repeat(0.., (take_while(1.., is_blank), capitalised).void())).parse_next(input)
}

fn number(input: &mut Input<'_>) -> Lexed<()> {
    (opt(one_of(['+', '-', '−'])), digit1, opt((one_of(['.', '/']), digit1)), opt('%')).void().parse_next(input)
}

fn quoted(input: &mut Input<'_>) -> Lexed<Kind> {
    let inside = take_till(0.., |c| c == '\n' || QUOTES.contains(&c));
    let closing = preceded((one_of(QUOTES), inside), opt(one_of(QUOTES))).parse_next(input)?;
    Ok(if closing.is_some() { Kind::Quoted } else { Kind::Unclosed })
}
