//! A generation that is compiled in memory, and serialized as its source text.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use warren_engine::text::{Fault, Faults, Source, printable};

use super::{Generation, Text};
use crate::language::{self, MAX_CHAIN};

/// The sources of the generations that come with the game, from number 1.
pub const SHIPPED: [&str; 3] = [
    include_str!("../../generations/1.gen"),
    include_str!("../../generations/2.gen"),
    include_str!("../../generations/3.gen"),
];

static COMPILED: LazyLock<Result<Vec<Edition>, Faults>> = LazyLock::new(|| {
    let mut editions = Vec::new();
    for text in SHIPPED {
        let generation = language::compile(&Edition::shipped_source(text), &editions)?;
        editions.push(Edition(Arc::new(generation)));
    }
    Ok(editions)
});

/// One exact generation. In JSON it is the sources that it is built from, oldest first.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Vec<Text>", try_from = "Vec<Text>")]
pub struct Edition(Arc<Generation>);

impl Edition {
    /// The generations that come with the game, compiled once.
    pub fn shipped() -> Result<&'static [Edition], Faults> {
        COMPILED.as_deref().map_err(Faults::clone)
    }

    /// The text of a shipped generation, under the name of its file.
    pub fn shipped_source(text: &str) -> Source {
        let number = SHIPPED.iter().position(|shipped| *shipped == text).map_or(0, |index| index + 1);
        Source::new(format!("{number}.gen"), text)
    }

    /// Compiles files that may extend each other and the shipped generations, and gives the highest-numbered.
    pub fn read<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Result<Edition, Faults> {
        let mut sources: Vec<&Source> = sources.into_iter().collect();
        sources.sort_by_cached_key(|source| language::numbers(source));
        Edition::chain(&sources, Edition::shipped()?).map_err(|faults| explain_base(faults, &sources))
    }

    /// A file, and those among `given` that it extends, directly or not.
    pub fn files_of<'a>(file: &'a Source, given: &'a [Source]) -> Result<Vec<&'a Source>, Faults> {
        let numbered: Vec<_> = given.iter().filter_map(|source| Some((source, language::numbers(source)?))).collect();
        let (mut files, mut next) = (vec![file], language::numbers(file).map(|numbers| (file, numbers)));
        while let Some((upper, (number, Some(base)))) = next {
            let mut bases = numbered.iter().copied().filter(|(_, (found, _))| *found == base && base < number);
            next = bases.next();
            if let Some(((one, _), (other, _))) =
                next.and_then(|first| Some((first, bases.find(|(other, _)| other.text != first.0.text)?)))
            {
                let (one, other) = (&one.name, &other.name);
                let message =
                    format!("this extends generation {base}, which both {one} and {other} are: give only one");
                return Err(upper.fault_in_file(message).into());
            }
            files.extend(next.map(|(source, _)| source));
        }
        Ok(files)
    }

    fn chain(sources: &[&Source], known: &[Edition]) -> Result<Edition, Faults> {
        let miscounted = || Fault::in_file("generation", format!("a generation is made of 1 to {MAX_CHAIN} files"));
        if !(1..=MAX_CHAIN).contains(&sources.len()) {
            return Err(miscounted().into());
        }
        let mut editions = known.to_vec();
        for source in sources {
            editions.push(Edition(Arc::new(language::compile(source, &editions)?)));
        }
        let last = editions.pop().ok_or_else(miscounted)?;
        match sources.iter().find(|source| !last.sources.iter().any(|text| **text == source.text)) {
            Some(unused) => {
                let message = format!("generation {} does not extend this file: send it on its own", last.number);
                Err(unused.fault_in_file(message).into())
            }
            None => Ok(last),
        }
    }
}

/// Unknown names in a file that extends a shipped generation may be those of its author's own of that number.
fn explain_base(mut faults: Faults, sources: &[&Source]) -> Faults {
    let Some((lowest, (_, Some(base)))) = sources.first().and_then(|it| Some((it, language::numbers(it)?))) else {
        return faults;
    };
    // Few authors have a 1 or a 2 of their own, so there a name with a likely correction is taken for a slip.
    let in_doubt =
        |fault: &&mut Fault| fault.message.starts_with("there is no ") && (fault.suggestion.is_none() || base > 2);
    if let Some(fault) = faults.iter_mut().find(in_doubt).filter(|fault| fault.file == printable(&lowest.name)) {
        fault.message += &format!(" (this extends the shipped generation {base}; to extend your own, give both files)");
    }
    faults
}

impl Deref for Edition {
    type Target = Generation;

    fn deref(&self) -> &Generation {
        &self.0
    }
}

impl fmt::Debug for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "generation {}", self.number)
    }
}

impl From<Edition> for Vec<Text> {
    fn from(edition: Edition) -> Vec<Text> {
        edition.sources.clone()
    }
}

impl TryFrom<Vec<Text>> for Edition {
    type Error = Faults;

    /// The texts must be complete in themselves: what is shipped today is only a cache, and never fills a gap.
    fn try_from(texts: Vec<Text>) -> Result<Edition, Faults> {
        let cached = Edition::shipped()?.iter().rfind(|edition| texts.starts_with(&edition.sources));
        let rest = texts.iter().skip(cached.map_or(0, |edition| edition.sources.len()));
        let sources: Vec<Source> = rest.map(|text| Source::new("generation", &**text)).collect();
        match cached {
            Some(edition) if sources.is_empty() => Ok(edition.clone()),
            _ => Edition::chain(&Vec::from_iter(&sources), cached.cloned().as_slice()),
        }
    }
}

impl JsonSchema for Edition {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Edition".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<String>::json_schema(generator)
    }
}
