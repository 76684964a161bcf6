//! Links and pictures, in Markdown's spelling and in those of other editors.

use pulldown_cmark::{LinkType, Tag};
use regex::Captures;

use super::Reader;
use crate::error::excerpt;
use crate::sheets::layout::escape;
use crate::site::address;
use crate::site::lesson::node::{Node, link_to, plain_text, wrapped};
use crate::site::lesson::{outline, raw_html};
use crate::site::page::Page;

patterns! {
    SIZE = r#"\b(width|height) *[=:] *["'“”‘]?([0-9]+(?:\.[0-9]+)?)(%|px|cm|mm|in|pt|em)?"#;
    /// How Obsidian ends a picture's words with its width.
    WIDTH = r"\| *([0-9]+)(?:x[0-9]+)? *$";
    PICTURE = r"(?i)\.(?:png|jpe?g|gif|svg|webp)$";
    FROM_THE_TOP = r#"^(<(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)\s*=\s*")(/[^/"<>&][^"<>&]*)"#;
}

impl Reader<'_> {
    /// A link or a picture that Markdown has read.
    pub(super) fn link(&mut self, mut tag: Tag<'static>, words: Vec<Node>, attributes: &str) -> Vec<Node> {
        match &mut tag {
            Tag::Image { dest_url, title, .. } => {
                return vec![self.picture(dest_url, &plain_text(&words), title, attributes)];
            }
            Tag::Link { link_type, dest_url, .. } if *link_type != LinkType::Email => {
                *dest_url = self.address(dest_url).into();
            }
            _ => {}
        }
        wrapped(tag, words)
    }

    /// `![words](my photo.png =200x)`, which CommonMark leaves as text.
    pub(super) fn link_with_spaces(&mut self, found: &Captures) -> Vec<Node> {
        let address = self.as_typed(&found["address"]).replace('’', "'");
        let words = self.forms(&found["words"]);
        if found["bang"].is_empty() {
            return link_to(self.address(&address), words);
        }
        let [width, height] =
            ["width", "height"].map(|name| found.name(name).map_or("", |size| size.as_str()));
        let attributes = format!("{} width={width} height={height}", &found["attributes"]);
        vec![self.picture(&address, &plain_text(&words), "", &attributes)]
    }

    /// `![[name#heading|words]]`, unless it names no file, as the matrix `[[1, 2]]` does.
    pub(super) fn wiki_link(&mut self, found: &Captures) -> Option<Vec<Node>> {
        let inside = self.as_typed(&found["wiki"]).replace('’', "'");
        let (target, words) = inside.split_once('|').unwrap_or((&inside, ""));
        let (name, heading) = target.split_once('#').unwrap_or((target, ""));
        let Some(file) = self.files_named(name).into_iter().next() else {
            if name.contains(char::is_alphabetic) {
                let problem =
                    format!("the site has no `{}`, so this link is shown as it stands", excerpt(name));
                self.warn(&problem, "put that file in content/, or mend the name");
            }
            return None;
        };
        let mut address = format!("/{}", address::encode(&file));
        if !found["bang"].is_empty() && PICTURE.is_match(&file) {
            let has_words = words.contains(|letter: char| letter.is_alphabetic() && letter != 'x');
            let alt = if has_words {
                words.to_owned()
            } else {
                PICTURE.replace(name, "").into_owned() + "|" + words
            };
            return Some(vec![self.picture(&address, alt.trim_end_matches('|'), "", &found["attributes"])]);
        } else if !found["bang"].is_empty() {
            self.warn(
                &format!("`{}` is linked to here, and not shown", excerpt(target)),
                "copy in the part that you want",
            );
        }
        if Page::path_for(&file).is_some() && !heading.is_empty() && !heading.starts_with('^') {
            address += &format!("#{}", outline::slug(heading));
        }
        let words = match found["wiki"].split_once('|') {
            Some((_, words)) => self.forms(words),
            None => vec![Node::Literal(target.trim_start_matches('#').replace('#', " > "))],
        };
        Some(link_to(self.address(&address), words))
    }

    fn picture(&mut self, written: &str, words: &str, title: &str, attributes: &str) -> Node {
        let width = WIDTH.captures(words).map_or_else(String::new, |found| format!(" width={}", &found[1]));
        let attributes = self.as_typed(attributes) + &width;
        let mut html = format!(
            "<img src=\"{}\" alt=\"{}\"",
            escape(&self.address(written)),
            escape(&WIDTH.replace(words, ""))
        );
        if !title.is_empty() {
            html += &format!(" title=\"{}\"", escape(&self.as_typed(title)));
        }
        if let Some(size) = SIZE.captures_iter(&attributes).min_by_key(|size| &size[1] != "width") {
            html += &format!(
                " style=\"{}:{}{}\"",
                &size[1],
                &size[2],
                size.get(3).map_or("px", |unit| unit.as_str())
            );
        }
        Node::Html { html: html + " />", line: self.line }
    }

    /// One of the author's own tags. As in Markdown, its address may start at the top of the site.
    pub(super) fn html_tag(&mut self, tag: &str) -> String {
        let tag = self.verbatim(tag);
        if raw_html::is_words(&tag, None) {
            return escape(&tag);
        } else if raw_html::is_unknown(&tag) {
            self.name_form(&tag, "another tool's component", "write it in Markdown");
            return escape(&tag);
        }
        FROM_THE_TOP
            .replace(&tag, |found: &Captures| format!("{}{}", &found[1], self.address(&found[2])))
            .into_owned()
    }

    /// A link to a Markdown file leads to its page, and one from the top of the site becomes relative.
    fn address(&mut self, written: &str) -> String {
        let written = self.verbatim(written);
        if address::is_outside(&written) {
            return written;
        }
        // `Who wins?.md` is a name, and has no query.
        let whole = written.split('#').next().unwrap_or_default();
        let (file, rest) = if Page::path_for(whole).is_some() {
            written.split_at(whole.len())
        } else {
            address::split(&written)
        };
        // Authors on Windows write paths as their files' names are shown.
        let file = self.file_meant(address::decode(file).replace('\\', "/"));
        let path = address::encode(&address::of(&Page::path_for(&file).unwrap_or(file)));
        let folder = if path.ends_with('/') { "index.html" } else { "" };
        let root = if path.starts_with('/') { address::root(&self.page.path) } else { String::new() };
        let link = format!("{root}{}{folder}{rest}", path.strip_prefix('/').unwrap_or(&path));
        self.tree.links.push((link.clone(), self.line));
        link
    }

    /// Where no such file stands, other tools take the lesson whose `.md` is left out, or the only file of that name.
    fn file_meant(&self, file: String) -> String {
        let lesson = format!("{}.md", file.trim_end_matches('/'));
        if self.has_file(&lesson) && !self.has_file(&format!("{file}index.md")) {
            return lesson;
        }
        if self.has_file(&file) || !PICTURE.is_match(&file) && Page::path_for(&file).is_none() {
            return file;
        }
        match &self.files_named(&file)[..] {
            [only] if only.ends_with(&file) => format!("/{only}"),
            _ => file,
        }
    }

    fn has_file(&self, file: &str) -> bool {
        let path = address::resolve(
            if file.starts_with('/') { "" } else { &self.page.path },
            &address::encode(file),
        );
        let is_in = |top| {
            self.build.source.bytes(&format!("{top}/{}", path.as_deref().unwrap_or_default())).is_some()
        };
        ["content", "static"].into_iter().any(is_in)
    }

    /// The paths in `content/` that end with `name`, with those nearest to this page first.
    fn files_named(&self, name: &str) -> Vec<String> {
        let ending = format!("/{}", folded(name.trim().trim_start_matches(['.', '/'])));
        let is_named = |file: &&str| {
            let file = folded(file);
            name.is_empty() || file.ends_with(&ending) || file.trim_end_matches(".md").ends_with(&ending)
        };
        // Every site has a home page.
        let files = self.build.source.under("content/").map(|(file, _)| file).chain(["content/index.md"]);
        let mut files = Vec::from_iter(files.filter(is_named));
        files.sort_by_key(|file| {
            std::cmp::Reverse(file.bytes().zip(self.page.file.bytes()).take_while(|(a, b)| a == b).count())
        });
        files.dedup();
        files.iter().map(|file| file["content/".len()..].to_owned()).collect()
    }
}

fn folded(name: &str) -> String {
    address::composed(name).to_lowercase()
}
