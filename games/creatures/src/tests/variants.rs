//! The optional rules.

use warren_engine::Seed;
use warren_engine::refusal::NOT_YOUR_TURN;
use warren_engine::selfplay::playout;

use super::*;

const REPLACEMENT: Variants = Variants { choose_replacement: true, team_preview: false, brisk: false };
const PREVIEW: Variants = Variants { choose_replacement: false, team_preview: true, brisk: false };
const BRISK: Variants = Variants { choose_replacement: false, team_preview: false, brisk: true };

fn fight_with(variants: Variants, first: &str, second: &str) -> TestBattle {
    let mut fight = fight(first, second);
    fight.table.game.battle.variants = variants;
    fight
}

fn setup(variants: Variants, teams: [&[&str]; 2]) -> Setup {
    let member = |species: &&str| Member { species: (*species).into(), ..Member::default() };
    let teams = teams.map(|team| Team { members: team.iter().map(member).collect(), ..Team::default() });
    Setup { generation: Edition::shipped().unwrap()[0].clone(), teams, turn_seconds: 10, variants }
}

fn send(member: u8) -> Choice {
    Choice::Switch { member }
}

fn awaited(table: &Table<Creatures>) -> Vec<u8> {
    table.status().prompts().iter().filter(|prompt| prompt.awaited).map(|prompt| prompt.seat.0).collect()
}

#[test]
fn a_set_up_without_them_does_not_mention_them() {
    let json = |variants| serde_json::to_value(setup(variants, [&["Gengar"]; 2])).unwrap();
    assert!(json(Variants::default()).get("variants").is_none() && json(BRISK)["variants"]["brisk"] == true);
}

#[test]
fn a_replacement_is_chosen_once_the_turn_is_over() {
    let mut fight = fight_with(REPLACEMENT, "Hare", "Pikachu, Snail, Snorlax");
    fight.turn("Sandstorm", "Wait", &[]);
    assert_eq!(fight.turn("Tap", "Tap", &[FULL]), "A uses Tap; B -33; B is out; A -60 Sandstorm");
    let table = &mut fight.table;
    let view = table.view(Seat(1).into());
    assert_eq!((view.phase, view.turn, awaited(table)), (Phase::Replacements, 2, vec![1]));
    assert_eq!(view.sides[&Seat(1)].choices, [send(1), send(2)]);
    assert!(table.refuse(0, Choice::Move { slot: 0 }).is(NOT_YOUR_TURN));
    assert!(table.refuse(1, Choice::Move { slot: 0 }).is(SEND_IN_FIRST) && table.refuse(1, send(0)).is(CANNOT_SWITCH));
    assert_eq!(transcript(&table.act(1, send(2))), "B sends Snorlax");
    assert_eq!((table.battle.turn, awaited(table), table.battle.sides[1].tally.switches), (3, vec![0, 1], 0));
}

#[test]
fn when_both_are_out_each_chooses_in_secret_and_they_enter_together() {
    let mut fight = fight_with(REPLACEMENT, "Hare, Snail, Gyarados with Intimidate", "Snail, Hare, Snorlax");
    (fight.creature(0).hp, fight.creature(1).hp) = (1, 1);
    assert!(fight.turn("Brave Bird", "Wait", &[FULL]).ends_with("A is out; B is out"));
    let table = &mut fight.table;
    table.act(0, send(1));
    table.act(0, send(2));
    assert_eq!((table.told(Seat(1)), table.view(Seat(1).into()).sides[&Seat(0)].choice), (vec![], None));
    assert_eq!(transcript(&table.put(Input::TimeUp(Seat(1)))), "A sends Gyarados; B sends Hare; B Attack -1");
}

#[test]
fn a_replacement_that_falls_on_entry_is_a_new_question_unless_only_one_is_left() {
    let mut fight = fight_with(REPLACEMENT, "Hare", "Pikachu, Snail, Snorlax, Gengar");
    fight.table.game.battle.sides[1].team[1..3].iter_mut().for_each(|creature| creature.hp = 1);
    fight.turn("Spikes", "Wait", &[]);
    fight.turn("Tap", "Wait", &[FULL]);
    let table = &mut fight.table;
    let first = table.status().prompt(Seat(1)).unwrap();
    assert_eq!(transcript(&table.act(1, send(2))), "B sends Snorlax; B -1 Spikes; B is out");
    let second = table.status().prompt(Seat(1)).unwrap();
    assert!(second.awaited && second.id != first.id && second.clock_ms == Some(1000));
    let told = transcript(&table.act(1, send(1)));
    assert_eq!((&*told, table.battle.turn), ("B sends Snail; B -1 Spikes; B is out; B sends Gengar; B -7 Spikes", 3));
}

