//! A position that is cheap to copy and to play on.

use std::ops::Range;

use warren_engine::Seat;

use super::reach::ReachCache;
use crate::model::Grid;
use crate::rules::combat::Exchange;
use crate::{Action, Kind, Points, Position, Stage, TroopId, View};

/// The bot's own side, as an index into pairs.
pub(super) const OWN: usize = 0;
pub(super) const THEIRS: usize = 1;

#[derive(Clone)]
pub(super) struct Simulation<'a> {
    pub cache: &'a ReachCache,
    /// The bot's own first. The dead keep their places, with no life.
    pub units: Vec<Unit>,
    own: usize,
    taken: Grid<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub id: TroopId,
    pub kind: Kind,
    pub at: Position,
    pub life: Points,
    pub stage: Option<Stage>,
}

/// A unit's whole turn. Units are named by their index.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub unit: usize,
    pub to: Position,
    pub attack: Option<Attack>,
}

#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub target: usize,
    pub damage: Points,
    pub counter: Points,
}

impl Unit {
    /// What the unit would be worth with this much life. Even a nearly dead one still blocks a cell and takes a shot to
    /// kill.
    pub fn worth_at(&self, life: Points) -> f32 {
        let whole = match self.kind {
            Kind::Infantry => 35.0,
            Kind::Mech => 60.0,
            Kind::Recon => 80.0,
            Kind::Tank => 135.0,
            Kind::Megatank => 150.0,
            Kind::Artillery => 150.0,
        };
        if life.is_zero() { 0.0 } else { whole * (0.12 + 0.88 * life.as_f32() / self.kind.stats().full_life as f32) }
    }

    /// The worth that this much damage takes.
    pub fn loss(&self, damage: Points) -> f32 {
        self.worth_at(self.life) - self.worth_at(self.life.saturating_sub(damage))
    }
}

