//! `sperner-count`: how many rainbows are there? Ink may hide some vertices, as in `R/RR/GGB/GBGB hide 3,2`, and
//! each blot then hides one rainbow or none.
//!
//! Levels 0 and 1 have no blots. At level 2 each blot hides one vertex, so its three colours can be tried. At level 3
//! the blots are too large for that, and the doors round them tell.

use super::blots::with_thick_doors;
use super::figures::{frame, printed};
use super::gaps::{Trial, are_apart};
use super::inked_board::{InkedBoard, Recipe};
use super::packing::{self, COLOURED};
use super::rule_pictures;
use crate::error::{Error, Result, excerpt};
use crate::figure::Frame;
use crate::games::triumph::draw::{cell_names, colour_name};
use crate::games::triumph::rules::{Board, Solid, Vertex};
use crate::games::triumph::sperner::CellName;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// Nothing is written in a vertex, so a triangle need only be 8 mm a side for the pencil to mark it.
const MM_A_UNIT: f64 = 0.16;
/// With fewer doors round a blot, the colours beside it are so alike that a glance tells what it hides.
const FEWEST_DOORS: usize = 2;

pub struct CountRainbows;

impl PuzzleKind for CountRainbows {
    const NAME: &str = "sperner-count";
    const AGES: Ages = Ages::new([7, 9, 12]).with_level_zero();
    type Position = InkedBoard;
    type Value = usize;

    fn generate(level: Level, rng: &mut Rng) -> Option<InkedBoard> {
        let (side, fewest, blot_sizes): (usize, usize, &[usize]) = match level {
            Level::Zero => (4, 1, &[]),
            Level::One => (5, 3, &[]),
            Level::Two => (6, 3, &[1, 1]),
            Level::Three => (8, 5, &[3, 3, 2]),
        };
        // These are chosen first, so that no answer is a good guess.
        let recipe = Recipe {
            side,
            blot_sizes,
            total: fewest + 2 * rng.below(3),
            hidden: blot_sizes.iter().map(|_| rng.below(2)).collect(),
            fewest_doors: if level == Level::Three { FEWEST_DOORS } else { 0 },
        };
        recipe.make(rng)
    }

    fn identity(inked: &InkedBoard) -> String {
        inked.in_sight.canonical().to_string()
    }

    fn parse(text: &str) -> Result<InkedBoard> {
        let (board, hidden) = text.split_once("hide").unwrap_or((text, ""));
        let board = packing::parse_board(board)?;
        if let Some(vertex) = board.empty_vertices().next() {
            return Err(Error::new(format!("the board is not full: vertex {vertex} is empty"))
                .with_hint("colour every vertex, and name any that ink covers after it, as in `hide 3,2`"));
        }
        let hidden: Result<Vec<Vertex>> =
            hidden.split_whitespace().map(|name| inner_vertex(&board, name)).collect();
        InkedBoard::new(board, &hidden?)
    }

    /// The board, and then whether each inner vertex is hidden.
    fn pack(inked: &InkedBoard, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, &inked.full, &COLOURED)?;
        let mut inner = inked.full.grid().inner_vertices();
        inner.try_for_each(|vertex| packer.put(usize::from(inked.in_sight.get(vertex).is_none()), 2))
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<InkedBoard> {
        let full = packing::take_board(unpacker, &COLOURED)?;
        let mut hidden = Vec::new();
        for vertex in full.grid().inner_vertices() {
            hidden.extend((unpacker.take(2)? == 1).then_some(vertex));
        }
        InkedBoard::new(full, &hidden)
    }

    fn solve(inked: &InkedBoard, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let total = inked.full.rainbows().len();
        let words = if inked.blots.is_empty() { words_without_blots(inked) } else { words_with_blots(inked) };
        Ok(Solved {
            question: words.question,
            replies: vec![Reply::number(1..=if level == Level::Three { 10 } else { 8 }, total)],
            hints: [vec![Self::phrase("hint")], words.further_hints].concat(),
            mark: Phrase::literal(total),
            answer: words.answer,
            why: words.why,
            reason: words.reason,
            marking_points: Self::fill_each(&["point_marks", "point2"], &[]),
            needs: if matches!(level, Level::Zero | Level::Three) { Needs::WORKING } else { Needs::READING },
            value: total,
            figure: printed(inked.figure(), MM_A_UNIT, level),
            answer_figure: inked.answer_figure(),
            other_answers: Vec::new(),
        })
    }

