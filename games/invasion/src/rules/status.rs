//! Clocks, and the final ranking.

use warren_engine::{Alarm, Ending, Prompt, Seat, Standings, Status};

use crate::position::Strength;
use crate::state::Tally;
use crate::{Invasion, Phase};

const COLOUR_MS: u32 = 10_000;
const PLACEMENT_MS: u32 = 60_000;
const REINFORCE_MS: u32 = 30_000;
const ATTACK_MS: u32 = 30_000;
const DEFEND_MS: u32 = 10_000;

/// What places a player; the greater, the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Out, after this many others.
    Out(usize),
    Playing(Strength),
}

impl Invasion {
    pub(crate) fn standing(&self) -> Status {
        if let Some(ending) = self.ending {
            return Status::Over(self.standings(ending));
        }
        let timed = self.options.clocks != Some(false);
        let ask = |seat, clock_ms| Prompt::awaited(seat, self.prompt, timed.then_some(clock_ms));
        let prompts = match self.phase {
            Phase::Colours => vec![ask(self.turn, COLOUR_MS)],
            Phase::Placement => {
                self.seats().filter(|(_, player)| player.reserve > 0).map(|(seat, _)| ask(seat, PLACEMENT_MS)).collect()
            }
            Phase::Reinforce => vec![ask(self.turn, REINFORCE_MS)],
            Phase::Attack | Phase::MoveIn => vec![ask(self.turn, ATTACK_MS)],
            Phase::Defend => self
                .battle
                .iter()
                .map(|battle| Prompt { out_of_turn: true, ..ask(battle.defender, DEFEND_MS) })
                .collect(),
            Phase::Over => Vec::new(),
        };
        let minutes = self.options.minute_limit;
        Status::Playing { prompts, alarm: (minutes > 0).then(|| Alarm { id: 0, after_ms: minutes * 60_000 }) }
    }

    fn standings(&self, ending: Ending) -> Standings {
        let strength = |seat: Seat| self.position().strength(seat);
        let ranks = self.seats().map(|(seat, player)| match player.out {
            Some((_, earlier)) => Rank::Out(earlier),
            None => Rank::Playing(strength(seat)),
        });
        let each = |figure: fn(Tally) -> i64| self.players.iter().map(move |player| figure(player.tally));
        Standings::ranked(ending, ranks)
            .with_stat("rounds", self.round)
            .with_seat_stat("territories", self.seats().map(|(seat, _)| strength(seat).territories))
            .with_seat_stat("conquests", each(|tally| tally.conquests))
            .with_seat_stat("eliminations", each(|tally| tally.eliminations))
            .with_seat_stat("rolls", each(|tally| tally.rolls))
            .with_seat_stat("armies-destroyed", each(|tally| tally.destroyed))
            .with_seat_stat("armies-lost", each(|tally| tally.lost))
    }
}
