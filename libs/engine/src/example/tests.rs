use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::refusal::{
    ALREADY_STIRRED, ALTERED, BAD_STIR, BROKEN_LOG, MATCH_OVER, NO_CHANGE, NO_SUCH_SEAT, PAUSED, STALE_PROMPT,
    WRONG_SEED,
};
use crate::testing::{Table, Testable, conform};
use crate::{Catalog, Command, Match, Notice, Record, Seed, rules, selfplay, to_json};

const CATALOG: Catalog = Catalog(&[rules::<Hunch>()]);

impl Testable for Hunch {
    fn arbitrary_action(&self, _: Seat, dice: &mut Dice) -> Action {
        Action::Guess { sum: dice.roll(30) }
    }

    fn is_offered(&self, seat: Seat, Action::Guess { sum }: &Action) -> bool {
        let dice = self.view(seat.into()).players.len() as u32;
        (dice..=6 * dice).contains(sum)
    }

    fn queries(&self, _: Viewer, _: &mut Dice) -> Vec<()> {
        vec![()]
    }

    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice) {
        for (_, player) in (0..).zip(&mut self.players).filter(|(seat, _)| !viewer.knows(Seat(*seat))) {
            (player.die, player.guess) = (Some(dice.roll(6)), Some(dice.roll(12)));
        }
    }
}

#[test]
fn it_conforms() {
    for seats in 2..=4 {
        conform::<Hunch>(&Draft::new(Options { rounds: 9, ..Options::default() }, seats), 0..10);
    }
}

#[test]
fn a_guess_is_secret_and_can_be_changed_until_all_are_ready() {
    let mut table = Table::<Hunch>::start(Options::default(), 2, [2, 5]);
    table.act(0, Action::Guess { sum: 12 });
    assert_eq!(table.told(Seat(1)), [Event::Ready { seat: Seat(0) }]);
    table.act(0, Action::Guess { sum: 7 });
    assert_eq!(table.told(Seat(1)), []);
    assert!(table.refuse(1, Action::Guess { sum: 13 }).is(IMPOSSIBLE_SUM));
    let events = table.rolling([1, 1]).act(1, Action::Guess { sum: 9 });
    assert!(events.contains(&Event::Scored { sum: 7, nearest: vec![Seat(0)] }));
}

fn started() -> Match {
    let origin = selfplay::origin::<Hunch>(&Options::default(), 2, Seed::from_number(1));
    let mut played = Match::open(rules::<Hunch>(), &origin).unwrap();
    played.decide(Command::Start).unwrap();
    played
}

fn guess(seat: u8, prompt: u64) -> Command {
    Command::Act { seat: Seat(seat), prompt: Some(prompt), action: json!({"type": "guess", "sum": 7}) }
}

#[test]
fn what_answers_a_past_prompt_never_lands_on_the_next() {
    let mut played = started();
    played.decide(guess(0, 1)).unwrap();
    let time_up = Command::TimeUp { seat: Seat(1), prompt: 1 };
    played.decide(time_up.clone()).unwrap();
    for late in [time_up, guess(1, 1), Command::Start, Command::Alarm { id: 1 }] {
        assert!(played.decide(late).unwrap_err().is(STALE_PROMPT));
    }
    assert_eq!(played.conditions().missed[&Seat(1)], 1);
}

#[test]
fn each_viewer_numbers_only_what_they_are_told() {
    let mut played = started();
    played.decide(guess(0, 1)).unwrap();
    played.decide(guess(0, 1)).unwrap();
    let seqs = [Seat(0).into(), Seat(1).into(), Viewer::Spectator, Viewer::Hindsight].map(|viewer| played.seq(viewer));
    assert_eq!(seqs, [5, 3, 2, 6]);
}

#[test]
fn an_action_with_a_field_that_the_game_does_not_know_is_refused() {
    let (mut played, padded) = (started(), json!({"type": "guess", "sum": 7, "padding": [[[["x"]]]]}));
    let refusal = played.decide(Command::Act { seat: Seat(0), prompt: Some(1), action: padded }).unwrap_err();
    assert!(refusal.message.contains("unknown field `padding`"), "{refusal}");
    assert_eq!(played.inputs(), 1);
}

#[test]
fn a_result_is_the_stand_ins_until_the_player_is_back_and_has_played_as_many_turns() {
    // In seat 0, `>` calls a stand-in, `<` is the player's return, and `m` a move by whoever has the seat. With `.` the
    // other seat moves, which ends the turn.
    for (course, stand_in) in [
        ("m.m.", false),
        ("m.>", true),
        ("><", false),
        (">m.m.<", true),
        ("m.m.m.>m.m.<m.", true),
        (">m.m.<m.m.", false),
        (">m.m.<mmmm", true),
        (">m.m.<m.>m.<m.", true),
    ] {
        let origin = selfplay::origin::<Hunch>(&Options { rounds: 9, ..Options::default() }, 2, Seed::from_number(1));
        let [mut played, mut follower] = [(); 2].map(|()| Match::open(rules::<Hunch>(), &origin).unwrap());
        let (seat, guess) =
            (Seat(0), |seat| Command::Act { seat, prompt: None, action: json!({"type": "guess", "sum": 7}) });
        let steps = course.chars().map(|step| match step {
            '>' => Command::Notice(Notice::StandIn { seat }),
            '<' => Command::Notice(Notice::Returned { seat }),
            'm' => guess(seat),
            _ => guess(Seat(1)),
        });
        for command in [Command::Start].into_iter().chain(steps).chain([Command::Leave { seat: Seat(1) }]) {
            follower = Match::restore(rules::<Hunch>(), origin.seed, follower.checkpoint().get()).unwrap();
            follower.apply(&played.decide(command).unwrap()).unwrap();
        }
        let result = played.status().standings().unwrap().clone();
        assert_eq!((result.seats[0].stand_in, result.seats[1].stand_in), (stand_in, false), "{course}");
        assert_eq!(follower.status(), played.status());
    }
}

