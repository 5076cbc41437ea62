//! What graders run: an exam, a scripted Tactics match, one student's drawings, a whole class, and one report.
//!
//! Each command first checks all that it can with no server. One that needs a server is then given a client.

#[macro_use]
extern crate warren_tactics;

pub mod compare;
pub mod exam;
pub mod grade;
mod output;
pub mod report;
pub mod run;
