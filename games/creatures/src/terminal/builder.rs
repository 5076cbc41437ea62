//! The teams that players build before they sit down.

use serde_json::to_value;
use warren_engine::text::{fold, one_line, quote};
use warren_engine::{Refusal, from_value};
use warren_kit::terminal::input::find;
use warren_kit::terminal::phrases::count;
use warren_kit::terminal::{BuilderSetup, Result, Step, Usage};

use super::words::{species, types};
use crate::setup::GENERATION_SLOT;
use crate::{Dex, Facts, Member, Options, SpeciesCard, Team};

pub const COMMANDS: &[Usage] = &[
    ("trainer NAME", "names the trainer"),
    ("team KEYS", "brings these creatures, in this order; names with commas work too"),
    ("team", "brings a random team"),
    ("about KEY", "describes a creature"),
];

/// The character that picks each species, in the generation's order. Any beyond these are picked by name or cursor.
pub const SPECIES_KEYS: &str = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// As long as a nickname.
pub const MAX_TRAINER: usize = 24;

pub struct TeamBuilder {
    pub dex: Dex,
    pub options: Options,
    /// How many seats at this keyboard need a team.
    pub wanted: usize,
    pub built: Vec<Team>,
    pub trainer: String,
    /// The team being edited, as indices into the dex.
    pub picked: Vec<usize>,
}

impl TeamBuilder {
    pub fn new(BuilderSetup { seats, options, facts, uploads }: BuilderSetup) -> Result<TeamBuilder> {
        let options: Options = from_value(&options).map_err(Refusal::from)?;
        let dex = match uploads.get(GENERATION_SLOT) {
            Some(summary) => from_value(&summary["dex"])?,
            None => {
                let facts: Facts = from_value(&facts)?;
                let shipped = facts.generations.into_iter().find(|dex| dex.number == options.generation);
                shipped.ok_or_else(|| format!("There is no generation {}.", options.generation))?
            }
        };
        Ok(TeamBuilder { dex, options, wanted: seats, built: Vec::new(), trainer: String::new(), picked: Vec::new() })
    }

    /// Runs one of [`COMMANDS`].
    pub fn execute(&mut self, command: &str, arguments: &str) -> Result<Step> {
        match command {
            "trainer" => self.name_trainer(arguments).map(|()| Step::Stay(Vec::new())),
            "about" => self.about(arguments).map(Step::Stay),
            _ => self.choose(arguments).and_then(|()| self.finish_team()),
        }
    }

    /// Adds a species to the team, or takes it out if it is there and may be there only once.
    pub fn toggle(&mut self, index: usize) -> Result {
        match self.picked.iter().position(|picked| *picked == index) {
            Some(place) if self.options.unique_species => _ = self.picked.remove(place),
            _ => self.add(index)?,
        }
        Ok(())
    }

    /// The server checks teams too, but the first of two players should see a mistake before the second begins.
    fn add(&mut self, index: usize) -> Result {
        if self.picked.len() >= self.options.team_size.into() {
            return Err(
                format!("A team has at most {} here.", count(self.options.team_size, "creature", "creatures")).into()
            );
        } else if self.options.unique_species && self.picked.contains(&index) {
            return Err("A creature may be in a team only once.".into());
        }
        self.picked.push(index);
        Ok(())
    }

    pub fn by_key(&self, key: char) -> Result<usize> {
        let index = SPECIES_KEYS.find(key).filter(|index| *index < self.dex.species.len());
        Ok(index.ok_or_else(|| format!("No creature has the key {}.", quote(&key.to_string())))?)
    }

    pub fn team(&self) -> impl Iterator<Item = &SpeciesCard> {
        self.picked.iter().filter_map(|&index| self.dex.species.get(index))
    }

    fn by_name(&self, typed: &str) -> Result<usize> {
        match typed.trim().parse() {
            Ok(key) => self.by_key(key),
            Err(_) => find(typed.trim(), "creature", self.dex.species.iter().map(|card| &card.name).zip(0..)),
        }
    }

    fn name_trainer(&mut self, name: &str) -> Result {
        if !(1..=MAX_TRAINER).contains(&name.chars().count()) {
            return Err(format!("Give a name of up to {MAX_TRAINER} characters, as in trainer Ana.").into());
        }
        self.trainer = one_line(name);
        Ok(())
    }

    /// Reads keys, or names with commas between them.
    fn choose(&mut self, typed: &str) -> Result {
        let named = typed.contains(',') || self.dex.species.iter().any(|card| fold(&card.name) == fold(typed));
        let wanted: Vec<usize> = match named {
            true => typed.split(',').map(|name| self.by_name(name)).collect::<Result<_>>()?,
            false => typed.chars().filter(|key| *key != ' ').map(|key| self.by_key(key)).collect::<Result<_>>()?,
        };
        self.picked.clear();
        wanted.into_iter().try_for_each(|index| self.add(index))
    }

    fn about(&self, typed: &str) -> Result<Vec<String>> {
        Ok(self.dex.species.get(self.by_name(typed)?).into_iter().flat_map(|it| species(it, &self.dex.moves)).collect())
    }

    pub fn roster(&self) -> Vec<String> {
        let keys = SPECIES_KEYS.chars().map(|key| format!("{key}: ")).chain(std::iter::repeat(String::new()));
        let cards =
            keys.zip(&self.dex.species).map(|(key, card)| format!("  {key}{}, {}", card.name, types(&card.types)));
        [format!("Generation {}, {}:", self.dex.number, self.dex.title)].into_iter().chain(cards).collect()
    }

    pub fn instructions(&self) -> String {
        let who = match self.trainer.as_str() {
            "" if self.wanted > 1 => {
                format!("Player {}, type trainer and your name if you like, then", self.built.len() + 1)
            }
            "" => "Type trainer and a name if you like, then".to_owned(),
            trainer => format!("{trainer}, type"),
        };
        format!("{who} team and up to {} keys, or team alone for a random one.", self.options.team_size)
    }

    /// Goes back to editing the last team that was finished.
    pub fn reopen(&mut self) {
        let Some(Team { trainer, members, .. }) = self.built.pop() else { return };
        let index = |member: &Member| self.dex.species.iter().position(|card| card.name == member.species);
        self.picked = members.iter().filter_map(index).collect();
        self.trainer = trainer.as_deref().unwrap_or_default().to_owned();
    }

    /// Goes on to the next player's team, or after the last one, to the table.
    pub fn finish_team(&mut self) -> Result<Step> {
        let members = self.team().map(|card| Member { species: card.name.clone(), ..Member::default() }).collect();
        let trainer = Some(one_line(&self.trainer)).filter(|name| !name.is_empty()).map(Into::into);
        self.built.push(Team { name: None, trainer, members });
        (self.trainer, self.picked) = Default::default();
        if self.built.len() < self.wanted {
            return Ok(Step::Stay(Vec::new()));
        }
        Ok(Step::Finish(self.built.iter().map(to_value).collect::<Result<_, _>>()?))
    }
}
