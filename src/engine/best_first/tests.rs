use super::*;
use crate::engine::Solver;
use crate::rules::testing::{crowded_game, game_on, size};

#[test]
fn a_result_that_it_claims_is_the_solvers() {
    let (solver, rng, mut claims) = (Solver::new().with_threads(1), &mut Rng::with_seed(30), 0);
    for _ in 0..400 {
        let game = crowded_game(size(rng.usize(5..8), rng.usize(5..10)), rng.usize(4..24), rng);
        let mut search = BestFirst::of(game.board()).unwrap();
        search.search(&Budget::default().with_nodes(2_000));
        for Finding { column, result, .. } in search.findings().filter(|it| it.result.is_some()) {
            let next = game.board().after(Column::from_index(column).unwrap()).unwrap();
            let reply = solver.prospect(&next, &Budget::default());
            assert_eq!(result, reply.map(|it| -it), "{column} in {game:?}");
            claims += 1;
        }
    }
    assert!(claims > 100, "{claims}");
}

#[test]
fn it_makes_an_open_three_and_stops_one() {
    let (budget, rng) = (Budget::default().with_nodes(500), &mut Rng::with_seed(0));
    let mut choice = |moves| {
        Foresight::default().best_move(game_on(size(9, 9), moves).board(), &budget, rng).unwrap()
    };
    assert!("CF".contains(&choice("DDEE").to_string()));
    assert!("BCFG".contains(&choice("DDE").to_string()));
}

#[test]
fn the_most_promising_move_gets_most_visits() {
    let mut search = BestFirst::of(game_on(size(8, 9), "EEA").board()).unwrap();
    search.search(&Budget::default().with_nodes(2_000));
    let visits = search.findings().map(|it| it.visits);
    assert_eq!(visits.sum::<u32>(), 2_000);
    assert!(search.best().unwrap().visits > 2_000 / 4);
}

#[test]
fn the_next_search_begins_with_what_was_found_below_its_position() {
    let mut search = BestFirst::of(game_on(size(8, 9), "EEA").board()).unwrap();
    search.search(&Budget::default().with_nodes(2_000));
    search.play(search.best().unwrap().column);
    let findings = |it: &BestFirst| Vec::from_iter(it.findings().map(|it| (it.visits, it.chances)));
    let (before, edges) = (findings(&search), search.graph.edges.len());
    let next = BestFirst::in_graph(search.graph.below(&search.input), search.network, search.input);
    assert_eq!(findings(&next), before);
    assert!(before.iter().any(|it| it.0 > 100) && next.graph.edges.len() < edges, "{before:?}");
}
