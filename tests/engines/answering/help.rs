//! A pupil who says that something cannot be done is given a start, and can finish from it.

use serde_json::{Value, json};

use super::sprouts::{can_last, read};
use super::{Screen, at_every_level, numbers_in, texts};
use crate::sprouts_twin::Brute;

impl Screen {
    /// The marking of a wrong claim that nobody can. It must leave the pupil's own picture in place.
    fn help(&mut self, is_yes: bool) -> Option<Value> {
        let marking = Some(self.mark(json!({ "yes": is_yes }))).filter(|it| it["outcome"] == "wrong")?;
        assert_eq!(marking["pictures"], json!([]), "{}", self.posed);
        Some(marking)
    }

    /// Whether some colours for the `open` circles, added to `taps`, are marked right.
    fn can_finish(&mut self, taps: Vec<String>, open: &[String], is_yes: bool) -> bool {
        let Some((circle, rest)) = open.split_first() else {
            return self.mark(json!({ "yes": is_yes, "taps": taps }))["outcome"] == "right";
        };
        (1..=3)
            .any(|times| self.can_finish([taps.clone(), vec![circle.clone(); times]].concat(), rest, is_yes))
    }
}

#[test]
fn the_colours_of_a_start_stay_and_lead_to_a_right_answer() {
    for (kind, nobody_can) in [("sperner-target", false), ("sperner-hidden", true), ("sperner-border", false)]
    {
        let mut helped = 0;
        for mut screen in at_every_level(kind, 3) {
            let Some(marking) = screen.help(nobody_can) else { continue };
            let start = texts(&marking["start"]);
            let open = Vec::from_iter(screen.targets().into_iter().filter(|key| !start.contains(key)));
            assert!(!start.is_empty() && screen.can_finish(start, &open, !nobody_can), "{}", screen.posed);
            helped += 1;
        }
        assert!(helped > 0, "{kind}");
    }
}

#[test]
fn a_winning_line_can_be_drawn_from_the_dot_that_is_pointed_at() {
    let mut brute = Brute::default();
    let mut helped = 0;
    for mut screen in at_every_level("sprouts-winner", 3) {
        let Some(marking) = screen.help(false) else { continue };
        let board = screen.start();
        assert!(board["targets"].as_array().unwrap().iter().any(|target| target["key"] == marking["target"]));
        let dot = numbers_in(marking["target"].as_str().unwrap())[0];
        let position = read(board["svg"].as_str().unwrap());
        let winning = brute.winning_moves(&position);
        assert!(winning.iter().any(|way| position.ends(way).contains(&dot)), "{}", screen.posed);
        helped += 1;
    }
    assert!(helped > 0);
}

#[test]
fn a_game_can_be_finished_on_time_from_the_first_move_that_is_given() {
    let mut helped = 0;
    for mut screen in at_every_level("sprouts-length", 3) {
        let Some(marking) = screen.help(false) else { continue };
        let wanted = numbers_in(&screen.input()).pop().unwrap();
        let [first] = &texts(&marking["start"])[..] else { panic!("{marking}") };
        let view = screen.draw(&screen.start(), first);
        assert!(can_last(&read(view["svg"].as_str().unwrap()), wanted - 1), "{}", screen.posed);
        helped += 1;
    }
    assert!(helped > 0);
}
