//! The built-in course, built as a new user builds it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::released;
use crate::run::Scratch;
use crate::site::{assert_has, files_in};

const LESSONS: [&str; 9] = [
    "sprouts",
    "sprouts-how-to-win",
    "triumph",
    "sperner",
    "triumph-best-play",
    "tetra",
    "where-it-leads",
    "lights-out",
    "four-numbers",
];

static COURSE: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let empty = Scratch::new();
    let ran = empty.run(&["build", "--language", "en"]);
    assert_has(&ran.ok(), &["index.html"]);
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    files_in(&empty.path("public"))
});

fn page(name: &str) -> &'static str {
    std::str::from_utf8(COURSE.get(name).unwrap_or_else(|| panic!("no {name}"))).unwrap()
}

#[test]
fn every_lesson_has_notes_puzzles_and_a_handout() {
    for lesson in LESSONS {
        let html = page(&format!("{lesson}.html"));
        let (_, notes) = html.split_once("<details class=\"teacher\">").unwrap_or_else(|| panic!("{lesson}"));
        for topic in [
            "aim",
            "time",
            "materials",
            "approach",
            "key questions",
            "usual mistakes",
            "support",
            "extension",
        ] {
            assert!(notes.to_lowercase().contains(topic), "{lesson} has no notes on {topic}");
        }
        assert!(html.matches("<details class=\"hint\">").count() >= 2, "{lesson} has too few puzzles");
        assert!(COURSE[&format!("{lesson}.pdf")].starts_with(b"%PDF"));
        assert!(page("index.html").contains(&format!("href=\"{lesson}.html\"")));
    }
    assert!(!COURSE.contains_key("answers.html"), "the answer lookup is off by default");
}

#[test]
fn every_lesson_is_ready_to_teach() {
    let pages = |name: String| lopdf::Document::load_mem(&COURSE[&name]).unwrap().get_pages().len();
    for lesson in LESSONS {
        assert!(
            page(&format!("{lesson}-slides.html")).matches("class=\"teacher-prompt\"").count() >= 5,
            "{lesson}"
        );
        for ending in ["activity", "activity-letter", "teacher"] {
            assert!(pages(format!("{lesson}-{ending}.pdf")) <= 2, "{lesson}-{ending}");
        }
        assert_has(
            &page(&format!("{lesson}.html")).replace('\n', " "),
            &[
                "Estimated ages: ",
                "-activity-large.pdf",
                "not tried in a classroom",
                "Common Core",
                "A good explanation",
            ],
        );
    }
    for plan in ["four-week-unit", "math-circle", "family-night"] {
        let name = format!("plans-{plan}.pdf");
        assert_has(page("plans.html"), &[&format!("data-of=\"{name}\">{} pages", pages(name.clone()))]);
    }
    for (name, plan, sessions) in
        [("ages-6-to-8", "four-short-sessions", 4), ("ages-15-to-18", "three-sessions-of-proof", 3)]
    {
        let html = page(&format!("{name}.html"));
        assert_has(page("plans.html"), &[&format!("{name}.html")]);
        assert_has(html, &["Estimated ages: ", &format!("data-of=\"{name}-{plan}.pdf\"")]);
        for link in ["-activity.pdf\">Activity", "-activity-large.pdf\"", "-teacher.pdf\">Teacher", "#plan="]
        {
            assert_eq!(html.matches(link).count(), sessions, "{name}: {link}");
        }
    }
    let single = |name: &&String| name.starts_with("printables-") || name.ends_with("-for-the-helper.pdf");
    for name in COURSE.keys().filter(single) {
        assert_eq!(pages(name.clone()), 1, "{name}");
    }
}

/// The text of each slide of a lesson, from the title's on.
fn slides(lesson: &str) -> Vec<&'static str> {
    let starts = regex::Regex::new(r#"<section class="slide[ "]"#).unwrap();
    starts.split(page(&format!("{lesson}-slides.html"))).skip(1).collect()
}

