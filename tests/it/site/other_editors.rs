//! Lessons in the habits of Obsidian, Typora, Pandoc, Jekyll and GitHub.

use super::handout::{pages, printed};
use super::{assert_has, build, html, site, titled};
use crate::run::Scratch;

const PICTURE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48"><circle r="9"/></svg>"#;

#[test]
fn front_matter_and_titles() {
    let site = Scratch::new();
    site.write("content/a.md", "---\ndate: 2026-01-09\ntags: [y7]\ndescription: Halves.\nmood: calm\n---\n<!-- a -->\n# *One* half\n")
        .write("content/b.md", "<script>\n'$$'\n</script>\n\nTwo $\\pi r^2$\n===\n\nWords.")
        .write("content/Long division.md", format!("{}\n\n# Method", "Words. ".repeat(40)))
        .write("content/c.md", "---\ntitle: 'Puzzle #1'\n---\n")
        .write("content/d.md", "---\ntitle: D\npublished: false\n---\n");
    let ran = build(&site);
    ran.ok();
    assert_has(&ran.err, &["warning: content/a.md:5: `mood`"]);
    assert_eq!(ran.err.matches("warning").count(), 1);
    for (name, title) in [("a", "One half"), ("b", "Two π r²"), ("Long division", "Long division")] {
        let page = site.text(&format!("public/{name}.html"));
        assert!(
            page.contains(&format!(">{title}</h1>")) && page.matches(&format!("{title}</h")).count() == 1,
            "{page}"
        );
    }
    assert_has(&site.text("public/Long division.html"), &["Method</h1>"]);
    assert!(site.text("public/a.html").contains("Halves.") && !site.path("public/d.html").exists());
}

#[test]
fn callouts_highlights_comments_and_braces() {
    let page = html(
        "> [!NOTE]\n> Count.\n\n> [!answer]- Show *it*\n> Twelve.\n\n==Key== a==b==c `==d==` <your name>\n\n\
         %% secret\n\n{{ secret }} %%\n\n## The set {1, 2}\n\n## 1.2 Sums & more\n\n[Go](#12-sums--more) [[1, 2]]\n\n\
         2^[n] [Self](lesson)",
    );
    let expected = [
        "<div class=\"note\"><p class=\"title\">Note</p>",
        "<details class=\"aside\"><summary>Show <em>it</em></summary>",
        "<mark>Key</mark> a==b==c <code>==d==</code> &lt;your name&gt;",
        "The set {1, 2}</h2>",
        "2^[n] <a href=\"lesson.html\">",
        "href=\"#1-2-sums-more\">Go</a> [[1, 2]]",
    ];
    assert_has(&page, &expected);
    assert!(!page.contains("secret") && !page.contains("blockquote"));
}

#[test]
fn pictures_and_wiki_links_reach_page_and_paper() {
    let site = site(
        "![[my dot.svg|48]] ![a](pics/my dot.svg) ![b](<pics/my dot.svg>){width=50%}\n\n\
         <img src=\"pics/my dot.svg\" alt=\"c\" style=\"zoom:200%\">\n\n[[other note#The end|there]] [[index]]\n\n::: bet\n:::",
    );
    site.write("content/pics/my dot.svg", PICTURE).write("content/y7/Other note.md", titled("## The end"));
    let ran = build(&site);
    ran.ok();
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    let links =
        ["style=\"width:48px\"", "style=\"width:50%\"", "href=\"y7/Other%20note.html#the-end\">there"];
    assert_has(&site.text("public/lesson.html"), &links);

    // A tagged PDF gives each picture's box, in points. The column is 170 mm.
    let pdf = lopdf::Document::load_mem(&site.bytes("public/lesson.pdf")).unwrap();
    let width = |object: &lopdf::Object| {
        let figure = object.as_dict().ok().filter(|figure| figure.has(b"Alt"))?;
        let attributes = figure.get(b"A").ok()?;
        let attributes = attributes.as_array().map_or(attributes, |all| &all[0]).as_dict().ok()?;
        let edges = attributes.get(b"BBox").ok()?.as_array().ok()?;
        Some((edges[2].as_float().ok()? - edges[0].as_float().ok()?).round() as u32)
    };
    let mut widths = Vec::from_iter(pdf.objects.values().filter_map(width));
    widths.sort_unstable();
    assert_eq!(widths, [36, 72, 144, 241]);
}

#[test]
fn html_keeps_its_shape_on_paper() {
    let site = printed(
        "<table><tr><td rowspan=2>R<td>$x$<td>B<tr><td colspan=2>C</table>\n\n<p>2<sup>3</sup></p>\n\n\
         <svg viewBox=\"0 0 40 9\">\n\n    <text y=\"8\">Drawn</text>\n</svg>\n\n<script>hidden()</script>",
    );
    assert_has(&pages(&site)[0], &["R", "xB", "C23Drawn"]);
    let objects =
        format!("{:?}", lopdf::Document::load_mem(&site.bytes("public/lesson.pdf")).unwrap().objects);
    assert_eq!(objects.matches("/S /TD").count(), 4);
    assert_has(&objects, &["/RowSpan 2", "/ColSpan 2"]);
    assert!(!pages(&site)[0].contains("hidden"));
}

