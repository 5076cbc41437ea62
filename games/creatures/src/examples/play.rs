//! Playing an example through the rules that real battles use.

use warren_engine::text::quote;
use warren_engine::{Dice, ExampleRun, Seat, Seed};

use super::claims::Evidence;
use super::dice::SetDice;
use super::set_up::{set_stages, set_up};
use super::{Complaint, Example, Order, Step, Written};
use crate::battle::{Battle, Choice, SEATS};
use crate::event::Event;
use crate::generation::{Edition, Generation, Span, SpeciesId};
use crate::phase::Phase;
use crate::rules::Resolver;
use crate::team::MAX_MOVES;
use crate::trace::{Files, SIDES, Trace, whose};

/// Of one example. Later ones mostly follow from the first.
const MAX_FAULTS: usize = 20;
/// A slot that no creature has, so that choosing it does nothing.
const WAIT: Choice = Choice::Move { slot: MAX_MOVES as u8 };
const NOT_ASKED: &str = "this trainer is not asked who comes in: that takes two able creatures on the bench, and \
                         after a knock-out `option choose_replacement`";

pub fn run(edition: &Edition, files: &Files, example: &Example) -> ExampleRun {
    let (trace, mut complaints) = (Trace::new(edition, files), Vec::new());
    let fatal = play(edition, files, example, &trace, &mut complaints).err();
    let fault = |(at, complaint)| files.own().fault_at(at, format!("example {}: {complaint}", quote(&example.name)));
    let faults = complaints.into_iter().chain(fatal).take(MAX_FAULTS).map(fault).collect();
    ExampleRun { name: example.name.to_string(), faults, trace: trace.lines() }
}

/// Stops only where the battle cannot go on as it is written.
fn play(
    generation: &Generation,
    files: &Files,
    example: &Example,
    trace: &Trace<'_>,
    complaints: &mut Vec<Complaint>,
) -> Result<(), Complaint> {
    let mut battle = set_up(generation, example)?;
    for (number, step) in example.steps.iter().enumerate() {
        if number > 0 {
            choose(generation, &mut battle, step)?;
        }
        trace.heading(if number == 0 { "Start".to_owned() } else { format!("Turn {number}") });
        let (dice, mut never_rolled) = (SetDice::new(step, trace), Dice::new(Seed::from_number(0), 0));
        let mut resolver = Resolver::new(generation, battle, &mut never_rolled).observed_by(&dice);
        if number == 0 {
            resolver.open();
            set_stages(&mut resolver.battle, example);
        } else {
            resolver.resolve();
        }
        send_in(generation, &mut resolver, step)?;
        let events: Vec<Event> = resolver.events;
        battle = resolver.battle;
        complaints.extend(dice.complaints());

        let evidence = Evidence { generation, files, battle: &battle, events: &events };
        for (at, claim) in &step.claims {
            let (holds, actual) = evidence.judge(claim);
            let span = Span { file: generation.sources.len() - 1, bytes: at.clone() };
            let expected = files.text(&span);
            trace.note(format!("{} expect {expected}: {}", files.place(&span), if holds { "yes" } else { "NO" }));
            complaints.extend((!holds).then(|| (at.clone(), format!("expected `{expected}`, but {actual}"))));
        }
    }
    Ok(())
}

fn choose(generation: &Generation, battle: &mut Battle, step: &Step) -> Result<(), Complaint> {
    if battle.outcome.is_some() {
        return Err((step.at.clone(), "the battle is over before this turn".to_owned()));
    }
    for (seat, order) in SEATS.into_iter().zip(&step.orders) {
        let choice =
            order.as_ref().map(|(at, order)| legal(generation, battle, seat, *order).map_err(|why| (at.clone(), why)));
        let locked = battle.locked_move(generation, seat).map(|slot| Choice::Move { slot });
        battle.side_mut(seat).choice = Some(choice.transpose()?.or(locked).unwrap_or(WAIT));
    }
    Ok(())
}

fn legal(generation: &Generation, battle: &Battle, seat: Seat, order: Order) -> Result<Choice, String> {
    let (side, name) = (battle.side(seat), whose(generation, battle, seat));
    let choices = battle.choices(generation, seat);
    let meaning = |choice: &Choice| match *choice {
        Choice::Move { slot } => side.active().slot(slot).map(|slot| Order::Use(slot.id)),
        Choice::Switch { member } => side.team.get(usize::from(member)).map(|it| Order::Switch(it.species)),
    };
    choices.iter().copied().find(|choice| meaning(choice) == Some(order)).ok_or_else(|| match order {
        Order::Use(id) if side.active().moves().all(|(_, slot)| slot.id != id) => {
            format!("{name} does not know this move: give it `{{ moves {} }}`", generation[id].name)
        }
        _ => {
            let words = choices.iter().filter_map(meaning).map(|order| match order {
                Order::Use(id) => format!("use {}", generation[id].name),
                Order::Switch(id) => format!("switch to {}", generation[id].name),
            });
            format!("{} cannot choose this now; it can {}", SIDES[seat.index()], words.collect::<Vec<_>>().join(", "))
        }
    })
}

/// Answers each question of who comes in, by default with the next able creature.
fn send_in(generation: &Generation, resolver: &mut Resolver<'_>, step: &Step) -> Result<(), Complaint> {
    let mut sends = step.sends.each_ref().map(|sends| sends.iter());
    while resolver.battle.outcome.is_none() && resolver.battle.phase != Phase::Turn {
        let battle = &mut resolver.battle;
        for seat in battle.asked().collect::<Vec<_>>() {
            let named = |(at, species): &Written<SpeciesId>| {
                legal(generation, battle, seat, Order::Switch(*species)).map_err(|why| (at.clone(), why))
            };
            let choice = sends[seat.index()].next().map(named).transpose()?;
            battle.side_mut(seat).choice = Some(choice.unwrap_or_else(|| battle.default_choice(generation, seat)));
        }
        resolver.resolve();
    }
    match sends.into_iter().flatten().next() {
        Some((at, _)) => Err((at.clone(), NOT_ASKED.to_owned())),
        None => Ok(()),
    }
}
