//! The Sperner, Triumph and tetrahedron kinds. Colourings are read back from the picture by the plain twin.

use serde_json::{Value, json};

use super::{Screen, dealt, keyed, shown, texts};
use crate::triumph_puzzles::cases::{blots, could_hide, fillings};
use crate::triumph_puzzles::twin::Seen;

impl Screen {
    pub fn targets(&self) -> Vec<String> {
        let targets = self.json["form"]["input"]["targets"].as_array().unwrap();
        targets.iter().map(|target| target["key"].as_str().unwrap().to_owned()).collect()
    }

    pub fn after(&mut self, taps: &[String]) -> Value {
        self.page.call("puzzle-tap", json!({ "posed": self.posed, "taps": taps }))
    }

    pub fn board_after(&mut self, taps: &[String]) -> Seen {
        Seen::read(self.after(taps)["svg"].as_str().unwrap())
    }

    /// The taps that fill the board, in up to 81 ways.
    pub fn fillings(&self) -> Vec<Vec<String>> {
        let targets = self.targets();
        let taps = |way: usize| {
            let times = |place: usize| 1 + way / 3usize.pow(place as u32 % 4) % 3;
            targets.iter().enumerate().flat_map(|(place, key)| vec![key.clone(); times(place)]).collect()
        };
        (0..3usize.pow(targets.len().min(4) as u32)).map(taps).collect()
    }
}

#[test]
fn exactly_the_rainbows_must_be_shaded_and_the_triangle_that_fails_is_outlined() {
    for mut screen in dealt("sperner-count") {
        let board = Seen::read(screen.text("svg"));
        if !board.empties().is_empty() {
            let hidden = blots(&board).into_iter().map(|blot| could_hide(&board, &blot).pop_first().unwrap());
            let total = board.rainbows().len() + hidden.sum::<usize>();
            for typed in total - 1..=total + 2 {
                screen.expect(json!({ "fields": { "total": typed.to_string() } }), typed == total);
            }
            continue;
        }
        let rainbows =
            Vec::from_iter(board.rainbows().into_iter().map(|triangle| board.triangle_name(triangle)));
        screen.expect(json!({ "taps": rainbows }), true);
        let plain = screen.targets().into_iter().find(|key| !rainbows.contains(key)).unwrap();
        let marking =
            screen.expect(json!({ "taps": ([&rainbows[..], std::slice::from_ref(&plain)].concat()) }), false);
        let outline = shown(&marking).split('<').find(|tag| tag.contains("class=\"fails\"")).unwrap();
        assert!(outline.contains(&format!("data-cell=\"{plain}\"")), "{outline}");
        if rainbows.len() > 1 {
            screen.expect(json!({ "taps": rainbows[1..] }), false);
        }
    }
}

#[test]
fn any_change_that_makes_an_illegal_border_legal_counts() {
    for mut screen in dealt("sperner-border").take(3) {
        let was_legal = Seen::read(screen.text("svg")).is_legal();
        screen.expect(json!({}), was_legal);
        let mut repairs = 0;
        for taps in screen.targets().into_iter().flat_map(|key| [vec![key.clone()], vec![key; 2]]) {
            let repairs_it = !was_legal && screen.board_after(&taps).is_legal();
            screen.expect(json!({ "yes": false, "taps": taps }), repairs_it);
            repairs += usize::from(repairs_it);
        }
        assert_eq!(repairs == 0, was_legal);
    }
}

#[test]
fn any_corners_that_make_a_border_legal_count() {
    for mut screen in dealt("sperner-border").skip(3) {
        for taps in screen.fillings() {
            let is_legal = screen.board_after(&taps).is_legal();
            screen.expect(json!({ "taps": taps }), is_legal);
        }
        let border = Seen::read(screen.text("svg"));
        let sides = border.sides();
        let corners = [sides[0][0], sides[2][0], sides[2][border.side]];
        screen.expect(json!({ "yes": false }), !fillings(&border, &corners).iter().any(Seen::is_legal));
    }
}