#[test]
fn a_move_aimed_at_an_empty_place_fails() {
    let mut fight = fight_with(REPLACEMENT, "Hare, Snail, Snorlax", "Snail");
    fight.creature(0).hp = 1;
    assert!(fight.turn("Brave Bird", "Tap", &[FULL]).ends_with("A is out; B uses Tap; NoEffect"));
}

#[test]
fn after_a_knock_out_at_the_start_of_a_turn_that_turn_is_played() {
    let generation = compile(&format!("{SPARRING}ability Frail {{ on turn-start if turn = 2 {{ hurt self 100% }} }}"));
    let mut fight = TestBattle::new(&generation, "Hare with Frail, Snorlax, Gengar", "Snail", &[]);
    fight.table.game.battle.variants = REPLACEMENT;
    assert_eq!(fight.wait(), "A -960 Frail; A is out");
    assert_eq!(transcript(&fight.table.act(0, send(2))), "A sends Gengar");
    assert_eq!((fight.table.battle.turn, awaited(&fight.table)), (2, vec![0, 1]));
    assert!(fight.turn("Tap", "Wait", &[FULL]).starts_with("A uses Tap"));
}

#[test]
fn a_preview_shows_only_species_and_the_leads_are_secret() {
    let mut table =
        Table::<Creatures>::start(setup(PREVIEW, [&["Pikachu", "Gyarados"], &["Snorlax", "Gengar"]]), 2, []);
    assert!(table.refuse(0, Choice::Move { slot: 0 }).is(SEND_IN_FIRST) && table.refuse(0, send(2)).is(CANNOT_SWITCH));
    table.act(0, send(0));
    table.act(0, send(1));
    for viewer in [Seat(1).into(), Viewer::Spectator] {
        let side = &table.view(viewer).sides[&Seat(0)];
        assert_eq!(side.team.values().map(|it| &*it.name).collect::<Vec<_>>(), ["Pikachu", "Gyarados"]);
        assert!(side.team.values().all(|it| it.ability.is_none() && it.gender.is_none() && it.moves.is_empty()));
        assert!(side.ready && side.choice.is_none() && side.active == 0 && side.stats.is_empty());
    }
    assert_eq!(transcript(&table.put(Input::TimeUp(Seat(1)))), "A sends Gyarados; B sends Snorlax; B Attack -1");
    let view = table.view(Viewer::Spectator);
    let team = &view.sides[&Seat(0)].team;
    assert_eq!((view.turn, team[&0].ability.is_some(), team[&1].ability.is_some()), (1, false, true));
    assert_eq!(view.sides[&Seat(1)].stats[&Stat::Attack], 110 * 2 / 3);
}

#[test]
fn a_trainer_with_one_creature_is_not_asked_for_a_lead() {
    let mut table = Table::<Creatures>::start(setup(PREVIEW, [&["Pikachu"], &["Snorlax", "Gengar"]]), 2, []);
    assert_eq!(awaited(&table), [1]);
    assert_eq!(transcript(&table.act(1, send(1))), "A sends Pikachu; B sends Gengar");
    assert_eq!(Table::<Creatures>::start(setup(PREVIEW, [&["Pikachu"], &["Snorlax"]]), 2, []).battle.turn, 1);
}

#[test]
fn brisk_blows_are_harder_and_are_as_forecast() {
    let mut fight = fight_with(BRISK, "Hare", "Snail");
    fight.choice(0, "Tap");
    let forecast = fight.table.view(Seat(0).into()).sides[&Seat(0)].team[&0].moves[&0].forecast.unwrap();
    assert_eq!((forecast.min, forecast.max), (109, 129));
    assert_eq!([1, FULL].map(|luck| fight.turn("Tap", "Wait", &[luck])), ["A uses Tap; B -109", "A uses Tap; B -129"]);
    assert!(fight.turn("Sandstorm", "Wait", &[]).ends_with("B -60 Sandstorm"));
}

#[test]
fn the_median_brisk_battle_between_full_teams_is_under_25_turns() {
    for (level, matches) in [(Level::Casual, 51), (Level::Strong, 7)] {
        let options = Options { brisk: true, ..Options::default() };
        let play = |seed| playout::<Creatures>(options.clone(), &[level; 2], Seed::from_number(seed), false).unwrap();
        let mut turns: Vec<i64> = (0..matches).map(|seed| play(seed).standings.stats["turns"]).collect();
        turns.sort_unstable();
        assert!(turns[turns.len() / 2] < 25, "{level}: {turns:?}");
    }
}

#[test]
fn every_bot_plays_by_all_of_them() {
    for (level, seed) in Level::ALL.into_iter().zip(0..) {
        let played = playout::<Creatures>(all_variants(), &[level, Level::Casual], Seed::from_number(seed), false);
        assert_eq!(played.unwrap().standings.ending, Ending::Goal);
    }
}
