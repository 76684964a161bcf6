//! Figures of Triumph boards: games, rainbows, doors and the paths through them.

pub mod cells;
pub mod layout;
pub mod lessons;
pub mod paths;
mod picture;
mod vertex;
mod words;

pub use picture::{Labels, Picture};
pub use vertex::{colour_name, ink, letter, letter_mark, lettered, letters, note, shape, vertex};
pub use words::{
    caption, caption_with, cell_name, cell_names, circle_letter, circle_name, move_name, vertex_name,
    with_semicolons,
};

use super::rules::{Colouring, Game, Solid, Vertex};
use super::sperner::{self, Diagram, IllegalBorder};
use crate::error::{Error, Result, excerpt};
use crate::figure::{Figure, Frame};
use crate::games::Drawing;
use crate::locale::Phrase;
use crate::options::{choices, options};

/// The most moves in a strip or a stepper: a whole game of side 15 has 91.
const MAX_FRAMES: usize = 100;
/// A strip draws the whole board for each move, so its boards must be smaller than a figure's.
const MAX_STRIP_SIDE: usize = 20;

pub static DRAWING: Drawing<DrawOptions> = Drawing { figure, frames };

options! {
    pub struct DrawOptions {
        /// number the rows, the rows and the empty places, or the strips of triangles
        labels: Labels = Labels::None,
        /// mark the claims with these, such as A,M, and not 1 and 2
        initials: Option<String>,
        /// draw red-green edges as doors and the rest as walls
        doors: bool,
        /// draw the doors and every path through them
        paths: bool,
        /// leave the rainbows, the paths and a foul to be found
        unsolved: bool,
        /// draw an illegal border whose one wrong vertex is this one, such as 3,1
        foul: Option<String>,
    }
}

choices!(Labels { "rows" => Rows, "places" => Places, "strips" => Strips });

fn figure(input: &str, options: &DrawOptions) -> Result<Figure<Phrase>> {
    if let Some(declared) = options.foul.as_deref() {
        return foul(input, declared, options);
    }
    let diagram = diagram(input, options)?;
    Ok(styled(picture(&diagram), options)?.figure())
}

fn frames(input: &str, options: &DrawOptions) -> Result<Vec<Frame<Phrase>>> {
    if let Some(declared) = options.foul.as_deref() {
        return Ok(vec![Frame { figure: foul(input, declared, options)?, caption: Phrase::default() }]);
    }
    let diagram = diagram(input, options)?;
    let moves = diagram.game.moves().len();
    let side = diagram.game.board().grid().side();
    if moves > MAX_FRAMES || side > MAX_STRIP_SIDE {
        return Err(Error::new("this game is too large to show move by move").with_hint(format!(
            "use at most {MAX_FRAMES} moves and a side of {MAX_STRIP_SIDE}, or draw one figure"
        )));
    }
    let last = frame_of(&diagram, options, &diagram.game, picture(&diagram))?;
    let mut frames = Vec::new();
    for game in (0..moves).map(|turns| diagram.game.until(turns)) {
        frames.push(frame_of(&diagram, options, &game, Picture::game(&game))?);
    }
    frames.push(last);
    let view = frames.iter().fold(frames[0].figure.view, |view, frame| view.union(frame.figure.view));
    for frame in &mut frames {
        frame.figure.view = view;
        frame.figure.print_width_mm = view.width() * layout::MM_A_UNIT;
    }
    Ok(frames)
}

fn frame_of(
    diagram: &Diagram,
    options: &DrawOptions,
    game: &Game,
    mut picture: Picture,
) -> Result<Frame<Phrase>> {
    picture.marked.clone_from(&diagram.marked);
    picture.ringed = game.moves().last().iter().map(|play| play.vertex).collect();
    let picture = styled(picture, options)?;
    Ok(Frame { figure: picture.figure(), caption: caption(game, &picture.initials) })
}

/// The picture of everything that a diagram holds.
pub fn picture(diagram: &Diagram) -> Picture<'_> {
    let mut picture = Picture::game(&diagram.game);
    picture.marked.clone_from(&diagram.marked);
    picture.walks.clone_from(&diagram.walks);
    picture
}

fn diagram(input: &str, options: &DrawOptions) -> Result<Diagram> {
    let mut diagram = Diagram::parse(input)?;
    if options.paths {
        diagram.game.board().require_full()?;
        diagram.walks = sperner::walks(diagram.game.board());
    }
    Ok(diagram)
}

fn foul(input: &str, declared: &str, options: &DrawOptions) -> Result<Figure<Phrase>> {
    if options.paths {
        return Err(Error::usage("door paths need a legal border").with_hint("leave out `foul` or `paths`"));
    }
    let vertex = Vertex::parse(Solid::Triangle, declared).ok_or_else(|| {
        Error::usage(format!("`foul` cannot be `{}`", excerpt(declared)))
            .with_hint("give the row and the place of the wrong vertex, as in 3,1")
    })?;
    let foul = IllegalBorder::new(Colouring::parse(Solid::Triangle, input)?, vertex)?;
    Ok(styled(Picture::foul(&foul), options)?.figure())
}

fn styled<'a>(mut picture: Picture<'a>, options: &DrawOptions) -> Result<Picture<'a>> {
    picture.unsolved = options.unsolved;
    picture.labels = options.labels;
    if options.doors || options.paths {
        picture.show_doors();
    }
    if let Some(text) = options.initials.as_deref() {
        picture.initials = initials(text)?;
    }
    Ok(picture)
}

fn initials(text: &str) -> Result<[String; 2]> {
    let pair =
        text.split_once(',').map(|(first, second)| [first, second].map(|initial| initial.trim().to_owned()));
    pair.filter(|[first, second]| is_initial(first) && is_initial(second) && first != second).ok_or_else(
        || {
            Error::usage(format!("`initials` cannot be `{}`", excerpt(text)))
                .with_hint("give two different ones of one or two letters, as in A,M")
        },
    )
}

fn is_initial(initial: &str) -> bool {
    (1..=2).contains(&initial.chars().count()) && !initial.contains(',')
}
