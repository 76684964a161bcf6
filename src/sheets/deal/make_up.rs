//! A make-up sheet: the plan of a pack again, with other puzzles, for one pupil who was away.

use super::{Deal, History, Identity, Order, deal};
use crate::error::Result;
use crate::locale::Strings;
use crate::rng::Rng;
use crate::sheets::SheetOptions;
use crate::sheets::pack::Pack;

pub struct MakeUp<'a> {
    pub pack: &'a Pack,
    /// The place of the pupil's sheet in the pack.
    pub place: usize,
    /// Each make-up sheet has a new one.
    pub seed: String,
    /// What the pupil has had outside the pack, such as earlier make-up sheets.
    pub history: History,
}

impl MakeUp<'_> {
    /// Deals puzzles that nobody in the pack had. If the class has used up a kind, it deals those that the pupil
    /// has not had, and counts the rest as shared.
    ///
    /// # Errors
    ///
    /// Fails if the pack is damaged or has no such sheet, or if the pupil has had every puzzle of a kind.
    pub fn deal(self, strings: &Strings) -> Result<Deal> {
        let alone = self.pack.only(self.place)?;
        let mut history = self.history;
        history.add(&alone)?;
        history.add_for_all(self.pack)?;
        let options = SheetOptions {
            seed: Some(self.seed.clone()),
            count: alone.sheets[0].count,
            versions: None,
            ..self.pack.options.clone()
        };
        let order = Order::new(options, alone.pupils(), history, strings)?;
        let mut made = deal(&order, &|_, _| {})?;

        let own: Vec<Identity> = order.contents.own_puzzles().map(Identity::of).collect();
        let generated = made.solved.values().map(Identity::of).filter(|identity| !own.contains(identity));
        made.shared = generated.filter(|identity| order.history.stale.contains(identity)).count();
        made.pack.sheets[0].label = self.pack.number_of(self.place);
        made.pack.styling = alone.styling;
        made.pack.part_of_class = alone.part_of_class;
        made.pack.make_up = Some(Rng::new(&["make-up", &self.seed]).between(1_000, 9_999).to_string());
        Ok(made)
    }
}
