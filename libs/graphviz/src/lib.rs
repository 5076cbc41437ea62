//! Running Graphviz, with bounds on how long it runs and how much it writes.

use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;
use warren_engine::Dot;
use warren_protocol::reasons::{DRAWING_FAILED, NO_GRAPHVIZ, REPORT_TOO_LARGE, REPORT_TOO_SLOW};
use warren_protocol::reports::{Format, Report};
use warren_protocol::{Blob, Refusal};

/// As base64 and in its envelope, this still fits the 16 MiB of one message.
const MAX_REPORT_BYTES: usize = (12 << 20) - (64 << 10);
/// An SVG above this size loses its comments and tooltips, which are a tenth of it.
const PLAIN_SVG_BYTES: usize = 4 << 20;
const SVG: &str = "image/svg+xml";
const MAX_STDERR_BYTES: usize = 64 << 10;
/// In inches, at 96 pixels each. A larger PNG is scaled down, since its pixels are all held in memory.
const PNG_SIZE: &str = "-Gsize=80,80";

/// The `dot` program, and the limits that it runs under.
pub struct Graphviz {
    program: PathBuf,
    time_limit: Duration,
}

impl Graphviz {
    pub fn new(program: PathBuf, time_limit: Duration) -> Graphviz {
        Graphviz { program, time_limit }
    }

    /// The drawing as a file. DOT needs no Graphviz.
    pub async fn render(&self, dot: Dot, format: Format) -> Result<Report, Refusal> {
        self.render_source(dot.source, format).await
    }

    async fn render_source(&self, source: String, format: Format) -> Result<Report, Refusal> {
        let (content_type, data) = match format {
            Format::Dot => ("text/vnd.graphviz", source.into_bytes()),
            Format::Svg => (SVG, slim(self.run(&source, &["-Tsvg"]).await?)),
            Format::Png => ("image/png", self.run(&source, &["-Tpng", PNG_SIZE]).await?),
            Format::Pdf => ("application/pdf", self.run(&source, &["-Tpdf"]).await?),
        };
        REPORT_TOO_LARGE.unless(data.len() <= MAX_REPORT_BYTES)?;
        Ok(Report { content_type: content_type.to_owned(), data: Blob(data) })
    }

    /// As [`render`](Self::render) of each DOT text. SVGs share one run of the program, which saves starting it for each.
    pub async fn render_all(&self, sources: Vec<String>, format: Format) -> Vec<Result<Report, Refusal>> {
        if format == Format::Svg
            && sources.len() > 1
            && let Some(reports) = self.svgs(&sources).await
        {
            return reports.into_iter().map(Ok).collect();
        }
        // One at a time, a drawing that fails spoils no other.
        let mut reports = Vec::new();
        for source in sources {
            reports.push(self.render_source(source, format).await);
        }
        reports
    }

    async fn svgs(&self, sources: &[String]) -> Option<Vec<Report>> {
        let output = String::from_utf8(self.run(&sources.join("\n"), &["-Tsvg"]).await.ok()?).ok()?;
        // In text, Graphviz escapes the angle brackets.
        let svgs =
            output.trim_end().split_inclusive("</svg>").map(|svg| slim(format!("{}\n", svg.trim_start()).into()));
        let fitting = svgs.filter(|svg| svg.len() <= MAX_REPORT_BYTES);
        let reports: Vec<Report> =
            fitting.map(|svg| Report { content_type: SVG.to_owned(), data: Blob(svg) }).collect();
        (reports.len() == sources.len()).then_some(reports)
    }

    async fn run(&self, source: &str, arguments: &[&str]) -> Result<Vec<u8>, Refusal> {
        let drawn = tokio::time::timeout(self.time_limit, self.draw(source, arguments)).await;
        drawn.map_err(|_| REPORT_TOO_SLOW.with("seconds", self.time_limit.as_secs()))?
    }

    /// The drawing's text names its own layout engine. Dropping this future kills the program.
    async fn draw(&self, source: &str, arguments: &[&str]) -> Result<Vec<u8>, Refusal> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => NO_GRAPHVIZ.into(),
            _ => DRAWING_FAILED.with("cause", error),
        };
        let mut command = Command::new(&self.program);
        // With SERVER_NAME set, Graphviz opens no file that a drawing names.
        command.args(arguments).env("SERVER_NAME", "warren").env_remove("GV_FILE_PATH").kill_on_drop(true);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(failed)?;

        let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let feed = async {
            if let Some(mut stdin) = stdin {
                // If the program stops reading, its exit status says why.
                let _closed = stdin.write_all(source.as_bytes()).await;
            }
            Ok(())
        };
        let output = async {
            let output = read(stdout, 2 * MAX_REPORT_BYTES).await.map_err(failed)?;
            REPORT_TOO_LARGE.unless(output.len() < 2 * MAX_REPORT_BYTES).map(|()| output)
        };
        let complaints = async {
            let Some(mut stderr) = stderr else { return Ok(Vec::new()) };
            let first = read(Some(&mut stderr), MAX_STDERR_BYTES).await.map_err(failed)?;
            tokio::io::copy(&mut stderr, &mut tokio::io::sink()).await.map_err(failed)?;
            Ok(first)
        };
        let ((), output, complaints) = tokio::try_join!(feed, output, complaints)?;
        let status = child.wait().await.map_err(failed)?;
        if !status.success() {
            let complaints = String::from_utf8_lossy(&complaints);
            let cause = complaints.lines().next().map_or_else(|| status.to_string(), str::to_owned);
            return Err(DRAWING_FAILED.with("cause", cause));
        }
        Ok(output)
    }
}

