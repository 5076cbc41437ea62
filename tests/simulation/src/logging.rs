//! The services' logs, in virtual time. An error in them fails the run, as does a panic.

use std::fmt::{self, Write};

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;

use crate::world::{NOW, RUNNING, seconds, violate};

pub fn start(filter: Option<&str>) {
    let heading: fn(&mut Writer) -> fmt::Result = |line| write!(line, "{:>9} {:10}", seconds(NOW.get()), who());
    let printed = filter.map(|filter| {
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(false).with_timer(heading);
        lines.with_target(false).with_filter(filter.parse::<Targets>().expect("the log's filter is malformed"))
    });
    tracing_subscriber::registry().with(printed).with(Errors.with_filter(LevelFilter::ERROR)).init();
    std::panic::set_hook(Box::new(|panic| violate(format!("{} {panic}", who()))));
}

fn who() -> String {
    RUNNING.get().map_or("-".to_owned(), |process| format!("process {process}"))
}

struct Errors;

impl<S: Subscriber> Layer<S> for Errors {
    fn on_event(&self, event: &Event, _: Context<S>) {
        // That a process is not ready is for another check to judge.
        if *event.metadata().level() == Level::ERROR && !event.metadata().target().ends_with("readiness") {
            let mut line = format!("{} logged an error:", who());
            event.record(&mut |field: &tracing::field::Field, value: &dyn fmt::Debug| {
                write!(line, " {field}={value:?}").unwrap();
            });
            violate(line);
        }
    }
}
