//! Fits the weights that steer the Sprouts search, going on from the stored ones. It takes a proof whose
//! lands it learns from, a number of rounds, and the most steps that the search of one land may take:
//!
//! ```sh
//! cargo run --release --example fit_sprouts -- sprouts-all.txt 600 12000
//! ```

use std::path::Path;

const FILE: &str = "src/games/sprouts/solver/weights.tsv";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [proof, rounds, steps] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a proof file, a number of rounds and a number of steps".into());
    };
    let proof = std::fs::read(proof)?;
    let table = pencilproof::fit_sprouts(&proof, rounds.parse()?, steps.parse()?, |round| {
        eprint!("\rRound {round}")
    })?;
    std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE), table)?;
    println!("\nWrote {FILE}");
    Ok(())
}
