//! What must never reach a log.

use warren_protocol::accounts::{ChangePassword, DeleteAccount, LogIn};
use warren_sdk::Client;
use warren_testkit::{amqp_url, eventually, postgres_url};

use super::*;

/// Every level of everything, and by name the libraries that see each byte.
const EVERYTHING: &str = "--set log=trace,tungstenite::protocol=trace,lapin=trace,amq_protocol=trace";

#[tokio::test]
async fn no_password_or_token_reaches_the_most_verbose_log() {
    let (broker, database) = tokio::join!(amqp_url(), postgres_url());
    let database = database.replace("warren@", "warren:database-secret@");
    let mut server = Server::cluster_on(&broker, &database, &[EVERYTHING]).await;
    let mut secrets =
        ["service-secret", "database-secret", "wrong-secret", "new-secret", PASSWORD].map(String::from).to_vec();
    assert!(broker.contains(&secrets[0]));

    for (name, url) in [("Hazel", server.url()), ("Fiver", server.amqp_url())] {
        let (client, first) = registered(&url, name).await;
        client.call(&LogIn { name: name.to_owned(), password: "wrong-secret".to_owned() }).await.unwrap_err();
        let second =
            client.call(&ChangePassword { old: PASSWORD.to_owned(), new: "new-secret".to_owned() }).await.unwrap();
        assert!(Client::resume(&url, &first.token).await.unwrap().welcome().user.is_none());
        let mut lines = Lines::connect(server.gateway()).await;
        lines.ok(json!({"type": "hello", "token": second.token})).await;
        lines.call(json!({"type": "account.login", "name": name, "password": ["new-secret"]})).await;
        lines.call(json!({"type": "new-secret"})).await;
        server.gateway().get(&format!("/?token={}", second.token)).await;
        client.call(&DeleteAccount { password: Some("new-secret".to_owned()) }).await.unwrap();
        secrets.extend([first.token, second.token, client.welcome().device.clone().unwrap()]);
    }

    // A process that can reach neither has the most to say about its URLs.
    let (broker, database) = (broker.replace("service-secret", "wrong-secret"), format!("{database}_missing"));
    let lost =
        server.add(&format!("accounts {EVERYTHING} --set broker_url={broker} --set database_url={database}")).await;
    let complained = || ["trying again", "waiting for the database"].iter().all(|words| lost.log().contains(words));
    eventually("both failures to be logged", || async { complained() }).await;

    assert!(server.gateway().log().contains("account.password"), "requests are logged at this level");
    let logs: String = server.processes.iter().map(Process::log).collect();
    for secret in secrets {
        let hexadecimal: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
        let listed = format!("{:?}", secret.as_bytes());
        for form in [secret.as_str(), &hexadecimal, listed.trim_matches(['[', ']'])] {
            assert_eq!(logs.lines().find(|line| line.contains(form)), None);
        }
    }
}