    fn steps(inked: &InkedBoard) -> Result<Vec<Frame<Phrase>>> {
        let can_be_tried = !inked.blots.is_empty() && are_apart(&inked.in_sight);
        Ok(Trial::all(&inked.in_sight).iter().filter(|_| can_be_tried).map(Trial::frame).collect())
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let mut rules = vec![rule_pictures::rainbow()];
        if level >= Level::Two {
            rules.push(rule_pictures::blot("at_most_one")?);
        }
        if level == Level::Three {
            rules.extend(rule_pictures::counting_doors());
        }
        Ok(rules)
    }

    fn examples(level: Level) -> &'static [&'static str] {
        level.pick([&["R/RR/GRB/GBGB"], &["R/RR/GGB/GBGB hide 3,2"], &["R/GR/RRB/GGBB hide 3,2"]])
    }

    fn worked(inked: &InkedBoard, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let gaps: Gaps = &[("total", &inked.full.rainbows().len()), ("doors", &inked.door_counts())];
        if inked.blots.is_empty() {
            return Ok(vec![
                frame(inked.figure(), Self::phrase("worked.look")),
                frame(inked.revealed(), Self::fill("worked.count", gaps)),
            ]);
        }
        if level == Level::Three || !are_apart(&inked.in_sight) {
            return Ok(vec![
                frame(with_thick_doors(inked.figure(), &inked.doors()), Self::fill("worked.doors", gaps)),
                frame(inked.revealed(), Self::fill("worked.odd", gaps)),
            ]);
        }
        let mut frames = vec![frame(inked.figure(), Self::phrase("worked.try"))];
        let trials = Trial::all(&inked.in_sight);
        frames.extend(trials.iter().find(|trial| trial.added.iter().any(|&added| added > 1)).map(|trial| {
            frame(trial.figure(), Self::fill("worked.too_many", &[("colour", &colour_name(trial.colour))]))
        }));
        frames.push(frame(inked.revealed(), Self::fill("worked.fits", gaps)));
        Ok(frames)
    }
}

fn inner_vertex(board: &Board, name: &str) -> Result<Vertex> {
    let grid = board.grid();
    Vertex::parse(Solid::Triangle, name).filter(|&at| grid.contains(at) && grid.is_inner(at)).ok_or_else(
        || {
            Error::new(format!("`{}` is not an inner vertex of this board", excerpt(name)))
                .with_hint("after `hide`, write the row and the place of each, as in 3,2 4,2")
        },
    )
}

/// What is said of a puzzle, which depends on whether it has blots.
struct Words {
    question: Phrase,
    further_hints: Vec<Phrase>,
    answer: Phrase,
    why: Phrase,
    reason: Phrase,
}

fn words_without_blots(inked: &InkedBoard) -> Words {
    let rainbows = inked.full.rainbows();
    let mut strips: Vec<usize> = rainbows.iter().map(|&cell| CellName::of(cell).strip).collect();
    let by_strip =
        (1..=inked.full.grid().side()).map(|strip| strips.iter().filter(|&&it| it == strip).count());
    let by_strip = Phrase::all_of(by_strip);
    strips.dedup();
    let hint_strips = Phrase::count(
        "kind.sperner-count.hint_strips",
        strips.len(),
        &[("strips", &Phrase::all_of(&strips))],
    );
    let triangles = cell_names(rainbows.iter().copied());
    Words {
        question: CountRainbows::phrase("question"),
        further_hints: vec![CountRainbows::phrase("hint_edges"), hint_strips],
        answer: Phrase::count("kind.sperner-count.answer", rainbows.len(), &[("triangles", &triangles)]),
        why: CountRainbows::phrase("why"),
        reason: CountRainbows::fill("reason", &[("counts", &by_strip), ("n", &rainbows.len())]),
    }
}

fn words_with_blots(inked: &InkedBoard) -> Words {
    let total = inked.full.rainbows().len();
    let shown = inked.in_sight.rainbows().len();
    let method = if are_apart(&inked.in_sight) { "trial" } else { "doors" };
    let gaps: Gaps = &[
        ("total", &total),
        ("shown", &shown),
        ("hidden", &(total - shown)),
        ("each", &inked.under_blots()),
        ("doors", &inked.door_counts()),
        ("trials", &Trial::in_words(&inked.in_sight)),
    ];
    Words {
        question: CountRainbows::phrase("blots.question"),
        further_hints: CountRainbows::fill_each(&[&format!("{method}.hint"), "blots.hint"], gaps),
        answer: CountRainbows::fill("blots.answer", gaps),
        why: CountRainbows::fill(&format!("{method}.why"), gaps),
        reason: Phrase::sentences(CountRainbows::fill_each(
            &[&format!("{method}.reason"), "blots.sum"],
            gaps,
        )),
    }
}