impl<'a> Simulation<'a> {
    pub fn new(cache: &'a ReachCache, view: &View, seat: Seat) -> Simulation<'a> {
        let mut troops: Vec<_> = view.troops.iter().collect();
        troops.sort_by_key(|(_, troop)| (troop.seat != seat, troop.id));
        let own = troops.partition_point(|(_, troop)| troop.seat == seat);
        let mut taken = Grid::new(cache.extent(), false);
        troops.iter().for_each(|(_, troop)| taken.set(troop.at, true));
        let units = troops.into_iter().map(|(key, troop)| {
            let stage = view.acted.get(key).copied();
            Unit { id: troop.id, kind: troop.kind, at: troop.at, life: troop.life, stage }
        });
        Simulation { cache, units: units.collect(), own, taken }
    }

    fn indices(&self, side: usize) -> Range<usize> {
        if side == OWN { 0..self.own } else { self.own..self.units.len() }
    }

    pub fn living(&self, side: usize) -> impl Iterator<Item = usize> {
        self.indices(side).filter(|&unit| !self.units[unit].life.is_zero())
    }

    /// The index of a side's troop, if it is alive.
    pub fn find(&self, side: usize, id: TroopId) -> Option<usize> {
        let found = self.units[self.indices(side)].binary_search_by_key(&id, |unit| unit.id).ok()?;
        Some(self.indices(side).start + found).filter(|&unit| !self.units[unit].life.is_zero())
    }

    pub fn unspent(&self, side: usize) -> Vec<usize> {
        self.living(side).filter(|&unit| self.units[unit].stage != Some(Stage::Spent)).collect()
    }

    /// What each side is worth.
    pub fn strengths(&self) -> [f32; 2] {
        [OWN, THEIRS].map(|side| self.units[self.indices(side)].iter().map(|unit| unit.worth_at(unit.life)).sum())
    }

    /// The enemies that a unit might reach, were nothing in its way.
    pub fn near(&self, index: usize) -> Vec<usize> {
        let unit = &self.units[index];
        let reach = unit.kind.stats().movement + unit.kind.stats().range;
        let enemies = self.living(if index < self.own { THEIRS } else { OWN });
        enemies.filter(|&enemy| self.cache.distance(unit.at, self.units[enemy].at) <= reach).collect()
    }

    /// Where a unit may end its move.
    pub fn stops(&self, index: usize) -> impl Iterator<Item = Position> {
        let unit = &self.units[index];
        let stops = self.cache.stops(unit.kind, unit.at).iter().take(if unit.stage.is_none() { usize::MAX } else { 1 });
        stops.copied().filter(|&at| at == unit.at || self.taken.get(at) == Some(&false))
    }

    /// The attacks that a unit could make from `from` on any of `targets`.
    pub fn attacks(&self, index: usize, from: Position, targets: &[usize]) -> impl Iterator<Item = Attack> {
        let unit = &self.units[index];
        let range = unit.kind.stats().range;
        let in_range = move |&&target: &&usize| self.cache.distance(from, self.units[target].at) <= range;
        targets.iter().filter(in_range).filter_map(move |&target| {
            let Unit { kind, life, at, .. } = self.units[target];
            let attacker = self.cache.fighter(unit.kind, unit.life, from);
            let exchange = Exchange::between(attacker, self.cache.fighter(kind, life, at), self.cache.readings)?;
            Some(Attack { target, damage: exchange.blow.damage, counter: exchange.counter_damage() })
        })
    }

    /// The worth that an attack takes, less what it costs.
    pub fn profit(&self, index: usize, attack: Attack) -> f32 {
        self.units[attack.target].loss(attack.damage) - self.units[index].loss(attack.counter)
    }

    /// A unit's most profitable attack, whatever comes of it afterwards.
    pub fn greediest(&self, unit: usize) -> Option<(Order, f32)> {
        let near = self.near(unit);
        if near.is_empty() {
            return None;
        }
        let orders = self.stops(unit).flat_map(|to| {
            let rate = move |attack| (Order { unit, to, attack: Some(attack) }, self.profit(unit, attack));
            self.attacks(unit, to, &near).map(rate)
        });
        best(orders)
    }

    pub fn play(&mut self, Order { unit, to, attack }: Order) {
        self.taken.set(self.units[unit].at, false);
        self.taken.set(to, true);
        self.units[unit].at = to;
        self.units[unit].stage = Some(Stage::Spent);
        if let Some(Attack { target, damage, counter }) = attack {
            self.wound(target, damage);
            self.wound(unit, counter);
        }
    }

    fn wound(&mut self, index: usize, damage: Points) {
        let unit = &mut self.units[index];
        unit.life = unit.life.saturating_sub(damage);
        self.taken.set(unit.at, !unit.life.is_zero());
    }

    pub fn start_turn(&mut self) {
        self.units.iter_mut().for_each(|unit| unit.stage = None);
    }

    /// Starts the enemy's turn, in which their side is [`OWN`].
    pub fn change_sides(&mut self) {
        self.units.rotate_left(self.own);
        self.own = self.units.len() - self.own;
        self.start_turn();
    }

    /// An order as the rules take it, from the position that the turn began in.
    pub fn actions(&self, Order { unit, to, attack }: Order) -> impl Iterator<Item = Action> {
        let Unit { id: troop, at, .. } = self.units[unit];
        let attack = attack.map(|attack| Action::Attack { troop, target: self.units[attack.target].id });
        (to != at).then_some(Action::Move { troop, to }).into_iter().chain(attack)
    }
}

/// The way to the enemy, for each kind of troop that the bot has.
pub(super) struct Approaches([Option<Grid<u32>>; Kind::ALL.len()]);

impl Approaches {
    pub fn new(simulation: &Simulation) -> Approaches {
        let targets: Vec<Position> = simulation.living(THEIRS).map(|unit| simulation.units[unit].at).collect();
        Approaches(Kind::ALL.map(|kind| {
            simulation
                .living(OWN)
                .any(|unit| simulation.units[unit].kind == kind)
                .then(|| simulation.cache.approach(kind, &targets))
        }))
    }

    /// Steps from a cell to a shot at the enemy.
    pub fn steps(&self, kind: Kind, at: Position) -> f32 {
        self.0[kind as usize].as_ref().and_then(|steps| steps.get(at)).map_or(0.0, |&steps| steps as f32)
    }
}

/// The first of the best rated.
pub(super) fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    rated.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}
