//! Invasion, with every seat played from one device so that each kind of prompt comes up.

use serde_json::{Value, json};

use super::{Browser, Tab};
use crate::harness::{Server, guest, me, play_a_while, start_match, table};
use crate::invasion::RING;

/// The phase in which the screen waits for its player, or `over`.
const PHASE: &str =
    "document.querySelector('.invasion:is([data-acting], [data-phase=over])[aria-busy=false]')?.dataset.phase";
const LAST_LINE: &str = "[...document.querySelectorAll('.log li')].at(-1)";

/// Fills in the form for three seats of one's own, and slows the clocks for a busy machine.
async fn start(tab: &Tab) {
    for seat in [1, 2] {
        tab.choose(&format!("[name=seat-{seat}]"), "Me").await;
    }
    tab.press("Start the match").await;
    tab.see("Choose your colour").await;
    let slow = "{ match: location.hash.split('/')[2], percent: 1000 }";
    moving(tab, tab.eval(&format!("probe.import('core/session.js').then((it) => it.call('match.clocks', {slow}))")))
        .await;
}

/// Does something that the log will tell of, and waits for the screen to show it.
async fn moving<T>(tab: &Tab, deed: impl Future<Output = T>) {
    tab.eval(&format!("void (globalThis.seen = {LAST_LINE})")).await;
    deed.await;
    tab.until(&format!("{LAST_LINE} !== globalThis.seen")).await;
}

async fn pick(tab: &Tab, territory: &Value) {
    tab.click(&format!(".piece[data-territory='{territory}'] .token")).await;
}

/// On the ring, the acting player's strongest territory beside an enemy: its `id`, its `armies` and that `enemy`.
async fn front(tab: &Tab) -> Value {
    let script = "{
        const colour = (element) => [...element.classList].find((name) => name.startsWith('seat-'));
        const pieces = [...document.querySelectorAll('.invasion .piece')];
        const isOwn = (id) => colour(pieces[id]) === colour(document.querySelector('.orders .emblem'));
        pieces.map((piece, id) => ({
            id,
            armies: Number(piece.querySelector('.token text').textContent),
            enemy: [(id + 1) % 6, (id + 5) % 6].find((other) => !isOwn(other)),
        })).filter((it) => isOwn(it.id) && it.enemy !== undefined).sort((a, b) => b.armies - a.armies)[0]
    }";
    tab.eval(script).await
}

#[tokio::test]
async fn a_match_on_an_uploaded_board_is_played_to_its_end_and_replayed() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/invasion", server.url())).await;
    tab.upload("[name=board]", &[("ring.map", &RING.replace("Cedar,Elm", "Cedar,Elmm"))]).await;
    tab.see("unknown territory \"Elmm\"").await;
    tab.upload("[name=board]", &[("ring.map", RING)]).await;
    tab.see("ring: 6 territories in 2 regions").await;
    tab.screenshot("invasion-form").await;
    start(&tab).await;

    loop {
        match tab.until(PHASE).await.as_str().unwrap() {
            "colours" => moving(&tab, tab.click(".swatch")).await,
            "placement" | "reinforce" => {
                tab.press("All").await;
                moving(&tab, pick(&tab, &front(&tab).await["id"])).await;
            }
            "attack" => match front(&tab).await {
                front if front["armies"] == 1 => moving(&tab, tab.key("e")).await,
                front => {
                    pick(&tab, &front["enemy"]).await;
                    tab.text(&format!(".piece.aim[data-territory='{}']", front["enemy"])).await;
                    moving(&tab, tab.key("a")).await;
                }
            },
            "over" => break,
            phase => panic!("nobody asked to {phase}"),
        }
    }
    tab.see("Played to the finish.").await;
    tab.screenshot("invasion-result").await;
    tab.press("Replay").await;
    tab.press("To the end").await;
    tab.see("The war is over").await;
    assert_eq!([tab.count(".ledger .out").await, tab.count(".ruler .emblem").await], [2, 2]);
    tab.press("To the start").await;
    tab.text(".piece.unowned").await;
}

