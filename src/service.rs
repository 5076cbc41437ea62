//! The names of the services.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Service {
    Gateway,
    Accounts,
    Lobby,
    Combat,
    MapStore,
    Army,
    Scoring,
    Reports,
    Bots,
    Notices,
}

impl Service {
    pub fn all() -> &'static [Service] {
        Service::value_variants()
    }

    pub fn keeps_data(self) -> bool {
        !matches!(self, Service::Gateway | Service::Reports | Service::Bots)
    }
}
