//! The cake that a page cuts again whenever a taste is changed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draw::cake::{People, SharedCake, person};
use crate::games::call::Call;
use crate::locale::Strings;

pub const CAKE: Call<CakeRequest, CakeView> = Call {
    name: "cake",
    run: |request, context| {
        let cake = SharedCake::new(&request.tastes, request.side, &people(&context.strings))?;
        Ok(CakeView::of(&cake, &context.strings))
    },
};

#[derive(Deserialize, TS)]
pub struct CakeRequest {
    tastes: String,
    side: usize,
}

/// The two cuts and the envy as shares of the cake, each person's piece, and the figures.
#[derive(Serialize, TS)]
pub struct CakeView {
    cuts: [f64; 2],
    pieces: [usize; 3],
    envy: f64,
    caption: String,
    cake: String,
    triangle: String,
}

impl CakeView {
    pub fn of(SharedCake { sharing, cake, triangle }: &SharedCake, strings: &Strings) -> Self {
        Self {
            cuts: [sharing.cut_after(0), sharing.cut_after(1)],
            pieces: sharing.pieces,
            envy: sharing.envy(),
            caption: strings.render(&cake.caption),
            cake: cake.figure.to_page_svg(strings),
            triangle: triangle.to_page_svg(strings),
        }
    }
}

/// The names of the three who share a cake. A picture needs them in advance, to leave room for them.
pub fn people(strings: &Strings) -> People {
    [0, 1, 2].map(|index| strings.render(&person(index)))
}
