//! Playing, listing and replaying matches.

use serde_json::Value;
use warren_engine::{Info, Notice, Proof, Standings};

use crate::reasons::{DAYS_A_TURN, LIVE_ONLY, NO_SUCH_MATCH, NOT_YOUR_SEAT, STILL_PLAYING};
use crate::request::{messages, table};
use crate::{Actor, Blob, Done, Json, Level, MatchId, Millis, Refusal, Role, Route, Seat, UserId, Viewer};

table! {
    "match.act": Act => Accepted, User, Quick, |it| Route::referee(&it.id);
    "match.resign": Resign => Accepted, User, Quick, |it| Route::referee(&it.id);
    "match.stir": Stir => Done, User, Quick, |it| Route::referee(&it.id);
    "match.pause": Pause => Accepted, User, Quick, |it| Route::referee(&it.id);
    "match.clocks": SetClocks => Accepted, User, Quick, |it| Route::referee(&it.id);
    "match.close": Close => Done, Admin, Quick, |it| Route::referee(&it.id);
    "match.absences": GetAbsences => Absences, User, Quick, |it| Route::referee(&it.id);
    "match.claim": Claim => Done, User, Quick, |it| Route::referee(&it.id);
    "match.query": Query => Json, Anyone, Quick, |it| Route::referee(&it.id);
    "match.replay": Replay => Reel, Anyone, Slow, |it| Route::referee(&it.id);
    "match.recap": Recap => Reel, User, Slow, |it| Route::referee(&it.id);
    "match.export": Export => Json, Anyone, Slow, |it| Route::referee(&it.id);
    "match.verify": GetProof => Proof, Anyone, Slow, |it| Route::referee(&it.id);
    "match.import": Import => MatchInfo, User, Slow, |_| Route::Combat;
    "match.list": ListMatches => Matches, Anyone, Quick, |_| Route::Combat;
}

