//! `slips.pdf` and `answers.pdf`.

use super::{Pdf, answer, codes, kinds, pack, squeezed};
use crate::run::Scratch;

const CLASS: [&str; 5] = ["Ada Example", "Ben Example", "Cy Example", "Dee Example", "Eli Example"];

/// The names on the top slips and then on the bottom ones, once for each slip.
fn after_one_cut(scratch: &Scratch, name: &str) -> Vec<&'static str> {
    let mut halves = [Vec::new(), Vec::new()];
    for side in Pdf::open(scratch, name).pages() {
        let mut found: Vec<(usize, &str)> = Vec::new();
        for name in CLASS {
            found.extend(side.match_indices(&squeezed(name)).map(|(at, _)| (at, name)));
        }
        found.sort();
        assert!(found.len() <= 2);
        found.into_iter().zip(&mut halves).for_each(|((_, name), half)| half.push(name));
    }
    halves.concat()
}

#[test]
fn one_cut_leaves_the_slips_in_the_order_of_the_class() {
    let scratch = Scratch::new();
    scratch.write("class.txt", CLASS.join("\n"));
    pack(&scratch, "a", "--kind four-run --roster class.txt --seed s");
    assert_eq!(Pdf::open(&scratch, "a/slips.pdf").pages().len(), 3);
    assert_eq!(after_one_cut(&scratch, "a/slips.pdf"), CLASS);
}

#[test]
fn a_slip_has_its_pupils_language_and_print_and_no_level() {
    let scratch = Scratch::new();
    let list = "Name,Level,Language,Large print\nAda Example,1,,\nBen Example,3,es,\nCy Example,2,,yes\n";
    scratch.write("class.csv", list);
    pack(&scratch, "a", "--kind sperner-count --roster class.csv --seed s");
    let slips = Pdf::open(&scratch, "a/slips.pdf");
    let text = slips.text();
    assert!(text.contains("AdaExample·Answers") && text.contains("BenExample·Respuestas"));
    assert!(!text.to_lowercase().contains("level") && !text.to_lowercase().contains("nivel"));
    let mut order = after_one_cut(&scratch, "a/slips.pdf");
    assert!(order.len() > 3, "large print takes several slips");
    order.dedup();
    assert_eq!(order, CLASS[..3]);
}

#[test]
fn a_usual_sheet_of_any_kind_has_its_answers_on_half_a_side() {
    let scratch = Scratch::new();
    scratch.write(
        "class.csv",
        "Name,Level,Language\nAda Example,1,es\nBen Example,2,\nCy Example,3,\nDee Example,3,es\n",
    );
    for kind in kinds(false) {
        pack(
            &scratch,
            &kind,
            &format!("--kind {kind} --roster class.csv --seed s --paper letter --key table"),
        );
        assert_eq!(after_one_cut(&scratch, &format!("{kind}/slips.pdf")), CLASS[..4], "{kind}");
    }
}

#[test]
fn a_slip_has_the_pupils_own_answers_and_every_picture_of_the_key() {
    let scratch = Scratch::new();
    scratch.write("class.txt", CLASS[..2].join("\n"));
    let set = pack(&scratch, "a", "--kind four-run --count 3 --level 2 --roster class.txt --seed s");
    let text = Pdf::open(&scratch, "a/slips.pdf").text();
    let slips = text.split_once("BenExample").unwrap();
    for (slip, codes) in [slips.0, slips.1].into_iter().zip(codes(&set)) {
        for (code, number) in codes.iter().zip(1..) {
            let right =
                regex::Regex::new(&format!(r"{number}\D*{}/1", answer(code)["value"]["steps"])).unwrap();
            assert!(right.is_match(slip), "{right} in {slip}");
        }
    }
    pack(&scratch, "b", "--kind sprouts-move --copies 3 --seed s");
    let pictures = ["slips", "key"].map(|name| Pdf::open(&scratch, &format!("b/{name}.pdf")).figures());
    assert!(pictures[0] >= 18 && pictures[0] == pictures[1], "{pictures:?}");
}

#[test]
fn versions_have_answers_to_project_and_boards_have_no_slips() {
    let scratch = Scratch::new();
    scratch.write("class.txt", CLASS.join("\n"));
    pack(&scratch, "a", "--kind four-run --roster class.txt --versions 2 --seed s");
    let pages = Pdf::open(&scratch, "a/answers.pdf").pages();
    assert!(pages.len() == 2 && pages[1].starts_with("SheetB") && !pages.concat().contains("Example"));
    pack(&scratch, "b", "--kind triumph-board --versions 2");
    assert!(!scratch.path("b/slips.pdf").exists() && !scratch.path("b/answers.pdf").exists());
}
