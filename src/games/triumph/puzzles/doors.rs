//! `sperner-doors`: go in at each arrow, and follow the red–green doors to the end.
//!
//! The level is the number of rooms on the longest walk. Level 1 has one arrow, and the others have
//! one at every entrance.

use serde::Serialize;

use super::boards;
use super::packing::{self, COLOURED};
use crate::error::{Error, Result};
use crate::games::triumph::draw::{self as draw, Labels, cell_name};
use crate::games::triumph::rules::Board;
use crate::games::triumph::sperner::{CellName, Diagram, Door, Route, Walk, doors, entrances};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 200;
/// A walk of fewer rooms is over before the pupil has had to look for a door.
const SHORTEST: usize = 3;

/// Nothing is written in a vertex, so a room need only be 9 mm a side for the pencil to pass.
const WALK_MM_A_UNIT: f64 = 0.175;

pub struct FollowDoors;

impl PuzzleKind for FollowDoors {
    const NAME: &str = "sperner-doors";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Diagram;
    type Value = Vec<Path>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Diagram> {
        let (side, longest) = level.pick([(5, 4..=8), (6, 10..=16), (8, 20..=40)]);
        let ending = if rng.coin() { Route::In } else { Route::Through };
        (0..TRIES).find_map(|_| {
            let border = boards::border(side, rng)?;
            // With one entrance the walk could only end in a rainbow.
            let mut arrows = Some(entrances(&border)).filter(|doors| (3..=5).contains(&doors.len()))?;
            if level == Level::One {
                arrows = vec![*rng.pick(&arrows)?];
            }
            let board = boards::tuned(&border, rng, |board| {
                let walks = walks_from(&arrows, board);
                let lengths = || walks.iter().map(|walk| walk.rooms.len());
                boards::distance(lengths().max().unwrap_or(0), &longest)
                    + lengths().map(|rooms| SHORTEST.saturating_sub(rooms)).sum::<usize>()
                    + usize::from(level == Level::One && walks[0].route != ending)
            })?;
            Some(Diagram { walks: walks_from(&arrows, &board), ..Diagram::new(board) })
        })
    }

    fn identity(diagram: &Diagram) -> String {
        diagram.game.board().canonical().to_string()
    }

    fn parse(text: &str) -> Result<Diagram> {
        let mut diagram = packing::parse_diagram(text)?;
        diagram.game.board().require_full()?;
        let mut choices = arrow_choices(diagram.game.board());
        if diagram.walks.is_empty() {
            diagram.walks = choices.swap_remove(0);
        } else if !choices.contains(&diagram.walks) {
            return Err(Error::new("the walks must start at one entrance, or at every entrance in order").with_hint("name one triangle behind a red–green edge of the border, as in @2,1, or none for them all"));
        }
        if !diagram.marked.is_empty() {
            return Err(Error::new("a puzzle of doors has no stars").with_hint("leave out each `*`"));
        }
        Ok(diagram)
    }

    fn pack(diagram: &Diagram, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, diagram.game.board(), &COLOURED)?;
        packing::put_choice(packer, &diagram.walks, &arrow_choices(diagram.game.board()))
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Diagram> {
        let board = packing::take_board(unpacker, &COLOURED)?;
        let mut choices = arrow_choices(&board);
        let walks = choices.swap_remove(unpacker.take(choices.len())?);
        Ok(Diagram { walks, ..Diagram::new(board) })
    }

    fn solve(diagram: &Diagram, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let mut picture = draw::picture(diagram);
        picture.unsolved = true;
        let mut figure = picture.figure();
        figure.print_width_mm = figure.view.width() * WALK_MM_A_UNIT;
        picture.unsolved = false;
        picture.labels = Labels::Strips;
        picture.show_doors();
        // Other rainbows would draw the eye from the ends of the walks.
        picture.only_rainbows = Some(diagram.walks.iter().map(Walk::last_room).collect());

        let walks = &diagram.walks;
        let longest = walks.iter().map(|walk| walk.rooms.len()).max().unwrap_or(0);
        let form = if walks.len() == 1 { "single" } else { "several" };
        Ok(Solved {
            question: string_for(form, "question"),
            replies: vec![Reply::written(Phrase::default()).labelled(match walks.len() {
                1 => string_for(form, "reply"),
                count => {
                    Phrase::joined(
                        (1..=count).map(|arrow| {
                            Phrase::fill("kind.sperner-doors.several.reply", &[("arrow", &arrow)])
                        }),
                        "  ",
                    )
                }
            })],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(
                &["hint_mark", "hint", "hint_length"],
                &[
                    ("doors", &doors(diagram.game.board()).len()),
                    ("rooms", &Phrase::count("kind.sperner-doors.rooms", longest, &[])),
                ],
            ),
            mark: Phrase::with_commas(walks_in_words(walks, form, "mark")),
            answer: Phrase::sentences(walks_in_words(walks, form, "answer")),
            reason: match &walks[..] {
                [walk] => string_for(form, &format!("{}.reason", walk.route.name())),
                _ => Phrase::fill("kind.sperner-doors.several.reason", &[("n", &walks.len())]),
            },
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING,
            value: walks.iter().map(Path::of).collect(),
            figure,
            answer_figure: picture.figure(),
        })
    }
}

fn string_for(form: &str, key: &str) -> Phrase {
    FollowDoors::phrase(&format!("{form}.{key}"))
}

fn walks_in_words(walks: &[Walk], form: &str, part: &str) -> Vec<Phrase> {
    walks
        .iter()
        .zip(1..)
        .filter_map(|(walk, number)| walk_in_words(walks, form, part, walk, number))
        .collect()
}

fn walk_in_words(walks: &[Walk], form: &str, part: &str, walk: &Walk, number: usize) -> Option<Phrase> {
    let other = walks.iter().position(|other| other.entrance() == walk.exit()).map(|index| index + 1);
    // A walk between two arrows is told once, from its first end.
    other.is_none_or(|other| number < other).then(|| {
        Phrase::fill(
            &format!("kind.sperner-doors.{form}.{}.{part}", walk.route.name()),
            &[
                ("arrow", &number),
                ("other", &other.unwrap_or(0)),
                ("last", &cell_name(walk.last_room())),
                ("rooms", &Phrase::count("kind.sperner-doors.rooms", walk.rooms.len(), &[])),
            ],
        )
    })
}

fn walks_from(arrows: &[Door], board: &Board) -> Vec<Walk> {
    arrows.iter().map(|&door| Walk::entering(board, door)).collect()
}

/// The arrows that a puzzle can have: one at every entrance, or just one.
fn arrow_choices(board: &Board) -> Vec<Vec<Walk>> {
    let every: Vec<Walk> = entrances(board).into_iter().map(|door| Walk::entering(board, door)).collect();
    std::iter::once(every.clone()).chain(every.into_iter().map(|walk| vec![walk])).collect()
}

/// One walk, by the names of its triangles and of the vertices beside its doors.
#[derive(Serialize)]
pub struct Path {
    triangles: Vec<String>,
    doors: Vec<[String; 2]>,
    ends: &'static str,
}

impl Path {
    fn of(walk: &Walk) -> Self {
        Self {
            triangles: walk.rooms.iter().map(|&room| CellName::of(room).to_string()).collect(),
            doors: walk.doors.iter().map(|door| [door.0.to_string(), door.1.to_string()]).collect(),
            ends: if walk.route == Route::In { "rainbow" } else { "outside" },
        }
    }
}
