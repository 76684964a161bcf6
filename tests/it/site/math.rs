//! Math in the forms that people write, on the page and read back from the PDF.

use super::handout::{pages, printed};
use super::{assert_has, build, html, site};

/// The letters that each of a page's formulas draws, read from the names of their outlines.
fn formulas(page: &str) -> Vec<String> {
    let letter = |rest: &str| {
        let code = rest.split('"').next().unwrap().rsplit('-').next().unwrap();
        char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap()
    };
    let formula = |html: &str| html.split("<use href=\"#").skip(1).map(letter).collect();
    page.split("class=\"math-spoken\"").skip(1).map(formula).collect()
}

#[test]
fn each_way_to_write_a_formula_is_found() {
    let cases = [
        (r"\(x_1 * y_2 * z\)", "x1∗y2∗z"),
        (r"\[ a = b \]", "a=b"),
        (r"\\(x^2\\)", "x2"),
        (r"$\\{a\_{1}\\}$", "{a1}"),
        (r"$$\displaylines{a\\b}$$", "ab"),
        (r"$a^{2}\_n + b\_1 + \text{c\_d}$", "a2n+b1+c_d"),
        ("$3 + ___ = 7$", "3+=7"),
        ("In $ ABC $,", "ABC"),
        ("$`a+b`$", "a+b"),
        ("So $ x^2 + 1 $ is odd.", "x2+1"),
        (r"2$\times$3", "×"),
        ("\\begin{align*}\na &= b \\\\\nc &= d\n\\end{align*}", "a=bc=d"),
        ("```math\na+b\n```", "a+b"),
        ("$$\na\n=\nb\n+ c\n\n- d\n$$", "a=b+c−d"),
        ("> $$\n> a\n> > b\n> $$", "a>b"),
        ("1. Item\n   $$\n   a\n   - b\n   $$", "a−b"),
        ("| a | b |\n|-|-|\n| $P(A|B)$ | 1 |", "P(A∣B)"),
        ("<p>$a<b$</p>", "a<b"),
        (r"$\text{if $x$}$", "ifx"),
        ("It costs $5, so $n$ cost more.", "n"),
        ("$50% + 1$", "50%+1"),
        (r"$\newcommand{\R}[1]{#1#1}$ and $\R{a}$", "aa"),
        (r"$\\#S \* x_\bar{a}$", "#S∗xaˉ"),
        ("$$\\text{``a''}$$", "“a”"),
        ("Pay $10. $-x\\text{``}$", "−x“"),
        (r"$\frac{{-b}}{{ \pi }}$", "−bπ"),
    ];
    let page = html(&cases.map(|(written, _)| written).join("\n\nAnd\n\n"));
    let drawn = Vec::from_iter(formulas(&page).iter().map(|formula| formula.replace([' ', '\u{a0}'], "")));
    assert_eq!(drawn, cases.map(|(_, letters)| letters));
    assert_has(&page, &["<td>1</td>", "math.css", "<msup><mi>x</mi><mn>2</mn></msup>"]);
}

#[test]
fn prices_and_brackets_stay_text() {
    let lines = [
        "Tickets cost $5-$10, or $3/$4 for members. Work out $2+$3.",
        "From 5$-10$, or 3 $ + 4 $ in all.",
        "Pay $ 5 or $ 6, and $1.50 + $2.50 = $4.",
        "Total $____. Change: $____. Then (___) and (___) of 2*3*4 or (1)*(2)*(3).",
        "Spend $20 on food and US$ on the rest.",
    ];
    let page =
        html(&format!("{}\n\n\\[1\\] \\(see above\\) `$x$`\n\n| $5 | 6$ |\n|-|-|", lines.join("\n\n")));
    assert_has(&page, &lines);
    assert_has(&page, &["[1] (see above) <code>$x$</code>", "<th>$5</th><th>6$</th>"]);
    assert_eq!(formulas(&page), [""; 0]);
}

#[test]
fn a_stray_delimiter_never_unfolds_an_answer() {
    for stray in ["$", "$$", "`", "\\("] {
        let closing = stray.replace('(', ")");
        let page = html(&format!("::: question\nOne {stray}x?\n::: answer\nTwo{closing}\n:::"));
        assert!(page.split_once("<details class=\"answer\">").unwrap().1.contains("Two"), "{stray}");
    }
}

#[test]
fn paper_has_every_letter_of_the_page() {
    let sum = Vec::from_iter((1..=40).map(|number| number.to_string())).join("+");
    let site = printed(&format!(
        r"$\textbf{{Area}} = 6$, $\texttt{{ab}}$ $$\boxed{{\cancel{{9}}}}$$ $${sum}$$
$$\begin{{align}} y &= 7 \\ x &= 3 \end{{align}}$$ \begin{{equation}} z \end{{equation}}"
    ));
    let expected = ["Area=6", "ab", "9", &sum, "y=7x=3(1)(2)", "z(3)"];
    assert_eq!(formulas(&site.text("public/lesson.html")), expected);
    assert_has(&pages(&site)[0], &expected);
}