messages! {
    /// What does not change during a match.
    pub struct MatchInfo {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub game: String,
        /// In seat order.
        pub players: Vec<Player>,
        pub visibility: Visibility,
        pub rated: bool,
        /// It cannot be paused, and its clocks are fixed: it is rated, or a tournament's, or a quick match.
        #[serde(default)]
        pub strict: bool,
        /// It was played elsewhere, and came as a file at `started_at`. Its players' names come from that file,
        /// unchecked.
        #[serde(default)]
        pub imported: bool,
        /// Present if it was played on from a moment of another match. It then counts in no rating and no statistics.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub source: Option<Source>,
        #[serde(default)]
        pub pace: Pace,
        pub started_at: Millis,
    }

    /// The moment that a match was played on from.
    #[derive(PartialEq)]
    pub struct Source {
        /// It may be private, or no longer kept.
        #[serde(rename = "match")]
        pub id: MatchId,
        /// The number of the last event taken from it, in hindsight.
        pub at: u64,
    }

    /// Who holds a seat: a user, a bot, or, once an account is deleted, neither.
    #[derive(PartialEq)]
    pub struct Player {
        pub user: Option<UserId>,
        /// The user's nickname.
        pub name: Option<String>,
        pub bot: Option<Level>,
    }

    /// Who can find a table, and watch its match.
    #[derive(Copy, PartialEq, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Visibility {
        /// Listed, and open to spectators.
        #[default]
        Public,
        /// Open to whoever has the id.
        Unlisted,
        /// Only its players, graders and admins can see the match.
        Private,
    }

    /// Whether a match is played at one sitting.
    #[derive(Copy, PartialEq, Eq, Default)]
    #[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
    pub enum Pace {
        /// With the game's own clocks, if it has any.
        #[default]
        #[serde(deserialize_with = "crate::request::no_fields")]
        Live,
        /// Each turn may take 1, 3, 7 or 14 days, and each player has a bank of 2 more for the whole match. Running out of
        /// both is a loss, and being offline means nothing.
        Daily { days: u8 },
    }

    /// What a match waits for, or how it ended.
    #[derive(Default)]
    pub struct Progress {
        pub prompts: Vec<PromptState>,
        /// Until the next tick, or the time limit.
        pub alarm_left_ms: Option<u32>,
        pub paused: bool,
        /// The share of their usual length that clocks run for; 0 is off.
        pub clock_percent: u32,
        /// Seats that a bot plays while their players are away.
        pub stand_ins: Vec<Seat>,
        /// No clock runs until these seats' players are there, which they show by watching the match or by acting.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub waiting_for: Vec<Seat>,
        /// Until a real-time match starts, now that its players are there.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub countdown_ms: Option<u32>,
        /// Present once the match is over.
        pub result: Option<Standings>,
        /// It was rated, and was given up before two of its players had played, so its result counts for nothing.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub void: bool,
    }

    /// Permission for one seat to act.
    #[derive(Copy)]
    pub struct PromptState {
        pub seat: Seat,
        /// To be quoted in the action that answers it.
        pub id: u64,
        /// Whether the match waits for this seat, or merely lets it act.
        pub awaited: bool,
        /// The clock's whole length, if one is running.
        pub clock_ms: Option<u32>,
        /// What was left of it when this was sent.
        pub left_ms: Option<u32>,
        /// By the day, how much of `clock_ms` is the player's bank. It is used last.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub bank_ms: Option<u32>,
    }

    /// Makes a move.
    #[serde(deny_unknown_fields)]
    pub struct Act {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// May be left out by someone who holds one seat, or whose other seats are not awaited.
        pub seat: Option<Seat>,
        /// The prompt that this answers. If given, the action is refused once that prompt has passed.
        pub prompt: Option<u64>,
        /// The game's `Action`.
        pub action: Value,
    }

    /// An input is in the log.
    pub struct Accepted {
        /// The number of the seat's last event after it.
        pub seq: u64,
    }

    /// Gives a match up.
    #[serde(deny_unknown_fields)]
    pub struct Resign {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub seat: Option<Seat>,
    }

    /// Mixes a random number of yours into all later dice, once for each seat. Note the snapshot's `seed_hash` first.
    #[serde(deny_unknown_fields)]
    pub struct Stir {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub seat: Option<Seat>,
        /// 1 to 64 hexadecimal digits that the server could not have guessed.
        pub number: String,
    }

    /// Pauses or resumes an unrated match. Any of its players may; clocks go on from where they stood.
    #[serde(deny_unknown_fields)]
    pub struct Pause {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub paused: bool,
    }

    /// Lengthens the clocks of an unrated match, or switches them off.
    #[serde(deny_unknown_fields)]
    pub struct SetClocks {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// 100 to 1000, or 0 for off.
        pub percent: u32,
    }

    /// Asks which players of your match are away.
    #[serde(deny_unknown_fields)]
    pub struct GetAbsences {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// The seats whose players have no connection.
    pub struct Absences {
        pub absences: Vec<Absence>,
    }

    /// A player with no connection.
    pub struct Absence {
        pub seat: Seat,
        pub away_ms: Millis,
        /// How long until `match.claim` is allowed; 0 if it is now. Absent where clocks will settle the matter, and
        /// while the match is not waiting for this seat.
        pub claim_in_ms: Option<Millis>,
    }

    /// Does something about a player who has stayed away from a match with no clock.
    #[serde(deny_unknown_fields)]
    pub struct Claim {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// The absent player's.
        pub seat: Seat,
        pub remedy: Remedy,
    }

    /// What to do about an absent player.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Remedy {
        /// A bot plays until they return.
        Bot,
        /// They lose.
        Win,
    }

    /// Ends a match with no winner.
    #[serde(deny_unknown_fields)]
    pub struct Close {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// Asks the rules something. The reply is the game's `Answer`.
    #[serde(deny_unknown_fields)]
    pub struct Query {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub viewer: Option<Viewer>,
        /// The game's `Query`.
        pub query: Value,
    }

    /// Asks for part of a finished match, as any viewer saw it.
    #[serde(deny_unknown_fields)]
    pub struct Replay {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub viewer: Option<Viewer>,
        /// The event to start from: 0, or the last `seq` of the previous page.
        #[serde(default)]
        pub from: u64,
    }

    /// Asks what has happened since your last action, as you saw it. If nothing has, or the game runs in real time, the
    /// reply has no steps and no view.
    #[serde(deny_unknown_fields)]
    pub struct Recap {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// By default your first.
        pub seat: Option<Seat>,
    }

    /// A page of a replay: a view, and the steps that follow it.
    pub struct Reel {
        pub seq: u64,
        pub view: Value,
        pub steps: Vec<ReelStep>,
        /// The number of the viewer's last event in the whole match.
        pub last: u64,
    }

    /// What an `update` frame held.
    pub struct ReelStep {
        pub seq: u64,
        pub events: Vec<Json>,
        pub patch: Value,
    }

    /// Asks for a finished match as one document, which `warren verify` checks.
    #[serde(deny_unknown_fields)]
    pub struct Export {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// Has the server compute every roll and event of a finished match again. It is refused if any differs.
    #[serde(deny_unknown_fields)]
    pub struct GetProof {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// Keeps an exported match here, unlisted and never scored, if it verifies. It may push out your oldest imports.
    #[serde(deny_unknown_fields)]
    pub struct Import {
        /// At most 8 MiB.
        pub file: Blob,
    }

    /// Lists matches, newest first, 50 at a time.
    #[serde(deny_unknown_fields)]
    pub struct ListMatches {
        pub scope: Scope,
        /// Only those that are over, or only those that are not.
        pub over: Option<bool>,
        /// Only those that started before this moment.
        pub before: Option<Millis>,
    }

    /// Which matches to list.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Scope {
        Mine,
        Public,
        /// Those that you have imported, which no other scope has.
        Imported,
        /// For graders and admins.
        All,
    }

    /// A page of matches.
    pub struct Matches {
        pub matches: Vec<MatchSummary>,
    }

    /// A match, with whose turn it is.
    pub struct MatchSummary {
        pub about: MatchInfo,
        pub progress: Progress,
    }

    /// An event that comes from the server, not from the game's rules.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum NoticeEvent {
        Notice(Notice),
    }
}

