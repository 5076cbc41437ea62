//! Drawing pictures into a folder. Starting Graphviz is most of the cost, so it is started once for many.

use std::time::Duration;

use sha2::{Digest, Sha256};
use warren_graphviz::Graphviz;
use warren_protocol::reasons::NO_GRAPHVIZ;
use warren_protocol::reports::Format;

use super::Folder;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const HOW_TO_DRAW: &str = "Graphviz is not installed, so the pictures are DOT only. Install it (apt install graphviz, \
                           or brew install graphviz) and run again, or draw one with: dot -Tsvg -O FILE.dot";

pub fn extension(format: Format) -> &'static str {
    match format {
        Format::Dot => "dot",
        Format::Svg => "svg",
        Format::Png => "png",
        Format::Pdf => "pdf",
    }
}

impl Folder {
    /// Draws each DOT into the file that is named with it, and says of each why not, if it could not be drawn.
    /// A picture that this run has drawn already is copied.
    pub async fn draw(&self, drawings: Vec<(String, String)>, format: Format) -> anyhow::Result<Vec<Option<String>>> {
        let (mut failures, mut new, mut sources) = (vec![None; drawings.len()], Vec::new(), Vec::new());
        for (index, (name, source)) in drawings.into_iter().enumerate() {
            let hash: [u8; 32] = Sha256::digest(&source).into();
            if let Some(earlier) = self.pictures.borrow().get(&hash) {
                self.copy(earlier, &name)?;
            } else {
                new.push((index, name, hash));
                sources.push(source);
            }
        }
        let drawn = Graphviz::new("dot".into(), TIME_LIMIT).render_all(sources, format).await;
        for ((index, name, hash), drawn) in new.into_iter().zip(drawn) {
            match drawn {
                Ok(picture) => {
                    self.write(&name, &picture.data.0)?;
                    self.pictures.borrow_mut().insert(hash, name);
                }
                Err(refusal) if refusal.is(NO_GRAPHVIZ) => failures[index] = Some(HOW_TO_DRAW.to_owned()),
                Err(refusal) => failures[index] = Some(format!("{name} was not drawn: {refusal}")),
            }
        }
        Ok(failures)
    }

    /// Writes each DOT as `STEM.dot` and draws it beside that. Gives the extension of each one's best file, and why that
    /// is only the DOT, if it should not be.
    pub async fn write_and_draw(
        &self,
        drawings: Vec<(String, String)>,
        format: Format,
    ) -> anyhow::Result<Vec<(&'static str, Option<String>)>> {
        drawings.iter().try_for_each(|(stem, source)| self.write(&format!("{stem}.dot"), source.as_bytes()))?;
        if format == Format::Dot {
            return Ok(vec![("dot", None); drawings.len()]);
        }
        let named = drawings.into_iter().map(|(stem, source)| (format!("{stem}.{}", extension(format)), source));
        let failures = self.draw(named.collect(), format).await?;
        Ok(failures
            .into_iter()
            .map(|failure| (if failure.is_some() { "dot" } else { extension(format) }, failure))
            .collect())
    }
}
