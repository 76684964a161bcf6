//! What the Sprouts board asks of the engine.

use kurbo::Rect;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::drawn::{DrawnGame, Look, SproutsView, State};
use super::{SproutsBoard, players, route_words};
use crate::error::{Error, Result};
use crate::games::call::Context;
use crate::games::play::{Advice, BrowserBoard, Point};
use crate::games::sprouts::draw::{Reading, Reason, Refusal, Sketch};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::{Phrase, Strings};

/// The frames for a screen on its side and for a phone held upright.
const WIDE: Rect = Rect::new(0.0, 0.0, 650.0, 580.0);
const TALL: Rect = Rect::new(0.0, 0.0, 560.0, 660.0);

/// A record, or else a number of dots.
#[derive(Deserialize, TS)]
#[ts(rename = "SproutsOpenRequest", optional_fields = nullable)]
pub struct OpenRequest {
    record: Option<String>,
    size: Option<usize>,
    /// With `size`: the last to move loses. A record has its own rule.
    misere: Option<bool>,
    #[serde(flatten)]
    look: Look,
}

pub fn open(request: OpenRequest, context: &Context) -> Result<SproutsView> {
    let game = match request.record {
        Some(record) => SproutsBoard::read(&record)?,
        None => {
            let start = Game::start(SproutsBoard::check_size(request.size.unwrap_or(0))?)?;
            if request.misere == Some(true) { start.into_misere() } else { start }
        }
    };
    let sketch = Sketch::of(&game, if request.look.tall { TALL } else { WIDE })?;
    Ok(DrawnGame { game, sketch }.view(request.look, &context.strings))
}

#[derive(Deserialize, TS)]
#[ts(rename = "SproutsShowRequest", optional_fields = nullable)]
pub struct ShowRequest {
    state: State,
    /// Draws just this many moves afresh.
    turns: Option<usize>,
    #[serde(flatten)]
    look: Look,
}

pub fn show(request: ShowRequest, context: &Context) -> Result<SproutsView> {
    let mut drawn = DrawnGame::checked(request.state)?;
    if let Some(turns) = request.turns {
        let game = drawn.game.rewound(turns);
        drawn = DrawnGame { sketch: drawn.sketch.rewound(&game), game };
    }
    Ok(drawn.view(request.look, &context.strings))
}

#[derive(Deserialize, TS)]
#[ts(rename = "SproutsMoveRequest")]
pub struct MoveRequest {
    state: State,
    r#move: String,
    #[serde(flatten)]
    look: Look,
}

pub fn play(request: MoveRequest, context: &Context) -> Result<SproutsView> {
    let drawn = DrawnGame::checked(request.state)?.after(&request.r#move)?;
    let line = drawn.last_line();
    let mut view = drawn.eased(request.look, &context.strings);
    view.line = Some(line);
    Ok(view)
}

/// The path that a move would take.
pub fn line(request: MoveRequest, _: &Context) -> Result<String> {
    Ok(DrawnGame::checked(request.state)?.after(&request.r#move)?.last_line())
}

#[derive(Deserialize, TS)]
pub struct StrokeRequest {
    state: State,
    points: Vec<(f64, f64)>,
    /// How near to a dot the stroke must start and end.
    snap: f64,
    /// The player must confirm even a move that is plain.
    #[serde(default)]
    confirm: bool,
    #[serde(flatten)]
    look: Look,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum StrokeReply {
    Played(Box<SproutsView>),
    Unsure { routes: Vec<Advice> },
    Refused { foul: StrokeFoul },
}

#[derive(Serialize, TS)]
pub struct StrokeFoul {
    words: String,
    at: Point,
}

pub fn stroke(request: StrokeRequest, context: &Context) -> Result<StrokeReply> {
    let DrawnGame { game, sketch } = DrawnGame::checked(request.state)?;
    let strings = &context.strings;
    let points: Vec<_> = request.points.into_iter().map(kurbo::Point::from).collect();
    Ok(match sketch.read_stroke(&game, &points, request.snap) {
        Ok(Reading::Sure(next, _)) if request.confirm => ask(&game, &sketch, strings, &[next]),
        Ok(Reading::Sure(next, sketch)) => StrokeReply::Played(
            DrawnGame { game: game.after(&next), sketch }.eased(request.look, strings).into(),
        ),
        Ok(Reading::Unsure(moves)) => ask(&game, &sketch, strings, &moves),
        Err(Refusal { reason, at }) => StrokeReply::Refused {
            foul: StrokeFoul { words: strings.render(&refusal(&game, reason)), at: at.into() },
        },
    })
}

/// Asks the player which of these moves a stroke meant.
fn ask(game: &Game, sketch: &Sketch, strings: &Strings, moves: &[Move]) -> StrokeReply {
    StrokeReply::Unsure { routes: route_words::of(game, Some(sketch), moves, strings) }
}

#[derive(Deserialize, TS)]
pub struct RoutesRequest {
    record: String,
    /// Counted from 1.
    dots: (usize, usize),
    /// That of the game's state. With it, routes that are alike are told apart by the way that they go.
    #[ts(optional, type = "unknown")]
    sketch: Option<Sketch>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RoutesReply {
    Routes(Vec<Advice>),
    /// Why there is none.
    Refusal(String),
}

pub fn routes(request: RoutesRequest, context: &Context) -> Result<RoutesReply> {
    let game = SproutsBoard::read(&request.record)?;
    let (a, b) = request.dots;
    let strings = &context.strings;
    let dots = [a.min(b), a.max(b)].map(|number| number.wrapping_sub(1));
    if dots.iter().any(|&dot| dot >= game.lives().len()) {
        return Err(Error::new(format!("the dots are numbered 1 to {}", game.lives().len())));
    }
    let ends = game.legal_ends().into_iter().filter(|&ends| game.end_dots(ends) == dots);
    let moves = players::plainest_first(&game, ends.flat_map(|ends| game.moves_between(ends)).collect());
    if moves.is_empty() {
        return Ok(RoutesReply::Refusal(
            match dots.into_iter().find(|&dot| game.lives()[dot] <= u8::from(a == b)) {
                Some(dot) => strings.render(&refusal(&game, Reason::DotFull(dot))),
                None => strings.get("play.sprouts.no_route"),
            },
        ));
    }
    let sketch = request.sketch.map(|sketch| sketch.check(&game).map(|()| sketch)).transpose()?;
    Ok(RoutesReply::Routes(route_words::of(&game, sketch.as_ref(), &moves, strings)))
}

fn refusal(game: &Game, reason: Reason) -> Phrase {
    let key = match reason {
        Reason::NoStartDot => "start",
        Reason::NoEndDot => "end",
        Reason::TooShort => "small",
        Reason::FlatLoop => "flat",
        Reason::DotFull(dot) if game.lives()[dot] > 0 => "loop",
        Reason::DotFull(_) => "full",
        Reason::CrossesLine => "crossing",
        Reason::CrossesItself => "itself",
        Reason::ThroughDot(_) => "through",
    };
    Phrase::new(&format!("play.sprouts.foul.{key}"))
}
