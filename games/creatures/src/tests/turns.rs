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
    let mut ring = Ring { table, opening: String::new() };
    let boost = |ring: &Ring| (ring.stat(0, Stat::Attack) / 125.0, ring.stat(0, Stat::Speed) / 81.0);

    let told = ring.turn("Thunder Wave", "Earthquake", &[YES, NO, FULL]);
    assert_eq!(told, "A uses Thunder Wave; B gets Paralysis; B uses Earthquake; A -33");
    let told = ring.turn("Thunderbolt", "Bullet Punch", &[NO, FULL, NO]);
    assert_eq!(told, "B uses Bullet Punch; A -2; A is out; A sends Gyarados; Clear Body blocks");
    let told = ring.turn("Dragon Dance", "Psychic", &[NO, FULL, NO]);
    assert_eq!(told, "A uses Dragon Dance; A Attack +1; A Speed +1; B uses Psychic; A -9");
    assert_eq!(boost(&ring), (1.5, 1.5));
    let told = ring.turn("Dragon Dance", "Zen Headbutt", &[NO, YES, FULL, NO]);
    assert_eq!(told, "A uses Dragon Dance; A Attack +2; A Speed +2; B uses Zen Headbutt; A -12");
    assert_eq!(boost(&ring), (2.0, 2.0));
    let told = ring.turn("Grass Knot", "Zen Headbutt", &[FULL, NO, YES, FULL, NO]);
    assert_eq!(told, "A uses Grass Knot; B -3; B uses Zen Headbutt; A -12");
    let told = ring.turn("Dragon Dance", ">1", &[]);
    assert_eq!(
        told,
        "B sends Tyranitar; field gets Sandstorm; A uses Dragon Dance; A Attack +3; A Speed +3; A -5 Sandstorm"
    );
    assert_eq!((boost(&ring), ring.table.battle.turn), ((2.5, 2.5), 7));
}

#[test]
fn a_choice_is_secret_and_can_be_changed_until_both_have_chosen() {
    let mut ring = ring("Hare, Pikachu", "Snail");
    let [tap, wait] = [ring.choice(0, "Tap"), ring.choice(1, "Wait")];
    let table = &mut ring.table;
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
    let mut ring = ring("Hare, Pikachu, Gengar", "Snail");
    ring.choice(0, "Surf");
    ring.turn("Tap", "Wait", &[FULL]);
    ring.turn(">2", "Wait", &[]);
    for viewer in [Seat(1).into(), Viewer::Spectator] {
        let side = &ring.table.view(viewer).sides[&Seat(0)];
        assert_eq!((side.size, side.team.keys().copied().collect()), (3, vec![0, 2]));
        assert_eq!(side.team[&0].moves.values().map(|it| &*it.card.name).collect::<Vec<_>>(), ["Tap"]);
    }
}

#[test]
fn order_is_priority_then_speed_then_chance() {
    assert!(ring("Hare", "Snail, Snorlax").turn("Protect", ">1", &[]).starts_with("B sends Snorlax"));
    assert!(ring("Hare", "Snail").turn("Tap", "Quick Attack", &[FULL, FULL]).starts_with("B uses"));
    assert!(ring("Snail", "Hare").turn("Tap", "Tap", &[FULL, FULL]).starts_with("B uses"));
    let mut twins = Ring::new(&ring("Hare", "Snail").table.generation, "Hare", "Hare", &[1]);
    assert!(twins.turn("Tap", "Tap", &[1, FULL, FULL]).starts_with("A uses"));
    assert!(twins.turn("Tap", "Tap", &[2, FULL, FULL]).starts_with("B uses"));
}

