//! `sperner-fill`: colour the empty vertices so that just the starred triangles are rainbows.
//!
//! The level is the hardest [`Rule`] that the puzzle cannot be solved without.

use super::boards;
use super::deduction::{Rule, Step, deduce};
use super::packing::{self, COLOURED, EITHER};
use crate::error::{Error, Result};
use crate::games::triumph::draw::{self, Labels, Picture, colour_name, vertex_name};
use crate::games::triumph::rules::{Board, Colour, Colouring, Symmetry, Vertex};
use crate::games::triumph::sperner::Diagram;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

const TRIES: usize = 400;
/// A border costs more to draw than a filling does to try.
const FILLINGS: usize = 40;

pub struct FillIn;

impl PuzzleKind for FillIn {
    const NAME: &str = "sperner-fill";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Diagram;
    type Value = String;

    fn generate(level: Level, rng: &mut Rng) -> Option<Diagram> {
        let (side, rule, empties) = level.pick([
            (rng.between(4, 5), Rule::Finish, rng.between(3, 4)),
            (5, Rule::CrossOut, rng.between(5, 6)),
            (6, Rule::OnlyPlace, 10),
        ]);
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

    fn solve(diagram: &Diagram, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let (steps, solution) = deduced(diagram)?;
        let empties: Vec<Vertex> = diagram.game.board().empty_vertices().collect();
        let mut picture = draw::picture(diagram);
        picture.labels = Labels::Rows;
        picture.unsolved = true;
        let mut solved = Picture::board(&solution);
        solved.labels = Labels::Rows;
        solved.ringed = empties.clone();

        let rows = || empties.chunk_by(|a, b| a.row() == b.row());
        let letters = rows().map(|row| draw::letters(colours_in(&solution, row)));
        let in_words = rows().map(|row| {
            let names = Phrase::all_of(colours_in(&solution, row).into_iter().map(colour_name));
            Phrase::fill("kind.sperner-fill.row", &[("row", &row[0].row()), ("colours", &names)])
        });
        let in_words = draw::with_semicolons(in_words);
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::default())],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: hints(&steps),
            mark: Phrase::joined(letters, " "),
            answer: Phrase::fill("kind.sperner-fill.answer", &[("rows", &in_words)]),
            reason: reason(&steps),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::DRAWING,
            value: solution.to_string(),
            figure: picture.figure(),
            answer_figure: solved.figure(),
        })
    }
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

/// Where to start, how to take the hardest step, and the order of them all.
fn hints(steps: &[Step]) -> Vec<Phrase> {
    let hardest = steps.iter().rev().max_by_key(|step| step.rule).unwrap_or(&steps[0]);
    let how = match hardest.rule {
        Rule::Finish => "hint_finish",
        Rule::CrossOut => "hint_cross_out",
        Rule::OnlyPlace => "hint_only_place",
    };
    vec![about_step("hint", &steps[0]), about_step(how, hardest), order(steps)]
}

fn about_step(key: &str, step: &Step) -> Phrase {
    FillIn::fill(key, &[("vertex", &vertex_name(step.play.vertex))])
}

fn order(steps: &[Step]) -> Phrase {
    let order = steps.iter().map(|step| format!("({})", step.play.vertex)).collect::<Vec<_>>().join(" ");
    FillIn::fill("order", &[("order", &order)])
}

/// The order of the steps, and the first use of each rule in full.
fn reason(steps: &[Step]) -> Phrase {
    let mut sentences = vec![order(steps)];
    for (index, step) in steps.iter().enumerate() {
        if steps[..index].iter().any(|earlier| earlier.rule == step.rule) {
            continue;
        }
        let bans = [("repeats", step.bans.repeated()), ("unstarred", step.bans.unstarred())];
        let bans = Phrase::all_of(bans.into_iter().filter(|(_, colours)| !colours.is_empty()).map(
            |(key, colours)| {
                let colours = Phrase::any_of(colours.into_iter().map(colour_name));
                Phrase::fill(&format!("kind.sperner-fill.{key}"), &[("colour", &colours)])
            },
        ));
        let key = match step.rule {
            Rule::Finish => "kind.sperner-fill.finish",
            Rule::CrossOut => "kind.sperner-fill.cross_out",
            Rule::OnlyPlace => "kind.sperner-fill.only_place",
        };
        let colour = colour_name(step.play.colour);
        sentences.push(Phrase::fill(key, &[("at", &step.play.vertex), ("colour", &colour), ("bans", &bans)]));
    }
    Phrase::sentences(sentences)
}
