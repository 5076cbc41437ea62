//! How a command's failure becomes a message and an exit status.

use std::process::ExitCode;

use warren_cli::Exit;
use warren_engine::Refusal;
use warren_engine::text::Faults;
use warren_protocol::reasons::{INTERNAL, UNAVAILABLE};

/// Faults in files and refusals are bad input too. Everything else is status 1.
pub fn status(error: &anyhow::Error) -> u8 {
    let refusal = match error.downcast_ref() {
        Some(warren_sdk::Error::Refused(refusal)) => Some(refusal),
        _ => match error.downcast_ref() {
            Some(warren_runtime::Failure::Refused(refusal)) => Some(refusal),
            _ => error.downcast_ref::<Refusal>(),
        },
    };
    match (error.downcast_ref::<Exit>(), refusal) {
        (Some(exit), _) => exit.status,
        (_, Some(refusal)) if !refusal.is(INTERNAL) && !refusal.is(UNAVAILABLE) => 2,
        _ if error.is::<Faults>() => 2,
        _ => 1,
    }
}

pub fn report(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // Whoever was reading, such as `head`, has all that it wants.
    if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let text = format!("{error:#}");
    // Faults come with their own headings.
    eprintln!("{}{}", if text.starts_with("error") { "" } else { "error: " }, text.trim_end());
    ExitCode::from(status(&error))
}
