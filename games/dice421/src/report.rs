//! The flow of tokens, as a drawing.

use std::collections::BTreeMap;

use warren_engine::dot::{Edge, Graph, Node, Shape, palette};
use warren_engine::{Dot, Seat};

use crate::{Dice421, Phase};

/// The pot and the players, with an arrow for all that went from one to another.
pub fn tokens(game: &Dice421) -> Dot {
    let mut graph = Graph::ranked("421: the flow of tokens");
    graph.attr("nodesep", "0.7").attr("ranksep", "0.7");
    let pot = Node::new(name(None)).label(format!("Pot\n{} left", game.pot));
    graph.node(pot.shape(Shape::Circle).fill(palette::ACCENT));
    let winners = game.ending.map(|ending| game.standings(ending).winners()).unwrap_or_default();
    for (seat, player) in game.seats().zip(&game.players) {
        let fate = match player.left {
            Some(_) => "\nleft",
            None if winners.contains(&seat) => "\nwinner",
            None => "",
        };
        let label = format!("Player {}\nholds {}{fate}", seat.number(), player.tokens);
        graph.node(
            Node::new(name(Some(seat))).label(label).fill(palette::seat(seat.index())).attr("margin", "0.2,0.12"),
        );
    }

    let mut flows: BTreeMap<(Option<Seat>, Seat), u32> = BTreeMap::new();
    for payment in game.rounds().flat_map(|round| &round.payments) {
        *flows.entry((payment.from, payment.to)).or_default() += u32::from(payment.tokens);
    }
    let most = flows.values().copied().max().unwrap_or(1);
    for ((from, to), tokens) in flows {
        let edge = Edge::new(name(from), name(Some(to))).label(format!("  {tokens}  "));
        let edge = edge.width(1.0 + 4.0 * f64::from(tokens) / f64::from(most));
        graph.edge(match from {
            Some(giver) => edge.colour(palette::seat(giver.index())).attr("fontcolor", palette::INK),
            None => edge.dashed(),
        });
    }

    let rounds = |phase| game.rounds().filter(|round| round.phase == phase && round.verdict.is_some()).count();
    graph.note(format!("Dashed: taken from the pot. Rounds of charge: {}.", rounds(Phase::Charge)));
    graph.note(format!("Solid: given to a round's loser. Rounds of discharge: {}.", rounds(Phase::Discharge)));
    if game.game > 1 {
        graph.note(format!("The arrows add up {} games; the holdings are those of the last.", game.game));
    }
    graph.finish()
}

fn name(seat: Option<Seat>) -> String {
    seat.map_or_else(|| "pot".to_owned(), |seat| format!("player{}", seat.number()))
}
