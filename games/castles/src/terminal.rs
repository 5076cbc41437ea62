//! Castles in words. Ticks are not mentioned, and building only when more materials go in.

use warren_engine::{Json, Refusal, Seat};
use warren_kit::terminal::input::{find, unknown, verb};
use warren_kit::terminal::phrases::{count, list};
use warren_kit::terminal::{Names, Request, Result, Terminal, Usage, Words, read_event};

use crate::{
    Action, Answer, CampView, Event, Fate, Goods, Kind, People, Query, Resource, Sight, View, ZoneId, refusal,
};

pub const TERMINAL: Terminal =
    Terminal { tagline: Some("Build and fight in real time, under fog"), ..Terminal::new::<View>() };

const ORDERS: &[Usage] = &[
    ("move FROM TO WHO", "sends people and goods, as in move A1 B1 2 workers 10 wood"),
    ("move FROM TO all", "sends everyone who is ready"),
    ("train ZONE WHO", "trains commoners at a castle, as in train A1 2 attackers"),
    ("forecast FROM TO WHO", "says how they would fare against whoever was last seen there"),
    ("look ZONE", "describes one zone"),
    ("costs", "gives the price and strength of each kind"),
];

impl Words for View {
    fn orders(&self) -> Vec<Usage<'_>> {
        ORDERS.to_vec()
    }

    fn describe_event(&self, json: &Json, names: &Names) -> Option<String> {
        let name = |zone| self.grid.name(zone);
        let (zone, news) = match read_event(json)? {
            Event::Out { seats, fate: Fate::Fell } => return Some(format!("Fallen: {}.", names.of(seats))),
            Event::Out { seats, fate: Fate::Left } => return Some(format!("Gone: {}.", names.of(seats))),
            Event::Ordered { zone, march, .. } => {
                (zone, format!("{} will leave for {}", party(march.people, march.carry), name(march.to)))
            }
            Event::Trained { zone, seat, kind, count, .. } => {
                (zone, format!("{} trains {}", &names[seat], people(People::only(kind, count))))
            }
            Event::TurnedBack { zone, to, .. } => (zone, format!("the truce turns a march back from {}", name(to))),
            Event::Departed { zone, seat, people, goods } => {
                (zone, format!("{} leaves with {}", &names[seat], party(people, goods)))
            }
            Event::Arrived { zone, seat, people, goods, .. } => {
                (zone, format!("{} arrives with {}", &names[seat], party(people, goods)))
            }
            Event::Found { zone, seat, goods: found } | Event::Looted { zone, seat, goods: found } => {
                (zone, format!("{} picks up {}", &names[seat], goods(found)))
            }
            Event::BuildingStarted { zone } => (zone, "work on a castle begins".to_owned()),
            Event::BuildingProgressed { zone, work, used: 1.. } => {
                (zone, format!("the castle is {}% built", percent(work, self.numbers.castle_work)))
            }
            Event::Mined { zone, goods: mined, .. } if !mined.is_empty() => (zone, format!("{} mined", goods(mined))),
            Event::BuildingHalted { zone } => (zone, "work on the castle stops".to_owned()),
            Event::CastleBuilt { zone } => (zone, "the castle stands".to_owned()),
            Event::Exhausted { zone, resource } => (zone, format!("the {resource} has run out")),
            Event::Born { zone, count: born @ 1.., .. } => {
                (zone, count(born, "commoner is born", "commoners are born"))
            }
            Event::BattleStarted { zone, seats } => (zone, format!("a battle between {}", names.of(seats))),
            Event::Fought { zone, blows } if blows.iter().any(|blow| !blow.dead.is_empty()) => {
                let deadly = blows.iter().filter(|blow| !blow.dead.is_empty());
                (zone, list(deadly.map(|blow| format!("{} loses {}", &names[blow.seat], people(blow.dead))), "and"))
            }
            Event::BattleLost { zone, seat, goods: lost } => {
                (zone, format!("{} has lost the battle{}", &names[seat], spoils(", and with it", lost)))
            }
            Event::BattleWon { zone, seat, goods: won } => {
                (zone, format!("{} has won the battle{}", &names[seat], spoils(", and gains", won)))
            }
            Event::Vanished { zone, seat } => (zone, format!("{}'s people are gone", &names[seat])),
            Event::Began | Event::Tick { .. } | Event::BuildingProgressed { .. } | Event::Mined { .. } => return None,
            Event::Born { .. } | Event::Fought { .. } | Event::Ended { .. } => return None,
        };
        Some(format!("{}: {news}.", name(zone)))
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        let (numbers, last) = (&self.numbers, self.grid.name(ZoneId(self.grid.size().saturating_sub(1))));
        let truce =
            (self.tick < numbers.truce_ticks).then(|| format!(" The truce lasts until {}.", numbers.truce_ticks));
        let time = format!("Tick {} of {}.{}", self.tick, numbers.tick_limit, truce.unwrap_or_default());
        let zones = self.zones.iter().flat_map(|(&zone, sight)| describe_zone(self, zone, sight, names));
        [format!("{time} Zones run from A1 to {last}.")].into_iter().chain(zones).collect()
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        vec![format!("{}, move and train whenever you like: time does not wait.", &names[seat])]
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, names: &'a Names) -> Result<Request<'a>> {
        let (word, rest) = verb(line);
        let mut words = rest.split([' ', ',']).filter(|word| !["", "to", "and", "with"].contains(word));
        let mut zone =
            || find(words.next().unwrap_or_default(), "zone", self.grid.zones().map(|id| (self.grid.name(id), id)));
        match word.as_str() {
            "move" | "forecast" => {
                let (from, to, words) = (zone()?, zone()?, words.collect::<Vec<_>>());
                let camp = self.zones.get(&from).and_then(|sight| sight.camp(seat)?.command.as_ref());
                let (people, carry) = match words[..] {
                    ["all"] => (camp.ok_or(Refusal::from(refusal::NOBODY_THERE))?.ready, Goods::NONE),
                    _ => amounts(&words)?,
                };
                match word.as_str() {
                    "move" => Request::act(seat, Action::Move { from, to, people, carry }),
                    _ => Request::query(Query::Forecast { from, to, people }, |answer| Ok(vec![forecast(answer)])),
                }
            }
            "train" => {
                let (zone, (people, goods)) = (zone()?, amounts(&words.collect::<Vec<_>>())?);
                match people.iter().filter(|(_, count)| *count > 0).collect::<Vec<_>>()[..] {
                    [(kind, count)] if goods.is_empty() => Request::act(seat, Action::Train { zone, kind, count }),
                    _ => Err("Train one kind at a time, as in train A1 2 workers.".into()),
                }
            }
            "look" => {
                let zone = zone()?;
                Ok(Request::Show(describe_zone(
                    self,
                    zone,
                    self.zones.get(&zone).ok_or("You have not been there.")?,
                    names,
                )))
            }
            "costs" => Ok(Request::Show(costs(self))),
            _ => unknown(&word, ORDERS),
        }
    }
}

