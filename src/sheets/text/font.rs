//! The fonts of a sheet, and which of them draws a letter.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rustybuzz::ttf_parser::{self, Tag, name_id};
use rustybuzz::{BufferFlags, Direction, Face, Feature, Script, ShapePlan, UnicodeBuffer};

use crate::error::{Error, Result};

/// The bytes of a font file.
pub type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// Joined letters such as "fi" are hard for children who are learning to read.
const LIGATURES: [&[u8; 4]; 2] = [b"liga", b"clig"];
const REGULAR_WEIGHT: u16 = 400;
const BOLD_WEIGHT: u16 = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typeface {
    Text,
    BoldText,
    /// In a figure, whose shapes were sized for the built-in font.
    Label,
    BoldLabel,
}

impl Typeface {
    pub const COUNT: usize = 4;

    pub fn is_bold(self) -> bool {
        matches!(self, Self::BoldText | Self::BoldLabel)
    }
}

/// Lengths are in ems.
#[derive(Clone)]
pub struct Glyph {
    pub id: u32,
    /// The letters that it stands for, in the whole text.
    pub letters: Range<usize>,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
}

self_cell::self_cell! {
    struct ParsedFont {
        owner: FontData,
        #[covariant]
        dependent: Face,
    }
}

pub struct Font {
    parsed: ParsedFont,
    /// Its place in its file, which may be a collection.
    pub index: u32,
    /// Making a plan takes longer than shaping a sentence.
    plans: Mutex<Vec<(Direction, Script, Arc<ShapePlan>)>>,
}

impl Font {
    pub fn new(data: FontData, index: u32) -> Option<Self> {
        let parsed = ParsedFont::try_new(data, |data| Face::from_slice((**data).as_ref(), index).ok_or(()));
        Some(Self { parsed: parsed.ok()?, index, plans: Mutex::default() })
    }

    /// Every font in the file at `path`.
    fn all_in(path: &str, data: &FontData) -> Result<Vec<Arc<Self>>> {
        let count = ttf_parser::fonts_in_collection((**data).as_ref()).unwrap_or(1);
        let fonts: Option<Vec<_>> =
            (0..count).map(|index| Self::new(data.clone(), index).map(Arc::new)).collect();
        fonts.filter(|fonts| !fonts.is_empty()).ok_or_else(|| {
            Error::new("this is not a font that can be read")
                .at(path)
                .with_hint("replace it with a TrueType or OpenType font")
        })
    }

    pub fn data(&self) -> &FontData {
        self.parsed.borrow_owner()
    }

    fn face(&self) -> &Face<'_> {
        self.parsed.borrow_dependent()
    }

    pub fn family(&self) -> String {
        let named = |id| {
            self.face()
                .names()
                .into_iter()
                .filter(|name| name.name_id == id)
                .find_map(|name| name.to_string())
        };
        named(name_id::TYPOGRAPHIC_FAMILY).or_else(|| named(name_id::FAMILY)).unwrap_or_default()
    }

    pub fn is_bold(&self) -> bool {
        self.face().weight().to_number() > (REGULAR_WEIGHT + BOLD_WEIGHT) / 2
    }

    /// Whether its licence lets it be put into a PDF.
    pub fn may_be_embedded(&self) -> bool {
        self.face().permissions() != Some(ttf_parser::Permissions::Restricted)
    }

    /// Whether it draws all of `text`. The shaper has the last word, since it can compose and drop characters.
    pub fn covers(&self, text: &str) -> bool {
        text.chars().all(|letter| self.face().glyph_index(letter).is_some_and(|glyph| glyph.0 != 0))
            || self.shape(text, 0..text.len(), false).iter().all(|glyph| glyph.id != 0)
    }

    /// The glyphs of one `range` of `text`, from left to right.
    pub fn shape(&self, text: &str, range: Range<usize>, right_to_left: bool) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[range.clone()]);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let plan = self.plan(buffer.direction(), buffer.script());
        let shaped = rustybuzz::shape_with_plan(self.face(), &plan, buffer);

        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| range.start + info.cluster as usize).collect();
        starts.sort_unstable();
        let em = self.face().units_per_em() as f32;
        let mut glyphs = Vec::with_capacity(starts.len());
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = range.start + info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            glyphs.push(Glyph {
                id: info.glyph_id,
                letters: start..next.copied().unwrap_or(range.end),
                advance: position.x_advance as f32 / em,
                x_offset: position.x_offset as f32 / em,
                y_offset: position.y_offset as f32 / em,
            });
        }
        glyphs
    }

    fn plan(&self, direction: Direction, script: Script) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., plan)) = plans.iter().find(|plan| plan.0 == direction && plan.1 == script) {
            return Arc::clone(plan);
        }
        let features = LIGATURES.map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
        let plan = Arc::new(ShapePlan::new(self.face(), direction, Some(script), None, &features));
        plans.push((direction, script, Arc::clone(&plan)));
        plan
    }
}

