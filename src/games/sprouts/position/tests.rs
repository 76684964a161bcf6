use super::*;
use crate::budget::Budget;
use crate::rng::Rng;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Every stage of some random games.
fn stages(dots: std::ops::RangeInclusive<usize>, games: usize) -> Vec<Game> {
    let mut rng = Rng::new(&["positions"]);
    let mut stages = Vec::new();
    for dots in dots.cycle().take(games) {
        let game = Game::start(dots).unwrap().played_at_random(usize::MAX, &mut rng);
        stages.extend((0..=game.moves().len()).map(|moves| game.rewound(moves)));
    }
    stages
}

#[test]
fn three_dots_have_the_published_children() {
    let children: BTreeSet<String> = position("0*3").children().iter().map(Position::to_string).collect();
    assert_eq!(Vec::from_iter(children), ["0*2.AB|AB", "0.1a1a", "0.AB|0.AB"]);
}

/// A `Game` makes its moves by other means, and with no reduction. A land with two names fails this too.
#[test]
fn children_are_those_of_the_game_on_paper() {
    for game in stages(2..=7, 600) {
        let on_paper: BTreeSet<Position> =
            game.legal_moves().map(|next| Position::of(&game.after(&next))).collect();
        let children = Position::of(&game).children();
        let on_paper = Vec::from_iter(on_paper);
        for (these, those) in [(&children, &on_paper), (&on_paper, &children)] {
            assert!(these.iter().all(|this| those.iter().any(|that| this.plays_like(that))), "{game}");
        }
    }
}

#[test]
fn every_child_can_be_reached_on_paper() {
    for game in stages(3..=6, 40) {
        for child in Position::of(&game).children() {
            let next = move_to(&game, &child, &Budget::default()).unwrap();
            assert!(game.legal_moves().any(|legal| legal == next), "{game}");
        }
    }
}

#[test]
fn a_position_has_one_name_however_it_is_listed() {
    let mut rng = Rng::new(&["shuffles"]);
    for game in stages(4..=20, 68) {
        let mut regions = game.regions();
        rng.shuffle(&mut regions);
        for region in &mut regions {
            rng.shuffle(region);
            let is_mirrored = rng.coin();
            for walk in region {
                let turn = rng.below(walk.len());
                walk.rotate_left(turn);
                if is_mirrored {
                    walk.reverse();
                }
            }
        }
        let expected = Position::of(&game);
        assert_eq!(Position::from_regions(&regions, game.lives()), expected, "{game}");
        assert_eq!(position(&expected.to_string()), expected, "{game}");
    }
}

#[test]
fn turning_one_boundary_of_a_region_makes_another_position() {
    assert_eq!(position("12a1a.12b1b"), position("a1a21.b1b21"));
    assert_ne!(position("12a1a.12b1b"), position("12a1a.b1b21"));
}

#[test]
fn the_largest_games_survive_printing() {
    // A chain through every dot, in which each new dot is met twice.
    let chain: String = (1..MAX_DOTS).map(|dot| format!(" {dot}({}){}", MAX_DOTS + dot, dot + 1)).collect();
    let game = Game::parse(&format!("{MAX_DOTS}+{chain}")).unwrap();
    let text = Position::of(&game).to_string();
    assert!(text.contains('\''), "{text} should need more than 26 letters");
    assert_eq!(position(&text), Position::of(&game));
}
