//! Findings in the course's words.

use warren_engine::dot::read::Error;
use warren_tactics::reports::Language;

use crate::finding::{Doubt, Finding, Spot, Turn};
use crate::{Field, Mistake};

/// One way in which a drawing departs from the truth, or one thing about it that could not be told.
#[derive(Clone, Debug)]
pub struct Difference {
    pub mistake: Mistake,
    finding: Finding,
    /// How many more of its kind are not listed.
    more: usize,
}

/// More of one kind tell a reader nothing new.
const MAX_OF_A_KIND: usize = 20;

impl Difference {
    pub(crate) fn list<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<Difference> {
        let mut listed: Vec<Difference> = Vec::new();
        for finding in findings {
            let mistake = finding.mistake();
            match listed.iter_mut().filter(|other| other.mistake == mistake).nth(MAX_OF_A_KIND - 1) {
                Some(last) => last.more += 1,
                None => listed.push(Difference { mistake, finding: finding.clone(), more: 0 }),
            }
        }
        listed
    }

    /// A sentence with no capital and no full stop.
    pub fn say(&self, language: Language) -> String {
        let sentence = sentence(&self.finding, language);
        match self.more {
            0 => sentence,
            more => say!(language, "{sentence} (and {more} more like it)", "{sentence} (y {more} más como esta)"),
        }
    }
}