#[test]
fn the_next_able_creature_comes_in_at_once_and_does_not_act() {
    let mut ring = ring("Hare", "Snorlax, Pikachu, Pikachu, Pikachu");
    assert_eq!(ring.turn("Tap", ">2", &[FULL]), "B sends Pikachu; A uses Tap; B -35; B is out; B sends Pikachu");
    assert_eq!(ring.table.battle.sides[1].active, 3);
    ring.table.game.battle.sides[1].team[0].hp = 0;
    assert_eq!(ring.turn("Tap", "Tap", &[FULL]), "A uses Tap; B -35; B is out; B sends Pikachu");
    assert_eq!(ring.table.battle.sides[1].active, 1);
    assert!(ring.table.refuse(1, Choice::Switch { member: 2 }).is(CANNOT_SWITCH));
    assert_eq!(ring.turn("Tap", "Tap", &[FULL]), "A uses Tap; B -35; B is out; Goal for A");
    let standings = ring.table.standings();
    assert_eq!((standings.winners(), standings.stats["turns"]), (vec![Seat(0)], 3));
    assert_eq!((standings.seats[0].stats["damage-dealt"], standings.seats[1].stats["switches"]), (105, 1));
}

#[test]
fn a_replacement_can_fall_on_entry() {
    let mut ring = ring("Hare", "Pikachu, Snail, Snorlax");
    ring.table.game.battle.sides[1].team[1].hp = 1;
    ring.turn("Spikes", "Wait", &[]);
    let told = ring.turn("Tap", "Wait", &[FULL]);
    assert!(told.ends_with("B sends Snail; B -1 Spikes; B is out; B sends Snorlax; B -20 Spikes"), "{told}");
}

#[test]
fn both_out_at_once_is_a_draw() {
    for (name, faces) in [("Brave Bird", &[FULL][..]), ("Sandstorm", &[])] {
        let mut ring = ring("Hare", "Snail");
        (ring.creature(0).hp, ring.creature(1).hp) = (1, 1);
        assert!(ring.turn(name, "Wait", faces).ends_with("A is out; B is out; Goal for nobody"));
        assert_eq!(ring.table.standings().winners(), []);
    }
}

#[test]
fn at_a_limit_the_larger_share_of_hp_wins() {
    let mut idle = ring("Hare", "Pikachu");
    idle.turn("Wait", "Tap", &[FULL]);
    assert_eq!([(); 9].map(|()| idle.wait()), [""; 9]);
    assert_eq!(idle.table.view(Viewer::Spectator).turns_left, 1);
    assert_eq!(idle.wait(), "Limit for B");
    let mut long = ring("Hare", "Snail");
    long.table.game.battle.turn = 299;
    assert!(long.turn("Tap", "Tap", &[FULL, FULL]).ends_with("A -43"));
    assert!(long.turn("Tap", "Tap", &[FULL, FULL]).ends_with("Limit for nobody"));
}

#[test]
fn a_clock_that_runs_out_uses_the_first_move_with_pp_and_leaving_loses() {
    let mut ring = ring("Hare", "Snail");
    let [_, tap, _] = [(0, "Beam"), (0, "Tap"), (1, "Wait")].map(|(seat, name)| ring.choice(seat, name));
    ring.creature(0).slots[0].as_mut().unwrap().pp = 0;
    assert_eq!(ring.table.put(Input::TimeUp(Seat(0)))[0], Event::Chose { seat: Seat(0), choice: tap });
    assert_eq!(transcript(&ring.table.put(Input::Leave(Seat(0)))), "Resignation for B");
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
        [json!({"team_size": 0}), json!({"generation": 0}), json!({"generation": 3}), json!({"turn_seconds": 1})]
    {
        assert!(prepare(serde_json::from_value(options).unwrap(), &[]).unwrap_err().is(BAD_OPTION));
    }
}

#[test]
fn a_rated_battle_always_has_a_clock() {
    let draft = Draft { rated: true, ..Draft::new(Options { turn_seconds: 0, ..Options::default() }, 2) };
    assert_eq!(Setup::prepare(&draft, &mut Dice::new(Seed::from_number(1), 0)).unwrap().turn_seconds, 90);
}