impl Pace {
    /// How many days a turn may have.
    pub const DAYS: [u8; 4] = [1, 3, 7, 14];

    pub fn is_daily(self) -> bool {
        self != Pace::Live
    }

    /// Refuses a pace that a game cannot be played at.
    pub fn check(self, game: &Info) -> Result<(), Refusal> {
        let Pace::Daily { days } = self else { return Ok(()) };
        LIVE_ONLY.unless(!game.real_time)?;
        DAYS_A_TURN.unless(Pace::DAYS.contains(&days))
    }
}

impl MatchInfo {
    /// The seats that an actor holds.
    pub fn seats_of(&self, actor: &Actor) -> Vec<Seat> {
        let Some(user) = actor.user() else { return Vec::new() };
        let seats = (0..).map(Seat).zip(&self.players);
        seats.filter(|(_, player)| player.user.as_ref() == Some(&user.id)).map(|(seat, _)| seat).collect()
    }

    /// Whether more than one user plays.
    pub fn has_company(&self) -> bool {
        let mut users = self.players.iter().filter_map(|player| player.user.as_ref());
        users.next().is_some_and(|first| users.any(|user| user != first))
    }

    /// Refuses an actor who may not know of the match, in the same words as if it did not exist.
    pub fn admit(&self, actor: &Actor) -> Result<(), Refusal> {
        let open = self.visibility != Visibility::Private || actor.has_role(Role::Grader);
        NO_SUCH_MATCH.unless(open || !self.seats_of(actor).is_empty())
    }

    /// The viewer that an actor gets to be. Once a match is `over` that may be any, though combat still keeps
    /// the picks that are in use in a tournament.
    pub fn viewer_for(&self, actor: &Actor, wanted: Option<Viewer>, over: bool) -> Result<Viewer, Refusal> {
        self.admit(actor)?;
        let own = self.seats_of(actor);
        let viewer = wanted.or(own.first().copied().map(Viewer::Seat)).unwrap_or(Viewer::Spectator);
        match viewer {
            Viewer::Spectator => {}
            Viewer::Hindsight => STILL_PLAYING.unless(over)?,
            Viewer::Seat(seat) => {
                NOT_YOUR_SEAT.unless(own.contains(&seat) || over && seat.index() < self.players.len())?
            }
        }
        Ok(viewer)
    }
}

impl Progress {
    pub fn prompt(&self, seat: Seat) -> Option<PromptState> {
        self.prompts.iter().copied().find(|prompt| prompt.seat == seat)
    }
}
