//! Who fights whom, and where each stands.
//!
//! A troop either takes part in one duel, which only wounds, or fires at full life, with damage to spare on any
//! terrain. So no reading of bonus or rounding changes who is destroyed, or when.

use warren_engine::{Dice, Seat};
use warren_tactics::{Army, Kind, Map, Piece, Recruit, Terrain, TroopId};

use super::ground::{Ground, terrain_for};
use super::trees::Roster;
use crate::exam::files::ARMIES;

/// The winner's troops that destroy the loser's.
const GUNS: [Kind; 3] = [Kind::Artillery, Kind::Megatank, Kind::Tank];
/// What the loser's artillery destroys with one shot.
const FRAGILE: [Kind; 4] = [Kind::Infantry, Kind::Mech, Kind::Recon, Kind::Artillery];
/// How many troops the loser destroys in each round, and then the winner. The loser's two guns fall last.
const VOLLEYS: [(usize, usize); 3] = [(2, 2), (2, 3), (1, 2)];

/// An attack, with both troops where they stand for it.
#[derive(Clone, Copy)]
pub struct Attack {
    pub striker: Piece,
    pub target: Piece,
}

pub struct Battle {
    pub map: Map,
    pub armies: [Army; 2],
    /// They destroy nobody, and each striker has to move up first. In these and `revisit`, each terrain is once under a
    /// striker and once under a target.
    pub duels: Vec<Attack>,
    /// The duel of two infantry side by side. Player 1's is the target, and may step onto the striker's cell.
    pub revisit: Attack,
    /// In order. Each destroys its target.
    pub shots: Vec<Attack>,
}

impl Battle {
    /// Nothing if the dice left some troop no room.
    pub fn deploy(winner: Seat, rosters: &[Roster; 2], dice: &mut Dice) -> Option<Battle> {
        let loser = Seat(1 - winner.0);
        let [winners, losers] = rosters;
        let mut survivors: Vec<TroopId> =
            winners.ids.iter().filter(|id| !winners.doomed.contains(id)).copied().collect();
        dice.shuffle(&mut survivors);
        let (gunners, duellists) = survivors.split_at_checked(GUNS.len())?;
        let mut field = Field { ground: Ground::default(), starts: Vec::new(), dice };
        let guns: Vec<Piece> =
            gunners.iter().zip(GUNS).map(|(&id, kind)| field.gun(winner, id, kind)).collect::<Option<_>>()?;

        // Each of the loser's troops is placed in the line of fire of the gun that will destroy it.
        let gun_of_each = field.take_turns(&guns, VOLLEYS.map(|(_, count)| count));
        let mut victims = gun_of_each.into_iter().zip(losers.doomed.iter().copied());
        let (mut duels, mut winners_shots) = (Vec::new(), Vec::new());
        for ((plan, &opponent), (gun, id)) in plans(loser, field.dice)?.into_iter().zip(duellists).zip(&mut victims) {
            let [own, other] = if plan.attacker == loser { plan.sides } else { [plan.sides[1], plan.sides[0]] };
            let victim = field.facing(gun, id, own, None)?;
            let opponent = field.facing(victim, opponent, other, Some(plan.distance))?;
            let (striker, target) = if plan.attacker == loser { (victim, opponent) } else { (opponent, victim) };
            field.start_behind(striker)?;
            duels.push(Attack { striker, target });
            winners_shots.push(Attack { striker: gun, target: victim });
        }
        let mut losers_guns = Vec::new();
        for (gun, id) in victims {
            let victim = field.facing(gun, id, (Kind::Artillery, Terrain::Road), None)?;
            losers_guns.push(victim);
            winners_shots.push(Attack { striker: gun, target: victim });
        }
        let mut losers_shots = Vec::new();
        for (gun, &id) in
            field.take_turns(&losers_guns, VOLLEYS.map(|(count, _)| count)).into_iter().zip(&winners.doomed)
        {
            let kind = *field.dice.pick(&FRAGILE)?;
            let terrain = terrain_for(kind, field.dice)?;
            losers_shots.push(Attack { striker: gun, target: field.facing(gun, id, (kind, terrain), None)? });
        }
        field.starts.iter().try_for_each(|&troop| field.ground.make_way(troop, field.dice))?;

        let mut shots = Vec::new();
        for (by_loser, by_winner) in VOLLEYS {
            shots.extend(losers_shots.drain(..by_loser).chain(winners_shots.drain(..by_winner)));
        }
        let mut armies = [field.army(winner, winners)?, field.army(loser, losers)?];
        armies.rotate_left(winner.index());
        let map = field.ground.into_map(field.dice)?;
        let revisit = duels.remove(duels.iter().position(|duel| map.terrain(duel.target.at) == Some(Terrain::Water))?);
        Some(Battle { map, armies, duels, revisit, shots })
    }
}

