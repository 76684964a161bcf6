//! Dependencies point down the table in `docs/architecture.md`, never up.

use std::path::Path;

/// From the top. A module may name those in its own row and in later ones.
const LAYERS: [&[&str]; 13] = [
    &["cli"],
    &["site"],
    &["print"],
    &["files", "watchdog"],
    &["web"],
    &["api"],
    &["sheets"],
    &["catalog"],
    &["games"],
    &["puzzle"],
    &["figure", "locale"],
    &["budget", "encoding", "options", "originals", "rng"],
    &["error"],
];
/// The crate's root, and what is built only for tests.
const OUTSIDE: [&str; 4] = ["lib", "main", "fuzz", "typescript"];
/// The parts of a game that know no geometry, words, files or clock, and what they must not name.
const ENGINE_PARTS: [&str; 5] = ["rules", "position", "solver", "proof", "sperner"];
const NOT_FOR_ENGINES: [&str; 9] =
    ["figure", "locale", "puzzle", "draw", "puzzles", "play", "exhibits", "fs", "Instant"];

type Names = Vec<String>;

/// Every path that starts with `crate`, `super` or `std`, made absolute, with `use` trees spread out.
fn paths(module: &[String], code: &str) -> Vec<Names> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let spaced =
        code.join(" ").replace("::", " : ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let is_mark = |c: char| !c.is_alphanumeric() && !"_:{},".contains(c);
    let (mut found, mut path, mut trees) = (Vec::new(), Names::new(), Vec::<Names>::new());
    let mut goes_on = false;
    for token in spaced.split(is_mark).filter(|token| !token.is_empty()).chain([","]) {
        match token {
            ":" => {}
            "{" if goes_on => trees.push(std::mem::take(&mut path)),
            name if goes_on => path.push(name.into()),
            name => {
                found.push(std::mem::take(&mut path));
                match name {
                    "}" => drop(trees.pop()),
                    "{" | "," => {}
                    _ => path = [trees.last().cloned().unwrap_or_default(), vec![name.into()]].concat(),
                }
            }
        }
        goes_on = token == ":";
    }
    let absolute = |path: Names| match path.first()?.as_str() {
        "crate" if path.len() > 1 => Some(path[1..].to_vec()),
        "std" => Some(path),
        "super" if path.len() > 1 => {
            let ups = path.iter().take_while(|name| *name == "super").count();
            Some([&module[..module.len() - ups], &path[ups..]].concat())
        }
        _ => None,
    };
    found.into_iter().filter_map(absolute).collect()
}

/// Why `module` may not name `path`, if it may not.
fn objection(module: &[String], path: &[String], games: &[String]) -> Option<&'static str> {
    let layer = |names: &[String]| LAYERS.iter().position(|row| row.contains(&names[0].as_str()));
    let game_of =
        |names: &[String]| names.get(1).filter(|name| names[0] == "games" && games.contains(name)).cloned();
    let is_engine =
        game_of(module).is_some() && module.get(2).is_some_and(|part| ENGINE_PARTS.contains(&part.as_str()));
    let own = layer(module).expect("every module has a row in LAYERS");
    if is_engine && path.iter().take(3).any(|name| NOT_FOR_ENGINES.contains(&name.as_str())) {
        Some("rules and solvers know no geometry, words, files or clock")
    } else if path[0] == "std" || OUTSIDE.contains(&path[0].as_str()) {
        None
    } else if game_of(path).is_some() && game_of(path) != game_of(module) && module[0] != "catalog" {
        Some("only the catalog names a game")
    } else {
        match layer(path) {
            Some(other) => (other < own).then_some("that is above it"),
            // The root's exports are for the library's users, of whom the command line is one.
            None => (own > 0).then_some("name the module that defines it"),
        }
    }
}

#[test]
fn dependencies_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = std::fs::read_dir(root.join("games")).unwrap().map(|entry| entry.unwrap().path());
    let games: Names = folders
        .filter(|folder| folder.join("api.rs").exists())
        .map(|folder| folder.file_name().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert!(games.len() >= 4, "{games:?}");
    let mut problems = Vec::new();
    for entry in walkdir::WalkDir::new(&root) {
        let file = entry.unwrap().into_path();
        let stem = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Names =
            stem.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod").collect();
        if file.extension().is_none_or(|ending| ending != "rs") || OUTSIDE.contains(&module[0].as_str()) {
            continue;
        }
        let code = std::fs::read_to_string(&file).unwrap().replace('\r', "");
        for path in paths(&module, &code) {
            let problem = objection(&module, &path, &games);
            problems
                .extend(problem.map(|why| format!("{} names {}: {why}", module.join("::"), path.join("::"))));
        }
        // Options are declared once, and their flags are derived from that.
        let parses = code.replace("derive(clap::", "").contains("clap::");
        if module[0] != "cli" && parses {
            problems.push(format!("{} names clap, which is for the command line", module.join("::")));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn an_arrow_that_points_up_is_found_however_it_is_written() {
    let games = ["sprouts".to_owned(), "triumph".to_owned()];
    for (module, code, is_allowed) in [
        ("sheets/deal", "use crate::{catalog, puzzle::{Kind, Level}};", true),
        ("sheets/deal", "use crate::{catalog, puzzle::{Kind}, print::png};", false),
        ("puzzle/kind", "fn f() { super::super::catalog::game(name) }", false),
        ("site/calls", "use crate::games::sprouts::rules::Game;", false),
        ("games/sprouts/draw/paint", "use super::super::rules::Game;", true),
        ("games/sprouts/rules/moves", "use super::super::draw::Layout;", false),
        ("games/sprouts/solver/lane", "use std::time::{Duration, Instant};", false),
        ("games/sprouts/play", "use crate::games::triumph::rules::Board;", false),
        ("figure/svg", "use crate::Puzzle;", false),
    ] {
        let module: Names = module.split('/').map(String::from).collect();
        let allowed = paths(&module, code).iter().all(|path| objection(&module, path, &games).is_none());
        assert_eq!(allowed, is_allowed, "{code}");
    }
}
