use hanoi_solver::{Count, Route, Rules, Variant};
use hanoi_test_support::oracle::{Graph, replay, variant, variants};

fn assert_shortest(graph: &Graph, starts: impl Iterator<Item = usize>, mut goals: impl FnMut(usize) -> bool) {
    for start in starts {
        for (goal, distance) in
            graph.distances_from(start).into_iter().enumerate().filter(|&(goal, _)| goals(goal))
        {
            let puzzle = graph.puzzle(start, goal);
            assert_eq!(replay(&puzzle.solve().unwrap()), distance, "{puzzle:?}");
            assert_eq!(puzzle.distance().unwrap(), distance.into());
        }
    }
}

fn assert_every_pair(most_disks: usize, variant: Variant) {
    for disks in 1..=most_disks {
        let graph = Graph::new(disks, variant);
        assert_shortest(&graph, 0..graph.neighbours.len(), |_| true);
    }
}

#[test]
fn every_classic_pair_up_to_six_disks() {
    assert_every_pair(6, Variant::CLASSIC);
}

#[test]
fn every_cyclic_and_adjacent_pair_up_to_five_disks() {
    assert_every_pair(5, variant(3, Rules::Cyclic));
    assert_every_pair(5, variant(3, Rules::Adjacent));
}

#[test]
fn every_four_peg_pair_up_to_four_disks() {
    assert_every_pair(4, variant(4, Rules::Classic));
}

#[test]
fn seeded_pairs_of_five_to_nine_disks() {
    let mut random = fastrand::Rng::with_seed(1);
    for (variant, disks) in
        variants().into_iter().flat_map(|variant| (5..=9).map(move |disks| (variant, disks)))
    {
        let graph = Graph::new(disks, variant);
        let size = graph.neighbours.len();
        let starts = [0, random.usize(..size), random.usize(..size), random.usize(..size)];
        assert_shortest(&graph, starts.into_iter(), |_| random.usize(..size) < 120);
    }
}

#[test]
fn legal_moves_are_the_edges_of_the_graph() {
    for graph in variants().map(|variant| Graph::new(4, variant)) {
        for (node, neighbours) in graph.neighbours.iter().enumerate() {
            let state = graph.arrangement(node);
            let reached = graph.variant.legal_moves(&state).map(|step| {
                let mut next = state.clone();
                next.apply(step);
                next
            });
            assert!(reached.eq(neighbours.iter().map(|&next| graph.arrangement(next))));
        }
    }
}

#[test]
fn the_two_routes_win_and_tie_as_often_as_search_says() {
    for (disks, expected) in (1..).zip([(0, 0), (0, 6), (18, 48), (294, 282), (3372, 1476)]) {
        let graph = Graph::new(disks, Variant::CLASSIC);
        let size = graph.neighbours.len();
        let mut counted = (0, 0);
        for puzzle in (0..size * size).map(|pair| graph.puzzle(pair / size, pair % size)) {
            let Some(lengths) = puzzle.route_lengths() else { continue };
            counted.0 += usize::from(lengths.twice < lengths.once);
            counted.1 += usize::from(lengths.twice == lengths.once);
            let shortest = if lengths.twice < lengths.once { 2 } else { 1 };
            let routes = [(Route::Once, &lengths.once, 1), (Route::Twice, &lengths.twice, 2)];
            for (route, length, times) in
                routes.into_iter().chain([(Route::Shortest, routes[shortest - 1].1, shortest)])
            {
                let solution = puzzle.solve_by(route).unwrap();
                assert_eq!(Count::from(replay(&solution)), *length);
                assert_eq!(
                    solution.moves().filter(|step| step.disk as usize == puzzle.unsettled()).count(),
                    times
                );
                assert_eq!(solution.phases().into_iter().map(|phase| phase.length).sum::<Count>(), *length);
            }
        }
        assert_eq!(counted, expected);
    }
}
