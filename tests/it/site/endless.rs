//! A template that would never end, or would fill the memory, is stopped by name, and nothing is written.

use std::sync::Mutex;

use super::{FIGURE, build, site};
use crate::run::Scratch;

const TERA_LOOP: &str = "{% for a in range(end=99999) %}{% for b in range(end=99999) %}\
    {% for c in range(end=9) %}{% endfor %}{% endfor %}{% endfor %}";
const TYPST_LOOP: &str = "#let many = range(100000)\n#for a in many { for b in many { for c in many {} } }";
/// A terabyte in one allocation.
pub const TYPST_BOMB: &str = "#let a = \"a\" * 1000000000000";
/// Busy loops must not run beside a template that fills the memory, or its time could run out first.
static CORES: Mutex<()> = Mutex::new(());

/// Ten filters, each of which makes a text a hundred times as long.
pub fn tera_bomb() -> String {
    format!(
        "{{{{ \"a\"{} | length }}}}",
        format!(" | replace(from=\"a\", to=\"{}\")", "a".repeat(100)).repeat(10)
    )
}

/// A lesson with a handout, and one more file.
fn site_with(file: &str, text: &str) -> Scratch {
    let site = site(FIGURE);
    site.write(file, text);
    site
}

#[track_caller]
fn assert_stopped(site: &Scratch, args: &[&str], file: &str, reason: &str) {
    let before = site.listing("");
    let ran = site.run(args);
    ran.fails_with(1, &format!("error: {file}: the template was stopped, as it {reason}"));
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
    assert!(site.listing("") == before && !site.path("public").exists());
}

#[test]
fn an_endless_loop_runs_out_of_time() {
    let _alone = CORES.lock();
    let cases = [
        (site(TERA_LOOP), &["build"][..], "content/lesson.md"),
        (site_with("templates/page.html", TERA_LOOP), &["check"], "templates/page.html"),
        (site_with("templates/handout.typ", TYPST_LOOP), &["build"], "templates/handout.typ"),
    ];
    std::thread::scope(|scope| {
        for (site, args, file) in &cases {
            scope.spawn(move || assert_stopped(site, args, file, "took more than 10 seconds"));
        }
    });
}

#[test]
fn a_tera_value_that_keeps_growing_runs_out_of_memory() {
    let _alone = CORES.lock();
    let doubling = "{% set s = \"ab\" %}{% for a in range(end=99) %}{% set_global s = s ~ s %}{% endfor %}";
    let small_steps = "{{ [range(end=99999) for b in range(end=99999)] | length }}";
    for bomb in [&tera_bomb(), doubling, small_steps] {
        let site = site(bomb);
        site.write("content/another.md", super::titled("{{ 6 * 7 }}"));
        assert_stopped(&site, &["build"], "content/lesson.md", "needed more than 1024 MB");
    }
    assert_stopped(
        &site_with("templates/page.html", &tera_bomb()),
        &["check"],
        "templates/page.html",
        "needed",
    );
}

#[test]
fn a_typst_value_that_keeps_growing_runs_out_of_memory() {
    let _alone = CORES.lock();
    for (bomb, reason) in [
        (TYPST_BOMB, "needed more"),
        ("#for n in range(1000000000000) {}", "needed more"),
        ("#for page in (1, 2) { context { \"a\" * 1000000000000 }; pagebreak() }", "needed more"),
        ("#let a = (0,) * 4000000000000000000", "failed"),
    ] {
        assert_stopped(
            &site_with("templates/handout.typ", bomb),
            &["build"],
            "templates/handout.typ",
            reason,
        );
    }
}

#[test]
fn the_edited_file_is_named_when_another_uses_it() {
    let base = format!("{}{{% block main %}}{{% endblock %}}", tera_bomb());
    let page = "{% extends \"base.html\" %}";
    let site = site_with("templates/base.html", &base);
    site.write("templates/page.html", page).write("templates/home.html", page);
    build(&site).fails_with(1, "here or in templates/base.html");
    site_with("templates/common.typ", TYPST_BOMB)
        .run(&["build"])
        .fails_with(1, "here or in templates/common.typ");
}

#[test]
fn a_page_has_a_greatest_length_and_cannot_include_itself() {
    let long =
        "{% set s = range(end=99999) | join(sep=\"-\") %}{% for a in range(end=99) %}{{ s }}{% endfor %}";
    assert_stopped(
        &site_with("templates/page.html", long),
        &["build"],
        "templates/page.html",
        "wrote more than 32 MB",
    );
    build(&site_with("templates/page.html", "{% include \"page.html\" %}")).fails_with(1, "circular include");
}

#[test]
fn long_loops_that_end_are_left_alone() {
    let site = site(
        "{% set_global n = 0 %}{% for a in range(end=600) %}{% for b in range(end=500) %}\
         {% set_global n = n + 1 %}{% endfor %}{% endfor %}Counted {{ n }}.",
    );
    build(&site).ok();
    assert!(site.text("public/lesson.html").contains("Counted 300000."));
}

#[test]
fn endless_recursion_and_endless_questions_name_their_files() {
    let recursion = "{% component f(n) %}{{ <f n={n + 1} /> }}{% endcomponent %}{{ <f n={0} /> }}";
    build(&site(recursion)).fails_with(1, "error: content/lesson.md");
    build(&site_with("templates/page.html", recursion)).fails_with(1, "error: templates/page.html");
    let questions = "{% for a in range(end=99999) %}{% for b in range(end=99999) %}\
        {% set c = solve(game=\"four-numbers\", input=\"1,1,1,1\", get=\"steps\") %}{% endfor %}{% endfor %}";
    assert_stopped(&site(questions), &["build"], "content/lesson.md:4", "asked for more than 200000");
}
