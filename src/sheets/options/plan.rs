//! A plan: all that `worksheet` can be told, as flags or as a TOML file.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use ts_rs::TS;

use super::{PlanPart, SheetOptions};
use crate::error::{Error, Result, excerpt, line_of};
use crate::puzzle::Levels;
use crate::sheets::class_list::ListOptions;
use crate::sheets::limits::{MAX_SHEETS, within};

const MAX_BYTES: usize = 1 << 20;
/// How a file spells two of the fields.
const IN_A_FILE: [(&str, &str); 2] = [("kinds", "kind"), ("parts", "part")];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::Args), group(skip))]
#[serde(default)]
#[ts(optional_fields = nullable)]
pub struct Plan {
    /// The folder to write
    #[cfg_attr(feature = "app", arg(long, short, value_name = "DIR"))]
    pub out: Option<PathBuf>,
    /// Use this site's strings, fonts, logo and footer
    #[cfg_attr(feature = "app", arg(long, value_name = "DIR"))]
    pub site: Option<PathBuf>,
    /// A class list: typed names, CSV, TSV, .xlsx or .ods, with columns for level, language and large print if you like
    #[cfg_attr(feature = "app", arg(long, value_name = "FILE", help_heading = "The class"))]
    pub roster: Option<PathBuf>,
    #[cfg_attr(feature = "app", command(flatten))]
    #[serde(flatten)]
    pub list: ListOptions,
    /// Sheets without names [default: 1, or one of each version]
    #[cfg_attr(
        feature = "app",
        arg(long, value_name = "N", conflicts_with_all = ["roster", "after"], help_heading = "The class")
    )]
    pub copies: Option<usize>,
    /// Give nobody a puzzle that they had in this pack; may be repeated
    #[cfg_attr(feature = "app", arg(long, value_name = "PACK", help_heading = "The class"))]
    pub avoid: Vec<PathBuf>,
    /// Take the class of this pack, with none of its puzzles, and move each level by its marks.csv
    #[cfg_attr(feature = "app", arg(long, value_name = "PACK", help_heading = "Next week"))]
    pub after: Option<PathBuf>,
    /// Overrule the marks for one pupil, as in "Ada Example=2"; may be repeated
    #[cfg_attr(feature = "app", arg(long, value_name = "NAME=LEVEL", help_heading = "Next week"))]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub set_level: Vec<String>,
    /// Let the marks move nobody
    #[cfg_attr(feature = "app", arg(long, help_heading = "Next week"))]
    #[ts(as = "Option<bool>", optional)]
    pub keep_levels: bool,
    #[cfg_attr(feature = "app", command(flatten))]
    #[serde(flatten)]
    pub options: SheetOptions,
    /// A file that says `force` is read, but replaces nothing: only the flag does
    #[cfg_attr(feature = "app", arg(skip))]
    #[serde(rename = "force")]
    #[ts(skip)]
    pub says_force: bool,
}

impl Plan {
    /// Reads the text of `file`.
    ///
    /// # Errors
    ///
    /// Reports every mistake in it, each with its line.
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::new("this is too long to be a plan")
                .at(file)
                .with_hint("check that it is the right file"));
        }
        let mut reader = PlanReader { file, text, errors: Vec::new() };
        let root = DeTable::parse(text).map_err(|error| {
            let hint =
                "write name = \"words\" with straight quotes, and start each part with a line [[part]]";
            let offset = error.span().map_or(0, |span| span.start);
            reader.located(Error::new(error.message()).with_hint(hint), offset)
        })?;
        let mut root = root.into_inner();
        let lists: Vec<_> = root.keys().filter(|key| field_name(key.get_ref()) == "parts").cloned().collect();
        let lists: Vec<_> = lists.iter().filter_map(|key| root.remove(key)).collect();
        let mut plan = reader.table(&root, Self::check_each).unwrap_or_default();
        for list in &lists {
            let entries =
                list.get_ref().as_array().map_or(std::slice::from_ref(list), |entries| &entries[..]);
            for entry in entries {
                let part = reader.part(entry, plan.options.levels());
                plan.options.parts.extend(part);
            }
        }
        Error::all(reader.errors).map_or(Ok(plan), Err)
    }

    fn check_each(&self) -> Result<()> {
        self.copies()?;
        self.options.check_each()
    }

    /// How many sheets to make if there is no class list.
    ///
    /// # Errors
    ///
    /// Fails if they are too many for one set.
    pub fn copies(&self) -> Result<usize> {
        let copies = self.copies.or(self.options.versions).unwrap_or(1);
        within("sheets in a set", copies, MAX_SHEETS).map(|()| copies)
    }

    /// Makes its paths start from `folder`.
    pub fn resolve_paths(&mut self, folder: &Path) {
        let single = [&mut self.out, &mut self.site, &mut self.roster, &mut self.after];
        for path in single.into_iter().flatten().chain(&mut self.avoid) {
            *path = folder.join(&*path);
        }
    }

    /// The text of its file, which leaves out whatever is not set.
    pub fn write(&self) -> String {
        let fields = toml::Table::try_from(self).expect("a plan holds only what TOML can");
        let is_set = |value: &toml::Value| {
            value.as_bool() != Some(false) && !value.as_array().is_some_and(Vec::is_empty)
        };
        let set = fields.into_iter().filter(|(_, value)| is_set(value));
        toml::Table::from_iter(set.map(|(name, value)| (name_in_file(&name).to_owned(), value))).to_string()
    }
}

