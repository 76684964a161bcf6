//! `sprouts-foul`: find the one broken rule. The level is the number of dots to check.
//!
//! Level 0 has only the fouls that need no numbers to be seen, and asks only where the foul is.

use serde::Serialize;

use super::rule_pictures::Rule;
use super::sizes::{cropped, enlarge};
use super::{games, packing};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::sprouts::foul::{Breach, Foul, FoulDrawing};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

/// The fouls of the puzzles, in the order of the rules that they break. A line through a dot is left out,
/// as on a finished page it looks like two lines that end there.
pub(super) const RULES: usize = 3;

fn breach(rule: usize, at: usize) -> Breach {
    [Breach::NoDot, Breach::Crossing(at), Breach::FourthLine][rule - 1]
}

pub(super) fn rule(breach: Breach) -> Result<usize> {
    match breach {
        Breach::NoDot => Ok(1),
        Breach::Crossing(_) => Ok(2),
        Breach::FourthLine => Ok(3),
        Breach::Through(_) => Err(Error::new("a line through a dot makes no puzzle")
            .with_hint("use `no-dot`, `crossing` or `fourth-line`")),
    }
}

/// The broken rule, and the dots that show it.
#[derive(Serialize)]
pub struct Finding {
    rule: &'static str,
    dots: Vec<usize>,
}

pub struct FindFoul;

impl PuzzleKind for FindFoul {
    const NAME: &str = "sprouts-foul";
    const AGES: Ages = Ages::new([8, 9, 10]).with_level_zero();
    type Position = Foul;
    type Value = Finding;

    fn generate(level: Level, rng: &mut Rng) -> Option<Foul> {
        let rule = rng.between(if level == Level::Zero { 2 } else { 1 }, RULES);
        let (dots, fewest, most) = match level {
            Level::Zero => (2..=4, 5, 7),
            Level::One => (3..=5, 7, 9),
            Level::Two => (3..=6, 10, 12),
            Level::Three => (4..=7, 13, 15),
        };
        (0..200).find_map(|_| {
            let before = rng.between(fewest, most) - usize::from(rule != 1);
            let game = games::with_dots(dots.clone(), before, rng)?;
            // A foul needs a real game to hide in.
            if game.moves().len() + 1 < game.starting_dots() {
                return None;
            }
            (0..20).find_map(|_| {
                let [from, to, at] = [(); 3].map(|()| rng.below(before));
                Foul::new(game.clone(), breach(rule, at), [from, to]).ok()
            })
        })
    }

    fn identity(foul: &Foul) -> String {
        identity(foul)
    }

    fn parse(text: &str) -> Result<Foul> {
        let foul = Foul::parse(text)?;
        packing::check_game(foul.game())?;
        rule(foul.breach())?;
        Ok(foul)
    }

