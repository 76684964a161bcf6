//! Class lists, plans, dealing, packs and page layout, for both the command line and the browser.

mod choice;
pub mod class_list;
pub mod class_set;
mod deal;
mod dealing;
mod fit;
mod hands;
pub mod layout;
pub mod pack;
pub mod part;
pub mod plan;
mod practice;
mod pupil;
pub mod settings;
mod translating;

pub use choice::{Choice, Place};
pub use class_set::ClassSet;
pub use deal::{Dealer, Slot};
pub use dealing::Dealing;
pub use hands::History;
pub use pupil::Pupil;
pub use settings::{Paper, Settings};

/// `items` through `work`, in order, and on every core where there are threads.
fn map_all<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    #[cfg(feature = "app")]
    use rayon::prelude::*;
    #[cfg(feature = "app")]
    let items = items.par_iter();
    #[cfg(not(feature = "app"))]
    let items = items.iter();
    items.map(work).collect()
}
