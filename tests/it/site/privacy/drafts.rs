//! What an author marked as not for readers is left out, or stops the build.

use super::{is_published, published_with};
use crate::run::Scratch;
use crate::site::{assert_has, build, site};

/// A site with one page for each entry of front matter, named after its place in the list.
fn pages_with(entries: &[&str]) -> Scratch {
    let site = site("");
    for (place, entry) in entries.iter().enumerate() {
        let fence = if entry.contains(" = ") { "+++" } else { "---" };
        site.write(&format!("content/{place}.md"), format!("{fence}\n{entry}\n{fence}\n# Zq title\n"));
    }
    site
}

#[test]
fn every_way_of_saying_not_for_readers_leaves_a_page_out() {
    let site = pages_with(&[
        "published: no",
        "publish: no",
        "published: \"false\"",
        "Published: false",
        "PUBLISHED: Off",
        "published: 0",
        "publish:",
        "dg-publish: false",
        "isPublished: false",
        "public: false",
        "visible: false",
        "status: draft",
        "Status: [Draft]",
        "status: private",
        "visibility: hidden",
        "state: draft",
        "private: true",
        "private: 'Yes'",
        "draft: yes",
        "Draft: TRUE",
        "is_draft: 1",
        "hidden: true",
        "hide: true",
        "unlisted: true",
        "teacher-only: true",
        "borrador: sí",
        "tags: [maths, '#private']",
        "draft: false\npublished: false",
        "private: true\npublished: true",
        "published = false",
        "[extra]\ndraft = true",
        "_build:\n  render: never",
    ]);
    site.write("content/_drafts/next.md", "# Zq title\n");
    assert_eq!(published_with(&site, "Zq title"), [""; 0]);
}

#[test]
fn a_page_that_plainly_is_for_readers_is_published() {
    let entries = [
        "published: yes",
        "published: 2024-01-05",
        "published = 2024-01-05",
        "status: Published",
        "draft: false",
        "draft:",
        "private: no",
        "tags: [secret codes, hidden pictures]",
        "type: lesson",
        "hide: [toc]",
        "share: false",
        "ShowToc: true",
        "week: 1",
        "publisher: Hill School",
        "",
    ];
    let site = pages_with(&entries);
    build(&site).ok();
    for (place, entry) in entries.iter().enumerate() {
        assert!(is_published(&site, &format!("{place}.html")), "{entry}");
    }
}

#[test]
fn front_matter_that_is_not_plain_stops_the_build() {
    let entries = [
        "published: not yet",
        "status: in review",
        "private: partly",
        "privat: true",
        "publised: no",
        "for_pupils: no",
        "entwurf: true",
        "title: Puzzle # 3",
    ];
    let site = pages_with(&entries);
    let ran = build(&site);
    for place in 0..entries.len() {
        ran.fails_with(1, &format!("content/{place}.md:2: "));
    }
    assert_has(&ran.err, &["`status: in review` does not say plainly", "did you mean `private`?"]);
    assert!(!site.path("public").exists());
}

#[test]
fn the_translation_of_a_page_that_is_left_out_is_left_out() {
    let site = site("");
    site.write("site.toml", "languages = ['es']");
    site.write("content/a.md", "---\nstatus: draft\n---\n");
    site.write("content/b.md", "---\nonly_if: answer_lookup\n---\n# B");
    for name in ["a.es.md", "a.fr.md", "a.pt-BR.md", "b.es.md"] {
        site.write(&format!("content/{name}"), "# Zq title\n");
    }
    assert_eq!(published_with(&site, "Zq title"), [""; 0]);
    assert!(is_published(&site, "es/lesson.html"));
    assert_has(&site.run(&["check"]).ok(), &["content/a.es.md: its original is left out"]);

    let in_spanish = ["build", "--language", "es"];
    site.run(&in_spanish).ok();
    assert!(!is_published(&site, "a.html"));
    site.write("content/a.md", "---\nstatus: unsure\n---\n").run(&in_spanish).fails_with(1, "content/a.md:2");
}
