//! Every way of naming a database that libpq has.

use warren_testkit::free_port;

use super::durability::value;
use super::*;

#[tokio::test]
async fn every_form_reaches_the_server() {
    let (server, dead) = (Postgres::start().await, free_port());
    let (port, folder) = (server.port(), server.socket_folder().to_str().unwrap());
    let encoded = folder.replace('/', "%2F");
    for url in [
        format!("postgresql://warren@127.0.0.1:{port}/postgres?"),
        format!(" POSTGRES://warren:a b@c@127.0.0.1:{port}/postgres\n"),
        format!("postgres://w%61rren:what?#@127.0.0.1:{port}/postgres?sslmode=disable&"),
        format!("postgres://warren@127.0.0.1:{dead},[::1]:{dead},localhost:{port}/postgres"),
        format!("postgres://warren@[::1],127.0.0.1/postgres?port={port}&load_balance_hosts=random"),
        format!("postgres://warren@{encoded}:{port}/postgres"),
        format!("postgres://warren@{encoded}:{dead},{encoded}:{port}/postgres"),
        format!("postgres:///postgres?host={folder}&port={port}&user=warren"),
        format!("postgres://?host=127.0.0.1,127.0.0.1&port={dead},{port}&user=warren&dbname=postgres"),
        format!("host=127.0.0.1 port = {port} user='warren' dbname=postgres password='a \\' b://'"),
        format!("host=127.0.0.1,{folder} port={dead},{port} user=warren dbname=postgres password="),
        format!("host=127.0.0.1,127.0.0.1 port={dead},{port} user=warren dbname=postgres password=YQ=="),
        format!("host=127.0.0.1,127.0.0.1 port={dead},{port} user=warren dbname=postgres password=a\\"),
        format!("host=one,two hostaddr=127.0.0.1,127.0.0.1 port={dead},{port} user=warren dbname=postgres"),
        format!("hostaddr=127.0.0.1,127.0.0.1 port={dead},{port} user=warren dbname=postgres"),
    ] {
        let db = Db::postgres(&url).unwrap_or_else(|error| panic!("{url}: {error}"));
        assert_eq!(db.ping().await, Ok(()), "{url}");
        assert_eq!(value(&db, "current_setting('application_name')").await, "warren", "{url}");
    }
}

#[tokio::test]
async fn what_the_url_says_beats_the_defaults() {
    let server = Postgres::start().await;
    let keywords = format!("host=127.0.0.1 port={} user=warren dbname=postgres ", server.port());
    for start in [format!("{}?", server.url()), keywords] {
        let named = Db::postgres(&format!("{start}application_name=mine")).unwrap();
        assert_eq!(value(&named, "current_setting('application_name')").await, "mine");
        assert!(!named.survey().await[0].as_ref().unwrap().is_pooled);
        let picky = Db::postgres(&format!("{start}target_session_attrs=standby")).unwrap();
        assert!(picky.ping().await.unwrap_err().to_string().contains("not in hot standby"));
    }
}

#[tokio::test]
async fn a_bad_url_is_refused_at_once_without_showing_a_password() {
    for url in [
        "",
        "hunter2",
        "mysql://user:hunter2@127.0.0.1/x",
        "mysql://user:hunter2@127.0.0.1/x?a=b",
        "postgres://user:hunter2%zz@127.0.0.1/x",
        "postgres://user:hunter2%00@127.0.0.1/x",
        "postgres://user:hunter2/\"hunter2@127.0.0.1/x",
        "postgres://user:hunter2@[::1/x",
        "postgres://127.0.0.1/x?password=a&hunter2",
        "postgres://127.0.0.1/x?password=a&hunter2=b",
        "postgres://user:hunter2@127.0.0.1/x?sslmode=sometimes",
        "host=127.0.0.1 password=my hunter2",
        "host=127.0.0.1 password='hunter2",
        "host=127.0.0.1,127.0.0.1 port=1,2,3 password=hunter2",
        "host=127.0.0.1 password=hunter2\0",
    ] {
        let error = Db::postgres(url).err().unwrap_or_else(|| panic!("{url} was taken"));
        assert!(matches!(error, Error::BadUrl(_)) && !error.to_string().contains("hunter2"), "{url}: {error}");
    }
    let needs_tls = Db::postgres("host=127.0.0.1 sslmode=require").err();
    assert_eq!(needs_tls, (!cfg!(feature = "tls")).then_some(Error::NoTls));
}

#[tokio::test]
async fn a_password_that_is_taken_for_a_port_and_a_name_is_not_shown() {
    let server = Postgres::start().await;
    for port in [server.port(), free_port()] {
        let db = Db::postgres(&format!("postgres://localhost:{port}/hunter2@127.0.0.1/x?user=warren")).unwrap();
        let error = db.ping().await.unwrap_err().to_string();
        assert!(error.contains("%2F") && !error.contains("hunter2") && !error.contains(&port.to_string()), "{error}");
    }
}
