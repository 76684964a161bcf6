//! Shaky hands go over lines that the router drew for known moves. `SPROUTS_STROKES` sets the number of games.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};

use super::{Reading, Reason, Refusal};
use crate::games::sprouts::draw::geometry::{arc_lengths, direction, subdivided};
use crate::games::sprouts::draw::{Sketch, flattened, read};
use crate::games::sprouts::rules::{Game, Move};
use crate::rng::Rng;

const TALL: Rect = Rect::new(0.0, 0.0, 560.0, 660.0);
const WIDE: Rect = Rect::new(0.0, 0.0, 650.0, 580.0);

/// One pixel in the units of the frame, on screens of 390 × 720, 1280 × 800 and 1920 × 1080.
const PHONE: f64 = 560.0 / 372.0;
const DESKTOP: f64 = 650.0 / 730.0;
const PROJECTOR: f64 = 650.0 / 1040.0;

/// The page's reach, in pixels.
const SNAP: f64 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hand {
    /// Trembles by 3 pixels, and misses each dot by up to 5.
    Tracing,
    /// Misses each dot by up to 12.
    Careless,
    /// Runs on for up to 30 pixels, at one end.
    Overshooting,
    /// Goes back for 10 pixels on the way.
    Wobbling,
}

impl Hand {
    fn draw(self, line: &[Point], pixel: f64, rng: &mut Rng) -> Vec<Point> {
        let mut line = subdivided(line, 2.0 * pixel);
        if rng.coin() {
            line.reverse();
        }
        let last = line.len() - 1;
        if self == Self::Overshooting {
            let onwards = (line[last] - line[last.saturating_sub(4)]).normalize() * pixel;
            let end = line[last];
            let steps = rng.between(5, 15);
            line.extend((1..=steps).map(|step| end + onwards * 2.0 * step as f64));
        } else if self == Self::Wobbling && last > 12 {
            let at = rng.between(6, last - 1);
            let there_and_back =
                line[at - 5..at].iter().rev().chain(&line[at - 5..at]).copied().collect::<Vec<_>>();
            line.splice(at..at, there_and_back);
        }
        if rng.coin() {
            line.reverse();
        }
        let most = if self == Self::Careless { 12.0 } else { 5.0 };
        let misses = [(); 2].map(|()| direction(TAU * rng.unit()) * most * rng.unit());
        let waves = [(); 2].map(|()| (TAU * rng.unit(), 25.0 + 60.0 * rng.unit()));
        let run = arc_lengths(&line);
        let shaken = line.iter().zip(&run).map(|(&point, gone)| {
            let left = (run[run.len() - 1] - gone) / pixel;
            let gone = gone / pixel;
            let [x, y] =
                waves.map(|(phase, length)| 2.0 * (phase + TAU * gone / length).sin() + rng.unit() - 0.5);
            let missed = misses[0] * (1.0 - gone / 30.0).max(0.0) + misses[1] * (1.0 - left / 30.0).max(0.0);
            point + (Vec2::new(x, y) + missed) * pixel
        });
        shaken.collect()
    }
}

/// The dashed line that the page would show for `next`.
fn hint(game: &Game, sketch: &Sketch, next: &Move) -> Vec<Point> {
    let curves = sketch.route(game, next).unwrap().layout(&game.after(next)).curves();
    flattened(
        &BezPath::from_path_segments(curves[curves.len() - 2..].iter().flat_map(BezPath::segments)),
        2.0,
    )
}

fn outcome<T>(reading: &Result<Reading<T>, Refusal>, meant: &Move) -> &'static str {
    match reading {
        Ok(Reading::Sure(next, _)) if next == meant => "played",
        Ok(Reading::Sure(..)) => "misread",
        Ok(Reading::Unsure(moves)) if moves.contains(meant) => "asked",
        _ => "refused",
    }
}

/// Reads the picture back, knowing nothing of the strokes. Lines may pass close to dots.
fn assert_shows(sketch: &Sketch, game: &Game) {
    let layout = sketch.layout(game);
    let reading = read(&layout.dots(), &layout.curves(), layout.radius() / 4.0);
    assert!(reading.as_ref().is_ok_and(|reading| reading.shows(game)), "{game}: {:?}", reading.err());
}

