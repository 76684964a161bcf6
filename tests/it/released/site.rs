//! The folders that `init` wrote, edited. The course's tests build the first release's unedited.

use super::{RELEASES, SECOND, assert_prints, unpacked};
use crate::run::{Scratch, repo};
use crate::site::{FIGURE, assert_has, titled};

const WORKSHEET: [&str; 12] = [
    "worksheet",
    "--kind",
    "lights-solve,sperner-fill",
    "--count",
    "2",
    "--seed",
    "s",
    "--site",
    ".",
    "--out",
    "pack",
    "--force",
];

/// The released folder with one short lesson in place of the course.
fn small_site() -> Scratch {
    with_one_lesson(unpacked("site.zip"))
}

fn with_one_lesson(site: Scratch) -> Scratch {
    std::fs::remove_dir_all(site.path("content")).unwrap();
    site.write("content/lesson.md", titled(&format!("$\\frac{{1}}{{2}}$\n\n{FIGURE}")));
    site
}

#[track_caller]
fn edit(site: &Scratch, path: &str, old: &str, new: &str) {
    let text = site.text(path);
    assert!(text.contains(old), "{path}");
    site.write(path, text.replacen(old, new, 1));
}

fn append(site: &Scratch, path: &str, text: &str) {
    site.write(path, site.text(path) + text);
}

#[test]
fn edits_stay_and_all_else_is_upgraded() {
    let site = small_site();
    edit(&site, "templates/base.html", "</footer>", " Hill School</footer>");
    edit(&site, "templates/strings.toml", "name = \"Name\"", "name = \"Pupil's name\"");
    append(&site, "static/site.css", "body { color: navy }");
    let ran = site.run(&["check"]);
    let files = "built-in ones:\n  static/site.css\n  templates/base.html\n";
    assert_has(&ran.ok(), &[files, "built-in ones:\n  paper.name\nChecked"]);
    assert!(!ran.out.contains(".js") && !ran.err.contains("warning"), "{ran:?}");

    site.run(&["build"]).ok();
    assert_has(&site.text("public/lesson.html"), &["Hill School</footer>"]);
    assert_has(&site.text("public/site.css"), &["navy"]);
    for name in ["engine-module.js", "engine.js", "widgets/play.js", "sheet.css"] {
        assert!(
            site.bytes(&format!("public/{name}")) == std::fs::read(repo("static").join(name)).unwrap(),
            "{name}"
        );
    }
    assert!(!site.path("public/engine-unpack.js").exists() && !site.path("public/sprouts.html").exists());
    site.run(&WORKSHEET).ok();
    assert_prints(&site, "pack/sheets.pdf", &["Pupil's name"]);
}

#[test]
fn a_copy_saved_on_windows_overrides_nothing() {
    let fresh = Scratch::new();
    fresh.run(&["init", "."]).ok();
    for site in [small_site(), with_one_lesson(fresh)] {
        for (path, bytes) in site.listing("") {
            if let Ok(text) = String::from_utf8(bytes) {
                site.write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n")));
            }
        }
        assert_has(&site.run(&["check"]).ok(), &["overrides no built-in file or string"]);
    }
}

#[test]
fn an_edited_sheet_template_is_answered_with_the_settings_that_take_its_place() {
    for release in RELEASES {
        let site = with_one_lesson(release.unpacked("site.zip"));
        edit(&site, "templates/strings.toml", "name = \"Name\"", "name = \"Learner\"");
        let edited = ["templates/sheets.typ", "templates/key.typ", "templates/blocks.typ"];
        edited.iter().for_each(|path| append(&site, path, "// Ours.\n"));
        for ran in [site.run(&["build", "--language", "en"]), site.run(&WORKSHEET)] {
            ran.ok();
            assert_has(&ran.err, &edited);
            assert_has(&ran.err, &["`footer`", "[sheets]"]);
        }
        assert_prints(&site, "pack/sheets.pdf", &["Learner"]);
    }
}

/// The manual lets a site keep just the one template that it changes.
#[test]
fn each_edited_handout_template_works_alone_and_with_the_others_or_is_named() {
    let paths = ["common", "handout", "handout-math"].map(|name| format!("templates/{name}.typ"));
    let released = small_site();
    for (edited, is_alone) in paths.iter().flat_map(|path| [(path, false), (path, true)]) {
        let site = Scratch::new();
        for path in paths.iter().filter(|path| !is_alone || *path == edited) {
            site.write(path, released.bytes(path));
        }
        site.write("content/lesson.md", released.bytes("content/lesson.md"));
        append(&site, edited, "// Ours.\n");
        let ran = site.run(&["build"]);
        // That one read formulas as MathML, which templates no longer get.
        if edited.ends_with("handout-math.typ") {
            ran.fails_with(1, "templates/handout-math.typ:");
            continue;
        }
        ran.ok();
        assert_prints(&site, "public/lesson.pdf", &["A lesson"]);
    }
}

