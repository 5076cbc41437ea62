//! The rest of a turn, played out roughly on a copy of the player's view.
//!
//! An assault has just two outcomes here, an average win and an average loss. The turn goes on from one of them, and
//! what that one was worth above the mean of both is taken off at the end. So one turn says nearly as much as many.

use warren_engine::{Dice, Seat};

use super::{chances, outcomes};
use crate::bots::strong;
use crate::bots::worth::Worth;
use crate::combat::{Losses, MAX_ATTACK, MAX_DEFENCE};
use crate::{Action, Battle, Defence, Holding, Phase, TerritoryId, View, odds};

/// The most assaults that are looked ahead.
const MAX_ASSAULTS: usize = 24;

pub(super) struct Sketch {
    view: View,
    seat: Seat,
    /// Without dice, each battle takes its middling course.
    dice: Option<Dice>,
    /// What the outcomes so far have added to the chance of winning, beyond what could be expected.
    luck: f64,
}

impl Sketch {
    pub fn new(view: &View, seat: Seat, dice: Option<Dice>) -> Sketch {
        Sketch { view: view.clone(), seat, dice, luck: 0.0 }
    }

    pub fn after_placing(view: &View, seat: Seat, placings: &[Action]) -> View {
        let mut sketch = Sketch::new(view, seat, None);
        if !placings.is_empty() {
            sketch.follow(placings);
        }
        sketch.view
    }

    /// The chance of winning after these actions, and then after attacking as the strong bot does for as long as that pays.
    pub fn play_out(mut self, actions: &[Action]) -> f64 {
        self.follow(actions);
        if matches!(actions, [.., Action::Fortify { .. } | Action::EndTurn]) {
            return self.chance();
        }
        let mut best = self.best_stop().0 - self.luck;
        for _ in 0..MAX_ASSAULTS {
            let Some(assault) = strong::best(strong::assaults(&Worth::new(&self.view, self.seat), self.seat)) else {
                break;
            };
            self.take(assault);
            best = best.max(self.best_stop().0 - self.luck);
        }
        best
    }

    /// How best to end the turn now, and the chance of winning then: as things stand, or by bringing up the largest
    /// idle army.
    pub fn best_stop(&mut self) -> (f64, Action) {
        let (position, standing) = (self.view.position(), (self.chance(), Action::EndTurn));
        let idle = position.held_by(self.seat).filter(|&id| position.spare(id) > 0 && !position.is_front(id));
        let Some(from) = idle.max_by_key(|&id| position.spare(id)) else { return standing };
        let worth = Worth::new(&self.view, self.seat);
        let walk = position.routes(from);
        let fronts = walk.ends().filter(|&id| position.is_front(id));
        let Some(to) = strong::best(fronts.map(|id| (worth.of_manning(id), id))) else { return standing };
        let armies = position.spare(from);
        self.march(from, to, armies);
        let fortified = (self.chance(), Action::Fortify { from, to, armies });
        self.march(to, from, armies);
        if fortified.0 > standing.0 { fortified } else { standing }
    }

    fn chance(&self) -> f64 {
        chances::of(&self.view).get(self.seat.index()).copied().unwrap_or(0.0).into()
    }

