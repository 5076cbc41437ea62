//! Wrong passwords and newcomers, as they are counted through proxies.

use futures_util::future::join_all;
use warren_protocol::accounts::{LogIn, LogOut};
use warren_sdk::{Client, Credentials};

use super::*;

fn log_in(name: &str, password: &str) -> Value {
    json!({"type": "account.login", "name": name, "password": password})
}

/// Opens a connection for a client at this address, and gives `ok` or the code of the last command's refusal.
async fn outcome(server: &Server, address: &str, commands: &[Value]) -> String {
    let (mut socket, mut answer) = (Socket::from(server, address).await.unwrap(), Value::Null);
    for command in commands {
        answer = socket.call(command).await;
    }
    answer["error"]["code"].as_str().or(answer["ok"].as_object().map(|_| "ok")).unwrap().to_owned()
}

#[tokio::test]
async fn behind_proxies_a_guesser_keeps_out_nobody_else() {
    let flags = "--set gateway.trusted_proxies=10.0.0.0/8,192.0.2.200 --set accounts.wrong_passwords_per_address=12";
    let server = Server::embedded_with(flags).await;
    registered(&server.url(), "Ana").await;
    let mut outcomes = Vec::new();
    for number in 0..14 {
        let forged = format!("203.0.113.{number}, 192.0.2.66:4000, 192.0.2.200, 10.0.0.{number}");
        outcomes.push(outcome(&server, &forged, &[log_in(if number < 11 { "Ana" } else { "Ben" }, "a guess")]).await);
    }
    assert_eq!(outcomes[..10], ["bad-login"; 10]);
    assert_eq!(outcomes[10..], ["throttled", "bad-login", "bad-login", "throttled"]);
    assert_eq!(outcome(&server, "192.0.2.1, 192.0.2.200, 10.0.0.1", &[log_in("Ana", PASSWORD)]).await, "ok");
}

#[tokio::test]
async fn no_header_lifts_the_limits_that_this_machine_is_spared() {
    let server = Server::embedded_with("--set accounts.newcomers_per_address=1").await;
    let guest = [json!({"type": "account.guest"})];
    assert_eq!(outcome(&server, "127.0.0.1", &guest).await, "ok");
    for forged in ["127.0.0.2", "::1", "::ffff:127.0.0.1", "localhost", ""] {
        assert_eq!(outcome(&server, forged, &guest).await, "throttled", "{forged}");
    }
    for _ in 0..2 {
        Socket::open(&server).await.into_guest().await;
    }
}

#[tokio::test]
async fn a_client_that_has_logged_in_is_known_at_an_address_that_it_shares_with_a_guesser() {
    const CAMPUS: &str = "192.0.2.1";
    let server = Server::embedded().await;
    let mut first = Socket::from(&server, CAMPUS).await.unwrap();
    let device = first.ok(json!({"type": "hello", "sender": "the-first-one"})).await["device"].take();
    let login = first.ok(json!({"type": "account.register", "name": "Ana", "password": PASSWORD})).await;
    first.ok(json!({"type": "account.logout"})).await;
    let mut second = Socket::from(&server, CAMPUS).await.unwrap();
    second.ok(log_in("Ana", PASSWORD)).await;
    second.ok(json!({"type": "account.logout"})).await;

    for _ in 0..10 {
        assert_eq!(outcome(&server, CAMPUS, &[log_in("Ana", "a guess")]).await, "bad-login");
    }
    for (hello, expected) in [
        (json!({"type": "hello"}), "throttled"),
        (json!({"type": "hello", "device": warren_protocol::random_id(), "token": "made up"}), "throttled"),
        (json!({"type": "hello", "device": device}), "ok"),
        (json!({"type": "hello", "sender": "the-first-one"}), "ok"),
        (json!({"type": "hello", "token": login["token"]}), "ok"),
    ] {
        assert_eq!(outcome(&server, CAMPUS, &[hello.clone(), log_in("Ana", PASSWORD)]).await, expected, "{hello}");
    }
    second.ok(log_in("Ana", PASSWORD)).await;
    assert_eq!(first.ok(json!({"type": "hello", "device": device})).await["device"], device);
    assert_eq!(second.ok(json!({"type": "hello", "device": "damaged"})).await["device"].as_str().unwrap().len(), 32);
}

#[tokio::test]
async fn the_sdk_keeps_its_device_over_a_restart() {
    let mut server = Server::embedded().await;
    let (url, ana) = (server.url(), LogIn { name: "Ana".to_owned(), password: PASSWORD.to_owned() });
    registered(&url, "Ana").await;
    let client = Client::connect(&url).await.unwrap();
    server.processes[0].restart().await;
    client.call(&ana).await.unwrap();
    client.call(&LogOut { token: None }).await.unwrap();

    use_up_guesses(&server, "Ana").await;
    let credentials = Credentials { token: None, device: client.welcome().device.clone() };
    Client::connect_with(&url, credentials).await.unwrap().call(&ana).await.unwrap();
}

#[tokio::test]
async fn two_thousand_students_at_one_address_have_two_tabs_and_a_typo_each() {
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let raised = rustix::process::Rlimit { current: files.maximum.or(Some(10_240)), ..files };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, raised).unwrap();
    let server = Server::embedded().await;
    let student = async |number: usize| {
        let mut first = Socket::from(&server, "192.0.2.1").await.unwrap();
        assert_says(&first.call(log_in(&format!("student {number}"), "a typo")).await, "refused", "bad-login", "");
        Socket::from(&server, "192.0.2.1").await.unwrap().into_guest().await;
        (first, Socket::from(&server, "192.0.2.1").await.unwrap())
    };
    let mut tabs = Vec::new();
    for row in 0..40 {
        tabs.extend(join_all((0..50).map(|seat| student(50 * row + seat))).await);
    }
    let mut last = Socket::from(&server, "192.0.2.1").await.unwrap();
    last.ok(json!({"type": "account.register", "name": "Ana", "password": PASSWORD})).await;
    assert_eq!(server.gateway().metric("warren_turned_away_total").await, 0.0);
}