#[test]
fn a_course_with_an_edited_lesson_keeps_all_its_lessons_and_they_still_build() {
    let site = unpacked("site.zip");
    // This page's worksheets are most of the time that a build takes.
    site.write("content/worksheets.md", titled("Ask your teacher."));
    let ran = site.run(&["check"]);
    assert_has(&ran.ok(), &["built-in ones:\n  content/worksheets.md\n", "Checked 16 pages"]);
    assert!(!ran.err.contains("warning"), "{}", ran.err);
}

#[test]
fn a_translation_of_every_string_still_serves() {
    fn mark(table: &mut toml::Table) {
        for (_, value) in table.iter_mut() {
            match value {
                toml::Value::Table(inner) => mark(inner),
                text => *text = format!("{}¡", text.as_str().unwrap()).into(),
            }
        }
    }
    let site = small_site();
    let mut strings: toml::Table = site.text("templates/strings.toml").parse().unwrap();
    mark(&mut strings);
    strings["paper"]["language"] = "es".into();
    site.write("templates/strings.toml", strings.to_string());

    let (strings, set_aside) = pencilproof::Strings::from_toml_with_warnings(&strings.to_string()).unwrap();
    for row in crate::run::table("released/codes.tsv") {
        let puzzle = pencilproof::answer(&row[0], &strings).unwrap().to_json(pencilproof::Palette::Colour);
        // These now ask for another reply, with which their old questions would not agree.
        let is_recast = ["sprouts-foul", "sprouts-move", "sperner-doors", "triumph-move", "tetra-move"]
            .contains(&&*row[1]);
        let says_so = |warning: &pencilproof::Error| {
            warning.problem().contains(&format!("kind.{}.", row[1])) && warning.problem().contains("question")
        };
        let is_translated = puzzle["question"].as_str().unwrap().contains('¡');
        assert!(if is_recast { set_aside.iter().any(says_so) } else { is_translated }, "{}", row[1]);
    }
    assert!(set_aside.len() < 88, "a tenth of a school's translation is lost: {set_aside:#?}");
    let ran = site.run(&["check"]);
    assert_has(&ran.ok(), &Vec::from_iter(set_aside.iter().map(|warning| warning.problem())));
    assert_eq!(ran.err.contains("warning"), !set_aside.is_empty(), "{}", ran.err);
    site.run(&WORKSHEET).ok();
    assert_prints(&site, "pack/sheets.pdf", &["Name¡"]);
}

#[test]
fn an_edited_script_is_kept_with_a_warning() {
    let site = small_site();
    append(&site, "static/engine.js", "// Ours.\n");
    let ran = site.run(&["build"]);
    ran.ok();
    assert_has(&ran.err, &["warning: static/engine.js: ", "may not work"]);
    assert!(site.text("public/engine.js").ends_with("// Ours.\n"));
}

/// The first release's files, with its record in the folder, stand in for what any `init` leaves behind.
#[test]
fn the_record_in_a_folder_decides_what_is_unchanged() {
    let site = Scratch::new();
    let record = std::fs::read_to_string(repo("assets/first-release.sum")).unwrap();
    site.write("pencilproof.sum", record.replace("static/engine-unpack.js", "static/retired.js"));
    site.write("static/retired.js", unpacked("site.zip").bytes("static/engine-unpack.js"));
    site.write("content/index.md", titled("")).run(&["build"]).ok();
    assert!(!site.path("public/retired.js").exists());
    site.write("pencilproof.sum", "[files]\n[strings]\n").run(&["build"]).ok();
    assert!(site.path("public/retired.js").exists());
    site.write("pencilproof.sum", "\n<<<<<<<")
        .run(&["build"])
        .fails_with(1, "pencilproof.sum:2: the record is damaged");
}

#[test]
fn the_second_releases_folder_overrides_nothing_until_it_is_edited() {
    let site = with_one_lesson(SECOND.unpacked("site.zip"));
    assert_has(&site.run(&["check", "--language", "en"]).ok(), &["overrides no built-in file or string"]);

    edit(&site, "templates/base.html", "</footer>", " Hill School</footer>");
    edit(&site, "templates/strings.toml", "name = \"Name\"", "name = \"Learner\"");
    edit(&site, "templates/strings.es.toml", "name = \"Nombre\"", "name = \"Estudiante\"");
    site.run(&["build"]).ok();
    assert_has(&site.text("public/lesson.html"), &["Hill School</footer>"]);
    site.run(&WORKSHEET).ok();
    assert_prints(&site, "pack/sheets.pdf", &["Learner"]);
    site.run(&[&WORKSHEET[..], &["--language", "es"]].concat()).ok();
    assert_prints(&site, "pack/sheets.pdf", &["Estudiante"]);
}

#[test]
fn the_second_releases_lessons_still_build_when_one_is_edited() {
    let site = SECOND.unpacked("site.zip");
    // This page's worksheets are most of the time that a build takes.
    site.write("content/worksheets.md", titled("Ask your teacher."));
    let ran = site.run(&["check", "--language", "en"]);
    assert_has(&ran.ok(), &["built-in ones:\n  content/worksheets.md\n", "Checked 19 pages"]);
    assert!(!ran.err.contains("warning"), "{}", ran.err);
}
