//! Lights Out and Four Numbers.

use serde_json::json;

use super::{Screen, keyed, number, shown, texts};
use crate::web::Page;

#[test]
fn presses_count_in_any_order_and_only_if_they_put_every_light_out() {
    for mut screen in keyed("lights-solve") {
        let mut presses = texts(&screen.json["value"]);
        presses.reverse();
        screen.expect(json!({ "taps": presses }), true);
        screen.expect(json!({ "taps": ([&presses[..], &["1,1".into(), "1,1".into()]].concat()) }), true);
        let marking = screen.expect(json!({ "taps": presses[1..] }), false);
        // The press that was left out would have changed three to five lights.
        assert!((3..=5).contains(&shown(&marking).matches("light lit").count()));
    }
}

#[test]
fn a_wrong_no_is_shown_the_lights_going_out() {
    for mut screen in keyed("lights-possible") {
        let possible = screen.json["value"] == true;
        screen.expect(json!({ "yes": possible }), true);
        let marking = screen.expect(json!({ "yes": !possible }), false);
        assert_eq!(shown(&marking).contains("light lit"), !possible);
    }
}

#[test]
fn steps_are_counted_and_a_slip_is_pointed_at() {
    for mut screen in keyed("four-run") {
        let steps = number(&screen.json["value"]["steps"]);
        for said in 0..=steps + 1 {
            screen.expect(json!({ "fields": { "steps": format!(" {said}") } }), said == steps);
        }
        let slip = (number(&screen.json["value"]["rings"][1][2]) + 1).to_string();
        let marking = screen.expect(json!({ "fields": { "steps": "99", "1,3": slip } }), false);
        assert_eq!(marking["field"], "1,3");
    }
}

#[test]
fn every_corner_that_works_counts() {
    for mut screen in keyed("four-find") {
        let field = screen.mark(json!({}))["field"].as_str().unwrap().to_owned();
        let is_right = |corner: &usize| {
            screen.mark(json!({ "fields": { &field: corner.to_string() } }))["outcome"] == "right"
        };
        let right: Vec<usize> = (0..100).filter(is_right).collect();
        assert_eq!(json!(right), screen.json["value"]);
    }
}

#[test]
fn level_zero_takes_the_four_circles_of_one_step() {
    let mut page = Page::new();
    let dealt = page.call("practice", json!({ "kind": "four-run", "level": 0, "seed": "a" }));
    assert_eq!(dealt["form"]["fields"].as_array().unwrap().len(), 4);
    let mut screen =
        Screen { page, posed: json!({ "kind": "four-run", "level": 0, "input": "5,2,6,6" }), json: dealt };
    screen.expect(json!({ "fields": { "1,1": "3", "1,2": "4", "1,3": "0", "1,4": "1" } }), true);
    let slip = screen.expect(json!({ "fields": { "1,1": "3", "1,2": "8", "1,3": "0", "1,4": "1" } }), false);
    assert_eq!(slip["field"], "1,2");
    assert_eq!(screen.mark(json!({ "fields": { "1,1": "3" } }))["outcome"], "unfinished");
}