#[test]
fn a_walk_goes_through_doors_and_has_one_right_end() {
    for mut screen in keyed("sperner-doors") {
        let walks = screen.json["value"].as_array().unwrap().clone();
        let taps: Vec<String> = walks.iter().flat_map(|walk| texts(&walk["triangles"])).collect();
        let mut ends = json!({});
        for arrow in 1..=walks.len() {
            ends[arrow.to_string()] = json!("0");
        }
        // Each wrong end is pointed at in turn.
        for _ in 0..=walks.len() * walks.len() {
            let marking = screen.mark(json!({ "taps": taps, "fields": ends }));
            let Some(field) = marking["field"].as_str() else { break };
            ends[field] = json!((ends[field].as_str().unwrap().parse::<usize>().unwrap() + 1).to_string());
        }
        screen.expect(json!({ "taps": taps, "fields": ends }), true);
        for (index, walk) in walks.iter().enumerate() {
            assert_eq!(ends[(index + 1).to_string()] == "0", walk["ends"] == "rainbow");
        }
        if walks.len() == 1 {
            assert_eq!(screen.mark(json!({ "taps": taps[1..], "fields": ends }))["outcome"], "unfinished");
        }
    }
}

#[test]
fn a_filling_counts_if_its_rainbows_are_the_starred_ones() {
    for mut screen in dealt("sperner-fill") {
        let solution = Seen::read(screen.text("svg")).solutions().remove(0).board();
        let rows: Vec<&[u8]> = solution.split('/').map(str::as_bytes).collect();
        let taps_on = |key: String| {
            let (row, place) = key.split_once(',').unwrap();
            let colour = rows[row.parse::<usize>().unwrap() - 1][place.parse::<usize>().unwrap() - 1];
            vec![key; 1 + b"RGB".iter().position(|&other| other == colour).unwrap()]
        };
        let right: Vec<String> = screen.targets().into_iter().flat_map(taps_on).collect();
        for taps in screen.fillings().into_iter().step_by(7).chain([right.clone()]) {
            screen.expect(json!({ "taps": taps }), taps == right);
        }
    }
}

#[test]
fn any_filling_with_the_number_asked_for_counts() {
    for mut screen in dealt("sperner-target") {
        let wanted: usize = screen.input().rsplit(' ').next().unwrap().parse().unwrap();
        let mut can = false;
        for taps in screen.fillings() {
            let makes_it = screen.board_after(&taps).rainbows().len() == wanted;
            screen.expect(json!({ "taps": taps }), makes_it);
            can |= makes_it;
        }
        if can || screen.targets().len() <= 4 {
            screen.expect(json!({ "yes": false }), !can);
        }
    }
}

#[test]
fn a_no_needs_a_filling_with_no_rainbow_under_the_blot() {
    for mut screen in dealt("sperner-hidden") {
        let in_sight = screen.board_after(&[]).rainbows();
        let mut can = false;
        for taps in screen.fillings() {
            let has_none = screen.board_after(&taps).rainbows() == in_sight;
            screen.expect(json!({ "yes": false, "taps": taps }), has_none);
            can |= has_none;
        }
        if can || screen.targets().len() <= 4 {
            screen.expect(json!({}), !can);
        }
    }
}

#[test]
fn every_best_move_counts_and_any_move_is_played_out() {
    for (kind, colours) in [("triumph-move", "RGB"), ("tetra-move", "RGBY")] {
        for mut screen in keyed(kind).step_by(2) {
            let (best, empties) = (texts(&screen.json["value"]), screen.after(&[])["targets"].clone());
            let (empties, mut right) = (empties.as_array().unwrap(), 0);
            for (empty, (taps, colour)) in
                empties.iter().flat_map(|empty| (1..).zip(colours.chars()).map(move |it| (empty, it)))
            {
                let key = empty["key"].as_str().unwrap();
                let is_best = best.contains(&format!("{key},{colour}"));
                let marking = screen.expect(json!({ "taps": vec![key; taps] }), is_best);
                assert_eq!(marking["pictures"].as_array().unwrap().len(), empties.len());
                right += usize::from(is_best);
            }
            assert_eq!(right, best.len());
        }
    }
}
