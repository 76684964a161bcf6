//! Slides, activity sheets, guides and bundles, from a teacher's own lesson.

use lopdf::Document;

use super::{FIGURE, assert_has, build, site, titled};
use crate::run::Scratch;

const BET: &str = "::: bet Is it so?\n- [x] Yes\n- [ ] No\n::: answer\nIndeed.\n:::";

fn built(body: &str) -> Scratch {
    let site = site(body);
    build(&site).ok();
    site
}

fn pdf(site: &Scratch, name: &str) -> Document {
    Document::load(site.path(&format!("public/{name}.pdf"))).unwrap()
}

fn words(site: &Scratch, name: &str) -> String {
    let pdf = pdf(site, name);
    words_on(&pdf, &Vec::from_iter(pdf.get_pages().into_keys()))
}

fn words_on(pdf: &Document, pages: &[u32]) -> String {
    pdf.extract_text(pages).unwrap().split_whitespace().collect()
}

/// Those after the title's.
fn slides(site: &Scratch) -> Vec<String> {
    let html = site.text("public/lesson-slides.html");
    let slides = html.split("<section class=\"slide\">").skip(1);
    slides.map(|slide| slide.split("</section>").next().unwrap().to_owned()).collect()
}

#[test]
fn headings_rules_and_bets_cut_an_unmarked_lesson() {
    let long = "word ".repeat(60);
    let body = format!(
        "## It is so\n\n{BET}\n\nTheorem.\n\n---\n\nProof.\n\n::: reading\nDigression.\n:::\n\n## Long\n\n{long}\n\n{long}"
    );
    let slides = slides(&built(&body));
    assert_eq!(slides.len(), 5);
    assert!(
        slides[0].contains("Is it so?") && !slides[0].contains("It is so") && !slides[0].contains("Theorem")
    );
    assert_has(&slides[1], &["<h2>It is so</h2>", "Theorem."]);
    assert!(slides[2].contains("Proof.") && !slides.concat().contains("Digression"));
}

#[test]
fn an_unmarked_picture_stays_with_the_words_before_it() {
    let words = "word ".repeat(24);
    let rules = ["First", "Second"].map(|rule| format!("{rule} {words}\n\n{FIGURE}\n\n")).concat();
    let slides = slides(&built(&format!("Opening {words}\n\n{rules}")));
    let held = |slide: &String| ["Opening", "First", "Second", "<svg"].map(|part| slide.contains(part));
    assert_eq!(
        Vec::from_iter(slides.iter().map(held)),
        [[true, false, false, false], [false, true, false, true], [false, false, true, true]]
    );
}

#[test]
fn each_block_reaches_only_its_own_media() {
    let names = ["screen", "paper", "reading", "projector", "prompt"];
    let blocks = names.map(|name| format!("::: {name}\nOnly{name}.\n:::\n")).concat();
    let site = built(&format!("Unmarked.\n\n::: slide One\n{FIGURE}\n\n{blocks}:::"));
    let found = |text: &str| names.map(|name| text.contains(&format!("Only{name}")));
    let deck = slides(&site).concat();
    assert_eq!(found(&site.text("public/lesson.html")), [true, false, true, false, false]);
    assert_eq!(found(&deck), [true, false, false, true, true]);
    assert_eq!(found(&words(&site, "lesson")), [false, true, true, false, false]);
    assert!(!deck.contains("Unmarked"));
}

#[test]
fn an_activity_has_the_questions_and_its_guide_the_answers() {
    let activity = "::: activity\n::: question\nWhyever?\n\n___\n::: answer\nBecause.\n:::\n:::";
    let site = built(&format!("{FIGURE}\n\n{activity}\n\n::: teacher\nPatience.\n:::"));
    let found = |name| ["Whyever", "Because", "Patience"].map(|word| words(&site, name).contains(word));
    assert_eq!(found("lesson-activity"), [true, false, false]);
    assert_eq!(found("lesson-activity-letter"), [true, false, false]);
    assert_eq!(found("lesson-teacher"), [false, true, true]);
    assert_eq!(found("lesson"), [false; 3]);
}

#[test]
fn an_activity_keeps_to_one_leaf() {
    let questions = format!("::: question\n{FIGURE}\n\n{}:::\n", "___\n".repeat(12)).repeat(8);
    assert_eq!(pdf(&built(&questions), "lesson-activity").get_pages().len(), 2);
    let refused = build(&site(&format!("::: activity\n{questions}:::")));
    assert_has(&refused.err, &["content/lesson.md", "one leaf has 2"]);
}

#[test]
fn a_file_of_the_same_name_is_kept() {
    let site = site(&format!("{BET}\n\n::: teacher\nNotes.\n:::"));
    site.write("content/lesson-slides.md", titled("My own slides."));
    site.write("content/lesson-teacher.pdf", "My own guide.");
    build(&site).ok();
    assert_has(&site.text("public/lesson-slides.html"), &["My own slides."]);
    assert_eq!(site.text("public/lesson-teacher.pdf"), "My own guide.");
    assert_has(&site.text("public/lesson.html"), &["href=\"lesson-teacher.pdf\""]);
}

#[test]
fn a_bundle_joins_its_parts_and_counts_its_pages() {
    let site = site("::: bundle All of it\n[Practice](week.toml)\n\n::: sign Welcome\nCome in.\n:::\n:::");
    site.write("content/week.toml", "sides = 1\n[[part]]\nkind = \"lights-solve\"\ncount = 1\n");
    site.write("content/sheet-maker.md", titled(""));
    build(&site).ok();
    let pages = |name| pdf(&site, name).get_pages().len();
    assert_eq!(pages("week"), 3, "one sheet for each level");
    let all = 1 + pages("week") + pages("week-key") + pages("lesson-welcome");
    assert_eq!(pages("lesson-all-of-it"), all);
    let cover = words_on(&pdf(&site, "lesson-all-of-it"), &[1]);
    assert_has(&cover, &["Practice(pages2–4)", &format!("Welcome(page{all})")]);
    let count = format!("data-of=\"lesson-all-of-it.pdf\">{all} pages");
    assert_has(&site.text("public/lesson.html"), &[&count, "sheet-maker.html#plan=sides%20%3D%201%0A"]);
}

#[test]
fn a_card_that_overflows_is_refused() {
    let refused = build(&site(&format!("::: cards Long\n{}\n:::", "A line.\n\n".repeat(40))));
    assert_has(&refused.err, &["content/lesson.md", "quarter of a page"]);
}
