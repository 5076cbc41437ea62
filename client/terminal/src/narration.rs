//! What is said in the same way of every game: who plays, the server's notices, and the result.

use warren_engine::{Ending, ForfeitCause, Level, Notice, Standings};
use warren_kit::terminal::Names;
use warren_kit::terminal::phrases::{capital, count, list};
use warren_protocol::Seat;
use warren_protocol::matches::Player;

/// A different name for each seat. `chosen` gives a seat's name for this match alone, if it has one.
pub fn names(players: &[Player], chosen: impl Fn(Seat) -> Option<String>) -> Names {
    let seats = || (0..).map(Seat).zip(players);
    let usual = |player: &Player| player.name.clone().or(player.bot.map(bot)).unwrap_or("Someone".to_owned());
    let names: Vec<String> = seats().map(|(seat, player)| chosen(seat).unwrap_or_else(|| usual(player))).collect();
    let distinct =
        seats().zip(&names).map(|((seat, player), name)| match names.iter().filter(|other| *other == name).count() {
            1 => name.clone(),
            _ if player.bot.is_some() => format!("{name} {}", seat.number()),
            _ => format!("Player {}", seat.number()),
        });
    Names(distinct.collect())
}

pub fn bot(level: Level) -> String {
    capital(&format!("{level} bot"))
}

pub fn notice(notice: Notice, names: &Names) -> Option<String> {
    Some(match notice {
        Notice::Paused => "The match is paused.".to_owned(),
        Notice::Resumed => "The match goes on.".to_owned(),
        Notice::Clocks { percent: 0 } => "The clocks are off.".to_owned(),
        Notice::Clocks { percent } => format!("The clocks run for {percent}% of their usual length."),
        Notice::ClocksRestarted => "The server was out of reach, so the clocks start again.".to_owned(),
        Notice::StandIn { seat } => format!("A bot plays for {}, who is away.", &names[seat]),
        Notice::Waiting { seat } => format!("The match waits for {}.", &names[seat]),
        Notice::Returned { seat } => format!("{} is here.", &names[seat]),
        Notice::Forfeited { seat, cause: ForfeitCause::Time } => format!("{} ran out of time.", &names[seat]),
        Notice::Forfeited { seat, cause: ForfeitCause::Absence } => format!("{} stayed away.", &names[seat]),
        Notice::Forfeited { seat, cause: ForfeitCause::Claim } => {
            format!("{} was away, and the match was claimed.", &names[seat])
        }
        Notice::PlayedOn => "This match plays on from here, with new dice.".to_owned(),
        Notice::Closed => return None,
    })
}

/// The days and hours on a clock, if it has more than two hours.
pub fn long_time(seconds: u64) -> Option<String> {
    let hours = u32::try_from(seconds / 3_600).ok().filter(|&hours| hours >= 2)?;
    let parts = [(hours / 24, "day", "days"), (hours % 24, "hour", "hours")].into_iter().filter(|part| part.0 > 0);
    Some(parts.map(|(number, one, many)| count(number, one, many)).collect::<Vec<_>>().join(" "))
}

/// One sentence on how a match ended.
pub fn verdict(standings: &Standings, names: &Names) -> String {
    let winners = standings.winners();
    let how = match standings.ending {
        Ending::Closed => return "The match is over: it was closed, with no winner.".to_owned(),
        Ending::Goal => "",
        Ending::Limit => " at the limit",
        Ending::Resignation => match standings.seats.iter().find_map(|standing| standing.forfeit) {
            Some(ForfeitCause::Time) => " on time",
            Some(ForfeitCause::Absence) => " by forfeit",
            Some(ForfeitCause::Claim) => " by a claim",
            None => " by resignation",
        },
        Ending::Agreement => " by agreement",
    };
    let winners: Vec<String> = winners.into_iter().map(|seat| finisher(standings, seat, names)).collect();
    match &winners[..] {
        [] => format!("The match is over: a draw{how}."),
        [winner] => format!("The match is over: {winner} wins{how}."),
        _ => format!("The match is over: {} win{how}.", list(&winners, "and")),
    }
}

/// Whose result a seat's is: its player's, or that of the bot that stood in.
fn finisher(standings: &Standings, seat: Seat, names: &Names) -> String {
    match standings.seats.get(seat.index()) {
        Some(standing) if standing.stand_in => format!("{}'s stand-in", &names[seat]),
        _ => names[seat].to_owned(),
    }
}

/// The verdict, and then each seat's place and figures. What a place pays is for scoring to say.
pub fn result(standings: &Standings, void: bool, names: &Names) -> Vec<String> {
    let mut seats: Vec<_> = (0..).map(Seat).zip(&standings.seats).collect();
    seats.sort_by_key(|(_, standing)| standing.place);
    let places = seats.into_iter().map(|(seat, standing)| {
        let figures = standing.stats.iter().map(|(name, value)| format!("{} {value}", name.replace('-', " ")));
        let figures: Vec<_> = figures.collect();
        format!("{}. {}: {}.", standing.place, finisher(standings, seat, names), figures.join(", "))
    });
    let void = void.then(|| "It is void, since it was given up before two players had played.".to_owned());
    [verdict(standings, names)].into_iter().chain(void).chain(places).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_clock_reads_in_days_and_hours() {
        let times = [7_199, 7_200, 86_400, 5 * 86_400 - 1].map(long_time);
        assert_eq!(
            times.each_ref().map(Option::as_deref),
            [None, Some("2 hours"), Some("1 day"), Some("4 days 23 hours")]
        );
    }

    #[test]
    fn a_stand_ins_win_is_not_called_the_players() {
        let players = ["Ana", "Ben"].map(|name| Player { user: None, name: Some(name.to_owned()), bot: None });
        let mut standings = Standings::ranked(Ending::Goal, [1, 0]).with_seat_stat("rolls", [3, 2]);
        standings.seats[0].stand_in = true;
        assert_eq!(
            result(&standings, false, &names(&players, |_| None)),
            ["The match is over: Ana's stand-in wins.", "1. Ana's stand-in: rolls 3.", "2. Ben: rolls 2."]
        );
    }
}
