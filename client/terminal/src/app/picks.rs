//! Running a game's builder on the way to a table.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;

use serde_json::Value;
use warren_engine::text::Source;
use warren_kit::terminal::{BuilderSetup, NewBuilder, Step};
use warren_protocol::content::GetContent;
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan, Table};
use warren_protocol::session::GetFacts;

use super::plan::read;
use super::{Answer, App, Location};
use crate::Result;

/// The table that waits for the picks.
pub enum PendingTable {
    Open(Box<CreateTable>),
    Join(Box<Table>),
}

impl App {
    pub(super) async fn go_to_builder(&mut self, new_builder: NewBuilder, pending: PendingTable) -> Result {
        let (game, options, content, seats) = match &pending {
            PendingTable::Open(plan) => {
                let own = plan.seats.iter().filter(|seat| matches!(seat, SeatPlan::Me { .. })).count();
                (&plan.game, &plan.options, &plan.content, own)
            }
            PendingTable::Join(table) => (&table.game, &table.options, &table.content, 1),
        };
        let facts = self.client.call(&GetFacts { game: game.clone() }).await?.facts;
        let mut uploads = BTreeMap::new();
        for (slot, id) in content {
            uploads.insert(slot.clone(), self.client.call(&GetContent { content: id.clone() }).await?.summary);
        }
        let builder = new_builder(BuilderSetup { seats, options: options.clone(), facts, uploads })?;
        self.go(Location::Building(builder, pending), []);
        Ok(())
    }

    pub async fn take_step(&mut self, step: Step) -> Result<Answer> {
        match step {
            Step::Stay(lines) => return Ok(lines),
            Step::Read(path) => return self.import(&path),
            Step::Write { path, text } => {
                let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
                written.map_err(|error| format!("{path}: {error}"))?;
                return Ok(vec![format!("Wrote {path}.")]);
            }
            Step::Finish(picks) => self.sit_down(picks).await?,
            Step::Cancel => self.go_to_lobby(),
        }
        Ok(Answer::new())
    }

    fn import(&mut self, path: &str) -> Result<Answer> {
        let Location::Building(builder, _) = &mut self.location else { return Ok(Answer::new()) };
        let file = read(path)?;
        let source = Source::decode(&file.name, &file.data.0).map_err(warren_engine::Refusal::from)?;
        Ok(builder.import(&source)?)
    }

    async fn sit_down(&mut self, picks: Vec<Value>) -> Result {
        let Location::Building(builder, pending) = &mut self.location else { return Ok(()) };
        let mut picks = picks.into_iter();
        let seated = match &*pending {
            PendingTable::Open(plan) => {
                let mut plan = CreateTable::clone(plan);
                for seat in &mut plan.seats {
                    if let SeatPlan::Me { pick } = seat {
                        *pick = picks.next();
                    }
                }
                self.client.call(&plan).await
            }
            PendingTable::Join(table) => {
                self.client.call(&JoinTable { table: table.id.clone(), seat: None, pick: picks.next() }).await
            }
        };
        let table = seated.inspect_err(|_| builder.reopen())?;
        self.go_to_table(table).await
    }
}