fn opened(record: &str) -> (Game, Sketch) {
    let game = Game::parse(record).unwrap();
    let sketch = Sketch::of(&game, TALL).unwrap();
    (game, sketch)
}

/// From `a` to `b`, bulging by `height` to the right.
fn bow(a: Point, b: Point, height: f64) -> Vec<Point> {
    let aside = (b - a).normalize().turn_90() * height;
    (0..=24).map(|step| f64::from(step) / 24.0).map(|t| a.lerp(b, t) + aside * (PI * t).sin()).collect()
}

#[test]
fn no_shaky_stroke_is_recorded_as_another_move() {
    let games = std::env::var("SPROUTS_STROKES").map_or(14, |games| games.parse().unwrap());
    let mut tally = BTreeMap::new();
    let mut faults = Vec::new();
    for seed in 0..games {
        let mut rng = Rng::new(&["strokes", &seed.to_string()]);
        let (frame, screens) = if seed % 2 == 0 { (TALL, [PHONE; 2]) } else { (WIDE, [DESKTOP, PROJECTOR]) };
        let mut game = Game::start(2 + seed % 7).unwrap();
        let mut sketch = Sketch::of(&game, frame).unwrap();
        while let Some(next) = game.random_move(&mut rng) {
            let line = hint(&game, &sketch, &next);
            let hands = [Hand::Tracing, Hand::Careless, Hand::Overshooting, Hand::Wobbling];
            for (hand, pixel) in
                hands.into_iter().flat_map(|hand| screens.repeat(3).into_iter().map(move |at| (hand, at)))
            {
                let reading = sketch.read_line(&game, &hand.draw(&line, pixel, &mut rng), SNAP * pixel);
                let outcome = outcome(&reading, &next);
                *tally.entry((hand, outcome)).or_insert(0) += 1;
                if outcome == "misread" || outcome == "refused" && hand == Hand::Tracing {
                    let reading = reading.map(|_| ());
                    faults.push(format!(
                        "{outcome} {hand:?} {pixel:.1}: {game} {} {reading:?}",
                        game.notation(&next)
                    ));
                }
            }
            // The game goes on in the hand's own lines, which must show the moves that were recorded.
            let stroke = Hand::Wobbling.draw(&line, screens[0], &mut rng);
            sketch = match sketch.read_stroke(&game, &stroke, SNAP * screens[0]) {
                Ok(Reading::Sure(read, drawn)) if read == next => drawn,
                _ => sketch.route(&game, &next).unwrap(),
            };
            game.play(&next);
            (0..14).find(|_| sketch.relax(&game) < 0.8);
            assert_shows(&sketch, &game);
        }
    }
    println!("{tally:?}");
    assert!(faults.is_empty(), "{faults:#?}");
    let count =
        |wanted| tally.iter().filter(|((_, outcome), _)| *outcome == wanted).map(|(_, n)| n).sum::<usize>();
    let all: usize = tally.values().sum();
    assert!(count("played") * 10 > all * 9 && count("refused") * 100 < all, "{tally:?}");
}

#[test]
fn a_short_bow_is_read_on_its_own_side() {
    let (game, sketch) = opened("5+ 2(6)2 3(7)5 4(8)7 2(9)8R 1(10)6 3(11)9");
    let dots = sketch.layout(&game).dots();
    let mut rng = Rng::new(&["bows"]);
    let [left, right] = [-14.0, 14.0].map(|height| {
        let line = bow(dots[2], dots[10], height * PHONE);
        let Ok(Reading::Sure(meant, _)) = sketch.read_line(&game, &line, SNAP * PHONE) else {
            panic!("{height}")
        };
        for _ in 0..200 {
            let reading = sketch.read_line(&game, &Hand::Tracing.draw(&line, PHONE, &mut rng), SNAP * PHONE);
            assert!(matches!(outcome(&reading, &meant), "played" | "asked"), "{reading:?}");
        }
        meant
    });
    assert_ne!(left, right);
    assert!([left, right].contains(&game.parse_move("3(12@1)11").unwrap()));
}

#[test]
fn a_stroke_along_a_line_offers_both_sides() {
    let (game, sketch) = opened("2+ 1(3)2");
    let dots = sketch.layout(&game).dots();
    let reading = sketch.read_line(&game, &bow(dots[0], dots[2], 1.0), SNAP * PHONE);
    assert!(matches!(&reading, Ok(Reading::Unsure(moves)) if moves.len() == 2), "{reading:?}");
}