/// The fonts that every computer and browser has alike: the built-in ones and a site's own.
#[derive(Clone)]
pub struct Fonts {
    /// Andika, Andika Bold, and then those for other scripts.
    built_in: Vec<Arc<Font>>,
    /// Each with the path of its file.
    of_site: Vec<(String, Arc<Font>)>,
    /// The regular and the bold font of the family that the site has chosen for its text.
    chosen: Option<[Arc<Font>; 2]>,
}

impl Fonts {
    /// # Errors
    ///
    /// Fails if a file is not a font, or if the built-in ones are not all there.
    pub fn new(built_in: &[FontData], of_site: &[(String, FontData)]) -> Result<Self> {
        let mut fonts = Self { built_in: Vec::new(), of_site: Vec::new(), chosen: None };
        for data in built_in {
            fonts.built_in.extend(Font::all_in("a built-in font", data)?);
        }
        if fonts.built_in.len() < 2 {
            return Err(Error::usage("the built-in fonts are missing").with_hint("build the site again"));
        }
        for (path, data) in of_site {
            fonts.of_site.extend(Font::all_in(path, data)?.into_iter().map(|font| (path.clone(), font)));
        }
        Ok(fonts)
    }

    /// Sets the text in the family that has this name, or that of the file with this name.
    ///
    /// # Errors
    ///
    /// Fails if there is no such font.
    pub fn choose(&mut self, name: &str) -> Result<()> {
        let is_its_file =
            |path: &str| format!("/{path}").to_lowercase().ends_with(&format!("/{name}").to_lowercase());
        let by_file = self.of_site.iter().find(|(path, _)| is_its_file(path)).map(|(_, font)| font);
        let family = by_file.map_or_else(|| name.to_owned(), |font| font.family());
        let members: Vec<_> = self.all().filter(|font| font.family().eq_ignore_ascii_case(&family)).collect();
        let (Some(regular), Some(bold)) = (nearest(&members, REGULAR_WEIGHT), nearest(&members, BOLD_WEIGHT))
        else {
            let mut families: Vec<String> = self.all().map(|font| font.family()).collect();
            families.sort();
            families.dedup();
            return Err(Error::new(format!("there is no font `{}`", crate::error::excerpt(name))).with_hint(
                format!("put its .ttf or .otf file in fonts/, or choose from {}", families.join(", ")),
            ));
        };
        self.chosen = Some([by_file.unwrap_or(regular).clone(), bold.clone()]);
        Ok(())
    }

    /// The regular and the bold font that the site has chosen.
    pub fn chosen(&self) -> Option<&[Arc<Font>; 2]> {
        self.chosen.as_ref()
    }

    pub(super) fn built_in(&self) -> Self {
        Self { built_in: self.built_in.clone(), of_site: Vec::new(), chosen: None }
    }

    /// Whether `font` stands for the bold of a chosen family that has none.
    pub(super) fn lacks_its_bold(&self, font: &Arc<Font>) -> bool {
        self.chosen.as_ref().is_some_and(|[_, bold]| Arc::ptr_eq(bold, font) && !bold.is_bold())
    }

    /// Andika.
    pub fn regular(&self) -> &Arc<Font> {
        &self.built_in[0]
    }

    fn all(&self) -> impl Iterator<Item = &Arc<Font>> {
        self.built_in.iter().chain(self.of_site.iter().map(|(_, font)| font))
    }

    /// The first font that draws one letter with its accents.
    pub(super) fn for_cluster(&self, cluster: &str, typeface: Typeface) -> Option<&Arc<Font>> {
        let weight = usize::from(typeface.is_bold());
        let is_text = matches!(typeface, Typeface::Text | Typeface::BoldText);
        let chosen = self.chosen.iter().filter(|_| is_text).map(|pair| &pair[weight]);
        chosen.chain([&self.built_in[weight]]).chain(self.all()).find(|font| font.covers(cluster))
    }
}

/// The upright font of a family that is nearest to `weight`.
fn nearest<'a>(family: &[&'a Arc<Font>], weight: u16) -> Option<&'a Arc<Font>> {
    let distance =
        |font: &&Arc<Font>| (font.face().is_italic(), font.face().weight().to_number().abs_diff(weight));
    family.iter().copied().min_by_key(distance)
}
