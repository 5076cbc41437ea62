//! Tournaments.

use std::collections::BTreeMap;

use serde_json::Value;
use warren_engine::Dot;

use crate::envelope::public;
use crate::matches::{Pace, Player};
use crate::reports::{Format, Report};
use crate::request::{messages, table};
use crate::{ContentId, Done, Level, MatchId, Millis, Route, Seat, TournamentId, User, UserId};

table! {
    "tournament.create": CreateTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.get": GetTournament => Tournament, Anyone, Quick, |_| Route::Lobby;
    "tournament.list": ListTournaments => Tournaments, Anyone, Quick, |_| Route::Lobby;
    "tournament.join": JoinTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.leave": LeaveTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.ready": CheckIn => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.unready": CheckOut => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.bots": SetBots => Tournament, User, Quick, |_| Route::Lobby;
    "tournament.remove": RemoveEntrant => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.start": StartTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.extend": ExtendRound => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.reopen": UndoWalkover => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.cancel": CancelTournament => Done, User, Quick, |_| Route::Lobby;
    "tournament.report": GetBracket => Report, Anyone, Slow, |_| Route::Reports;
    "tournament.picks": GetPicksInUse => PicksInUse, Internal, Quick, |_| Route::Lobby;
    "tournament.draw": DrawBracket => Dot, Internal, Quick, |_| Route::Lobby;
}