#[tokio::test]
async fn a_turn_on_the_shipped_board_shows_odds_asks_the_defender_and_fortifies() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/invasion", server.url())).await;
    start(&tab).await;
    for key in ["6", "2", "4"] {
        moving(&tab, tab.key(key)).await;
    }
    assert_eq!([tab.count(".land.seat-5").await, tab.count(".lane").await], [14, 15]);
    for _ in 0..3 {
        moving(&tab, tab.press("Ask me")).await;
        moving(&tab, tab.key("s")).await;
    }
    tab.see("Round 1/150").await;
    assert!(tab.text(".orders .clock").await.contains(':'));
    moving(&tab, tab.key("s")).await;

    // A territory's id is also its place among the pieces, and the facts tell which of them adjoin.
    let script =
        "probe.import('core/session.js').then((it) => it.call('game.facts', { game: 'invasion' })).then((it) => {
        const pieces = [...document.querySelectorAll('.invasion .piece')];
        const pairs = it.facts.board.territories.flatMap((from, id) => from.neighbours.map((to) => [id, to]));
        const armed = pairs.filter(([from]) => pieces[from].matches('.open'));
        return [false, true].map((own) => armed.findLast(([, to]) => pieces[to].matches('.seat-5') === own));
    })";
    let borders = tab.eval(script).await;
    pick(&tab, &borders[0][0]).await;
    tab.text(".piece.target").await;
    pick(&tab, &borders[0][1]).await;
    assert_eq!(tab.text("[data-key=roll-1] .win").await, "▲25%", "one die against two");
    tab.screenshot("invasion-odds").await;

    moving(&tab, tab.key("1")).await;
    moving(&tab, tab.press("Defend with 1 die")).await;
    assert_eq!([tab.count(".tray .red").await, tab.count(".tray .blue").await, tab.count(".tray .lost").await], [1; 3]);

    // The roll may have cost the attacker its spare army, so only now is it known who can march.
    tab.key("Escape").await;
    tab.key("Escape").await;
    tab.gone(".piece.source").await;
    tab.press("Fortify").await;
    tab.see("Which armies will you move?").await;
    let borders = tab.eval(script).await;
    pick(&tab, &borders[1][0]).await;
    tab.see("Where will they go").await;
    pick(&tab, &borders[1][1]).await;
    tab.text(".trail.march .line").await;
    moving(&tab, tab.press("Move and end turn")).await;
    assert_eq!(tab.until(PHASE).await, "reinforce");
    assert!(tab.text(".log").await.contains(" moves "));
}

#[tokio::test]
async fn the_other_shipped_boards_are_previewed_and_played() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    for (index, name, territories, lanes) in [(1, "Ombrava", 30, 7), (2, "Kesmere", 18, 5)] {
        let tab = browser.visit(&format!("{}/#/game/invasion", server.url())).await;
        tab.click(&format!("[data-key=Board-{index}] + span > .hint")).await;
        tab.see(&format!("{name}: {territories} territories")).await;
        tab.screenshot(&format!("invasion-form-{name}")).await;
        start(&tab).await;
        for key in ["1", "2", "3"] {
            moving(&tab, tab.key(key)).await;
        }
        assert_eq!([tab.count(".land.seat-0").await * 3, tab.count(".lane").await], [territories, lanes]);
        tab.screenshot(&format!("invasion-{name}")).await;
    }
}

#[tokio::test]
async fn the_map_can_be_played_by_keyboard() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/invasion", server.url())).await;
    tab.upload("[name=board]", &[("ring.map", RING)]).await;
    tab.see("ring: 6 territories").await;
    start(&tab).await;
    for key in ["1", "2", "3"] {
        moving(&tab, tab.key(key)).await;
    }
    tab.see("Place 4 armies").await;
    tab.eval("document.querySelector('.invasion .piece[tabindex=\"0\"]').focus()").await;
    let tour = [("Ash", "ArrowUp"), ("Birch", "ArrowRight"), ("Cedar", "ArrowRight"), ("Dogwood", "ArrowDown")];
    for (name, onward) in tour.into_iter().chain([("Elm", "ArrowLeft"), ("Fir", "ArrowLeft")]) {
        assert!(tab.eval("document.activeElement.ariaLabel").await.as_str().unwrap().starts_with(name));
        if tab.count(".piece.open:focus").await == 1 {
            moving(&tab, tab.key("Enter")).await;
        }
        tab.key(onward).await;
    }
    tab.see("Place 2 armies").await;
}

/// On Halcyra, the acting player's best attack: its `from` and `to`, and its `lead` in armies.
async fn best_attack(tab: &Tab) -> Value {
    let script =
        "probe.import('core/session.js').then((it) => it.call('game.facts', { game: 'invasion' })).then((it) => {
        const colour = (element) => [...element.classList].find((name) => name.startsWith('seat-'));
        const pieces = [...document.querySelectorAll('.invasion .piece')];
        const isOwn = (id) => colour(pieces[id]) === colour(document.querySelector('.orders .emblem'));
        const armies = (id) => Number(pieces[id].querySelector('.token text').textContent);
        return it.facts.board.territories
            .flatMap((it, from) => it.neighbours.map((to) => ({ from, to, lead: armies(from) - armies(to) })))
            .filter(({ from, to }) => isOwn(from) && !isOwn(to))
            .sort((a, b) => b.lead - a.lead)[0];
    })";
    tab.eval(script).await
}

