//! Uploads, and the public questions that map-store and army answer about a match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use warren_engine::text::Fault;

use crate::request::{messages, table};
use crate::{Blob, ContentId, Done, Json, MatchId, Millis, Route};

table! {
    "content.upload": Upload => Content, User, Slow, |it| it.shelf.route();
    "content.list": ListContent => Contents, User, Quick, |it| it.shelf.route();
    "content.get": GetContent => Content, User, Quick, |it| it.content.shelf().route();
    "content.preview": GetPreview => ContentPreview, Anyone, Slow, |it| it.content.shelf().route();
    "content.delete": DeleteContent => Done, User, Quick, |it| it.content.shelf().route();
    "content.fetch": FetchContent => Fetched, Internal, Quick, |it| it.content.shelf().route();
    "board.query": BoardQuery => Json, Anyone, Quick, |_| Route::MapStore;
    "army.query": ArmyQuery => Json, Anyone, Quick, |_| Route::Army;
}

/// Which service keeps uploads of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    /// Maps and boards, in map-store.
    Maps,
    /// Armies, teams and generations, in army.
    Armies,
}

impl Shelf {
    /// The shelf for a format's kind. A kind that a new game brings goes with the maps.
    pub fn of(kind: &str) -> Shelf {
        if matches!(kind, "army" | "team" | "generation") { Shelf::Armies } else { Shelf::Maps }
    }

    pub fn route(self) -> Route {
        match self {
            Shelf::Maps => Route::MapStore,
            Shelf::Armies => Route::Army,
        }
    }
}

messages! {
    /// Reads files as one map, army, board, team or generation, and keeps it. Faults come in the refusal.
    #[serde(deny_unknown_fields)]
    pub struct Upload {
        pub shelf: Shelf,
        /// The format, such as `map`. By default it is told from the files.
        pub kind: Option<String>,
        /// By default the first file's.
        pub name: Option<String>,
        pub files: Vec<File>,
        /// Whether to list it among the user's saved things. If not, it is kept only long enough to start a match.
        #[serde(default)]
        pub save: bool,
        /// For a team, the uploaded generation to check it against, beside the shipped ones. By default, your own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub basis: Option<ContentId>,
    }

    /// One uploaded file.
    #[serde(deny_unknown_fields)]
    pub struct File {
        pub name: String,
        pub data: Blob,
        /// For a Tactics map, the layer that all its cells go to.
        pub layer: Option<u32>,
    }

    /// An upload that was read without fault.
    pub struct Content {
        pub item: ContentItem,
        /// What `warren check --json` prints; enough to draw a preview.
        pub summary: Value,
        pub warnings: Vec<Fault>,
    }

    /// An upload, in a list.
    pub struct ContentItem {
        pub id: ContentId,
        pub kind: String,
        pub name: String,
        /// One line about it, in English.
        pub description: String,
        pub created_at: Millis,
    }

    /// Lists your saved uploads, newest first.
    #[serde(deny_unknown_fields)]
    pub struct ListContent {
        pub shelf: Shelf,
        pub kind: Option<String>,
    }

    /// Saved uploads.
    pub struct Contents {
        pub items: Vec<ContentItem>,
    }

    /// Shows an upload to whoever has its id.
    #[serde(deny_unknown_fields)]
    pub struct GetContent {
        pub content: ContentId,
    }

    /// Shows an upload in small to whoever has its id, such as someone who is invited to a table.
    #[serde(deny_unknown_fields)]
    pub struct GetPreview {
        pub content: ContentId,
    }

    /// An upload in a few kilobytes.
    pub struct ContentPreview {
        pub item: ContentItem,
        /// What the game's view draws a small picture from. Null for a kind that has none.
        pub preview: Value,
    }

    /// Deletes an upload of yours. Matches that use it keep their own copy.
    #[serde(deny_unknown_fields)]
    pub struct DeleteContent {
        pub content: ContentId,
    }

    /// The lobby asks for an upload, to set a match up.
    pub struct FetchContent {
        pub content: ContentId,
    }

    /// An upload as its game reads it.
    pub struct Fetched {
        pub item: ContentItem,
        pub content: Value,
    }

    /// Asks map-store about the board of a Tactics match.
    #[serde(deny_unknown_fields)]
    pub struct BoardQuery {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// One of the game's queries about the board.
        pub query: Value,
        /// The event after which to look; by default the latest.
        pub at: Option<u64>,
    }

    /// Asks army about the troops of a Tactics match.
    #[serde(deny_unknown_fields)]
    pub struct ArmyQuery {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// One of the game's queries about the armies.
        pub query: Value,
        /// The event after which to look; by default the latest.
        pub at: Option<u64>,
    }
}
