//! Nothing on a handout runs into its neighbour or off the paper. Typst's own layout is read back from the PDF.

use lopdf::{Document, Object};

use super::handout::{pages, printed};
use crate::run::Scratch;

/// The right edge of the text on A4, in points.
const RIGHT_EDGE: f32 = 556.0;

/// A letter's left and right edges and its baseline, in points.
struct Glyph {
    left: f32,
    right: f32,
    baseline: f32,
}

/// The widths of a font's glyphs, in thousandths of an em.
fn width(pdf: &Document, font: &lopdf::Dictionary, glyph: i64) -> f32 {
    let descendant = font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0].as_reference().unwrap();
    let ranges = pdf.get_dictionary(descendant).unwrap().get(b"W").unwrap().as_array().unwrap();
    let range = ranges.chunks(3).find(|range| range[1].as_i64().unwrap() >= glyph).unwrap();
    range[2].as_float().unwrap()
}

/// Those of the first page, in the order in which they are drawn.
fn glyphs(site: &Scratch, file: &str) -> Vec<Glyph> {
    let pdf = Document::load_mem(&site.bytes(&format!("public/{file}"))).unwrap();
    let page = pdf.get_pages()[&1];
    let fonts = pdf.get_page_fonts(page).unwrap();
    let mut found = Vec::new();
    let mut font = None;
    let mut x = 0.0;
    let mut baseline = 0.0;
    for step in pdf.get_and_decode_page_content(page).unwrap().operations {
        let numbers = Vec::from_iter(step.operands.iter().map(|number| number.as_float().unwrap_or(0.0)));
        match step.operator.as_str() {
            "cm" => [x, baseline] = [numbers[4], numbers[5]],
            "Tf" => font = Some((fonts[step.operands[0].as_name().unwrap()], numbers[1] / 1000.0)),
            "TJ" | "Tj" => {
                let (font, size) = font.unwrap();
                for item in step.operands[0].as_array().unwrap_or(&step.operands) {
                    x -= item.as_float().unwrap_or(0.0) * size;
                    let Object::String(bytes, _) = item else { continue };
                    for code in bytes.chunks(2) {
                        let right =
                            x + size * width(&pdf, font, i64::from(code[0]) << 8 | i64::from(code[1]));
                        found.push(Glyph { left: x, right, baseline });
                        x = right;
                    }
                }
            }
            _ => {}
        }
    }
    found
}

#[track_caller]
fn assert_fits(glyphs: &[Glyph]) {
    assert!(glyphs.len() > 50 && glyphs.iter().any(|glyph| glyph.right > 450.0));
    for (index, glyph) in glyphs.iter().enumerate() {
        assert!(glyph.left > 30.0 && glyph.right < RIGHT_EDGE, "a letter is at {}", glyph.right);
        let mut in_line =
            glyphs[..index].iter().filter(|other| (other.baseline - glyph.baseline).abs() < 1.0);
        assert!(in_line.all(|other| other.right.min(glyph.right) - other.left.max(glyph.left) < 1.5));
    }
}

#[test]
fn a_wide_table_fits_on_a_handout_and_on_a_sheet() {
    for count in [7, 11, 30] {
        let head = String::from_iter((0..count).map(|column| format!("Quadrilateral{column}|")));
        let table = format!("|{head}\n|{}\n|{}", "-|".repeat(count), "4|".repeat(count));
        let site = printed(&format!("{table}\n\n::: sheet Wide\n{table}\n:::"));
        assert_fits(&glyphs(&site, "lesson.pdf"));
        assert_fits(&glyphs(&site, "lesson-wide.pdf"));
        assert!(pages(&site)[0].contains(&format!("Quadrilateral{}", count - 1)));
    }
}

#[test]
fn a_long_number_stays_on_the_paper() {
    let number = "1234567890".repeat(20);
    for body in ["It is N.", "- `N`", "```\nN\n```", "|a|b|\n|-|-|\n|N|N|", "## N"] {
        let site = printed(&body.replace('N', &number));
        assert_fits(&glyphs(&site, "lesson.pdf"));
        assert!(pages(&site)[0].contains(&number), "{body}");
    }
}

#[test]
fn the_columns_of_code_line_up() {
    let glyphs = glyphs(&printed("```\n  111111\n×      0\nWWWWWWWW\n```"), "lesson.pdf");
    // The title comes first, and the footer last.
    let ends = glyphs.chunk_by(|glyph, next| (glyph.baseline - next.baseline).abs() < 4.0).skip(1).take(3);
    let ends = Vec::from_iter(ends.map(|line| line.last().unwrap().right.round()));
    assert_eq!(ends, [ends[0]; 3]);
}
