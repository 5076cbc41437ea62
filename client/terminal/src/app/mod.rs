//! The client, without a face: it obeys lines, follows the server, and keeps what there is to show.

mod account;
mod commands;
mod lobby;
mod plan;
mod playing;
mod sitting;
mod tables;
mod teams;

use futures_util::stream::{self, LocalBoxStream, SelectAll, StreamExt};
use warren_protocol::lobby::Table;
use warren_protocol::session::GameInfo;
use warren_protocol::{Channel, User};
use warren_sdk::{Client, Error};

use self::account::Challenge;
pub use self::lobby::Lobby;
use self::sitting::Moment;
pub use self::sitting::Sitting;
pub use self::teams::{Builder, MAX_TRAINER, SPECIES_KEYS};
use crate::{Outcome, Problem, Remember};

/// The answer to a line.
pub type Answer = Vec<String>;

pub struct App {
    pub client: Client,
    pub server: Option<String>,
    pub user: Option<User>,
    pub lobby: Lobby,
    pub place: Place,
    /// Rises with each change of place.
    pub visit: u64,
    /// What has happened, until a face takes it.
    pub said: Vec<(Tone, String)>,
    pub quit: bool,
    remember: Remember,
    /// While this is present, the next line is a password.
    challenge: Option<Challenge>,
    /// All that the place listens to.
    feed: SelectAll<LocalBoxStream<'static, Result<News, Error>>>,
}

/// Where the user is.
pub enum Place {
    Lobby,
    Building(Box<Builder>),
    Table(Box<Table>),
    Match(Box<Sitting>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Event,
    Chat,
    Notice,
}

pub enum News {
    Changed,
    Moved(Box<Moment>),
}

impl App {
    pub async fn new(client: Client, server: Option<String>, remember: Remember) -> Outcome<App> {
        let mut app = App {
            user: client.welcome().user.clone(),
            client,
            server,
            lobby: Lobby::default(),
            place: Place::Lobby,
            visit: 0,
            said: Vec::new(),
            quit: false,
            remember,
            challenge: None,
            feed: SelectAll::new(),
        };
        app.go_to_lobby();
        app.read_lobby().await?;
        Ok(app)
    }

    /// Waits for the server. Cancel-safe: what it returns is for [`App::hear`].
    pub async fn news(&mut self) -> Result<News, Error> {
        loop {
            match self.feed.next().await {
                // The faces show a lost connection, and asking again is all that there is to do.
                Some(Err(Error::Unreachable(_))) => {}
                Some(news) => return news,
                None => std::future::pending().await,
            }
        }
    }

    pub async fn hear(&mut self, news: Result<News, Error>) {
        let heard = match (news, &mut self.place) {
            (Err(error), _) => Err(error.into()),
            (Ok(News::Moved(moment)), Place::Match(sitting)) => sitting.take_in(*moment, &mut self.said),
            (Ok(_), Place::Match(_)) => self.read_chat().await,
            (Ok(_), Place::Table(_)) => self.read_table().await,
            (Ok(_), Place::Lobby | Place::Building(_)) => self.read_lobby().await,
        };
        match heard {
            Ok(()) | Err(Problem::Server(Error::Unreachable(_))) => {}
            Err(problem) => {
                if matches!(self.place, Place::Table(_) | Place::Match(_)) {
                    self.go_to_lobby();
                }
                self.say(problem);
            }
        }
    }

    /// How things stand here.
    pub fn look(&self) -> Answer {
        match &self.place {
            Place::Lobby => self.greeting(),
            Place::Building(builder) => builder.roster(),
            Place::Table(table) => self.describe_table(table),
            Place::Match(sitting) => sitting.view().words().look(&sitting.names),
        }
    }

    /// What the user can do next, or what they are waiting for.
    pub fn cue(&self) -> Answer {
        match &self.place {
            Place::Lobby => self.invitations(),
            Place::Building(builder) => vec![builder.cue()],
            Place::Table(table) => vec![self.table_cue(table)],
            Place::Match(sitting) => sitting.cue(),
        }
    }

    pub fn games(&self) -> &[GameInfo] {
        &self.client.welcome().games
    }

    pub fn title<'a>(&'a self, game: &'a str) -> &'a str {
        self.games().iter().find(|info| info.name == game).map_or(game, |info| &info.title)
    }

    fn say(&mut self, notice: impl ToString) {
        self.said.push((Tone::Notice, notice.to_string()));
    }

    fn go(&mut self, place: Place, channels: impl IntoIterator<Item = Channel>) {
        self.feed.clear();
        (self.place, self.visit) = (place, self.visit + 1);
        channels.into_iter().for_each(|channel| self.listen(channel));
    }

    fn listen(&mut self, channel: Channel) {
        let changes = stream::unfold(Some(self.client.changes(channel)), |changes| async {
            let mut changes = changes?;
            let changed = changes.next().await;
            let goes_on = worth_asking_again(&changed);
            Some((changed.map(|()| News::Changed), goes_on.then_some(changes)))
        });
        self.feed.push(changes.boxed_local());
    }
}

fn worth_asking_again<T>(outcome: &Result<T, Error>) -> bool {
    matches!(outcome, Ok(_) | Err(Error::Unreachable(_)))
}
