//! The `warren` program: the library, with the games of the catalog.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: warren::Allocator = warren::Allocator;

fn main() -> ExitCode {
    warren::main("warren", warren::games::GAMES)
}
