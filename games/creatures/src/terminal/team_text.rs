//! The team builder's way in and out of files.

use warren_engine::Refusal;
use warren_engine::text::{Faults, Source};
use warren_kit::terminal::phrases::list;
use warren_kit::terminal::{Result, Step};

use super::builder::TeamBuilder;
use crate::files::is_showdown;
use crate::{Team, showdown, team_file};

impl TeamBuilder {
    /// Takes a file's team in place of the one being edited, and says what is left out of it.
    pub fn import(&mut self, file: &Source) -> Result<Vec<String>> {
        let (team, warnings) = self.read(file).map_err(Refusal::from)?;
        let mut lines: Vec<String> = warnings.iter().map(|warning| warning.summary()).collect();
        self.picked.clear();
        if let Some(trainer) = team.trainer {
            self.trainer = trainer.to_string();
        }
        for member in team.members {
            let species = member.species.clone();
            lines.extend(self.add(member).err().map(|cause| format!("{species} is left out. {cause}")));
        }
        let members = list(self.picked.iter().map(|member| &member.species), "and");
        lines.push(format!("The team is {members}. Type done to bring it."));
        Ok(lines)
    }

    fn read(&self, file: &Source) -> Result<(Team, Faults), Faults> {
        if !is_showdown(file) {
            return Ok((team_file::parse(file)?, Faults::new()));
        }
        let fitted = showdown::parse(file)?.fit(&self.dex);
        fitted.check(file, self.dex.number)?;
        Ok((fitted.team, showdown::warnings(&fitted.left_out, file, self.dex.number)))
    }

    /// Shows the team, or with a path has it written there. Showdown suggests nothing, so all is spelled out.
    pub(super) fn export(&self, path: &str) -> Result<Step> {
        if self.picked.is_empty() {
            return Err("The team is empty. Pick or import some creatures first.".into());
        }
        let mut team = Team { members: self.picked.clone(), ..Team::default() };
        for member in &mut team.members {
            let Some(card) = self.dex.species.iter().find(|card| card.name == member.species) else { continue };
            member.ability = member.ability.take().or_else(|| Some(card.abilities.first()?.name.clone()));
            if member.moves.is_empty() {
                let suggested = card.moves.iter().filter_map(|id| self.dex.moves.get(usize::from(id.0)));
                member.moves = suggested.map(|card| card.name.clone()).collect();
            }
        }
        let text = showdown::write(&team);
        Ok(match path {
            "" => Step::Stay(text.lines().map(str::to_owned).collect()),
            path => Step::Write { path: path.to_owned(), text },
        })
    }
}
