//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use serde::Deserialize;
use tracing::{Level, Metadata};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

use warren_cli::bad_input;

/// How each line of the log is written.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn start(filter: &str, format: Format) -> anyhow::Result<()> {
    // The AMQP library reports every lost connection many times over; the bus says it once.
    let filter = EnvFilter::try_new(format!("lapin=off,amq_protocol=off,{filter}"))
        .map_err(|error| bad_input(format!("the setting `log`: {error}")))?;
    // Libraries' finer levels show what passes through them, passwords and tokens included.
    let finest = filter.max_level_hint().unwrap_or(LevelFilter::TRACE);
    let is_safe = |line: &Metadata| *line.level() <= Level::INFO || line.target().starts_with("warren");
    let discreet = filter_fn(move |line| *line.level() <= finest && is_safe(line)).with_max_level_hint(finest);
    // A line that cannot be written is lost. Saying so, on the same full disk, would panic.
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).log_internal_errors(false);
    let _started_already = match format {
        Format::Text => logger.with_ansi(stderr().is_terminal()).with_target(false).finish().with(discreet).try_init(),
        Format::Json => logger.json().flatten_event(true).with_span_list(false).finish().with(discreet).try_init(),
    };
    Ok(())
}
