//! From `content/`, only what a published page uses or links to.

use super::is_published;
use crate::site::{assert_has, build, site, titled};

#[test]
fn a_file_that_no_published_page_uses_is_left_out_and_listed() {
    let site = site("<!-- <img src=\"old.png\"> -->\n\n`notes.txt` {% if false %}[a](never.txt){% endif %}");
    site.write("content/draft.md", "---\ndraft: true\n---\n![A picture](secret.png)");
    site.write("content/orphan.html", "<a href=\"behind.txt\"></a> <a href=\"missing.txt\"></a>");
    let unused = ["7b.csv", "behind.txt", "index.md.bak", "never.txt", "notes.txt", "old.png", "secret.png"];
    for name in unused {
        site.write(&format!("content/{name}"), "Private");
    }
    site.write("static/CNAME", "example.org");
    assert_has(&build(&site).ok(), &["Left out 8 files"]);
    let report = site.run(&["check"]).ok();
    for name in unused.into_iter().chain(["orphan.html"]) {
        assert!(!is_published(&site, name), "{name}");
        assert_has(&report, &[&format!("content/{name}: no published page links to it")]);
    }
    assert_has(&report, &["content/draft.md: it is marked as not for readers", "move it to static/"]);
    assert!(is_published(&site, "CNAME"));
}

#[test]
fn every_way_of_using_a_file_publishes_it() {
    let site = site(
        "[a](<my notes.txt>) [b](/club/top.txt?x#y) [[wiki.txt]] [c](applet/page.html)\n\n\
         <video poster=poster.png><source src='film.mp4'></video>\n\n\
         <picture><source srcset=\"small.png 1x, large.png 2x\"></picture> <object data=\"form.txt\"></object>\n\n\
         <p style=\"background: url(&quot;paper.png&quot;)\">Words</p>\n\n\
         <style>@import 'own.css'; /* url(unused.png) */</style>\n\n\
         ::: projector\n[d](slide.txt)\n:::\n\n## One\n\n## Two",
    );
    site.write("content/applet/page.html", "<script src=\"code.js\"></script><img src=\"../drawing.svg\">");
    site.write("content/drawing.svg", "<svg><image xlink:href=\"inner.png\"/></svg>");
    site.write("content/own.css", "p { background: URL( tile.png ) }");
    site.write("static/custom.css", "h1 { background: url('crest.png') }");
    let used = [
        "my notes.txt",
        "club/top.txt",
        "club/wiki.txt",
        "poster.png",
        "film.mp4",
        "small.png",
        "large.png",
        "form.txt",
        "paper.png",
        "slide.txt",
        "applet/code.js",
        "inner.png",
        "tile.png",
        "crest.png",
    ];
    for name in used.into_iter().chain(["unused.png"]) {
        site.write(&format!("content/{name}"), name);
    }
    build(&site).ok();
    for name in used {
        assert_eq!(site.text(&format!("public/{name}")), name);
    }
    assert!(!is_published(&site, "unused.png"));
}

#[test]
fn a_file_goes_from_the_site_with_its_last_link() {
    let site = site("[Notes](notes.txt)");
    build(site.write("content/notes.txt", "Notes")).ok();
    assert!(is_published(&site, "notes.txt"));
    build(site.write("content/lesson.md", titled(""))).ok();
    assert!(!is_published(&site, "notes.txt"));
}

#[test]
fn each_language_publishes_what_its_own_pages_use() {
    let site = site("[Notes](notes.txt)");
    site.write("site.toml", "languages = ['es']").write("content/lesson.es.md", titled("[Más](more.txt)"));
    for name in ["notes.txt", "more.txt", "more.es.txt"] {
        site.write(&format!("content/{name}"), name);
    }
    build(&site).ok();
    assert_eq!(site.text("public/es/more.txt"), "more.es.txt");
    assert!(is_published(&site, "notes.txt"));
    assert!(!is_published(&site, "es/notes.txt") && !is_published(&site, "more.txt"));
    let report = site.run(&["check"]).ok();
    assert!(report.contains("content/more.txt: no") && !report.contains("notes.txt"), "{report}");
}

#[test]
fn an_unlinked_file_does_not_keep_the_404_page_away() {
    let site = site("");
    site.write("content/404.html", "Old").run(&["build", "--base-url", "https://example.org/"]).ok();
    assert_has(&site.text("public/404.html"), &["https://example.org/site.css"]);
}
