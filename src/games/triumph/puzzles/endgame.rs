//! The last moves of a game as a puzzle, on a triangle or a tetrahedron: which moves are right, and why.

use super::figures::{Corner, add_number, frame};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::draw::{circle_letter, circle_name, colour_name, letter, with_semicolons};
use crate::games::triumph::rules::{Board, Game, Move, Vertex};
use crate::games::triumph::solver::Solver;
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Needs, Reply, Solved};

/// Far more than a pupil can search, and few enough that any code is answered at once.
const MAX_EMPTY: usize = 8;
/// The most moves that are shown one by one.
const MAX_SHOWN: usize = 3;

/// What a pupil is asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Win, from this score. The pupil's comes first.
    Win([usize; 2]),
    /// Gain as much as possible from here on.
    Gain,
}

/// What a figure of an endgame shows.
pub struct Shown<'a> {
    /// It starts from the puzzle's board.
    pub game: &'a Game,
    /// Moves that are written in their circles, and not yet made.
    pub written: &'a [Move],
    /// Whether only the last move and what it claims are of interest.
    pub is_brief: bool,
}

/// A first move, and best play from there to the end.
pub struct Line {
    pub moves: Vec<Move>,
    /// What each of the moves claims.
    claims: Vec<usize>,
}

impl Line {
    /// One for each move of `board`, which is where `solver` stands.
    fn all(board: &Board, solver: &mut Solver) -> Result<Vec<Self>> {
        let mut lines = Vec::new();
        for first in board.moves() {
            let moves = [vec![first], solver.after(first, Solver::line)?].concat();
            let mut game = Game::new(board.clone());
            let claims = moves.iter().map(|&play| game.play(play)).collect::<Result<_>>()?;
            lines.push(Self { moves, claims });
        }
        Ok(lines)
    }

    /// The claims of whoever starts it, less those of the other player.
    fn gain(&self) -> i32 {
        self.claims.iter().rev().fold(0, |later, &claims| claims as i32 - later)
    }

    /// "R +2−3+1", with the pupil's claims added and the rival's taken away.
    fn sum(&self, turns_before: usize) -> Phrase {
        let signs = ['+', '−'].into_iter().cycle().skip(turns_before);
        let terms: String = signs.zip(&self.claims).map(|(sign, claims)| format!("{sign}{claims}")).collect();
        Phrase::joined([letter(self.moves[0].colour), Phrase::literal(terms)], "\u{a0}")
    }
}

/// A board whose empty vertices are called a, b, c and so on, with what is asked of it.
pub struct Endgame {
    pub board: Board,
    pub goal: Goal,
    pub draw: fn(&Shown) -> Figure<Phrase>,
}

impl Endgame {
    /// # Errors
    ///
    /// If the board has no empty vertex, or too many.
    pub fn new(board: &Board, goal: Goal, draw: fn(&Shown) -> Figure<Phrase>) -> Result<Self> {
        let empty = board.empty_vertices().count();
        if !(1..=MAX_EMPTY).contains(&empty) {
            return Err(Error::new(format!("this board has {empty} empty vertices"))
                .with_hint(format!("leave from 1 to {MAX_EMPTY} empty")));
        }
        Ok(Self { board: board.clone(), goal, draw })
    }

    /// Best play after each first move.
    ///
    /// # Errors
    ///
    /// If the board is too large to search.
    pub fn lines(&self) -> Result<Vec<Line>> {
        lines_from(&self.board)
    }

