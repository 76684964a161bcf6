//! A site's own strings, logo, footer and fonts.

use super::{Pdf, pack, worksheet};
use crate::run::{Scratch, repo};

const FLAGS: &str = "--kind lights-solve --count 1 --seed s --site school";
const CREST: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle cx="10" cy="10" r="9"/></svg>"#;

/// A bundled font under another family name, which stands in for a school's own.
fn school_font() -> Vec<u8> {
    let mut font = std::fs::read(repo("assets/fonts/DejaVuSans.ttf")).unwrap();
    let wide = |name: &str| name.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for (old, new) in [(wide("DejaVu"), wide("School")), (b"DejaVu".to_vec(), b"School".to_vec())] {
        for at in 0..font.len() - old.len() {
            if font[at..].starts_with(&old) {
                font[at..at + old.len()].copy_from_slice(&new);
            }
        }
    }
    font
}

fn holds(scratch: &Scratch, file: &str, words: &str) -> bool {
    String::from_utf8_lossy(&scratch.bytes(file)).contains(words)
}

#[test]
fn a_logo_a_footer_and_strings_are_printed_and_the_pack_keeps_them() {
    let scratch = Scratch::new();
    scratch
        .write("school/templates/strings.toml", "[paper]\nname = \"Enw\"\n")
        .write("school/crest.svg", CREST);
    scratch.write("school/site.toml", "[sheets]\nlogo = \"crest.svg\"\nfooter = \"Ysgol <y> #Bryn\"\n");
    pack(&scratch, "a", "--kind lights-solve --site school --hints");
    for name in ["a/sheets.pdf", "a/key.pdf", "a/hints.pdf"] {
        let pages = Pdf::open(&scratch, name).pages();
        assert!(pages.iter().all(|page| page.ends_with("Ysgol<y>#Bryn")), "{name}");
        assert!(holds(&scratch, name, "/Subtype/Image"), "{name}");
    }
    assert!(Pdf::open(&scratch, "a/sheets.pdf").text().contains("Enw"));

    std::fs::remove_dir_all(scratch.path("school")).unwrap();
    scratch.run(&["reprint", "a", "--out", "b"]).ok();
    assert!(scratch.listing("a") == scratch.listing("b"));
}

#[test]
fn a_font_is_chosen_by_its_family_or_its_file() {
    let scratch = Scratch::new();
    scratch.write("school/fonts/Ours.TTF", school_font());
    for (out, name) in [("a", "school sans"), ("b", "fonts/Ours.TTF"), ("c", "Ours.ttf")] {
        pack(scratch.write("school/site.toml", format!("[sheets]\nfont = \"{name}\"\n")), out, FLAGS);
        assert!(holds(&scratch, &format!("{out}/sheets.pdf"), "+SchoolSans"), "{name}");
    }
    let ran = scratch.run(&["reprint", "a", "--out", "d"]);
    assert!(ran.code == Some(0) && ran.err.contains("fonts/Ours.TTF"), "{}", ran.err);
}

#[test]
fn a_mistake_in_the_stationery_is_named() {
    let scratch = Scratch::new();
    scratch.write("beside.svg", CREST).write("school/static/notes.png", "not a picture");
    for (setting, words) in [
        ("font = 'Comic'", "there is no font `Comic`"),
        ("logo = 'crest.png'", "`crest.png` is not in the site"),
        ("logo = 'notes.png'", "is not a picture"),
        ("logo = '../beside.svg'", "outside the site"),
        ("fotter = 'Hill'", "site.toml:2"),
    ] {
        worksheet(scratch.write("school/site.toml", format!("[sheets]\n{setting}\n")), "a", FLAGS)
            .fails_with(1, words);
    }
    scratch.write("school/site.toml", "").write("school/fonts/bad.ttf", "not a font");
    worksheet(&scratch, "a", FLAGS).fails_with(1, "fonts/bad.ttf");
    assert!(!scratch.path("a").exists());
}

#[test]
fn a_site_with_an_edited_sheet_template_prints_with_its_words_and_hears_what_to_do() {
    let scratch = Scratch::new();
    scratch.write("school/templates/strings.toml", "[paper]\nname = \"Nom\"\n");
    scratch
        .write("school/templates/sheets.typ", "#import \"blocks.typ\": print\n#set page(footer: [Hill])\n");
    let ran = worksheet(&scratch, "a", FLAGS);
    ran.ok();
    assert!(ran.err.contains("templates/sheets.typ") && ran.err.contains("[sheets]"), "{}", ran.err);
    assert!(Pdf::open(&scratch, "a/sheets.pdf").text().contains("Nom"));
}
