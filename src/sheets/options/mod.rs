//! What a teacher chooses for a class set. Each option is declared here and nowhere else: the flags of
//! `worksheet`, a plan file and the sheet maker's form all fill the same struct, and `pack.json` stores it.

mod contents;
mod part;
mod plan;
mod translated;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::contents::{Boards, Contents, Place, Slot, Task};
pub use self::part::{PlanPart, Question};
pub use self::plan::Plan;
pub use self::translated::Translated;
use super::limits::{MAX_PUZZLES_PER_SHEET, MAX_SHEETS, MAX_SIDES, one_line, within};
use crate::error::{Error, Result, excerpt};
use crate::locale::{ENGLISH, Strings, primary};
use crate::puzzle::{Level, Levels};

/// Puzzles a sheet, and puzzles of each kind in a booklet, unless the teacher says otherwise.
pub const USUAL_COUNT: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    pub fn other(self) -> Self {
        if self == Self::A4 { Self::Letter } else { Self::A4 }
    }

    /// Its name as people read it.
    pub fn label(self, strings: &Strings) -> String {
        strings.get(if self == Self::A4 { "paper.size.a4" } else { "paper.size.letter" })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum KeyStyle {
    Table,
    #[default]
    Pictures,
    Full,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::Args))]
#[serde(default)]
#[ts(optional_fields = nullable)]
pub struct SheetOptions {
    /// The kind of puzzle or play sheet, or several with commas between (see `puzzles --list`)
    #[cfg_attr(feature = "app", arg(long = "kind", value_name = "K", value_delimiter = ','))]
    pub kinds: Vec<String>,
    /// The parts of a plan, in place of kinds
    #[cfg_attr(feature = "app", arg(skip))]
    pub parts: Vec<PlanPart>,
    /// 0 to 3, or a ramp such as 1-3 [default: 1, or 1-3 in a booklet]
    #[cfg_attr(feature = "app", arg(long, value_name = "L"))]
    pub level: Option<Levels>,
    /// Puzzles a sheet, or boards on a play sheet [default: 6, and at least one of each kind, or enough to fill --sides]
    #[cfg_attr(feature = "app", arg(long, value_name = "N"))]
    pub count: Option<usize>,
    /// Make every sheet exactly N sides of paper
    #[cfg_attr(feature = "app", arg(long, value_name = "N"))]
    pub sides: Option<usize>,
    /// Any text; the same seed gives the same puzzles [default: a new one, which is printed]
    #[cfg_attr(feature = "app", arg(long, value_name = "TEXT"))]
    pub seed: Option<String>,
    /// The language of the words: en, en-US, es, or one that the site adds [default: the site's, or en]
    #[cfg_attr(feature = "app", arg(long, value_name = "TAG"))]
    pub language: Option<String>,

    /// Deal N lettered sheets in rotation; 1 gives everyone the same [default: every sheet differs]
    #[cfg_attr(feature = "app", arg(long, value_name = "N", help_heading = "The class"))]
    pub versions: Option<usize>,
    /// Keep named pupils from sharing a puzzle, though a change to the list may then change others' sheets
    #[cfg_attr(feature = "app", arg(long, help_heading = "The class"))]
    pub all_different: bool,

    /// The heading of each sheet [default: made from the kinds]
    #[cfg_attr(feature = "app", arg(long, value_name = "TEXT", help_heading = "Printing"))]
    pub title: Option<Translated>,
    /// The size of paper [default: a4]
    #[cfg_attr(feature = "app", arg(long, ignore_case = true, help_heading = "Printing"))]
    pub paper: Option<Paper>,
    /// Print figures in colour, not black and white
    #[cfg_attr(feature = "app", arg(long, alias = "color", help_heading = "Printing"))]
    pub colour: bool,
    /// Set the text at 18 points, not 12
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub large_print: bool,
    /// Start each pupil on a fresh leaf, for printing on both sides
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub duplex: bool,
    /// Print each puzzle's code on the sheets too; a code gives away its puzzle's level and answer
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub codes: bool,
    /// Leave the codes out of the key and out of a booklet too
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub no_codes: bool,
    /// Make a graded puzzle book, with a cover, the rules and answers at the back
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub booklet: bool,
    /// Set the booklet two pages to a side, to fold and staple
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub fold: bool,
    /// Add lines for "How do you know?"
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub explain: bool,
    /// Leave out the worked example
    #[cfg_attr(feature = "app", arg(long, help_heading = "Printing"))]
    pub no_example: bool,
    /// Print a QR code that opens more puzzles of these kinds, on the site at this address
    #[cfg_attr(feature = "app", arg(long, value_name = "URL", help_heading = "Printing"))]
    pub practice: Option<String>,

    /// The marking grid alone, with small pictures of the answers, or with every reason too [default: pictures]
    #[cfg_attr(feature = "app", arg(long, ignore_case = true, help_heading = "Marking"))]
    pub key: Option<KeyStyle>,
    /// Write hints.pdf: a card for each kind, and strips for each puzzle if there are up to three different sheets
    #[cfg_attr(feature = "app", arg(long, help_heading = "Marking"))]
    pub hints: bool,
}

