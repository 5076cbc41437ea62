//! Tournaments.

use serde_json::Value;
use warren_engine::Dot;

use crate::envelope::public;
use crate::matches::Player;
use crate::reports::{Format, Report};
use crate::request::{messages, table};
use crate::{Done, Level, MatchId, Millis, Route, Seat, TournamentId, User, UserId};

table! {
    "tournament.create": CreateTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.get": GetTournament => Tournament, Anyone, Quick, |_| Route::Lobby;
    "tournament.list": ListTournaments => Tournaments, Anyone, Quick, |_| Route::Lobby;
    "tournament.join": JoinTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.leave": LeaveTournament => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.ready": CheckIn => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.bots": SetBots => Tournament, User, Quick, |_| Route::Lobby;
    "tournament.remove": RemoveEntrant => Tournament, User, Slow, |_| Route::Lobby;
    "tournament.start": StartTournament => Tournament, User, Slow, |_| Route::Lobby;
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
        /// How long a match waits for its players: 1 to 1440, and by default 5.
        pub wait_minutes: Option<u32>,
    }

    /// Who meets whom.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum PairingSystem {
        /// The winner of each table goes on.
        Knockout,
        /// Everyone meets everyone.
        RoundRobin,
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
        pub terms: TournamentTerms,
        pub stage: TournamentStage,
        pub created_at: Millis,
        pub entrants: usize,
        pub max_entrants: usize,
        /// Present once it is over, unless nobody was left to win it.
        pub champion: Option<Player>,
        /// Where you stand, while you are in the running.
        pub duty: Option<Duty>,
    }

    /// What a tournament asks of one of its entrants.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Duty {
        /// Nothing yet.
        Wait,
        /// Your match is called. Send `tournament.ready` in time, or lose it.
        Called { left_ms: Millis },
        /// You are ready, and the others have this long to be.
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
        /// In a round robin, best first.
        pub scores: Vec<TournamentScore>,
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
        /// There is no winner if nobody came, or if a table of a round robin was tied.
        Decided { winner: Option<usize>, by: Decision },
    }

    /// What settled a fixture.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Decision {
        Play,
        /// There was no opponent.
        Bye,
        /// Fewer than two came.
        Walkover,
        /// Three matches were tied, so the better seed goes on.
        Seed,
    }

    /// An entrant's line in a round robin.
    #[derive(PartialEq)]
    pub struct TournamentScore {
        pub entrant: usize,
        pub played: u32,
        pub wins: u32,
        /// 2 for each entrant beaten at a table, and 1 for each tied with.
        pub points: u32,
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

    /// Asks for a drawing of a knockout's bracket, or of a round robin's results.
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
