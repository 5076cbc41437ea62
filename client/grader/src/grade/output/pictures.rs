//! The marked pictures. Graphviz is most of the time that a class takes, so no picture is drawn twice.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;
use sha2::{Digest, Sha256};
use warren_graphviz::Graphviz;
use warren_protocol::reasons::NO_GRAPHVIZ;
use warren_protocol::reports::Format;

use super::Folder;
use crate::grade::examine::Picture;
use crate::grade::result::Grade;

const TIME_LIMIT: Duration = Duration::from_secs(25);
const HOW_TO_DRAW: &str = "Graphviz is not installed, so the marked pictures are DOT only. Install it (apt install \
                           graphviz, or brew install graphviz) and grade again";

pub struct Pictures {
    graphviz: Graphviz,
    format: Format,
    /// Where each was written, by the hash of its DOT.
    drawn: RefCell<HashMap<[u8; 32], String>>,
}

impl Pictures {
    pub fn new(format: Format) -> Pictures {
        Pictures { graphviz: Graphviz::new("dot".into(), TIME_LIMIT), format, drawn: RefCell::default() }
    }

    /// A picture that cannot be drawn is left as DOT, with a remark.
    pub async fn write(&self, folder: &Folder, grade: &mut Grade, pictures: Vec<Picture>) -> anyhow::Result<()> {
        let (key, extension) = (grade.reports.clone(), json!(self.format));
        let path = |name: &str| format!("{key}/{name}");
        let (mut new, mut dots) = (Vec::new(), Vec::new());
        for Picture { place, marked, handed_in } in pictures {
            let drawing = &mut grade.drawings[place];
            // As text, and with a byte order mark, so that a browser shows it as it is.
            let source = drawing.source.insert(format!("handed-in-{}.txt", place + 1));
            folder.write(&path(source), format!("\u{feff}{handed_in}").as_bytes())?;
            let dot = drawing.picture.insert(format!("marked-{}.dot", place + 1));
            folder.write(&path(dot), marked.source.as_bytes())?;

            let name = format!("marked-{}.{}", place + 1, extension.as_str().unwrap_or_default());
            let hash: [u8; 32] = Sha256::digest(&marked.source).into();
            if let Some(earlier) = self.drawn.borrow().get(&hash) {
                folder.copy(earlier, &path(&name))?;
                drawing.picture = Some(name);
            } else if self.format != Format::Dot {
                new.push((place, name, hash));
                dots.push(marked.source);
            }
        }
        for ((place, name, hash), drawn) in new.into_iter().zip(self.graphviz.render_all(dots, self.format).await) {
            match drawn {
                Ok(picture) => {
                    folder.write(&path(&name), &picture.data.0)?;
                    self.drawn.borrow_mut().insert(hash, path(&name));
                    grade.drawings[place].picture = Some(name);
                }
                Err(refusal) if refusal.is(NO_GRAPHVIZ) => grade.remarks.push(HOW_TO_DRAW.to_owned()),
                Err(refusal) => grade.remarks.push(format!("{} is DOT only: {refusal}", path(&name))),
            }
        }
        Ok(())
    }
}