#[test]
fn whatever_is_dropped_gets_a_warning_with_its_line() {
    let cases = [
        (
            "::: bet\n:::\n<div>\n<iframe src=\"https://example.org\"></iframe>\n</div>",
            "7: the handout leaves out this <iframe>",
        ),
        ("![a](https://example.org/a.png)", "10: the handout leaves out the picture"),
        ("![a](a.png)", "12: the handout leaves out the picture `a.png`"),
        ("A\nterm\n: its meaning", "16: `: its meaning` looks like a definition list"),
        ("[[Nowhere]]", "18: the site has no `Nowhere`"),
        ("$\\text{مرحبا}$", "20: math sets letters one by one"),
        ("\\begin{theorem}", "22: `\\begin{theorem}` looks like LaTeX outside math"),
        ("!!! note", "24: `!!! note` looks like another tool's box"),
        ("```mermaid\n```", "26: `mermaid` looks like code for another tool"),
        ("$$ x", "29: this `$$` is never closed"),
    ];
    let ran =
        build(site(&cases.map(|(text, _)| text).join("\n\n")).write("content/a.png", b"\x89PNG\r\n\x1a\n"));
    ran.ok();
    cases
        .iter()
        .for_each(|(_, warning)| assert_has(&ran.err, &[&format!("warning: content/lesson.md:{warning}")]));
    assert_eq!(ran.err.matches("warning").count(), cases.len());
}

#[test]
fn an_emoji_that_no_font_has_prints_as_a_dot() {
    // Unicode has not assigned this one.
    let site = printed("Count \u{1faff}\u{1faff}");
    assert_has(&pages(&site)[0], &["Count●●"]);
    assert_has(&build(&site).err, &["warning: content/lesson.md:5: no font has"]);
}

#[test]
fn odd_headings_and_tables_are_printed() {
    let site = printed(
        "## $x$\n\n## $\\infty$\n\n## $$y$$\n\n## ![](https://example.org/a.png)\n\n<h3> </h3>\n\n✅❓\n\n\
         <table><tr><td>P<td rowspan=9>Q<tr><td colspan=3>R<tr>S</table>",
    );
    assert_has(&pages(&site)[0], &["x", "P", "Q", "R", "S"]);
}

#[test]
fn slides_never_cut_html_in_two() {
    let words = "Word ".repeat(60);
    let site =
        site(&format!("## A\n\n## B\n\n<details><summary>$x$</summary>\n\n{words}\n\n{words}\n\n</details>"));
    build(&site).ok();
    let slides = site.text("public/lesson-slides.html");
    let folded = slides.split_once("<details><summary><span").unwrap().1.split_once("</details>").unwrap().0;
    assert!(!folded.contains("<section") && slides.contains("math.css") && slides.contains("math-glyphs"));
}

#[test]
fn a_string_in_a_computed_value_stays_text() {
    let site = site("{% set trap = fact(name=\"best-play-trap\", rule=\"grab\") %}Play {{ trap.winning }}.");
    let strings = std::fs::read_to_string(crate::run::repo("templates/strings.toml")).unwrap();
    site.write(
        "templates/strings.toml",
        strings
            .replace("= \"red\"", "= \"<b>*r* [e](d)\"")
            .replace("= \"green\"", "= \"<b>*r* [e](d)\"")
            .replace("= \"blue\"", "= \"<b>*r* [e](d)\""),
    );
    build(&site).ok();
    assert_has(&site.text("public/lesson.html"), &["&lt;b&gt;*r* [e](d)"]);
}

#[test]
fn signs_stay_signs_and_other_tools_directives_go() {
    let kept = ["2^3^4, x^2y^2, about ~5 to ~10, and 10 ^100000", "The set {{1}, {2}}."];
    let page = html(&format!(
        "[TOC]\n\nIf a<b and c>d, H~2~O is 2^10^.\n\n[Here](index.md){{.big}}\n\n\
         > [!tip] See [[index|home]]\n\n{}",
        kept.join("\n\n")
    ));
    assert_has(&page, &kept);
    assert_has(
        &page,
        &[
            "<p>If a&lt;b and c&gt;d, H<sub>2</sub>O is 2<sup>10</sup>.</p>",
            "See <a href=\"index.html\">home",
        ],
    );
    assert!(!["TOC", ".big"].iter().any(|debris| page.contains(debris)), "{page}");
}

