//! Building teams for Creatures, on the way to a table.

use serde_json::{Value, from_value, to_value};
use warren_creatures::{Dex, Facts, Member, Options, SpeciesCard, Team};
use warren_engine::text::{fold, one_line, quote};
use warren_protocol::content::GetContent;
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan, Table};
use warren_protocol::session::GetFacts;

use super::{Answer, App, Place};
use crate::Outcome;
use crate::typed::{count, find};
use crate::words::creatures::{species, types};

/// The character that picks each species, in the generation's order. Any beyond these are picked by name or cursor.
pub const SPECIES_KEYS: &str = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// As long as a nickname.
pub const MAX_TRAINER: usize = 24;

/// What the teams are for.
pub enum Errand {
    Open(CreateTable),
    Join(Box<Table>),
}

pub struct Builder {
    pub dex: Dex,
    pub options: Options,
    /// How many seats at this keyboard need a team.
    pub wanted: usize,
    pub built: Vec<Team>,
    pub trainer: String,
    /// The team in hand, as places in the dex.
    pub picked: Vec<usize>,
    errand: Errand,
}

impl Builder {
    /// Adds a species to the team, or takes it out if it is there and may be there only once.
    pub fn toggle(&mut self, index: usize) -> Outcome {
        match self.picked.iter().position(|picked| *picked == index) {
            Some(place) if self.options.unique_species => _ = self.picked.remove(place),
            _ => self.add(index)?,
        }
        Ok(())
    }

    /// Of two players, the first should hear of a mistake before the second begins. The server has the last word.
    fn add(&mut self, index: usize) -> Outcome {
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

    pub fn by_key(&self, key: char) -> Outcome<usize> {
        let index = SPECIES_KEYS.find(key).filter(|index| *index < self.dex.species.len());
        Ok(index.ok_or_else(|| format!("No creature has the key {}.", quote(&key.to_string())))?)
    }

    pub fn team(&self) -> impl Iterator<Item = &SpeciesCard> {
        self.picked.iter().filter_map(|&index| self.dex.species.get(index))
    }

    fn by_name(&self, typed: &str) -> Outcome<usize> {
        match typed.trim().parse() {
            Ok(key) => self.by_key(key),
            Err(_) => find(typed.trim(), "creature", self.dex.species.iter().map(|card| &card.name).zip(0..)),
        }
    }

    pub(super) fn name_trainer(&mut self, name: &str) -> Outcome {
        if !(1..=MAX_TRAINER).contains(&name.chars().count()) {
            return Err(format!("Give a name of up to {MAX_TRAINER} characters, as in trainer Ana.").into());
        }
        self.trainer = one_line(name);
        Ok(())
    }

    /// Reads keys, or names with commas between them.
    pub(super) fn choose(&mut self, typed: &str) -> Outcome {
        let named = typed.contains(',') || self.dex.species.iter().any(|card| fold(&card.name) == fold(typed));
        let wanted: Vec<usize> = match named {
            true => typed.split(',').map(|name| self.by_name(name)).collect::<Outcome<_>>()?,
            false => typed.chars().filter(|key| *key != ' ').map(|key| self.by_key(key)).collect::<Outcome<_>>()?,
        };
        self.picked.clear();
        wanted.into_iter().try_for_each(|index| self.add(index))
    }

    pub(super) fn about(&self, typed: &str) -> Outcome<Answer> {
        Ok(self.dex.species.get(self.by_name(typed)?).into_iter().flat_map(|it| species(it, &self.dex.moves)).collect())
    }

    pub(super) fn roster(&self) -> Answer {
        let keys = SPECIES_KEYS.chars().map(|key| format!("{key}: ")).chain(std::iter::repeat(String::new()));
        let cards =
            keys.zip(&self.dex.species).map(|(key, card)| format!("  {key}{}, {}", card.name, types(&card.types)));
        [format!("Generation {}, {}:", self.dex.number, self.dex.title)].into_iter().chain(cards).collect()
    }

    pub(super) fn cue(&self) -> String {
        let who = match self.trainer.as_str() {
            "" if self.wanted > 1 => {
                format!("Player {}, type trainer and your name if you like, then", self.built.len() + 1)
            }
            "" => "Type trainer and a name if you like, then".to_owned(),
            trainer => format!("{trainer}, type"),
        };
        format!("{who} team and up to {} keys, or team alone for a random one.", self.options.team_size)
    }

    /// Takes the latest team in hand again.
    pub fn reopen(&mut self) -> Option<()> {
        let Team { trainer, members, .. } = self.built.pop()?;
        let place = |member: &Member| self.dex.species.iter().position(|card| card.name == member.species);
        self.picked = members.iter().filter_map(place).collect();
        self.trainer = trainer.as_deref().unwrap_or_default().to_owned();
        Some(())
    }

    fn put_by(&mut self) {
        let members = self.team().map(|card| Member { species: card.name.clone(), ..Member::default() }).collect();
        let trainer = Some(one_line(&self.trainer)).filter(|name| !name.is_empty()).map(Into::into);
        self.built.push(Team { name: None, trainer, members });
        (self.trainer, self.picked) = Default::default();
    }
}

impl App {
    pub(super) async fn go_to_builder(&mut self, errand: Errand) -> Outcome {
        let (game, options, content, wanted) = match &errand {
            Errand::Open(plan) => {
                let own = plan.seats.iter().filter(|seat| matches!(seat, SeatPlan::Me { .. })).count();
                (&plan.game, &plan.options, &plan.content, own)
            }
            Errand::Join(table) => (&table.game, &table.options, &table.content, 1),
        };
        let options: Options = from_value(options.clone()).map_err(warren_protocol::Refusal::from)?;
        let dex = match content.get("generation") {
            Some(id) => {
                let summary = self.client.call(&GetContent { content: id.clone() }).await?.summary;
                from_value(summary.get("dex").cloned().unwrap_or_default())?
            }
            None => {
                let facts: Facts = from_value(self.client.call(&GetFacts { game: game.clone() }).await?.facts)?;
                let shipped = facts.generations.into_iter().find(|dex| dex.number == options.generation);
                shipped.ok_or_else(|| format!("There is no generation {}.", options.generation))?
            }
        };
        let (built, trainer, picked) = Default::default();
        self.go(Place::Building(Box::new(Builder { dex, options, wanted, built, trainer, picked, errand })), []);
        Ok(())
    }

    /// Puts the team in hand by, and with the last one goes on to the table. A team that is refused is in hand again.
    pub async fn bring_team(&mut self) -> Outcome {
        let Place::Building(builder) = &mut self.place else { return Ok(()) };
        builder.put_by();
        if builder.built.len() < builder.wanted {
            return Ok(());
        }
        let mut picks = builder.built.iter().map(to_value).collect::<Result<Vec<Value>, _>>()?.into_iter();
        let seated = match &builder.errand {
            Errand::Open(plan) => {
                let mut plan = plan.clone();
                for seat in &mut plan.seats {
                    if let SeatPlan::Me { pick } = seat {
                        *pick = picks.next();
                    }
                }
                self.client.call(&plan).await
            }
            Errand::Join(table) => {
                self.client.call(&JoinTable { table: table.id.clone(), seat: None, pick: picks.next() }).await
            }
        };
        match seated {
            Ok(table) => self.go_to_table(table).await,
            Err(error) => {
                builder.reopen();
                Err(error.into())
            }
        }
    }
}