messages! {
    /// Opens a tournament for entries. Its host plays only by joining it.
    #[serde(deny_unknown_fields)]
    pub struct CreateTournament {
        /// Up to 60 characters.
        pub name: String,
        pub game: String,
        pub system: PairingSystem,
        /// The most players at one table; by default the fewest that the game allows.
        pub seats: Option<u8>,
        /// The game's `Options`. Every match is set up as a rated one is, so that it has a clock and a limit.
        #[serde(default)]
        pub options: Value,
        /// Whether only those who have its id can find it and its matches.
        #[serde(default)]
        pub unlisted: bool,
        /// Whether those of its matches that have a registered user in every seat are rated.
        #[serde(default)]
        pub rated: bool,
        /// How long a match waits for its players: 1 to 1440, and by default 5. With `round_days` it is how long a
        /// player stays ready: 1 to 60, and by default 15.
        pub wait_minutes: Option<u32>,
        /// Plain text of up to 1000 characters and 20 lines.
        #[serde(default)]
        pub description: String,
        /// By the day nobody is called: a match starts as soon as its round does.
        #[serde(default)]
        pub pace: Pace,
        /// When it starts by itself, within 90 days. With too few entrants then, it is left for its host to start.
        pub starts_at: Option<Millis>,
        /// The days that each round has, from 1 to 60, in place of a call. Live, players meet whenever they are ready
        /// before the deadline. By the day, the next round begins by then at the latest; without it a round robin plays
        /// all its rounds at once. A knockout by the day has no deadlines.
        pub round_days: Option<u32>,
        /// For Swiss pairing, from 1 to 15. By default as many as a knockout would have.
        pub rounds: Option<usize>,
        /// Uploads, by the game's name for each slot, such as `map`. They are copied. Not for a rated tournament.
        #[serde(default)]
        pub content: BTreeMap<String, ContentId>,
    }

    /// Who meets whom.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum PairingSystem {
        /// The winner of each table goes on.
        Knockout,
        /// Everyone meets everyone.
        RoundRobin,
        /// Each round pairs those with like scores who have not met. For tables of two.
        Swiss,
    }

    /// What a tournament's host has chosen. It never changes.
    #[derive(PartialEq)]
    pub struct TournamentTerms {
        pub name: String,
        pub game: String,
        pub system: PairingSystem,
        /// The most players at one table.
        pub seats: u8,
        /// The game's `Options`, with the defaults filled in.
        pub options: Value,
        pub unlisted: bool,
        pub rated: bool,
        pub wait_minutes: u32,
        #[serde(default)]
        pub description: String,
        #[serde(default)]
        pub pace: Pace,
        pub starts_at: Option<Millis>,
        pub round_days: Option<u32>,
        pub rounds: Option<usize>,
        #[serde(default)]
        pub content: BTreeMap<String, ContentId>,
    }

    /// How far a tournament has come.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum TournamentStage {
        Gathering,
        Playing,
        Over,
    }

    /// A tournament, without its bracket.
    pub struct TournamentSummary {
        #[serde(rename = "tournament")]
        pub id: TournamentId,
        #[serde(serialize_with = "public")]
        pub host: User,
        /// While the host is muted or banned, others get the game's title as its name, and no description.
        pub terms: TournamentTerms,
        pub stage: TournamentStage,
        pub created_at: Millis,
        pub entrants: usize,
        pub max_entrants: usize,
        /// Present once it is over, unless nobody was left to win it.
        pub champion: Option<Player>,
        /// Where you stand, while you are in the running. Of several fixtures, it is about the most pressing.
        pub duty: Option<Duty>,
        /// It could not start at `starts_at`, and waits for its host.
        #[serde(default)]
        pub start_missed: bool,
    }

    /// What a tournament asks of one of its entrants.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Duty {
        /// Nothing yet.
        Wait,
        /// Your match is called. Send `tournament.ready` in time, or lose it.
        Called {
            left_ms: Millis,
            /// Whether another person is ready, and waits for you.
            #[serde(default)]
            awaited: bool,
        },
        /// You are ready, and the others have this long to be. With `round_days`, you are then called again.
        Ready { left_ms: Millis },
        Play {
            #[serde(rename = "match")]
            id: MatchId,
        },
    }

    /// A tournament in full.
    pub struct Tournament {
        pub about: TournamentSummary,
        /// By seed, best first. The rest refers to them by their place in this list, from 0.
        pub entrants: Vec<Entrant>,
        /// By round; none before the start.
        pub fixtures: Vec<Fixture>,
        /// Best first; none in a knockout.
        pub scores: Vec<TournamentScore>,
        /// From the start on, all that it is to have. Those of a Swiss get their fixtures one by one.
        #[serde(default)]
        pub rounds: Vec<TournamentRound>,
        /// The host's latest 64, newest first.
        #[serde(default)]
        pub rulings: Vec<Ruling>,
    }

    /// One round of a tournament.
    #[derive(PartialEq)]
    pub struct TournamentRound {
        /// Until its deadline, while it has one. The server's downtime is not counted.
        pub left_ms: Option<Millis>,
    }

    /// Something that the host has changed in a tournament under way.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Ruling {
        Extended { at: Millis, round: usize, minutes: u32 },
        /// A walkover was undone.
        Reopened { at: Millis, fixture: usize },
    }

    /// A user or a bot in a tournament.
    pub struct Entrant {
        pub player: Player,
        /// Whether they have left, been removed, or stayed away too often.
        pub withdrawn: bool,
    }

    /// One table of a tournament.
    pub struct Fixture {
        /// From 0.
        pub round: usize,
        pub slots: Vec<FixtureSlot>,
        pub state: FixtureState,
        /// Those that have started. A tie in a knockout is played again, so there may be several.
        pub matches: Vec<MatchId>,
        /// Until those who have not come lose it, while it is called.
        pub left_ms: Option<Millis>,
        /// With `round_days`, the entrants who have been ready for it at some time.
        #[serde(default)]
        pub came: Vec<usize>,
    }

    /// One entrant's place at a table.
    #[derive(PartialEq)]
    pub struct FixtureSlot {
        /// Absent until the fixture that it comes from has a winner.
        pub entrant: Option<usize>,
        /// In a knockout, the fixture whose winner comes here, from 0.
        pub from: Option<usize>,
        pub showing: Showing,
    }

    /// How an entrant has done at a table.
    #[derive(Copy, PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Showing {
        Expected,
        Ready,
        /// They did not come in time, or had withdrawn.
        Absent,
        /// From 1, among the entrants. Equals share a place.
        Placed { place: usize },
    }

    /// How far a fixture has come.
    #[derive(Copy, PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum FixtureState {
        /// Its players have earlier fixtures to finish.
        Pending,
        /// It waits for its players to be ready.
        Called,
        Playing,
        /// There is no winner if nobody came, or if a table was tied outside a knockout.
        Decided { winner: Option<usize>, by: Decision },
    }

    /// What settled a fixture.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Decision {
        Play,
        /// There was no opponent.
        Bye,
        /// Fewer than two came, or they never came at the same time.
        Walkover,
        /// Three matches were tied, so the better seed goes on.
        Seed,
    }

    /// An entrant's line in the standings.
    #[derive(PartialEq)]
    pub struct TournamentScore {
        pub entrant: usize,
        pub played: u32,
        pub wins: u32,
        /// 2 for each entrant beaten at a table, and 1 for each tied with. A bye in a Swiss gives 2.
        pub points: u32,
        /// In a Swiss, the points of all their opponents.
        pub buchholz: Option<u32>,
    }

    /// Shows a tournament to whoever has its id.
    #[serde(deny_unknown_fields)]
    pub struct GetTournament {
        pub tournament: TournamentId,
    }

    /// Lists up to 50 tournaments: the unfinished ones and then the finished, newest first.
    #[serde(deny_unknown_fields)]
    pub struct ListTournaments {
        /// Those that you host or have entered, in place of the listed ones.
        #[serde(default)]
        pub mine: bool,
    }

    /// A list of tournaments.
    pub struct Tournaments {
        pub tournaments: Vec<TournamentSummary>,
    }

    /// Enters a tournament that has not started, or changes your pick.
    #[serde(deny_unknown_fields)]
    pub struct JoinTournament {
        pub tournament: TournamentId,
        /// What you bring to each of your matches in secret, such as a team.
        pub pick: Option<Value>,
    }

    /// Leaves a tournament. Once it has started, that gives up your match and all those to come.
    #[serde(deny_unknown_fields)]
    pub struct LeaveTournament {
        pub tournament: TournamentId,
    }

    /// Answers the call to your match, which starts once all its players have.
    #[serde(deny_unknown_fields)]
    pub struct CheckIn {
        pub tournament: TournamentId,
        /// Its place in `fixtures`; by default the most pressing. You are ready for one at a time.
        pub fixture: Option<usize>,
    }

    /// Says that you are no longer ready.
    #[serde(deny_unknown_fields)]
    pub struct CheckOut {
        pub tournament: TournamentId,
    }

    /// The host moves a round's deadline, and those after it.
    #[serde(deny_unknown_fields)]
    pub struct ExtendRound {
        pub tournament: TournamentId,
        /// From 0.
        pub round: usize,
        /// Up to 30 days.
        pub minutes: u32,
    }

    /// The host undoes a walkover. The fixture gets a new deadline, and whoever was withdrawn for staying away is back.
    #[serde(deny_unknown_fields)]
    pub struct UndoWalkover {
        pub tournament: TournamentId,
        /// Its place in `fixtures`.
        pub fixture: usize,
    }

    /// The host says how many bots of one level take part.
    #[serde(deny_unknown_fields)]
    pub struct SetBots {
        pub tournament: TournamentId,
        pub level: Level,
        pub count: u8,
    }

    /// The host makes a user leave, for good.
    #[serde(deny_unknown_fields)]
    pub struct RemoveEntrant {
        pub tournament: TournamentId,
        pub user: UserId,
    }

    /// The host closes the entries, and the first matches are called.
    #[serde(deny_unknown_fields)]
    pub struct StartTournament {
        pub tournament: TournamentId,
    }

    /// Deletes a tournament: its host may until it is over, and an admin always. Matches under way go on.
    #[serde(deny_unknown_fields)]
    pub struct CancelTournament {
        pub tournament: TournamentId,
    }

    /// Asks for a drawing of a knockout's bracket, or of any other tournament's results.
    #[serde(deny_unknown_fields)]
    pub struct GetBracket {
        pub tournament: TournamentId,
        #[serde(default)]
        pub format: Format,
    }

    /// Combat asks, before it shows the secrets of a finished match.
    pub struct GetPicksInUse {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub players: Vec<Player>,
    }

    /// The seats whose players still have matches of a tournament to play with what they brought.
    pub struct PicksInUse {
        pub seats: Vec<Seat>,
    }

    /// Reports asks the lobby for the DOT.
    pub struct DrawBracket {
        pub tournament: TournamentId,
    }
}