#[test]
fn a_line_ends_only_where_the_site_keeps_every_line() {
    let site =
        site("Find\n(a) this\nThen that.\nName: Ada\n**Proof:** $a$\n$b$\nends as\nEuclid: done\n$$c$$\nSo.");
    let breaks = |site: &Scratch| {
        build(site).ok();
        site.text("public/lesson.html").matches("<br />").count()
    };
    assert_eq!(breaks(&site), 0);
    assert_eq!(breaks(site.write("site.toml", "line_breaks = true")), 7);
}

#[test]
fn a_link_finds_the_only_file_of_its_name() {
    let site = site("[a](Other%20note.md#end) ![b](dot.svg) [c](/y7/last/) [d](%231.md)");
    for name in ["y7/Other note.md", "y7/last.md", "#1.md"] {
        site.write(&format!("content/{name}"), titled("## End"));
    }
    build(site.write("content/attachments/dot.svg", PICTURE)).ok();
    let links =
        ["\"y7/Other%20note.html#end\"", "\"attachments/dot.svg\"", "\"y7/last.html\"", "\"%231.html\""];
    assert_has(&site.text("public/lesson.html"), &links);
    build(site.write("content/y8/dot.svg", PICTURE)).fails_with(1, "lesson.md:4: broken link `dot.svg`");
}

#[test]
fn page_breaks_and_lettered_lists_reach_paper() {
    let site = printed(
        "<ol type=\"a\"><li>One<li>Two</ol>\n\n\\newpage\n\nThree\n\n<div style=\"page-break-after: always\"></div>\n\nFour",
    );
    let [first, second, third] = &pages(&site)[..] else { panic!("{:?}", pages(&site)) };
    assert_has(first, &["a.Oneb.Two"]);
    assert!(second.contains("Three") && third.contains("Four"));
}

#[test]
fn other_tools_boxes_are_notes_and_asides_even_in_a_list() {
    let page = html(
        "::: tip\nHalve it.\n:::\n\n:::warning[Take *care*]\n[[toc]]\n:::\n\n\
         ::: {.callout-note collapse=\"true\" title=\"Why\"}\nParity.\n:::\n\n\
         1. First\n\n    ::: details Working\n    $$x$$\n\n    Six.\n    :::\n\n2. Second\n\n```\n::: tip\n```",
    );
    let expected = [
        "<div class=\"note\"><p class=\"title\">Tip</p>",
        "<p class=\"title\">Take <em>care</em></p>",
        "<summary>Why</summary>",
        "<summary>Working</summary>",
        "<p>Six.</p>\n</details>\n</li>\n<li>",
        "<code>::: tip\n</code>",
    ];
    assert_has(&page, &expected);
    assert!(!page.contains("toc]") && !page.contains("<ol start"), "{page}");
}

#[test]
fn the_words_under_a_folded_title_stay_folded() {
    let page =
        html("> [!answer]- Show\nTwelve.\n\n> [!note]\n>> [!hint]- More\n> Count.\n\n> [!note]\n## Next");
    assert_has(&page, &["<p>Twelve.</p>\n</details>", "<p>Count.</p>\n</details>", "</div>\n<h2"]);
}

#[test]
fn an_address_in_html_may_start_at_the_top() {
    let site = site("## End");
    let body = "<img alt=\"a\" src = \"/pics/dot.svg\">\n\n<a href=\"/lesson.html#end\">b</a> [[lesson#End]]";
    build(site.write("content/y7/a.md", titled(body)).write("static/pics/dot.svg", PICTURE)).ok();
    let expected = ["src = \"../pics/dot.svg\"", "href=\"../lesson.html#end\">b", ">lesson &gt; End</a>"];
    assert_has(&site.text("public/y7/a.html"), &expected);
}

#[test]
fn a_tab_indents_printed_code_by_four_spaces() {
    let pdf = |indent: &str| printed(&format!("```\nif a:\n{indent}b\n```")).bytes("public/lesson.pdf");
    assert!(pdf("\t") == pdf("    ") && pdf("\t") != pdf(" "));
}

#[test]
fn a_box_that_its_item_cuts_short_is_refused() {
    let ran = build(&site("1. One\n\n    ::: details\n    Six.\n\n2. Two"));
    ran.fails_with(1, "content/lesson.md:6: this `::: aside` is never closed");
}

#[test]
fn a_number_sign_in_a_title_is_kept_and_a_comment_there_is_asked_about() {
    let site = Scratch::new();
    build(site.write("content/a.md", "---\ntitle: Puzzle #1 of the week\nhandout: false\n---\nHello.\n"))
        .ok();
    assert_has(&site.text("public/a.html"), &["Puzzle #1 of the week"]);
    build(site.write("content/a.md", "---\ntitle: Puzzle #1 # too hard for 7b\n---\n"))
        .fails_with(1, "ends at the `#`");
}
