//! `sperner-count` on screen: the pupil shades the rainbows.

use kurbo::{BezPath, PathEl};

use super::{REACH, cell_target, colours_of, pointing_at};
use crate::error::Result;
use crate::figure::Figure;
use crate::games::triumph::draw::cell_name;
use crate::games::triumph::draw::layout::corners;
use crate::games::triumph::puzzles::CountRainbows;
use crate::games::triumph::rules::{Board, Cell};
use crate::games::triumph::sperner::CellName;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::Solved;
use crate::puzzle::answering::{Answerable, Attempt, Form, Input, Marking, Target};

impl Answerable for CountRainbows {
    fn form(board: &Board, _: &Figure) -> Result<Form> {
        let targets = board.grid().cells().map(|cell| shaded_target(board, cell)).collect();
        Ok(Form::new::<Self>(Input::Picks { targets, reach: REACH, just_one: false }))
    }

    fn mark(board: &Board, solved: Solved<usize, Phrase>, attempt: &Attempt) -> Result<Marking> {
        let (shaded, plain): (Vec<Cell>, Vec<Cell>) =
            board.grid().cells().partition(|&cell| attempt.has_picked(CellName::of(cell)));
        if shaded.is_empty() {
            return Ok(Marking::unfinished(Self::say("how", &[])));
        }
        let false_one =
            shaded.iter().find(|&&cell| !board.is_rainbow(cell)).map(|&cell| (cell, "no_rainbow"));
        let missed = plain.iter().find(|&&cell| board.is_rainbow(cell)).map(|&cell| (cell, "missed"));
        let Some((cell, key)) = false_one.or(missed) else {
            let words = Self::say_count("right", solved.value, &[]);
            return Ok(Marking::right(words).showing(solved.answer_figure));
        };
        let gaps: Gaps = &[("triangle", &cell_name(cell)), ("colours", &colours_of(cell, board))];
        Ok(Marking::wrong(Self::say(key, gaps)).showing(pointing_at(cell, solved.figure)))
    }
}

fn shaded_target(board: &Board, cell: Cell) -> Target {
    let [a, b, c] = corners(cell);
    let outline = vec![PathEl::MoveTo(a), PathEl::LineTo(b), PathEl::LineTo(c), PathEl::ClosePath];
    cell_target(cell, colours_of(cell, board)).shading(&BezPath::from_vec(outline))
}
