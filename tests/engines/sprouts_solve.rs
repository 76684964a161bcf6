//! The Sprouts solver, against published values and the plain twin.

use pencilproof::{Budget, ErrorKind, Options, Solver};
use serde_json::Value;

use crate::sprouts_twin::{Brute, random_game};
use crate::support::{repo, table};

/// Far beyond any search.
const HOPELESS: &str = "99";

/// Solves each input in turn with these options switched on. With `fresh`, each starts from nothing.
pub fn batch(switches: &[&str], inputs: impl IntoIterator<Item = impl ToString>) -> Vec<Value> {
    let options = switches.iter().fold(Options::default(), |options, name| options.with(name, true));
    let mut solver = Solver::new("sprouts", &options).unwrap();
    let mut results = Vec::new();
    for input in inputs {
        if switches.contains(&"fresh") {
            solver = Solver::new("sprouts", &options).unwrap();
        }
        results.push(solver.solve(&input.to_string(), &Budget::default()).unwrap().fields.into());
    }
    results
}

fn fresh_solver() -> Solver {
    Solver::new("sprouts", &Options::default().with("fresh", true)).unwrap()
}

#[test]
fn every_reference_nimber_matches_and_every_winning_move_wins() {
    let rows = table("sprouts-nimbers.tsv");
    let results = batch(&["nimber"], rows.iter().map(|row| &row[0]));
    assert_eq!(results.len(), 800);
    for (row, result) in rows.iter().zip(&results) {
        assert_eq!(result["nimber"].to_string(), row[2], "{row:?}");
        assert_eq!(result["to_move_wins"], row[2] != "0", "{row:?}");
        assert_eq!(result["winning_move"].is_string(), row[2] != "0", "{row:?}");
    }
    let reached = batch(&[], results.iter().filter_map(|result| result["winning_move"].as_str()));
    assert!(reached.iter().all(|result| result["to_move_wins"] == false));
}

/// The winners are those of Applegate, Jacobson and Sleator (1991).
#[test]
fn search_finds_the_published_winners_up_to_eleven_dots() {
    let results = batch(&["fresh"], 1..=11);
    let won = (1..=11).zip(&results).filter(|(_, result)| result["to_move_wins"] == true);
    assert_eq!(Vec::from_iter(won.clone().map(|(dots, _)| dots)), [3, 4, 5, 9, 10, 11]);
    let records = won.map(|(dots, result)| format!("{dots}+ {}", result["winning_move"].as_str().unwrap()));
    assert!(batch(&["fresh"], records).iter().all(|result| result["to_move_wins"] == false));
}

#[test]
fn random_games_agree_with_the_plain_twin() {
    let games = (0..60).flat_map(|seed| random_game(2 + seed as usize % 5, seed));
    let positions: Vec<_> = games.filter(|position| position.total_lives() <= 10).collect();
    let mut brute = Brute::default();
    for (position, result) in positions.iter().zip(batch(&["nimber"], positions.iter().map(|p| p.notation())))
    {
        assert_eq!(result["nimber"], brute.nimber(position), "{}", position.notation());
    }
}

#[test]
fn winning_moves_in_published_games_are_legal_and_win() {
    let text = std::fs::read_to_string(repo("tests/data/sprouts-games.txt")).unwrap();
    let mut records = Vec::new();
    for line in text.lines().filter(|line| line.starts_with("8+")) {
        let moves: Vec<&str> = line.split(' ').filter(|word| word.starts_with(char::is_numeric)).collect();
        records.extend((1..=moves.len()).map(|count| moves[..count].join(" ")));
    }
    let results = batch(&[], &records);
    let played = records.iter().zip(&results);
    let played: Vec<_> = played
        .filter_map(|(record, result)| Some(format!("{record} {}", result["winning_move"].as_str()?)))
        .collect();
    assert!(played.len() >= 5);
    assert!(batch(&[], played).iter().all(|result| result["to_move_wins"] == false));
}

#[test]
fn little_memory_slows_a_search_or_stops_it_but_never_misleads_it() {
    let mut solver = fresh_solver();
    let error = solver.solve(HOPELESS, &Budget::default().with_memory(1 << 20)).unwrap_err();
    assert!(error.kind() == ErrorKind::Stopped && error.message().contains("memory"), "{error}");
    // Left alone, this search fills several times as much.
    let solution = solver.solve("12", &Budget::default().with_memory(3 << 20)).unwrap();
    assert_eq!(solution.fields["to_move_wins"], false);
}

#[test]
fn a_stopped_solver_carries_on() {
    let mut solver = fresh_solver();
    let mut tries = (0..).map(|_| solver.solve("9", &Budget::default().with_steps(50)));
    assert_eq!(tries.next().unwrap().unwrap_err().kind(), ErrorKind::Stopped);
    assert_eq!(tries.take(200).find_map(Result::ok).unwrap().fields["to_move_wins"], true);
}