impl SheetOptions {
    /// Checks the options, fills in what was left open, and gives what goes on each sheet. `strings` are the
    /// teacher's, in which a title is made.
    ///
    /// # Errors
    ///
    /// Fails if an option is past its limit, if two do not go together, or if a kind or a part is wrong.
    pub fn complete(&mut self, strings: &Strings) -> Result<Contents> {
        self.check_each()?;
        self.check_together()?;
        let contents = if self.parts.is_empty() {
            let contents = Contents::named(&self.kinds)?;
            self.kinds = contents.names().map(String::from).collect();
            if self.booklet { contents.graded() } else { contents }
        } else {
            Contents::of_parts(&self.parts, self.levels())?
        };
        let title = self.tidy_title()?;
        self.title = Some(if title.is_empty() { contents.title(strings).into() } else { title });
        self.seed = Some(self.seed().to_owned());
        self.level = Some(self.levels());
        self.paper = Some(self.paper());
        self.key = Some(self.key());
        self.language.take_if(|tag| tag == ENGLISH);
        self.practice = self.practice.as_deref().map(site_address).transpose()?;
        if self.count.is_none() && self.sides.is_none() {
            self.count = self.usual_count(&contents);
        }
        Ok(contents)
    }

    /// What can be told of one option without the others.
    fn check_each(&self) -> Result<()> {
        within("puzzles on a sheet", self.count.unwrap_or(1), MAX_PUZZLES_PER_SHEET)?;
        within("versions", self.versions.unwrap_or(1), MAX_SHEETS)?;
        within("sides to a sheet", self.sides.unwrap_or(1), MAX_SIDES)?;
        self.tidy_title()?;
        one_line("seed", self.seed())?;
        self.practice.as_deref().map(site_address).transpose().map(drop)
    }

    fn tidy_title(&self) -> Result<Translated> {
        self.title.clone().unwrap_or_default().tidied(|title| one_line("title", title))
    }

    fn check_together(&self) -> Result<()> {
        let refuse = |problem: &str, hint: &str| Err(Error::usage(problem).with_hint(hint));
        if !self.kinds.is_empty() && !self.parts.is_empty() {
            return refuse("a sheet has either kinds or parts", "make each kind a [[part]]");
        }
        if self.fold && !self.booklet {
            return refuse("only a booklet can be folded", "add --booklet");
        }
        if self.sides.is_some() && self.booklet {
            return refuse(
                "a booklet takes as many sides as it needs",
                "give a count of puzzles in their place",
            );
        }
        if self.codes && self.no_codes {
            return refuse("the codes are both asked for and left out", "choose --codes or --no-codes");
        }
        Ok(())
    }

    fn usual_count(&self, contents: &Contents) -> Option<usize> {
        let open = contents.parts_without_count();
        let count = if !self.parts.is_empty() {
            open
        } else if self.booklet {
            USUAL_COUNT * open.max(2)
        } else {
            open.max(USUAL_COUNT)
        };
        (open > 0).then_some(count)
    }

    pub fn levels(&self) -> Levels {
        let last = if self.booklet { Level::Three } else { Level::One };
        self.level.unwrap_or(Levels { first: Level::One, last })
    }

    pub fn seed(&self) -> &str {
        self.seed.as_deref().unwrap_or_default()
    }

    /// In the teacher's language.
    pub fn title(&self) -> &str {
        self.title_for(self.tag())
    }

    /// For a pupil who reads the language `tag`.
    pub fn title_for(&self, tag: &str) -> &str {
        self.title.as_ref().map_or("", |title| title.for_reader(&[tag, self.tag()]))
    }

    pub fn paper(&self) -> Paper {
        self.paper.unwrap_or_default()
    }

    pub fn key(&self) -> KeyStyle {
        self.key.unwrap_or_default()
    }

    /// The tag of the teacher's language.
    pub fn tag(&self) -> &str {
        self.language.as_deref().unwrap_or(ENGLISH)
    }

    /// Whether pupils see the codes. A booklet has its answers at the back, so its codes tell them nothing new.
    pub fn shows_codes_to_pupils(&self) -> bool {
        !self.no_codes && (self.codes || self.booklet)
    }

    /// The language of a pupil who asks for `tag`, unless the teacher's serves, as `en-US` does for `en`.
    pub fn own_language(&self, tag: Option<&str>) -> Option<String> {
        tag.filter(|&tag| tag != self.tag() && tag != primary(self.tag())).map(String::from)
    }

    /// Whether a pupil of this name keeps their puzzles even if somebody else draws some of the same.
    pub fn deals_alone(&self, name: &str) -> bool {
        !name.is_empty() && self.versions.is_none() && !self.all_different
    }
}

/// The address of a site's folder, from its own or that of one of its pages.
fn site_address(typed: &str) -> Result<String> {
    let address = one_line("site's address", typed)?;
    let refuse = |problem: &str| {
        Error::usage(format!("the site's address `{}` {problem}", excerpt(&address)))
            .with_hint("give the address at which pupils open the site, as in https://example.org/maths/")
    };
    let is_web = |scheme: &str| ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
    let (scheme, rest) = address
        .split_once("://")
        .filter(|(scheme, rest)| {
            is_web(scheme) && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[')
        })
        .ok_or_else(|| refuse("does not start with https:// and a name"))?;
    if rest.contains(|c: char| c.is_whitespace() || "?#\\\"<>".contains(c)) {
        return Err(refuse("has a space, a quote or one of ? # \\ < > in it"));
    }
    let folder =
        rest.rsplit_once('/').filter(|(_, page)| page.ends_with(".html")).map_or(rest, |(folder, _)| folder);
    Ok(format!("{scheme}://{}/", folder.trim_end_matches('/')))
}
