//! A second Sprouts, as plain as can be, that shares no code with the crate: the game with every dot
//! kept, a brute-force solver, and a reader of figures. The other tests take their truth from it, so
//! here it is checked against published values and pictures small enough to see.

mod brute;
mod notation;
pub mod picture;
mod plain;

pub use brute::Brute;
pub use picture::Picture;
pub use plain::{Dice, Move, Plain, random_game};

#[test]
fn the_published_winners_of_up_to_three_dots() {
    let mut brute = Brute::default();
    assert_eq!([1, 2, 3].map(|dots| brute.nimber(&Plain::start(dots))), [0, 0, 1]);
    assert_eq!([1, 2, 3].map(|dots| brute.wins(&Plain::start(dots))), [false, false, true]);
}

#[test]
fn three_dots_lead_to_the_published_positions() {
    let (start, mut brute) = (Plain::start(3), Brute::default());
    let reached = start.moves().into_iter().map(|choice| start.play(&choice));
    let reached: std::collections::BTreeSet<_> =
        reached.map(|next| (next.notation(), brute.nimber(&next))).collect();
    let published = [("0.0.AB|AB!", 2), ("0.1a1a!", 0), ("0.AB|0.AB!", 0)];
    assert_eq!(Vec::from_iter(reached), published.map(|(name, nimber)| (name.to_owned(), nimber)));
}

#[test]
fn random_games_have_the_reference_nimbers_and_a_lawful_length() {
    let reference = crate::support::table("sprouts-nimbers.tsv");
    let (mut brute, mut compared) = (Brute::default(), 0);
    for seed in 0..200 {
        let dots = 2 + seed as usize % 3;
        let game = random_game(dots, seed);
        assert!((2 * dots..3 * dots).contains(&(game.len() - 1)));
        for position in game.iter().filter(|position| position.total_lives() <= 7) {
            let name = position.notation();
            if let Some(row) =
                reference.iter().find(|row| row[0].trim_end_matches('!') == name.trim_end_matches('!'))
            {
                assert_eq!(brute.nimber(position).to_string(), row[2], "{name}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 20, "only {compared} positions were in the table");
}

/// A loop through dots 1 and 4 with dot 2 inside it and dot 3 outside, and then `more`.
fn loop_picture(more: &str) -> Picture {
    Picture::read(&format!(
        r#"<svg viewBox="0 0 100 100">
        <path class="line" d="M10 50C10 10 70 10 70 50"/><path class="line" d="M70 50Q40 110 10 50"/>
        <circle class="spot" data-spot="1" cx="10" cy="50" r="2"/>
        <circle class="spot" data-spot="2" cx="40" cy="50" r="2"/>
        <circle class="spot" data-spot="3" cx="90" cy="50" r="2"/>
        <circle class="spot" data-spot="4" cx="70" cy="50" r="2"/>{more}</svg>"#
    ))
}

#[test]
fn the_reader_sees_what_a_loop_encloses() {
    let position = loop_picture("").position().unwrap();
    assert_eq!(position.lives, [1, 3, 3, 1]);
    assert_eq!(position.tidy().regions, [[vec![1, 4], vec![3]], [vec![1, 4], vec![2]]]);
}

#[test]
fn the_reader_refuses_a_crossing() {
    let crossed = loop_picture(r#"<path class="line" d="M40 50L40 5L90 5L90 50"/>"#);
    assert_eq!(crossed.crossings().len(), 1);
    assert!(crossed.position().unwrap_err().contains("cross"));
}
