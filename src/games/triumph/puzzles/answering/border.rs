//! `sperner-border` on screen: the pupil says that the border is legal, or changes one shape to mend it.

use super::{REACH, holding, last_tapped, vertex_target};
use crate::error::Result;
use crate::figure::Figure;
use crate::games::triumph::draw::{Labels, Picture, colour_name, vertex_name};
use crate::games::triumph::puzzles::CheckBorder;
use crate::games::triumph::puzzles::border::spoilable;
use crate::games::triumph::rules::{Colouring, Vertex};
use crate::locale::Phrase;
use crate::puzzle::Solved;
use crate::puzzle::answering::{Answerable, Attempt, Form, Input, Marking, Tapped};

impl Answerable for CheckBorder {
    fn form(border: &Colouring, _: &Figure) -> Result<Form> {
        let targets = Self::tapped(border, &[])?.targets;
        Ok(Form::yes_or_no::<Self>(Input::Taps { targets, reach: REACH }))
    }

    fn tapped(border: &Colouring, taps: &[String]) -> Result<Tapped> {
        let (now, changed) = mended(border, taps);
        let words = changed.map(|vertex| holding(&vertex_name(vertex), now.get(vertex)));
        let targets = spoilable(border.grid())
            .into_iter()
            .map(|vertex| vertex_target(vertex, now.get(vertex)))
            .collect();
        Ok(Tapped::new(ringing(&now, Vec::from_iter(changed)), targets, words.unwrap_or_default()))
    }

    fn mark(border: &Colouring, solved: Solved<bool, Phrase>, attempt: &Attempt) -> Result<Marking> {
        let (now, changed) = mended(border, if attempt.yes { &[] } else { &attempt.taps });
        let stray = now.faults().first().and_then(|fault| now.get(fault.vertex()));
        Ok(match stray {
            _ if !attempt.yes && changed.is_none() => Marking::unfinished(Self::say("mend_it", &[])),
            _ if !attempt.yes && solved.value => {
                Marking::wrong(Self::say("was_legal", &[("reason", &solved.reason)])).showing(solved.figure)
            }
            Some(colour) => {
                let all = now.grid().vertices().filter(|&vertex| now.get(vertex) == Some(colour));
                let key = if attempt.yes { "on_all_sides" } else { "not_mended" };
                Marking::wrong(Self::say(key, &[("colour", &colour_name(colour))]))
                    .showing(ringing(&now, all.collect()))
            }
            None if attempt.yes => Marking::right(solved.reason).showing(solved.answer_figure),
            None => Marking::right(solved.reason),
        })
    }
}

/// The border with the shape that was tapped last in its new colour, and that shape if it has changed.
fn mended(border: &Colouring, taps: &[String]) -> (Colouring, Option<Vertex>) {
    let mut now = border.clone();
    let colours = border.grid().colours();
    let Some((vertex, times)) = last_tapped(taps, spoilable(border.grid())) else { return (now, None) };
    now.set(vertex, border.get(vertex).map(|colour| colours[(colour.index() + times) % colours.len()]));
    (now, (times % colours.len() != 0).then_some(vertex))
}

fn ringing(border: &Colouring, ringed: Vec<Vertex>) -> Figure<Phrase> {
    let mut picture = Picture::new(border);
    picture.labels = Labels::Rows;
    picture.unsolved = true;
    picture.ringed = ringed;
    picture.figure()
}
