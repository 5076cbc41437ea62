//! A command's connection: to the server that it was given, or else to one in this process.

use std::path::Path;

use tempfile::TempDir;
use warren_bus::Bus;
use warren_gateway::{Capacity, Endpoints};
use warren_runtime::Runtime;
use warren_sdk::{Client, Credentials};

use crate::App;
use crate::services::{Service, Wiring};
use crate::settings::{Settings, open_embedded};
use warren_cli::bad_input;

pub struct Session {
    pub client: Client,
    embedded: Option<(Runtime, Option<TempDir>)>,
}

impl Session {
    /// Connects as a stranger, or with a token. The throw-away server has all the services and default settings.
    pub async fn open(server: Option<&str>, token: Option<&str>, app: &App) -> anyhow::Result<Session> {
        let Some(url) = server else { return Session::embedded(app).await };
        let session = Session::remote(url, Credentials { token: token.map(str::to_owned), device: None }).await?;
        if token.is_some() && session.client.welcome().user.is_none() {
            return Err(bad_input("the token is not valid"));
        }
        Ok(session)
    }

    /// With a token that is no longer good, the session is a stranger's.
    pub async fn remote(url: &str, credentials: Credentials) -> anyhow::Result<Session> {
        match Client::connect_with(url, credentials).await {
            Ok(client) => Ok(Session { client, embedded: None }),
            Err(error @ (warren_sdk::Error::BadUrl | warren_sdk::Error::BadBrokerUrl(_))) => Err(bad_input(error)),
            Err(error) => Err(error.into()),
        }
    }

    async fn embedded(app: &App) -> anyhow::Result<Session> {
        let folder = tempfile::tempdir()?;
        let Session { client, embedded } = Session::private(folder.path(), Settings::default(), None, app).await?;
        Ok(Session { client, embedded: embedded.map(|(runtime, _)| (runtime, Some(folder))) })
    }

    /// Starts a server that listens nowhere, and keeps its data in a folder.
    pub async fn private(folder: &Path, settings: Settings, token: Option<&str>, app: &App) -> anyhow::Result<Session> {
        let runtime = Runtime::new(Bus::in_process());
        let db = Some(open_embedded(folder)?);
        Wiring { runtime: &runtime, db, settings: &settings, catalog: app.catalog, refereed: &[], public_url: None }
            .start(Service::all())
            .await?;
        let _no_http =
            warren_gateway::start(&runtime, app.catalog, Capacity::new(settings.gateway), Endpoints::default());
        let client = match token {
            Some(token) => Client::resume_over_bus(runtime.bus(), token).await?,
            None => Client::over_bus(runtime.bus()).await?,
        };
        Ok(Session { client, embedded: Some((runtime, None)) })
    }

    /// Stops the server in this process, if there is one. A throw-away one's data is removed.
    pub async fn close(self) {
        drop(self.client);
        if let Some((runtime, _folder)) = self.embedded {
            runtime.stop().await;
            runtime.bus().close().await;
        }
    }
}
