//! What graders run: a scripted Tactics match, a whole class of them, and one report from a server.
//!
//! Each command first checks all that it can with no server, and is then given a client by its caller.

pub mod compare;
pub mod exam;
pub mod grade;
pub mod report;
pub mod run;
