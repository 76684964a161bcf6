//! Slides, activity sheets, guides and bundles, from a teacher's own lesson.

use lopdf::Document;

use super::{FIGURE, assert_has, build, site, titled, with_forms_as_pages};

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
    let all = 1 + pages("week") + pages("week-key") + pages("week-slips") + pages("lesson-welcome");
    assert_eq!(pages("lesson-all-of-it"), all);
    let cover = words_on(&with_forms_as_pages(pdf(&site, "lesson-all-of-it")), &[1]);
    assert_has(&cover, &["Practice(pages2–4)", &format!("Welcome(page{all})")]);
    let count = format!("data-of=\"lesson-all-of-it.pdf\">{all} pages");
    assert_has(&site.text("public/lesson.html"), &[&count, "sheet-maker.html#plan=sides%20%3D%201%0A"]);
}

#[test]
fn a_bundles_contents_name_the_numbers_that_are_printed_on_its_pages() {
    let lines = "A line.\n\n".repeat(60);
    let parts =
        format!("::: sheet Long\n{lines}:::\n\n[Practice](week.toml)\n\n::: sign Welcome\nCome in.\n:::");
    let site = site(&format!("::: bundle All\n{lines}{parts}\n:::"));
    site.write("content/week.toml", "title = 'Drill'\nlevel = 1\nkind = 'four-run'\ncount = 1");
    build(&site).ok();
    let bundle = pdf(&site, "lesson-all");
    let numbers = Vec::from_iter(bundle.get_pages().into_keys());
    assert!(numbers.iter().all(|&number| words_on(&bundle, &[number]) == number.to_string()));
    let parts = with_forms_as_pages(bundle);
    let pages = Vec::from_iter(numbers.iter().map(|&number| words_on(&parts, &[number])));
    let cover = pages[..2].concat();
    for (entry, title) in [("Long(pages", "Long"), ("Practice(page", "Drill"), ("Welcome(page", "Welcome")] {
        let after = cover.split_once(entry).unwrap().1;
        let first: usize = after.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
        assert!(pages[first - 1].starts_with(title), "{entry} {first}: {}", pages[first - 1]);
    }
}

/// The size of each run of text, in points.
fn type_sizes(pdf: &Document) -> Vec<f32> {
    let pages = pdf.page_iter().map(|page| pdf.get_and_decode_page_content(page).unwrap().operations);
    pages.flatten().filter(|it| it.operator == "Tf").map(|it| it.operands[1].as_float().unwrap()).collect()
}

#[test]
fn an_activity_in_large_print_has_no_small_type_and_may_run_on() {
    let table = "| Move | One | Two |\n|---|---|---|\n| Lives | | |";
    let questions = format!("::: question\nWhyever?\n\n{table}\n\n___\n___\n:::\n").repeat(8);
    let site = built(&format!("::: activity\n{questions}:::"));
    let large = pdf(&site, "lesson-activity-large");
    assert!(large.get_pages().len() > 2);
    assert_eq!(type_sizes(&large).into_iter().reduce(f32::min), Some(18.0));
    assert_eq!(words(&site, "lesson-activity-large").matches("Whyever?").count(), 8);
    assert_has(&site.text("public/lesson.html"), &["lesson-activity-large.pdf\">Activity in large print"]);
}

#[test]
fn each_session_has_an_activity_and_a_guide_that_a_site_without_keys_leaves_out() {
    let body = "::: question\nWhyever?\n::: answer\nBecause.\n:::\n\n::: teacher\nPatience.\n:::";
    let site =
        built(&format!("::: bundle Plan\n::: session One\n{body}\n:::\n\n::: session Two\n{body}\n:::\n:::"));
    let found = |name| ["Whyever?", "Because.", "Patience."].map(|word| words(&site, name).contains(word));
    assert_eq!(found("lesson-one-activity"), [true, false, false]);
    assert_eq!(found("lesson-two-activity-large"), [true, false, false]);
    assert_eq!(found("lesson-two-teacher"), [false, true, true]);
    assert_eq!(pdf(&site, "lesson-plan").get_pages().len(), 5);
    assert_has(&site.text("public/lesson.html"), &["lesson-two-activity-large.pdf\">Large print"]);

    site.write("site.toml", "keys = false");
    build(&site).ok();
    assert!(!site.path("public/lesson-one-teacher.pdf").exists());
    assert_eq!(pdf(&site, "lesson-plan").get_pages().len(), 3);
    assert!(!site.text("public/lesson.html").contains("Because"));
}

#[test]
fn ages_are_shown_where_a_teacher_chooses() {
    let site = site("");
    for (written, shown) in [("ages: 8-11", "8–11"), ("ages: 9", "9+"), ("age: Year 5", "Year 5")] {
        site.write(
            "content/lesson.md",
            format!("---\n{written}\n---\n{FIGURE}\n\n::: teacher\nPatience.\n:::"),
        );
        build(&site).ok();
        let line = format!("Estimated ages: {shown}");
        assert_has(&site.text("public/lesson.html"), &[&line]);
        assert_has(&site.text("public/index.html"), &[&line]);
        assert_has(&words(&site, "lesson-teacher"), &[&line.replace(' ', "")]);
    }
    site.write("content/lesson.md", "---\nages: [8, 11]\n---\n");
    assert_has(&build(&site).err, &["content/lesson.md:2", "a range such as 8-11"]);
}

#[test]
fn a_card_that_overflows_is_refused() {
    let refused = build(&site(&format!("::: cards Long\n{}\n:::", "A line.\n\n".repeat(40))));
    assert_has(&refused.err, &["content/lesson.md", "quarter of a page"]);
}
