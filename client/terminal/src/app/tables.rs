//! Opening a table, joining one, and waiting at it.

use warren_kit::terminal::input::verb;
use warren_kit::terminal::phrases::list;
use warren_protocol::lobby::{GetTable, JoinTable, SeatPlan, SetSeat, Table, TableSeat};
use warren_protocol::reasons::REMOVED;
use warren_protocol::{Channel, Refusal, Seat, TableId};

use super::picks::PendingTable;
use super::{Answer, App, Location};
use crate::Result;
use crate::narration::bot;

impl App {
    pub(super) async fn open_table(&mut self, words: &[String]) -> Result {
        let game = self.game(words.first().map_or("", String::as_str))?;
        self.ensure_user().await?;
        let plan = self.plan(&game, words.get(1..).unwrap_or_default()).await?;
        if let Some(builder) = self.known_game(&game.name).terminal().and_then(|it| it.builder) {
            return self.go_to_builder(builder, PendingTable::Open(Box::new(plan))).await;
        }
        let table = self.client.call(&plan).await?;
        self.go_to_table(table).await
    }

    pub(super) async fn join(&mut self, typed: &str) -> Result {
        let id = self.named_table(typed).await?;
        let mut table = self.client.call(&GetTable { table: id.clone() }).await?;
        if table.started.is_none() && !self.is_seated(&table) {
            self.ensure_user().await?;
            if let Some(builder) = self.known_game(&table.game).terminal().and_then(|it| it.builder) {
                return self.go_to_builder(builder, PendingTable::Join(Box::new(table))).await;
            }
            table = self.client.call(&JoinTable { table: id, seat: None, pick: None }).await?;
        }
        self.go_to_table(table).await
    }

    pub(super) async fn go_to_table(&mut self, table: Table) -> Result {
        table.warnings.iter().for_each(|warning| self.notify(format!("Warning: {}", warning.summary())));
        match &table.started {
            Some(id) => self.go_to_match(id).await?,
            None => {
                let channel = Channel::table(&table.id);
                self.go(Location::Table(Box::new(table)), [channel]);
            }
        }
        Ok(())
    }

    pub(super) async fn read_table(&mut self) -> Result {
        let Location::Table(known) = &self.location else { return Ok(()) };
        let table = self.client.call(&GetTable { table: known.id.clone() }).await?;
        if !self.is_seated(&table) {
            return Err(Refusal::from(REMOVED).into());
        }
        match &table.started {
            Some(id) => self.go_to_match(id).await?,
            None => self.location = Location::Table(Box::new(table)),
        }
        Ok(())
    }

    pub(super) async fn change_seat(&mut self, table: TableId, typed: &str) -> Result {
        let (number, who) = verb(typed);
        let seat = number.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        let seat = Seat(seat.ok_or("Give the seat's number first, as in seat 2 strong.")?);
        let plan: SeatPlan = self.seat_plan(who.trim_matches('"')).await?;
        self.client.call(&SetSeat { table, seat, plan }).await?;
        self.read_table().await
    }

    pub(super) fn describe_table(&self, table: &Table) -> Answer {
        let seats = (1..).zip(&table.seats).map(|(number, seat)| format!("  Seat {number}: {}", occupant(seat)));
        let site =
            self.client.welcome().public_url.as_ref().or(self.server.as_ref().filter(|url| url.starts_with("http")));
        let link = site.map(|site| format!("{}/#/table/", site.trim_end_matches('/'))).unwrap_or_default();
        let invitation = ["Others can join it with:".to_owned(), format!("{link}{}", table.id)];
        [format!("{}.", self.table_line(table))].into_iter().chain(seats).chain(invitation).collect()
    }

    pub(super) fn table_instructions(&self, table: &Table) -> String {
        let awaited = table.seats.iter().zip(1..).filter_map(|(seat, number)| match seat {
            TableSeat::Open => Some(format!("someone to take seat {number}")),
            TableSeat::Invited { user } => Some(user.name.clone()),
            _ => None,
        });
        let awaited: Vec<String> = awaited.collect();
        let state = match &table.problem {
            Some(problem) => problem.to_string(),
            None if awaited.is_empty() => "The match is starting.".to_owned(),
            None => format!("Waiting for {}.", list(awaited, "and")),
        };
        let hosting = self.user.as_ref().is_some_and(|user| user.id == table.host.id);
        format!("{state} You can type {}.", if hosting { "seat NUMBER casual, start, or leave" } else { "leave" })
    }
}

fn occupant(seat: &TableSeat) -> String {
    match seat {
        TableSeat::Open => "open".to_owned(),
        TableSeat::Invited { user } => format!("{}, invited", user.name),
        TableSeat::Declined { user } => format!("{}, who has declined", user.name),
        TableSeat::Taken { user } => user.name.clone(),
        TableSeat::Bot { level } => bot(*level),
    }
}
