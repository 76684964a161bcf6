//! The Triumph solver, against the reference values and a plain twin.

pub mod twin;

use pencilproof::{Budget, ErrorKind, Options, Solution, Solver};
use serde_json::{Value, json};

use crate::support::table;
use twin::{Dice, Twin};

pub fn solve_with(game: &str, input: &str, one_move: bool, budget: &Budget) -> pencilproof::Result<Solution> {
    Solver::new(game, &Options::default().with("one_move", one_move))?.solve(input, budget)
}

pub fn solve(game: &str, input: &str) -> Value {
    solve_with(game, input, false, &Budget::default()).unwrap().fields.into()
}

/// Compares the engine with the twin, and gives the margin.
#[track_caller]
pub fn assert_agrees(game: &str, twin: &Twin) -> i32 {
    let (board, (margin, best)) = (twin.text(), twin.solve());
    let solved = solve(game, &board);
    let found = json!([solved["margin"], solved["best_moves"], solved["rainbows_already"]]);
    assert_eq!(found, json!([margin, best, twin.rainbows()]), "{board}");
    let one = solve_with(game, &board, true, &Budget::default()).unwrap().fields;
    assert!(one["margin"] == margin && best.iter().any(|play| one["best_move"] == *play), "{board}: {one:?}");
    margin
}

#[test]
fn every_reference_row_matches() {
    // All the best moves of the one board of side 7 would take most of this file's time.
    let (quick, slow): (Vec<_>, Vec<_>) =
        table("triumph-values.tsv").into_iter().partition(|row| row[1] != "15");
    assert_eq!((quick.len(), slow.len()), (218, 1));
    for row in &quick {
        let solved = solve("triumph", &row[0]);
        let moves: Vec<&str> = row[4].split(' ').collect();
        assert_eq!(
            [&solved["rainbows_already"], &solved["margin"]].map(Value::to_string),
            row[2..4],
            "{}",
            row[0]
        );
        assert_eq!(solved["best_moves"], json!(moves), "{}", row[0]);
        assert_eq!(solved["best_move"], moves[0]);
    }
    let solved = solve_with("triumph", &slow[0][0], true, &Budget::default()).unwrap().fields;
    assert_eq!(solved["margin"].to_string(), slow[0][3]);
    assert!(
        slow[0][4].split(' ').any(|play| solved["best_move"] == play) && solved.get("best_moves").is_none()
    );
}

#[test]
fn random_positions_agree_with_the_twin() {
    let mut dice = Dice(1);
    let margins: Vec<i32> = (0..150)
        .map(|round| assert_agrees("triumph", &Twin::random(2, 3 + dice.below(6), 1 + round % 5, &mut dice)))
        .collect();
    assert!([-1, 0, 1, 2, 3].iter().all(|margin| margins.contains(margin)), "{margins:?}");
}

/// Bounds and dominated colours matter most where empty vertices touch. Sides 8 and 9 have different
/// types of position.
#[test]
fn clusters_agree_with_the_twin() {
    let mut dice = Dice(4);
    for round in 0..240 {
        let side = [8, 8, 8, 9][round % 4];
        let mut twin = Twin::random(2, side, 1, &mut dice);
        while twin.moves().len() < 3 * (3 + round / 4 % 4) {
            let cell = &twin.cells[dice.below(twin.cells.len())];
            let vertex = cell[dice.below(3)];
            let is_inner = twin.cells.iter().filter(|cell| cell.contains(&vertex)).count() == 6;
            if is_inner && cell.iter().any(|&other| twin.colours[other] == '.') {
                twin.colours[vertex] = '.';
            }
        }
        assert_agrees("triumph", &twin);
    }
}

/// Scattered vertices have more cells round them than one word holds.
#[test]
fn a_large_board_is_the_sum_of_its_lone_vertices() {
    let mut twin = Twin::random(2, 30, 0, &mut Dice(2));
    let lone = |name: &[usize]| name[0].is_multiple_of(3) && name[1] % 3 == 2 && name[1] < name[0];
    let lone: Vec<usize> =
        (0..twin.names.len()).filter(|&vertex| lone(&twin.names[vertex])).take(32).collect();
    lone.iter().for_each(|&vertex| twin.colours[vertex] = '.');
    let mut prizes: Vec<i32> =
        twin.values(1).chunks(3).map(|at| at.iter().map(|m| m.1).max().unwrap()).collect();
    prizes.sort_unstable();
    assert_eq!(solve("triumph", &twin.text())["margin"], prizes.iter().fold(0, |rest, prize| prize - rest));
}

