//! Links to worksheets, for the templates in `templates/worksheets/`. Nothing here deals a puzzle.

use serde::Serialize;
use tera::Context;

use super::{File, Side, WorksheetRequest, offered_by};
use crate::catalog::GAMES;
use crate::error::Result;
use crate::locale::Strings;
use crate::puzzle::Ages;
use crate::sheets::Contents;
use crate::site::BuildContext;

#[derive(Serialize)]
struct GameCards {
    name: &'static str,
    title: String,
    kinds: Vec<KindCards>,
}

#[derive(Serialize)]
struct KindCards {
    name: &'static str,
    title: String,
    instructions: String,
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Card {
    heading: String,
    about: String,
    /// Whom it suits. Only the gallery says.
    age: Option<String>,
    path: String,
    thumbnail: String,
    /// The sheet's links, and then the key's.
    rows: Vec<[CardLink; 2]>,
}

#[derive(Serialize)]
struct CardLink {
    path: String,
    text: String,
    label: String,
}

/// Every kind and level, game by game. `root` leads from the page to the top of the site.
pub fn gallery(root: &str, build: &BuildContext) -> Result<String> {
    let strings = build.strings();
    let games = GAMES.iter().map(|game| GameCards {
        name: game.name,
        title: strings.get(&format!("game.{}.title", game.name)),
        kinds: offered_by(game).map(|(name, ages)| kind_cards(name, ages, build)).collect(),
    });
    let mut context = Context::new();
    context.insert("root", root);
    context.insert("games", &Vec::from_iter(games));
    build.templates.render("worksheets/gallery.html", &context)
}

fn kind_cards(name: &'static str, ages: Ages, build: &BuildContext) -> KindCards {
    let strings = build.strings();
    let cards = ages.levels().iter().map(|&level| {
        let request = WorksheetRequest::usual(name, level.into());
        let measure = strings.get(&format!("kind.{name}.level{}", level.number()));
        let age = strings.fill("worksheets.age", &[("age", &ages.of(level))]);
        Card { age: Some(age), ..request.card_with(request.level_name(strings), measure, build) }
    });
    KindCards {
        name,
        title: strings.get(&format!("kind.{name}.title")),
        instructions: strings.get(&format!("kind.{name}.instructions")),
        cards: cards.collect(),
    }
}

impl WorksheetRequest {
    /// The card that stands for this worksheet in a lesson.
    pub fn card(&self, root: &str, build: &BuildContext) -> Result<String> {
        let strings = build.strings();
        let mut context = Context::new();
        context.insert("root", root);
        context.insert("card", &self.card_with(self.shown_title(strings), self.level_name(strings), build));
        build.templates.render("worksheets/card.html", &context)
    }

    fn shown_title(&self, strings: &Strings) -> String {
        if !self.title.is_empty() {
            return self.title.clone();
        }
        let names: Vec<String> = self.kinds.iter().map(|&name| name.to_owned()).collect();
        Contents::named(&names).map(|contents| contents.title(strings)).unwrap_or_default()
    }

    fn level_name(&self, strings: &Strings) -> String {
        strings.fill("worksheets.level", &[("level", &self.levels)])
    }

    fn card_with(&self, heading: String, about: String, build: &BuildContext) -> Card {
        let strings = build.strings();
        let whole = format!("{}, {}", self.shown_title(strings), self.level_name(strings));
        let row = |side: Side| {
            let name = strings.get(if side == Side::Key { "worksheets.key" } else { "worksheets.sheet" });
            let pdf = strings.get("worksheets.pdf");
            let page = self.path(File::Page(side));
            let pdf_path = self.path(File::Pdf(side, build.settings.paper));
            [
                CardLink { path: page, label: format!("{name}: {whole}"), text: name.clone() },
                CardLink { path: pdf_path, label: format!("{pdf}: {name}, {whole}"), text: pdf },
            ]
        };
        Card {
            heading,
            about,
            age: None,
            path: self.path(File::Page(Side::Sheet)),
            thumbnail: self.path(File::Thumbnail),
            rows: self.sides(build.settings.keys).map(row).collect(),
        }
    }
}
