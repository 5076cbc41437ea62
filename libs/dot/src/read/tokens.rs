//! Rewrites DOT into the part of the language that `graphviz-rust` parses.
//!
//! Its grammar lacks much that Graphviz takes and students write: `{ rank=same … }` with no `subgraph`, keywords in
//! capitals, names with accents or leading zeros, `a, b -> c`, `"a" + "b"`, `a:f0:sw`, and most HTML. So each id, or
//! list of ids with their ports, is put in a table, and the parser sees only its index.

use super::{Error, MAX_DEPTH, Value};

const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
/// Stands before a subgraph that begins a statement. As the head of an edge, a subgraph may be followed by more edges,
/// and is parsed once however deep a syntax error lies in it.
const LEAD: &str = "lead -> ";

pub(super) struct Simplified {
    /// With the lines of the original.
    pub text: String,
    pub terms: Vec<Term>,
}

/// An id, or several that commas join.
pub(super) type Term = Vec<Name>;

pub(super) struct Name {
    pub id: Value,
    pub port: Option<String>,
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

pub(super) fn simplify(source: &str) -> Result<Simplified, Error> {
    let mut scanner = Scanner { rest: source, line: 1 };
    let (mut text, mut terms, mut lines) = (String::new(), Vec::new(), 1);
    let (mut depth, mut in_brackets, mut in_heading, mut last) = (0, false, true, "");
    loop {
        scanner.skip_space();
        text.push_str(&"\n".repeat(scanner.line - std::mem::replace(&mut lines, scanner.line)));
        let Some(token) = scanner.symbol().or_else(|| scanner.keyword()) else {
            text.push_str(&format!("t{} ", terms.len()));
            terms.push(scanner.term(!in_brackets)?);
            last = "";
            continue;
        };
        if token == "subgraph" || (token == "{" && !in_heading) {
            text.push_str(if matches!(last, "->" | "--") { "" } else { LEAD });
            text.push_str(if token == "{" { "subgraph " } else { "" });
        }
        text.extend([token, " "]);
        last = token;
        match token {
            "subgraph" => in_heading = true,
            "[" | "]" => in_brackets = token == "[",
            "{" if depth == MAX_DEPTH => return Err(Error::TooLarge),
            "{" => (depth, in_heading) = (depth + 1, false),
            "}" if depth > 1 => depth -= 1,
            "}" if super::is_dot(scanner.rest.trim_start_matches(';')) => return Err(Error::SeveralGraphs),
            // Graphviz draws a graph whatever follows it.
            "}" => return Ok(Simplified { text, terms }),
            _ => {}
        }
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || !c.is_ascii()
}

impl<'a> Scanner<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(bytes).unwrap_or((self.rest, ""));
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn skip_space(&mut self) {
        loop {
            self.take_while(|c| c.is_whitespace() || c == '\u{feff}');
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.take_while(|c| c != '\n');
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                self.take(comment.find("*/").map_or(self.rest.len(), |end| end + 4));
            } else {
                return;
            }
        }
    }

    /// Takes `sign` and the space around it, if it is next.
    fn eat(&mut self, sign: char) -> bool {
        self.skip_space();
        let found = self.rest.starts_with(sign);
        if found {
            self.take(1);
            self.skip_space();
        }
        found
    }

    fn symbol(&mut self) -> Option<&'static str> {
        let symbol =
            ["->", "--", "{", "}", "[", "]", "=", ";", ","].into_iter().find(|it| self.rest.starts_with(it))?;
        self.take(symbol.len());
        Some(symbol)
    }

    fn keyword(&mut self) -> Option<&'static str> {
        let word = self.rest.split(|c: char| !is_letter(c) && !c.is_ascii_digit()).next()?;
        let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word))?;
        self.take(keyword.len());
        Some(keyword)
    }

    fn term(&mut self, may_be_list: bool) -> Result<Term, Error> {
        let mut names = Vec::new();
        loop {
            let id = self.id()?;
            let mut port = Vec::new();
            while self.eat(':') {
                port.push(self.id()?.text);
            }
            names.push(Name { id, port: (!port.is_empty()).then(|| port.join(":")) });
            if !may_be_list || !self.eat(',') {
                return Ok(names);
            }
        }
    }

    fn id(&mut self) -> Result<Value, Error> {
        let error = Error::Syntax { line: self.line };
        let (text, is_html) = match self.rest.chars().next().ok_or(error)? {
            '<' => (self.html().ok_or(error)?.into(), true),
            '"' => {
                let mut text = self.quoted().ok_or(error)?;
                while self.eat('+') {
                    text.push_str(&self.quoted().ok_or(error)?);
                }
                (text.into(), false)
            }
            c if is_letter(c) => (self.take_while(|c| is_letter(c) || c.is_ascii_digit()).into(), false),
            _ => {
                let sign = self.take(usize::from(self.rest.starts_with('-')));
                let digits = self.take_while(|c| c.is_ascii_digit() || c == '.');
                if digits.is_empty() {
                    return Err(error);
                }
                (format!("{sign}{digits}").into(), false)
            }
        };
        Ok(Value { text, is_html })
    }

    /// Only an escaped quotation mark or line end is undone here. Other escapes belong to labels.
    fn quoted(&mut self) -> Option<String> {
        let mut text = String::new();
        let mut chars = self.rest.strip_prefix('"')?.char_indices();
        loop {
            match chars.next()? {
                (end, '"') => {
                    self.take(end + 2);
                    return Some(text);
                }
                (_, '\\') => match chars.next()?.1 {
                    '"' => text.push('"'),
                    '\n' | '\r' => {}
                    other => text.extend(['\\', other]),
                },
                (_, other) => text.push(other),
            }
        }
    }

    fn html(&mut self) -> Option<&'a str> {
        let mut open = 0_usize;
        let end = self.rest.find(|c| {
            open = (open + usize::from(c == '<')).saturating_sub(usize::from(c == '>'));
            open == 0
        })?;
        self.take(end + 1).get(1..end)
    }
}
