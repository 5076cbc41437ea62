//! Who is ahead, from what everyone can see. The weights were fitted to the results of self-play.

use warren_engine::Seat;
use warren_engine::review::shares;

use crate::combat::MAX_DEFENCE;
use crate::{Holding, PlayerView, View, odds};

/// How a lead turns into a chance of winning.
struct Weights {
    /// The turns for which an income is counted on.
    turns: f64,
    /// Chances go with this power of each player's might.
    power: f64,
}

const STANDARD: Weights = Weights { turns: 1.5, power: 3.5 };
/// Where whole armies move in, land changes hands quickly and a lead is less safe.
const MOVING_IN: Weights = Weights { turns: 0.75, power: 2.5 };
/// What an army that faces no enemy counts for.
const IDLE: f64 = 0.4;
/// How often a rival who could break into a region does.
const ZEAL: f64 = 0.9;
/// What a region that is nearly complete counts for.
const PROMISE: f64 = 0.1;

/// What a player has and can count on, in armies.
#[derive(Clone, Copy, Default)]
struct Assets {
    armies: f64,
    income: f64,
}

/// One player's part of one region.
#[derive(Clone, Copy, Default)]
struct Stake {
    territories: u32,
    /// The best chance that a rival has of taking one of them.
    threat: f64,
}

/// Each seat's chance of winning.
pub(super) fn of(view: &View) -> Vec<f32> {
    let Weights { turns, power } = if view.options.move_in { MOVING_IN } else { STANDARD };
    let might = |((seat, player), Assets { armies, income }): ((Seat, &PlayerView), Assets)| {
        if player.out.is_some() || armies == 0.0 {
            return 0.0;
        }
        let cards = player.hand.as_ref().map_or(0, |hand| hand.count + usize::from(hand.card_due));
        armies + f64::from(player.reserve) + cards as f64 * view.card_worth() + income * (turns + waited(view, seat))
    };
    let mights: Vec<f64> = (0..).map(Seat).zip(&view.play.players).zip(assets(view)).map(might).collect();
    let most = mights.iter().copied().fold(1.0, f64::max);
    shares(mights.iter().map(|might| (might / most).powf(power) as f32))
}

fn assets(view: &View) -> Vec<Assets> {
    let (position, seats) = (view.position(), view.play.players.len());
    let mut assets = vec![Assets::default(); seats];
    for (id, holding) in view.board.ids().zip(&view.holdings.0) {
        if let Some(assets) = assets.get_mut(holding.owner.index()) {
            let readiness = if position.is_front(id) { 1.0 } else { IDLE };
            assets.armies += 1.0 + f64::from(position.spare(id)) * readiness;
            assets.income += 1.0 / 3.0;
        }
    }
    for (region, stakes) in view.board.regions.iter().zip(stakes(view).chunks(seats)) {
        let size: u32 = stakes.iter().map(|stake| stake.territories).sum();
        for (assets, stake) in assets.iter_mut().zip(stakes) {
            let share = f64::from(stake.territories) / f64::from(size.max(1));
            let kept = if share == 1.0 { 1.0 - ZEAL * stake.threat } else { 0.0 };
            assets.income += f64::from(region.bonus) * (PROMISE * share.powi(3) + kept);
        }
    }
    assets
}

/// For each region in turn, the stake of each seat.
fn stakes(view: &View) -> Vec<Stake> {
    let (position, players) = (view.position(), &view.play.players);
    let mut stakes = vec![Stake::default(); view.board.regions.len() * players.len()];
    let index = |id, owner: Seat| Some(view.board.territory(id)?.region * players.len() + owner.index());
    for (from, &Holding { owner, .. }) in view.board.ids().zip(&view.holdings.0) {
        if let Some(stake) = index(from, owner).and_then(|index| stakes.get_mut(index)) {
            stake.territories += 1;
        }
        let Some(rival) = players.get(owner.index()).filter(|player| player.out.is_none()) else { continue };
        let attackers = position.spare(from).saturating_add(rival.income);
        for to in position.enemies(from) {
            if let Some(stake) = position.owner(to).and_then(|owner| stakes.get_mut(index(to, owner)?)) {
                stake.threat = stake.threat.max(odds::quick_assault(attackers, position.armies(to), MAX_DEFENCE).win);
            }
        }
    }
    stakes
}

/// The share of the wait for their next reinforcements that a player has behind them.
fn waited(view: &View, seat: Seat) -> f64 {
    let order = &view.play.order;
    let place = |seat| order.iter().position(|&it| it == seat);
    let places = place(seat).zip(view.play.turn.and_then(place));
    places.map_or(0.0, |(own, now)| ((now + order.len() - own) % order.len()) as f64 / order.len() as f64)
}
