//! What was typed is what is printed, or else the build says why not.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::handout::{pages, printed};
use super::{assert_has, build, files_in, html, site};
use crate::run::Scratch;

/// The text of some HTML as a reader sees it, without its spaces.
fn shown(html: &str) -> String {
    let text =
        String::from_iter(html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)));
    let text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    text.split_whitespace().collect()
}

fn expression() -> impl Strategy<Value = String> {
    let terms =
        ["2", "17", "3.5", "1,000", "x", "y", "ab", "5!", "40%", "f'(x)", "x_1", "(-3)", "$5", "$2.50"];
    #[rustfmt::skip]
    let signs = [
        "+", " + ", "-", "--", " - ", "*", " * ", "**", "/", "^", "=", "==", " == ", "<", ">", " < ", "<=", "!=",
        ":", "×", " ÷ ", "...", " % ", "|", " ~ ",
    ];
    let brackets = [("(", ")"), ("[", "]"), ("{", "}"), ("|", "|")];
    let term = prop::sample::select(terms.to_vec()).prop_map(str::to_owned);
    term.prop_recursive(3, 8, 2, move |inner| {
        let sum = (inner.clone(), prop::sample::select(signs.to_vec()), inner)
            .prop_map(|(left, sign, right)| format!("{left}{sign}{right}"));
        let bracketed = (sum.clone(), prop::sample::select(brackets.to_vec()))
            .prop_map(|(sum, (open, close))| format!("{open}{sum}{close}"));
        prop_oneof![3 => sum, 1 => bracketed]
    })
}

#[test]
fn sentences_with_arithmetic_reach_page_slides_and_paper_whole() {
    let sentence = (expression(), expression(), expression())
        .prop_map(|(first, second, third)| format!("Work out {first} and then {second}, but not {third}."))
        // Two opening braces before a name are a call, which stops the build.
        .prop_filter("no calls", |sentence| !sentence.contains("{{"));
    let mut runner = TestRunner::deterministic();
    let sentences = Vec::from_iter((0..600).map(|_| sentence.new_tree(&mut runner).unwrap().current()));
    let site = Scratch::new();
    let lesson = format!("---\ntitle: A\nhandout: true\nslides: true\n---\n{}\n", sentences.join("\n\n"));
    build(site.write("content/lesson.md", lesson)).ok();

    // Each page of the PDF ends with the site's title and its own number.
    let paper =
        String::from_iter(pages(&site).iter().map(|page| page.rsplit_once('.').unwrap().0.to_owned() + "."));
    let page = shown(&site.text("public/lesson.html"));
    let slides = shown(&site.text("public/lesson-slides.html"));
    for (medium, text) in [("page", page), ("slides", slides), ("paper", paper)] {
        let lost = sentences.iter().filter(|sentence| !text.contains(&sentence.replace(' ', "")));
        assert_eq!(Vec::from_iter(lost), [""; 0], "{medium}");
    }
}

#[test]
fn signs_that_other_editors_read_as_markup_are_printed() {
    let lines = [
        "Find 2^[3 + 1], 2^3^4, x^2+y^2 and 7--4.",
        "Is (1+4)==(4+1), and is 2**3 + 4**2 == 3*a + 4*b?",
        "Take length*width*height, (1)*(2)*(3) and |a|*|b|*|c|, with (*) or (*).",
        "Fill in __/__, ___:___, __.__ and __%, then (__, __), ___x___ and _5 + 3_.",
        "Type =$B$2*C3, =$A1*$B1 or =SUM($A$1:$B$2), in $ or in $.",
        "Give the price ($) and the tax ($) of $5 or 4$.",
        "Here f'(x) and f''(x) meet A'B' at 30° 15' and 1, 2, ... 9.",
        "The sets {{2}}, {{-1}}, {{3, 4}}, {{ 5 }} and {{a}, {b}}.",
        "So 19 %% 4 is 3, and 8%%3 is 2.",
        "If a<b>c and 1<p>0, then ~5~ is near, and [[1, 2]] is a row.",
    ];
    let page = shown(&html(&lines.join("\n\n")));
    for line in lines {
        assert_has(&page, &[&line.replace(' ', "")]);
    }
}

