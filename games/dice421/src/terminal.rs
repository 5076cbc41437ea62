//! 421 in words.

use warren_engine::{Json, Seat};
use warren_kit::terminal::input::{unknown, verb};
use warren_kit::terminal::phrases::{count, list, percent};
use warren_kit::terminal::{Names, Request, Result, Terminal, Usage, Words, read_event};

use crate::{Action, Answer, Cause, Event, Keep, Kind, Payment, Phase, Purpose, Query, Throw, View};

pub const TERMINAL: Terminal = Terminal { tagline: Some("Three dice and a pot of tokens"), ..Terminal::new::<View>() };

const ORDERS: &[Usage] = &[
    ("roll", "throws all three dice"),
    ("keep FACES", "keeps these and throws the rest, as in keep 4 1"),
    ("stand", "ends your turn with the dice as they lie"),
    ("odds FACES", "gives your chances if you keep these"),
];

impl Words for View {
    fn orders(&self) -> Vec<Usage<'_>> {
        ORDERS.to_vec()
    }

    fn describe_event(&self, json: &Json, names: &Names) -> Option<String> {
        Some(match read_event(json)? {
            Event::GameBegan { game, pot } => format!("Game {game} begins, with {} in the pot.", tokens(pot)),
            Event::RoundBegan { phase, round } => format!("{}, round {round}.", phase_name(phase)),
            Event::TimedOut { seat } => format!("{} is out of time.", &names[seat]),
            Event::Rolled(throw) if self.by_the_day && throw.number == 1 => {
                format!("Rolled for {}: {}.", &names[throw.seat], hand(&throw))
            }
            Event::Rolled(throw) => format!("{} rolls {}.", &names[throw.seat], hand(&throw)),
            Event::Stood { seat } => format!("{} stands.", &names[seat]),
            Event::TieBroken(tie) => {
                let purpose = match tie.purpose {
                    Purpose::Start => "who starts",
                    Purpose::Best => "who is best",
                    Purpose::Worst => "who is worst",
                };
                let dice = tie.tosses.iter().map(|toss| format!("{} rolls {}", &names[toss.seat], toss.die));
                format!("To settle {purpose}, {}.", list(dice, "and"))
            }
            Event::Judged(verdict) => {
                let (best, worst) = (&names[verdict.best], &names[verdict.worst]);
                format!("{best} is best, with {}, and {worst} is worst.", verdict.combination)
            }
            Event::Paid(Payment { from, to, tokens: paid, cause }) => {
                let why = if cause == Cause::Nenette { " for the nénette" } else { "" };
                format!("{} takes {} from {}{why}.", &names[to], tokens(paid), from.map_or("the pot", |it| &names[it]))
            }
            Event::GameWon { seats } => format!("The game goes to {}, with no tokens left.", names.of(seats)),
            Event::Left { seat } => format!("{} resigns.", &names[seat]),
            Event::TurnBegan { .. } | Event::Ended { .. } => return None,
        })
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        let stage = format!("{}, round {}. The pot has {}.", phase_name(self.phase), self.round, tokens(self.pot));
        let players = (0..).map(Seat).zip(&self.players).map(|(seat, player)| {
            let wins = (self.options.wins > 1).then(|| format!(", {} of {} wins", player.wins, self.options.wins));
            let rolled = player.hand.map(|throw| format!(", rolled {}", hand(&throw)));
            let details: String = wins.into_iter().chain(rolled).collect();
            let state = if player.left { "resigned".to_owned() } else { tokens(player.tokens) + &details };
            format!("{}: {state}.", &names[seat])
        });
        [stage].into_iter().chain(players).collect()
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        let (Some(turn), Some(player)) = (self.turn, self.players.get(seat.index())) else { return Vec::new() };
        let left = count(turn.throws_left, "throw", "throws");
        vec![match turn.hand {
            None => format!("{}, you hold {}. Type roll.", &names[seat], tokens(player.tokens)),
            Some(_) if turn.may_stand => format!("{}, {left} left: keep FACES, roll, or stand.", &names[seat]),
            Some(_) => format!("{}, {left} to make: keep FACES, or roll.", &names[seat]),
        }]
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, _: &'a Names) -> Result<Request<'a>> {
        let (word, faces) = verb(line);
        let lying = self.turn.and_then(|turn| turn.hand);
        match word.as_str() {
            "roll" | "stand" if !faces.is_empty() => Err("To throw only some dice, type keep and the others.".into()),
            "roll" if lying.is_none() => Request::act(seat, Action::Roll),
            "roll" | "keep" => Request::act(seat, Action::Reroll { keep: keep(faces, lying)? }),
            "stand" => Request::act(seat, Action::Stand),
            "odds" => Request::query(Query::Odds { keep: keep(faces, lying)? }, |answer| {
                let Answer::Odds { ways, four_two_one, better, lead } = answer else { return Ok(Vec::new()) };
                let chance = |count: u16| percent(f64::from(count) / f64::from(ways));
                let lead = lead.map(|lead| format!(", {} to take the lead", chance(lead))).unwrap_or_default();
                Ok(vec![format!("{} to improve, {} for 421{lead}.", chance(better), chance(four_two_one))])
            }),
            _ => unknown(&word, ORDERS),
        }
    }
}

fn keep(faces: &str, lying: Option<Throw>) -> Result<Keep> {
    let dice = lying.ok_or("Roll first.")?.dice;
    let mut keep = [false; 3];
    for face in faces.chars().filter(|c| !c.is_whitespace() && *c != ',') {
        let die = dice.iter().zip(&mut keep).find(|(die, kept)| !**kept && face.to_digit(10) == Some((**die).into()));
        *die.ok_or_else(|| format!("The dice are {}. Name the faces to keep.", list(dice, "and")))?.1 = true;
    }
    Ok(keep)
}

fn hand(throw: &Throw) -> String {
    let kind = match throw.combination.kind {
        Kind::FourTwoOne => "421, ",
        Kind::ThreeAces => "three aces, ",
        Kind::TwoAces => "two aces, ",
        Kind::Triple => "three of a kind, ",
        Kind::Run => "a run, ",
        Kind::Nenette => "the nénette, ",
        Kind::Plain => "",
    };
    let [high, middle, low] = throw.combination.faces;
    format!("{high} {middle} {low} ({kind}worth {})", tokens(throw.combination.tokens))
}

fn tokens(number: u8) -> String {
    count(number, "token", "tokens")
}

fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Charge => "Charge",
        Phase::Discharge => "Discharge",
    }
}
