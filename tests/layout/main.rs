//! The shape of the source, as `docs/architecture.md` describes it.

mod imports;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

type Graph = BTreeMap<String, BTreeSet<String>>;

fn graph() -> Graph {
    imports::graph(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// Everything that `start` uses, however indirectly.
fn reached_from<'a>(graph: &'a Graph, start: &str) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
    while let Some(next) = waiting.pop() {
        if reached.insert(next.as_str()) {
            waiting.extend(&graph[next]);
        }
    }
    reached
}

#[test]
fn imports_are_followed_through_re_exports_and_markup() {
    let graph = graph();
    assert!(graph["games::tricks::judge"].contains("games::cards::card"));
    assert!(graph["ui::tricks"].contains("games::tricks::judge"));
    assert!(graph["ui::tricks"].contains("ui::tricks::tally"));
    assert!(!graph["games::tricks"].contains("games::tricks::judge"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let graph = graph();
    let is_in_circle = |name: &&String| reached_from(&graph, name).contains(name.as_str());
    assert_eq!(Vec::from_iter(graph.keys().filter(is_in_circle)), [""; 0]);
}

#[test]
fn no_puzzle_uses_another_puzzles_rules() {
    let puzzles: Vec<_> = veranda::games::PUZZLES.iter().map(|puzzle| puzzle.name).collect();
    let puzzle_of = |name: &str| puzzles.iter().find(|&&it| name.split("::").nth(1) == Some(it));
    for (name, used) in &graph() {
        let Some(own) = puzzle_of(name) else { continue };
        let foreign = used.iter().find(|used| puzzle_of(used).is_some_and(|other| other != own));
        assert_eq!(foreign, None, "{name}");
    }
}