#[test]
fn an_edit_that_changes_no_event_still_shows() {
    let mut record = record();
    record.origin.setup = to_json(&Options { clock_ms: 1, ..Options::default() });
    assert!(record.verify(CATALOG).is_err_and(|refusal| refusal.is(ALTERED)));
}

#[test]
fn notices_pause_and_close_a_match() {
    let mut played = started();
    let entry = played.decide(Command::Notice(Notice::Paused)).unwrap();
    assert_eq!(entry.events[0].event.get(), r#"{"type":"notice","what":"paused"}"#);
    assert!(played.decide(guess(0, 1)).unwrap_err().is(PAUSED));
    assert!(played.decide(Command::Notice(Notice::Paused)).unwrap_err().is(NO_CHANGE));
    played.decide(Command::Notice(Notice::Closed)).unwrap();
    assert_eq!(played.status().standings().unwrap().ending, Ending::Closed);
    assert!(played.decide(guess(0, 1)).unwrap_err().is(MATCH_OVER));
}

#[test]
fn self_play_repeats_and_favours_the_better_bot() {
    let bots = [Level::Random, Level::Strong];
    let run = || selfplay::series(&bots, 200, 5, |seated, seed| rules::<Hunch>().playout(seated, seed, false)).unwrap();
    let score = run();
    assert_eq!(score, run());
    assert_eq!((score.finished, score.actions), (200, 1200));
    assert!(score.wins[1] > 2 * score.wins[0], "{score:?}");
}

fn record() -> Record {
    rules::<Hunch>().playout(&[Level::Casual; 2], Seed::from_number(3), true).unwrap().record.unwrap()
}

#[test]
fn a_record_with_one_roll_changed_does_not_verify_even_with_a_new_digest() {
    let Record { players, origin, mut entries, .. } = record();
    let rolled = &mut entries[0].events[1].event;
    let Event::Rolled { seat, die } = serde_json::from_str(rolled.get()).unwrap() else { panic!("not a roll") };
    *rolled = to_json(&Event::Rolled { seat, die: die % 6 + 1 });
    let forged = Record::new(players, origin, entries).unwrap();
    assert!(forged.verify(CATALOG).is_err_and(|refusal| refusal.is(BROKEN_LOG)));
}

#[test]
fn a_true_match_on_another_seed_does_not_pass_for_the_one_whose_hash_was_published() {
    record().verify(CATALOG).unwrap();
    let swapped = Record { seed_hash: Seed::from_number(4).hash(), ..record() };
    assert!(swapped.verify(CATALOG).is_err_and(|refusal| refusal.is(WRONG_SEED)));
}

fn stir(seat: u8, number: &str) -> Command {
    Command::Stir { seat: Seat(seat), number: number.to_owned() }
}

/// All that happens from here on if both always guess 7.
fn future(mut played: Match) -> String {
    let mut events = Vec::new();
    while let Some(prompt) = played.status().prompts().iter().copied().find(|prompt| prompt.awaited) {
        events.extend(played.decide(guess(prompt.seat.0, prompt.id)).unwrap().events);
    }
    to_json(&events).to_string()
}

fn after(commands: impl IntoIterator<Item = Command>) -> Match {
    let mut played = started();
    commands.into_iter().for_each(|command| _ = played.decide(command).unwrap());
    played
}

#[test]
fn each_number_changes_the_later_dice_and_no_notice_does() {
    let stirrings = [vec![], vec![stir(0, "1")], vec![stir(0, "2")], vec![stir(0, "1"), stir(1, "1")]];
    assert_eq!(BTreeSet::from(stirrings.map(|stirs| future(after(stirs)))).len(), 4);
    let notices = [Notice::ClocksRestarted, Notice::Paused, Notice::Resumed].map(Command::Notice);
    assert_eq!(future(after(notices)), future(started()));
}

#[test]
fn the_numbers_outlast_a_checkpoint_and_a_reading_of_the_log() {
    let (mut played, mut reread) = (started(), started());
    reread.apply(&played.decide(stir(1, "c0ffee")).unwrap()).unwrap();
    let restored = Match::restore(rules::<Hunch>(), Seed::from_number(1), played.checkpoint().get()).unwrap();
    assert_eq!([future(reread), future(restored)].to_vec(), vec![future(played); 2]);
}

#[test]
fn a_seat_stirs_once_with_a_number_and_nobody_is_told() {
    let mut played = after([Command::Notice(Notice::Paused)]);
    for bad in ["", "lucky", &"1".repeat(65)] {
        assert!(played.decide(stir(0, bad)).unwrap_err().is(BAD_STIR));
    }
    assert!(played.decide(stir(0, "7")).unwrap().events.is_empty());
    assert!(played.decide(stir(0, "7")).unwrap_err().is(NO_CHANGE));
    assert!(played.decide(stir(0, "8")).unwrap_err().is(ALREADY_STIRRED));
    assert!(played.decide(stir(2, "8")).unwrap_err().is(NO_SUCH_SEAT));
}
