//! Handouts, read back from the PDF.

use super::{FIGURE, assert_has, build, site, titled};
use crate::run::Scratch;

/// The words of each page, without spaces, which a PDF does not keep faithfully.
pub fn pages(site: &Scratch) -> Vec<String> {
    let pdf = lopdf::Document::load_mem(&site.bytes("public/lesson.pdf")).unwrap();
    let words = |page: &u32| pdf.extract_text(&[*page]).unwrap().split_whitespace().collect();
    pdf.get_pages().keys().map(words).collect()
}

/// A built site whose lesson asks for a handout.
#[track_caller]
pub fn printed(body: &str) -> Scratch {
    let site = Scratch::new();
    build(site.write("content/lesson.md", format!("---\ntitle: A\nhandout: true\n---\n{body}\n"))).ok();
    site
}

#[test]
fn pupils_pages_hold_no_answers_and_no_notes() {
    let site = site(
        "Opening words.\n\n::: teacher\n#### Aim\nPrivate notes.\n:::\n\n::: bet Which one?\n- [ ] Left\n- [x] Right\n\
         ::: hint\nA nudge.\n::: answer\nThe reason.\n:::\n\n::: aside\nFolded words.\n:::",
    );
    build(&site).ok();
    let [lesson, answers, notes] = &pages(&site)[..] else { panic!("{:?}", pages(&site)) };
    assert_has(lesson, &["Alesson", "Openingwords.", "Whichone?", "Left", "Foldedwords."]);
    assert!(!["nudge", "reason", "Private"].iter().any(|word| lesson.contains(word)), "{lesson}");
    assert_has(answers, &["Right", "Anudge.", "Thereason."]);
    assert!(!answers.contains("Left"));
    assert_has(notes, &["Aim", "Privatenotes."]);
}

#[test]
fn only_lessons_that_teach_or_ask_get_a_handout() {
    let site = site(FIGURE);
    site.write("content/plain.md", titled("Words."))
        .write("content/asks.md", "---\ntitle: A\nhandout: true\n---\n");
    site.write("content/declines.md", format!("---\ntitle: A\nhandout: false\n---\n{FIGURE}"));
    build(&site).ok();
    for (name, expected) in [("lesson", true), ("asks", true), ("plain", false), ("declines", false)] {
        assert_eq!(site.path(&format!("public/{name}.pdf")).exists(), expected, "{name}");
        assert_eq!(
            site.text(&format!("public/{name}.html")).contains(&format!("{name}.pdf")),
            expected,
            "{name}"
        );
    }
}

#[test]
fn markup_stays_text() {
    let site = Scratch::new();
    let title = r#"#panic("a") *b* <c> @d $e"#;
    build(
        site.write(
            "content/lesson.md",
            format!("---\ntitle: '{title}'\nhandout: true\n---\n#read(x) = \\_y_"),
        ),
    )
    .ok();
    assert_has(&pages(&site)[0], &[&title.replace(' ', ""), "#read(x)=_y_"]);
}

#[test]
fn all_of_markdown_is_typeset_and_tagged() {
    let site = site(include_str!("../../data/lessons/everything.md"));
    site.write(
        "content/dot.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><circle r="2"/></svg>"#,
    );
    build(site.write("site.toml", "paper = \"letter\"\nlanguage = \"en-GB\"")).ok();
    assert_has(
        &pages(&site).concat(),
        &["Nesteditem", "Quotedwords", "Afootnote", "Rawwords", "letx=1", "Lastcell"],
    );
    assert!(!pages(&site).concat().contains("comment"));

    let pdf = lopdf::Document::load_mem(&site.bytes("public/lesson.pdf")).unwrap();
    let objects = format!("{:?}", pdf.objects);
    assert_has(
        &objects,
        &["/Formula", "\\frac{n(n+1)}{2}", "/Figure", "A dot", "/Table", "en-GB", "612 792"],
    );
}

#[test]
fn a_letter_that_no_font_has_costs_the_handout_alone() {
    // No font has a letter here, since Unicode has not assigned one.
    let body = format!("{FIGURE}\n\nA \u{378} letter.");
    let site = site(&body);
    let ran = build(&site);
    ran.ok();
    assert_has(&ran.err, &["warning: content/lesson.md:6: no font can show"]);
    assert!(!site.text("public/lesson.html").contains("lesson.pdf"));
    site.write("content/lesson.md", format!("---\ntitle: A\nhandout: true\n---\n{body}"));
    build(&site).fails_with(1, "content/lesson.md:7: no font can show");
}

#[test]
fn what_paper_cannot_show_leaves_its_words() {
    let site = site(&format!("{FIGURE}\n\n![A cat](cat.png) $$ $$ and\u{1}more"));
    build(site.write("content/cat.png", "not a picture")).ok();
    assert_has(&pages(&site)[0], &["Acatandmore"]);
}
