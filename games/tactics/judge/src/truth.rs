//! What the structures hold, at any moment of a match and under any reading of the specification.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use warren_engine::{Game, Refusal, Seat};
use warren_tactics::{
    Action, BonusOf, Directions, Event, Heir, Position, Reach, Readings, Rounding, Setup, Tactics, Troop, TroopId,
    Visits,
};

use crate::matrix::Target;

/// A match, to hold drawings against. It keeps the states that it has worked out, so share it among students.
pub struct Truth {
    pub(crate) setup: Setup,
    orders: Vec<Action>,
    /// If the match is taken as of an event in the middle of its last order, how many of that order's events count.
    cut: Option<usize>,
    pub(crate) targets: Vec<Target>,
    /// The ids that are words, which a label's other words must not be taken for.
    pub(crate) word_ids: HashSet<TroopId>,
    /// By the number of orders played.
    states: Mutex<HashMap<usize, Vec<(Readings, State)>>>,
}

/// An order that the rules refuse.
#[derive(Clone, Debug)]
pub struct IllegalOrder {
    /// Counted from 0.
    pub index: usize,
    pub refusal: Refusal,
}

/// The structures at one moment. Readings under which a part is the same share that part.
#[derive(Clone)]
pub(crate) struct State {
    pub armies: Arc<[Army; 2]>,
    /// The counters above 0.
    pub visits: Arc<HashMap<Position, u32>>,
    /// Whether these readings refuse some of the orders, which a student's program then passed over.
    pub skipped: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Army {
    /// In pre-order, each with its parent.
    pub troops: Vec<(Troop, Option<TroopId>)>,
    /// In the order of their deaths.
    pub fallen: Vec<Fallen>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fallen {
    pub id: TroopId,
    pub at: Position,
    /// Counted from 1.
    pub order: usize,
}

impl Truth {
    /// The set-up's readings are the preferred ones, and under them every order must be legal.
    pub fn new(setup: Setup, orders: Vec<Action>) -> Result<Truth, IllegalOrder> {
        let (mut game, _) = Tactics::start(&setup);
        for (index, &order) in orders.iter().enumerate() {
            game.order(order).map_err(|refusal| IllegalOrder { index, refusal })?;
        }
        Ok(Truth::unchecked(setup, orders, None))
    }

    /// A match that was played, as far as these events go.
    pub fn of_events(setup: Setup, events: &[Event]) -> Truth {
        let (mut orders, mut last_start) = (Vec::new(), 0);
        for (index, event) in events.iter().enumerate().skip(1) {
            if let Some(order) = cause(event) {
                orders.push(order);
                last_start = index;
            }
        }
        let cut = matches!(orders.last(), Some(Action::Attack { .. })).then_some(events.len() - last_start);
        Truth::unchecked(setup, orders, cut)
    }

    fn unchecked(setup: Setup, orders: Vec<Action>, cut: Option<usize>) -> Truth {
        let ids = setup.armies.iter().flat_map(|army| &army.troops).map(|troop| troop.id);
        let word_ids = ids.filter(|id| matches!(id, TroopId::Word(_))).collect();
        Truth { targets: Target::all(&setup.map), word_ids, setup, orders, cut, states: Mutex::default() }
    }

    /// How many orders there are.
    pub fn orders(&self) -> usize {
        self.orders.len()
    }

    /// Every fair reading: the preferred one, then the others by how little they depart from it.
    pub(crate) fn readings(&self) -> Vec<Readings> {
        let mut all = vec![(0, self.setup.readings)];
        vary(&mut all, &[Heir::Successor, Heir::Predecessor], |it| &mut it.deletion);
        vary(&mut all, &[Rounding::Down, Rounding::Nearest, Rounding::Up, Rounding::Exact], |it| &mut it.rounding);
        vary(&mut all, &[BonusOf::Striker, BonusOf::Target], |it| &mut it.bonus);
        vary(&mut all, &[Visits::Stopping, Visits::Passing], |it| &mut it.visits);
        vary(&mut all, &[Directions::Four, Directions::Eight], |it| &mut it.directions);
        vary(&mut all, &[Reach::Around, Reach::Straight], |it| &mut it.range);
        all.sort_by_key(|(changes, _)| *changes);
        all.into_iter().map(|(_, readings)| readings).collect()
    }

    /// The state after each of some numbers of orders, none of which is above [`Truth::orders`].
    pub(crate) fn states(&self, readings: Readings, moments: &BTreeSet<usize>) -> HashMap<usize, State> {
        let mut known = self.states.lock().unwrap_or_else(PoisonError::into_inner);
        let find = |known: &HashMap<usize, Vec<(Readings, State)>>, moment: &usize| {
            known.get(moment)?.iter().find(|(under, _)| *under == readings).map(|(_, state)| (*moment, state.clone()))
        };
        let missing = moments.iter().copied().filter(|moment| find(&known, moment).is_none()).collect();
        self.replay(readings, &missing, |moment, mut state| {
            let others = known.entry(moment).or_default();
            if let Some((_, same)) = others.iter().find(|(_, other)| other.armies == state.armies) {
                state.armies = same.armies.clone();
            }
            if let Some((_, same)) = others.iter().find(|(_, other)| other.visits == state.visits) {
                state.visits = same.visits.clone();
            }
            others.push((readings, state));
        });
        moments.iter().filter_map(|moment| find(&known, moment)).collect()
    }

    fn replay(&self, readings: Readings, moments: &BTreeSet<usize>, mut keep: impl FnMut(usize, State)) {
        let Some(&last) = moments.last() else { return };
        let (mut game, _) = Tactics::start(&Setup { readings, ..self.setup.clone() });
        let (mut fallen, mut skipped) = ([Vec::new(), Vec::new()], false);
        for moment in 0..=last {
            if let Some(&order) = moment.checked_sub(1).and_then(|index| self.orders.get(index)) {
                let events = play(&mut game, order, self.cut.filter(|_| moment == self.orders.len()));
                skipped |= events.is_none() && matches!(order, Action::Move { .. } | Action::Attack { .. });
                for event in events.unwrap_or_default() {
                    if let Event::Destroyed { troop } = event
                        && let Some(fallen) = fallen.get_mut(troop.seat.index())
                    {
                        fallen.push(Fallen { id: troop.id, at: troop.at, order: moment });
                    }
                }
            }
            if moments.contains(&moment) {
                let armies = [0, 1].map(|seat| army(&game, Seat(seat), &fallen[usize::from(seat)]));
                let visits = game.board().visits().into_iter().map(|it| (Position::new(it.x, it.y), it.count));
                keep(moment, State { armies: Arc::new(armies), visits: Arc::new(visits.collect()), skipped });
            }
        }
    }
}

/// The order that an event is the first sign of.
fn cause(event: &Event) -> Option<Action> {
    match event {
        Event::Moved(march) => Some(Action::Move { troop: march.troop.id, to: march.end() }),
        Event::TakenBack(_) => Some(Action::TakeBack),
        Event::Waited { troop } => Some(Action::Wait { troop: troop.id }),
        Event::Struck { striker, target, counter: false, .. } => {
            Some(Action::Attack { troop: striker.id, target: target.id })
        }
        Event::TurnStarted { .. } => Some(Action::End),
        Event::DrawOffered { .. } => Some(Action::OfferDraw),
        Event::DrawDeclined { .. } => Some(Action::DeclineDraw),
        Event::Struck { .. } | Event::Destroyed { .. } | Event::TimedOut { .. } | Event::Ended(_) => None,
    }
}

/// Nothing if the order is refused.
fn play(game: &mut Tactics, order: Action, cut: Option<usize>) -> Option<Vec<Event>> {
    let Some(cut) = cut else { return game.order(order).ok() };
    let mut events = game.clone().order(order).ok()?;
    events.truncate(cut);
    events.iter().for_each(|event| game.apply(event));
    Some(events)
}

fn army(game: &Tactics, seat: Seat, fallen: &[Fallen]) -> Army {
    let nodes = game.armies().tree(seat).into_iter().flat_map(|tree| tree.pre_order());
    let troops = nodes.map(|node| (*node.value(), node.parent().map(|parent| *parent.key()))).collect();
    Army { troops, fallen: fallen.to_vec() }
}

/// Adds to `all` each other choice of one reading, and counts it as a change.
fn vary<T: Copy + PartialEq>(all: &mut Vec<(u8, Readings)>, choices: &[T], field: fn(&mut Readings) -> &mut T) {
    let so_far = all.clone();
    for &choice in choices {
        for &(changes, mut readings) in &so_far {
            if std::mem::replace(field(&mut readings), choice) != choice {
                all.push((changes + 1, readings));
            }
        }
    }
}
