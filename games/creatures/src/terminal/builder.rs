//! The teams that players build before they sit down.

use serde_json::to_value;
use warren_engine::text::{fold, one_line, quote};
use warren_engine::{Refusal, from_value};
use warren_kit::terminal::input::find;
use warren_kit::terminal::phrases::{count, list};
use warren_kit::terminal::{BuilderSetup, Result, Step, Usage};

use super::words::{species, types};
use crate::setup::GENERATION_SLOT;
use crate::{Dex, Facts, Member, MoveCard, Options, Team};

pub const COMMANDS: &[Usage] = &[
    ("trainer NAME", "names the trainer"),
    ("team KEYS", "brings these creatures, in this order; names with commas work too"),
    ("team", "brings a random team"),
    ("about KEY", "describes a creature"),
    ("find MOVE", "lists the creatures that can know a move"),
    ("items", "lists the items, in a generation that has them"),
    ("item KEY ITEM", "gives a creature an item, or none, and adds it to the team"),
    ("import FILE", "reads a team, in Showdown's text or our own"),
    ("export, export FILE", "shows the team in Showdown's text, or writes it to a new file"),
    ("done", "brings the team as it stands"),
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
    /// The team being edited.
    pub picked: Vec<Member>,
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
            "find" => self.find_move(arguments).map(Step::Stay),
            "items" => self.list_items().map(Step::Stay),
            "item" => self.give_named_item(arguments).map(Step::Stay),
            "import" if arguments.is_empty() => Err("Say which file, as in import team.txt.".into()),
            "import" => Ok(Step::Read(arguments.to_owned())),
            "export" => self.export(arguments),
            "done" => self.finish_team(),
            _ => self.choose(arguments).and_then(|()| self.finish_team()),
        }
    }

    /// Adds a species to the team, or takes it out if it is there and may be there only once.
    pub fn toggle(&mut self, index: usize) -> Result {
        let member = self.member(index)?;
        match self.place_of(&member.species) {
            Some(place) if self.options.unique_species => _ = self.picked.remove(place),
            _ => self.add(member)?,
        }
        Ok(())
    }

    /// Where a species is in the team.
    pub fn place_of(&self, species: &str) -> Option<usize> {
        self.picked.iter().position(|member| fold(&member.species) == fold(species))
    }

    /// A species with all that its generation suggests.
    pub(super) fn member(&self, index: usize) -> Result<Member> {
        let card = self.dex.species.get(index).ok_or("There is no such creature.")?;
        Ok(Member { species: card.name.clone(), ..Member::default() })
    }

    /// The server checks teams too, but the first of two players should see a mistake before the second begins.
    pub(super) fn add(&mut self, member: Member) -> Result {
        if self.picked.len() >= self.options.team_size.into() {
            return Err(
                format!("A team has at most {} here.", count(self.options.team_size, "creature", "creatures")).into()
            );
        } else if self.options.unique_species && self.place_of(&member.species).is_some() {
            return Err("A creature may be in a team only once.".into());
        }
        self.picked.push(member);
        Ok(())
    }

    pub fn by_key(&self, key: char) -> Result<usize> {
        let index = SPECIES_KEYS.find(key).filter(|index| *index < self.dex.species.len());
        Ok(index.ok_or_else(|| format!("No creature has the key {}.", quote(&key.to_string())))?)
    }

    pub(super) fn by_name(&self, typed: &str) -> Result<usize> {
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

    /// Reads keys, or names with commas between them. A creature keeps the item that it has been given.
    fn choose(&mut self, typed: &str) -> Result {
        let named = typed.contains(',') || self.dex.species.iter().any(|card| fold(&card.name) == fold(typed));
        let wanted: Vec<usize> = match named {
            true => typed.split(',').map(|name| self.by_name(name)).collect::<Result<_>>()?,
            false => typed.chars().filter(|key| *key != ' ').map(|key| self.by_key(key)).collect::<Result<_>>()?,
        };
        let equip = |member: Member| Member { item: self.item_of(&member.species).map(|it| it.name.clone()), ..member };
        let members: Vec<Member> =
            wanted.into_iter().map(|index| self.member(index).map(equip)).collect::<Result<_>>()?;
        self.picked.clear();
        members.into_iter().try_for_each(|member| self.add(member))
    }

    fn about(&self, typed: &str) -> Result<Vec<String>> {
        Ok(self.dex.species.get(self.by_name(typed)?).into_iter().flat_map(|it| species(it, &self.dex.moves)).collect())
    }

    /// For each move with this in its name, the creatures that can know it.
    fn find_move(&self, typed: &str) -> Result<Vec<String>> {
        let (moves, wanted) = (&self.dex.moves, fold(typed));
        let mut found: Vec<&MoveCard> =
            moves.iter().filter(|card| !wanted.is_empty() && fold(&card.name).contains(&wanted)).collect();
        if found.is_empty() {
            found.push(find(typed, "move", moves.iter().map(|card| (&card.name, card)))?);
        }
        let line = |card: &MoveCard| {
            let able = self.dex.species.iter().enumerate().filter(|(_, it)| it.learns.contains(&card.id));
            let named: Vec<String> = able
                .map(|(index, it)| match SPECIES_KEYS.chars().nth(index) {
                    Some(key) => format!("{} ({key})", it.name),
                    None => it.name.to_string(),
                })
                .collect();
            format!("{}: {}", card.name, if named.is_empty() { "nobody".to_owned() } else { list(named, "and") })
        };
        Ok(found.into_iter().map(line).collect())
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
        let items =
            if self.dex.items.is_empty() { "" } else { " Before that, item KEY ITEM gives a creature an item." };
        format!("{who} team and up to {} keys, or team alone for a random one.{items}", self.options.team_size)
    }

    /// Goes back to editing the last team that was finished.
    pub fn reopen(&mut self) {
        let Some(Team { trainer, members, .. }) = self.built.pop() else { return };
        self.picked = members;
        self.trainer = trainer.as_deref().unwrap_or_default().to_owned();
    }

    /// Goes on to the next player's team, or after the last one, to the table.
    pub fn finish_team(&mut self) -> Result<Step> {
        let members = std::mem::take(&mut self.picked);
        let trainer = Some(one_line(&self.trainer)).filter(|name| !name.is_empty()).map(Into::into);
        self.built.push(Team { name: None, trainer, members });
        self.trainer.clear();
        if self.built.len() < self.wanted {
            return Ok(Step::Stay(Vec::new()));
        }
        Ok(Step::Finish(self.built.iter().map(to_value).collect::<Result<_, _>>()?))
    }
}
