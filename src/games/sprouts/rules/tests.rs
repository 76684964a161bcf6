use std::collections::BTreeSet;

use super::*;
use crate::rng::Rng;

fn random_games(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::new(&["games"]);
    (0..count).map(move |index| {
        let dots = 1 + index % 6;
        Game::start(dots).unwrap().played_at_random(rng.between(0, 4 * dots), &mut rng)
    })
}

/// The rooms as sets of walks, whatever their order and starting points.
fn shape(game: &Game) -> Vec<Vec<Vec<usize>>> {
    let mut rooms: Vec<Vec<Vec<usize>>> =
        game.regions().into_iter().map(|room| room.into_iter().map(least_turn).collect()).collect();
    rooms.iter_mut().for_each(|room| room.sort());
    rooms[1..].sort();
    rooms
}

fn least_turn(walk: Vec<usize>) -> Vec<usize> {
    (0..walk.len()).map(|at| [&walk[at..], &walk[..at]].concat()).min().unwrap()
}

#[test]
fn records_read_back_as_the_same_game() {
    for game in random_games(300) {
        assert_eq!(Game::parse(&game.to_string()).as_ref(), Ok(&game), "{game}");
    }
}

#[test]
fn every_legal_move_has_a_spelling_of_its_own() {
    for game in random_games(120) {
        let mut spellings = BTreeSet::new();
        for next in game.legal_moves().take(200) {
            let written = game.notation(&next);
            assert_eq!(game.parse_move(&written), Ok(next), "{game} {written}");
            assert!(spellings.insert(written));
        }
    }
}

#[test]
fn games_keep_eulers_formula_and_end_in_time() {
    for game in random_games(300) {
        let dots = game.starting_dots();
        let moves = game.moves().len();
        let boundaries: usize = game.rooms().iter().map(Vec::len).sum();
        let pieces = boundaries + 1 - game.rooms().len();
        assert_eq!(game.lives().len() + game.rooms().len(), 2 * moves + pieces + 1, "{game}");
        assert!(moves < 3 * dots && (moves >= 2 * dots || !game.is_over()), "{game}");
        assert_eq!(game.is_over(), game.legal_moves().next().is_none());
    }
}

#[test]
fn opening_moves_are_pairs_and_loops_round_any_of_the_other_dots() {
    for dots in 1..8 {
        let expected = dots * (dots - 1) / 2 + dots * (1 << (dots - 1));
        assert_eq!(Game::start(dots).unwrap().legal_moves().count(), expected);
    }
    assert_eq!(Game::start(MAX_DOTS).unwrap().legal_moves().take(5).count(), 5);
}

#[test]
fn any_room_can_become_the_outside() {
    for game in random_games(150) {
        for region in 0..game.rooms().len() {
            let turned = game.with_outside(region);
            assert_eq!(turned.dots_in(OUTSIDE), game.dots_in(region), "{game}, room {region}");
            let [mut before, mut after] = [&game, &turned].map(shape);
            before.sort();
            after.sort();
            assert_eq!(before, after, "{game}, room {region}");
        }
    }
}

#[test]
fn a_record_takes_the_smallest_side_and_the_emptier_room() {
    assert_eq!(last_room("3+ 1(4)2 3(5)3[1]"), [1, 2, 3, 4, 5]);
    assert_eq!(last_room("3+ 1(4)2 1(5)1"), [1, 5]);
    assert_eq!(last_room("3+ 1(4)2 1(5)1[2]"), [1, 2, 4, 5]);
    assert_eq!(room_of_last_move("2+ 1(3)1 1(4)3"), 1);
    assert_eq!(room_of_last_move("2+ 1(3)1[2] 1(4)3"), OUTSIDE);
    assert_eq!(room_of_last_move("2+ 1(3)1 1(4@2)3"), OUTSIDE);
}

fn room_of_last_move(record: &str) -> usize {
    Game::parse(record).unwrap().moves().last().unwrap().ends.region
}

fn last_room(record: &str) -> Vec<usize> {
    let game = Game::parse(record).unwrap();
    game.dots_in(game.rooms().len() - 1).iter().map(|dot| dot + 1).collect()
}

#[test]
fn plain_records_are_printed_as_they_were_written() {
    for record in ["3+", "3- 1(4)2", "8+ 1(9)2 1(10)1[3,4] 3(11)10", "6+ 1(7)1[2-4] 1(8@5)7"] {
        assert_eq!(Game::parse(record).unwrap().to_string(), record);
    }
}

#[test]
fn records_are_told_from_positions() {
    assert!(["6", "3+", "3-", " 3+ 1(4)2", "3+1(4)2"].into_iter().all(Game::is_record));
    assert!(!["", "12!", "2+2", "0*4", "0.AB|0.AB", "22+AB|AB"].into_iter().any(Game::is_record));
}
