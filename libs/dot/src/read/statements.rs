//! From statements to nodes and edges, with each subgraph's defaults applied as Graphviz applies them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use graphviz_rust::dot_structures::{self as ast, Attribute, EdgeTy, GraphAttributes, Id, Stmt, Vertex};

use super::tokens::{Name, Term};
use super::{Attributes, Cluster, Edge, Error, Graph, MAX_EDGES, MAX_NODES, Node, label};

/// About what each takes, here and with whoever reads it.
const NODE_BYTES: usize = 1000;
const EDGE_BYTES: usize = 500;

/// A node, and the port at which an edge meets it.
type End<'a> = (usize, Option<&'a str>);

#[derive(Default)]
struct Scope {
    graph: Attributes,
    node: Attributes,
    edge: Attributes,
    members: Vec<usize>,
}

struct Resolver<'a> {
    terms: &'a [Term],
    graph: Graph,
    by_name: HashMap<Arc<str>, usize>,
    /// In a strict graph, the pairs that have an edge already.
    joined: Option<HashSet<(usize, usize)>>,
    /// What is left of the budget.
    bytes: usize,
}

/// The graph, and what is left of a budget of `bytes`.
pub(super) fn resolve(parsed: &ast::Graph, terms: &[Term], bytes: usize) -> Result<(Graph, usize), Error> {
    let (ast::Graph::Graph { id, strict, stmts } | ast::Graph::DiGraph { id, strict, stmts }) = parsed;
    let graph = Graph { directed: matches!(parsed, ast::Graph::DiGraph { .. }), ..Graph::default() };
    let mut resolver = Resolver { terms, graph, by_name: HashMap::new(), joined: strict.then(HashSet::new), bytes };
    resolver.graph.attributes = resolver.body(stmts, &Scope::default())?.graph;
    resolver.graph.title = resolver.title(id, &resolver.graph.attributes);

    for index in 0..resolver.graph.nodes.len() {
        let node = &resolver.graph.nodes[index];
        resolver.spend(node.attributes.bytes().saturating_add(label::name_bytes(node)))?;
        resolver.graph.nodes[index].cells = label::of_node(&resolver.graph.nodes[index]);
    }
    Ok((resolver.graph, resolver.bytes))
}

impl<'a> Resolver<'a> {
    /// Empty for an id that the source did not have.
    fn term(&self, id: &Id) -> &'a [Name] {
        let Id::Plain(id) = id else { return &[] };
        let term = id.strip_prefix('t').and_then(|index| self.terms.get(index.parse::<usize>().ok()?));
        term.map_or(&[], Vec::as_slice)
    }

    fn title(&self, id: &Id, attributes: &Attributes) -> String {
        format!("{}\n{}", self.term(id).first().map_or("", |name| &name.id.text), attributes.text("label"))
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Error> {
        let within = self.graph.nodes.len() <= MAX_NODES && self.graph.edges.len() <= MAX_EDGES;
        self.bytes = self.bytes.checked_sub(bytes).filter(|_| within).ok_or(Error::TooLarge)?;
        Ok(())
    }

    fn attributes(&self, list: &[Attribute]) -> Attributes {
        let mut attributes = Attributes::default();
        for Attribute(name, value) in list {
            if let ([name, ..], [value, ..]) = (self.term(name), self.term(value)) {
                attributes.set(&name.id.text, &value.id);
            }
        }
        attributes
    }

    fn body(&mut self, statements: &[Stmt], outer: &Scope) -> Result<Scope, Error> {
        let mut scope = Scope { node: outer.node.clone(), edge: outer.edge.clone(), ..Scope::default() };
        for statement in statements {
            match statement {
                Stmt::Attribute(one) => scope.graph.0.extend(self.attributes(std::slice::from_ref(one)).0),
                Stmt::GAttribute(GraphAttributes::Graph(list)) => scope.graph.0.extend(self.attributes(list).0),
                Stmt::GAttribute(GraphAttributes::Node(list)) => scope.node.0.extend(self.attributes(list).0),
                Stmt::GAttribute(GraphAttributes::Edge(list)) => scope.edge.0.extend(self.attributes(list).0),
                Stmt::Subgraph(subgraph) => _ = self.subgraph(subgraph, &mut scope)?,
                Stmt::Node(node) => {
                    let own = self.attributes(&node.attributes);
                    for (index, _) in self.nodes(&node.id.0, &mut scope)? {
                        self.graph.nodes[index].attributes.0.extend(own.0.clone());
                    }
                }
                Stmt::Edge(edge) => self.chain(edge, &mut scope)?,
            }
        }
        scope.members.sort_unstable();
        scope.members.dedup();
        if scope.graph.get("rank") == "same" {
            self.graph.ranks.push(scope.members.clone());
        }
        Ok(scope)
    }

    fn subgraph(&mut self, subgraph: &ast::Subgraph, outer: &mut Scope) -> Result<Vec<End<'a>>, Error> {
        let Scope { graph, members, .. } = self.body(&subgraph.stmts, outer)?;
        let title = self.title(&subgraph.id, &graph);
        if !title.trim().is_empty() {
            self.graph.clusters.push(Cluster { title, nodes: members.clone() });
        }
        outer.members.extend(&members);
        Ok(members.into_iter().map(|index| (index, None)).collect())
    }

    /// A node takes the defaults of the place where it is first named.
    fn nodes(&mut self, id: &Id, scope: &mut Scope) -> Result<Vec<End<'a>>, Error> {
        let mut ends = Vec::new();
        for Name { id, port } in self.term(id) {
            let known = self.graph.nodes.len();
            let index = *self.by_name.entry(id.text.clone()).or_insert_with(|| {
                let node = Node { name: id.text.to_string(), attributes: scope.node.clone(), cells: Vec::new() };
                self.graph.nodes.push(node);
                self.graph.nodes.len() - 1
            });
            self.spend(if index == known { NODE_BYTES } else { 0 })?;
            scope.members.push(index);
            ends.push((index, port.as_deref()));
        }
        Ok(ends)
    }

    fn chain(&mut self, edge: &ast::Edge, scope: &mut Scope) -> Result<(), Error> {
        let vertices = match &edge.ty {
            EdgeTy::Pair(tail, head) => vec![tail, head],
            EdgeTy::Chain(vertices) => vertices.iter().collect(),
        };
        let mut attributes = scope.edge.clone();
        attributes.0.extend(self.attributes(&edge.attributes).0);
        let mut tails = Vec::new();
        for vertex in vertices {
            let heads = match vertex {
                Vertex::N(node) => self.nodes(&node.0, scope)?,
                Vertex::S(subgraph) => self.subgraph(subgraph, scope)?,
            };
            for &tail in &tails {
                heads.iter().try_for_each(|&(head, _)| self.edge(tail, head, &attributes))?;
            }
            tails = heads;
        }
        Ok(())
    }

    fn edge(&mut self, (tail, port): End, head: usize, attributes: &Attributes) -> Result<(), Error> {
        self.spend(attributes.bytes() + port.map_or(0, str::len) + EDGE_BYTES)?;
        if self.joined.as_mut().is_none_or(|joined| joined.insert((tail, head))) {
            let port = port.or(Some(attributes.get("tailport")).filter(|port| !port.is_empty())).map(str::to_owned);
            self.graph.edges.push(Edge { tail, head, port, attributes: attributes.clone() });
        }
        self.spend(0)
    }
}