#[test]
fn a_guide_names_the_slides_in_order_and_sends_pupils_to_work_where_a_slide_does() {
    let row = regex::Regex::new(r"<td>\d+–\d+</td>\s*<td>(\d+)(?:–(\d+))?</td>").unwrap();
    for lesson in LESSONS {
        let (_, notes) = page(&format!("{lesson}.html")).split_once("<details class=\"teacher\">").unwrap();
        let mut last = 0;
        for found in row.captures_iter(notes) {
            assert_eq!(found[1].parse::<usize>().unwrap(), last + 1, "{lesson}");
            last = found.get(2).map_or(last + 1, |end| end.as_str().parse().unwrap());
        }
        let slides = slides(lesson);
        assert!(last >= 10 && last <= slides.len(), "{lesson}");
        assert!(!slides[last..].iter().any(|slide| slide.contains("<h2>Your turn")), "{lesson}");
    }
}

#[test]
fn the_report_names_the_slide_that_teaches_each_kind() {
    let strings: toml::Table =
        std::fs::read_to_string(crate::run::repo("templates/strings.toml")).unwrap().parse().unwrap();
    let named = &strings["paper"]["report"]["slide"];
    let taught = [
        ("sprouts-lives", "sprouts", "<h2>Lives"),
        ("sprouts-rooms", "sprouts", "Where can you still move?"),
        ("sprouts-foul", "sprouts", "Rule 1."),
        ("sprouts-winner", "sprouts-how-to-win", "Think backwards"),
        ("sprouts-move", "sprouts-how-to-win", "Can Orange find a way to win?"),
        ("sprouts-detective", "sprouts", "What does one move do?"),
        ("sprouts-same", "sprouts", "Does the shape matter?"),
        ("sprouts-length", "sprouts", "Survivors need guards"),
        ("sperner-border", "triumph", "The border rule"),
        ("sperner-count", "triumph", "<h2>The rules"),
        ("sperner-doors", "sperner", "Go for a walk"),
        ("sperner-fill", "triumph", "One vertex is left"),
        ("sperner-target", "sperner", "Count the rainbows"),
        ("sperner-hidden", "sperner", "Count the rainbows"),
        ("triumph-move", "triumph-best-play", "Work backwards"),
        ("tetra-move", "tetra", "two wheels"),
        ("lights-solve", "lights-out", "Chase the lights"),
        ("lights-possible", "lights-out", "Watch the framed lights"),
        ("four-run", "four-numbers", "Take the differences"),
        ("four-find", "four-numbers", "Take the differences"),
    ];
    let listed = crate::run::run(&["puzzles", "--list", "--json"]).json_lines();
    assert_eq!(listed.iter().filter(|kind| kind["play_sheet"] == false).count(), taught.len());
    for (kind, lesson, words) in taught {
        let (number, title) =
            named[kind].as_str().unwrap().trim_start_matches("slide ").split_once(" of ").unwrap();
        let slides = slides(lesson);
        assert!(slides[0].contains(title.trim_matches(['“', '”'])), "{kind}");
        assert!(slides[number.parse::<usize>().unwrap() - 1].contains(words), "{kind}");
    }
}

#[test]
fn every_link_is_relative_and_leads_to_a_file() {
    let mut followed = 0;
    for name in COURSE.keys().filter(|name| name.ends_with(".html")) {
        for (attribute, may_leave) in [(" href=\"", true), (" src=\"", false)] {
            for link in
                page(name).split(attribute).skip(1).map(|rest| rest.split(['"', '#', '?']).next().unwrap())
            {
                if link.is_empty() || may_leave && link.starts_with("http") {
                    continue;
                }
                let folders: Vec<&str> = name.split('/').collect();
                let kept = &folders[..folders.len() - 1 - link.matches("../").count()];
                let target = [kept, &[link.trim_start_matches("../")]].concat().join("/");
                assert!(COURSE.contains_key(&target), "{name} links to {link}");
                followed += 1;
            }
        }
    }
    assert!(followed > 500);
}

/// One build tests all of these, as a build of the course is slow.
#[test]
fn the_bytes_do_not_depend_on_threads_locale_time_zone_or_the_release_that_wrote_the_folder() {
    let scratch = released::unpacked("site.zip");
    let mut command = scratch.command(&["build", "--language", "en", "--out", "élan/far away"]);
    command.envs([("RAYON_NUM_THREADS", "5"), ("LC_ALL", "tr_TR.UTF-8"), ("TZ", "Pacific/Kiritimati")]);
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("warning"), "{said}");
    let again = files_in(&scratch.path("élan/far away"));
    assert!(again.keys().eq(COURSE.keys()));
    let differing: Vec<&String> = again.keys().filter(|name| again[*name] != COURSE[*name]).collect();
    assert!(differing.is_empty(), "{differing:?}");
}
