use serde_json::json;
use warren_engine::Seed;

use super::*;
use crate::refusals::{BAD_OPTION, BAD_TEAM};

fn prepare(options: Options, picks: &[serde_json::Value]) -> Result<Setup, Refusal> {
    let picks = SEATS.into_iter().zip(picks.iter().cloned()).collect();
    Setup::prepare(&Draft { picks, ..Draft::new(options, 2) }, &mut Dice::new(Seed::from_number(1), 0))
}

#[test]
fn turns_1_to_6_of_the_example_battle() {
    let alice = json!({"trainer": "Alice", "members": [
        {"species": "Pikachu", "moves": ["Thunder Wave", "Thunderbolt"]},
        {"species": "Gyarados", "moves": ["Dragon Dance", "Grass Knot", "Earthquake"]},
    ]});
    let bob = json!({"trainer": "Bob", "members": [
        {"species": "Metagross", "moves": ["Earthquake", "Bullet Punch", "Psychic", "Zen Headbutt"]},
        {"species": "Tyranitar"},
    ]});
    let table = Table::start(prepare(Options::default(), &[alice, bob]).unwrap(), 2, []);
    let mut fight = TestBattle { table, opening: String::new() };
    let boost = |fight: &TestBattle| (fight.stat(0, Stat::Attack) / 125.0, fight.stat(0, Stat::Speed) / 81.0);

    let told = fight.turn("Thunder Wave", "Earthquake", &[YES, NO, FULL]);
    assert_eq!(told, "A uses Thunder Wave; B gets Paralysis; B uses Earthquake; A -33");
    let told = fight.turn("Thunderbolt", "Bullet Punch", &[NO, FULL, NO]);
    assert_eq!(told, "B uses Bullet Punch; A -2; A is out; A sends Gyarados; Clear Body blocks");
    let told = fight.turn("Dragon Dance", "Psychic", &[NO, FULL, NO]);
    assert_eq!(told, "A uses Dragon Dance; A Attack +1; A Speed +1; B uses Psychic; A -9");
    assert_eq!(boost(&fight), (1.5, 1.5));
    let told = fight.turn("Dragon Dance", "Zen Headbutt", &[NO, YES, FULL, NO]);
    assert_eq!(told, "A uses Dragon Dance; A Attack +2; A Speed +2; B uses Zen Headbutt; A -12");
    assert_eq!(boost(&fight), (2.0, 2.0));
    let told = fight.turn("Grass Knot", "Zen Headbutt", &[FULL, NO, YES, FULL, NO]);
    assert_eq!(told, "A uses Grass Knot; B -3; B uses Zen Headbutt; A -12");
    let told = fight.turn("Dragon Dance", ">1", &[]);
    assert_eq!(
        told,
        "B sends Tyranitar; field gets Sandstorm; A uses Dragon Dance; A Attack +3; A Speed +3; A -5 Sandstorm"
    );
    assert_eq!((boost(&fight), fight.table.battle.turn), ((2.5, 2.5), 7));
}

#[test]
fn a_choice_is_secret_and_can_be_changed_until_both_have_chosen() {
    let mut fight = fight("Hare, Pikachu", "Snail");
    let [tap, wait] = [fight.choice(0, "Tap"), fight.choice(1, "Wait")];
    let table = &mut fight.table;
    table.act(0, Choice::Switch { member: 1 });
    assert_eq!(table.told(Seat(1)), [Event::Ready { seat: Seat(0) }]);
    assert_eq!(table.status().prompts(), [Prompt::optional(Seat(0), 1), Prompt::awaited(Seat(1), 1, Some(1000))]);
    table.act(0, tap);
    assert_eq!((table.told(Seat(1)), table.told(Viewer::Spectator)), (vec![], vec![]));
    assert_eq!(SEATS.map(|seat| table.view(seat.into()).sides[&Seat(0)].choice), [Some(tap), None]);
    assert!(table.refuse(0, Choice::Move { slot: 3 }).is(NO_SUCH_MOVE));
    assert!([0, 2, 255].iter().all(|&member| table.refuse(0, Choice::Switch { member }).is(CANNOT_SWITCH)));
    assert_eq!(transcript(&table.rolling([FULL]).act(1, wait)), "A uses Tap; B -43");
}

