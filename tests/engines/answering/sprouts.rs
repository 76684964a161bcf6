//! The Sprouts kinds. Drawn lines are read back from the picture and judged by the plain twin.

use pencilproof::sprouts::Position;
use serde_json::{Value, json};

use super::{Screen, dealt, keyed, number, shown, texts};
use crate::sprouts_twin::{Brute, Picture, Plain};

pub fn read(svg: &str) -> Plain {
    Picture::read(svg).position().unwrap()
}

impl Screen {
    pub fn start(&self) -> Value {
        self.json["form"]["input"]["view"].clone()
    }

    pub fn moves(view: &Value) -> Vec<String> {
        let position: Position = view["state"]["record"].as_str().unwrap().parse().unwrap();
        position.legal_moves().map(|next| next.to_string()).collect()
    }

    pub fn draw(&mut self, view: &Value, next: &str) -> Value {
        self.page.call("sprouts-play", json!({ "state": view["state"], "move": next }))
    }
}

#[test]
fn counts_are_right_only_when_exact() {
    for (kind, field) in [("sprouts-lives", "lives"), ("sprouts-rooms", "rooms")] {
        for mut screen in keyed(kind) {
            let value = number(&screen.json["value"]);
            for said in [0, value - 1, value, value + 1] {
                shown(&screen.expect(json!({ "fields": { field: said.to_string() } }), said == value));
            }
        }
    }
}

#[test]
fn a_story_needs_all_three_parts() {
    for mut screen in keyed("sprouts-detective") {
        let [dots, moves] = ["dots", "moves"].map(|part| number(&screen.json["value"][part]));
        let winner = usize::from(screen.json["value"]["first_wins"] == false);
        let truth = [dots, moves, winner];
        for said in
            [truth, [dots + 1, moves, winner], [dots + 1, moves - 1, 1 - winner], [dots, moves, 1 - winner]]
        {
            let [dots, moves, winner] = said.map(|part| part.to_string());
            screen.expect(
                json!({ "fields": { "dots": dots, "moves": moves, "winner": winner } }),
                said == truth,
            );
        }
    }
}

#[test]
fn only_the_matching_pictures_count() {
    for mut screen in keyed("sprouts-same").step_by(3) {
        let matching = texts(&screen.json["value"]);
        screen.expect(json!({ "taps": matching }), true);
        let other =
            ["A", "B", "C", "D"].into_iter().find(|letter| !matching.contains(&letter.to_string())).unwrap();
        shown(&screen.expect(json!({ "taps": [&matching[0], other] }), false));
    }
}

#[test]
fn every_winning_line_counts_and_any_other_gets_a_winning_reply() {
    let (mut brute, mut tally) = (Brute::default(), [0, 0]);
    for mut screen in dealt("sprouts-move").chain(dealt("sprouts-winner")).step_by(2) {
        let start = screen.start();
        for next in Screen::moves(&start).iter().step_by(2) {
            let view = screen.draw(&start, next);
            let drawn = read(view["svg"].as_str().unwrap());
            let wins = !brute.wins(&drawn);
            let marking = screen.expect(json!({ "drawing": view["state"] }), wins);
            if !wins {
                let replied = read(shown(&marking));
                assert!(replied.lives.len() == drawn.lives.len() + 1 && !brute.wins(&replied));
            }
            tally[usize::from(wins)] += 1;
        }
        if screen.posed["kind"] == "sprouts-winner" {
            let loses = !brute.wins(&read(screen.text("svg")));
            screen.expect(json!({ "yes": false }), loses);
        }
    }
    assert!(tally.iter().all(|&times| times >= 3), "{tally:?}");
}

pub fn can_last(position: &Plain, moves: usize) -> bool {
    let next = position.moves();
    if moves == 0 {
        next.is_empty()
    } else {
        next.iter().any(|next| can_last(&position.play(next), moves - 1))
    }
}

#[test]
fn a_finish_counts_if_it_has_the_length_that_was_asked() {
    for mut screen in dealt("sprouts-length") {
        let wanted: usize = screen.input().rsplit(' ').next().unwrap().parse().unwrap();
        let nobody_can = !can_last(&read(screen.text("svg")), wanted);
        screen.expect(json!({ "yes": false }), nobody_can);
        let (mut view, mut made) = (screen.start(), 0);
        while let Some(next) = Screen::moves(&view).pop() {
            assert_ne!(screen.mark(json!({ "drawing": view["state"] }))["outcome"], "right");
            (view, made) = (screen.draw(&view, &next), made + 1);
        }
        screen.expect(json!({ "drawing": view["state"] }), made == wanted);
    }
}
