//! What the words before a number call it, in Spanish or English.

/// What a number in a label or a name is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Id,
    X,
    Y,
    Column,
    Row,
    /// One of a pair of coordinates, in an order that is not said.
    Place,
    Life,
    FullLife,
    Movement,
    Attack,
    Range,
    /// "Alcance" alone: the specification uses it for both movement and range.
    Reach,
    Counter,
    Layer,
    Player,
    /// Something that the specification does not ask for, such as a node's height.
    Aside,
    /// No word, or none that is known. Only its values can tell what it is.
    Unknown,
}

const WORDS: &[(Key, &str)] = &[
    (Key::Id, "id codigo cod clave llave key identificador identifier"),
    (Key::X, "x posx px coordx posicionx positionx xpos"),
    (Key::Y, "y posy py coordy posiciony positiony ypos"),
    (Key::Column, "col columna column"),
    (Key::Row, "fil fila row linea renglon"),
    (Key::Place, "pos posicion position coord coords coordenada coordenadas coordinates ubicacion xy"),
    (Key::Life, "vida vidas life hp health salud"),
    (Key::Counter, "visitas visita visits visit visited visitado visitada contador cont counter count cnt veces"),
    (Key::Layer, "capa layer nivel level z"),
    (Key::Player, "jugador player equipo team ejercito army"),
    (Key::Aside, "altura height profundidad depth bonus bono bonificacion balance fe padre parent estado carnet"),
];

const MOVEMENT: &[&str] = &["mov", "paso", "desplaz", "step", "speed", "velocidad"];
const REACH: &[&str] = &["alc", "rango", "range", "rng", "reach", "distan"];
const ATTACK: &[&str] = &["ataq", "attack", "atk", "atq", "dano", "damage", "dmg"];
const LIFE: &[&str] = &["vida", "life", "health"];
const FULL: &[&str] = &["max", "total", "inicial", "full"];

impl Key {
    /// `words` are folded. Only the last few count, since the first may belong to the number before.
    pub fn of(words: &[String]) -> Key {
        let near = &words[words.len().saturating_sub(3)..];
        let known = |word: &String| WORDS.iter().find(|(_, list)| list.split(' ').any(|it| it == word)).map(|it| it.0);
        let keys: Vec<Key> = near.iter().filter_map(known).collect();
        let has = |stems: &[&str]| near.iter().any(|word| stems.iter().any(|stem| word.contains(stem)));
        let is_pair = |first, second| keys.contains(&first) && keys.contains(&second);
        match near.last().and_then(known) {
            _ if is_pair(Key::X, Key::Y) || is_pair(Key::Column, Key::Row) => Key::Place,
            _ if (has(LIFE) || keys.contains(&Key::Life)) && has(FULL) => Key::FullLife,
            Some(key) => key,
            None if has(MOVEMENT) => Key::Movement,
            None if has(REACH) && has(ATTACK) => Key::Range,
            None if has(REACH) => Key::Reach,
            None if has(ATTACK) => Key::Attack,
            None if has(LIFE) => Key::Life,
            None => keys.last().copied().unwrap_or(Key::Unknown),
        }
    }

    /// Whether a number so called may be a coordinate.
    pub fn may_locate(self) -> bool {
        matches!(self, Key::X | Key::Y | Key::Column | Key::Row | Key::Place | Key::Unknown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_specification_s_words_are_told_apart() {
        for (words, key) in [
            ("alcance de movimiento", Key::Movement),
            ("alcance de ataque", Key::Range),
            ("alcance", Key::Reach),
            ("casillas ataque", Key::Attack),
            ("puntos de vida", Key::Life),
            ("vida total", Key::FullLife),
            ("posicion x", Key::X),
            ("pos x y", Key::Place),
            ("nodo", Key::Unknown),
        ] {
            assert_eq!(Key::of(&words.split(' ').map(str::to_owned).collect::<Vec<_>>()), key, "{words}");
        }
    }
}
