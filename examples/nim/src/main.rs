//! Warren's whole server and command line, for Nim alone.

mod rules;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use warren::kit::{Games, Package, web_files};

static PACKAGE: Package = Package::new::<rules::Nim>().with_web(web_files!());
static GAMES: Games = &[&PACKAGE];

#[global_allocator]
static ALLOCATOR: warren::Allocator = warren::Allocator;

fn main() -> ExitCode {
    warren::main("nim", GAMES)
}
