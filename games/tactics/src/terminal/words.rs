//! Tactics in words. Its orders are those of a script.

use warren_engine::{Json, Seat};
use warren_kit::terminal::input::verb;
use warren_kit::terminal::phrases::{capital, list};
use warren_kit::terminal::{Names, Request, Result, Usage, Words, read_event};

use super::lesson;
use crate::script::parse_order;
use crate::{Answer, Event, Forecast, Piece, Points, Position, Query, Stage, Stand, Terrain, Troop, View};

const ORDERS: &[Usage] = &[
    ("move TROOP X,Y", "moves a ready troop, as in move 4 2,13"),
    ("attack TROOP ENEMY", "attacks, and spends the troop"),
    ("wait TROOP", "spends it without attacking"),
    ("end", "ends your turn"),
    ("undo", "takes the last move back"),
    ("draw, accept, decline", "offers a draw, or answers an offer"),
    ("reach TROOP", "says where it can go, and what each attack would do"),
    ("map", "gives the terrain, row by row"),
];

impl Words for View {
    fn orders(&self) -> Vec<Usage<'_>> {
        ORDERS.to_vec()
    }

    fn describe_event(&self, json: &Json, names: &Names) -> Option<String> {
        let whose = |piece: &Piece| format!("{}'s {} {}", &names[piece.seat], piece.kind, piece.id);
        Some(match read_event(json)? {
            Event::TurnStarted { seat, round } => format!("Round {round}: {}'s turn.", &names[seat]),
            Event::Moved(march) => format!("{} moves from {} to {}.", whose(&march.troop), march.troop.at, march.end()),
            Event::TakenBack(march) => format!("{} goes back to {}.", whose(&march.troop), march.troop.at),
            Event::Waited { troop } => format!("{} waits.", whose(&troop)),
            Event::Struck { striker, target, counter, blow, life_left } => {
                let (deed, damage) = (if counter { "strikes back at" } else { "hits" }, brief(blow.damage));
                let left = brief(life_left);
                format!("{} {deed} {} {} for {damage}, leaving {left}.", whose(&striker), target.kind, target.id)
            }
            Event::Destroyed { troop } => format!("{} is destroyed.", whose(&troop)),
            Event::TimedOut { seat } => format!("{} is out of time.", &names[seat]),
            Event::DrawOffered { seat } => format!("{} offers a draw: accept, or decline.", &names[seat]),
            Event::DrawDeclined { seat } => format!("{} declines the draw.", &names[seat]),
            Event::Ended(outcome) => lesson::result(self.lesson.as_ref()?, outcome, self.round),
        })
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        let extent = self.ground.extent;
        let mut lines = vec![format!("{}, from {} to {}. Round {}.", self.map, extent.min, extent.max, self.round)];
        lines.extend(self.lesson.as_ref().map(lesson::goal));
        for seat in Seat::all(2) {
            lines.push(format!("{}'s troops:", &names[seat]));
            lines.extend(army(self, seat).into_iter().map(|troop| {
                let Troop { kind, id, at, life, .. } = troop;
                let (ground, full) = (ground(self.ground.terrain(*at)), kind.stats().full_life);
                let state = stage(self, troop).map(|stage| format!(", {}", stage_name(stage))).unwrap_or_default();
                format!("  {kind} {id} at {at} on {ground}, life {} of {full}{state}", brief(*life))
            }));
        }
        lines
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        let able = army(self, seat).into_iter().filter(|troop| stage(self, troop) != Some(Stage::Spent));
        let able: Vec<_> = able.map(|troop| format!("{} {} at {}", troop.kind, troop.id, troop.at)).collect();
        vec![match able.len() {
            0 => format!("{}, all your troops are spent. Type end.", &names[seat]),
            1..=16 => format!("{}, give orders to {}, or end.", &names[seat], able.join("; ")),
            many => format!("{}, give orders to your {many} troops, or end.", &names[seat]),
        }]
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, _: &'a Names) -> Result<Request<'a>> {
        match verb(line) {
            (word, id) if word == "reach" => {
                let id = id.parse().map_err(|_| "Write reach TROOP, as in reach 4.")?;
                Request::query(Query::Reach { seat, id }, |answer| match answer {
                    Answer::Reach { stands } => Ok(reach(&stands)),
                    _ => Ok(Vec::new()),
                })
            }
            (word, "") if word == "map" => Ok(Request::Show(map(self))),
            _ => match parse_order(line) {
                Ok(order) => order.map_or(Ok(Request::NOTHING), |action| Request::act(seat, action)),
                Err(mistake) if mistake.suggestion.is_some() => Err(capital(&mistake.to_string()).into()),
                Err(mistake) => Err(capital(&format!("{mistake}.")).into()),
            },
        }
    }
}