#[test]
fn the_foes_bench_and_unused_moves_are_hidden() {
    let mut fight = fight("Hare, Pikachu, Gengar", "Snail");
    fight.choice(0, "Surf");
    fight.turn("Tap", "Wait", &[FULL]);
    fight.turn(">2", "Wait", &[]);
    for viewer in [Seat(1).into(), Viewer::Spectator] {
        let side = &fight.table.view(viewer).sides[&Seat(0)];
        assert_eq!((side.size, side.team.keys().copied().collect()), (3, vec![0, 2]));
        assert_eq!(side.team[&0].moves.values().map(|it| &*it.card.name).collect::<Vec<_>>(), ["Tap"]);
    }
}

#[test]
fn order_is_priority_then_speed_then_chance() {
    assert!(fight("Hare", "Snail, Snorlax").turn("Protect", ">1", &[]).starts_with("B sends Snorlax"));
    assert!(fight("Hare", "Snail").turn("Tap", "Quick Attack", &[FULL, FULL]).starts_with("B uses"));
    assert!(fight("Snail", "Hare").turn("Tap", "Tap", &[FULL, FULL]).starts_with("B uses"));
    let mut twins = TestBattle::new(&fight("Hare", "Snail").table.generation, "Hare", "Hare", &[1]);
    assert!(twins.turn("Tap", "Tap", &[1, FULL, FULL]).starts_with("A uses"));
    assert!(twins.turn("Tap", "Tap", &[2, FULL, FULL]).starts_with("B uses"));
}

#[test]
fn the_next_able_creature_comes_in_at_once_and_does_not_act() {
    let mut fight = fight("Hare", "Snorlax, Pikachu, Pikachu, Pikachu");
    assert_eq!(fight.turn("Tap", ">2", &[FULL]), "B sends Pikachu; A uses Tap; B -35; B is out; B sends Pikachu");
    assert_eq!(fight.table.battle.sides[1].active, 3);
    fight.table.game.battle.sides[1].team[0].hp = 0;
    assert_eq!(fight.turn("Tap", "Tap", &[FULL]), "A uses Tap; B -35; B is out; B sends Pikachu");
    assert_eq!(fight.table.battle.sides[1].active, 1);
    assert!(fight.table.refuse(1, Choice::Switch { member: 2 }).is(CANNOT_SWITCH));
    assert_eq!(fight.turn("Tap", "Tap", &[FULL]), "A uses Tap; B -35; B is out; Goal for A");
    let standings = fight.table.standings();
    assert_eq!((standings.winners(), standings.stats["turns"]), (vec![Seat(0)], 3));
    assert_eq!((standings.seats[0].stats["damage-dealt"], standings.seats[1].stats["switches"]), (105, 1));
}

#[test]
fn a_replacement_can_fall_on_entry() {
    let mut fight = fight("Hare", "Pikachu, Snail, Snorlax");
    fight.table.game.battle.sides[1].team[1].hp = 1;
    fight.turn("Spikes", "Wait", &[]);
    let told = fight.turn("Tap", "Wait", &[FULL]);
    assert!(told.ends_with("B sends Snail; B -1 Spikes; B is out; B sends Snorlax; B -20 Spikes"), "{told}");
}

#[test]
fn both_out_at_once_is_a_draw() {
    for (name, faces) in [("Brave Bird", &[FULL][..]), ("Sandstorm", &[])] {
        let mut fight = fight("Hare", "Snail");
        (fight.creature(0).hp, fight.creature(1).hp) = (1, 1);
        assert!(fight.turn(name, "Wait", faces).ends_with("A is out; B is out; Goal for nobody"));
        assert_eq!(fight.table.standings().winners(), []);
    }
}

