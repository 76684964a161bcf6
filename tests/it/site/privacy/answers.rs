//! `keys = false` leaves every teacher's answer off the site, and without `answer_lookup` no code is answered.

use pencilproof::{Engine, Strings};
use serde_json::{Value, json};

use super::{is_published, published_with};
use crate::released::SECOND;
use crate::run::Scratch;
use crate::site::{FIGURE, assert_has, build, site, titled};

const LESSON: &str = "
## Play

::: question Count the lives.
::: answer
Zq for pupils.
:::

::: prompt
Zq prompt.
:::

::: activity
::: question How many moves?
::: hint
Zq hint.
::: answer
Zq activity. ![A picture](solved.svg)
:::
:::

::: teacher
### Zq heading

Zq notes,[^why] [below](#zq-heading) and [in full](solutions.txt).
:::

[^why]: Zq footnote.
";
const PLAN: &str = "level = 1\nbooklet = true\n[[part]]\nkind = 'lights-solve'\ncount = 1\n\
    [[part]]\nquestion = 'Zq question?'\nAnswer = 'Zq model.'\n";
const TEACHERS: [&str; 8] = [
    "Zq prompt",
    "Zq hint",
    "Zq activity",
    "Zq heading",
    "Zq notes",
    "Zq footnote",
    "Zq model",
    "Zq solutions",
];

fn site_with_answers() -> Scratch {
    let site = site(LESSON);
    let unit = "::: bundle Unit\n- [The guide](lesson-teacher.pdf)\n- [Quiz](quiz.toml)\n:::";
    site.write("content/unit.md", titled(unit)).write("content/sheet-maker.md", titled(""));
    site.write("content/unmarked.md", titled(&format!("{FIGURE}\n\n::: teacher\nZq notes.\n:::")));
    site.write("content/quiz.toml", PLAN).write("content/solutions.txt", "Zq solutions");
    site.write("content/solved.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    site
}

#[test]
fn without_keys_no_teachers_answer_is_anywhere_on_the_site() {
    let site = site_with_answers();
    for words in TEACHERS {
        assert_ne!(published_with(&site, words), [""; 0], "with keys, the site has `{words}`");
    }
    let bundle_pages = || lopdf::Document::load_mem(&site.bytes("public/unit-unit.pdf")).unwrap().get_pages();
    let pages_with_keys = bundle_pages().len();

    site.write("site.toml", "keys = false");
    for words in TEACHERS {
        assert_eq!(published_with(&site, words), [""; 0], "{words}");
    }
    for path in ["lesson-teacher.pdf", "unmarked-teacher.pdf", "quiz-key.pdf", "quiz-slips.pdf", "solved.svg"]
    {
        assert!(!is_published(&site, path), "{path}");
    }
    let quiz_pages = lopdf::Document::load_mem(&site.bytes("public/quiz.pdf")).unwrap().get_pages().len();
    assert!(bundle_pages().len() == 1 + quiz_pages && quiz_pages + 3 < pages_with_keys);
    assert!(!site.text("public/quiz.toml").contains("booklet"));

    assert_eq!(
        published_with(&site, "Zq question"),
        ["quiz-letter.pdf", "quiz.pdf", "quiz.toml", "unit-unit-letter.pdf", "unit-unit.pdf", "unit.html"]
    );
    assert_has(&site.text("public/lesson.html"), &["Zq for pupils", "lesson-activity.pdf"]);
    assert_has(&site.text("public/unit.html"), &["<li>The guide</li>"]);
}

/// Its lessons link to the guides, and stay as they are once one of them is edited.
#[test]
fn the_second_releases_course_builds_without_keys() {
    let site = SECOND.unpacked("site.zip");
    site.write("site.toml", "keys = false").write("content/worksheets.md", titled("Ask your teacher."));
    assert_eq!(published_with(&site, "It starts with 15 lives (1 point)"), [""; 0]);
    for (path, bytes) in site.listing("public") {
        assert!(!path.contains("-teacher") && !path.contains("-key") && !path.contains("-slips"), "{path}");
        assert!(!String::from_utf8_lossy(&bytes).contains("Extensions, with answers"), "{path}");
    }
}

/// What the engine says to a printed code, sent with this permit.
fn look_up(permit: &Value) -> Value {
    let mut engine = Engine::new(|_| {});
    let opening = json!({ "name": "strings", "args": { "strings": Engine::strings(&Strings::default()) } });
    engine.answer(opening.to_string().as_bytes());
    let request = json!({ "name": "answer", "args": { "code": "CH7G-7RTQ-1T", "permit": permit } });
    serde_json::from_str(&engine.answer(request.to_string().as_bytes())).unwrap()
}

#[test]
fn the_engine_answers_a_code_only_for_a_site_whose_lookup_is_on() {
    let site = site("{{ show(name=\"practice\") }}\n\n{{ puzzle(kind=\"four-run\") }}");
    let lookup = "{{ show(name=\"answer-lookup\") }}";
    site.write("content/answers.md", format!("---\ntitle: A\nonly_if: answer_lookup\n---\n{lookup}"));
    build(site.write("site.toml", "answer_lookup = true")).ok();
    let page = site.text("public/answers.html");
    let permit = page.split_once("\"permit\":\"").unwrap().1.split('"').next().unwrap();
    assert_eq!(look_up(&json!(permit))["value"]["kind"], "lights-solve");
    for guess in ["", "true", "answer-lookup"] {
        assert_eq!(look_up(&json!(guess))["error"]["message"], "this site does not look up answers");
    }

    site.write("site.toml", "");
    assert_eq!(published_with(&site, permit), [""; 0]);
    assert!(!is_published(&site, "sheets-module.js"), "that module makes the key of any pack");
    build(site.write("content/answers.md", titled(lookup))).fails_with(1, "content/answers.md:4: this shows");
}
