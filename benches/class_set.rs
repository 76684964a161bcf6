//! Times `pencilproof worksheet` for a class and for a whole school, keys included.
//!
//! Run with `cargo bench --bench class_set`. Add `-- PROGRAM` to time another build in turn with this one.
//! CPU time and memory are reported where `/proc` gives them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PAIR: &str = "sprouts-move,sperner-fill";
const MIXED: &str = "sprouts-lives,sprouts-foul,sprouts-winner,sperner-count,sperner-doors,triumph-move";
const RUNS: usize = 5;
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    cpu_ticks: Option<u64>,
    time: Duration,
    peak_kilobytes: Option<u64>,
}

#[derive(Clone, Copy)]
struct Case {
    pupils: usize,
    count: usize,
    level: usize,
    kinds: &'static str,
}

fn main() {
    let others = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let others = others.map(|path| std::path::absolute(path).expect("a program's path"));
    let programs: Vec<PathBuf> =
        std::iter::once(env!("CARGO_BIN_EXE_pencilproof").into()).chain(others).collect();
    let classes = [PAIR, MIXED]
        .into_iter()
        .flat_map(|kinds| (1..=3).map(move |level| Case { pupils: 30, count: 6, level, kinds }));
    let school = Case { pupils: 1_000, count: 10, level: 3, kinds: "sperner-count" };
    println!(
        "pupils  puzzles each  kinds  level  then for each program, median seconds, CPU seconds and peak MB"
    );
    for (case, runs) in classes.map(|case| (case, RUNS)).chain([(school, 1)]) {
        let rounds: Vec<Vec<_>> =
            (0..runs).map(|_| programs.iter().map(|program| class_set(program, case)).collect()).collect();
        print!("{:6}  {:12}  {:5}  {:5}", case.pupils, case.count, case.kinds.split(',').count(), case.level);
        for program in 0..programs.len() {
            let mut results = Vec::from_iter(rounds.iter().map(|round| round[program]));
            results.sort();
            let Cost { cpu_ticks, time, peak_kilobytes } = results[runs / 2];
            let cpu = cpu_ticks
                .map_or_else(|| "?".to_owned(), |ticks| format!("{:.2}", ticks as f64 / TICKS_A_SECOND));
            let peak =
                peak_kilobytes.map_or_else(|| "?".to_owned(), |kilobytes| (kilobytes / 1024).to_string());
            print!("  {:7.2} {cpu:>6} {peak:>5}", time.as_secs_f64());
        }
        println!();
    }
}

fn class_set(program: &Path, Case { pupils, count, level, kinds }: Case) -> Cost {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let names: String = (0..pupils).map(name).collect();
    std::fs::write(folder.path().join("class.txt"), names).expect("a class list");
    let ticks_before = childrens_cpu_ticks();
    let start = Instant::now();
    let mut child = Command::new(program)
        .args(["worksheet", "--kind", kinds, "--level", &level.to_string(), "--count", &count.to_string()])
        .args(["--seed", "bench", "--roster", "class.txt", "--out", "set"])
        .current_dir(folder.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .expect("pencilproof starts");
    let mut peak = None;
    while child.try_wait().expect("pencilproof can be watched").is_none() {
        peak = peak.max(peak_kilobytes(child.id()));
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().is_ok_and(|status| status.success()), "the class set failed");
    let time = start.elapsed();
    let cpu_ticks = childrens_cpu_ticks().zip(ticks_before).map(|(after, before)| after - before);
    Cost { cpu_ticks, time, peak_kilobytes: peak }
}

/// A line of a class list, which differs for each `number`.
fn name(number: usize) -> String {
    let letters = [number / 676, number / 26 % 26, number % 26].map(|place| char::from(b'a' + place as u8));
    format!("Ada Mc{}\n", String::from_iter(letters))
}

/// The user and system time of all the programs that this one has waited for.
fn childrens_cpu_ticks() -> Option<u64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    fields.skip(13).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum()
}

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}
