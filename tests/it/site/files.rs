//! Files as people save them, and the files that a build must leave alone.

use super::{FIGURE, assert_has, build, files_in, site, titled};
use crate::run::{Scratch, repo};

#[test]
fn every_way_of_saving_a_lesson_gives_the_same_page() {
    let body = "## Café\n\n::: note Thé\n{{ 6 * 7 }}\n:::\n";
    let clean = format!("---\ntitle: Été\n---\n{body}");
    let page = |bytes: &[u8]| {
        let site = Scratch::new();
        build(site.write("content/a.md", bytes).write("site.toml", "\u{feff}title = \"Club\"\r\n")).ok();
        site.text("public/a.html")
    };
    let expected = page(clean.as_bytes());
    assert_has(&expected, &["<h1>Été</h1>", "<p>42</p>", "Club"]);
    let saved: [Vec<u8>; 9] = [
        clean.replace(": É", ":\u{a0}É").replace("{{ 6 ", "{{\u{a0}6\u{a0}").into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.chars().map(|letter| letter as u8).collect(),
        format!("\n\n--- \ntitle: Été \n---\t\n{}", body.trim_end()).into(),
        format!("+++\ntitle = \"Été\"\n+++\n{body}").into(),
        format!("# Été\n{body}").into(),
        format!("---\ntitle: \"Été\"\nsummary:\n---\n\n# Été\n{body}").into(),
    ];
    for bytes in saved {
        assert_eq!(page(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn names_in_any_language_work() {
    // The first name is in pieces, as macOS keeps it, and the link to it is whole.
    let site = site("[a](été.md) [b](<数学/第 1 课.MD#三角形>) [c](数学\\100%25.md)");
    site.write("content/e\u{301}te\u{301}.md", titled(""))
        .write("content/数学/第 1 课.MD", titled("## 三角形"));
    site.write("content/数学/100%.md", titled(""))
        .write("content/.hidden.md", "")
        .write("content/~$lock.md", "");
    build(&site).ok();
    assert!(site.path("public/été.html").exists() && site.path("public/数学/第 1 课.html").exists());
    assert_has(&site.text("public/index.html"), &["%C3%A9t%C3%A9.html", "/100%25.html"]);
}

#[cfg(unix)]
#[test]
fn links_cannot_read_outside_the_site() {
    let outside = Scratch::new();
    outside.write("secret.md", titled("Secret"));
    for (link, target) in
        [("content/a.md", "secret.md"), ("content/folder", ""), ("static", ""), ("site.toml", "secret.md")]
    {
        let site = site("");
        std::os::unix::fs::symlink(outside.path(target), site.path(link)).unwrap();
        build(&site).fails_with(1, &format!("{link}: this link leads outside the site"));
    }
    let site = site("");
    std::os::unix::fs::symlink("..", site.path("content/loop")).unwrap();
    build(&site).fails_with(1, "loop");
}

#[test]
fn a_site_is_not_built_into_its_own_sources() {
    let site = site("");
    for out in ["content", "static/new", "new/../templates"] {
        site.run(&["build", "--out", out]).fails_with(1, "inside the site's own");
    }
    site.run(&["check"]).ok();
    assert_eq!(files_in(&site.path("")).len(), 1);
}

#[test]
fn a_deleted_lesson_takes_its_files_with_it() {
    let site = site("");
    build(site.write("content/old.md", titled(FIGURE))).ok();
    assert!(site.path("public/old.pdf").exists());
    std::fs::remove_file(site.path("content/old.md")).unwrap();
    build(site.write("public/CNAME", "example.org")).ok();
    let left = |name: &str| site.path("public").join(name).exists();
    assert!(left("CNAME") && !left("old.html") && !left("old.pdf"));
}

#[test]
fn init_copies_the_course_and_replaces_nothing() {
    let scratch = Scratch::new();
    scratch.run(&["init", "mine"]).ok();
    for folder in ["content", "templates", "static"] {
        let mut editable = files_in(&repo(folder));
        editable.retain(|name, _| !name.ends_with(".js"));
        assert!(files_in(&scratch.path("mine").join(folder)) == editable, "{folder}");
    }
    scratch.write("mine/content/index.md", "Mine").run(&["init", "mine"]).fails_with(1, "index.md");
    assert_eq!(scratch.text("mine/content/index.md"), "Mine");
}

#[test]
fn a_folder_with_no_site_is_named() {
    let scratch = Scratch::new();
    scratch.write("empty/a.txt", "").run(&["build", "empty"]).fails_with(1, "empty holds no site");
    scratch.run(&["serve", "missing"]).fails_with(1, "missing");
}
