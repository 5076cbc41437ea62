//! The kinds of difference, by which a class's mistakes are counted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_tactics::reports::Language;

/// A kind of difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    NotDeleted,
    MissingTroop,
    ExtraTroop,
    MisplacedTroop,
    WrongLife,
    WrongPosition,
    WrongFigures,
    Turned,
    MissingNode,
    ExtraNode,
    WrongTerrain,
    WrongCounter,
    WrongHeader,
    MissingLink,
    NoLinkBack,
    ExtraLink,
    WrongLayers,
    RingOpen,
    /// Not a mistake, but something that could not be told.
    Doubt,
}

impl Mistake {
    /// Whether it is in which troops a tree has, or in where they hang.
    pub(crate) fn is_of_shape(self) -> bool {
        matches!(self, Mistake::NotDeleted | Mistake::MissingTroop | Mistake::ExtraTroop | Mistake::MisplacedTroop)
    }

    pub fn say(self, language: Language) -> &'static str {
        let (english, spanish) = match self {
            Mistake::NotDeleted => ("a destroyed troop is still in the tree", "una tropa destruida sigue en el árbol"),
            Mistake::MissingTroop => ("a living troop is missing", "falta una tropa viva"),
            Mistake::ExtraTroop => ("the tree has a node too many", "al árbol le sobra un nodo"),
            Mistake::MisplacedTroop => ("a troop hangs in the wrong place", "una tropa cuelga del lugar equivocado"),
            Mistake::WrongLife => ("a troop's life is wrong", "la vida de una tropa es incorrecta"),
            Mistake::WrongPosition => ("a position is wrong", "una posición es incorrecta"),
            Mistake::WrongFigures => (
                "a troop's kind, movement, attack or range is wrong",
                "el tipo, movimiento, ataque o alcance de una tropa es incorrecto",
            ),
            Mistake::Turned => ("the map is turned or mirrored", "el mapa está girado o reflejado"),
            Mistake::MissingNode => ("a cell of the map is missing", "falta una casilla del mapa"),
            Mistake::ExtraNode => ("the map has a cell too many", "al mapa le sobra una casilla"),
            Mistake::WrongTerrain => ("a cell shows the wrong terrain", "una casilla muestra otro terreno"),
            Mistake::WrongCounter => ("a visit counter is wrong", "un contador de visitas es incorrecto"),
            Mistake::WrongHeader => ("a header is missing or repeated", "una cabecera falta o se repite"),
            Mistake::MissingLink => ("a link is missing", "falta un enlace"),
            Mistake::NoLinkBack => ("a link back is missing", "falta un enlace de regreso"),
            Mistake::ExtraLink => ("there is a link too many", "sobra un enlace"),
            Mistake::WrongLayers => ("the ring has the wrong layers", "la lista no tiene las capas correctas"),
            Mistake::RingOpen => ("the ring is not closed", "la lista no es circular"),
            Mistake::Doubt => ("a part could not be understood", "una parte no se pudo interpretar"),
        };
        language.pick(english, spanish)
    }
}
