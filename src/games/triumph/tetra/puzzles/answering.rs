//! `tetra-move` on screen. A circle can be tapped wherever it is shown.

use kurbo::Point;

use super::BestMove;
use crate::error::Result;
use crate::figure::{Figure, Mark, Shape};
use crate::games::triumph::puzzles::answering::one_move::{circle_words, mark, written};
use crate::games::triumph::rules::{Board, Game, Vertex};
use crate::games::triumph::tetra::draw::Scene;
use crate::locale::Phrase;
use crate::puzzle::Solved;
use crate::puzzle::answering::{Answerable, Attempt, Form, Input, Marking, Tapped, Target};

/// The figure is wide, so on a phone its circles are much smaller than a finger.
const REACH: f64 = 50.0;

impl Answerable for BestMove {
    fn form(board: &Board, _: &Figure) -> Result<Form> {
        let targets = Self::tapped(board, &[])?.targets;
        Ok(Form::new::<Self>(Input::Taps { targets, reach: REACH }))
    }

    fn tapped(board: &Board, taps: &[String]) -> Result<Tapped> {
        let mut scene = Scene::new(board);
        let play = written(board, taps);
        scene.ringed.extend(play.map(|play| (play.vertex, vec![play.colour])));
        let figure = scene.layers_and_wheels();
        let words = |vertex| circle_words(vertex, play, &scene.vertex_name(vertex));
        let target = |vertex: Vertex| {
            let key = vertex.to_string();
            let shown = figure.marks_with("vertex").into_iter();
            let places = shown.filter(|mark| mark.datum("vertex") == Some(&key)).map(Mark::centre);
            Target::new(vertex, head_of_wheels(&figure, &key).unwrap_or_default(), words(vertex))
                .also_at(places)
        };
        let targets = board.empty_vertices().map(target).collect();
        Ok(Tapped::new(figure, targets, play.map(|play| words(play.vertex)).unwrap_or_default()))
    }

    fn mark(board: &Board, _: Solved<Vec<String>, Phrase>, attempt: &Attempt) -> Result<Marking> {
        let scene = Scene::new(board);
        mark(&Game::new(board.clone()), attempt, &|play| scene.move_name(play), &|game| {
            Scene::game(game).layers_and_wheels()
        })
    }
}

/// Where the circle stands above its own pair of wheels.
fn head_of_wheels(figure: &Figure<Phrase>, vertex: &str) -> Option<Point> {
    let wheels = figure.marks_with("hub").into_iter().find(|wheels| wheels.datum("hub") == Some(vertex))?;
    let Shape::Group(marks) = &wheels.shape else { return None };
    marks
        .iter()
        .find(|mark| mark.class.as_ref().is_some_and(|class| class.ends_with("hub")))
        .map(Mark::centre)
}
