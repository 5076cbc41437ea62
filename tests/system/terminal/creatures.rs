//! Creatures on the whole screen.

use warren_testkit::eventually;

use super::tty::{ENTER, ESCAPE};
use super::{Home, Pipe, Tty};

#[tokio::test]
async fn two_players_build_teams_and_battle_to_the_end_on_one_keyboard() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play("creatures me me team_size=2 turn_seconds=0"));
    tty.see("Player 1's team").await;
    tty.enter("Alice");
    tty.press("aeeb");
    tty.see("Team:    Pikachu, Gyarados").await;
    tty.press("c");
    tty.see("A team has at most 2 creatures here").await;
    tty.press(ENTER);
    tty.see("Player 2's team").await;
    tty.enter("Bob");
    tty.enter("cd");

    for shown in ["Turn 1 ·", "Alice choosing", "35/35 HP", "Static", "1 Thunderbolt", "W Gyarados", "I Tyranitar"] {
        tty.see(shown).await;
    }
    tty.press("1");
    tty.see("Alice ready").await;
    assert_eq!(tty.highlighted(), "", "Bob can see what Alice chose");
    tty.press("wi");
    tty.see("Alice switches to Gyarados").await;
    tty.see("Tyranitar ♂").await;
    tty.see("Sandstorm for 4 turns").await;

    // Each goes round the four moves, so that both do damage whatever their order.
    for (turn, keys) in (2..).zip(["17", "28", "39", "40"].into_iter().cycle()) {
        if tty.see_any(&["The match is over", &format!("Turn {turn} ·")]).await == 0 {
            break;
        }
        tty.press(keys);
    }
    tty.see(" 0/").await;
    tty.press(ESCAPE);
    tty.see("Warren · Lobby").await;
}

#[tokio::test]
async fn a_long_list_of_effects_is_shown_whole_above_the_moves_and_the_bench() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play("creatures me me team_size=2 turn_seconds=0"));
    for (title, name, team) in [("Player 1's team", "Alice", "ba"), ("Player 2's team", "Bob", "dn")] {
        tty.see(title).await;
        tty.enter(name);
        tty.enter(team);
    }
    // Gyarados dances three times, while Bob lays rocks, switches, and lays spikes.
    for (turn, keys) in (1..).zip(["40", "4i", "49"]) {
        tty.see(&format!("Turn {turn} ·")).await;
        tty.press(keys);
    }
    for shown in ["Stealth Rock for 5", "\n   turns", "4 Dragon Dance", "W Pikachu"] {
        tty.see(shown).await;
    }
}

#[tokio::test]
async fn leads_and_replacements_are_chosen_with_the_keys_of_the_team() {
    let home = Home::new();
    let options = "team_size=3 turn_seconds=0 team_preview=true choose_replacement=true brisk=true";
    let mut tty = Tty::start(&home.play(&format!("creatures me me {options}")));
    for (title, name, team) in [("Player 1's team", "Alice", "bea"), ("Player 2's team", "Bob", "dcn")] {
        tty.see(title).await;
        tty.enter(name);
        tty.enter(team);
    }
    for shown in ["Choosing who starts", "E Pikachu", "I Metagross"] {
        tty.see(shown).await;
    }
    tty.press("ei");
    tty.see("Turn 1 ·").await;
    // Earthquake is sure to knock Pikachu out, and Toxic does nothing to Metagross.
    tty.press("20");
    tty.see("Turn 1, choosing who comes in").await;
    tty.press("w");
    tty.see("Alice sends in Charizard").await;
    tty.see("Turn 2 ·").await;
}

#[tokio::test]
async fn items_are_given_in_the_builder_and_generation_3_shows_its_state() {
    let home = Home::new();
    let team = "Blaziken\n- Double Kick\n- Hone Claws\n- U-Turn\n\nScizor\n\nDragonite @ Life Orb\n- Outrage\n- Fly";
    std::fs::write(home.path().join("alice.txt"), team).unwrap();
    std::fs::write(home.path().join("bob.txt"), "Snorlax\n- Substitute\n- Whirlwind").unwrap();
    let mut tty = Tty::start(&home.play("creatures me me generation=3 turn_seconds=0"));
    tty.see("Player 1's team").await;
    tty.enter("Alice");
    tty.press("+");
    tty.see("Holds Leftovers: Heals").await;
    tty.press("-");
    tty.gone("Leftovers").await;
    tty.enter(":import alice.txt");
    tty.see("Team:    Blaziken, Scizor, Dragonite @ Life Orb").await;
    tty.enter(":done");
    tty.see("Player 2's team").await;
    tty.enter(":trainer Bob");
    tty.enter(":import bob.txt");
    tty.see("Team:    Snorlax").await;
    tty.enter(":item snorlax leftover");
    tty.see("Team:    Snorlax @ Leftovers").await;
    tty.enter(":done");

    for (keys, shown) in [
        ("", ["Turn 1 ·", "holds Leftovers"]),
        ("27", ["Accuracy +1", "Substitute 40 HP"]),
        ("17", ["Turn 3 ·", "2 Hone Claws"]),
        ("37", ["choosing who comes in before the foe acts", "Blaziken turns back"]),
        ("e", ["Turn 4 ·", "holds Life Orb"]),
        ("27", ["Turn 5 ·", "Airborne: only Fly, and no switch"]),
        ("28", ["Turn 6 ·", "Dragonite is driven from the field"]),
    ] {
        tty.press(keys);
        // Where the log's lines break depends on the dice.
        let words = || tty.screen().split_whitespace().collect::<Vec<_>>().join(" ");
        for text in shown {
            eventually(text, async || words().contains(text)).await;
        }
    }
}

#[tokio::test]
async fn an_item_is_given_and_exported_in_words_and_its_battle_is_told() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play("creatures me me generation=3 turn_seconds=0"));
    pipe.ask("items", "Choice Band: Attack").await;
    pipe.ask("item blaziken choice", "could be Choice Band").await;
    pipe.ask("item blaziken choice band", "Blaziken holds Choice Band.").await;
    pipe.ask("export", "Blaziken @ Choice Band").await;
    pipe.ask("team blaziken, scizor\nteam snorlax", "holds Choice Band").await;
    pipe.hear("Double Kick, Fighting, physical, accuracy 100%, 2 hits").await;
    pipe.ask("use double kick\nuse earthquake", "It hit 2 times.").await;
    pipe.hear("Single-Minded: only Double Kick.").await;
    pipe.end().await;

    let mut pipe = Pipe::start(&mut home.play("creatures me me"));
    pipe.ask("item a leftovers", "has no items.").await;
    pipe.end().await;
}
