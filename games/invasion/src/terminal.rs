//! Invasion in words.

use warren_engine::{Json, Seat};
use warren_kit::terminal::input::{find, unknown, verb};
use warren_kit::terminal::phrases::{count, list, percent};
use warren_kit::terminal::{Names, Request, Result, Terminal, Usage, Words, read_event};

use crate::{Action, Answer, Colour, Defence, Event, Holding, Phase, Query, Territory, TerritoryId, View};

pub const TERMINAL: Terminal = Terminal {
    tagline: Some("Conquer the world with dice"),
    lobby_example: Some("invasion open @Ana"),
    ..Terminal::new::<View>()
};

const ORDERS: &[Usage] = &[
    ("colour NAME", "takes a free colour"),
    ("place TERRITORY [ARMIES]", "places armies, by default all that you have"),
    ("spread", "places the rest along your borders"),
    ("attack FROM TO [ARMIES]", "rolls once, by default with the most dice"),
    ("assault FROM TO [KEEP]", "rolls until it falls, or only KEEP armies are left"),
    ("fortify FROM TO [ARMIES]", "moves armies, and ends your turn"),
    ("end", "ends your turn"),
    ("defend DICE", "answers an attack with 1 or 2 dice"),
    ("defence most|one|ask", "sets how many dice you defend with"),
    ("front", "lists your territories that face an enemy"),
    ("moves TERRITORY", "gives its targets with their odds, and where it can fortify"),
];
const DEFENCES: [(&str, Defence); 3] = [("most", Defence::Most), ("one", Defence::One), ("ask", Defence::Ask)];

impl Words for View {
    fn orders(&self) -> Vec<Usage<'_>> {
        ORDERS.to_vec()
    }

    fn describe_event(&self, json: &Json, names: &Names) -> Option<String> {
        let name = |id| name(self, id);
        Some(match read_event(json)? {
            Event::OrderDrawn { order } => format!("The order of play is {}.", names.of(order)),
            Event::ColourChosen { seat, colour } => format!("{} plays {}.", &names[seat], colour_name(colour)),
            Event::Dealt { .. } => "The territories are dealt.".to_owned(),
            Event::Placed { seat, territory, armies: placed } => {
                format!("{} places {} on {}.", &names[seat], armies(placed), name(territory))
            }
            Event::Spread { seat, placements } => {
                let placed = placements.iter().map(|it| format!("{} on {}", it.armies, name(it.territory)));
                format!("{} places {}.", &names[seat], list(placed, "and"))
            }
            Event::TurnBegan { seat, round, armies: levy, bonus } => {
                format!("Round {round}: {} gets {}.", &names[seat], armies(levy.saturating_add(bonus)))
            }
            Event::Reinforced { seat, lost: lost @ 1.. } => {
                format!("{} is out of time, and loses {}.", &names[seat], armies(lost))
            }
            Event::Challenged { battle } => format!("{} is asked how to defend.", &names[battle.defender]),
            Event::Rolled { battle, red, blue, attacker_lost, defender_lost } => {
                let dice = |faces: Vec<u8>| faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
                let (from, to, red, blue) = (name(battle.from), name(battle.to), dice(red), dice(blue));
                format!(
                    "{from} attacks {to}, {red} against {blue}: it loses {attacker_lost}, and kills {defender_lost}."
                )
            }
            Event::Conquered { battle, armies: moved } => {
                let (winner, loser) = (&names[battle.attacker], &names[battle.defender]);
                format!("{winner} takes {} from {loser}, with {}.", name(battle.to), armies(moved))
            }
            Event::Eliminated { seat, by } => format!("{} is eliminated by {}.", &names[seat], &names[by]),
            Event::Fortified { seat, path, armies: moved } => {
                format!(
                    "{} moves {} from {} to {}.",
                    &names[seat],
                    armies(moved),
                    name(*path.first()?),
                    name(*path.last()?)
                )
            }
            Event::TurnPassed { seat, timed_out: true } => format!("{} is out of time.", &names[seat]),
            Event::TurnPassed { seat, .. } => format!("{} ends the turn.", &names[seat]),
            Event::DefenceSet { seat, defence } => {
                format!("{} sets their defence to {}.", &names[seat], DEFENCES.iter().find(|it| it.1 == defence)?.0)
            }
            Event::Resigned { seat } => format!("{} resigns.", &names[seat]),
            Event::Reinforced { .. } | Event::Ended { .. } => return None,
        })
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        if self.holdings.0.is_empty() {
            return vec![format!("{} is dealt when everyone has a colour.", self.board.name)];
        }
        let mut lines = vec![format!("{}, round {}.", self.board.name, self.play.round.max(1))];
        for (seat, player) in (0..).map(Seat).zip(&self.play.players) {
            let held = lands(self).filter(|(_, _, holding)| holding.owner == seat);
            let held: Vec<_> = held.map(|(_, land, holding)| format!("{} {}", land.name, holding.armies)).collect();
            let colour = player.colour.map(|colour| format!(" ({})", colour_name(colour))).unwrap_or_default();
            let regions = player.regions.iter().filter_map(|&region| self.board.regions.get(region));
            let regions: String = regions.map(|region| format!(", all of {}", region.name)).collect();
            let state = if player.out.is_some() { "out".to_owned() } else { format!("income {}", player.income) };
            let held = if held.is_empty() { String::new() } else { format!(": {}", held.join(", ")) };
            lines.push(format!("{}{colour}, {state}{regions}{held}.", &names[seat]));
        }
        lines
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        let task = match (self.play.phase, self.play.battle) {
            (Phase::Colours, _) => {
                format!(
                    "type colour and one of {}",
                    list(self.play.free_colours.iter().copied().map(colour_name), "or")
                )
            }
            (Phase::Placement | Phase::Reinforce, _) => {
                format!(
                    "you have {}: place TERRITORY [ARMIES], or spread; front shows where",
                    armies(reserve(self, seat))
                )
            }
            (Phase::Defend, Some(battle)) => {
                format!("{} attacks {}: defend 1, or defend 2", name(self, battle.from), name(self, battle.to))
            }
            _ => "attack, assault, fortify or end; front shows your borders".to_owned(),
        };
        vec![format!("{}, {task}.", &names[seat])]
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, names: &'a Names) -> Result<Request<'a>> {
        let (word, rest) = verb(line);
        let spare = |id| holding(self, id).map_or(0, |holding| holding.armies.saturating_sub(1));
        let action = match word.as_str() {
            "colour" | "color" => {
                Action::ChooseColour { colour: find(rest, "colour", Colour::ALL.map(|it| (colour_name(it), it)))? }
            }
            "place" => {
                let (territory, armies) = counted(rest, |name| territory(self, name))?;
                Action::Place { territory, armies: armies.unwrap_or(reserve(self, seat)) }
            }
            "attack" | "assault" | "fortify" => {
                let ((from, to), number) = counted(rest, |both| pair(self, both))?;
                match word.as_str() {
                    "attack" => Action::Attack { from, to, armies: number.unwrap_or(spare(from).min(3)) },
                    "assault" => Action::Assault { from, to, keep: number.unwrap_or(1) },
                    _ => Action::Fortify { from, to, armies: number.unwrap_or(spare(from)) },
                }
            }
            "spread" => Action::Spread,
            "end" => Action::EndTurn,
            "defend" => Action::Defend { dice: rest.parse().map_err(|_| "Type defend 1, or defend 2.")? },
            "defence" | "defense" => Action::SetDefence { defence: find(rest, "defence", DEFENCES)? },
            "front" => return Ok(Request::Show(front(self, seat))),
            "moves" => {
                return Request::query(Query::Moves { from: territory(self, rest)? }, |answer| {
                    Ok(moves(self, answer, names))
                });
            }
            _ => return unknown(&word, ORDERS),
        };
        Request::act(seat, action)
    }
}

