//! The top of a run of puzzles: its title, its rules and worked example in pictures, and its question.

use super::node::{Border, Node};
use super::section::Puzzles;
use super::sizing::Fit;
use super::strip::Panel;
use super::type_style::Role;
use super::{Composer, GUTTER, STEP};
use crate::sheets::class_set::Captioned;

const INSET: f64 = 2.0;
/// The rules and the example share a row if it then has no more pictures than this.
const MAX_IN_A_ROW: usize = 5;

impl Composer<'_> {
    /// A kind's title, unless the sheet has the same one.
    pub(super) fn kind_title(&self, kind: &str, width: f64) -> Node {
        let title = self.strings.get(&format!("kind.{kind}.title"));
        if title == self.set.options.title() && !self.set.options.booklet {
            return Node::nothing();
        }
        Node::text(Role::Subtitle, &title, self.text, width).bookmarked(&title)
    }

    /// The rules, and then the example. They are two nodes, unless they lie side by side.
    pub(super) fn rules_and_example(&self, run: &Puzzles, fit: Fit, width: f64) -> Vec<Node> {
        let examples = if fit.shows_examples { run.examples } else { &[] };
        let rules: Vec<Panel> = run.rules.iter().copied().map(Panel::apart).collect();
        let worked = examples.iter().map(Vec::len).sum::<usize>();
        let count = rules.len() + worked;
        let stacked = vec![self.strip(&rules, fit.strip_zoom, width), self.example(examples, fit, width)];
        if rules.is_empty() || worked == 0 || count > MAX_IN_A_ROW.min(self.panels_across(width)) {
            return stacked;
        }
        let share = (width - GUTTER) * rules.len() as f64 / count as f64;
        let example = self.example(examples, fit, width - GUTTER - share);
        let rules = self.strip(&rules, fit.strip_zoom, share);
        let above = Node::space(share, (example.height - rules.height - INSET).max(0.0));
        vec![Node::row(GUTTER, [Node::column(0.0, [above, rules]), example])]
    }

    fn example(&self, examples: &[Vec<Captioned>], fit: Fit, width: f64) -> Node {
        if examples.is_empty() {
            return Node::nothing();
        }
        let panels: Vec<Panel> = examples.iter().flat_map(|frames| Panel::in_sequence(frames)).collect();
        let width = width - 2.0 * INSET;
        let name = Node::text(Role::Answer, &self.word("example"), self.text, width);
        Node::column(0.0, [name, self.strip(&panels, fit.strip_zoom, width)]).framed(Border::Example, INSET)
    }

    /// The question that all the puzzles ask, and then how to reply.
    pub(super) fn task(&self, run: &Puzzles, has_scratch: bool, width: f64) -> Node {
        let notes = [("ring", run.is_first_to_ring), ("scratch", has_scratch && run.is_first_with_trials)];
        let notes: Vec<String> =
            notes.into_iter().filter(|(_, is_said)| *is_said).map(|(key, _)| self.word(key)).collect();
        let notes = notes.join(" ");
        let parts =
            [(Role::Question, run.question, self.text.bold()), (Role::Instructions, &notes, self.text)];
        let parts = parts.map(|(role, words, style)| {
            Node::text(role, words, style, (style.width(words) + 0.1).min(width))
        });
        Node::wrapped(STEP * 2.0, 0.0, width, parts)
    }
}
