//! Who plays, as `--bots` names them.

use std::path::Path;

use warren_engine::Level;
use warren_engine::text::{printable, quote};

const EXEC: &str = "exec:";

pub struct Entrant {
    /// As it was typed, with a number if another was typed alike.
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Bot(Level),
    Program(CommandLine),
}

#[derive(Debug, PartialEq)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl CommandLine {
    /// The name of its script, or else of its program. Paths and arguments may be private, and exports are shared.
    pub fn title(&self) -> String {
        let script = self.arguments.iter().map(Path::new).find(|path| path.is_file());
        script.unwrap_or(Path::new(&self.program)).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Each list is split at the commas that are not in quotation marks.
pub fn parse_all(lists: &[String]) -> Result<Vec<Entrant>, String> {
    let typed: Vec<&str> = lists.iter().flat_map(|list| split(list)).map(str::trim).collect();
    let entrant = |(index, text): (usize, &&str)| {
        let alike = |others: &[&str]| others.iter().filter(|other| *other == text).count();
        let number = if alike(&typed) > 1 { format!(" ({})", alike(&typed[..=index])) } else { String::new() };
        Ok(Entrant { name: printable(text) + &number, kind: parse(text)? })
    };
    typed.iter().enumerate().map(entrant).collect()
}

fn split(list: &str) -> impl Iterator<Item = &str> {
    let (mut open_quote, mut escaped) = (None, false);
    list.split(move |character| {
        match (std::mem::take(&mut escaped), character, open_quote) {
            (true, ..) => {}
            (_, ',', None) => return true,
            (_, '\\', None | Some('"')) => escaped = true,
            (_, '"' | '\'', None) => open_quote = Some(character),
            _ if open_quote == Some(character) => open_quote = None,
            _ => {}
        }
        false
    })
}

fn parse(text: &str) -> Result<Kind, String> {
    let Some(command) = text.strip_prefix(EXEC) else {
        let hint = "the bots are random, casual, strong and exec:COMMAND, in which a comma needs quotation marks";
        return text.parse().map(Kind::Bot).map_err(|_| format!("there is no bot called {}: {hint}", quote(text)));
    };
    let words = shlex::split(command).ok_or_else(|| format!("a quotation in {} is never closed", quote(text)))?;
    match words.split_first() {
        Some((program, arguments)) => {
            Ok(Kind::Program(CommandLine { program: program.clone(), arguments: arguments.to_vec() }))
        }
        None => Err(format!("{EXEC} needs a command, as in \"{EXEC}python3 bot.py\"")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(list: &str) -> Result<Vec<Entrant>, String> {
        parse_all(&[list.to_owned()])
    }

    #[test]
    fn a_quoted_comma_stays_in_its_command() {
        let entrants = read(r#"Strong, exec:./bot "a, b" 'c,d' e\,f,random"#).unwrap();
        let arguments = ["a, b", "c,d", "e,f"].map(str::to_owned).to_vec();
        let program = Kind::Program(CommandLine { program: "./bot".to_owned(), arguments });
        let kinds: Vec<Kind> = entrants.into_iter().map(|entrant| entrant.kind).collect();
        assert_eq!(kinds, [Kind::Bot(Level::Strong), program, Kind::Bot(Level::Random)]);
    }

    #[test]
    fn entrants_that_are_typed_alike_are_numbered() {
        let names: Vec<String> = read("casual,strong,casual").unwrap().into_iter().map(|it| it.name).collect();
        assert_eq!(names, ["casual (1)", "strong", "casual (2)"]);
    }

    #[test]
    fn a_mistake_is_named() {
        for (list, says) in [("bot.py", "no bot called"), ("exec: ", "needs a command"), ("exec:a 'b", "never closed")]
        {
            assert!(read(list).err().unwrap().contains(says), "{list}");
        }
    }
}
