//! `sperner-fill`: colour the empty vertices so that just the starred triangles are rainbows.
//!
//! The level is the hardest [`Rule`] that the puzzle cannot be solved without. Level 0 is level 1 with fewer
//! empty vertices.

use super::deduction::{Rule, Step, deduce};
use super::figures::{after, frame, printed, unsolved};
use super::packing::{self, COLOURED, EITHER};
use super::{boards, rule_pictures};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::layout::MM_A_UNIT;
use crate::games::triumph::draw::{self, Labels, colour_name, letter, vertex_name};
use crate::games::triumph::rules::{Board, Colour, Colouring, Move, Symmetry, Vertex};
use crate::games::triumph::sperner::Diagram;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 400;
/// A border costs more to draw than a filling does to try.
const FILLINGS: usize = 40;
/// With no more empty vertices than this, the rows need no numbers.
const FEW: usize = 2;
/// The most pictures that go with a reason.
const MAX_STEPS: usize = 4;

pub struct FillIn;

impl PuzzleKind for FillIn {
    const NAME: &str = "sperner-fill";
    const AGES: Ages = Ages::new([7, 9, 11]).with_level_zero();
    type Position = Diagram;
    type Value = String;

    fn generate(level: Level, rng: &mut Rng) -> Option<Diagram> {
        let (side, rule, empties) = match level {
            Level::Zero => (4, Rule::Finish, rng.between(1, FEW)),
            Level::One => (rng.between(4, 5), Rule::Finish, rng.between(3, 4)),
            Level::Two => (5, Rule::CrossOut, rng.between(5, 6)),
            Level::Three => (6, Rule::OnlyPlace, 10),
        };
        (0..TRIES).find_map(|_| {
            let border = boards::border(side, rng)?;
            let mut inner: Vec<Vertex> = border.empty_vertices().collect();
            rng.shuffle(&mut inner);
            inner.truncate(empties);
            let puzzle = boards::filled(&border, &inner, rng)?;
            let mut solution = Colouring::clone(&puzzle);
            (0..FILLINGS).find_map(|_| {
                inner.iter().for_each(|&vertex| solution.set(vertex, Some(boards::any_colour(rng))));
                deduce(&puzzle, &|corners| is_rainbow(&solution, corners), rule)?
                    .iter()
                    .any(|step| step.rule == rule)
                    .then(|| starred(puzzle.clone(), &solution))
            })
        })
    }

    fn identity(diagram: &Diagram) -> String {
        let puzzle = diagram.game.board();
        deduced(diagram).map_or_else(|_| diagram.to_string(), |(_, solution)| identity(puzzle, &solution))
    }

    fn parse(text: &str) -> Result<Diagram> {
        let diagram = packing::parse_diagram(text)?;
        if !diagram.walks.is_empty() {
            return Err(Error::new("a puzzle of stars has no door paths").with_hint("leave out each `@`"));
        }
        Ok(diagram)
    }

