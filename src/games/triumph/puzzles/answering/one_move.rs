//! `triumph-move` on screen, and what `tetra-move` shares with it: the pupil writes in one move.

use super::{REACH, cycled, holding, last_tapped, vertex_target};
use crate::error::Result;
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::with_semicolons;
use crate::games::triumph::draw::{Labels, Picture, move_name, vertex_name};
use crate::games::triumph::puzzles::BestMove;
use crate::games::triumph::puzzles::best_play::BestPlay;
use crate::games::triumph::rules::{Board, Colour, Game, Move, Vertex};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::Solved;
use crate::puzzle::answering::{Answerable, Attempt, Form, Input, Marking, Tapped};

impl Answerable for BestMove {
    fn form(game: &Game, _: &Figure) -> Result<Form> {
        let targets = Self::tapped(game, &[])?.targets;
        Ok(Form::new::<Self>(Input::Taps { targets, reach: REACH }))
    }

    fn tapped(game: &Game, taps: &[String]) -> Result<Tapped> {
        let board = game.board();
        let mut picture = Picture::game(game);
        let play = written(board, taps);
        picture.labels = Labels::Rows;
        picture.ringed = play.iter().map(|play| play.vertex).collect();
        picture.notes.extend(play.map(|play| (play.vertex, vec![play.colour])));
        let targets =
            board.empty_vertices().map(|vertex| vertex_target(vertex, colour_written(play, vertex)));
        let words = play.map(|play| circle_words(play.vertex, Some(play), &vertex_name(play.vertex)));
        Ok(Tapped::new(picture.figure(), targets.collect(), words.unwrap_or_default()))
    }

    fn mark(game: &Game, _: Solved<Vec<String>, Phrase>, attempt: &Attempt) -> Result<Marking> {
        mark(game, attempt, &move_name, &with_last_move_ringed)
    }
}

fn with_last_move_ringed(game: &Game) -> Figure<Phrase> {
    let mut picture = Picture::game(game);
    picture.labels = Labels::Rows;
    picture.ringed = game.moves().last().iter().map(|play| play.vertex).collect();
    picture.figure()
}

fn colour_written(play: Option<Move>, vertex: Vertex) -> Option<Colour> {
    play.filter(|play| play.vertex == vertex).map(|play| play.colour)
}

/// The move that these taps write in. A tap on another circle rubs out the last.
pub fn written(board: &Board, taps: &[String]) -> Option<Move> {
    let (vertex, times) = last_tapped(taps, board.empty_vertices())?;
    Some(Move { vertex, colour: cycled(board.grid().colours(), times)? })
}

/// What the circle of this `name` holds once `play` is written in.
pub fn circle_words(vertex: Vertex, play: Option<Move>, name: &Phrase) -> Phrase {
    holding(name, play.filter(|play| play.vertex == vertex).map(|play| play.colour))
}

/// Right or wrong, the game is played out from the pupil's move.
pub fn mark(
    game: &Game,
    attempt: &Attempt,
    name: &dyn Fn(Move) -> Phrase,
    draw: &dyn Fn(&Game) -> Figure<Phrase>,
) -> Result<Marking> {
    let Some(play) = written(game.board(), &attempt.taps) else {
        return Ok(Marking::unfinished(BestMove::say("how", &[])));
    };
    let best = BestPlay::of(game)?;
    let (turns, result) = best.played_out(play, name)?;
    let moves = with_semicolons(turns.iter().map(|(_, words)| words));
    let gaps: Gaps = &[("moves", &moves), ("result", &result)];
    let marking = match best.right.contains(&play) {
        true => Marking::right(BestMove::say("right", gaps)),
        false if game.moves().is_empty() => Marking::wrong(BestMove::say("beaten", gaps)),
        false => Marking::wrong(BestMove::say("loses", gaps)),
    };
    Ok(marking.playing(turns.iter().map(|(game, words)| Frame {
        figure: draw(game),
        caption: BestMove::say("turn", &[("move", words)]),
    })))
}
