//! Sprouts figures, read back from their SVG.

mod measure;
mod random;

use pencilproof::{Options, Palette, Strings};

use crate::sprouts_twin::Picture;
use crate::support::repo;
use measure::{assert_well_drawn, least_gap};

fn drawn(input: &str, options: &Options) -> pencilproof::Result<String> {
    Ok(pencilproof::draw("sprouts", input, options, &Strings::default())?.to_svg(Palette::Colour))
}

#[track_caller]
fn svg(input: &str, options: &Options) -> String {
    drawn(input, options).unwrap_or_else(|error| panic!("{input} {options:?}: {error}"))
}

fn plain(input: &str) -> String {
    svg(input, &Options::default())
}

/// The dots of each room in order, the outside first and the others sorted.
fn rooms(record: &str) -> Vec<Vec<usize>> {
    let position = Picture::read(&plain(record)).position().unwrap();
    let mut rooms: Vec<Vec<usize>> = position.regions.iter().map(|room| room.concat()).collect();
    for room in &mut rooms {
        room.sort_unstable();
        room.dedup();
    }
    rooms[1..].sort();
    rooms
}

#[test]
fn published_games_are_drawn() {
    let games = std::fs::read_to_string(repo("tests/data/sprouts-games.txt")).unwrap();
    let records: Vec<&str> = games.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(records.len(), 5);
    for record in records {
        let dots = record.split(['+', '-']).next().unwrap().parse().unwrap();
        let picture = assert_well_drawn(&plain(record), dots, record);
        assert_eq!(picture.spots.len(), dots + record.matches('(').count() - 1);
    }
}

#[test]
fn the_most_deeply_nested_games_keep_every_promise() {
    for dots in [4, 10] {
        let round_the_rest = |dot: usize| format!(" {dot}({}){dot}[{}-{dots}]", dots + dot, dot + 1);
        let record = format!("{dots}+{}", (1..dots).map(round_the_rest).collect::<String>());
        assert_well_drawn(&plain(&record), dots, &record);
    }
}

#[test]
fn thirty_dots_are_drawn_and_more_are_refused() {
    assert_well_drawn(&svg("30", &Options::default().with("random", "x").with("random_moves", 30)), 30, "30");
    for input in ["31", "31+ 1(32)2", "101", "99999999999999999999", "0"] {
        assert!(drawn(input, &Options::default()).unwrap_err().message().contains("dots"), "{input}");
    }
}

#[test]
fn the_bracketed_side_is_inside() {
    assert_eq!(rooms("3+ 1(4)1[2]"), [vec![1, 3, 4], vec![1, 2, 4]]);
    assert_eq!(rooms("3+ 1(4)1"), [vec![1, 2, 3, 4], vec![1, 4]]);
    assert_eq!(rooms("3+ 1(4)2 3(5)3[1]"), [vec![3, 5], vec![1, 2, 3, 4, 5]]);
    assert_eq!(rooms("2+ 1(3)2 1(4)1[2]"), [vec![1, 4], vec![1, 2, 3, 4]]);
    // The plane does not allow a loop in a room to go round that room's wall.
    assert_eq!(rooms("2+ 1(3)1[2] 2(4)2[1]"), [vec![1, 3], vec![1, 2, 3, 4], vec![2, 4]]);
}

#[test]
fn the_at_sign_picks_the_room() {
    assert_eq!(rooms("2+ 1(3)1 1(4)3")[0], [1, 2, 3]);
    assert_eq!(rooms("2+ 1(3)1 1(4@2)3")[0], [1, 2, 3, 4]);
}

#[test]
fn records_are_read_as_people_type_them() {
    let tidy = plain("4+ 1(5)2 3(6)3[1,2]");
    for typed in ["4+1(5)2 3(6)3[1-2]", " 4+ (Ann* - Bo)\n2(5)1, 3(6)3 [2, 1] II ", "4- 1(5)2\t3(6)3[1–2] I"]
    {
        assert!(plain(typed) == tidy, "{typed}");
    }
}