/// Takes pictures, and checks that a control needs no scrolling on a phone or a laptop.
async fn on_screen(tab: &Tab, control: &str) {
    for (width, height) in [(390, 844), (1366, 768)] {
        tab.resize(width, height).await;
        let bottom = format!("document.querySelector('[data-key={control}]').getBoundingClientRect().bottom");
        tab.until(&format!("scrollTo(0, 0), {bottom} <= innerHeight")).await;
    }
    tab.screenshot(&format!("invasion-{control}")).await;
}

#[tokio::test]
async fn the_classic_rules_are_played_through_a_move_in_and_a_trade_and_reviewed() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/invasion", server.url())).await;
    tab.prefer("light", "reduce").await;
    tab.press("Classic").await;
    tab.screenshot("invasion-classic-form").await;
    start(&tab).await;
    for key in ["1", "2", "3"] {
        moving(&tab, tab.key(key)).await;
    }
    tab.see("To win, be the last one left.").await;
    on_screen(&tab, "spread").await;

    // Each turn makes one conquest, so by the sixth round somebody holds a set.
    let mut has_moved_in = false;
    while tab.until(PHASE).await != "reinforce" || tab.count("[data-key=trade]").await == 0 {
        let attack = best_attack(&tab).await;
        match tab.until(PHASE).await.as_str().unwrap() {
            "placement" | "reinforce" => {
                tab.press("All").await;
                moving(&tab, pick(&tab, &attack["from"])).await;
            }
            "attack" if attack["lead"].as_i64() < Some(1) || tab.count(".invasion-card.due").await == 1 => {
                moving(&tab, tab.key("e")).await;
            }
            "attack" => {
                tab.key("Escape").await;
                tab.key("Escape").await;
                pick(&tab, &attack["to"]).await;
                tab.text("[data-key=assault]").await;
                if !has_moved_in {
                    on_screen(&tab, "assault").await;
                }
                moving(&tab, tab.key("a")).await;
            }
            "move-in" if has_moved_in => moving(&tab, tab.key("m")).await,
            "move-in" => {
                on_screen(&tab, "move-in").await;
                let home = tab.eval("document.querySelector('.piece.source').dataset.territory").await;
                moving(&tab, tab.press("Move in")).await;
                let left = format!(".piece[data-territory={home}] .token text");
                assert_eq!(tab.text(&left).await, "1");
                has_moved_in = true;
            }
            phase => panic!("nobody asked to {phase}"),
        }
    }
    assert!(has_moved_in);
    on_screen(&tab, "trade").await;
    let held = tab.count(".invasion-hand .invasion-card").await;
    moving(&tab, tab.click("[data-key=trade]")).await;
    tab.see("for 4 armies.").await;
    assert_eq!(tab.count(".invasion-hand .invasion-card").await, held - 3);
    assert_eq!(tab.text(".invasion-hand b").await, "+6");

    for seat in [1, 2] {
        let who = format!("{{ match: location.hash.split('/')[2], seat: {seat} }}");
        tab.eval(&format!("probe.import('core/session.js').then((it) => it.call('match.resign', {who}))")).await;
    }
    tab.press("Review").await;
    tab.see("Turning points").await;
}

#[tokio::test]
async fn on_a_shared_device_cards_lie_face_down_until_their_player_looks() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (host, login) = guest(&server.url()).await;
    let id = start_match(&host, &table("invasion", [me(), me(), me()], json!({"cards": true, "clocks": false}))).await;
    let tab = browser.visit(&server.url()).await;
    tab.eval(&format!("localStorage.setItem('warren.token', JSON.stringify({}))", json!(login.token))).await;
    let (hand, faces) = (".invasion-hand .invasion-card:not(.due)", ".invasion-hand .invasion-card svg");
    for attempt in 0.. {
        if tab.count(hand).await > 0 {
            break;
        }
        assert!(attempt < 40, "nobody has earned a card");
        play_a_while(&[&host, &host, &host], &id, 20).await;
        tab.open(&format!("{}/#/match/{id}", server.url())).await;
        tab.reload().await;
        tab.text(".invasion-hand").await;
    }
    assert_eq!(tab.count(faces).await, 0);
    assert!(!tab.text(".log").await.contains("The card:"));
    tab.screenshot("invasion-shared-cards").await;
    tab.press("Turn the cards over").await;
    assert_eq!(tab.count(faces).await, tab.count(hand).await);
}
