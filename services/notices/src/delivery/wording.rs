//! The sentences of delivered messages, in each language.

use warren_protocol::notices::Language;

pub struct Wording {
    /// What `{match}` stands for in the others.
    pub versus: &'static str,
    pub your_turn: &'static str,
    pub time_low: &'static str,
    pub invitation: &'static str,
    pub rematch: &'static str,
    pub won: &'static str,
    pub lost: &'static str,
    pub drawn: &'static str,
    pub undecided: &'static str,
    pub round: &'static str,
    pub time_left: &'static str,
    /// Days, hours and minutes, abbreviated so that they need no plurals.
    pub units: [&'static str; 3],
    pub more: &'static str,
    pub computer: &'static str,
    pub deleted: &'static str,
    pub test: &'static str,
}

impl Wording {
    pub fn of(language: Language) -> &'static Wording {
        match language {
            Language::En => &EN,
            Language::Es => &ES,
            Language::Fr => &FR,
            Language::It => &IT,
            Language::Pl => &PL,
        }
    }
}

const EN: Wording = Wording {
    versus: "{game} with {names}",
    your_turn: "Your turn: {match}.",
    time_low: "Time is running low: {match}.",
    invitation: "{name} invites you to {game}.",
    rematch: "{name} offers a rematch of {game}.",
    won: "You won: {match}.",
    lost: "You lost: {match}.",
    drawn: "A draw: {match}.",
    undecided: "Ended with no result: {match}.",
    round: "Round {round} has begun: {name}.",
    time_left: "Time left: {time}",
    units: ["d", "h", "min"],
    more: "…and {count} more.",
    computer: "the computer",
    deleted: "a former player",
    test: "This is a test. Your notices will arrive here.",
};

const ES: Wording = Wording {
    versus: "{game} con {names}",
    your_turn: "Te toca: {match}.",
    time_low: "Se te acaba el tiempo: {match}.",
    invitation: "{name} te invita a {game}.",
    rematch: "{name} te ofrece la revancha en {game}.",
    won: "Has ganado: {match}.",
    lost: "Has perdido: {match}.",
    drawn: "Empate: {match}.",
    undecided: "Terminó sin resultado: {match}.",
    round: "Ha empezado la ronda {round}: {name}.",
    time_left: "Tiempo restante: {time}",
    units: ["d", "h", "min"],
    more: "…y {count} más.",
    computer: "el ordenador",
    deleted: "un antiguo jugador",
    test: "Esto es una prueba. Tus avisos llegarán aquí.",
};

const FR: Wording = Wording {
    versus: "{game} avec {names}",
    your_turn: "À vous de jouer : {match}.",
    time_low: "Le temps presse : {match}.",
    invitation: "{name} vous invite à jouer à {game}.",
    rematch: "{name} vous propose une revanche à {game}.",
    won: "Vous avez gagné : {match}.",
    lost: "Vous avez perdu : {match}.",
    drawn: "Match nul : {match}.",
    undecided: "Partie terminée sans résultat : {match}.",
    round: "La ronde {round} a commencé : {name}.",
    time_left: "Temps restant : {time}",
    units: ["j", "h", "min"],
    more: "…et {count} de plus.",
    computer: "l’ordinateur",
    deleted: "un ancien joueur",
    test: "Ceci est un test. Vos notifications arriveront ici.",
};

const IT: Wording = Wording {
    versus: "{game} con {names}",
    your_turn: "Tocca a te: {match}.",
    time_low: "Il tempo sta per scadere: {match}.",
    invitation: "{name} ti invita a {game}.",
    rematch: "{name} ti offre la rivincita a {game}.",
    won: "Hai vinto: {match}.",
    lost: "Hai perso: {match}.",
    drawn: "Pareggio: {match}.",
    undecided: "Finita senza risultato: {match}.",
    round: "È iniziato il turno {round}: {name}.",
    time_left: "Tempo rimasto: {time}",
    units: ["g", "h", "min"],
    more: "…e ancora {count}.",
    computer: "il computer",
    deleted: "un ex giocatore",
    test: "Questa è una prova. I tuoi avvisi arriveranno qui.",
};

const PL: Wording = Wording {
    versus: "{game} ({names})",
    your_turn: "Twój ruch: {match}.",
    time_low: "Kończy się czas: {match}.",
    invitation: "{name} zaprasza cię do gry {game}.",
    rematch: "{name} proponuje rewanż w grze {game}.",
    won: "Wygrana: {match}.",
    lost: "Przegrana: {match}.",
    drawn: "Remis: {match}.",
    undecided: "Koniec bez wyniku: {match}.",
    round: "Zaczęła się runda {round}: {name}.",
    time_left: "Pozostały czas: {time}",
    units: ["dni", "godz.", "min"],
    more: "…i jeszcze {count}.",
    computer: "komputer",
    deleted: "były gracz",
    test: "To jest test. Tutaj będą przychodzić twoje powiadomienia.",
};
