//! Setting up two-player Tactics, as players would.

use std::collections::BTreeMap;

use anyhow::Context;
use futures_util::{Stream, StreamExt, stream};
use serde_json::{Value, json};
use warren_protocol::content::{File, Upload};
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan};
use warren_protocol::matches::Visibility;
use warren_protocol::{Blob, ContentId, MatchId, Shelf};
use warren_sdk::Client;

use crate::load::{Pair, Socket, TROOPS, number_after};

/// How many matches are set up or asked about at a time.
pub const AT_ONCE: usize = 16;

/// A map of grass and two armies, uploaded to a server.
pub struct Battlefield {
    url: String,
    content: BTreeMap<String, ContentId>,
}

/// A match, and the token of its first player.
pub struct Host {
    pub id: MatchId,
    pub token: String,
}

impl Battlefield {
    pub async fn small(url: &str) -> anyhow::Result<Battlefield> {
        Battlefield::upload(url, 20, TROOPS).await
    }

    /// The troops that the load moves stand on rows 1 and 20, and any others in the far half of the map.
    pub async fn upload(url: &str, side: u64, troops: u64) -> anyhow::Result<Battlefield> {
        let client = Client::connect(url).await?;
        client.guest().await?;
        let map = (0..side * side).map(|cell| format!("{},{};grass\n", cell % side + 1, cell / side + 1)).collect();
        let army = |front: u64| {
            let place = |id| if id <= TROOPS { (id, front) } else { (id % side + 1, side / 2 + front + id / side) };
            (1..=troops).map(|id| format!("{},{},{id};infantry\n", place(id).0, place(id).1)).collect::<String>()
        };
        let mut content = BTreeMap::new();
        for (slot, shelf, text) in
            [("map", Shelf::Maps, map), ("army1", Shelf::Armies, army(1)), ("army2", Shelf::Armies, army(20))]
        {
            let files = vec![File { name: slot.to_owned(), data: Blob(String::into_bytes(text)), layer: None }];
            let stored =
                client.call(&Upload { shelf, kind: None, name: None, files, save: false, basis: None }).await?;
            content.insert(slot.to_owned(), stored.item.id);
        }
        Ok(Battlefield { url: url.to_owned(), content })
    }

    pub fn start_many(&self, matches: u32) -> impl Stream<Item = anyhow::Result<(Pair, Host)>> {
        stream::iter(0..matches).map(|_| self.start()).buffer_unordered(AT_ONCE)
    }

    /// Seats two new guests.
    pub async fn start(&self) -> anyhow::Result<(Pair, Host)> {
        self.start_with(Visibility::Unlisted, json!({"quiet_limit": false})).await
    }

    pub async fn start_with(&self, visibility: Visibility, options: Value) -> anyhow::Result<(Pair, Host)> {
        let url = &self.url;
        let (host, other) = (Client::connect(url).await?, Client::connect(url).await?);
        let (token, others) = (host.guest().await?.token, other.guest().await?.token);
        let table = CreateTable {
            content: self.content.clone(),
            visibility,
            ..unlisted("tactics", vec![SeatPlan::Me { pick: None }, SeatPlan::Open], options)
        };
        let table = host.call(&table).await?.id;
        let joined = other.call(&JoinTable { table, seat: None, pick: None }).await?;
        let id = joined.started.context("a match did not start")?;
        let ((first, seq), (second, _)) = (watch(url, &token, &id).await?, watch(url, &others, &id).await?);
        Ok((Pair::new(id.to_string(), [first, second], seq), Host { id, token }))
    }
}

pub fn unlisted(game: &str, seats: Vec<SeatPlan>, options: Value) -> CreateTable {
    let (game, visibility) = (game.to_owned(), Visibility::Unlisted);
    CreateTable {
        game,
        seats,
        options,
        content: BTreeMap::new(),
        visibility,
        pace: Default::default(),
        rated: false,
        stand_ins: false,
    }
}

/// A socket that watches a match, and the number of its last event.
pub async fn watch(url: &str, token: &str, id: &MatchId) -> anyhow::Result<(Socket, u64)> {
    let mut socket = Socket::open(url, "ws").await?;
    socket.send(json!({"id": 0, "type": "hello", "token": token}).to_string()).await?;
    socket.send(json!({"id": 0, "type": "match.watch", "match": id}).to_string()).await?;
    loop {
        if let Some(seq) = number_after(r#""seq":"#, &socket.next().await?) {
            return Ok((socket, seq));
        }
    }
}