/// A duel before it has troops or a place.
struct Plan {
    attacker: Seat,
    /// The striker and its terrain, then the target.
    sides: [(Kind, Terrain); 2],
    distance: u32,
}

/// Five duels, each with the target on the terrain of the next one's striker.
fn plans(loser: Seat, dice: &mut Dice) -> Option<Vec<Plan>> {
    // No grass for the mech: 50 × 1.1 is a little over 55 in floating point, and a right program might make it 56.
    let target = *dice.pick(&[Terrain::Forest, Terrain::Road])?;
    let striker =
        *dice.pick(&[if target == Terrain::Road { Terrain::Forest } else { Terrain::Road }, Terrain::Mountain])?;
    let mut rest: Vec<Terrain> = Terrain::ALL.into_iter().filter(|it| ![striker, target].contains(it)).collect();
    dice.shuffle(&mut rest);

    // The mech moves and strikes as far as it can, from beyond the recon's range.
    let sides = [(Kind::Mech, striker), (Kind::Recon, target)];
    let mut plans = vec![Plan { attacker: loser, sides, distance: 3 }];
    for pair in [vec![target], rest, vec![striker]].concat().windows(2) {
        // The one with its target on water becomes the revisit.
        let (attacker, defender) = match pair[1] {
            Terrain::Water => (Seat(1), Kind::Infantry),
            _ => (*dice.pick(&[Seat(0), Seat(1)])?, *dice.pick(&[Kind::Infantry, Kind::Mech])?),
        };
        plans.push(Plan { attacker, sides: [(Kind::Infantry, pair[0]), (defender, pair[1])], distance: 1 });
    }
    dice.shuffle(&mut plans);
    Some(plans)
}

/// The ground, and the troops that have been put on it.
struct Field<'a> {
    ground: Ground,
    /// Each troop where it starts the match.
    starts: Vec<Piece>,
    dice: &'a mut Dice,
}

impl Field<'_> {
    fn gun(&mut self, seat: Seat, id: TroopId, kind: Kind) -> Option<Piece> {
        let at = self.ground.anywhere(terrain_for(kind, self.dice)?, self.dice)?;
        self.starts.push(Piece { seat, id, kind, at });
        self.starts.last().copied()
    }

    /// Puts a troop in line with its enemy: at this distance, or else anywhere in the enemy's range.
    fn facing(
        &mut self,
        enemy: Piece,
        id: TroopId,
        (kind, terrain): (Kind, Terrain),
        distance: Option<u32>,
    ) -> Option<Piece> {
        let distances = distance.map_or(1..=enemy.kind.stats().range, |distance| distance..=distance);
        let at = self.ground.in_line(enemy.at, distances, terrain, self.dice)?;
        self.starts.push(Piece { seat: Seat(1 - enemy.seat.0), id, kind, at });
        self.starts.last().copied()
    }

    /// Makes a troop start one move from where it fights: one step, or a mech's two.
    fn start_behind(&mut self, Piece { id, kind, at, .. }: Piece) -> Option<()> {
        self.starts.iter_mut().find(|piece| piece.id == id)?.at = match kind {
            Kind::Mech => self.ground.bridge(at, kind, self.dice)?,
            _ => self.ground.in_line(at, 1..=1, terrain_for(kind, self.dice)?, self.dice)?,
        };
        Some(())
    }

    /// A gun for each shot of these turns. None fires twice in a turn.
    fn take_turns(&mut self, guns: &[Piece], shots: [usize; VOLLEYS.len()]) -> Vec<Piece> {
        let turn = |count| {
            let mut guns = guns.to_vec();
            self.dice.shuffle(&mut guns);
            guns.into_iter().take(count)
        };
        shots.into_iter().flat_map(turn).collect()
    }

    fn army(&self, seat: Seat, roster: &Roster) -> Option<Army> {
        let recruit = |(line, id): (u32, &TroopId)| {
            let &Piece { id, kind, at, .. } = self.starts.iter().find(|piece| piece.id == *id)?;
            Some(Recruit { id, kind, x: at.x, y: at.y, line: Some(line) })
        };
        let troops = (1..).zip(&roster.ids).map(recruit).collect::<Option<_>>()?;
        Some(Army { name: ARMIES[seat.index()].to_owned(), troops })
    }
}
