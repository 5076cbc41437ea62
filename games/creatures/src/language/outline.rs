//! From tokens to lines and their blocks. Each line is then parsed alone, so one fault never hides the next.

use std::ops::Range;

use super::lexer::{Kind, Token, tokens};
use super::problem::Problem;
use super::{MAX_NESTING, declarations};

/// A line, and the block in braces that follows it.
#[derive(Debug)]
pub struct Line<'a> {
    /// At least one, and then a [`Kind::End`].
    pub tokens: Vec<Token<'a>>,
    pub block: Option<Vec<Line<'a>>>,
}

impl<'a> Line<'a> {
    pub fn span(&self) -> Range<usize> {
        let edge = |token: Option<&Token<'_>>| token.map_or(0, |token| token.span.start);
        edge(self.tokens.first())..edge(self.tokens.last())
    }

    pub fn starts_with(&self, word: &str) -> bool {
        self.tokens.first().is_some_and(|token| token.is(word))
    }

    pub fn children(&self) -> &[Line<'a>] {
        self.block.as_deref().unwrap_or_default()
    }
}

/// The file's top lines; or, if it nests too deeply to be read on, that fault.
pub fn outline<'a>(text: &'a str, problems: &mut Vec<Problem>) -> Result<Vec<Line<'a>>, Problem> {
    let mut outliner = Outliner { open: Vec::new(), lines: Vec::new(), pending: Vec::new(), problems };
    for token in tokens(text) {
        match token.kind {
            Kind::End if token.text == "\n" && outliner.continues() => {}
            Kind::End => outliner.end_line(),
            Kind::Open => outliner.open_block(token.span)?,
            Kind::Close => {
                outliner.end_line();
                if outliner.close_block().is_none() {
                    outliner.problems.push(Problem::wrong(token.span, "this brace closes nothing"));
                }
            }
            _ => outliner.pending.push(token),
        }
    }
    outliner.end_line();
    outliner.close_all();
    Ok(outliner.lines)
}

struct Outliner<'a, 'p> {
    /// For each open brace: where it is, and the lines before it, of which the last owns the block.
    open: Vec<(Range<usize>, Vec<Line<'a>>)>,
    lines: Vec<Line<'a>>,
    pending: Vec<Token<'a>>,
    problems: &'p mut Vec<Problem>,
}

impl Outliner<'_, '_> {
    fn continues(&self) -> bool {
        self.pending.last().is_some_and(|token| [",", "and", "or"].iter().any(|word| token.is(word)))
    }

    fn end_line(&mut self) {
        if let Some(end) = self.pending.last().map(|token| token.span.end) {
            self.pending.push(Token { kind: Kind::End, text: "", span: end..end });
            self.lines.push(Line { tokens: std::mem::take(&mut self.pending), block: None });
        }
    }

    fn open_block(&mut self, brace: Range<usize>) -> Result<(), Problem> {
        self.end_line();
        let owner = self.lines.pop_if(|line| line.block.is_none());
        match &owner {
            // Declarations do not nest, so the blocks around this one must have lost their closing braces.
            Some(line) if declarations::is_heading(line) => self.close_all(),
            Some(_) => {}
            None => self.problems.push(Problem::wrong(brace.clone(), "this block belongs to nothing")),
        }
        if self.open.len() >= MAX_NESTING {
            return Err(Problem::wrong(brace, format!("blocks nest at most {MAX_NESTING} deep")));
        }
        self.lines.extend(owner);
        self.open.push((brace, std::mem::take(&mut self.lines)));
        Ok(())
    }

    fn close_block(&mut self) -> Option<Range<usize>> {
        let (brace, outer) = self.open.pop()?;
        let block = std::mem::replace(&mut self.lines, outer);
        if let Some(owner) = self.lines.last_mut() {
            owner.block.get_or_insert(block);
        }
        Some(brace)
    }

    fn close_all(&mut self) {
        while let Some(brace) = self.close_block() {
            self.problems.push(Problem::wrong(brace, "this brace is never closed"));
        }
    }
}
