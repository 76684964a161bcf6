//! The calls that pages make, answered natively. `tests/browser` runs them in the module.

use pencilproof::{Budget, Engine, Options, Solver, Strings};
use serde_json::{Value, json};

use crate::support::table;

pub struct Page(Engine);

impl Page {
    pub fn new() -> Self {
        let mut page = Self(Engine::new(|_| {}));
        page.call("strings", json!({ "strings": Engine::strings(&Strings::default()) }));
        page
    }

    pub fn reply(&mut self, name: &str, args: Value) -> Value {
        let request = json!({ "name": name, "args": args }).to_string();
        serde_json::from_str(&self.0.answer(request.as_bytes())).unwrap()
    }

    #[track_caller]
    pub fn call(&mut self, name: &str, args: Value) -> Value {
        let mut reply = self.reply(name, args);
        assert!(reply["error"].is_null(), "{name}: {reply}");
        reply["value"].take()
    }

    /// Plays out a game of Triumph between two levels, and gives its last view.
    fn triumph(&mut self, side: usize, seed: usize, levels: [&str; 2]) -> Value {
        let seed = seed.to_string();
        let mut view = self.call("triumph-open", json!({ "size": side, "seed": seed }));
        for level in levels.iter().cycle().take((side - 1) * (side - 2) / 2) {
            let args = json!({ "record": view["state"]["record"], "seed": seed, "level": level });
            let next = self.call("triumph-choose", args);
            view = self.call("triumph-play", json!({ "state": view["state"], "move": next["move"] }));
        }
        view
    }

    /// Plays out a game of Sprouts between two levels, and gives the record before and after each move.
    pub fn sprouts(&mut self, start: &str, seed: usize, levels: [&str; 2]) -> Vec<String> {
        let mut records = vec![start.to_owned()];
        for level in levels.iter().cycle() {
            let record = records.last().unwrap();
            let args = json!({ "record": record, "seed": seed.to_string(), "level": level });
            let reply = self.reply("sprouts-choose", args);
            let Some(next) = reply["value"]["move"].as_str() else {
                assert_eq!(reply["error"]["message"], "the game is over");
                break;
            };
            records.push(format!("{record} {next}"));
        }
        records
    }
}

/// Whether the player to move wins a game of Sprouts, as the library solves it.
pub fn mover_wins(record: &str) -> bool {
    let mut solver = Solver::new("sprouts", &Options::default()).unwrap();
    solver.solve(record, &Budget::default()).unwrap().fields["to_move_wins"] == true
}

#[test]
fn triumph_hints_are_reference_best_moves() {
    let mut page = Page::new();
    let playable = |row: &Vec<String>| row[0].split('/').count() > 4 && row[1].parse::<u8>().unwrap() <= 10;
    let rows: Vec<_> = table("triumph-values.tsv").into_iter().filter(playable).collect();
    assert!(rows.len() > 100);
    for row in rows {
        let hint = page.call("triumph-hint", json!({ "record": row[0], "seed": "" }));
        assert!(row[4].split(' ').any(|best| hint["move"] == best), "{row:?}: {hint}");
        let outcome = ["loss", "tie", "win"][(row[3].parse::<i32>().unwrap().signum() + 1) as usize];
        assert_eq!(hint["outcome"], outcome, "{row:?}");
    }
}

#[test]
fn each_level_beats_the_one_below_more_often_than_not() {
    let mut page = Page::new();
    for [weaker, stronger] in [["easy", "medium"], ["medium", "perfect"]] {
        let (mut sprouts, mut triumph) = (0, 0);
        for seed in 0..40 {
            let seat = seed % 2;
            let levels = if seat == 0 { [stronger, weaker] } else { [weaker, stronger] };
            sprouts += usize::from(page.sprouts("4+", seed, levels).len() % 2 == seat);
            triumph += usize::from(page.triumph(6, seed, levels)["winner"] == seat);
        }
        assert!(sprouts > 24 && triumph > 24, "{stronger} won {sprouts} and {triumph} of 40");
    }
}