/// Reads `2 workers attacker 10 wood`.
fn amounts(words: &[&str]) -> Result<(People, Goods)> {
    let kinds = Kind::ALL.iter().map(|&kind| (format!("{kind}s"), (People::only(kind, 1), Goods::NONE)));
    let resources = Resource::ALL.iter().map(|&it| (it.to_string(), (People::NONE, Goods::only(it, 1))));
    let (units, mut words) = (kinds.chain(resources), words.iter().copied());
    let (mut people, mut goods) = (People::NONE, Goods::NONE);
    while let Some(word) = words.next() {
        let (number, name) = word.parse::<u32>().map_or((1, word), |number| (number, words.next().unwrap_or_default()));
        let (person, good) = find(name, "kind of person or resource", units.clone())?;
        people += person.map(|one| one * number);
        goods += good.map(|one| one * number);
    }
    Ok((people, goods))
}

fn describe_zone(view: &View, zone: ZoneId, sight: &Sight, names: &Names) -> Vec<String> {
    let seen = sight.seen.map(|tick| format!(", as at tick {tick}")).unwrap_or_default();
    let castle = match sight.building {
        _ if sight.castle => "a castle; ".to_owned(),
        Some(work) => format!("a castle {}% built; ", percent(work.done, work.of)),
        None => String::new(),
    };
    let loose = if sight.loose.is_empty() { String::new() } else { format!("; {} lying loose", goods(sight.loose)) };
    let camps = sight.camps().map(|camp: &CampView| {
        let busy = camp.command.as_ref().map_or(0, |command| (camp.people - command.ready).total());
        let busy = if busy > 0 { format!(" Not ready to move: {busy}.") } else { String::new() };
        format!("  {}: {}; in store {}.{busy}", &names[camp.seat], people(camp.people), goods(camp.stores))
    });
    let ground = format!("{}{seen}: {castle}in the ground {}{loose}.", view.grid.name(zone), goods(sight.deposits));
    [ground].into_iter().chain(camps).collect()
}

fn percent(done: u32, of: u32) -> u64 {
    u64::from(done) * 100 / u64::from(of.max(1))
}

fn forecast(answer: Answer) -> String {
    match answer {
        Answer::Forecast { outcome: Some(it) } if it.survivors > 0 => {
            format!("You would win, with {} left.", it.survivors)
        }
        Answer::Forecast { outcome: Some(it) } => format!("You would lose, and leave {} of them.", it.enemies),
        _ => "You know of nobody else there.".to_owned(),
    }
}

fn costs(view: &View) -> Vec<String> {
    let numbers = &view.numbers;
    let trades = [("A worker", numbers.worker), ("An attacker", numbers.attacker), ("A defender", numbers.defender)];
    let trades = trades.map(|(name, it)| {
        format!("{name} costs {}, and has attack {} and defence {}.", goods(it.cost), it.attack, it.defence)
    });
    let castle = format!("Workers build a castle by themselves, out of {}.", goods(Goods::each(numbers.castle_cost)));
    trades.into_iter().chain([castle]).collect()
}

fn people(people: People) -> String {
    let kinds = people.iter().filter(|(_, number)| *number > 0);
    list(kinds.map(|(kind, number)| count(number, &kind.to_string(), &format!("{kind}s"))), "and")
}

fn spoils(lead: &str, amounts: Goods) -> String {
    if amounts.is_empty() { String::new() } else { format!("{lead} {}", goods(amounts)) }
}

fn goods(goods: Goods) -> String {
    let some = goods.iter().filter(|(_, number)| *number > 0).map(|(resource, number)| format!("{number} {resource}"));
    if goods.is_empty() { "nothing".to_owned() } else { list(some, "and") }
}

fn party(who: People, load: Goods) -> String {
    if load.is_empty() { people(who) } else { format!("{}, carrying {}", people(who), goods(load)) }
}
