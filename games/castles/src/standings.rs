//! Places, and the figures that scoring keeps.

use warren_engine::{Ending, Seat, Standings};

use crate::Castles;
use crate::state::Tally;

impl Castles {
    /// Those left come first, by castles and then people; the others by how long they lasted.
    pub(crate) fn standings(&self, ending: Ending) -> Standings {
        let scores = self.seats().map(|(seat, player)| {
            (player.out.map_or(u8::MAX, |out| out.after), self.castles_held(seat), self.population(seat))
        });
        let tallies = |figure: fn(Tally) -> u32| self.players.iter().map(move |player| figure(player.tally));
        Standings::ranked(ending, scores)
            .with_stat("ticks", self.tick)
            .with_seat_stat("castles-held", self.seats().map(|(seat, _)| self.castles_held(seat)))
            .with_seat_stat("people", self.seats().map(|(seat, _)| self.population(seat)))
            .with_seat_stat("castles-built", tallies(|tally| tally.built))
            .with_seat_stat("births", tallies(|tally| tally.born))
            .with_seat_stat("people-trained", tallies(|tally| tally.trained))
            .with_seat_stat("people-lost", tallies(|tally| tally.dead))
            .with_seat_stat("resources-mined", tallies(|tally| tally.mined))
            .with_seat_stat("battles-won", tallies(|tally| tally.battles_won))
    }

    /// A castle that is being fought over counts for whoever has been there longest.
    fn castles_held(&self, seat: Seat) -> u32 {
        self.zones.iter().filter(|zone| zone.castle && zone.seats().next() == Some(seat)).count() as u32
    }

    fn population(&self, seat: Seat) -> u32 {
        self.camps_of(seat).map(|(_, _, camp)| camp.people.total()).sum()
    }
}