    /// After the game come the rule, the line's two dots and, for a crossing, the dot of the line crossed.
    fn pack(foul: &Foul, packer: &mut Packer) -> Result<()> {
        let dots = foul.game().lives().len();
        packing::pack_game(foul.game(), packer)?;
        packer.put(rule(foul.breach())? - 1, RULES)?;
        foul.ends().into_iter().chain(foul.breach().at()).try_for_each(|dot| packer.put(dot, dots))
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Foul> {
        let game = packing::unpack_game(unpacker)?;
        let dots = game.lives().len();
        let rule = unpacker.take(RULES)? + 1;
        let ends = [unpacker.take(dots)?, unpacker.take(dots)?];
        let at = if breach(rule, 0).at().is_some() { unpacker.take(dots)? } else { 0 };
        Foul::new(game, breach(rule, at), ends)
    }

    fn solve(foul: &Foul, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let rule = rule(foul.breach())?;
        let name = foul.breach().name();
        let [from, to] = foul.ends();
        let culprits = match foul.breach() {
            Breach::Crossing(at) => vec![at, foul.dots() - 1],
            Breach::FourthLine => vec![from],
            _ => vec![from.min(to), from.max(to)],
        };
        let first = culprits[0];
        let last = culprits[culprits.len() - 1];
        let drawing = FoulDrawing::of(foul)?;
        let is_plain = is_plain(foul, level);
        let [mut figure, answer_figure] = figures(&drawing, is_plain);
        if level == Level::Zero {
            enlarge(&mut figure);
        }
        let seen = Self::phrase(&format!("{name}.seen"));
        let hint = match is_plain {
            true => Self::phrase(&format!("{name}.hint")),
            // Either of the other two, or the rule named would tell the rule broken.
            false => Self::fill("hint_rule", &[("rule", &((rule + (from + to) % 2) % RULES + 1))]),
        };
        let side = Self::phrase(if drawing.is_on_the_left() { "hint_left" } else { "hint_right" });
        let reply = Reply::number(1..=RULES, rule).labelled(Self::phrase("label"));
        Ok(Solved {
            question: Self::phrase(if is_plain { "ask_where" } else { "ask" }),
            replies: if is_plain { Vec::new() } else { vec![reply] },
            hints: vec![Self::phrase("hint"), hint, side],
            mark: Self::fill(
                &if is_plain { format!("{name}.mark") } else { "mark".into() },
                &[("rule", &rule)],
            ),
            answer: if is_plain { seen.clone() } else { about_breach(name, first, last, "answer") },
            why: seen,
            reason: about_breach(name, first, last, "reason"),
            marking_points: Self::fill_each(if is_plain { &["point1"] } else { &["point1", "point2"] }, &[]),
            needs: Needs { pencil: level == Level::Zero, ..Needs::DRAWING },
            value: Finding { rule: name, dots: culprits.iter().map(|dot| dot + 1).collect() },
            figure,
            answer_figure,
            other_answers: Vec::new(),
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        Rule::frames(match level {
            Level::Zero => &[Rule::Crossing, Rule::FourthLine],
            _ => &[Rule::FirstFoul, Rule::SecondFoul, Rule::ThirdFoul],
        })
    }

    fn examples(_: Level) -> &'static [&'static str] {
        &["3+ 1(4)2 2(5)3 crossing 1-3 at 5"]
    }

    fn worked(foul: &Foul, level: Level) -> Result<Vec<Frame<Phrase>>> {
        let is_plain = is_plain(foul, level);
        let [figure, key] = figures(&FoulDrawing::of(foul)?, is_plain);
        let found = if is_plain { "example.circle" } else { "example.rule" };
        Ok(cropped(vec![
            Frame { figure, caption: Self::phrase("example.look") },
            Frame { figure: key, caption: Self::fill(found, &[("rule", &rule(foul.breach())?)]) },
        ]))
    }
}

/// Whether the puzzle has no numbers, for its dots or for the rules.
fn is_plain(foul: &Foul, level: Level) -> bool {
    level == Level::Zero && foul.breach() != Breach::NoDot
}

/// The puzzle's figure and the key's.
fn figures(drawing: &FoulDrawing, is_plain: bool) -> [Figure<Phrase>; 2] {
    let mut figures = [drawing.puzzle(), drawing.key()];
    for figure in &mut figures {
        figure.marks.retain(|mark| !is_plain || mark.class.as_deref() != Some("label"));
    }
    figures
}

fn about_breach(name: &str, first: usize, last: usize, part: &str) -> Phrase {
    let key = format!("kind.sprouts-foul.{name}.{part}");
    Phrase::fill(&key, &[("dot", &(first + 1)), ("other", &(last + 1))])
}

/// A fingerprint of the rule and of what is joined to what. It ignores what lies inside what, so it may
/// count two different drawings as one, but never one drawing as two.
fn identity(foul: &Foul) -> String {
    let lines = foul.lines();
    let mut prints = vec![1_u64; foul.dots()];
    for _ in 0..foul.dots() {
        let mut next = prints.clone();
        for &[from, to] in &lines {
            next[from] = next[from].wrapping_add(mix(prints[to]));
            next[to] = next[to].wrapping_add(mix(prints[from]));
        }
        prints = next.into_iter().map(mix).collect();
    }
    format!("{} {:x}", foul.breach().name(), prints.into_iter().fold(0, u64::wrapping_add))
}

fn mix(value: u64) -> u64 {
    (value ^ value >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
}