#[test]
fn markup_beside_arithmetic_is_still_markup() {
    let page = html(
        "See *Table 1*(above), the *n*th term, **P**owers, **Find 2*3*4** and _this_. It's \"fine\".\n\n\
         \\[ \\] Done \\[x\\] \\{\\{a}}\n\n## Turns {-}\n\nAs in part\n(b) above, mark\nD. Join it.",
    );
    let expected = [
        "<em>Table 1</em>(above), the <em>n</em>th term, <strong>P</strong>owers",
        "<strong>Find 2*3*4</strong> and <em>this</em>. It’s “fine”.",
        "<p>[ ] Done [x] {{a}}</p>",
        ">Turns</h2>",
        "part\n(b) above, mark\nD. Join",
    ];
    assert_has(&page, &expected);
}

#[test]
fn no_pair_of_signs_reaches_across_a_cell_or_a_paragraph() {
    let pairs = [("$x", "y$"), ("$$x", "y$$"), ("\\(x^", "2\\)"), ("==x", "y=="), ("*x", "y*"), ("`x", "y`")];
    for (first, second) in pairs {
        let page = html(&format!("|a|b|\n|-|-|\n|{first}|{second}|\n\nOne {first}\n\n{second} two"));
        let [first, second] = [first, second].map(|typed| typed.replace('\\', ""));
        let cells = format!("<td>{first}</td><td>{second}</td>");
        assert_has(&page, &[&cells, &format!("<p>One {first}</p>\n<p>{second} two</p>")]);
    }
}

#[test]
fn what_can_be_read_in_two_ways_stops_the_build() {
    let cases = [
        ("Words %% to hide\n\nand more.", "this `%%` could be a comment or a sign"),
        ("%% To hide\n\nand more.", "this `%%` could be a comment or a sign"),
        ("If n %% k is 0\n\nthen m %% k is too.", "this `%%` could be a comment or a sign"),
        ("If n %% k is 0 then m %% k is too.", "this `%%` could be a comment or a sign"),
        ("%% is the remainder, so n %% k is 0.", "this `%%` could be a comment or a sign"),
        ("Take {# of heads} and {# a note #}.", "this {# is never closed"),
        ("<!-- To hide", "this <!-- is never closed"),
        ("```\ncode", "this ``` is never closed"),
        ("<aside class=\"notes\">To hide", "this <aside class=\"notes\"> is never closed"),
        ("$19 % 4$", "the `%` in `19 % 4` could be a comment or a sign"),
        ("$$x = 5% hidden words$$", "the `%` in"),
        ("[x]: 5", "this line defines a link"),
        ("???\nTo hide", "`???` hides what follows it"),
        ("::: solution\nNine.\n:::", "unknown block `solution`"),
        ("{{< youtube abc >}}", "`{{< youtube abc >}}` is another tool's shortcode"),
        ("{% include a.html %}", "`{% include a.html %}` is another tool's shortcode"),
        ("The set {{a}}", "variable `a` is not defined"),
    ];
    for (body, words) in cases {
        build(&site(&format!("First.\n\n{body}"))).fails_with(1, &format!("content/lesson.md:6: {words}"));
    }
    build(&site("|a|\n|-|\n|b|c|")).fails_with(1, "content/lesson.md:6: this row has more cells");
}