fn sentence(finding: &Finding, language: Language) -> String {
    let names = |from: &Spot, to: &Spot| (from.say(language), to.say(language));
    match finding {
        Finding::OtherArmy => say!(
            language,
            "hardly any troop is one of this match: it may be drawn from other files",
            "casi ninguna tropa es de esta partida: quizá se dibujó con otros archivos",
        ),
        Finding::NotDeleted { troop, order } => say!(
            language,
            "troop {troop} was destroyed by order {order}, and is still in the tree",
            "la tropa {troop} fue destruida en la orden {order} y sigue en el árbol",
        ),
        Finding::MissingTroop(troop) => {
            say!(language, "troop {troop} is alive, and is missing", "falta la tropa {troop}, que sigue viva")
        }
        Finding::ExtraTroop { text, .. } => {
            say!(language, "the node “{text}” is no troop of this army", "el nodo «{text}» no es de este ejército")
        }
        Finding::TroopTwice(troop) => say!(language, "troop {troop} is drawn twice", "la tropa {troop} está repetida"),
        Finding::Misplaced { troop, parent: None } => {
            say!(language, "troop {troop} should be the root", "la tropa {troop} debería ser la raíz")
        }
        Finding::Misplaced { troop, parent: Some(parent) } => {
            let side =
                if troop < parent { language.pick("left", "izquierdo") } else { language.pick("right", "derecho") };
            say!(
                language,
                "troop {troop} should be the {side} child of {parent}",
                "la tropa {troop} debería ser el hijo {side} de {parent}",
            )
        }
        Finding::SecondLink { troop, parent } => {
            say!(language, "troop {troop} hangs from {parent} twice", "la tropa {troop} cuelga dos veces de {parent}",)
        }
        Finding::SecondParent { troop, parent } => say!(
            language,
            "troop {troop} should not also hang from {parent}",
            "la tropa {troop} no debería colgar también de {parent}",
        ),
        Finding::WrongField { troop, field, shown, truth } => {
            let name = field.say(language);
            match (shown, field) {
                (Some(shown), Field::Id) => {
                    say!(language, "troop {troop} has the id {shown}", "la tropa {troop} aparece con el id {shown}")
                }
                (Some(shown), _) => say!(
                    language,
                    "troop {troop} has {name} {shown}, and should have {truth}",
                    "la tropa {troop} tiene {name} {shown} y debería tener {truth}",
                ),
                (None, _) => say!(language, "troop {troop} shows no {name}", "la tropa {troop} no muestra {name}"),
            }
        }
        Finding::WrongFullLife { troop, shown, truth } => say!(
            language,
            "troop {troop} has full life {shown}, and should have {truth}",
            "la tropa {troop} tiene vida total {shown} y debería tener {truth}",
        ),
        Finding::WrongKind { troop, shown, truth } => {
            let (shown, truth) = (shown.say(language), truth.say(language));
            say!(
                language,
                "troop {troop} is drawn as {shown}, and should be {truth}",
                "la tropa {troop} aparece como {shown} y debería ser {truth}",
            )
        }
        Finding::AxesExchanged => say!(language, "x and y are exchanged", "x e y están intercambiadas"),
        Finding::Turned(turn) => turn.say(language).to_owned(),
        Finding::LowestOnTop => say!(
            language,
            "where layers overlap the lowest shows, and the highest should",
            "donde las capas se superponen se ve la más baja, y debería verse la más alta",
        ),
        Finding::Missing(spot) | Finding::Twice(spot) => {
            let name = spot.say(language);
            let name = if let Spot::Cell(_) = spot { say!(language, "cell {name}", "la casilla {name}") } else { name };
            match finding {
                Finding::Missing(_) => say!(language, "{name} is missing", "falta {name}"),
                _ => say!(language, "{name} is drawn twice", "{name} está repetida"),
            }
        }
        Finding::ExtraCell(at) => say!(language, "there should be no cell at {at}", "sobra la casilla {at}"),
        Finding::WrongTerrain { at, shown, truth } => {
            let shown = shown.map_or(language.pick("an odd colour", "un color extraño"), |it| it.say(language));
            let truth = truth.say(language);
            say!(
                language,
                "cell {at} shows {shown}, and should show {truth}",
                "la casilla {at} muestra {shown} y debería mostrar {truth}",
            )
        }
        Finding::WrongLevel { at, shown, truth } => say!(
            language,
            "cell {at} shows level {shown}, and should show {truth}",
            "la casilla {at} muestra el nivel {shown} y debería mostrar {truth}",
        ),
        Finding::WrongCounter { at, shown, truth } => say!(
            language,
            "the counter at {at} is {shown}, and should be {truth}",
            "el contador de {at} es {shown} y debería ser {truth}",
        ),
        Finding::Mislabelled(at) => say!(
            language,
            "the cell at {at} is labelled with another position",
            "la casilla de {at} está rotulada con otra posición",
        ),
        Finding::MissingLink(from, to) => {
            let (from, to) = names(from, to);
            say!(language, "no link from {from} to {to}", "falta el enlace de {from} a {to}")
        }
        Finding::NoLinkBack(from, to) => {
            let (from, to) = names(from, to);
            say!(language, "no link back from {from} to {to}", "falta el enlace de regreso de {from} a {to}")
        }
        Finding::ExtraLink(from, to) => {
            let (from, to) = names(from, to);
            say!(language, "there should be no link from {from} to {to}", "sobra el enlace de {from} a {to}")
        }
        Finding::ExtraLayer(layer) => say!(language, "the map has no layer {layer}", "el mapa no tiene capa {layer}"),
        Finding::LayerLacks { layer, terrain } => {
            let terrain = terrain.say(language);
            say!(language, "layer {layer} holds no {terrain}", "la capa {layer} no contiene {terrain}")
        }
        Finding::RingOpen { last, first } => say!(
            language,
            "the ring is not closed: nothing links layer {last} and layer {first}",
            "la lista no es circular: nada enlaza la capa {last} con la capa {first}",
        ),
        Finding::OneWay => say!(
            language,
            "the layers are linked one way only, and each should also link back",
            "las capas están enlazadas en un solo sentido, y cada una debería enlazar también a la anterior",
        ),
        Finding::Doubt(doubt) => doubt.say(language),
    }
}

