//! Reads students' drawings of Tactics' structures, and finds their mistakes.

/// A sentence in the language asked for.
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal $(,)?) => {
        match $language {
            warren_tactics::reports::Language::En => format!($english),
            warren_tactics::reports::Language::Es => format!($spanish),
        }
    };
}

mod judgement;
mod mistake;

pub use judgement::{Assessment, Drawing, Field, Judgement, Subject, Summary, Verdict};
pub use mistake::Mistake;
use warren_engine::{Dot, Refusal, dot::Graph};
use warren_tactics::{Action, Event, Setup, Tactics, TroopId, reports::Language};

pub struct Truth(Setup, usize);
#[derive(Clone, Debug)]
pub struct IllegalOrder {
    pub index: usize,
    pub refusal: Refusal,
}
#[derive(Clone, Debug)]
pub struct Difference {
    pub mistake: Mistake,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    pub order: usize,
    pub troop: TroopId,
    pub bug: Option<Bug>,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bug {
    RootStays,
    TwoChildrenStay,
    OverwritesSibling,
    HeirsChildLost,
}
impl Difference {
    pub fn say(&self, language: Language) -> String {
        self.mistake.say(language).to_owned()
    }
}
impl Blame {
    pub fn say(&self, _: Language) -> String {
        self.troop.to_string()
    }
}
impl Bug {
    pub fn say(self, _: Language) -> &'static str {
        ""
    }
}
impl Truth {
    pub fn new(setup: Setup, orders: Vec<Action>) -> Result<Truth, IllegalOrder> {
        let mut game = Tactics::start(&setup).0;
        for (index, order) in orders.iter().enumerate() {
            game.order(*order).map_err(|refusal| IllegalOrder { index, refusal })?;
        }
        Ok(Truth(setup, orders.len()))
    }
    pub fn of_events(setup: Setup, events: &[Event]) -> Truth {
        Truth(setup, events.len())
    }
    pub fn orders(&self) -> usize {
        self.1
    }
    pub fn judge(&self, drawings: &[Drawing]) -> Assessment {
        let readings = self.0.readings;
        let unclear = |it: &Drawing| Judgement {
            file: it.file.clone(),
            subject: None,
            after: self.1,
            fits: vec![],
            verdict: Verdict::Unclear,
            readings,
            differences: vec![Difference { mistake: Mistake::Doubt }],
            not_shown: vec![],
            blame: None,
            credit: 0.0,
        };
        Assessment { readings, drawings: drawings.iter().map(unclear).collect() }
    }
    pub fn picture(&self, drawing: &Drawing, _: &Judgement, _: Language) -> Dot {
        Graph::pinned(&drawing.file).finish()
    }
}
