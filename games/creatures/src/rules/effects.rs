//! How effects begin, run down and end.

use warren_engine::Seat;

use super::context::{Context, Origin, TriggerArgs};
use super::hooks::Run;
use super::{Purpose, Resolver};
use crate::battle::{ActiveEffect, Place, SEATS};
use crate::event::Event;
use crate::generation::{Duration, Effect, EffectId, EffectKind, Text, Trigger};

/// Effects that one creature, or one side, can hold at once.
const MAX_HELD: usize = 8;

impl Context<'_> {
    /// Whether an effect can begin for this creature. One that stacks can always be renewed; one that does not fails
    /// while it is in force.
    pub(super) fn admits(&self, id: EffectId, replacing: bool) -> bool {
        let effect = &self.generation[id];
        let place = self.battle.place(self.seat, effect.kind);
        let rivals = self.battle.at(place).filter(|held| self.generation[held.effect].kind == effect.kind).count();
        let has_room = match self.battle.find(place, id) {
            Some(_) => effect.layers > 1,
            None if effect.kind.is_exclusive() => replacing || rivals == 0,
            None => rivals < MAX_HELD,
        };
        has_room && !effect.never.iter().any(|condition| self.check(condition))
    }
}

impl Resolver<'_> {
    /// Begins an effect for a seat's creature, its side or the field, if everything allows it.
    pub(super) fn begin(&mut self, id: EffectId, seat: Seat, turns: Option<u8>, replacing: bool, run: Run) {
        let effect = &self.generation[id];
        let (place, kind) = (self.battle.place(seat, effect.kind), effect.kind);
        let args = TriggerArgs { status: Some(id), ..run.args };
        let admitted = |resolver: &Self| resolver.context(seat).during(run.args).admits(id, replacing);
        if !admitted(self) {
            return;
        }
        // The guards may themselves have changed what the creature holds.
        if matches!(place, Place::Creature { .. })
            && (self.fire(Trigger::Status, seat, args) || !self.is_able(seat) || !admitted(self))
        {
            return;
        }
        if kind.is_exclusive() {
            self.lift_all(false, |held, other| held.place == place && other == kind && held.effect != id);
        }
        let layers = self.battle.find(place, id).map_or(1, |held| effect.layers.min(held.layers + 1));
        let (name, text) = (effect.name.clone(), effect.begins.clone());
        let remembered = run.args.play.map(|play| play.id);
        self.emit(Event::Began {
            place,
            creature: self.holder(place),
            effect: id,
            name,
            kind,
            layers,
            remembered,
            text,
        });
        if let Some(turns) = turns.or_else(|| self.roll_turns(run.seat, effect)) {
            self.emit(Event::Timed { place, effect: id, turns });
            let missed_it = effect.lasts.is_some_and(|lasts| lasts.own_turns) && self.battle.side(seat).acted;
            if self.closing || missed_it {
                self.fresh.push((place, id));
            }
        }
    }

    fn holder(&self, place: Place) -> Option<Text> {
        match place {
            Place::Creature { seat, member } => Some(self.member_name(seat, member)),
            Place::Side { .. } | Place::Field => None,
        }
    }

    fn roll_turns(&mut self, seat: Seat, effect: &Effect) -> Option<u8> {
        let Duration { least, most, .. } = effect.lasts?;
        Some(self.roll_between(Purpose::Duration { least }, seat, least, most))
    }

    /// Ends every effect that is picked, with its closing line or without.
    pub(super) fn lift_all(&mut self, aloud: bool, picked: impl Fn(&ActiveEffect, EffectKind) -> bool) {
        while let Some(&held) = self.battle.held.iter().find(|held| picked(held, self.generation[held.effect].kind)) {
            let effect = &self.generation[held.effect];
            let (name, text) = (effect.name.clone(), effect.ends.clone().filter(|_| aloud));
            self.emit(Event::Lifted {
                place: held.place,
                creature: self.holder(held.place),
                effect: held.effect,
                name,
                text,
            });
        }
    }

    pub(super) fn lift(&mut self, place: Place, effect: EffectId) {
        self.lift_all(true, |held, _| (held.place, held.effect) == (place, effect));
    }

    /// Takes a turn off every effect that has a time, on the bench too, and ends those whose time is up.
    pub(super) fn run_down(&mut self) {
        let timed = self.battle.held.iter().filter(|held| held.turns.is_some());
        for (place, effect) in timed.map(|held| (held.place, held.effect)).collect::<Vec<_>>() {
            match self.battle.find(place, effect).and_then(|held| held.turns) {
                _ if self.fresh.contains(&(place, effect)) => {}
                Some(turns @ 2..) => self.emit(Event::Timed { place, effect, turns: turns - 1 }),
                Some(_) => self.expire(place, effect),
                None => {}
            }
        }
    }

    fn expire(&mut self, place: Place, effect: EffectId) {
        for seat in SEATS {
            if self.battle.place(seat, self.generation[effect].kind) == place {
                self.run_rules(
                    Trigger::Expiry,
                    Run { seat, origin: Origin::Effect(effect), args: TriggerArgs::default() },
                );
            }
        }
        self.lift(place, effect);
    }

    /// A creature that leaves the field keeps only its status, and that only if it is still able.
    pub(super) fn clear_on_exit(&mut self, seat: Seat) {
        let (place, able) = (self.battle.creature_place(seat), self.is_able(seat));
        self.lift_all(false, |held, kind| held.place == place && !(able && kind == EffectKind::Status));
        let counting = self.battle.at(place).find(|held| held.count > 0).map(|held| held.effect);
        if let Some(effect) = counting {
            self.emit(Event::Counted { place, effect, count: 0 });
        }
    }
}
