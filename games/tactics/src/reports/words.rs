//! The game's nouns and events, in each language of the reports.

use super::Language;
use crate::{
    Blow, BonusOf, Children, Deletion, Directions, Event, Heir, Kind, NodePlace, Piece, Reach, Readings, Rounding,
    Terrain, Visits,
};

impl Terrain {
    pub fn say(self, language: Language) -> &'static str {
        let spanish = match self {
            Terrain::Water => "agua",
            Terrain::Grass => "grama",
            Terrain::Forest => "bosque",
            Terrain::Road => "carretera",
            Terrain::Mountain => "montaña",
        };
        language.pick(self.name(), spanish)
    }
}

impl Kind {
    pub fn say(self, language: Language) -> &'static str {
        let spanish = match self {
            Kind::Infantry => "infantería",
            Kind::Mech => "mecanizada",
            Kind::Recon => "reconocimiento",
            Kind::Tank => "tanque",
            Kind::Megatank => "megatanque",
            Kind::Artillery => "artillería",
        };
        language.pick(self.name(), spanish)
    }
}

impl Readings {
    /// Each reading in a few words, in the order of the fields.
    pub fn say(self, language: Language) -> [&'static str; 6] {
        let Readings { bonus, rounding, directions, visits, deletion, range } = self;
        let phrases = [
            match bonus {
                BonusOf::Striker => ("bonus of the striker's cell", "bonificación de la casilla del atacante"),
                BonusOf::Target => ("bonus of the target's cell", "bonificación de la casilla del objetivo"),
            },
            match rounding {
                Rounding::Down => ("damage rounded down", "daño redondeado hacia abajo"),
                Rounding::Nearest => ("damage rounded to nearest", "daño redondeado al más cercano"),
                Rounding::Up => ("damage rounded up", "daño redondeado hacia arriba"),
                Rounding::Exact => ("fractional life", "vida con decimales"),
            },
            match directions {
                Directions::Four => ("four directions", "cuatro direcciones"),
                Directions::Eight => ("eight directions", "ocho direcciones"),
            },
            match visits {
                Visits::Stopping => ("visits counted on stopping", "visitas contadas al detenerse"),
                Visits::Passing => ("visits counted on passing through", "visitas contadas al pasar"),
            },
            match deletion {
                Heir::Successor => ("deletion by successor", "eliminación por sucesor"),
                Heir::Predecessor => ("deletion by predecessor", "eliminación por predecesor"),
            },
            match range {
                Reach::Around => ("range all around", "alcance en todas direcciones"),
                Reach::Straight => ("range along a row or column", "alcance solo en fila o columna"),
            },
        ];
        phrases.map(|(english, spanish)| language.pick(english, spanish))
    }
}

impl Event {
    /// What happened, with each damage calculation. It has no capital and no full stop.
    pub fn say(&self, language: Language) -> String {
        language.pick(english as fn(&Event) -> String, spanish)(self)
    }
}

fn english(event: &Event) -> String {
    let name = |piece: &Piece| format!("player {}'s {} {}", piece.seat.number(), piece.kind, piece.id);
    match event {
        Event::TurnStarted { seat, round } => format!("round {round}: player {}'s turn", seat.number()),
        Event::Moved(march) => format!("{} moves from {} to {}", name(&march.troop), march.troop.at, march.end()),
        Event::TakenBack(march) => format!("{} goes back to {}", name(&march.troop), march.troop.at),
        Event::Waited { troop } => format!("{} waits", name(troop)),
        Event::Struck { striker, target, counter, blow, life_left } => {
            let verb = if *counter { "strikes back at" } else { "attacks" };
            let damage = calculation(blow, Language::En);
            format!("{} {verb} {}: {damage} damage; {life_left} life left", name(striker), name(target))
        }
        Event::Destroyed { troop } => format!("{} is destroyed", name(troop)),
        Event::TimedOut { seat } => format!("player {} runs out of time", seat.number()),
        Event::DrawOffered { seat } => format!("player {} offers a draw", seat.number()),
        Event::DrawDeclined { seat } => format!("player {} declines the draw", seat.number()),
        Event::Ended(outcome) => match outcome.winner {
            Some(seat) => format!("player {} wins", seat.number()),
            None => "the match is drawn".to_owned(),
        },
    }
}

fn spanish(event: &Event) -> String {
    let name = |piece: &Piece| {
        format!("la tropa {} ({}) del jugador {}", piece.id, piece.kind.say(Language::Es), piece.seat.number())
    };
    match event {
        Event::TurnStarted { seat, round } => format!("ronda {round}: turno del jugador {}", seat.number()),
        Event::Moved(march) => format!("{} se mueve de {} a {}", name(&march.troop), march.troop.at, march.end()),
        Event::TakenBack(march) => format!("{} vuelve a {}", name(&march.troop), march.troop.at),
        Event::Waited { troop } => format!("{} espera", name(troop)),
        Event::Struck { striker, target, counter, blow, life_left } => {
            let verb = if *counter { "contraataca" } else { "ataca" };
            let damage = calculation(blow, Language::Es);
            format!("{} {verb} a {}: {damage} de daño; la deja con {life_left} de vida", name(striker), name(target))
        }
        Event::Destroyed { troop } => format!("{} es destruida", name(troop)),
        Event::TimedOut { seat } => format!("al jugador {} se le acaba el tiempo", seat.number()),
        Event::DrawOffered { seat } => format!("el jugador {} ofrece un empate", seat.number()),
        Event::DrawDeclined { seat } => format!("el jugador {} rechaza el empate", seat.number()),
        Event::Ended(outcome) => match outcome.winner {
            Some(seat) => format!("gana el jugador {}", seat.number()),
            None => "la partida termina en empate".to_owned(),
        },
    }
}

