//! A tournament as a drawing: a knockout's bracket, or a table of results.

use warren_engine::Dot;
use warren_engine::dot::{Edge, Graph, Node, Shape, palette};
use warren_protocol::tournaments::{Decision, FixtureSlot, PairingSystem, Showing, TournamentScore, TournamentStage};

use super::fixture::{Fixture, Phase};
use super::scores::earned;
use super::{Tournament, Who};

const ROW: f64 = 24.0;
/// Between the rounds of a bracket, and between its tables.
const GAP: (f64, f64) = (44.0, 18.0);
const CELL: f64 = 40.0;
const WIDE_CELL: f64 = 64.0;
const WON: &str = "#d5ebdc";
const LIVE: &str = "#d6e4fa";

impl Tournament {
    /// `game` is the game's title.
    pub fn drawing(&self, game: &str) -> Dot {
        let system = match self.terms.system {
            PairingSystem::Knockout => "knockout",
            PairingSystem::RoundRobin => "round robin",
            PairingSystem::Swiss => "Swiss",
        };
        let mut graph = Graph::pinned(format!("{}\n{game}, {system}", self.terms.name));
        graph.node_defaults(Node::default().shape(Shape::Box).outline(palette::FAINT, 1.0));
        match (self.stage, self.terms.system) {
            (TournamentStage::Gathering, _) => self.draw_entrants(&mut graph),
            (_, PairingSystem::Knockout) => self.draw_bracket(&mut graph),
            (_, PairingSystem::RoundRobin) => self.draw_results(&mut graph),
            (_, PairingSystem::Swiss) => self.draw_rounds(&mut graph),
        }
        graph.finish()
    }

    fn draw_entrants(&self, graph: &mut Graph) {
        for seed in 0..self.entrants.len() {
            let entrant = Node::new(format!("seed{seed}")).label(self.name(seed));
            graph.node(entrant.size(self.name_width(), ROW).at(0.0, seed as f64 * ROW));
        }
        graph.note(format!("It has not started. Entered so far: {}.", self.entrants.len()));
    }

    fn draw_bracket(&self, graph: &mut Graph) {
        let width = self.name_width() + 60.0;
        let x = |round: usize| round as f64 * (width + GAP.0);
        let pitch = self.fixtures.iter().map(|it| it.slots.len()).max().unwrap_or(0) as f64 * ROW + GAP.1;
        // For each fixture, the node that its line leaves from, and the point.
        let mut exits: Vec<(String, (f64, f64))> = Vec::new();
        for (index, fixture) in self.fixtures.iter().enumerate() {
            let feeders: Vec<f64> = fixture.slots.iter().filter_map(|slot| Some(exits.get(slot.from?)?.1.1)).collect();
            let between = feeders.first().zip(feeders.last()).map(|(top, bottom)| top.midpoint(*bottom));
            let (x, middle) = (x(fixture.round), between.unwrap_or((index as f64 + 0.5) * pitch));
            for (row, slot) in fixture.slots.iter().enumerate() {
                let id = format!("table{index}_{row}");
                let y = middle + (row as f64 - (fixture.slots.len() - 1) as f64 / 2.0) * ROW;
                graph.node(self.slot(Node::new(&id), fixture, slot).size(width, ROW).at(x, y));
                if let Some(exit) = slot.from.and_then(|from| exits.get(from)) {
                    // Lines from farther away turn later, so that none runs over another.
                    let turn = (row as f64 / (fixture.slots.len() - 1) as f64 - 0.5).abs() + 0.25;
                    graph.edge(elbow(exit, &id, (x - width / 2.0, y), turn));
                }
            }
            exits.push((format!("table{index}_0"), (x + width / 2.0, middle)));
        }

        let rounds = self.fixtures.last().map_or(0, |last| last.round + 1);
        for round in 0..=rounds {
            let title = match rounds - round {
                0 => "Champion".to_owned(),
                1 => "Final".to_owned(),
                2 => "Semi-finals".to_owned(),
                _ => format!("Round {}", round + 1),
            };
            graph.node(heading(format!("round{round}"), title).size(width, ROW).at(x(round), -ROW / 2.0));
        }
        if let Some(exit @ (_, (_, y))) = exits.last() {
            let champion = match self.champion() {
                Some(seed) => Node::new("champion").label(self.name(seed)).fill(palette::ACCENT),
                None => Node::new("champion").label(if self.stage == TournamentStage::Over { "nobody" } else { "" }),
            };
            graph.node(champion.shape(Shape::Rounded).size(width, 1.5 * ROW).at(x(rounds), *y));
            graph.edge(elbow(exit, "champion", (x(rounds) - width / 2.0, *y), 0.5));
        }
        graph.legend(WON, "went on").legend(LIVE, "called or playing").note("The numbers are seeds.");
    }

    fn slot(&self, node: Node, fixture: &Fixture, slot: &FixtureSlot) -> Node {
        let Some(seed) = slot.entrant else { return node.label("").fill(palette::PAPER) };
        let won = fixture.winner() == Some(seed);
        let remark = match fixture.phase {
            _ if slot.showing == Showing::Absent => " (absent)",
            Phase::Decided { by: Decision::Bye, .. } => " (bye)",
            Phase::Decided { by: Decision::Seed, .. } if won => " (by seed)",
            _ => "",
        };
        let node = node.label(self.name(seed) + remark);
        match (&fixture.phase, slot.showing) {
            _ if won => node.fill(WON),
            (_, Showing::Absent | Showing::Placed { .. }) => node.text_colour(palette::MUTED),
            (Phase::Pending, _) => node.fill(palette::PAPER),
            _ => node.fill(LIVE),
        }
    }

