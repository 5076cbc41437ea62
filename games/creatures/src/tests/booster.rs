//! The strong bot against a simple plan that works well: boost three times, then always the biggest hit, never switch.

use warren_engine::{Seed, play};

use super::*;
use crate::bots::stages_raised;

const BOOSTS: u8 = 3;

fn is_boost(generation: &Edition, id: MoveId) -> bool {
    let it = &generation[id];
    it.category == Category::Status && Stat::ALL.into_iter().any(|stat| stages_raised(it, stat) > 0)
}

/// It never switches, so the PP that a boost has spent say how often this creature has boosted.
fn booster(view: &View, seat: Seat) -> Choice {
    let side = &view.sides[&seat];
    if view.phase != Phase::Turn {
        return side.choices[0];
    }
    let usable = || side.team[&side.active].moves.iter().filter(|(_, it)| it.pp > 0);
    let boost = usable().find(|(_, it)| is_boost(&view.generation, it.card.id));
    let hit = |it: &MoveView| u32::from(it.forecast.unwrap().max) * u32::from(it.card.accuracy.unwrap_or(100));
    let chosen = boost.filter(|(_, it)| it.card.pp - it.pp < BOOSTS).or(usable().max_by_key(|(_, it)| hit(it)));
    chosen.map_or(side.choices[0], |(&slot, _)| Choice::Move { slot })
}

/// Six of the fast creatures that can learn a boost of their better attacking stat, each with that and three attacks.
fn sweepers(generation: &Edition, dice: &mut Dice) -> Vec<Member> {
    let sweeper = |species: &generation::Species| {
        let stat = [Stat::Attack, Stat::SpecialAttack].into_iter().max_by_key(|stat| species.stats[*stat as usize])?;
        let known = || species.moves.iter().chain(&species.learns).map(|id| (*id, &generation[*id]));
        let boost = known().find(|(id, it)| is_boost(generation, *id) && stages_raised(it, stat) > 0)?;
        let attacks = known().filter(|(_, it)| it.category != Category::Status).take(3);
        let moves = attacks.chain([boost]).map(|(_, it)| it.name.clone()).collect();
        let member = Member { species: species.name.clone(), moves, ..Member::default() };
        (species.stats[Stat::Speed as usize] >= 80).then_some(member)
    };
    let mut members: Vec<Member> = generation.species.iter().filter_map(sweeper).collect();
    dice.shuffle(&mut members);
    members[..6].to_vec()
}

fn random_team(generation: &Edition, dice: &mut Dice) -> Vec<Member> {
    Team::draw(generation, 6, dice)
}

/// Whether the strong bot wins when both sides have the same team. It changes seats with each number.
fn strong_wins(number: u64, draw_team: fn(&Edition, &mut Dice) -> Vec<Member>, variants: Variants) -> bool {
    let (generation, strong) = (Edition::shipped().unwrap()[0].clone(), SEATS[number as usize % 2]);
    let [mut dice, mut bot_dice] = [0, 1].map(|stream| Dice::new(Seed::from_number(number), stream));
    let team = Team { members: draw_team(&generation, &mut dice), ..Team::default() };
    let setup = Setup { generation, teams: [team.clone(), team], turn_seconds: 0, variants };
    let mut game = Creatures::new(setup, 2).unwrap();
    play(&mut game, Input::Start, &mut dice).unwrap();
    while let Some(&Prompt { seat, .. }) = game.status().prompts().iter().find(|prompt| prompt.awaited) {
        let view = game.view(seat.into());
        let choice = if seat == strong {
            Creatures::plan(Level::Strong, &view, seat, &mut bot_dice)[0]
        } else {
            booster(&view, seat)
        };
        play(&mut game, Input::Act(seat, choice), &mut dice).unwrap();
    }
    game.battle.outcome.unwrap().winner == Some(strong)
}

#[test]
fn the_strong_bot_beats_the_booster_with_a_team_of_sweepers() {
    let wins = (0..10).filter(|number| strong_wins(*number, sweepers, Variants::default())).count();
    assert!(wins >= 7, "{wins} of 10");
}

#[test]
fn the_strong_bot_beats_the_booster_with_a_random_team() {
    let wins = (0..10).filter(|number| strong_wins(*number, random_team, Variants::default())).count();
    assert!(wins >= 7, "{wins} of 10");
}