#[test]
fn a_row_ends_within_any_style() {
    for style in ["", r"\displaystyle", r"\large", r"\color{red}"] {
        assert_eq!(html(&format!(r"$${style} a \\ b$$")).matches("math-row").count(), 2, "{style}");
    }
}

#[test]
fn an_error_in_front_matter_or_a_tag_hides_no_other() {
    let site = site("[a](a.md) [b](gone.md)");
    let lines = [
        "---",
        "titel: A",
        "sumary: B",
        "---",
        "$x^{{ a }}$",
        "{{ figrue() }}",
        "$x^$",
        "{% set b = c + 1 %}",
        "{{ b }}",
    ];
    let ran = build(site.write("content/a.md", lines.join("\n")));
    let places = ["a.md:2", "a.md:3", "a.md:5", "a.md:6", "a.md:7", "a.md:8", "lesson.md:4"];
    let reported =
        ran.err.lines().filter_map(|line| line.strip_prefix("error: content/")?.split(": ").next());
    assert_eq!(Vec::from_iter(reported), places, "{}", ran.err);
}

#[test]
fn all_of_a_lessons_errors_come_in_one_run() {
    let lines = [
        ("$$\n\\frac{1}{2}\n$$\n\n$\\nothing$", "8: cannot read the math"),
        ("{{ puzzle(kind=\"none\") }}", "10: unknown kind"),
        ("::: asdie\n:::", "12: unknown block"),
        ("$x^$", "15: cannot read the math"),
        ("[a](gone.md)", "17: broken link"),
    ];
    let ran = build(&site(&lines.map(|(line, _)| line).join("\n\n")));
    lines.iter().for_each(|(_, error)| ran.fails_with(1, &format!("content/lesson.md:{error}")));
    assert_eq!(ran.err.matches("error: ").count(), lines.len(), "{}", ran.err);
}

#[test]
fn jekylls_doubled_dollars_stay_in_their_sentence() {
    let displayed = |body: &str| html(body).matches("class=\"formula\"").count();
    assert_eq!(displayed("If $$a$$ is odd and $$b$$ is too, so is $$ab$$."), 0);
    assert_eq!(displayed("We get $$a = 1$$\n\n$$a = 2k + 1$$."), 2);
}

#[test]
fn what_mathjax_forgives_is_typeset() {
    let page = html(
        r"$v_\boldsymbol{u}$ and $v_\max$ and $v^\hat u$ and $\begin{array}{c|c} 1 & 2 & 3 \end{array}$ and $\boldsymbol{7}$",
    );
    assert_eq!(formulas(&page), ["vu", "vmax", "vu^", "123", "7"]);
    assert_has(&page, &["href=\"#Main-Bold-37\""]);
}

#[test]
fn a_font_reaches_under_an_accent_and_into_a_fraction() {
    let page = html(r"$\mathbf{\hat{x}} + \mathbf{\bar y} + \mathrm{\frac{m}{s}}$");
    assert_has(&page, &["#Main-Bold-78", "#Main-Bold-79", "#Main-Regular-6d", "#Main-Regular-73"]);
}

#[test]
fn an_items_number_stands_by_the_top_of_its_formula() {
    // Where the title and then the number are put.
    let places = |rows: &str| {
        let pdf = lopdf::Document::load_mem(&printed(&format!("1. $${rows}$$")).bytes("public/lesson.pdf"))
            .unwrap();
        let steps = pdf.get_and_decode_page_content(pdf.get_pages()[&1]).unwrap().operations;
        let texts = steps.split(|step| step.operator == "ET").take(2).flatten();
        let moves = texts.filter(|step| matches!(&*step.operator, "cm" | "Tm"));
        Vec::from_iter(moves.map(|step| step.operands[5].as_float().unwrap().round()))
    };
    assert_eq!(places("a"), places(r"a \\ a \\ a"));
}

#[test]
fn the_formulas_of_a_crowded_table_do_not_overlap() {
    let (long, short) = ("words ".repeat(13), r"$p \land q$|".repeat(6));
    let site = printed(&format!("|a|b|c|d|e|f|g|\n|-|-|-|-|-|-|-|\n|$\\text{{{long}}}$|{short}"));
    let pdf = lopdf::Document::load_mem(&site.bytes("public/lesson.pdf")).unwrap();
    let sides = |object: &lopdf::Object| {
        let attributes = object.as_dict().ok().filter(|formula| formula.has(b"Alt"))?.get(b"A").ok()?;
        let attributes = attributes.as_array().map_or(attributes, |all| &all[0]).as_dict().ok()?;
        let edges = attributes.get(b"BBox").ok()?.as_array().ok()?;
        Some((edges[0].as_float().ok()? as u32, edges[2].as_float().ok()? as u32))
    };
    let mut boxes = Vec::from_iter(pdf.objects.values().filter_map(sides));
    boxes.sort_unstable();
    assert!(boxes.len() == 7 && boxes.windows(2).all(|pair| pair[0].1 < pair[1].0), "{boxes:?}");
}
