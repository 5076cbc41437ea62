//! `warren bench`

use clap::ValueEnum;
use warren_bench::{Args, Setup};

use crate::App;
use crate::services::Service;
use crate::settings::Settings;

pub async fn run(args: Args, app: &App) -> anyhow::Result<()> {
    let Settings { broker_url, database_url, .. } = Settings::load(app)?;
    let services = Service::all().iter().filter_map(Service::to_possible_value).map(|it| it.get_name().to_owned());
    let setup = Setup { catalog: app.catalog, services: services.collect(), broker_url, database_url };
    warren_bench::run(args, &setup, app.output).await
}
