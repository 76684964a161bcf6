//! Typst as a library: a template and its data to a tagged PDF.
//!
//! A template sees the site's files and the fonts, and nothing else: no other file, no package and no
//! clock. Its data arrives as `sys.inputs`, so that a lesson's text can never be read as markup.

mod inputs;
mod world;

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use self::world::{Compilation, Resources};
use crate::error::{Error, Result};
use crate::files::source::Source;
use crate::watchdog::{self, Limits};

/// An edited template gets a second more for each so many bytes of data.
const BYTES_A_SECOND: usize = 100_000;
/// It also gets so many bytes of memory for each byte of data.
const MEMORY_A_BYTE: usize = 100;
/// And so much for any PDF, since several are made side by side.
const MEMORY_A_PDF: usize = 64 << 20;
/// Typst remembers all that it has laid out. What so many PDFs in a row have not used is dropped.
const MEMORY_IN_PDFS: usize = 4;
/// Typst recurses deeply, and threads start with less stack than a program does.
const STACK_BYTES: usize = 16 << 20;

/// Makes PDFs from one site's templates. Make one and share it: it parses each font and template once.
pub struct PdfRenderer {
    resources: Arc<Resources>,
    /// The Typst templates that the site changes. The built-in ones are known to end.
    edited: Vec<String>,
}

impl PdfRenderer {
    pub fn new(source: &Source) -> Result<Self> {
        Ok(Self { resources: Arc::new(Resources::new(source)?), edited: edited_files(source, ".typ") })
    }

    /// Whether the bundled fonts or the site's can show `text`.
    pub fn has_own_font_for(&self, text: &str) -> bool {
        self.resources.fonts.suffice_for(text)
    }

    /// The first letter of `text` that no font can show.
    pub fn missing_letter(&self, text: &str) -> Option<char> {
        self.resources.fonts.missing(text)
    }

    /// Fills `template`, such as `templates/handout.typ`, with the fields of the object `data`.
    pub fn pdf(&self, template: &str, data: Value) -> Result<Vec<u8>> {
        comemo::evict(MEMORY_IN_PDFS);
        let compilation = Compilation::new(Arc::clone(&self.resources), template, data)?;
        if self.edited.is_empty() {
            return compilation.pdf();
        }
        let bytes = compilation.data_bytes;
        let limits = Limits {
            time: Limits::default().time + Duration::from_secs((bytes / BYTES_A_SECOND) as u64),
            extra_memory: MEMORY_A_PDF + bytes * MEMORY_A_BYTE,
        };
        // On shared threads, an endless template would hold up the others, and one of them could be blamed.
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
        let pool = pool.map_err(|error| Error::new(format!("cannot start a thread: {error}")))?;
        pool.install(|| watchdog::watch(template, &self.edited, limits, || compilation.pdf()))
    }
}

/// The site's files with this `ending` that are not as they are built in.
pub fn edited_files(source: &Source, ending: &str) -> Vec<String> {
    let built_in = Source::embedded();
    let is_edited =
        |&(path, bytes): &(&str, &[u8])| path.ends_with(ending) && built_in.bytes(path) != Some(bytes);
    source.under("").filter(is_edited).map(|(path, _)| path.to_owned()).collect()
}
