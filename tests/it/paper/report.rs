//! `pencilproof report`

use super::{Pdf, pack, rows_of, squeezed, type_marks};
use crate::run::Scratch;

#[test]
fn a_report_follows_each_pupil_and_finds_the_idea_to_teach_again() {
    let scratch = Scratch::new();
    scratch.write("one.csv", "Name,Level\nAda,1\nBen,2\nCy,2\n").write("two.txt", "Dee\nBen\nAda\n");
    pack(&scratch, "a", "--kind four-run,lights-solve --count 2 --roster one.csv --title One");
    pack(&scratch, "b", "--kind four-run --count 4 --roster two.txt --title =Two");
    scratch.run(&["report", "a", "b", "--out", "r"]).fails_with(1, "no marks");
    let first = [
        (0, "Mark 1", "1"),
        (0, "Mark 2", "0"),
        (1, "Mark 1", "1"),
        (1, "Mark 2", "1"),
        (2, "Mark 1", "0.5"),
        (2, "Mark 2", "0"),
    ];
    type_marks(&scratch, "a", &first);
    type_marks(&scratch, "b", &[(0, "Score", "4"), (1, "Score", "abs"), (2, "Score", "3")]);
    scratch.run(&["report", "a", "b/pack.json", "--out", "r"]).ok();

    let expected = [
        ["Name", "1. One (out of 2)", "2. =Two (out of 4)"],
        ["Dee", "", "4"],
        ["Ben", "2", "abs"],
        ["Ada", "1", "3"],
        ["Cy", "0.5", ""],
    ];
    assert_eq!(rows_of(&scratch, "r/gradebook.csv"), expected);
    let pages = Pdf::open(&scratch, "r/report.pdf").pages();
    assert_eq!(pages.len(), 1);
    for words in [
        "with 33% of the marks",
        "Show slide 7 of “Lights Out”",
        "Under half on their latest marked sheet: Cy (0.5/2",
        "At least 80% on their latest marked sheet: Dee (4/4); Ben (2/2).",
        // At level 1, `four-run` had 1 + 4 + 3 of 9. At level 2 it had 1.5 of 2.
        "89% (2) 75% (2)",
        "0% (1) 50% (2)",
        "Ada 1/2 (1) 3/4 (1) 67%",
        "Ben 2/2 (2) abs (1) 100%",
    ] {
        assert!(pages[0].contains(&squeezed(words)), "{words}: {}", pages[0]);
    }
    scratch.run(&["report", "a", "a/pack.json", "--out", "r"]).fails_with(2, "the same class set");
}

#[test]
fn a_large_classs_term_fits_one_leaf() {
    let scratch = Scratch::new();
    let names =
        ('A'..='F').flat_map(|a| ('a'..='f').map(move |b| format!("{a}{b}na Featherstone-Example\n")));
    scratch.write("class.txt", format!("Name\n{}", names.collect::<String>()));
    pack(&scratch, "a", "--kind four-run,lights-solve --count 2 --roster class.txt --versions 1");
    type_marks(&scratch, "a", &Vec::from_iter((0..36).map(|row| (row, "Score", ["0.5", "2"][row % 2]))));
    let weeks: Vec<String> = (1..=14).map(|week| format!("week-{week}")).collect();
    for week in &weeks {
        let mut pack: serde_json::Value = serde_json::from_str(&scratch.text("a/pack.json")).unwrap();
        pack["title"] = format!("The puzzles of {week}").into();
        scratch.write(&format!("{week}/pack.json"), pack.to_string());
        scratch.write(&format!("{week}/marks.csv"), scratch.bytes("a/marks.csv"));
    }
    let args = ["report", "--out", "r"].into_iter().chain(weeks.iter().map(String::as_str));
    scratch.run(&Vec::from_iter(args)).ok();
    assert_eq!(Pdf::open(&scratch, "r/report.pdf").pages().len(), 2);
    let gradebook = rows_of(&scratch, "r/gradebook.csv");
    assert_eq!([gradebook.len(), gradebook[0].len()], [37, 15]);
}
