//! `sperner-doors`: go in at each arrow, and follow the red–green doors to the end.
//!
//! The level is the number of rooms on the longest walk. Level 1 has one arrow, and the others have
//! one at every entrance. Level 0 is level 1 drawn as a maze, which is spelt with `maze` after the board.

use std::fmt;

use serde::Serialize;

use super::figures::{frame, printed};
use super::packing::{self, COLOURED};
use super::{boards, rule_pictures};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::{self as draw, Labels, Picture, cell_name, colour_name};
use crate::games::triumph::rules::{Board, Colour};
use crate::games::triumph::sperner::{CellName, Diagram, Door, Route, Walk, entrances};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

const TRIES: usize = 200;
/// A walk of fewer rooms is over before the pupil has had to look for a door.
const SHORTEST: usize = 3;
/// Every maze shows so many, so that their number says nothing of where its walk ends.
const STARS: usize = 3;

/// Nothing is written in a vertex, so a room need only be 9 mm a side for the pencil to pass.
const WALK_MM_A_UNIT: f64 = 0.175;

pub struct House {
    /// A full board, with a walk from each arrow.
    pub(super) diagram: Diagram,
    /// Whether the pupil is shown the doors and the rainbows.
    pub(super) is_maze: bool,
}

impl House {
    /// What the pupil sees.
    pub(super) fn picture(&self) -> Picture<'_> {
        let mut picture = draw::picture(&self.diagram);
        picture.unsolved = true;
        if self.is_maze {
            picture.as_maze = true;
            picture.show_doors();
            picture.marked = self.diagram.game.board().rainbows();
        }
        picture
    }

    fn answer_figure(&self, labels: Labels) -> Figure<Phrase> {
        let mut picture = self.picture();
        picture.unsolved = false;
        picture.labels = labels;
        picture.show_doors();
        // Other rainbows would draw the eye from the ends of the walks.
        picture.only_rainbows = Some(self.diagram.walks.iter().map(Walk::last_room).collect());
        picture.figure()
    }

    /// The numbers of the arrows whose walks end in a rainbow.
    fn arrows_to_rainbows(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.diagram.walks);
        numbered.filter(|(_, walk)| walk.route == Route::In).map(|(number, _)| number).collect()
    }

    fn why(&self) -> Phrase {
        let arrows = self.arrows_to_rainbows();
        match &self.diagram.walks[..] {
            [walk] => FollowDoors::phrase(&format!("single.{}.why", walk.route.name())),
            _ => Phrase::count(
                "kind.sperner-doors.several.why",
                arrows.len(),
                &[("arrows", &Phrase::all_of(&arrows))],
            ),
        }
    }

    /// They go no further than the first room, which says nothing of where a walk ends.
    fn hints(&self) -> Vec<Phrase> {
        let walk = &self.diagram.walks[0];
        let entrance = [walk.doors[0].0, walk.doors[0].1];
        let far = walk.rooms[0].vertices().iter().find(|vertex| !entrance.contains(vertex));
        let last = match far.and_then(|&far| self.diagram.game.board().get(far)) {
            Some(far @ (Colour::Red | Colour::Green)) => {
                let near = if far == Colour::Red { Colour::Green } else { Colour::Red };
                FollowDoors::fill("hint_step", &[("far", &colour_name(far)), ("near", &colour_name(near))])
            }
            _ => FollowDoors::phrase("hint_first_room"),
        };
        let first = if self.is_maze { "hint_gaps" } else { "hint_doors" };
        vec![FollowDoors::phrase(first), FollowDoors::phrase("hint"), last]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.diagram, if self.is_maze { " maze" } else { "" })
    }
}

pub struct FollowDoors;

impl PuzzleKind for FollowDoors {
    const NAME: &str = "sperner-doors";
    const AGES: Ages = Ages::new([8, 9, 11]).with_level_zero();
    type Position = House;
    type Value = Vec<Path>;

