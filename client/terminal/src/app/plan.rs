//! From `GAME SEAT… OPTION=VALUE…` to the request for a table.

use std::fs;
use std::io::Read;
use std::path::Path;

use serde_json::json;
use warren_engine::Level;
use warren_engine::text::{MAX_FILE_BYTES, quote};
use warren_protocol::accounts::GetProfile;
use warren_protocol::content::{Content, File, Upload};
use warren_protocol::lobby::{CreateTable, SeatPlan};
use warren_protocol::matches::{Pace, Visibility};
use warren_protocol::reasons::DAYS_A_TURN;
use warren_protocol::session::{GameInfo, GetFacts};
use warren_protocol::{Blob, Shelf};

use super::App;
use crate::Result;
use crate::fields::{json_or_text, set_field};

impl App {
    /// The host sits first unless they say where, and casual bots fill up a table that is too small. Alone
    /// against bots, the match is unlisted and has no clock unless they say otherwise.
    pub(super) async fn plan(&mut self, game: &GameInfo, words: &[String]) -> Result<CreateTable> {
        let mut table = CreateTable {
            game: game.name.clone(),
            seats: Vec::new(),
            options: json!({}),
            content: Default::default(),
            visibility: Visibility::Public,
            pace: Default::default(),
            rated: false,
            stand_ins: false,
        };
        let (mut chosen, mut visibility) = (Vec::new(), None);
        for word in words {
            match (word.to_lowercase().as_str(), word.split_once('=')) {
                ("rated", _) => table.rated = true,
                ("unlisted", _) => visibility = Some(Visibility::Unlisted),
                ("private", _) => visibility = Some(Visibility::Private),
                ("public", _) => visibility = Some(Visibility::Public),
                (_, Some(("days", days))) => {
                    table.pace = Pace::Daily { days: days.parse().map_err(|_| DAYS_A_TURN.template)? };
                }
                (_, Some((name, value))) => match self.known_game(&game.name).slot_format(name) {
                    Some(kind) if value.contains(['.', '/']) => {
                        table.content.insert(name.to_owned(), self.upload(kind, value).await?.item.id);
                    }
                    _ => chosen.push((name.replace('-', "_"), json_or_text(value))),
                },
                (_, None) => table.seats.push(self.seat_plan(word).await?),
            }
        }
        match table.seats.iter().filter(|seat| matches!(seat, SeatPlan::Me { .. })).count() {
            0 => table.seats.insert(0, SeatPlan::Me { pick: None }),
            2.. if game.real_time => {
                return Err("In a real-time game each player needs a terminal of their own.".into());
            }
            _ => {}
        }
        let filler = if table.rated { SeatPlan::Open } else { SeatPlan::Bot { level: Level::Casual, pick: None } };
        table.seats.resize(table.seats.len().max(game.min_seats.into()), filler);
        if is_alone_with_bots(&table.seats) {
            visibility.get_or_insert(Visibility::Unlisted);
            table.options = self.client.call(&GetFacts { game: game.name.clone() }).await?.untimed_options;
        }
        table.visibility = visibility.unwrap_or_default();
        // The server says if an option is wrong.
        chosen.into_iter().for_each(|(name, value)| set_field(&mut table.options, &name, value));
        Ok(table)
    }

    pub(super) async fn seat_plan(&self, word: &str) -> Result<SeatPlan> {
        let plan = match (word.to_lowercase().as_str(), word.strip_prefix('@')) {
            (_, Some(name)) => {
                let profile = self.client.call(&GetProfile { user: None, name: Some(name.to_owned()) }).await?;
                return Ok(SeatPlan::Invite { user: profile.user.id });
            }
            ("me", _) => SeatPlan::Me { pick: None },
            ("open", _) => SeatPlan::Open,
            (level, _) => match level.parse() {
                Ok(level) => SeatPlan::Bot { level, pick: None },
                Err(_) => {
                    return Err(format!(
                        "{} is no seat. Choose me, open, @NAME, random, casual or strong.",
                        quote(word)
                    )
                    .into());
                }
            },
        };
        if self.server.is_none() && matches!(plan, SeatPlan::Open) {
            return Err("Nobody else can reach this private server. To meet others, start with --server.".into());
        }
        Ok(plan)
    }

    async fn upload(&mut self, kind: &str, paths: &str) -> Result<Content> {
        let files = paths.split(',').map(read).collect::<Result<_>>()?;
        let content = self
            .client
            .call(&Upload {
                shelf: Shelf::of(kind),
                kind: Some(kind.to_owned()),
                name: None,
                files,
                save: false,
                basis: None,
            })
            .await?;
        content.warnings.iter().for_each(|warning| self.notify(format!("Warning: {}", warning.summary())));
        Ok(content)
    }
}

fn is_alone_with_bots(seats: &[SeatPlan]) -> bool {
    let is_a_bot = |seat: &SeatPlan| matches!(seat, SeatPlan::Bot { .. });
    seats.iter().any(is_a_bot) && seats.iter().all(|seat| is_a_bot(seat) || matches!(seat, SeatPlan::Me { .. }))
}

pub(super) fn read(path: &str) -> Result<File> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("{path}: {error}"))? > MAX_FILE_BYTES {
        return Err(format!("{path}: the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20).into());
    }
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(File { name, data: Blob(bytes), layer: None })
}
