//! What plainly is a name: words of letters, with capitals where the rest of the list has them.

use unicode_normalization::char::is_combining_mark;

use super::grid::{median, most};
use super::trim::{is_abbreviation, trim};
use super::words::{Phrase, Value};

/// Apostrophes, hyphens and the like, which may stand between the letters of a name.
const JOINERS: &str = "'’‘`´-‐‑.·・/׳״་\u{200c}\u{200d}";
const MAX_WORDS: usize = 8;
/// A longer part after a hyphen needs a capital: "Min-jun", but not "Mock-autistic".
const MAX_SYLLABLE: usize = 5;

/// How the names of one list are written. A name that is written otherwise may have a tag in it.
#[derive(Debug, Default)]
pub struct Style {
    /// Most have a given name and a surname.
    pub is_whole: bool,
    /// The usual number of commas.
    pub commas: usize,
    /// The usual number of words, in a list that has no capitals to show where a name ends.
    words: Option<usize>,
    /// As in "LI Wei Ming".
    has_capitals_first: bool,
    /// As in "Anne Marie EXEMPLE".
    has_capitals_last: bool,
}

impl Style {
    pub fn of(names: &[&str]) -> Self {
        let shapes: Vec<Vec<bool>> = names.iter().map(|name| capitals_of(name)).collect();
        let has_no_capitals = most(names, |name| !name.contains(char::is_uppercase));
        Self {
            // The first line may be a title.
            is_whole: most(names.iter().skip(usize::from(names.len() > 1)), |name| is_whole(name)),
            commas: median(names.iter().map(|name| commas(name))),
            words: has_no_capitals.then(|| median(shapes.iter().map(Vec::len)).max(1)),
            has_capitals_first: most(&shapes, |shape| shape.starts_with(&[true])),
            // "Ada Example EAL" on every line would look the same, but for a name of just two words.
            has_capitals_last: most(&shapes, |shape| shape.ends_with(&[true]))
                && shapes.iter().any(|shape| shape.starts_with(&[false, true])),
        }
    }

    /// The words of `text` that plainly are a name, up to where a remark starts.
    pub fn name_in(&self, text: &str) -> String {
        let mut words: Vec<&str> = Vec::new();
        for word in text.split(' ') {
            let bare = word.trim_end_matches(',');
            let name = name_at_start(bare);
            let is_other_script = words.first().is_some_and(|first| is_latin(first) != is_latin(name));
            if is_small(bare) && (self.words.is_none() || is_remark(bare))
                || is_other_script && !name.is_empty()
            {
                break;
            }
            words.extend((!name.is_empty()).then_some(if name == bare { word } else { name }));
        }
        let shape = capitals_of(&words.join(" "));
        let limit = self.word_limit(text, shape.len());
        let mut at = 0;
        words.retain(|word| {
            let is_kept = at < limit && !(counts(word) && self.is_tag(at, &shape));
            at += usize::from(counts(word));
            is_kept
        });
        words.join(" ").trim_end_matches(',').to_owned()
    }

    /// With no capitals to go by, a name that is twice as long as the others may end in a remark.
    fn word_limit(&self, text: &str, count: usize) -> usize {
        match self.words {
            Some(usual) if count >= usual * 2 && (count > 2 || is_east_asian(text) && length(text) > 3) => {
                usual
            }
            _ => MAX_WORDS,
        }
    }

    /// Whether a word in capitals stands where no surname would. `shape` says which words are in capitals.
    fn is_tag(&self, at: usize, shape: &[bool]) -> bool {
        let others = shape.iter().filter(|is_capitals| !**is_capitals).count();
        if !shape[at] || others == 0 {
            false
        } else if !shape[..at].contains(&false) {
            !(others == 1 || self.has_capitals_first)
        } else {
            let is_last = !shape[0] && !shape[at..].contains(&false);
            !(is_last && (others == 1 && self.is_whole || self.has_capitals_last))
        }
    }
}

/// Whether all of `text` could be a name in a list that is written with care.
pub fn is_plain(text: &str) -> bool {
    is_spelt_as_name(text) && !text.split(' ').any(is_small)
}

fn is_spelt_as_name(text: &str) -> bool {
    let mut words = text.split(' ').map(|word| word.trim_end_matches(','));
    words.all(|word| !word.is_empty() && name_at_start(word) == word)
}

