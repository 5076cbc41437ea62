//! Which names look alike, by the skeletons of Unicode's UTS #39, and which look like Warren's own labels.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use crate::nickname::fold;

/// What the clients print in a name's place, in each language, and what would pass for the server or its staff.
const LABELS: [&str; 7] = [
    "Warren, Warren admin, Warren team, Admin, Moderator, Operator, Server, System, Someone, Anonymous",
    "Casual bot, Random bot, Strong bot, Former player, Guest, You, A spectator, Spectator, Bye, Open seat, Seat",
    "Administrator, Administration, Administrador, Administración, Administrateur, Amministratore, Amministrazione",
    "Bot aficionado, Bot aleatorio, Bot fuerte, Antiguo jugador, Invitado, Tú, Un espectador, Pase directo, \
     Asiento libre, Asiento, Moderador",
    "Bot amateur, Bot aléatoire, Bot fort, Ancien joueur, Invité, Vous, Un spectateur, Exempt, Place libre, Place, \
     Modérateur",
    "Bot amatore, Bot casuale, Bot forte, Ex giocatore, Ospite, Tu, Uno spettatore, Passa il turno, Posto libero, \
     Posto, Moderatore",
    "Bot amator, Bot losowy, Bot silny, Były gracz, Gość, Ty, Widz, Wolny los, Wolne miejsce, Miejsce, Administracja",
];

/// What the computer's seats are called. Some are people's names too, so these are free with a number.
const COMPUTER_NAMES: [&str; 5] = [
    "Clover, Bramble, Thistle, Sorrel, Nettle, Juniper, Teasel, Yarrow, Burdock, Fennel",
    "Trébol, Zarza, Cardo, Acedera, Ortiga, Enebro, Tomillo, Romero, Bardana, Hinojo",
    "Trèfle, Ronce, Chardon, Oseille, Ortie, Genièvre, Cardère, Achillée, Bardane, Fenouil",
    "Trifoglio, Rovo, Acetosa, Ortica, Ginepro, Timo, Achillea, Salvia",
    "Koniczyna, Jeżyna, Oset, Szczaw, Pokrzywa, Jałowiec, Tymianek, Krwawnik, Łopian, Koper",
];

/// What the clients put beside a name to mean the bot that stands in for that player.
const STAND_INS: [&str; 1] = ["’s stand-in, El suplente de, Le remplaçant de, Il sostituto di, Zastępca gracza"];

/// Two names look alike if they share one of these. A capital may look like another letter than its small one does, as
/// `I` looks like `l`, so there is one for the name as it is written and one for it without case.
pub fn skeletons(name: &str) -> Vec<String> {
    // Among capitals, it is the `l` that is read as an `I`.
    let is_in_capitals = !name.chars().any(|c| c.is_lowercase() && c != 'l');
    let as_read = if is_in_capitals { name.replace(['l', '1'], "I") } else { name.to_owned() };
    let mut all = [skeleton(name).collect(), name.to_owned(), as_read].map(|name| without_case(&name)).to_vec();
    all.sort();
    all.dedup();
    all
}

/// Punctuation is easily overlooked, so between words any is a space, and at either end it is nothing.
fn without_case(name: &str) -> String {
    let shapes: String = skeleton(&fold(name)).flat_map(char::to_lowercase).collect();
    // A dotless `ı` with a dot on it is an `i`.
    let shapes = shapes.replace("i\u{307}", "i");
    let words = shapes.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether a name looks like a label, however it is spaced, and even with a number after it.
pub fn is_label(name: &str) -> bool {
    static LISTS: LazyLock<[HashSet<String>; 3]> = LazyLock::new(|| {
        [&LABELS[..], &COMPUTER_NAMES, &STAND_INS]
            .map(|lines| lines.iter().flat_map(|line| line.split(", ")).flat_map(unspaced).collect())
    });
    let [labels, computer_names, stand_ins] = &*LISTS;
    let has_stand_in = |name: &str| stand_ins.iter().any(|words| name.starts_with(words) || name.ends_with(words));
    let unnumbered = name.trim_end_matches(|c: char| !c.is_alphabetic() && !is_combining_mark(c));
    unspaced(name).any(|name| labels.contains(&name) || computer_names.contains(&name) || has_stand_in(&name))
        || unspaced(unnumbered).any(|name| labels.contains(&name))
}

fn unspaced(name: &str) -> impl Iterator<Item = String> + use<> {
    skeletons(name).into_iter().map(|skeleton| skeleton.replace(' ', ""))
}

#[cfg(test)]
mod tests {
    use std::fs::{read_dir, read_to_string};

    use super::*;

    fn alike(one: &str, other: &str) -> bool {
        skeletons(one).iter().any(|skeleton| skeletons(other).contains(skeleton))
    }

    #[test]
    fn shape_case_and_punctuation_hide_no_likeness() {
        for name in [
            "PaIoma",
            "Pa1oma",
            "Pal0ma",
            "Palorna",
            "P\u{430}loma",
            "\u{3a1}ALO\u{41c}A",
            "_Paloma.",
            "Pa\u{200d}Ioma",
        ] {
            assert!(alike(name, "Paloma"), "{name}");
        }
        for (one, other) in [
            ("iv\u{430}n", "Ivan"),
            ("lvan", "Ivan"),
            ("ALlCE", "Alice"),
            ("K\u{131}\u{307}m", "Kim"),
            ("Ana_B", "Ana B"),
            ("\u{421}\u{43e}\u{441}\u{43e}", "Coco"),
        ] {
            assert!(alike(one, other), "{one}");
        }
        for (one, other) in [("Zoë", "Zoe"), ("Mila", "Milla"), ("Eli", "Ell"), ("Оля", "Юля"), ("p 1 11", "p 11 1")]
        {
            assert!(!alike(one, other), "{one}");
        }
    }

    #[test]
    fn a_label_is_known_in_disguise_but_not_inside_a_name() {
        for name in ["CasuaI_bot", "formerplayer", "ADMIN", "Adm\u{456}n 2", "W.a.r.r.e.n", "Casual [bot]", "GOŚĆ 1234"]
        {
            assert!(is_label(name), "{name}");
        }
        for name in ["Badminton", "Warren Peace", "Youssef", "Timo92", "Оля", "李明", "1234"] {
            assert!(!is_label(name), "{name}");
        }
    }

    #[test]
    fn whatever_the_web_client_prints_for_a_name_is_a_label() {
        let keys = "bot.casual bot.random bot.strong bot.names player.deleted player.guest match.you viewer.spectator \
                    fixture.by.bye seat.open seat.number result.stand-in nav.admin";
        let languages = read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../client/web/assets/text")).unwrap();
        for language in languages.map(|entry| entry.unwrap().path()) {
            let texts: String =
                read_dir(&language).unwrap().map(|it| read_to_string(it.unwrap().path()).unwrap()).collect();
            for key in keys.split(' ') {
                let after = texts.split_once(&format!("\"{key}\":")).expect(key).1;
                let text = after.split('"').nth(1).unwrap().replace("{name}", "Ana").replace("{number}", "2");
                for label in text.split(|c| c == ' ' && key == "bot.names") {
                    assert!(is_label(label), "{label}, which is {key} in {}", language.display());
                }
            }
        }
    }
}