#[test]
fn a_tiny_table_gives_the_same_answers() {
    for row in table("triumph-values.tsv").iter().filter(|row| row[1] == "9").take(3) {
        let solved = solve_with("triumph", &row[0], true, &Budget::default().with_memory(0)).unwrap();
        assert_eq!(solved.fields["margin"].to_string(), row[3]);
    }
}

#[test]
fn a_limit_gives_no_answer() {
    let stopped = |side, budget: Budget| {
        let board = Twin::random(2, side, usize::MAX, &mut Dice(3)).text();
        solve_with("triumph", &board, true, &budget).unwrap_err().kind()
    };
    assert_eq!(stopped(8, Budget::default().with_steps(5_000)), ErrorKind::Stopped);
    assert_eq!(stopped(9, Budget::default().with_watcher(|_| false)), ErrorKind::Stopped);
    assert_eq!(stopped(10, Budget::default()), ErrorKind::Stopped);
}

#[test]
fn a_game_is_solved_from_its_last_move() {
    assert_eq!(solve("triumph", "R/RR/G.R/G..B/GGBBB 3,2,B"), solve("triumph", "R/RR/GBR/G..B/GGBBB"));
    let over = json!({ "margin": 0, "rainbows_already": 3, "best_move": null, "best_moves": [] });
    assert_eq!(solve("triumph", "R/GR/R.B/GGBB 3,2,B"), over);
}

#[test]
fn boards_are_read_as_people_type_them() {
    let clean = solve("triumph", "R/RR/G.R/G..B/GGBBB 3,2,B");
    for typed in [
        "r/rr/g.r/g..b/ggbbb 3,2,b",
        " R / R R / G . R / G . . B / G G B B B  3, 2, B ",
        "    R\n   R R\n  G . R\n G . . B\nG G B B B\n3,2,B\n",
        "R/\r\nRR/\r\nG.R/\r\nG..B/\r\nGGBBB/\r\n3,2,B",
        "R/RR/G.R\nG..B/GG\nBBB 3,2,B",
        "R RR G.R G..B GGBBB 3,2,B",
    ] {
        assert_eq!(solve("triumph", typed), clean, "{typed}");
    }
}

#[test]
fn bad_boards_are_refused_with_the_place_and_the_rule() {
    let huge = "R/".repeat(100_000);
    for (input, words) in [
        (
            "R/BB/G.B/GGBB",
            "vertex 2,1 is blue like the corner 4,4 opposite its side, but no colour may be on all",
        ),
        ("R/RB/G.B/GRBB", "vertex 4,2 is red"),
        ("R/RB/R.B/RGBB", "the corners 1,1 and 4,1 are both red"),
        ("R/R./G.B/GGBB", "vertex 2,2 is on the border but has no colour"),
        ("R/RB/G.B/GGB", "row 4 has 3 places, expected 4"),
        ("R/RB/GYB/GGBB", "row 3, place 2: `Y` is not a colour"),
        ("R/RB/G0B/GGBB", "`0` is not a colour"),
        ("R|R/BY", "has no layers"),
        ("", "too little"),
        (&huge, "too large"),
        ("R/RB/G.B/GGBB 3,2", "move 1: `3,2` is not a move"),
        ("R/RB/G.B/GGBB 3,2,Y", "has no yellow"),
        ("R/RB/G.B/GGBB 0,0,R", "no vertex 0,0"),
        ("R/RB/G.B/GGBB 3,2,R 3,2,G", "move 2: vertex 3,2 is already red"),
    ] {
        let error = solve_with("triumph", input, false, &Budget::default()).unwrap_err();
        assert!(error.message().contains(words) && error.hint().is_some(), "{words}: {error}");
    }
}

/// The engine judges a border by its corners. This is the rule as it is stated.
#[test]
fn a_border_is_legal_exactly_when_no_colour_is_on_all_three_sides() {
    let mut twin = Twin::read("R/RB/G.B/GGBB");
    let sides = [[0, 1, 3, 6], [0, 2, 5, 9], [6, 7, 8, 9]];
    let mut legal = 0;
    for number in 0..3usize.pow(9) {
        for (digit, vertex) in (0..).zip([0, 1, 2, 3, 5, 6, 7, 8, 9]) {
            twin.colours[vertex] = ['R', 'G', 'B'][number / 3usize.pow(digit) % 3];
        }
        let everywhere =
            |colour| sides.iter().all(|side| side.iter().any(|&vertex| twin.colours[vertex] == colour));
        let accepted = solve_with("triumph", &twin.text(), true, &Budget::default()).is_ok();
        assert_eq!(accepted, !"RGB".chars().any(everywhere), "{}", twin.text());
        legal += usize::from(accepted);
    }
    assert_eq!(legal, 6 * 64);
}