struct PlanReader<'a> {
    file: &'a str,
    text: &'a str,
    errors: Vec<Error>,
}

impl PlanReader<'_> {
    fn located(&self, error: Error, offset: usize) -> Error {
        error.into_failure().at(format_args!("{}:{}", self.file, line_of(self.text, offset)))
    }

    fn part(&mut self, entry: &Spanned<DeValue>, levels: Levels) -> Option<PlanPart> {
        let checked = match entry.get_ref().as_table() {
            Some(table) => {
                let part = self.table(table, PlanPart::check_each)?;
                part.check(levels).map(|_| part)
            }
            None => Err(Error::new("this is not a part").with_hint("start each part with a line [[part]]")),
        };
        checked.map_err(|error| self.errors.push(self.located(error, entry.span().start))).ok()
    }

    /// Reads each line by itself, so that one mistake hides no other. It gives nothing if there is any.
    fn table<T>(&mut self, table: &DeTable, check: fn(&T) -> Result<()>) -> Option<T>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let known = field_names::<T>();
        let earlier = self.errors.len();
        let mut fields = Map::new();
        for (key, value) in table {
            let name = field_name(key.get_ref());
            // A part has a `kind`, where a whole plan has `kinds`.
            let name = if known.contains(&name) { name } else { name_in_file(&name).to_owned() };
            let read = if fields.contains_key(&name) {
                Err(Error::new(format!("`{}` is given twice", excerpt(key.get_ref())))
                    .with_hint("remove one"))
            } else if known.contains(&name) {
                self.field(&name, value, check)
            } else if field_names::<Plan>().contains(&name) {
                Err(Error::new(format!("`{name}` is for the whole sheet"))
                    .with_hint("move it above the first [[part]]"))
            } else {
                Err(Error::unknown("option", &name, known.iter().map(|name| name_in_file(name))))
            };
            match read {
                Ok(value) => drop(fields.insert(name, value)),
                Err(error) => self.errors.push(self.located(error, key.span().start)),
            }
        }
        T::deserialize(Value::Object(fields)).ok().filter(|_| self.errors.len() == earlier)
    }

    /// The first reading of `value` that the field `name` takes. People leave out the quotes round a number or a
    /// date that is meant as text, put capitals in a choice, and give one item where a list may stand.
    fn field<T: DeserializeOwned>(
        &self,
        name: &str,
        value: &Spanned<DeValue>,
        check: fn(&T) -> Result<()>,
    ) -> Result<Value> {
        let read = |value: &Value| T::deserialize(json!({ name: value }));
        let typed = &self.text[value.span()];
        let mut readings = vec![self.json(value)];
        if !matches!(value.get_ref(), DeValue::Array(_) | DeValue::Table(_)) {
            let text = value.get_ref().as_str().unwrap_or(typed);
            readings.extend([json!(text), json!([text]), json!(text.to_lowercase())]);
        }
        let mut refusal = String::new();
        for reading in readings {
            match read(&reading) {
                Ok(alone) => return check(&alone).map(|()| reading),
                Err(error) => refusal = error.to_string(),
            }
        }
        let examples = [
            (json!(true), "give true or false"),
            (json!(1), "give a whole number"),
            (json!("text"), "give text in quotes"),
            (json!(["text"]), "give text in quotes, or a list of such in square brackets"),
        ];
        let hint =
            examples.iter().find(|(example, _)| read(example).is_ok()).map_or(&*refusal, |(_, hint)| hint);
        Err(Error::new(format!("`{}` cannot be {}", name_in_file(name), excerpt(typed))).with_hint(hint))
    }

    fn json(&self, value: &Spanned<DeValue>) -> Value {
        let typed = &self.text[value.span()];
        match value.get_ref() {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Array(items) => items.iter().map(|item| self.json(item)).collect(),
            DeValue::Table(table) => {
                table.iter().map(|(key, value)| (key.get_ref().to_string(), self.json(value))).collect()
            }
            _ => typed.parse().unwrap_or_else(|_| typed.into()),
        }
    }
}

fn field_names<T: Default + Serialize>() -> Vec<String> {
    json!(T::default()).as_object().into_iter().flat_map(Map::keys).cloned().collect()
}

/// A flag's name may be written with hyphens or underscores, in either case.
fn field_name(key: &str) -> String {
    let name = key.to_lowercase().replace('-', "_").replace("color", "colour");
    IN_A_FILE.iter().find(|(_, in_file)| *in_file == name).map_or(name, |(field, _)| (*field).to_owned())
}

fn name_in_file(field: &str) -> &str {
    IN_A_FILE.iter().find(|(name, _)| *name == field).map_or(field, |(_, in_file)| in_file)
}