#[test]
fn every_hint_on_a_crowded_board_can_be_traced() {
    let (game, sketch) = opened(
        "6+ 1(7)6 5(8)5 7(9)8 3(10)9 6(11)10[1,3] 4(12)6 1(13)11 5(14)12[4] 2(15)2 2(16@14)15 14(17)16 3(18)13 \
         3(19@1)18 1(20)19",
    );
    let mut rng = Rng::new(&["crowded"]);
    for next in game.legal_moves() {
        let line = hint(&game, &sketch, &next);
        assert_eq!(outcome(&sketch.read_line(&game, &line, SNAP * PHONE), &next), "played");
        for _ in 0..20 {
            let reading = sketch.read_line(&game, &Hand::Tracing.draw(&line, PHONE, &mut rng), SNAP * PHONE);
            assert!(matches!(outcome(&reading, &next), "played" | "asked"), "{reading:?}");
        }
    }
}

#[test]
fn a_loop_that_brushes_itself_in_a_narrow_neck_is_offered() {
    let (game, sketch) = opened("2+");
    let [one, two] = sketch.layout(&game).dots()[..] else { panic!() };
    let out = [(0.0, 0.0), (0.2, 0.05), (0.4, -0.02), (0.7, 0.05), (1.0, 0.2), (1.25, 0.0)];
    let stroke: Vec<Point> = out
        .into_iter()
        .chain(out.into_iter().rev().map(|(x, y): (f64, f64)| (x, -y)))
        .map(|(along, aside)| one.lerp(two, along) + (two - one).turn_90() * aside)
        .collect();
    let meant = game.parse_move("1(3)1[2]").unwrap();
    assert_eq!(outcome(&sketch.read_line(&game, &stroke, SNAP * PHONE), &meant), "asked");
}

#[test]
fn a_line_that_touches_the_edge_of_a_dot_is_refused() {
    let (game, sketch) = opened("3+");
    let layout = sketch.layout(&game);
    let [from, to, passed] = layout.dots()[..] else { panic!() };
    let inwards = (from.midpoint(to) - passed).normalize();
    for (radii, touches) in [(0.0, true), (0.9, true), (1.0, true), (1.1, true), (1.6, false), (3.0, false)] {
        let stroke = [from, passed + inwards * radii * layout.radius(), to];
        let reason = sketch.read_line(&game, &stroke, SNAP * PHONE).err().map(|refusal| refusal.reason);
        assert_eq!(reason, touches.then_some(Reason::ThroughDot(2)), "{radii}");
    }
}

#[test]
fn out_and_back_is_no_loop() {
    let (game, sketch) = opened("3+");
    let dot = sketch.layout(&game).dots()[0];
    let mut rng = Rng::new(&["out and back"]);
    for _ in 0..200 {
        let far = dot + direction(PI * (1.0 + rng.unit())) * (40.0 + 40.0 * rng.unit()) * PHONE;
        let reading =
            sketch.read_line(&game, &Hand::Tracing.draw(&[dot, far, dot], PHONE, &mut rng), SNAP * PHONE);
        assert!(!matches!(reading, Ok(Reading::Sure(..))), "{reading:?}");
    }
    let reading = sketch.read_line(&game, &[dot, dot + (90.0, 0.0), dot], SNAP * PHONE);
    assert_eq!(reading.unwrap_err().reason, Reason::FlatLoop);
}

#[test]
fn scribbles_are_refused_or_legal() {
    let (game, sketch) = opened("3+ 1(4)2 3(5)3[1]");
    let dots = sketch.layout(&game).dots();
    let mut rng = Rng::new(&["scribbles"]);
    for length in (0..8).cycle().take(400).chain([5000]) {
        let stroke: Vec<Point> = (0..length)
            .map(|_| *rng.pick(&dots).unwrap() + direction(TAU * rng.unit()) * 120.0 * rng.unit().powi(3))
            .collect();
        if let Ok(Reading::Sure(next, sketch)) = sketch.read_stroke(&game, &stroke, SNAP * PHONE) {
            assert!(game.legal_moves().any(|legal| legal == next));
            let game = game.after(&next);
            assert_shows(&sketch, &game);
        }
    }
}
