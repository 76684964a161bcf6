//! The site builder, as an author meets it.

mod as_typed;
mod classroom;
mod drives;
mod endless;
mod errors;
mod files;
mod handout;
mod lessons;
mod limits;
mod manual;
mod math;
mod other_editors;
mod paper_width;
mod privacy;
mod serve;

use std::collections::BTreeMap;
use std::path::Path;

use crate::run::{Ran, Scratch};

pub const FIGURE: &str = r#"{{ figure(game="lights-out", input="010/111/010") }}"#;

/// A site of one lesson, `content/lesson.md`, whose `body` starts on line 4.
pub fn site(body: &str) -> Scratch {
    let site = Scratch::new();
    site.write("content/lesson.md", titled(body));
    site
}

pub fn titled(body: &str) -> String {
    format!("---\ntitle: A lesson\n---\n{body}\n")
}

pub fn build(site: &Scratch) -> Ran {
    site.run(&["build"])
}

/// The page of a lesson with this body.
#[track_caller]
pub fn html(body: &str) -> String {
    let site = site(body);
    build(&site).ok();
    site.text("public/lesson.html")
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}

/// Every file under `folder`, by its path within it.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, std::fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

/// A bundle draws each page of its parts as a form, which `lopdf` does not read. This is the PDF with each such form
/// in the place of its page.
fn with_forms_as_pages(mut pdf: lopdf::Document) -> lopdf::Document {
    for page in pdf.get_pages().into_values() {
        let form_of_page = || {
            let resources = pdf.get_dict_in_dict(pdf.get_dictionary(page)?, b"Resources")?;
            let forms = pdf.get_dict_in_dict(resources, b"XObject")?;
            let form = forms.get(b"x0")?.clone();
            let resources = pdf.dereference(&form)?.1.as_stream()?.dict.get(b"Resources")?.clone();
            lopdf::Result::Ok((form, resources))
        };
        if let Ok((form, resources)) = form_of_page() {
            let page = pdf.get_dictionary_mut(page).unwrap();
            page.set("Contents", form);
            page.set("Resources", resources);
        }
    }
    pdf
}