    /// The lines of the right moves, and of the wrong ones.
    fn right_and_wrong<'a>(&self, lines: &'a [Line]) -> Result<(Vec<&'a Line>, Vec<&'a Line>)> {
        let most = lines.iter().map(|line| self.lead_after(line)).max().unwrap_or(0);
        let enough = if self.goal == Goal::Gain { most } else { 1 };
        if most < enough {
            return Err(Error::new("this position has no winning move").with_hint(
                "give a game that the player to move can win, or its board alone to ask which move gains most",
            ));
        }
        Ok(lines.iter().partition(|line| self.lead_after(line) >= enough))
    }

    /// Best play from the start.
    fn best_line(&self) -> Result<Line> {
        let best = self.lines()?.into_iter().rev().max_by_key(Line::gain);
        best.ok_or_else(|| Error::new("this board has no move"))
    }

    fn lead_after(&self, line: &Line) -> i32 {
        let [yours, theirs] = self.score().unwrap_or_default();
        yours as i32 - theirs as i32 + line.gain()
    }

    /// The score to show. A last move that only has to claim most needs none.
    fn score(&self) -> Option<[usize; 2]> {
        match self.goal {
            Goal::Win(score) => Some(score),
            Goal::Gain => (!self.is_last_move()).then_some([0, 0]),
        }
    }

    fn is_last_move(&self) -> bool {
        self.board.empty_vertices().count() == 1
    }

    fn index(&self, vertex: Vertex) -> usize {
        self.board.empty_vertices().take_while(|&earlier| earlier != vertex).count()
    }

    /// "circle a".
    pub fn circle(&self, vertex: Vertex) -> Phrase {
        circle_name(self.index(vertex))
    }

    /// "red at circle a".
    pub fn move_name(&self, play: Move) -> Phrase {
        let gaps: Gaps = &[("colour", &colour_name(play.colour)), ("vertex", &self.circle(play.vertex))];
        Phrase::fill("triumph.move", gaps)
    }

    /// The string `key`, whose gaps `letter` and `colour` are a move's.
    fn about(&self, key: &str, play: Move, claims: usize) -> Phrase {
        let circle = circle_letter(self.index(play.vertex));
        say(key, &[("letter", &circle), ("colour", &letter(play.colour)), ("n", &claims)])
    }

    /// The puzzle's figure, with these moves written in.
    pub fn figure(&self, written: &[Move]) -> Figure<Phrase> {
        self.scored(&Shown { game: &Game::new(self.board.clone()), written, is_brief: false })
    }

    fn scored(&self, shown: &Shown) -> Figure<Phrase> {
        let mut figure = (self.draw)(shown);
        if let Some([yours, theirs]) = self.score() {
            let [your_claims, their_claims] = shown.game.score();
            add_number(&mut figure, Corner::Left, say("score.you", &[]), yours + your_claims);
            add_number(&mut figure, Corner::Right, say("score.rival", &[]), theirs + their_claims);
        }
        figure
    }

    /// The board after each move of `line`.
    ///
    /// # Errors
    ///
    /// If the line is not one of this board's.
    pub fn played_out(&self, line: &Line, is_brief: bool) -> Result<Vec<Frame<Phrase>>> {
        let mut game = Game::new(self.board.clone());
        let mut frames = Vec::new();
        for (&play, key) in line.moves.iter().zip(["turn.you", "turn.rival"].into_iter().cycle()) {
            let key = if self.score().is_none() { "turn.only" } else { key };
            let caption = self.about(key, play, game.play(play)?);
            frames.push(frame(self.scored(&Shown { game: &game, written: &[], is_brief }), caption));
        }
        Ok(frames)
    }

    /// "you play red at circle a and claim 2; they play …".
    pub fn in_words(&self, line: &Line) -> Phrase {
        let turns = line.moves.iter().zip(&line.claims).zip(["you", "they"].into_iter().cycle());
        with_semicolons(turns.map(|((&play, n), key)| say(key, &[("move", &self.move_name(play)), ("n", n)])))
    }

    /// "2 ahead".
    pub fn result(&self, line: &Line) -> Phrase {
        let lead = self.lead_after(line);
        let key = match lead {
            1.. => "ahead",
            0 => "even",
            _ => "behind",
        };
        say(key, &[("n", &lead.abs())])
    }

    /// The puzzle, whose first hint is the kind's own.
    ///
    /// # Errors
    ///
    /// If it asks for a win, and no move wins.
    pub fn solved(&self, first_hint: Phrase) -> Result<Solved<Vec<String>, Phrase>> {
        let lines = self.lines()?;
        let (right, wrong) = self.right_and_wrong(&lines)?;
        let best = right.iter().rev().max_by_key(|line| line.gain()).unwrap_or(&right[0]);
        let moves: Vec<Move> = right.iter().map(|line| line.moves[0]).collect();
        let (question, answer, why) = match self.goal {
            Goal::Win(_) => ("ask.win", "winning", "why_winning"),
            Goal::Gain if self.is_last_move() => ("ask.most", "answer", "why_most"),
            Goal::Gain => ("ask.gain", "answer", "why_best"),
        };
        let names = Phrase::any_of(moves.iter().map(|&play| self.move_name(play)));
        let gaps: Gaps = &[("moves", &names), ("result", &self.result(best)), ("claims", &best.claims[0])];
        Ok(Solved {
            question: say(question, &[]),
            replies: self.replies(best.moves[0]),
            hints: vec![first_hint, self.trap_hint(&wrong), claims_hint(&right)],
            mark: Phrase::any_of(moves.iter().map(|&play| self.mark(play))),
            answer: Phrase::count(&format!("kind.triumph-move.{answer}"), moves.len(), gaps),
            why: Phrase::count(&format!("kind.triumph-move.{why}"), moves.len(), gaps),
            reason: self.reason(&lines, best)?,
            marking_points: vec![say("point_move", &[])],
            needs: Needs::WORKING,
            value: moves.iter().map(ToString::to_string).collect(),
            figure: self.figure(&[]),
            answer_figure: self.figure(&moves),
            other_answers: Vec::new(),
        })
    }

    fn mark(&self, play: Move) -> Phrase {
        if self.is_last_move() { letter(play.colour) } else { self.about("mark", play, 0) }
    }

    fn replies(&self, right: Move) -> Vec<Reply<Phrase>> {
        let colours = self.board.grid().colours().iter().copied().map(letter);
        let colour = Reply::ring(colours, [letter(right.colour)]);
        if self.is_last_move() {
            return vec![colour];
        }
        let circles = (0..self.board.empty_vertices().count()).map(circle_letter);
        let circle = Reply::ring(circles, [circle_letter(self.index(right.vertex))]);
        vec![circle.labelled(say("reply.circle", &[])), colour.labelled(say("reply.colour", &[]))]
    }

    /// Rules out the wrong move that claims most.
    fn trap_hint(&self, wrong: &[&Line]) -> Phrase {
        match wrong.iter().rev().max_by_key(|line| (line.claims[0], line.gain())) {
            Some(line) => {
                say("hint_wrong", &[("move", &self.move_name(line.moves[0])), ("n", &line.claims[0])])
            }
            None => say("hint_each", &[]),
        }
    }

    /// Best play, what each other first move leads to, and what each other reply does.
    fn reason(&self, lines: &[Line], best: &Line) -> Result<Phrase> {
        if self.score().is_none() {
            let counts = lines.iter().map(|line| self.about("count", line.moves[0], line.claims[0]));
            return Ok(say("counts", &[("counts", &Phrase::all_of(counts))]));
        }
        let mut sentences = vec![
            say("line", &[("moves", &self.in_words(best)), ("result", &self.result(best))]),
            say("every_move", &[("sums", &self.sums(lines, 0))]),
        ];
        if !self.is_last_move() {
            let replies = lines_from(&self.board.after(best.moves[0])?)?;
            sentences.push(say("every_reply", &[("sums", &self.sums(&replies, 1))]));
        }
        Ok(Phrase::sentences(sentences))
    }

    /// "a: R +2−3, G +0−1, B +0−1; b: …".
    fn sums(&self, lines: &[Line], turns_before: usize) -> Phrase {
        with_semicolons(lines.chunk_by(|a, b| a.moves[0].vertex == b.moves[0].vertex).map(|here| {
            let circle = circle_letter(self.index(here[0].moves[0].vertex));
            let sums = Phrase::with_commas(here.iter().map(|line| line.sum(turns_before)));
            say("sums", &[("letter", &circle), ("sums", &sums)])
        }))
    }

    /// The first moves of best play.
    ///
    /// # Errors
    ///
    /// If the board is too large to search.
    pub fn steps(&self) -> Result<Vec<Frame<Phrase>>> {
        let mut frames = self.played_out(&self.best_line()?, true)?;
        frames.truncate(MAX_SHOWN);
        Ok(frames)
    }

    /// The puzzle, and then those moves. A last move is compared with one that claims fewer.
    ///
    /// # Errors
    ///
    /// If the board is too large to search.
    pub fn worked(&self) -> Result<Vec<Frame<Phrase>>> {
        let best = self.best_line()?;
        let mut frames = self.played_out(&best, false)?;
        frames.truncate(MAX_SHOWN);
        if self.score().is_some() {
            if let Some(last) = frames.get_mut(best.moves.len() - 1) {
                last.caption.append(say("worked.end", &[("result", &self.result(&best))]));
            }
            frames.insert(0, frame(self.figure(&[]), say("worked.your_turn", &[])));
            return Ok(frames);
        }
        frames[0].caption.append(say("worked.most", &[]));
        let mut first = vec![frame(self.figure(&[]), say("worked.try", &[]))];
        if let Some(worse) = self.lines()?.iter().find(|line| line.gain() < best.gain()) {
            first.extend(self.played_out(worse, false)?);
        }
        Ok([first, frames].concat())
    }
}

fn lines_from(board: &Board) -> Result<Vec<Line>> {
    Line::all(board, &mut Solver::new(board, &Budget::default())?)
}

/// What the right moves claim at once. It names every such number, so that it steers away from none of them.
fn claims_hint(right: &[&Line]) -> Phrase {
    let mut claims: Vec<usize> = right.iter().map(|line| line.claims[0]).collect();
    claims.sort_unstable();
    claims.dedup();
    say("hint_claims", &[("n", &Phrase::any_of(claims))])
}

fn say(key: &str, gaps: Gaps) -> Phrase {
    Phrase::fill(&format!("kind.triumph-move.{key}"), gaps)
}
