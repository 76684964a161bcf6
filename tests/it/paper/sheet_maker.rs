//! The sheet maker's calls, run natively.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use pencilproof::{Engine, Strings};
use serde_json::{Value, json};

use super::{Pdf, kinds, pack};
use crate::run::{Scratch, repo};

/// What the page sends of the built-in site.
fn site() -> Value {
    let font =
        |name| BASE64_STANDARD.encode(std::fs::read(repo(&format!("assets/fonts/{name}.ttf"))).unwrap());
    json!({
        "languages": { "en": { "strings": Engine::strings(&Strings::default()) } },
        "style": {},
        "built_in_fonts": (["Andika-Regular", "Andika-Bold", "NotoNaskhArabic-Regular", "DejaVuSans"].map(font)),
        "own_fonts": {},
    })
}

fn call(name: &str, args: Value) -> Value {
    let reply = Engine::new(|_| {}).answer(json!({ "name": name, "args": args }).to_string().as_bytes());
    serde_json::from_str(&reply).unwrap()
}

fn set(plan: &Value, names: &[&str]) -> Value {
    json!({ "plan": plan, "pupils": Vec::from_iter(names.iter().map(|name| json!({ "name": name }))) })
}

fn sheets(plan: &Value, names: &[&str], site: Value) -> Value {
    call("sheets", json!({ "set": set(plan, names), "site": site }))["value"].take()
}

fn bytes(file: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(file["bytes"].as_str().unwrap()).unwrap()
}

fn preview(set: &Value, file: &str) -> String {
    let reply = call("preview", json!({ "set": set, "file": file, "site": site() }));
    reply["value"]["done"]["html"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
}

/// The text of each page of a preview, with no spaces.
fn pages(html: &str) -> Vec<String> {
    let html = roxmltree::Document::parse(html).unwrap();
    let mut pages = Vec::new();
    for page in html.descendants().filter(|node| node.attribute("class") == Some("sheet-page")) {
        let texts = page.descendants().filter(|node| node.has_tag_name("text"));
        pages.push(super::squeezed(&texts.filter_map(|node| node.text()).collect::<String>()));
    }
    pages
}

#[test]
fn it_makes_the_command_lines_files_and_previews_the_first_sheet() {
    let scratch = Scratch::new();
    let kinds = [kinds(false), kinds(true)].concat();
    scratch.write("class.txt", "Ada Example\nBo Sample\n");
    let flags =
        format!("--kind {} --level 1-3 --seed s --hints --key full --roster class.txt", kinds.join(","));
    pack(&scratch, "a", &flags);
    let plan = json!({ "kinds": kinds, "level": "1-3", "seed": "s", "hints": true, "key": "full" });
    let made = sheets(&plan, &["Ada Example", "Bo Sample"], site())["done"].take();
    let files = made["files"].as_array().unwrap();
    let written = std::fs::read_dir(scratch.path("a")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(written.filter(|name| !name.to_string_lossy().starts_with('.')).count(), files.len());
    for file in files {
        let name = file["name"].as_str().unwrap();
        assert!(bytes(file) == scratch.bytes(&format!("a/{name}")), "{name}");
    }
    let first = pages(&preview(&set(&plan, &["Ada Example", "Bo Sample"]), "sheets.pdf"));
    let printed = Pdf::open(&scratch, "a/sheets.pdf").pages();
    assert_eq!(first, printed[..first.len()]);
    assert!(!printed[first.len()..].concat().contains("AdaExample"));
}

#[test]
fn names_stay_text_in_the_preview() {
    let name = "<b>\"Cy\" & co</b>";
    let plan = json!({ "kinds": ["lights-solve"], "count": 1, "title": "<i>" });
    let html = preview(&set(&plan, &[name, "Ada Example"]), "sheets.pdf");
    let html = roxmltree::Document::parse(&html).unwrap();
    let texts = |class: &str| {
        let groups =
            html.descendants().filter(|node| node.attribute("class").is_some_and(|it| it.ends_with(class)));
        Vec::from_iter(groups.filter_map(|group| group.first_element_child()?.text()))
    };
    assert_eq!(texts("sheet-name"), [name]);
    assert_eq!(texts("sheet-title"), ["<i>"]);
}

#[test]
fn letters_that_no_font_has_are_asked_of_the_page_and_stay_text() {
    let scratch = Scratch::new();
    let plan = json!({ "kinds": ["lights-solve"], "count": 1 });
    assert_eq!(sheets(&plan, &["李伟", "Ada"], site())["needs_lettering"], json!(["伟", "李"]));

    scratch.run(&["draw", "lights-out", "10/01", "-o", "letter.png"]).ok();
    let drawn = json!({ "png": BASE64_STANDARD.encode(scratch.bytes("letter.png")), "width": 1.0 });
    let mut site = site();
    site["lettering"] = json!({ "伟": drawn, "李": drawn });
    let bytes = bytes(&sheets(&plan, &["李伟", "Ada"], site)["done"]["files"][0]);
    assert!(String::from_utf8_lossy(&bytes).contains("/Subtype/Image"));
    assert!(Pdf::open(scratch.write("sheets.pdf", bytes), "sheets.pdf").pages()[0].contains('李'));
}

#[test]
fn bad_requests_are_refused() {
    let many = call(
        "sheets",
        json!({ "set": { "plan": { "kinds": ["four-run"], "copies": 301 } }, "site": site() }),
    );
    assert!(many["error"]["hint"].as_str().unwrap().contains("300"));
    let mut fontless = site();
    fontless["built_in_fonts"] = json!([]);
    let reply = call("sheets", json!({ "set": { "plan": { "kinds": ["four-run"] } }, "site": fontless }));
    assert_eq!(reply["error"]["kind"], "refused");
}
