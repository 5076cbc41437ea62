//! Keeping time, and showing its passing.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How long each of many like things took, and all of them together.
pub struct Timings {
    /// Shortest first.
    pub each: Vec<Duration>,
    total: Duration,
}

impl Timings {
    pub fn new(mut each: Vec<Duration>, total: Duration) -> Timings {
        each.sort_unstable();
        Timings { each, total }
    }

    pub fn per_second(&self) -> f64 {
        (self.each.len() as f64 / self.total.as_secs_f64()).round()
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        percentile_ms(&self.each, percent)
    }
}

pub fn percentile_ms(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() * percent / 100).map_or(0.0, |time| time.as_micros() as f64 / 1000.0)
}

pub async fn timed<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<Duration> {
    let began = Instant::now();
    work.await.map(|_| began.elapsed())
}

/// A progress bar that goes when it is dropped.
pub fn progress(name: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:14} {wide_bar}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps).with_style(style).with_message(name).with_finish(ProgressFinish::AndClear)
}

/// Shows a progress bar for work that should take about `length`.
pub async fn showing<T>(name: &'static str, length: Duration, work: impl Future<Output = T>) -> T {
    const STEP: Duration = Duration::from_millis(250);
    let bar = progress(name, (length.as_millis() / STEP.as_millis()) as u64);
    let mut work = std::pin::pin!(work);
    loop {
        if let Ok(result) = tokio::time::timeout(STEP, &mut work).await {
            return result;
        }
        bar.inc(1);
    }
}
