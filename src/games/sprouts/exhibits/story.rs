//! Whole games: the tangles that open the lesson, and the game that it follows.

use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::{Moment, Record, WITH_LIVES, layout, total_lives, uncaptioned};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::figure::{Frame, Ink, Mark, Palette};
use crate::games::exhibit::{Fact, Widget};
use crate::games::sprouts::draw::{Labels, Layout, Style, simplest};
use crate::games::sprouts::position::Position;
use crate::games::sprouts::puzzles::{likely_move, live_dots, positions};
use crate::games::sprouts::rules::Game;
use crate::games::sprouts::solver::Solver;
use crate::locale::{Phrase, Strings};
use crate::rng::Rng;

/// The moves in each game that opens the lesson. Most random games have 7, which would suggest that the first
/// player always wins, so these are picked to show both winners and every length.
const TANGLE_LENGTHS: [usize; 12] = [7, 8, 6, 7, 8, 8, 7, 7, 6, 7, 8, 7];
const MAX_TRIES: usize = 10_000;
const STORY_DOTS: usize = 4;

#[derive(Serialize, TS)]
pub struct TanglesData {
    games: Vec<Tangle>,
}

#[derive(Serialize, TS)]
pub struct Tangle {
    svg: String,
    caption: String,
    first_wins: bool,
}

pub fn tangles((): (), strings: &Strings) -> Result<Widget<TanglesData>> {
    let style = Style { labels: Labels::None, players: true, ..WITH_LIVES };
    let mut rng = Rng::new(&["sprouts tangles"]);
    let mut stills = Vec::new();
    let mut games = Vec::new();
    for length in TANGLE_LENGTHS {
        let mut played = (0..MAX_TRIES).filter_map(|_| positions(3..=3, &mut rng).last());
        let game = played.find(|game| game.moves().len() == length);
        let game = game.ok_or_else(|| Error::new("no game turned up that suits the lesson"))?;
        let moves = game.moves().len();
        let first_wins = game.moves().len() % 2 == 1;
        let key = if first_wins { "sprouts_lesson.first_won" } else { "sprouts_lesson.second_won" };
        let figure = Layout::of(&simplest(&game))?.figure(&style).with_strings(strings);
        let caption = strings.fill(key, &[("moves", &moves)]);
        games.push(Tangle { svg: figure.to_svg(Palette::Colour), caption: caption.clone(), first_wins });
        stills.push(Frame { figure, caption });
    }
    stills.truncate(3);
    Ok(Widget { data: TanglesData { games }, stills, scripts: &[] })
}

/// The first game in which perfect play beats random play, and whose middle shows what the lesson says
/// about rooms.
pub fn game((): (), _: &Strings) -> Result<Fact> {
    let mut solver = Solver::new();
    let mut rng = Rng::new(&["sprouts story"]);
    for _ in 0..1000 {
        let mut game = Game::start(STORY_DOTS)?;
        while let Some(next) = likely_move(&game, &mut rng) {
            let after = game.after(&next);
            if game.moves().len() % 2 == 1 || !solver.wins(&Position::of(&after), &Budget::default())? {
                game = after;
            }
        }
        let moves = game.moves().len();
        let survivors = total_lives(&game);
        let game = simplest(&game);
        if let Some(middle) =
            (5..moves - 3).find(|&moves| has_telling_rooms(&game.rewound(moves))).filter(|_| survivors > 1)
        {
            let record = game.to_string();
            return Ok(Fact(json!({
                "record": record, "dots": STORY_DOTS, "moves": moves, "survivors": survivors, "middle": middle,
            })));
        }
    }
    Err(Error::new("no game turned up that suits the lesson"))
}

/// Whether there is a room of every sort: two in play that share a live dot, one with a sum of lives to
/// add up, and one with a life but no move.
fn has_telling_rooms(game: &Game) -> bool {
    let (live, dead): (Vec<usize>, Vec<usize>) =
        (0..game.rooms().len()).partition(|&room| game.is_live(room));
    let in_play: Vec<usize> = live.iter().flat_map(|&room| live_dots(game, room)).collect();
    (1..in_play.len()).any(|index| in_play[..index].contains(&in_play[index]))
        && live.iter().any(|&room| live_dots(game, room).len() > 2)
        && dead.iter().any(|&room| !live_dots(game, room).is_empty())
        && !game.lives().contains(&3)
}

#[derive(Serialize, TS)]
pub struct LivesData {
    start: usize,
    /// After each move.
    totals: Vec<usize>,
}

pub fn lives(options: Moment, strings: &Strings) -> Result<Widget<LivesData>> {
    let (layout, after) = layout(&options)?;
    let mut stills = Vec::new();
    let mut totals = Vec::new();
    let frames = layout.frames(&Style { players: true, ..WITH_LIVES });
    for (moves, frame) in frames.into_iter().enumerate().skip(after.unwrap_or(0)) {
        let game = layout.game().rewound(moves);
        let total = total_lives(&game);
        let player =
            Phrase::new(if moves % 2 == 1 { "sprouts_lesson.first" } else { "sprouts_lesson.second" });
        let key = match moves {
            0 => "sprouts_lesson.start",
            _ if game.is_over() && !game.is_misere() => "sprouts_lesson.last_move",
            _ => "sprouts_lesson.move",
        };
        let dots = game.starting_dots();
        let before = total + 1;
        let caption = strings.fill(
            key,
            &[("move", &moves), ("player", &player), ("dots", &dots), ("before", &before), ("total", &total)],
        );
        stills.push(Frame { figure: frame.figure.with_strings(strings), caption });
        totals.push(total);
    }
    let data = LivesData { start: 3 * layout.game().starting_dots(), totals };
    Ok(Widget { data, stills, scripts: &[] })
}

pub fn guards(options: Record) -> Result<Vec<Frame<Phrase>>> {
    let layout = Layout::of(&Game::parse(&options.input)?)?;
    let game = layout.game();
    let radius = layout.radius();
    if !game.is_over() {
        return Err(
            Error::new("the game is not over, so it has no survivors yet").with_hint("give a finished game")
        );
    }
    let stretches = game.stretches();
    let dots = layout.dots();
    let curves = layout.curves();
    let mut marks = Vec::new();
    for survivor in (0..dots.len()).filter(|&dot| game.lives()[dot] > 0) {
        let mut lines: Vec<usize> = lines_at(stretches, survivor).collect();
        if far_end(stretches, survivor, lines[0]) == far_end(stretches, survivor, lines[1]) {
            lines = lines_at(stretches, far_end(stretches, survivor, lines[0])).collect();
        }
        marks.extend(
            lines.iter().map(|&line| Mark::path(curves[line].clone()).stroke(Ink::Highlight, 3.0 * radius)),
        );
        marks.push(
            Mark::circle(dots[survivor], 1.9 * radius).fill(Ink::Paper).stroke(Ink::Answer, 0.35 * radius),
        );
    }
    let mut figure = layout.figure(&Style { labels: Labels::None, ..WITH_LIVES });
    figure.marks.splice(..0, marks);
    figure.description.append(Phrase::count("sprouts_lesson.guards", total_lives(game), &[]));
    Ok(uncaptioned(figure))
}

fn lines_at(stretches: &[[usize; 2]], dot: usize) -> impl Iterator<Item = usize> {
    (0..stretches.len()).filter(move |&line| stretches[line].contains(&dot))
}

fn far_end(stretches: &[[usize; 2]], survivor: usize, line: usize) -> usize {
    stretches[line].iter().sum::<usize>() - survivor
}