impl Doubt {
    fn say(&self, language: Language) -> String {
        match self {
            Doubt::Unreadable(Error::Syntax { line }) => say!(
                language,
                "this is not valid DOT: there is a syntax error on line {line}",
                "no es DOT válido: hay un error de sintaxis en la línea {line}",
            ),
            Doubt::Unreadable(Error::TooLarge) => say!(
                language,
                "it stands for too large a graph to be read",
                "representa un grafo demasiado grande para leerlo",
            ),
            Doubt::Unreadable(Error::SeveralGraphs) => say!(
                language,
                "the file holds more than one graph; save each in a file of its own",
                "el archivo contiene más de un grafo; guarda cada uno en su propio archivo",
            ),
            Doubt::Empty => say!(language, "the drawing is empty", "el dibujo está vacío"),
            Doubt::Unrecognised => say!(
                language,
                "it could not be read as a tree, a matrix or the ring of this match",
                "no se pudo leer como un árbol, una matriz o la lista de capas de esta partida",
            ),
            Doubt::OtherMap => say!(
                language,
                "it looks like a matrix, but too few cells agree with this map: it may be drawn from other files",
                "parece una matriz, pero muy pocas casillas coinciden con este mapa: quizá se dibujó con otros archivos",
            ),
            Doubt::BothArmies => say!(
                language,
                "it seems to show both players' trees; save each in a file of its own",
                "parece mostrar los árboles de ambos jugadores; guarda cada uno en su propio archivo",
            ),
            Doubt::OnlyAPart => {
                say!(language, "its title says that it shows only a part", "su título dice que muestra solo una parte")
            }
            Doubt::Stray { text, .. } => {
                say!(language, "it is not clear what the node “{text}” is", "no queda claro qué es el nodo «{text}»")
            }
            Doubt::UnknownNumber(value) => say!(
                language,
                "it is not clear what a number in the labels means, such as {value}",
                "no queda claro qué significa un número de las etiquetas, como {value}",
            ),
            Doubt::UnknownColours => {
                say!(
                    language,
                    "it is not clear what the colours or letters mean",
                    "no queda claro qué significan los colores o las letras"
                )
            }
            Doubt::Side { troop, parent } => say!(
                language,
                "troop {troop} seems to hang on the wrong side of {parent}, but no port or word says which side it is",
                "la tropa {troop} parece colgar del lado equivocado de {parent}, pero nada indica qué lado es",
            ),
            Doubt::EmptyHeader(spot) => {
                let name = spot.say(language);
                say!(language, "{name} has a header, and no cell", "{name} tiene cabecera y ninguna casilla")
            }
            Doubt::Shifted => say!(
                language,
                "the cells seem shifted against the picture's frame or its numbers",
                "las casillas parecen desplazadas respecto al marco o a los números del dibujo",
            ),
            Doubt::Packed => say!(
                language,
                "the empty rows and columns are left out, so the cells are not at their positions",
                "se omiten las filas y columnas vacías, así que las casillas no están en su posición",
            ),
            Doubt::NoArrows => say!(
                language,
                "its links have no arrows, so it does not show that they go both ways",
                "sus enlaces no tienen flechas, así que no muestra que van en ambos sentidos",
            ),
        }
    }
}

impl Spot {
    pub(crate) fn say(self, language: Language) -> String {
        match self {
            Spot::Root => say!(language, "the root", "la raíz"),
            Spot::Column(x) => say!(language, "column {x}", "la columna {x}"),
            Spot::Row(y) => say!(language, "row {y}", "la fila {y}"),
            Spot::Cell(at) => at.to_string(),
            Spot::Layer(layer) => say!(language, "layer {layer}", "la capa {layer}"),
        }
    }
}

impl Turn {
    fn say(self, language: Language) -> &'static str {
        let (english, spanish) = match self {
            Turn::Clockwise => ("the map is turned by 90° clockwise", "el mapa está girado 90° a la derecha"),
            Turn::Anticlockwise => ("the map is turned by 90° anticlockwise", "el mapa está girado 90° a la izquierda"),
            Turn::Half => ("the map is turned by 180°", "el mapa está girado 180°"),
            Turn::UpsideDown => (
                "the map is mirrored top to bottom: y should grow downwards",
                "el mapa está reflejado de arriba abajo: y debería crecer hacia abajo",
            ),
            Turn::Mirrored => (
                "the map is mirrored left to right: x should grow rightwards",
                "el mapa está reflejado de izquierda a derecha: x debería crecer hacia la derecha",
            ),
            Turn::Diagonal => (
                "the map is turned by 90° and mirrored: rows and columns are exchanged",
                "el mapa está girado 90° y reflejado: filas y columnas están intercambiadas",
            ),
            Turn::OtherDiagonal => ("the map is turned by 90° and mirrored", "el mapa está girado 90° y reflejado"),
        };
        language.pick(english, spanish)
    }
}