#[test]
fn an_illegal_record_is_refused_with_the_move_and_the_reason() {
    for (record, expected) in [
        ("2+ 1(3)7", "move 1, `1(3)7`: there is no dot 7 yet"),
        ("2+ 1(4)2", "move 1, `1(4)2`: the new dot is number 3, not 4"),
        ("2+ 1(3)1 1(4)2 1(5)2", "move 3, `1(5)2`: dot 1 is dead"),
        ("2+ 1(3)2 3(4)3", "move 2, `3(4)3`: a loop needs two lives"),
        ("3+ 1(4)1[2] 2(5)3", "move 2, `2(5)3`: dots 2 and 3 are in different rooms"),
        ("3+ 1(4)2[3]", "move 1, `1(4)2[3]`: this line closes no loop"),
        ("3+ 1(4)1[2] 3(5)3[2]", "move 2, `3(5)3[2]`: dot 2 is not in the room"),
        ("3+ 1(4)1[2] 1(5)4", "1(5@3)4 or 1(5@2)4"),
        ("3+ 1(4)2 4!(5)3", "3(5)4 or 3(5)4R"),
        ("3+ 1L(4)2", "dot 1 has only one side"),
        ("3+ 1(4)1[2", "move 1, `1(4)1[2`: expected `]`"),
        ("3+ 1(4)1[3-2]", "runs backwards"),
        ("0.AB|0.AB", "can be solved but not drawn"),
        ("", "not a Sprouts record"),
    ] {
        let message = drawn(record, &Options::default()).unwrap_err().to_string();
        assert!(message.contains(expected), "{record}: {message}");
    }
}

#[test]
fn an_answer_is_added_to_the_very_same_layout() {
    let record = "4+ 1(5)2 3(6)3[1]";
    let puzzle = Picture::read(&plain(record));
    for answer in ["1(7)2", "2(7)5R", "4(7)4[3]", "3(7@4)6[4]", "1(7)1[2]", "4(7)6"] {
        let key = assert_well_drawn(&svg(record, &Options::default().with("answer", answer)), 4, answer);
        assert_eq!(key.without_answer(), puzzle, "{answer}");
        let played = Picture::read(&plain(&format!("{record} {answer}")));
        assert_eq!(key.position().unwrap().tidy(), played.position().unwrap().tidy(), "{answer}");
    }
}

#[test]
fn dots_stay_put_from_frame_to_frame() {
    let record = "2+ 1(3)2 1(4)2 3(5)4 1(6)2";
    let whole = Picture::read(&plain(record));
    for frame in 0..4 {
        let early = assert_well_drawn(&svg(record, &Options::default().with("frame", frame)), 2, record);
        assert_eq!(early.view, whole.view);
        assert_eq!(
            (&early.spots[..], &early.lines[..]),
            (&whole.spots[..2 + frame], &whole.lines[..2 * frame])
        );
    }
}

#[test]
fn options_change_the_paint_and_not_the_layout() {
    let record = "2+ 1(3)1 1(4)2";
    let count = |option: &str, value: serde_json::Value, text: &str| {
        let svg = svg(record, &Options::default().with(option, value));
        assert_eq!(Picture::read(&svg), Picture::read(&plain(record)));
        svg.matches(text).count()
    };
    assert_eq!(count("dead", "grey".into(), "spot dead"), 1);
    assert_eq!(count("dead", "black".into(), "spot dead"), 0);
    assert_eq!(count("labels", "none".into(), "<text"), 0);
    assert_eq!(count("labels", "lives".into(), "in order, are 0, 2, 1 and 1."), 1);
    assert_eq!(count("players", true.into(), "line second"), 2);
    assert_eq!(count("rooms", true.into(), "data-room="), 2);
    assert_eq!(count("last_move", true.into(), "class=\"highlight\""), 2);
}

#[test]
fn the_measure_of_clearance_sees_a_near_miss() {
    let picture = Picture::read(
        r#"<svg viewBox="0 0 100 100"><path class="line" d="M10 50Q50 50 90 50"/>
        <circle class="spot" data-spot="1" cx="10" cy="50" r="2"/>
        <circle class="spot" data-spot="2" cx="90" cy="50" r="2"/>
        <circle class="spot" data-spot="3" cx="50" cy="54" r="2"/></svg>"#,
    );
    assert!((least_gap(&picture) - 4.0).abs() < 0.01);
}
