//! The student's graph beside the truth, with the differences marked.
//!
//! The graph is drawn anew from what was read, so nothing of the student's DOT reaches Graphviz but escaped text.

mod matrix;
mod panel;
mod ring;
mod tree;

use std::collections::BTreeSet;

use warren_engine::Dot;
use warren_engine::dot::read::Budget;
use warren_engine::dot::{Edge, Graph, Node};
use warren_tactics::Terrain;
use warren_tactics::reports::{Language, colour};

use crate::interpretation::Interpretation;
use crate::sketch::Sketch;
use crate::{Drawing, Judgement, Subject, Truth};

/// How many differences are written under the picture.
const NOTES: usize = 6;
/// Graphviz lays out a graph that was not understood, and could take long over a larger one.
const MAX_LOOSE_NODES: usize = 60;
const MAX_LOOSE_EDGES: usize = 120;

impl Truth {
    /// Draws what [`Truth::judge`] said of a drawing.
    pub fn picture(&self, drawing: &Drawing, judgement: &Judgement, language: Language) -> Dot {
        let verdict = judgement.verdict.say(language);
        let title =
            judgement.subject.map_or_else(|| verdict.to_owned(), |it| format!("{}: {verdict}", it.say(language)));
        let mut letters = title.chars();
        let title: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();

        let sketch = self.sketch(drawing, &mut Budget::for_text(drawing.text.len())).ok();
        let compared = sketch.as_ref().and_then(|sketch| self.compared(sketch, judgement, &title, language));
        let mut graph = compared.unwrap_or_else(|| loose(sketch.as_ref(), &title, language));
        for difference in judgement.differences.iter().take(NOTES) {
            graph.note(difference.say(language));
        }
        if judgement.differences.len() > NOTES {
            graph.note("…");
        }
        graph.finish()
    }

    fn compared(&self, sketch: &Sketch, judgement: &Judgement, title: &str, language: Language) -> Option<Graph> {
        judgement.subject?;
        let after = judgement.after.min(self.orders());
        let state = self.states(judgement.readings, &BTreeSet::from([after])).remove(&after)?;
        let mut graph = Graph::pinned(title);
        let (panels, is_cut) = match Interpretation::find(sketch, self, &[&state]).ok()? {
            Interpretation::Tree(drawn) => {
                let (fit, identity) = drawn.fit(&state)?;
                let Subject::Army { player } = fit.subject else { return None };
                let army = state.armies.get(usize::from(player - 1))?;
                (tree::panels(&drawn, &identity, army, &fit.findings, language), fit.size > tree::MAX_NODES)
            }
            Interpretation::Matrix(candidates) => {
                let (fit, drawn) = crate::matrix::fit(&candidates, &state)?;
                Terrain::ALL.into_iter().for_each(|it| _ = graph.legend(colour(it), it.say(language)));
                matrix::panels(drawn, self, &state, &fit.findings, language)
            }
            Interpretation::Ring(drawn) => (ring::panels(&drawn, sketch, &self.setup.map, language), false),
        };
        panel::side_by_side(&mut graph, panels, language);
        if is_cut {
            graph.note(language.pick("Only a part is drawn.", "Solo se dibuja una parte."));
        }
        Some(graph)
    }
}

/// A graph that was not understood, as plain boxes and arrows.
fn loose(sketch: Option<&Sketch>, title: &str, language: Language) -> Graph {
    let mut graph = Graph::ranked(title);
    let Some(sketch) = sketch else { return graph };
    let nodes: BTreeSet<usize> = sketch.shown().take(MAX_LOOSE_NODES).collect();
    for &node in &nodes {
        graph.node(Node::new(format!("node{node}")).label(sketch.excerpt(node)));
    }
    let arrows = sketch.arrows.iter().filter(|arrow| nodes.contains(&arrow.from) && nodes.contains(&arrow.to));
    for arrow in arrows.take(MAX_LOOSE_EDGES) {
        graph.edge(Edge::new(format!("node{}", arrow.from), format!("node{}", arrow.to)));
    }
    if sketch.shown().count() > MAX_LOOSE_NODES || sketch.arrows.len() > MAX_LOOSE_EDGES {
        graph.note(language.pick("Only a part is drawn.", "Solo se dibuja una parte."));
    }
    graph
}
