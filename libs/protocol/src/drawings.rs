//! Judging what a student's program drew of a Tactics match. Army judges, and keeps nothing of it.

use serde_json::Value;
use warren_engine::Dot;
use warren_engine::text::{Fault, Faults};

use crate::reports::{Format, Report};
use crate::request::{messages, table};
use crate::{Blob, MatchId, Route};

table! {
    "drawing.compare": Compare => Comparison, Anyone, Slow, |_| Route::Army;
    "drawing.report": GetMarked => Report, Anyone, Slow, |_| Route::Reports;
    "drawing.draw": DrawMarked => Dot, Internal, Slow, |_| Route::Army;
}

messages! {
    /// Judges one student's drawings against a match, or against the maps, armies and orders that come with them.
    #[serde(deny_unknown_fields)]
    pub struct Compare {
        /// With a match, only the drawings among the files are used.
        #[serde(rename = "match")]
        pub id: Option<MatchId>,
        /// Takes the match as it was after this event; by default the latest.
        pub at: Option<u64>,
        pub files: Vec<SubmittedFile>,
        #[serde(default)]
        pub language: Language,
    }

    /// The language of a verdict's sentences, and of a marked picture.
    #[derive(Copy, PartialEq, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Language {
        #[default]
        En,
        Es,
    }

    /// One of a student's files.
    #[serde(deny_unknown_fields)]
    pub struct SubmittedFile {
        pub name: String,
        pub data: Blob,
        /// By default it is told from the file's content and name.
        pub used: Option<FileUse>,
    }

    /// What a file is used as.
    #[derive(Copy, PartialEq, Eq)]
    #[serde(tag = "as", rename_all = "kebab-case", deny_unknown_fields)]
    pub enum FileUse {
        /// Part of the map. With no `layer`, each cell goes to the layer of its terrain.
        Map { layer: Option<u32> },
        /// The army of player 1 or 2.
        Army { player: u8 },
        /// The orders that were played.
        Orders {},
        /// An exam's `exam.json`, which says after how many orders each drawing is saved.
        Exam {},
        /// DOT to judge.
        Drawing {
            /// How many orders had been played. By default as the exam says for its name, or else all.
            after: Option<usize>,
            /// Whether to try each later moment too, and take the one that fits best.
            #[serde(default)]
            or_later: bool,
        },
        /// Nothing.
        Unused { why: Option<WhyUnused> },
    }

    /// Why a file was left out unasked.
    #[derive(Copy, PartialEq, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum WhyUnused {
        /// It is a picture, an archive or the like.
        NotText,
        /// It is text of no known kind.
        Unknown,
        /// It is the same as a file that is used.
        Copy,
        /// Another file has its place.
        Spare,
    }

    /// What came of a student's files.
    #[derive(Default)]
    pub struct Comparison {
        /// What each file was used as, in the order given.
        pub files: Vec<FileUse>,
        /// What no file is used as, and one must be.
        pub missing: Vec<FileUse>,
        pub faults: Faults,
        pub warnings: Vec<Fault>,
        /// How many orders the match has.
        pub orders: usize,
        /// Each drawing's verdict as in `warren compare --json`, in the order given. There are none while a file is
        /// missing or has a fault.
        pub drawings: Vec<Value>,
    }

    /// Asks for a student's drawing beside the truth, with the differences marked.
    #[serde(deny_unknown_fields)]
    pub struct GetMarked {
        pub compare: Compare,
        /// Which of its drawings, counted from 0.
        #[serde(default)]
        pub drawing: usize,
        #[serde(default)]
        pub format: Format,
    }

    /// Reports asks army for the DOT of a marked picture, on behalf of the asker.
    pub struct DrawMarked {
        pub compare: Compare,
        pub drawing: usize,
    }

    /// A message to the report queue that brings one student's drawings of a match.
    #[serde(deny_unknown_fields)]
    pub struct QueueComparison {
        /// Without one, the asker is a spectator.
        pub token: Option<String>,
        #[serde(rename = "match")]
        pub id: MatchId,
        /// Always `compare`.
        pub report: String,
        /// The state after this event; by default the latest.
        pub at: Option<u64>,
        /// The DOT of one drawing.
        pub drawing: Option<String>,
        /// Or several drawings, which one set of readings must explain.
        #[serde(default)]
        pub drawings: Vec<NamedDrawing>,
        #[serde(default)]
        pub format: ComparisonFormat,
        /// Which of `drawings` a picture is of, counted from 0.
        #[serde(default)]
        pub picture: usize,
        #[serde(default)]
        pub language: Language,
    }

    /// One of several drawings.
    #[serde(deny_unknown_fields)]
    pub struct NamedDrawing {
        /// What its verdict calls it.
        pub file: String,
        /// Its DOT.
        pub drawing: String,
    }

    /// `json` asks for the verdicts, and the others for a marked picture.
    #[derive(Copy, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum ComparisonFormat {
        #[default]
        Json,
        Dot,
        Svg,
        Png,
        Pdf,
    }

    /// The report queue's verdicts, as `application/json`: what `warren compare --json` prints.
    pub struct QueueVerdicts {
        pub drawings: Vec<Value>,
    }
}

impl ComparisonFormat {
    /// The picture's format, if a picture is asked for.
    pub fn of_picture(self) -> Option<Format> {
        match self {
            ComparisonFormat::Json => None,
            ComparisonFormat::Dot => Some(Format::Dot),
            ComparisonFormat::Svg => Some(Format::Svg),
            ComparisonFormat::Png => Some(Format::Png),
            ComparisonFormat::Pdf => Some(Format::Pdf),
        }
    }
}