    fn generate(level: Level, rng: &mut Rng) -> Option<House> {
        let (side, longest) = level.pick([(5, 4..=8), (6, 10..=16), (8, 20..=40)]);
        let ending = if rng.coin() { Route::In } else { Route::Through };
        (0..TRIES).find_map(|_| {
            let border = boards::border(side, rng)?;
            // With one entrance the walk could only end in a rainbow.
            let mut arrows = Some(entrances(&border)).filter(|doors| (3..=5).contains(&doors.len()))?;
            if level <= Level::One {
                arrows = vec![*rng.pick(&arrows)?];
            }
            let board = boards::tuned(&border, rng, |board| {
                let walks = walks_from(&arrows, board);
                let lengths = || walks.iter().map(|walk| walk.rooms.len());
                boards::distance(lengths().max().unwrap_or(0), &longest)
                    + lengths().map(|rooms| SHORTEST.saturating_sub(rooms)).sum::<usize>()
                    + usize::from(level <= Level::One && walks[0].route != ending)
                    + if level == Level::Zero { board.rainbows().len().abs_diff(STARS) } else { 0 }
            })?;
            let diagram = Diagram { walks: walks_from(&arrows, &board), ..Diagram::new(board) };
            Some(House { diagram, is_maze: level == Level::Zero })
        })
    }

    fn identity(house: &House) -> String {
        house.diagram.game.board().canonical().to_string()
    }

    fn parse(text: &str) -> Result<House> {
        let without_maze = text.trim_end().strip_suffix("maze");
        let mut diagram = packing::parse_diagram(without_maze.unwrap_or(text))?;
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
        Ok(House { diagram, is_maze: without_maze.is_some() })
    }

    fn pack(House { diagram, is_maze }: &House, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, diagram.game.board(), &COLOURED)?;
        packing::put_choice(packer, &diagram.walks, &arrow_choices(diagram.game.board()))?;
        packer.put(usize::from(*is_maze), 2)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<House> {
        let board = packing::take_board(unpacker, &COLOURED)?;
        let mut choices = arrow_choices(&board);
        let walks = choices.swap_remove(unpacker.take(choices.len())?);
        Ok(House { diagram: Diagram { walks, ..Diagram::new(board) }, is_maze: unpacker.take(2)? == 1 })
    }

    fn solve(house: &House, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let walks = &house.diagram.walks;
        let arrows = house.arrows_to_rainbows();
        let (question, reply, mark, reason) = if let [walk] = &walks[..] {
            let is_in = walk.route == Route::In;
            let question = if house.is_maze { "single.ask_star" } else { "single.ask" };
            let reason = Self::phrase(&format!("single.{}.reason", walk.route.name()));
            (question, Reply::yes_or_no(is_in), verdict(is_in), reason)
        } else {
            let reply =
                Reply::ring((1..=walks.len()).map(Phrase::literal), arrows.iter().map(Phrase::literal));
            (
                "several.ask",
                reply,
                Phrase::with_commas(&arrows),
                Self::fill("several.reason", &[("n", &walks.len())]),
            )
        };
        Ok(Solved {
            question: Self::phrase(question),
            replies: vec![reply],
            hints: house.hints(),
            mark,
            answer: Phrase::sentences((0..walks.len()).filter_map(|index| walk_in_words(walks, index))),
            why: house.why(),
            reason,
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING,
            value: walks.iter().map(Path::of).collect(),
            figure: printed(house.picture().figure(), WALK_MM_A_UNIT, level),
            answer_figure: house.answer_figure(Labels::Strips),
            other_answers: Vec::new(),
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        if level == Level::Zero {
            return Ok(vec![rule_pictures::doors_and_walls("gaps")]);
        }
        Ok(vec![rule_pictures::doors_and_walls("walls"), rule_pictures::rainbow()])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        match level {
            Level::Zero => &["R/RR/GRB/GGBB @2,1 maze", "R/GR/RRB/GGBB @1,1 maze"],
            Level::One => &["R/RR/GRB/GGBB @2,1", "R/GR/RRB/GGBB @1,1"],
            Level::Two | Level::Three => &["R/GR/RRB/GGBB"],
        }
    }

    fn worked(house: &House, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut start = house.picture();
        start.show_doors();
        let caption = Self::phrase(if house.is_maze { "worked_in" } else { "worked_doors" });
        Ok(vec![frame(start.figure(), caption), frame(house.answer_figure(Labels::None), house.why())])
    }
}

/// Where a walk ends. One between two arrows is told once, from its first end.
fn walk_in_words(walks: &[Walk], index: usize) -> Option<Phrase> {
    let walk = &walks[index];
    let form = if walks.len() == 1 { "single" } else { "several" };
    let other = walks.iter().position(|other| other.entrance() == walk.exit());
    other.is_none_or(|other| index < other).then(|| {
        FollowDoors::fill(
            &format!("{form}.{}.answer", walk.route.name()),
            &[
                ("arrow", &(index + 1)),
                ("other", &other.map_or(0, |other| other + 1)),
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
