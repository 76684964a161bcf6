//! `tetra-move`, marked from its picture.

use pencilproof::{Palette, Strings};
use roxmltree::Document;
use serde_json::{Value, json};

use super::picture::{self, of_class};
use crate::triumph_solve::twin::spelt;

fn puzzles(level: usize, count: usize) -> Vec<Value> {
    let puzzles = pencilproof::puzzles("tetra-move", level, count, "test", &Strings::default()).unwrap();
    puzzles.iter().map(|puzzle| puzzle.to_json(Palette::BlackAndWhite)).collect()
}

#[test]
fn keys_are_right_for_the_picture_and_levels_mean_what_they_say() {
    for (level, puzzle) in (1..=3).flat_map(|level| puzzles(level, 12).into_iter().map(move |p| (level, p))) {
        let question = Document::parse(puzzle["svg"].as_str().unwrap()).unwrap();
        picture::assert_wheels_match_layers(&question);
        assert_eq!(
            of_class(question.root(), "answer").count() + of_class(question.root(), "star").count(),
            0
        );
        let twin = picture::twin(&picture::layers(&question));
        let (_, best) = twin.solve();
        assert_eq!((&puzzle["input"], &puzzle["value"]), (&json!(twin.text()), &json!(best)));
        assert_eq!((twin.rainbows(), twin.moves().len()), (0, 4 * level));
        assert!(best.len() <= 3 && twin.moves().len() >= 3 * best.len());

        // Looking `level` moves ahead finds only right moves, and looking less far finds none.
        for depth in 1..=level {
            assert!(
                twin.best(depth).1.iter().all(|play| best.contains(play) == (depth == level)),
                "{}",
                twin.text()
            );
        }

        let key = Document::parse(puzzle["answer_svg"].as_str().unwrap()).unwrap();
        let (before, mut written) = (picture::layers(&question), Vec::new());
        for (name, letters) in picture::layers(&key).into_iter().filter(|(name, now)| before[name] != *now) {
            written.extend(letters.chars().map(|colour| format!("{},{colour}", spelt(&name))));
            assert!(puzzle["answer"].as_str().unwrap().contains(&format!("circle {}", before[&name])));
        }
        assert_eq!(written, best);
    }
}

#[test]
fn each_level_has_200_puzzles() {
    for level in 1..=3 {
        assert_eq!(
            pencilproof::puzzles("tetra-move", level, 200, "many", &Strings::default()).unwrap().len(),
            200
        );
    }
}