fn lands(view: &View) -> impl Iterator<Item = (TerritoryId, &Territory, &Holding)> {
    (0..).zip(&view.board.territories).zip(&view.holdings.0).map(|((id, land), it)| (TerritoryId(id), land, it))
}

fn name(view: &View, id: TerritoryId) -> &str {
    view.board.territories.get(usize::from(id.0)).map_or("", |land| &land.name)
}

fn holding(view: &View, id: TerritoryId) -> Option<&Holding> {
    view.holdings.0.get(usize::from(id.0))
}

fn reserve(view: &View, seat: Seat) -> u32 {
    view.play.players.get(seat.index()).map_or(0, |player| player.reserve)
}

fn territory(view: &View, typed: &str) -> Result<TerritoryId> {
    find(typed, "territory", view.board.territories.iter().map(|land| &land.name).zip((0..).map(TerritoryId)))
}

/// Two names, with a comma or "to" between them, or split wherever that makes two territories.
fn pair(view: &View, both: &str) -> Result<(TerritoryId, TerritoryId)> {
    let read = |(from, to): (&str, &str)| Ok((territory(view, from.trim())?, territory(view, to.trim())?));
    let marked = both.split_once(',').or(both.split_once(" to "));
    let spaces = both.match_indices(' ').map(|(index, _)| both.split_at(index));
    let readings = marked.into_iter().chain(spaces).map(read);
    readings
        .reduce(|first, next| first.or_else(|problem| next.or(Err(problem))))
        .unwrap_or(Err("Name two territories.".into()))
}

/// Reads names that may have a number after them. A name may itself end in one.
fn counted<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<(T, Option<u32>)> {
    let whole = || read(text).map(|names| (names, None));
    match text.rsplit_once(' ').and_then(|(names, number)| Some((names, number.parse().ok()?))) {
        Some((names, number)) => read(names).map(|it| (it, Some(number))).or_else(|problem| whole().or(Err(problem))),
        None => whole(),
    }
}

fn front(view: &View, seat: Seat) -> Vec<String> {
    let own = lands(view).filter(|(_, _, holding)| holding.owner == seat);
    let lines = own.filter_map(|(_, land, own)| {
        let next = land.neighbours.iter().filter_map(|&id| Some((id, holding(view, id)?)));
        let enemies =
            next.filter(|(_, it)| it.owner != seat).map(|(id, it)| format!("{} {}", name(view, id), it.armies));
        let enemies: Vec<String> = enemies.collect();
        (!enemies.is_empty()).then(|| format!("{} {} faces {}.", land.name, own.armies, list(enemies, "and")))
    });
    let lines: Vec<String> = lines.collect();
    if lines.is_empty() { vec!["You hold no territory that faces an enemy.".to_owned()] } else { lines }
}

fn moves(view: &View, answer: Answer, names: &Names) -> Vec<String> {
    let Answer::Moves { spare: spare @ 1.., targets, routes } = answer else {
        return vec!["It has no army to spare.".to_owned()];
    };
    let targets = targets.iter().filter_map(|target| {
        let (held, chance) = (holding(view, target.to)?, percent(target.chance.win));
        Some(format!("{}, {} of {}: {chance} to fall.", name(view, target.to), armies(held.armies), &names[held.owner]))
    });
    let routes = list(routes.iter().map(|route| name(view, route.to)), "or");
    [format!("It has {} to spare, and can fortify {routes}.", armies(spare))].into_iter().chain(targets).collect()
}

fn armies(number: u32) -> String {
    count(number, "army", "armies")
}

fn colour_name(colour: Colour) -> String {
    format!("{colour:?}").to_lowercase()
}