/// A seat's troops, by id.
pub fn army(view: &View, seat: Seat) -> Vec<&Troop> {
    let mut troops: Vec<&Troop> = view.troops.values().filter(|troop| troop.seat == seat).collect();
    troops.sort_by_key(|troop| troop.id);
    troops
}

pub fn stage(view: &View, troop: &Troop) -> Option<Stage> {
    view.acted.get(&View::key(troop.seat, troop.id)).copied()
}

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Moved => "moved",
        Stage::Spent => "spent",
    }
}

/// Life or damage as a player reads it.
pub fn brief(amount: Points) -> Points {
    amount.rounded(1)
}

pub fn ground(terrain: Option<Terrain>) -> &'static str {
    terrain.map_or("no ground", Terrain::name)
}

/// What an attack does to its target, and what comes back.
fn forecast(forecast: &Forecast) -> [String; 2] {
    let blow = |damage, life| match life {
        Points::ZERO => format!("{}, and is destroyed", brief(damage)),
        _ => format!("{}, leaving {}", brief(damage), brief(life)),
    };
    let answer = match forecast.counter {
        Points::ZERO => "nothing comes back".to_owned(),
        counter => format!("yours takes {}", blow(counter, forecast.own_life)),
    };
    [format!("takes {}", blow(forecast.damage, forecast.target_life)), answer]
}

fn reach(stands: &[Stand]) -> Vec<String> {
    let cells: Vec<String> = stands.iter().skip(1).map(|stand| stand.at.to_string()).collect();
    let mut lines = vec![match (stands, &cells[..]) {
        ([], _) => return vec!["It is spent.".to_owned()],
        (_, []) => "It cannot move.".to_owned(),
        _ => format!("It can move to {}.", cells.join("; ")),
    }];
    let mut attacks: Vec<(Forecast, Vec<Position>)> = Vec::new();
    for (stand, attack) in stands.iter().flat_map(|stand| stand.targets.iter().map(move |attack| (stand, attack))) {
        match attacks.iter_mut().find(|(known, _)| known == attack) {
            Some((_, cells)) => cells.push(stand.at),
            None => attacks.push((*attack, vec![stand.at])),
        }
    }
    lines.extend(attacks.iter().map(|(attack, cells)| {
        format!("From {}: enemy {} {}.", list(cells, "or"), attack.target, forecast(attack).join("; "))
    }));
    lines.extend(attacks.is_empty().then(|| "No enemy is within its reach.".to_owned()));
    lines
}

fn map(view: &View) -> Vec<String> {
    let extent = view.ground.extent;
    let row = |y| {
        let cells: Vec<_> =
            (extent.min.x..=extent.max.x).map(|x| (x, view.ground.terrain(Position { x, y }))).collect();
        let runs = cells.chunk_by(|one, other| one.1 == other.1).filter_map(|run| match run {
            [(x, terrain)] => Some(format!("{} {x}", ground(*terrain))),
            [(first, terrain), .., (last, _)] => Some(format!("{} {first} to {last}", ground(*terrain))),
            [] => None,
        });
        format!("y {y}: {}.", runs.collect::<Vec<_>>().join(", "))
    };
    (extent.min.y..=extent.max.y).map(row).collect()
}
