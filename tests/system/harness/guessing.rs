//! Wrong passwords, in bulk.

use serde_json::json;

use super::{Lines, Server};

/// Gives wrong passwords for a name, from this machine, until no more are taken.
pub async fn use_up_guesses(server: &Server, name: &str) {
    let mut guesser = Lines::connect(server.gateway()).await;
    for expected in ["bad-login"; 10].into_iter().chain(["throttled"]) {
        let answer = guesser.call(json!({"type": "account.login", "name": name, "password": "guess"})).await;
        assert_eq!(answer["error"]["code"], expected);
    }
}