async fn read(pipe: Option<impl AsyncRead + Unpin>, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        pipe.take(limit as u64).read_to_end(&mut bytes).await?;
    }
    Ok(bytes)
}

fn slim(svg: Vec<u8>) -> Vec<u8> {
    if svg.len() <= PLAIN_SVG_BYTES {
        return svg;
    }
    let is_aside = |line: &str| line.starts_with("<!--") && line.ends_with("-->\n") || line.starts_with("<title>");
    String::from_utf8_lossy(&svg).split_inclusive('\n').filter(|line| !is_aside(line)).collect::<String>().into_bytes()
}

#[cfg(test)]
mod tests {
    use warren_engine::dot::{Edge, Graph, Layout, Node};

    use super::*;

    fn graphviz(program: &str, time_limit: Duration) -> Graphviz {
        Graphviz::new(program.into(), time_limit)
    }

    fn installed() -> Graphviz {
        graphviz("dot", Duration::from_secs(120))
    }

    fn small() -> Dot {
        let mut graph = Graph::pinned("Two");
        graph.node(Node::new("a").at(0.0, 0.0)).node(Node::new("b").at(100.0, 0.0)).edge(Edge::new("a", "b"));
        graph.finish()
    }

    #[tokio::test]
    async fn each_format_is_a_file_of_its_type() {
        let formats: [(Format, &str, &[u8]); 4] = [
            (Format::Dot, "text/vnd.graphviz", b"digraph"),
            (Format::Svg, "image/svg+xml", b"<?xml"),
            (Format::Png, "image/png", b"\x89PNG"),
            (Format::Pdf, "application/pdf", b"%PDF"),
        ];
        for (format, content_type, start) in formats {
            let report = installed().render(small(), format).await.unwrap();
            assert!(report.content_type == content_type && report.data.0.starts_with(start), "{format:?}");
        }
    }

    #[tokio::test]
    async fn many_drawings_come_out_in_order_and_a_broken_one_spoils_no_other() {
        let titled = |title| {
            let mut graph = Graph::pinned(title);
            graph.node(Node::new("</svg>").at(0.0, 0.0));
            graph.finish().source
        };
        let broken = "digraph {".to_owned();
        let svgs = installed().svgs(&[titled("First"), titled("Second")]).await.unwrap();
        let mixed = installed().render_all(vec![titled("First"), broken, titled("Second")], Format::Svg).await;
        assert!(mixed[1].is_err());
        for (report, title) in svgs.iter().chain(mixed.iter().flatten()).zip(["First", "Second"].repeat(2)) {
            let svg = String::from_utf8_lossy(&report.data.0);
            assert!(svg.starts_with("<?xml") && svg.ends_with("</svg>\n") && svg.contains(title), "{svg}");
        }
    }

    #[tokio::test]
    async fn without_graphviz_there_is_still_dot() {
        let missing = graphviz("graphviz-is-not-installed", Duration::from_secs(120));
        assert!(missing.render(small(), Format::Svg).await.unwrap_err().is(NO_GRAPHVIZ));
        assert_eq!(missing.render(small(), Format::Dot).await.unwrap().data.0, small().source.as_bytes());
    }

    #[tokio::test]
    async fn a_failure_is_told_in_graphviz_s_words() {
        let broken = Dot { source: "digraph {".to_owned(), layout: Layout::Ranked };
        let refusal = installed().render(broken, Format::Svg).await.unwrap_err();
        assert!(refusal.is(DRAWING_FAILED) && refusal.message.contains("syntax error"), "{refusal}");
    }

    #[tokio::test]
    async fn a_slow_drawing_is_stopped() {
        let mut tangle = Graph::ranked("Takes hours");
        for (from, to) in (0..300).flat_map(|from| (1..20).map(move |step| (from, (from * step + 7) % 300))) {
            tangle.edge(Edge::new(from.to_string(), to.to_string()));
        }
        let hasty = graphviz("dot", Duration::from_millis(200));
        assert!(hasty.render(tangle.finish(), Format::Svg).await.unwrap_err().is(REPORT_TOO_SLOW));
    }
}
