//! Drawings: the type chart, and what a team hits hard and is hit hard by.

use serde::Deserialize;
use warren_engine::dot::{Graph, Node, Shape, palette};
use warren_engine::refusal::NO_SUCH_SEAT;
use warren_engine::{Dot, Game, Refusal, ReportRequest, Seat, Viewer};

use crate::Creatures;
use crate::battle::Creature;
use crate::generation::{Category, Generation, Move, TypeId};
use crate::ratio::Ratio;

pub const REPORTS: &[&str] = &["types", "coverage"];

const CELL_WIDTH: f64 = 54.0;
const CELL_HEIGHT: f64 = 26.0;
const LABEL_WIDTH: f64 = 130.0;
const GAP: f64 = 2.0;
const GOOD: [&str; 2] = ["#a9dfb6", "#2f9e55"];
const BAD: [&str; 2] = ["#f6c3b9", "#d9574a"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CoverageParams {
    /// From 1; the asker's own team unless given.
    player: Option<u8>,
}

pub fn draw(game: &Creatures, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
    match request.report.as_str() {
        "types" => request.no_params().map(|()| chart(&game.generation)),
        "coverage" => {
            let player = request.params::<CoverageParams>()?.player;
            NO_SUCH_SEAT.unless(matches!(player, None | Some(1 | 2)))?;
            Ok(coverage(game, viewer, player.map(|player| Seat(player - 1)).or(viewer.seat()).unwrap_or_default()))
        }
        other => Err(Creatures::INFO.no_such_report(other)),
    }
}

/// Rows of multipliers under a column for each type.
struct Grid<'a> {
    generation: &'a Generation,
    graph: Graph,
    rows: usize,
}

impl Grid<'_> {
    fn types(&self) -> impl Iterator<Item = TypeId> + use<> {
        (0..self.generation.types.len() as u16).map(TypeId)
    }

    /// Column 0 is the row's label.
    fn put(&mut self, column: usize, node: impl FnOnce(Node) -> Node) {
        let (x, width) = match column {
            0 => (LABEL_WIDTH / 2.0, LABEL_WIDTH),
            _ => (LABEL_WIDTH + (column as f64 - 0.5) * CELL_WIDTH, CELL_WIDTH),
        };
        let placed = Node::new(format!("{}:{column}", self.rows)).at(x, self.rows as f64 * CELL_HEIGHT);
        let placed = placed.size(width - GAP, CELL_HEIGHT - GAP).shape(Shape::Box).outline(palette::PAPER, 0.0);
        self.graph.node(node(placed.font_size(11.0)));
    }

    fn heading(&mut self, corner: &str) {
        self.put(0, |node| node.label(corner).fill(palette::PAPER).text_colour(palette::MUTED));
        for (kind, column) in self.generation.types.iter().zip(1..) {
            self.put(column, |node| node.label(&kind.name).fill(&kind.colour).font_size(10.0));
        }
        self.rows += 1;
    }

    /// `high` and `low` are the colours of multipliers above and below 1.
    fn row(&mut self, label: &str, colour: &str, [high, low]: [[&str; 2]; 2], cell: impl Fn(TypeId) -> Option<Ratio>) {
        self.put(0, |node| node.label(label).fill(colour));
        for (kind, column) in self.types().zip(1..) {
            let (text, fill) = match cell(kind).map(Ratio::in_percent) {
                None => ("–", palette::PANEL),
                Some(0) => ("0", palette::INK),
                Some(25) => ("¼", low[1]),
                Some(50) => ("½", low[0]),
                Some(200) => ("2", high[0]),
                Some(400) => ("4", high[1]),
                Some(_) => ("", palette::PANEL),
            };
            self.put(column, |node| node.label(text).fill(fill));
        }
        self.rows += 1;
    }
}

fn chart(generation: &Generation) -> Dot {
    let graph = Graph::pinned(format!("Type chart of generation {}, {}", generation.number, generation.title));
    let mut grid = Grid { generation, graph, rows: 0 };
    grid.heading("move ↓  target →");
    for attacker in grid.types() {
        let cell = |defender| Some(generation.effectiveness(attacker, &[defender]));
        grid.row(&generation[attacker].name, &generation[attacker].colour, [GOOD, BAD], cell);
    }
    grid.graph.legend(GOOD[0], "double").legend(BAD[0], "half").legend(palette::INK, "no effect");
    grid.graph.note("Against a creature of two types, the two cells multiply.");
    grid.graph.finish()
}

fn coverage(game: &Creatures, viewer: Viewer, seat: Seat) -> Dot {
    let (generation, side, own) = (&*game.generation, game.battle.side(seat), viewer.knows(seat));
    let previewed = game.battle.variants.team_preview;
    let known: Vec<&Creature> = side.team.iter().filter(|creature| own || previewed || creature.seen).collect();
    let best = |creature: &Creature, defender| {
        let moves = creature.moves().filter(|(_, slot)| own || slot.seen).map(|(_, slot)| &generation[slot.id]);
        let multiplier = |it: &Move| match generation.effectiveness(it.kind, &[defender]) {
            chart if it.fixed_damage.is_some() && !chart.is_zero() => Ratio::ONE,
            chart => chart,
        };
        moves.filter(|it| it.category != Category::Status).map(multiplier).max()
    };
    let taken = |creature: &Creature, attacker| generation.effectiveness(attacker, &generation[creature.species].types);
    let trainer = side.trainer.as_deref().map_or_else(|| format!("player {}", seat.number()), str::to_owned);
    let mut grid = Grid { generation, graph: Graph::pinned(format!("Coverage of the team of {trainer}")), rows: 0 };

    grid.heading("best move against →");
    for creature in &known {
        grid.row(&generation[creature.species].name, palette::PANEL, [GOOD, BAD], |kind| best(creature, kind));
    }
    let team_best = |kind| known.iter().filter_map(|creature| best(creature, kind)).max();
    grid.row("Best of the team", palette::ACCENT, [GOOD, BAD], team_best);
    grid.rows += 1;
    grid.heading("damage taken from →");
    for creature in &known {
        grid.row(&generation[creature.species].name, palette::PANEL, [BAD, GOOD], |kind| Some(taken(creature, kind)));
    }
    let team_least = |kind| known.iter().map(|creature| taken(creature, kind)).min();
    grid.row("Best of the team", palette::ACCENT, [BAD, GOOD], team_least);

    grid.graph.legend(GOOD[0], "in the team's favour").legend(BAD[0], "against it").legend(palette::INK, "no effect");
    grid.graph.note("By types alone, without abilities. An empty cell is ×1.");
    if !own {
        grid.graph.note("Only creatures and moves that have been seen are counted.");
    }
    grid.graph.finish()
}
