//! Reading `marks.csv` back, and never losing it.

use std::io::{Cursor, Write};

use super::{csv_of, pack, rows_of, type_marks, worksheet};
use crate::released::SECOND;
use crate::run::{Ran, Scratch};

const SCORES: [&str; 4] = ["3", "1.5", "abs", ""];

/// Four pupils with three puzzles each. Their marks come to [`SCORES`].
fn marked() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Ada Example\nZoë O'Sample\nŁukasz Specimen\nDee Example\n");
    pack(&scratch, "a", "--kind four-run --count 3 --roster class.txt --seed s");
    let cells = [
        (0, "Mark 1", "1"),
        (0, "Mark 2", "1"),
        (0, "Mark 3", "1"),
        (1, "Score", "1.5"),
        (2, "Mark 1", "abs"),
    ];
    type_marks(&scratch, "a", &cells);
    scratch
}

fn report(scratch: &Scratch) -> Ran {
    scratch.run(&["report", "a", "--out", "r"])
}

#[track_caller]
fn scores(scratch: &Scratch) -> Vec<String> {
    report(scratch).ok();
    rows_of(scratch, "r/gradebook.csv")[1..].iter().map(|row| row[1].clone()).collect()
}

fn workbook(rows: &[Vec<String>]) -> Vec<u8> {
    let mut data = String::new();
    for (row, line) in rows.iter().zip(1..) {
        let cells = row.iter().zip('A'..).map(|(text, column)| match text.parse::<f64>() {
            Ok(number) => format!(r#"<c r="{column}{line}"><v>{number}</v></c>"#),
            Err(_) => format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        });
        data += &format!(r#"<row r="{line}">{}</row>"#, cells.collect::<String>());
    }
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let book = r#"<workbook xmlns:r="r"><sheets><sheet name="7B" sheetId="1" r:id="a"/></sheets></workbook>"#;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book.to_owned()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "one.xml")),
        ("xl/one.xml", format!("<worksheet><sheetData>{data}</sheetData></worksheet>")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn marks_are_read_as_spreadsheets_save_them() {
    let scratch = marked();
    let rows = rows_of(&scratch, "a/marks.csv");
    let text = scratch.text("a/marks.csv");
    let mut sorted = rows.clone();
    sorted[1..].reverse();
    let mirrored: Vec<Vec<String>> = rows.iter().map(|row| row.iter().rev().cloned().collect()).collect();
    let without = |column: usize| -> Vec<Vec<String>> {
        rows.iter().map(|row| [&row[..column], &row[column + 1..]].concat()).collect()
    };
    let windows = text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    let unicode = format!("\u{feff}{}", text.replace(',', "\t"));
    let saved: [Vec<u8>; 12] = [
        text.replace('ë', "e\u{308}").into(),
        text.replace(',', ";").replace("1.5", "1,5").into(),
        text.replace("1.5", "\"1,50\"").replace("abs", "Absent").replace("Mark ", "mark_").into(),
        format!("Class 7B\n\n{text},Average,,,,1,1,1,2.25\n").into(),
        text.replace("1,1,1,\n", "✓,1,1,3/3\n").replace(",,,\n", ",,,0\n").into(),
        csv_of(&sorted, b','),
        csv_of(&mirrored, b','),
        csv_of(&without(0), b','),
        csv_of(&without(1), b';'),
        windows,
        unicode.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        workbook(&rows),
    ];
    assert_eq!(scores(&scratch), SCORES);
    for bytes in saved {
        scratch.write("a/marks.csv", &bytes);
        assert_eq!(scores(&scratch), SCORES, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_workbook_beside_the_pack_counts_and_may_not_contradict_the_csv() {
    let scratch = marked();
    scratch.write("a/marks.xlsx", workbook(&rows_of(&scratch, "a/marks.csv")));
    scratch.write("a/marks.csv", "Name,Score\nDee Example,2\n");
    assert_eq!(scores(&scratch), ["3", "1.5", "abs", "2"]);
    scratch.write("a/marks.csv", "Name,Score\nAda Example,2\n");
    report(&scratch).fails_with(1, "different marks for Ada Example");
}

#[test]
fn a_mark_that_cannot_be_right_names_its_cell() {
    let scratch = marked();
    let clean = scratch.text("a/marks.csv");
    for (row, heading, text, cell) in [
        (0, "Mark 2", "2", "G2"),
        (3, "Mark 1", "-1", "F5"),
        (3, "Mark 3", "x", "H5"),
        (3, "Score", "4", "I5"),
        (3, "Score", "2/5", "I5"),
        (3, "Score", "2027-03-02", "I5"),
        (3, "Score", "NaN", "I5"),
        (0, "Score", "2", "I2"),
        (2, "Score", "2", "F4"),
        (0, "Name", "Eve Stranger", "B2"),
        (0, "Sheet", "4", "A2"),
    ] {
        scratch.write("a/marks.csv", &clean);
        type_marks(&scratch, "a", &[(row, heading, text)]);
        report(&scratch).fails_with(1, &format!("marks.csv: cell {cell}:"));
    }
    scratch.write("a/marks.csv", format!("{clean}1,Ada Example,,,,,,,1\n"));
    report(&scratch).fails_with(1, "cell B6:");
    scratch.write("a/marks.csv", "Ada Example,3\n");
    report(&scratch).fails_with(1, "no row with the headings");
}

#[test]
fn released_marks_are_read() {
    for name in ["named", "plan", "spanish", "templates", "languages", "versions", "plain"] {
        let scratch = Scratch::new();
        scratch.write("a/pack.json", SECOND.bytes(&format!("packs/{name}.json")));
        let marks = String::from_utf8(SECOND.bytes(&format!("packs/{name}.csv"))).unwrap();
        scratch.write("a/marks.csv", marks.replacen(",\r\n", ",1\r\n", 1));
        let scores = scores(&scratch);
        // The Spanish pack has sheets of different lengths, and its first has nine puzzles.
        let expected = if name == "spanish" { "11.11" } else { "1" };
        assert!(scores[0] == expected && scores[1..].iter().all(String::is_empty), "{name}: {scores:?}");
    }
}

#[test]
fn no_command_overwrites_marks() {
    let scratch = marked();
    let before = scratch.bytes("a/marks.csv");
    worksheet(&scratch, "a", "--kind four-run --roster class.txt --force").fails_with(1, "marks.csv");
    worksheet(&scratch, "a", "--after a --force").fails_with(1, "marks.csv");
    std::fs::remove_file(scratch.path("a/slips.pdf")).unwrap();
    scratch.run(&["reprint", "a", "--out", "a"]).ok();
    scratch.run(&["report", "a", "--out", "a"]).ok();
    assert!(scratch.path("a/slips.pdf").exists() && scratch.bytes("a/marks.csv") == before);

    std::fs::rename(scratch.path("a/marks.csv"), scratch.path("a/marks.xlsx")).unwrap();
    worksheet(&scratch, "a", "--kind four-run --force").fails_with(1, "marks.xlsx");
}

#[test]
fn a_late_pupil_gets_a_row_below_the_marks_in_their_own_format() {
    let scratch = marked();
    let before = "Score;Name;Notes\n2,5;Ada Example;Shy";
    scratch.write("a/marks.csv", before).write("class.txt", scratch.text("class.txt") + "Eli Late\n");
    worksheet(&scratch, "a", "--kind four-run --count 3 --roster class.txt --seed s --force").ok();
    assert_eq!(scratch.text("a/marks.csv"), format!("{before}\r\n;Eli Late;\r\n"));
}