    fn draw_results(&self, graph: &mut Graph) {
        let scores = self.scores();
        let titles = scores.iter().map(|score| format!("#{}", score.entrant + 1));
        let cells = |seed| scores.iter().map(|other| self.meeting(seed, other.entrant)).collect();
        self.draw_table(graph, &scores, CELL, titles.collect(), cells);
        graph.note("A row shows the points won against each opponent: 2 for finishing ahead, 1 for a tie.");
    }

    fn draw_rounds(&self, graph: &mut Graph) {
        let titles = (1..=self.round_count()).map(|round| format!("Round {round}"));
        let cells = |seed| (0..self.round_count()).map(|round| self.pairing(seed, round)).collect();
        self.draw_table(graph, &self.scores(), WIDE_CELL, titles.collect(), cells);
        graph.note("A row shows each round's opponent, and the points won: 2 for a win or a bye, 1 for a tie.");
    }

    /// The standings. Each row has the text and the colour of its entrant's `cells` under the `titles`, then the totals.
    fn draw_table(
        &self,
        graph: &mut Graph,
        scores: &[TournamentScore],
        cell: f64,
        mut titles: Vec<String>,
        cells: impl Fn(usize) -> Vec<(String, &'static str)>,
    ) {
        let (width, champion) = (self.name_width() + 70.0, self.champion());
        let at =
            |node: Node, row: usize, column: usize| node.size(cell, ROW).at(column as f64 * cell, row as f64 * ROW);
        titles.extend(["Wins", "Points"].map(String::from));
        titles.extend((self.terms.system == PairingSystem::Swiss).then(|| "Buchholz".to_owned()));
        for (column, title) in titles.into_iter().enumerate() {
            graph.node(at(heading(format!("column{column}"), title), 0, column));
        }
        for (row, score) in (1..).zip(scores) {
            let seed = score.entrant;
            let fill = if champion == Some(seed) { palette::ACCENT } else { palette::PANEL };
            let name = self.name(seed) + if self.entrants[seed].withdrawn { " (withdrawn)" } else { "" };
            let entrant = Node::new(format!("seed{seed}")).label(name).fill(fill);
            graph.node(entrant.size(width, ROW).at(-(width + cell) / 2.0, row as f64 * ROW));
            let totals = [score.wins, score.points].into_iter().chain(score.buchholz);
            let totals = totals.map(|total| (total.to_string(), fill));
            for (column, (text, fill)) in cells(seed).into_iter().chain(totals).enumerate() {
                graph.node(at(Node::new(format!("cell{row}_{column}")).label(text).fill(fill), row, column));
            }
        }
        graph.legend(WON, "ahead").legend(LIVE, "called or playing");
    }

    /// The text and the colour of one entrant's cell in a round of a Swiss.
    fn pairing(&self, seed: usize, round: usize) -> (String, &'static str) {
        let Some(fixture) = self.fixtures.iter().find(|it| it.round == round && it.has(seed)) else {
            return (String::new(), palette::PAPER);
        };
        let other = fixture.entrants().find(|&other| other != seed);
        let opponent = other.map_or("bye".to_owned(), |other| format!("#{}", other + 1));
        if !fixture.is_decided() {
            return (opponent, LIVE);
        }
        let fill = if fixture.winner() == Some(seed) { WON } else { palette::PAPER };
        (format!("{opponent}: {}", earned(fixture, seed)), fill)
    }

    /// The text and the colour of one entrant's cell against another.
    fn meeting(&self, seed: usize, other: usize) -> (String, &'static str) {
        let is_live = |it: &Fixture| !it.is_decided() && it.phase != Phase::Pending && it.has(seed) && it.has(other);
        let points = self.points(seed, other);
        let fill = match () {
            () if seed == other => palette::FAINT,
            () if self.fixtures.iter().any(is_live) => LIVE,
            () if points > self.points(other, seed) => WON,
            () => palette::PAPER,
        };
        (points.map(|points| points.to_string()).unwrap_or_default(), fill)
    }

    fn name(&self, seed: usize) -> String {
        match &self.entrants[seed].who {
            Who::Person { user, .. } => format!("#{} {}", seed + 1, user.name),
            Who::Bot(level) => format!("#{} {level} bot", seed + 1),
            Who::Deleted => format!("#{} former player", seed + 1),
        }
    }

    /// Room for the longest name. Letters outside ASCII may be twice as wide.
    fn name_width(&self) -> f64 {
        let width = |seed| self.name(seed).chars().map(|letter| if letter.is_ascii() { 7.0 } else { 12.0 }).sum();
        (0..self.entrants.len()).map(width).fold(0.0, f64::max) + 12.0
    }
}

fn heading(id: String, text: String) -> Node {
    Node::new(id).label(text).shape(Shape::Text).text_colour(palette::MUTED)
}

/// A line that goes across for the share `turn` of the way, then up or down, then across again.
fn elbow((from, start): &(String, (f64, f64)), to: &str, end: (f64, f64), turn: f64) -> Edge {
    let x = start.0 + (end.0 - start.0) * turn;
    let corners = [*start, (x, start.1), (x, end.1), end];
    let straight = corners.windows(2).flat_map(|ends| [ends[0], ends[1], ends[1]]);
    Edge::new(from, to).plain().route(&[*start].into_iter().chain(straight).collect::<Vec<_>>(), None)
}