/// The damage is the rules'. The product before rounding is worked out here, only to be shown.
fn calculation(&Blow { attack, life, full_life, terrain, bonus, damage }: &Blow, language: Language) -> String {
    let factor = (f64::from(bonus) + 100.0) / 100.0;
    let ground = terrain.map_or(language.pick("a hole", "un hueco"), |terrain| terrain.say(language));
    let formula = format!("{attack} × {life}/{full_life} × {factor:.2} ({ground})");
    if !damage.is_whole() {
        return format!("{formula} = {damage}");
    }
    let product = format!("{:.3}", f64::from(attack) * life.as_f64() / f64::from(full_life) * factor);
    format!("{formula} = {} → {damage}", product.trim_end_matches('0').trim_end_matches('.'))
}

impl NodePlace {
    pub fn say(self, language: Language) -> &'static str {
        match self {
            NodePlace::Root => language.pick("the root", "la raíz"),
            NodePlace::Left => language.pick("a left child", "un hijo izquierdo"),
            NodePlace::Right => language.pick("a right child", "un hijo derecho"),
        }
    }
}

impl Children {
    pub fn say(self, language: Language) -> &'static str {
        match self {
            Children::None => language.pick("with no children", "sin hijos"),
            Children::Left => language.pick("with only a left child", "con solo un hijo izquierdo"),
            Children::Right => language.pick("with only a right child", "con solo un hijo derecho"),
            Children::Both => language.pick("with two children", "con dos hijos"),
        }
    }
}

impl Deletion {
    /// Which of the twelve cases it is: "a left child with two children".
    pub fn case(&self, language: Language) -> String {
        format!("{} {}", self.place.say(language), self.children.say(language))
    }

    /// The case and the heir, as a whole sentence.
    pub fn say(&self, language: Language) -> String {
        let (troop, case) = (self.troop, self.case(language));
        let subject = language.pick(format!("Troop {troop} was {case}"), format!("La tropa {troop} era {case}"));
        let Some(heir) = self.heir else {
            return format!("{subject}: {}.", language.pick("nobody takes its place", "nadie ocupa su lugar"));
        };
        let role = match self.children {
            Children::Both if heir > troop => language.pick("successor", "sucesor"),
            Children::Both => language.pick("predecessor", "predecesor"),
            _ => language.pick("child", "hijo"),
        };
        let sequel = self.heir_child.zip(self.heir_parent).map(|(child, parent)| {
            language.pick(
                format!(", and leaves its own child {child} to {parent}"),
                format!(" y deja su propio hijo {child} a {parent}"),
            )
        });
        let heir =
            language.pick(format!("its {role} {heir} takes its place"), format!("su {role} {heir} ocupa su lugar"));
        format!("{subject}: {heir}{}.", sequel.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::structures::SearchTree;
    use crate::{Points, TroopId};

    #[test]
    fn a_calculation_shows_every_factor_and_the_rounding() {
        let (life, damage) = (95.into(), 55.into());
        let blow = Blow { attack: 80, life, full_life: 150, terrain: Some(Terrain::Grass), bonus: 10, damage };
        assert_eq!(calculation(&blow, Language::En), "80 × 95/150 × 1.10 (grass) = 55.733 → 55");
        let whole = Blow { life: 150.into(), terrain: None, bonus: 0, damage: 80.into(), ..blow };
        assert_eq!(calculation(&whole, Language::En), "80 × 150/150 × 1.00 (a hole) = 80 → 80");
        let exact = Blow { damage: Points::from_millionths(55_733_333), ..blow };
        assert_eq!(calculation(&exact, Language::Es), "80 × 95/150 × 1.10 (grama) = 55.733333");
    }

    #[test]
    fn a_deletion_names_its_case_and_its_heir() {
        let mut tree = SearchTree::default();
        [20, 10, 40, 30, 35, 5].into_iter().for_each(|id| _ = tree.insert(TroopId::from(id), ()));
        let say = |id: u32, rule, language| Deletion::of(&tree, id.into(), rule).unwrap().say(language);
        assert_eq!(
            say(20, Heir::Successor, Language::En),
            "Troop 20 was the root with two children: its successor 30 takes its place, and leaves its own child 35 to 40."
        );
        assert_eq!(
            say(20, Heir::Predecessor, Language::Es),
            "La tropa 20 era la raíz con dos hijos: su predecesor 10 ocupa su lugar."
        );
        assert_eq!(
            say(40, Heir::Successor, Language::En),
            "Troop 40 was a right child with only a left child: its child 30 takes its place."
        );
        assert_eq!(
            say(5, Heir::Successor, Language::En),
            "Troop 5 was a left child with no children: nobody takes its place."
        );
    }
}
