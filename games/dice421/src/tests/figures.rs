use warren_engine::{ReportRequest, Viewer};

use super::*;

fn calculate(line: &str) -> Result<(u64, u64), String> {
    let words: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    let json = (calculator::CALCULATOR.run)(&words, &|path| unreachable!("{path} is read"))?.json;
    Ok((json["rank"].as_u64().unwrap(), json["tokens"].as_u64().unwrap()))
}

#[test]
fn the_table_of_combinations() {
    let all = Combination::all();
    let listed: Vec<String> = all.iter().map(|roll| format!("{roll}:{}", roll.tokens)).collect();
    let named = "421:10 111:7 611:6 666:6 511:5 555:5 411:4 444:4 311:3 333:3 211:2 222:2 654:2 543:2 432:2 321:2";
    assert_eq!(listed[..16].join(" "), named);
    assert_eq!([&listed[16], &listed[54], &listed[55]], ["665:1", "322:1", "221:1"]);
    assert!(all[16..55].is_sorted_by(|one, next| one.faces > next.faces && next.tokens == 1));
    assert_eq!(all.len(), 56);
}

#[test]
fn the_calculator_takes_dice_in_any_order_and_explains_bad_ones() {
    assert_eq!(calculate("1 2 4"), Ok((1, 10)));
    assert_eq!(calculate("212"), Ok((56, 1)));
    assert_eq!(calculate("1, 6, 1"), Ok((3, 6)));
    assert_eq!(calculate("4 2 7").unwrap_err(), "a die shows 1 to 6, not '7'");
    assert!(["", "4 2", "42 1", "4 2 1 1", "-1 2 4"].iter().all(|line| calculate(line).is_err()));
}

fn short_match() -> Match {
    let mut table = charging(2);
    round(&mut table, &["421", "665"]);
    round(&mut table, &["221", "111"]);
    round(&mut table, &["653", "444 6 1"]);
    round(&mut table, &["665", "664"]);
    round(&mut table, &["665", "421"]);
    table
}

#[test]
fn the_standings_hold_the_rounds_and_tokens_of_each_phase() {
    let standings = short_match().standings();
    assert_eq!((standings.stats["charge-rounds"], standings.stats["discharge-rounds"]), (3, 2));
    let figure = |name: &str| [0, 1].map(|seat| standings.seats[seat].stats[name]);
    assert_eq!(figure("tokens-after-charge"), [11, 10]);
    assert_eq!(figure("tokens-after-discharge"), [0, 21]);
    assert_eq!([figure("four-two-ones"), figure("nenettes"), figure("rounds-won")], [[2, 0], [1, 0], [2, 0]]);
}

#[test]
fn the_history_lists_every_roll() {
    let Ok(Answer::History { rounds }) = short_match().query(Viewer::Spectator, Query::History) else { panic!() };
    let rolls: Vec<String> =
        rounds.iter().flat_map(|round| &round.throws).map(|throw| throw.combination.to_string()).collect();
    assert_eq!(rolls.join(" "), "421 665 221 111 653 444 665 664 665 421");
    assert_eq!(rounds[3].tie_breaks[0].purpose, Purpose::Start);
}

#[test]
fn the_odds_of_a_keep_are_counted_exactly() {
    let mut table = discharging(Options::default(), &[10, 11]);
    roll(&mut table, "653");
    table.rolling([6, 6, 6]).act(0, Action::Reroll { keep: [false; 3] });
    table.act(0, Action::Stand);
    roll(&mut table, "151");
    let odds = |keep| table.query(Viewer::Spectator, Query::Odds { keep }).unwrap();
    assert_eq!(odds([true, false, true]), Answer::Odds { ways: 6, four_two_one: 0, better: 2, lead: Some(2) });
    assert_eq!(odds([true, false, false]), Answer::Odds { ways: 36, four_two_one: 2, better: 5, lead: Some(5) });
}

#[test]
fn the_report_sums_each_flow() {
    let dot = short_match().report(Viewer::Spectator, &ReportRequest::named("tokens")).unwrap().source;
    let arrows: Vec<&str> = dot.lines().filter(|line| line.contains("->")).collect();
    let expected = [("pot", "player1", 11), ("pot", "player2", 10), ("player1", "player2", 11)];
    assert_eq!(arrows.len(), expected.len(), "{dot}");
    for (arrow, (from, to, tokens)) in arrows.iter().zip(expected) {
        assert!(arrow.replace('"', "").contains(&format!("{from} -> {to} [label=  {tokens}  ")), "{arrow}");
    }
}