#[test]
fn a_form_that_is_not_read_is_named_and_keeps_its_lines() {
    let cases = [
        ("a. 4\nb. 5", "lettered", "a. 4<br />\nb. 5"),
        ("(i) odd\n(ii) even", "lettered", "odd<br />\n(ii)"),
        ("+---+---+\n| 1 | 2 |\n+---+---+", "table of another kind", "<code>+---+---+\n| 1 | 2 |\n"),
        (" n   m\n--- ---\n 1   2", "table of another kind", "<code> n   m\n--- ---\n 1   2"),
        ("  23\nx  4\n----", "written sum", "<code>  23\nx  4\n----"),
        ("Take 3^k+1^.", "raised or lowered", "3^k+1^"),
        ("Take $f or g = 2 $.", "LaTeX outside math", "$f or g = 2 $"),
        ("A c**o**sine.", "within a word", "c**o**sine"),
        ("A word^[with a note].", "footnote", "word^[with a note]"),
        ("[Small]{.smallcaps}", "attributes", "{.smallcaps}"),
        ("<Quiz id=\"3\" />", "component", "&lt;Quiz"),
    ];
    for (body, name, kept) in cases {
        let site = site(body);
        assert_has(&build(&site).err, &["warning: content/lesson.md:4: ", name]);
        assert_has(&site.text("public/lesson.html"), &[kept]);
    }
}

#[test]
fn short_lines_that_run_together_get_a_warning() {
    let ran =
        build(&site("Solve it\n$2x = 6$\n$x = 3$\n\nA sentence that wraps, as\nEuler says, gets none."));
    assert_has(&ran.err, &["warning: content/lesson.md:6: the short lines", "line_breaks"]);
    assert_eq!(ran.err.matches("warning").count(), 1);
}

#[test]
fn comments_are_in_nothing_that_is_published() {
    let site = printed(
        "## One {# secret #}\n\nA. %% secret %% B <!-- secret --> ![C %%secret%%](https://example.org/a.png)\n\n\
         {# secret\n\n{{ secret }} #}\n\n$$\n% secret\nx = y % secret words\n$$\n\n## $z % secret words$\n\n\
         {{ figure(game=\"lights-out\", input=\"01\", caption=\"D {# secret #}\") }}",
    );
    assert_has(&pages(&site)[0], &["One", "A.B", "x=y", "D"]);
    for (path, bytes) in files_in(&site.path("public")).iter().filter(|(path, _)| path.starts_with("lesson"))
    {
        let text = match lopdf::Document::load_mem(bytes) {
            Ok(pdf) => format!("{:?}{:?}", pdf.objects, pdf.extract_text(&[1])),
            Err(_) => String::from_utf8_lossy(bytes).into_owned(),
        };
        assert!(!text.contains("secret"), "{path}");
    }
}

#[test]
fn speaker_notes_are_prompts() {
    for notes in ["<aside class=\"notes\">\n    Expect *nine*.\n</aside>", "::: notes\nExpect *nine*.\n:::"] {
        let site = printed(&format!("## One\n\nHalve 18.\n\n{notes}\n\n## Two\n\nMore."));
        assert!(
            !site.text("public/lesson.html").contains("Expect") && !pages(&site).concat().contains("Expect")
        );
        let slides = site.text("public/lesson-slides.html");
        let prompt = slides
            .split_once("<div class=\"teacher-prompt\" hidden>")
            .unwrap()
            .1
            .split_once("</div>")
            .unwrap()
            .0;
        assert_has(prompt, &["Expect <em>nine</em>."]);
    }
}

#[test]
fn lists_keep_their_numbers() {
    let site = printed(
        "2. a\n4. b\n5. c\n\nAnd\n\n1. d\n1. e\n\n<ol reversed><li>f<li>g</ol>\n\n\
         <ol start=\"0\"><li>h<li value=\"9\">i<li>j</ol>",
    );
    assert_has(&pages(&site)[0], &["2.a4.b5.cAnd1.d2.e2.f1.g0.h9.i10.j"]);
    assert_has(&site.text("public/lesson.html"), &["<ol start=\"2\">", "<ol start=\"4\">"]);
}

#[test]
fn a_heading_among_equals_is_no_title() {
    let site = Scratch::new();
    build(site.write("content/shapes.md", "# Squares\n\nFour sides.\n\n# Triangles\n\nThree.")).ok();
    assert_has(&site.text("public/shapes.html"), &["<h1>shapes</h1>", ">Squares</h1>", ">Triangles</h1>"]);
}