/// Whether a cell could hold a name or a part of one. `needs_capitals` rules out "ada".
pub fn could_be_name(cell: &str, needs_capitals: bool) -> bool {
    let text = trim(cell).text;
    let is_known = Phrase::of(&text).is_known() && !text.split(' ').any(|word| Value::AlsoName.is(word));
    let is_answer = [Value::Yes, Value::No, Value::NotName].iter().any(|value| value.is(&text));
    let is_date = cell.contains(char::is_numeric) && !is_whole(&text);
    let is_short = text.split(' ').count() <= 3;
    (is_plain(&text) || !needs_capitals && is_short && is_spelt_as_name(&text))
        && (length(&text) > 1 || is_east_asian(&text))
        && !(is_known || is_answer || is_date)
}

/// The start of `word` that is spelt as a name is: "Case" of "Case-EAL", and nothing of "ada.example".
fn name_at_start(word: &str) -> &str {
    let end = word.find(|c| !is_letter(c) && !JOINERS.contains(c)).unwrap_or(word.len());
    let mut name = &word[..end];
    if let Some((before, after)) = name.rsplit_once('-')
        && (is_remark(after) || is_small(after) && length(after) > MAX_SYLLABLE && !is_small(before))
    {
        name = before;
    }
    // "McDONALD" has no tag.
    let before_capitals = name.trim_end_matches(char::is_uppercase).trim_end_matches('-');
    if is_capitals(&name[before_capitals.len()..]) && length(before_capitals) > 3 && !is_capitals(name) {
        name = before_capitals;
    }
    let is_dotted = name.split('.').skip(1).any(|part| part.starts_with(char::is_lowercase))
        || name.rsplit('.').skip(1).any(|part| !is_abbreviation(part.rsplit('-').next().unwrap_or(part)));
    let is_quoted = name.starts_with(['\'', '‘']) && name.ends_with(['\'', '’']);
    // This is what becomes of an accent that is encoded twice.
    let is_garbled = name.split('Ã').skip(1).any(|rest| rest.starts_with(|c: char| !c.is_ascii()));
    let is_name = name.trim_start_matches(['\'', '’', '‘']).starts_with(is_letter);
    if is_name && !(is_dotted || is_quoted || is_garbled || is_remark(name)) { name } else { "" }
}

fn is_latin(word: &str) -> bool {
    word.contains(|c: char| c.is_alphabetic() && matches!(c, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}'))
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// "Sen" is a surname, and "SEN" is not.
pub fn is_remark(word: &str) -> bool {
    let is_short_name = word.len() <= 3 && word.starts_with(char::is_uppercase) && !is_capitals(word);
    Value::Remark.is(word) && !is_short_name
}

/// Whether it lacks the capital that a name would have. "van" needs none, and Georgian has none.
fn is_small(word: &str) -> bool {
    let has_case = word.starts_with(|c: char| c.is_lowercase() && !matches!(c, '\u{10d0}'..='\u{10ff}'));
    has_case && !word.contains(char::is_uppercase) && !Value::Particle.is(word)
}

pub fn is_and(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && Value::And.is(word)
}

pub fn is_capitals(text: &str) -> bool {
    text.matches(char::is_uppercase).count() > 1 && !text.contains(char::is_lowercase)
}

/// Whether it is a word of its own, and not an initial, a "van" or a "Jr.".
fn counts(word: &str) -> bool {
    let is_particle = word.contains('/') || word.starts_with(char::is_lowercase) && Value::Particle.is(word);
    let is_initial = word.contains('.') || length(word) < 2 && !is_east_asian(word);
    !(is_particle || is_initial || Value::Suffix.is(word))
}

fn capitals_of(name: &str) -> Vec<bool> {
    name.split(' ').filter(|word| counts(word)).map(is_capitals).collect()
}

fn length(text: &str) -> usize {
    text.matches(char::is_alphabetic).count()
}

/// Whether it seems to have both a given name and a surname.
pub fn is_whole(name: &str) -> bool {
    capitals_of(name).len() > 1 || is_east_asian(name) && length(name) > 2
}

/// The commas in a name, other than one before "Jr.".
pub fn commas(name: &str) -> usize {
    name.split(',').skip(1).filter(|part| !Value::Suffix.is(part)).count()
}

/// Chinese, Japanese and Korean names start with the surname, and need no space.
pub fn is_east_asian(text: &str) -> bool {
    most(text.chars(), |c| matches!(c, '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'))
}
