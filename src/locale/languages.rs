//! The languages of one class set.

use std::collections::BTreeMap;

use super::Strings;
use crate::error::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Languages {
    /// The teacher's, which is that of the key and of every pupil who has no other.
    pub usual: Strings,
    /// By tag.
    pub of_pupils: BTreeMap<String, Strings>,
}

impl Languages {
    /// # Errors
    ///
    /// If the class set has no strings for that tag.
    pub fn of_pupil(&self, tag: &str) -> Result<&Strings> {
        let known = self.of_pupils.keys().map(String::as_str);
        self.of_pupils.get(tag).ok_or_else(|| Error::unknown("language", tag, known))
    }
}