    /// Takes the actions of one choice. Armies that it leaves in the reserve were lost to the clock.
    fn follow(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.take(action));
        if let Some(player) = self.view.play.players.get_mut(self.seat.index()) {
            player.reserve = 0;
        }
        (self.view.play.phase, self.view.play.battle) = (Phase::Attack, None);
    }

    fn take(&mut self, action: Action) {
        let position = self.view.position();
        match action {
            Action::Place { territory, armies } => self.place(territory, armies),
            Action::Spread => {
                for placed in position.spread(self.seat, self.view.reserve(self.seat)) {
                    self.place(placed.territory, placed.armies);
                }
            }
            Action::Attack { from, to, armies } => {
                let outcomes = odds::roll(armies, self.blue_dice(to).min(position.armies(to)));
                self.fight(from, to, position.armies(from).saturating_sub(armies), outcomes);
            }
            Action::Assault { from, to, keep } => {
                let (attackers, defenders) = (position.armies(from).saturating_sub(keep), position.armies(to));
                let (blue, rounding) = (self.blue_dice(to), self.fraction());
                self.fight(from, to, keep, &outcomes::of_assault(attackers, defenders, blue, rounding));
            }
            Action::MoveIn { armies } => {
                if let Some(Battle { from, to, .. }) = self.view.play.battle {
                    self.march(from, to, armies);
                }
            }
            Action::Fortify { from, to, armies } => self.march(from, to, armies),
            Action::ChooseColour { .. }
            | Action::Trade { .. }
            | Action::Defend { .. }
            | Action::EndTurn
            | Action::SetDefence { .. } => {}
        }
    }

    fn fight(&mut self, from: TerritoryId, to: TerritoryId, keep: u32, outcomes: &[(Losses, f64)]) {
        let (mut left, mut taken) = (self.fraction(), None);
        let before = self.view.clone();
        for &(lost, likelihood) in outcomes {
            self.suffer(from, to, keep, lost);
            let chance = self.chance();
            self.luck -= likelihood * chance;
            let after = std::mem::replace(&mut self.view, before.clone());
            if left >= 0.0 {
                taken = Some((after, chance));
            }
            left -= likelihood;
        }
        if let Some((after, chance)) = taken {
            self.view = after;
            self.luck += chance;
        }
    }

    fn suffer(&mut self, from: TerritoryId, to: TerritoryId, keep: u32, lost: Losses) {
        self.change(from, |it| it.armies = it.armies.saturating_sub(lost.attacker));
        self.change(to, |it| it.armies = it.armies.saturating_sub(lost.defender));
        let position = self.view.position();
        if let Some(defender) = position.owner(to).filter(|_| position.armies(to) == 0) {
            self.conquer(Battle { attacker: self.seat, defender, from, to, keep, assault: true });
        }
    }

    fn conquer(&mut self, battle: Battle) {
        let Battle { attacker, defender, from, to, keep, .. } = battle;
        self.change(to, |it| it.owner = attacker);
        self.march(from, to, self.view.position().armies(from).saturating_sub(keep).min(MAX_ATTACK));
        let is_wiped_out = self.view.position().held_by(defender).next().is_none();
        let players = &mut self.view.play.players;
        let prey = players.get_mut(defender.index()).and_then(|it| it.hand.as_mut()).filter(|_| is_wiped_out);
        let taken = prey.map_or(0, |hand| std::mem::take(&mut hand.count));
        if let Some(hand) = players.get_mut(attacker.index()).and_then(|it| it.hand.as_mut()) {
            (hand.count, hand.card_due) = (hand.count + taken, true);
        }
        if self.view.options.move_in {
            self.view.play.battle = Some(battle);
            self.take(strong::move_in(&self.view, battle));
        }
    }

    fn blue_dice(&self, id: TerritoryId) -> u32 {
        let owner = self.view.position().owner(id).and_then(|seat| self.view.play.players.get(seat.index()));
        if owner.is_some_and(|owner| owner.defence == Defence::One) { 1 } else { MAX_DEFENCE }
    }

    /// From 0 to 1.
    fn fraction(&mut self) -> f64 {
        self.dice.as_mut().map_or(0.5, |dice| (f64::from(dice.roll(1_000)) - 0.5) / 1_000.0)
    }

    fn place(&mut self, territory: TerritoryId, armies: u32) {
        if let Some(player) = self.view.play.players.get_mut(self.seat.index()) {
            player.reserve = player.reserve.saturating_sub(armies);
        }
        self.change(territory, |it| it.armies = it.armies.saturating_add(armies));
    }

    fn march(&mut self, from: TerritoryId, to: TerritoryId, armies: u32) {
        self.change(from, |it| it.armies = it.armies.saturating_sub(armies));
        self.change(to, |it| it.armies = it.armies.saturating_add(armies));
    }

    fn change(&mut self, id: TerritoryId, change: impl FnOnce(&mut Holding)) {
        if let Some(holding) = self.view.holdings.0.get_mut(id.index()) {
            change(holding);
        }
    }
}
