//! The key, `marks.csv` and the hints.

use super::{Pdf, answer, codes, pack, squeezed};
use crate::run::Scratch;

#[test]
fn the_key_is_a_grid_then_pictures_then_reasons() {
    let scratch = Scratch::new();
    let keys = ["table", "pictures", "full"].map(|style| {
        let set = pack(
            &scratch,
            style,
            &format!("--kind sprouts-move --count 2 --copies 2 --seed s --key {style}"),
        );
        let key = Pdf::open(&scratch, &format!("{style}/key.pdf"));
        let reason = squeezed(answer(&codes(&set)[1][1])["reason"].as_str().unwrap());
        let text = key.text();
        assert!(
            text.contains("Sheet12Score")
                && text.contains("Sprouts:findthewinningmove")
                && !text.contains("route)")
        );
        (key.figures().min(4), text.contains(&reason))
    });
    assert_eq!(keys, [(0, false), (4, false), (4, true)]);
}

#[test]
fn marks_csv_has_each_pupils_answers_and_no_formula() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name\nZoë Example\n=Ben&Al\n+Cy\n\"Di \"\"D\"\";=Ed\"\n");
    let set =
        pack(&scratch, "a", "--kind sperner-count --count 2 --roster class.csv --as-typed 3-5 --seed s");
    let text = String::from_utf8(scratch.bytes("a/marks.csv")).unwrap();
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    assert_eq!(reader.headers().unwrap(), vec!["Sheet", "Name", "1", "2", "Mark 1", "Mark 2", "Score"]);
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let names: Vec<&str> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(names, ["Zoë Example", "'=Ben&Al", "'+Cy", "Di \"D\";'=Ed"]);
    for (row, codes) in rows.iter().zip(codes(&set)) {
        assert_eq!([&row[2], &row[3]], [0, 1].map(|at| answer(&codes[at])["value"].to_string()));
    }
}

#[test]
fn a_small_set_has_every_hint_on_a_strip_and_none_on_the_sheet() {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Ada Example\nBen Example\n");
    let set = pack(&scratch, "a", "--kind lights-solve,sperner-fill --roster class.txt --seed s --hints");
    let [hints, sheets] =
        ["hints", "sheets"].map(|name| Pdf::open(&scratch, &format!("a/{name}.pdf")).text());
    for (name, codes) in ["Sheet1·AdaExample", "Sheet2·BenExample"].iter().zip(codes(&set)) {
        for (code, puzzle) in codes.iter().zip(1..) {
            for (hint, step) in answer(code)["hints"].as_array().unwrap().iter().zip(1..) {
                let hint = squeezed(hint.as_str().unwrap());
                let is_for =
                    |owner: &str| hints.contains(&format!("Puzzle{puzzle},hint{step}·{owner}{hint}"));
                assert!(is_for(name) != is_for("Everybody") && !sheets.contains(&hint), "{hint}");
            }
        }
    }
}

#[test]
fn a_class_gets_a_card_for_each_kind_and_whoever_asks_gets_strips() {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Ada Example\nBen Example\nCy Example\nDee Example\n");
    let set =
        pack(&scratch, "a", "--kind four-run,lights-solve --count 2 --roster class.txt --seed s --hints");
    let cards = Pdf::open(&scratch, "a/hints.pdf").pages();
    assert!(cards.len() == 1 && cards[0].matches("Stuck?").count() == 2 && !cards[0].contains("Ada"));
    scratch.run(&["reprint", "a", "--only", "Ada Example", "--out", "ada"]).ok();
    let strips = Pdf::open(&scratch, "ada/hints.pdf").text();
    for code in &codes(&set)[0] {
        let hints = super::texts(&answer(code)["hints"]);
        assert!(cards[0].contains(&squeezed(&hints[0])), "{}", hints[0]);
        assert!(hints.iter().all(|hint| strips.contains(&squeezed(hint))));
    }
}