#[test]
fn at_a_limit_the_larger_share_of_hp_wins() {
    let mut idle = fight("Hare", "Pikachu");
    idle.turn("Wait", "Tap", &[FULL]);
    assert_eq!([(); 9].map(|()| idle.wait()), [""; 9]);
    assert_eq!(idle.table.view(Viewer::Spectator).turns_left, 1);
    assert_eq!(idle.wait(), "Limit for B");
    let mut long = fight("Hare", "Snail");
    long.table.game.battle.turn = 299;
    assert!(long.turn("Tap", "Tap", &[FULL, FULL]).ends_with("A -43"));
    assert!(long.turn("Tap", "Tap", &[FULL, FULL]).ends_with("Limit for nobody"));
}

#[test]
fn a_clock_that_runs_out_uses_the_first_move_with_pp_and_leaving_loses() {
    let mut fight = fight("Hare", "Snail");
    let [_, tap, _] = [(0, "Beam"), (0, "Tap"), (1, "Wait")].map(|(seat, name)| fight.choice(seat, name));
    fight.creature(0).slots[0].as_mut().unwrap().pp = 0;
    assert_eq!(fight.table.put(Input::TimeUp(Seat(0)))[0], Event::Chose { seat: Seat(0), choice: tap });
    assert_eq!(transcript(&fight.table.put(Input::Leave(Seat(0)))), "Resignation for B");
}

#[test]
fn teams_are_checked_against_the_generation_and_the_options() {
    let pikachu = json!({"species": "pikachu"});
    for (members, complaint) in [
        (json!([pikachu, pikachu]), "Pikachu is in the team twice"),
        (json!(vec![&pikachu; 7]), "1 to 6 creatures"),
        (json!([{"species": "Pikachoo"}]), "did you mean Pikachu?"),
        (json!([{"species": "Bogwick"}]), "generation 1 has no creature"),
        (json!([{"species": "Pikachu", "ability": "Guts"}]), "Pikachu cannot have Guts"),
        (json!([{"species": "Pikachu", "moves": ["Earthquake"]}]), "Pikachu cannot have Earthquake"),
        (json!([{"species": "Pikachu", "moves": ["Surf", "Surf"]}]), "4 different moves"),
        (json!([{"species": "Metagross", "gender": "male"}]), "gender"),
    ] {
        let refusal = prepare(Options::default(), &[json!({}), json!({"members": members})]).unwrap_err();
        assert!(
            refusal.is(BAD_TEAM) && refusal.message.contains("player 2") && refusal.message.contains(complaint),
            "{refusal}"
        );
    }
    let loose = Options { unique_species: false, team_size: 3, ..Options::default() };
    let setup = prepare(loose, &[json!({"members": [pikachu, pikachu]}), json!({"trainer": "Bob"})]).unwrap();
    assert_eq!((setup.teams[0].members.len(), setup.teams[1].members.len()), (2, 3));
    for options in
        [json!({"team_size": 0}), json!({"generation": 0}), json!({"generation": 4}), json!({"turn_seconds": 1})]
    {
        assert!(prepare(serde_json::from_value(options).unwrap(), &[]).unwrap_err().is(BAD_OPTION));
    }
}

#[test]
fn a_rated_battle_always_has_a_clock() {
    let draft = Draft { rated: true, ..Draft::new(Options { turn_seconds: 0, ..Options::default() }, 2) };
    assert_eq!(Setup::prepare(&draft, &mut Dice::new(Seed::from_number(1), 0)).unwrap().turn_seconds, 90);
}

#[test]
fn there_is_no_clock_by_the_day_or_in_the_untimed_options() {
    let by_the_day = Draft { rated: true, by_the_day: true, ..Draft::new(Options::default(), 2) };
    for draft in [by_the_day, Draft::new(Creatures::untimed_options(), 2)] {
        let prepared = Creatures::prepare(draft, &mut Dice::new(Seed::from_number(1), 0)).unwrap();
        assert_eq!((prepared.setup.turn_seconds, prepared.warnings.len()), (0, 0));
    }
}
