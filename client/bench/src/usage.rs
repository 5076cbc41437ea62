//! What processes have cost, from Linux's `/proc`.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;

/// The counters of some processes at one moment.
struct Usage {
    at: Instant,
    /// By thread, since a process's own count is only in hundredths of a second.
    nanoseconds: HashMap<PathBuf, u64>,
    written: u64,
}

/// What was used between two moments.
pub struct Used {
    pub cpu: Duration,
    pub written: u64,
    pub took: Duration,
}

impl Usage {
    fn of(processes: &[u32]) -> anyhow::Result<Usage> {
        let number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
        let threads = processes.iter().flat_map(|id| fs::read_dir(format!("/proc/{id}/task"))).flatten().flatten();
        let running =
            |thread: PathBuf| Some((thread.clone(), number(&fs::read_to_string(thread.join("schedstat")).ok()?)?));
        let nanoseconds: HashMap<_, _> = threads.filter_map(|thread| running(thread.path())).collect();
        ensure!(!nanoseconds.is_empty(), "CPU time is read from /proc, which only Linux has");
        let written = |id| number(fs::read_to_string(format!("/proc/{id}/io")).ok()?.split_once("\nwrite_bytes:")?.1);
        Ok(Usage { at: Instant::now(), nanoseconds, written: processes.iter().filter_map(written).sum() })
    }

    /// A thread that has ended meanwhile is left out.
    fn since(&self, earlier: &Usage) -> Used {
        let more = |(thread, now): (_, &u64)| now.saturating_sub(earlier.nanoseconds.get(thread).copied().unwrap_or(0));
        let cpu = Duration::from_nanos(self.nanoseconds.iter().map(more).sum());
        Used { cpu, written: self.written.saturating_sub(earlier.written), took: self.at - earlier.at }
    }
}

impl Used {
    /// Adds up what is used in each second of `length`, so that no thread's work is lost with it.
    pub async fn during(length: Duration, processes: &[u32]) -> anyhow::Result<Used> {
        let (mut all, mut last) =
            (Used { cpu: Duration::ZERO, written: 0, took: Duration::ZERO }, Usage::of(processes)?);
        while all.took < length {
            tokio::time::sleep(Duration::from_secs(1)).await;
            let now = Usage::of(processes)?;
            let Used { cpu, written, took } = now.since(&last);
            (all, last) = (Used { cpu: all.cpu + cpu, written: all.written + written, took: all.took + took }, now);
        }
        Ok(all)
    }

    /// As a share of one core.
    pub fn cpu_percent(&self) -> f64 {
        (10_000.0 * self.cpu.div_duration_f64(self.took)).round() / 100.0
    }
}