#[test]
fn the_review_names_the_losers_last_winning_position() {
    let mut page = Page::new();
    let mut slips = 0;
    for seed in 0..40 {
        let records = page.sprouts(&format!("{}+", 2 + seed % 3), seed, ["easy", "easy"]);
        let loser = (records.len() - 1) % 2;
        let found = page.call("sprouts-review", json!({ "record": records.last(), "player": loser }));
        match (loser..records.len()).step_by(2).rfind(|&turn| mover_wins(&records[turn])) {
            None => assert_eq!(found["finding"], "never"),
            Some(turn) => {
                let after = |key: &str| format!("{} {}", records[turn], found[key]["move"].as_str().unwrap());
                assert_eq!(after("played"), records[turn + 1]);
                assert!(!mover_wins(&after("better")), "{found}");
                slips += 1;
            }
        }
    }
    assert!((10..40).contains(&slips), "{slips}");
}

#[test]
fn a_finished_game_cannot_take_a_hint_and_a_tie_has_no_winner() {
    let mut page = Page::new();
    let mut view = page.call("triumph-open", json!({ "record": "R/GB/R.B/R..R/GBGGB" }));
    assert!(view["note"].as_str().unwrap().contains("could tie"));
    for _ in 0..3 {
        let hint = page.call("triumph-hint", json!({ "record": view["state"]["record"], "seed": "" }));
        assert_eq!(hint["outcome"], "tie");
        view = page.call("triumph-play", json!({ "state": view["state"], "move": hint["move"] }));
    }
    assert_eq!((&view["over"], &view["winner"]), (&json!(true), &Value::Null));
    let late = page.reply("triumph-hint", json!({ "record": view["state"]["record"], "seed": "" }));
    assert_eq!(late["error"]["message"], "the game is over");
}

#[test]
fn the_routes_between_dots_are_all_the_moves() {
    let mut page = Page::new();
    let mut routes = |record: &str, dots: [usize; 2]| {
        page.call("sprouts-routes", json!({ "record": record, "dots": dots }))
    };
    // A loop at a lone dot may shut in any set of the other seven.
    assert_eq!(routes("8", [3, 3])["routes"].as_array().unwrap().len(), 128);
    // The two dots of a loop can be joined inside it, or outside it on either hand.
    let ways = routes("1+ 1(2)1", [2, 1])["routes"].take();
    let words: std::collections::BTreeSet<_> =
        ways.as_array().unwrap().iter().map(|way| way["words"].as_str()).collect();
    assert_eq!(words.len(), 3, "{ways}");
    assert!(routes("1+ 1(2)1", [2, 2])["refusal"].as_str().unwrap().contains("only one"));
}

#[test]
fn bad_requests_are_refused_with_a_reason() {
    let mut page = Page::new();
    let sprouts = page.call("sprouts-open", json!({ "size": 2 }))["state"].take();
    let triumph = page.call("triumph-open", json!({ "size": 4, "seed": "" }))["state"].take();
    let cases = [
        ("sprouts-opne", json!({}), "unknown call"),
        ("sprouts-open", json!({}), "dots is 0"),
        ("sprouts-open", json!({ "size": 9 }), "dots is 9"),
        ("sprouts-open", json!({ "record": "9- 1(10)2" }), "dots is 9"),
        (
            "sprouts-show",
            json!({ "state": { "record": "3", "sketch": sprouts["sketch"] } }),
            "not of this game",
        ),
        ("sprouts-routes", json!({ "record": "2", "dots": [0, 1] }), "numbered 1 to 2"),
        ("sprouts-choose", json!({ "record": "2", "seed": "", "level": "hard" }), "`hard`"),
        ("sprouts-review", json!({ "record": "2", "player": 0 }), "not over"),
        ("triumph-open", json!({ "size": 11, "seed": "" }), "side is 11"),
        ("triumph-open", json!({ "record": "R/RR/G.B/GGBB" }), "side is 3"),
        ("triumph-play", json!({ "state": triumph, "move": "1,1,G" }), "already red"),
        ("triumph-border", json!({ "state": triumph, "vertex": "1,1" }), "not on a side"),
    ];
    for (name, args, words) in cases {
        let reply = page.reply(name, args);
        assert!(
            reply["error"]["message"].as_str().is_some_and(|text| text.contains(words)),
            "{name}: {reply}"
        );
    }
    assert!(page.0.answer(b"{\"name\": \xff").contains("refused"));
}

/// No script needs these, and they would answer a printed puzzle from its position.
#[test]
fn there_is_no_call_that_solves_or_draws_any_input() {
    let mut page = Page::new();
    for name in ["solve", "draw", "tetra-review"] {
        let reply = page.reply(name, json!({ "game": "sprouts", "input": "3" }));
        assert_eq!(reply["error"]["message"], format!("unknown call `{name}`"));
    }
}
