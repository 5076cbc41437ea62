//! The three bots. Like a player, each knows only its view, and remembers only what that does.

mod economy;
mod planner;
mod war;

use planner::Planner;
use warren_engine::{Dice, Level, Seat};

use crate::{Action, Command, Goods, Grid, View, ZoneId};

/// The parameters of the casual and the strong bot.
struct Style {
    /// It looks at the board in one tick of this many.
    attention: u32,
    /// The miners that it wants in a castle.
    miners: u32,
    /// The share of a full castle, in percent, at which it founds the next.
    settles_at: u32,
    /// The share of a full castle that it keeps at home to raise families.
    keeps: u32,
    /// Whether it scouts before it attacks, and retreats from a lost battle.
    wary: bool,
}

const CASUAL: Style = Style { attention: 6, miners: 4, settles_at: 80, keeps: 50, wary: false };
const STRONG: Style = Style { attention: 1, miners: 12, settles_at: 45, keeps: 65, wary: true };

pub fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
    let style = match level {
        Level::Random => return occasional_order(view, seat, dice).into_iter().collect(),
        Level::Casual => &CASUAL,
        Level::Strong => &STRONG,
    };
    if dice.roll(style.attention) > 1 {
        return Vec::new();
    }
    let mut planner = Planner::new(view, seat, style, dice);
    economy::plan(&mut planner);
    war::plan(&mut planner);
    planner.orders
}

/// Now and then, any order at all. It waits for its first castle, or it would only ever wander.
fn occasional_order(view: &View, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let held = view.zones.iter().filter_map(|(&id, sight)| Some((id, sight, sight.camp(seat)?.command.as_ref()?)));
    let idle: Vec<_> = held.filter(|(_, sight, _)| sight.building.is_none_or(|site| site.rate == 0)).collect();
    let &(id, _, command) = dice.pick(&idle).filter(|_| view.tick > 0)?;
    if dice.chance(10) { any_order(view.grid, id, command, dice) } else { None }
}

/// A random legal order in one zone, if there is any.
pub fn any_order(grid: Grid, zone: ZoneId, command: &Command, dice: &mut Dice) -> Option<Action> {
    let trades: Vec<_> = command.trainable.iter().filter(|&(_, most)| most > 0).collect();
    if let Some(&(kind, most)) = dice.pick(&trades)
        && (command.ready.is_empty() || dice.chance(60))
    {
        return Some(Action::Train { zone, kind, count: dice.roll(most) });
    }
    let mut some = |most: u32| dice.roll(most.saturating_add(1)) - 1;
    let (party, load) = (command.ready.map(&mut some), command.spare.map(&mut some));
    let people = if party.is_empty() { command.ready } else { party };
    let carry = if dice.chance(50) { load } else { Goods::NONE };
    let to = *dice.pick(&grid.neighbours(zone).collect::<Vec<_>>())?;
    (!people.is_empty()).then_some(Action::Move { from: zone, to, people, carry })
}