    /// The solution takes fewer characters than the stars, and gives them back.
    fn pack(diagram: &Diagram, packer: &mut Packer) -> Result<()> {
        let puzzle = diagram.game.board();
        let solution = deduced(diagram)?.1;
        packing::put_board(packer, puzzle, &EITHER)?;
        puzzle
            .empty_vertices()
            .try_for_each(|vertex| packing::put_choice(packer, &solution.get(vertex), &COLOURED))
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Diagram> {
        let puzzle = packing::take_board(unpacker, &EITHER)?;
        let mut solution = Colouring::clone(&puzzle);
        for vertex in puzzle.empty_vertices() {
            solution.set(vertex, packing::take_choice(unpacker, &COLOURED)?);
        }
        Ok(starred(puzzle, &solution))
    }

    fn solve(diagram: &Diagram, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let (steps, solution) = deduced(diagram)?;
        let puzzle = diagram.game.board();
        let empties: Vec<Vertex> = puzzle.empty_vertices().collect();
        let rows = || empties.chunk_by(|a, b| a.row() == b.row());
        let letters = Phrase::joined(rows().map(|row| draw::letters(colours_in(&solution, row))), " ");
        let in_words = rows().map(|row| {
            let names = Phrase::all_of(colours_in(&solution, row).into_iter().map(colour_name));
            Phrase::fill("kind.sperner-fill.row", &[("row", &row[0].row()), ("colours", &names)])
        });
        let in_words = draw::with_semicolons(in_words);
        Ok(Solved {
            question: Self::phrase("question"),
            replies: Vec::new(),
            hints: hints(&steps),
            mark: letters.clone(),
            answer: Phrase::fill("kind.sperner-fill.answer", &[("rows", &in_words)]),
            why: Self::fill("why", &[("letters", &letters)]),
            reason: reason(&steps),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING,
            value: solution.to_string(),
            figure: printed(figure(diagram, puzzle, Vec::new()), MM_A_UNIT, level),
            answer_figure: figure(diagram, &solution, empties),
            other_answers: Vec::new(),
        })
    }

    fn steps(diagram: &Diagram) -> Result<Vec<Frame<Phrase>>> {
        let (steps, _) = deduced(diagram)?;
        let mut now = Colouring::clone(diagram.game.board());
        let mut frames = Vec::new();
        for some in steps.chunks(steps.len().div_ceil(MAX_STEPS)) {
            let moves: Vec<Move> = some.iter().map(|step| step.play).collect();
            now = after(&now, &moves);
            let ringed = moves.iter().map(|play| play.vertex).collect();
            frames.push(frame(figure(diagram, &now, ringed), in_letters(some)));
        }
        Ok(frames)
    }

    fn rules(_: Level) -> Result<Vec<Frame<Phrase>>> {
        Ok(vec![rule_pictures::starred(), rule_pictures::unstarred()])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        if level <= Level::One { &["R/RR/G.B/GGBB *2,3"] } else { &["R/RR/GGB/R.BB/GGGBB *2,3"] }
    }

    fn worked(diagram: &Diagram, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let (steps, solution) = deduced(diagram)?;
        let puzzle = diagram.game.board();
        let first = steps[0];
        let key = if first.rule == Rule::CrossOut { "worked.cross_out" } else { "worked.finish" };
        let others = puzzle.grid().colours().iter().copied().filter(|&colour| colour != first.play.colour);
        let caption = Self::fill(
            key,
            &[("colour", &letter(first.play.colour)), ("others", &Phrase::all_of(others.map(letter)))],
        );
        Ok(vec![
            frame(figure(diagram, puzzle, vec![first.play.vertex]), caption),
            frame(figure(diagram, &solution, puzzle.empty_vertices().collect()), Self::phrase("worked.done")),
        ])
    }
}

/// The stars of a puzzle on its board as it is `now`.
pub(super) fn figure(diagram: &Diagram, now: &Colouring, ringed: Vec<Vertex>) -> Figure<Phrase> {
    let mut picture = unsolved(now);
    if diagram.game.board().empty_vertices().count() > FEW {
        picture.labels = Labels::Rows;
    }
    picture.marked.clone_from(&diagram.marked);
    picture.ringed = ringed;
    picture.figure()
}

fn colours_in(solution: &Colouring, row: &[Vertex]) -> Vec<Colour> {
    row.iter().filter_map(|&vertex| solution.get(vertex)).collect()
}

fn is_rainbow(solution: &Colouring, corners: [Vertex; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| solution.get(corner));
    a != b && b != c && a != c
}

fn starred(puzzle: Board, solution: &Colouring) -> Diagram {
    Diagram { marked: solution.rainbows(), ..Diagram::new(puzzle) }
}

/// The stars follow from the solution. Both boards have the same corners, so they are recoloured alike.
fn identity(puzzle: &Colouring, solution: &Colouring) -> String {
    Symmetry::all(puzzle.grid())
        .map(|symmetry| [puzzle, solution].map(|board| symmetry.colouring(board).standard_colours()))
        .min()
        .map(|[puzzle, solution]| format!("{puzzle} {solution}"))
        .unwrap_or_default()
}

/// The steps, and the board that they leave, whose rainbows are checked against the stars.
fn deduced(diagram: &Diagram) -> Result<(Vec<Step>, Board)> {
    let puzzle = diagram.game.board();
    let stars = &diagram.marked;
    let is_starred =
        |corners: [Vertex; 3]| puzzle.grid().cell(&corners).is_some_and(|cell| stars.contains(&cell));
    let steps = deduce(puzzle, &is_starred, Rule::OnlyPlace).unwrap_or_default();
    let solution = steps.iter().try_fold(puzzle.clone(), |board, step| board.after(step.play))?;
    if steps.is_empty() || solution.rainbows() != *stars {
        return Err(Error::new("the stars do not force a solution, one empty vertex at a time").with_hint(
            "star every rainbow of the solution, as in *3,2, and leave some vertices empty, but fewer",
        ));
    }
    Ok((steps, solution))
}

/// The method, how to take the hardest step, and the order of them all.
fn hints(steps: &[Step]) -> Vec<Phrase> {
    let hardest = steps.iter().rev().max_by_key(|step| step.rule).unwrap_or(&steps[0]);
    let how = match hardest.rule {
        Rule::Finish => "hint_finish",
        Rule::CrossOut => "hint_cross_out",
        Rule::OnlyPlace => "hint_only_place",
    };
    vec![
        FillIn::phrase("hint_look"),
        FillIn::fill(how, &[("vertex", &vertex_name(hardest.play.vertex))]),
        order(steps),
    ]
}

fn order(steps: &[Step]) -> Phrase {
    let order = steps.iter().map(|step| format!("({})", step.play.vertex)).collect::<Vec<_>>().join(" ");
    FillIn::fill("order", &[("order", &order)])
}

/// "R (3,2), B (4,2)".
fn in_letters(steps: &[Step]) -> Phrase {
    Phrase::with_commas(steps.iter().map(|step| {
        FillIn::fill("step", &[("colour", &letter(step.play.colour)), ("at", &step.play.vertex)])
    }))
}

/// Every step, with its rule.
fn reason(steps: &[Step]) -> Phrase {
    let mut sentences = vec![FillIn::phrase("by.order")];
    if steps.iter().any(|step| step.rule > Rule::Finish) {
        sentences.push(FillIn::phrase("by.ruling_out"));
    }
    for alike in steps.chunk_by(|a, b| a.rule == b.rule) {
        let key = match alike[0].rule {
            Rule::Finish => "by.finish",
            Rule::CrossOut => "by.cross_out",
            Rule::OnlyPlace => "by.only_place",
        };
        sentences.push(FillIn::fill(key, &[("steps", &in_letters(alike))]));
    }
    Phrase::sentences(sentences)
}
