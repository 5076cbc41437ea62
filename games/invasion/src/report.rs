//! The board with its owners, armies and regions, for Graphviz.

use warren_engine::Dot;
use warren_engine::dot::{Edge, Graph, Node, Shape, palette};

use crate::board::layout::BOX;
use crate::{Colour, Departure, PlayerView, TerritoryId, View};

/// Pale, so that they are not taken for players' colours.
const REGION_FILLS: [&str; 12] = [
    "#dbe9f6", "#e2efcf", "#fbe3c8", "#e9defa", "#cdeee6", "#fadbe4", "#f6f0bf", "#e0e0e0", "#c9d6f7", "#e8d8c8",
    "#c8e6c9", "#f7c9c0",
];
const CARD: (f64, f64) = (BOX.0 - 8.0, BOX.1 - 14.0);
const LINE_CHARS: usize = 15;

pub(crate) fn board(view: &View) -> Dot {
    let (board, players) = (&*view.board, &view.play.players);
    let mut graph = Graph::pinned(match view.play.round {
        0 => format!("Invasion: {}, before the first turn", board.name),
        round => format!("Invasion: {}, round {round}", board.name),
    });
    let card = |id: TerritoryId| format!("t{}", id.0);
    for (id, territory) in board.ids().zip(&board.territories) {
        let (x, y) = (f64::from(territory.at.x), f64::from(territory.at.y));
        let name = Node::new(card(id)).label(wrap(&territory.name)).font_size(9.0).attr("labelloc", "b");
        graph.node(name.at(x, y).size(CARD.0, CARD.1).fill(region_fill(territory.region)));
        if let Some(holding) = view.holdings.0.get(id.index()) {
            let label = format!("P{}: {}", holding.owner.number(), holding.armies);
            let fill = players.get(holding.owner.index()).map_or(palette::FAINT, player_fill);
            let armies = Node::new(format!("a{}", id.0)).label(label).font_size(10.0).shape(Shape::Rounded);
            graph.node(armies.at(x, y - 17.0).size(54.0, 18.0).fill(fill).outline(fill, 1.0));
        }
    }
    for (a, b) in board.borders() {
        graph.edge(match (board.neighbours(a).contains(&b), board.neighbours(b).contains(&a)) {
            (true, true) => Edge::new(card(a), card(b)).plain(),
            (true, false) => Edge::new(card(a), card(b)),
            (false, _) => Edge::new(card(b), card(a)),
        });
    }
    for (number, player) in (1..).zip(players) {
        let out = match player.out {
            Some(Departure::Eliminated) => ", eliminated",
            Some(Departure::Resigned) => ", resigned",
            None => "",
        };
        let holds = format!("P{number}: {} territories, {} armies{out}", player.territories, player.armies);
        graph.legend(player_fill(player), holds);
    }
    for (index, region) in board.regions.iter().enumerate() {
        let ruler = players.iter().position(|player| player.regions.contains(&index));
        let held = ruler.map(|seat| format!(", held by P{}", seat + 1)).unwrap_or_default();
        graph.legend(region_fill(index), format!("{} +{}{held}", region.name, region.bonus));
    }
    graph.note("Each territory shows its player and armies, on its region's colour. An arrow is a one-way border.");
    graph.finish()
}

fn region_fill(region: usize) -> &'static str {
    REGION_FILLS[region % REGION_FILLS.len()]
}

/// The palette's first colours are the game's, in the same order.
fn player_fill(player: &PlayerView) -> &'static str {
    Colour::ALL.iter().position(|&colour| player.colour == Some(colour)).map_or(palette::FAINT, palette::seat)
}

/// Breaks a long name in two, at the space or hyphen nearest its middle.
fn wrap(name: &str) -> String {
    let breaks = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    match breaks.min_by_key(|at| at.abs_diff(name.len() / 2)).filter(|_| name.chars().count() > LINE_CHARS) {
        Some(at) => format!("{}\n{}", name[..at].trim_end(), &name[at..]),
        None => name.to_owned(),
    }
}
