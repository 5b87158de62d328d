//! The map: its layout, its edges, and what is drawn over them.

use hanoi_board::Session;
use hanoi_board::explain::map::Camera;
use hanoi_board::scene::{Paint, Point, Shape};
use hanoi_board::session::{Mode, Source, edits};
use hanoi_solver::{Arrangement, Peg, Puzzle, Route, Rules, Variant};

use crate::support::*;

fn camera(disks: usize) -> Camera {
    map_of(&session(&"A".repeat(disks), &"C".repeat(disks))).camera
}

/// The length of the overlay's lines in one paint, in edges.
fn edges_drawn(session: &Session, paint: Paint) -> u128 {
    let (map, disks) = (map_of(session), session.puzzle().disks());
    let corner = |peg| map.camera.vertex(&Arrangement::tower(disks, peg));
    let edge = corner(Peg::A).distance(corner(Peg::C)) / f64::from((1 << disks) - 1);
    let edges: f64 =
        segments(&map.overlay(session), paint).iter().map(|(from, to)| from.distance(*to) / edge).sum();
    assert!((edges - edges.round()).abs() < 1e-6, "a line leaves the edges");
    edges.round() as u128
}

fn texts(shapes: Vec<Shape>) -> Vec<(String, Point)> {
    let text = |shape| if let Shape::Text { text, centre, .. } = shape { Some((text, centre)) } else { None };
    shapes.into_iter().filter_map(text).collect()
}

fn neighbours(state: &Arrangement, variant: Variant) -> Vec<Arrangement> {
    let after = |step| {
        let mut next = state.clone();
        next.apply(step);
        next
    };
    variant.legal_moves(state).map(after).collect()
}

#[test]
fn neighbours_are_one_edge_apart_and_no_two_vertices_are_nearer() {
    for disks in 1..=5 {
        let (camera, all) = (camera(disks as usize), all_arrangements(disks));
        let corner = |peg| camera.vertex(&Arrangement::tower(disks as usize, peg));
        let edge = corner(Peg::A).distance(corner(Peg::C)) / f64::from((1 << disks) - 1);
        for state in &all {
            let edges_to = |other| camera.vertex(state).distance(camera.vertex(other)) / edge;
            assert!(
                neighbours(state, Variant::CLASSIC).iter().all(|next| (camera
                    .vertex(state)
                    .distance(camera.vertex(next))
                    / edge
                    - 1.0)
                    .abs()
                    < 1e-9)
            );
            assert!(all.iter().all(|other| other == state || edges_to(other) > 0.999));
            assert_eq!(camera.nearest(camera.vertex(state) + Point::new(edge * 0.2, edge * -0.1)), *state);
        }
    }
}

#[test]
fn the_edges_drawn_are_the_legal_moves() {
    let camera = camera(4);
    for (rules, edges) in [(Rules::Classic, 120), (Rules::Adjacent, 80)] {
        let drawn = segments(&camera.graph(rules), Paint::Line);
        assert_eq!(drawn.len(), edges);
        for (from, to) in drawn {
            assert!(
                neighbours(&camera.nearest(from), Variant::new(3, rules).unwrap())
                    .contains(&camera.nearest(to))
            );
        }
    }
}

#[test]
fn the_trail_and_the_way_on_are_as_long_as_their_moves() {
    let mut random = fastrand::Rng::with_seed(4);
    for variant in three_peg_variants().repeat(20) {
        let mut session = session_of(any_puzzle(5, variant, &mut random));
        if random.bool() {
            switch(&mut session, Mode::Watch);
        } else {
            let moves: Vec<_> = variant.legal_moves(&session.state()).collect();
            let own = random.choice(moves).unwrap();
            assert!(session.make_move(own.from, own.to, Source::User));
            session.play(Source::User).unwrap();
            settle(&mut session);
        }
        session.seek(random.u128(..30), Source::User).unwrap();
        assert_eq!(edges_drawn(&session, Paint::Ink), session.position());
        assert_eq!(edges_drawn(&session, Paint::Good), distance_left(&session));
    }
}

#[test]
fn both_routes_of_the_largest_disk_are_drawn() {
    let routes = |session: &Session| [Paint::Good, Paint::Focus].map(|paint| edges_drawn(session, paint));
    let mut twice_wins = session("AAB", "BBA");
    assert_eq!(routes(&twice_wins), [5, 7]);
    for (route, lengths) in [(Route::Once, [7, 5]), (Route::Twice, [5, 7]), (Route::Shortest, [5, 7])] {
        twice_wins.watch_route(route, 0).unwrap();
        assert_eq!(routes(&twice_wins), lengths);
    }
    let mut once_wins = session("AAA", "CCC");
    assert_eq!(routes(&once_wins), [7, 11]);
    assert!(map_of(&once_wins).view(&once_wins).shows_other_route);

    // The other rules leave the largest disk no choice.
    once_wins.set_variant(Variant::new(3, Rules::Adjacent).unwrap()).unwrap();
    assert_eq!(routes(&once_wins), [26, 0]);
    assert!(!map_of(&once_wins).view(&once_wins).shows_other_route);
}

#[test]
fn up_to_three_disks_every_vertex_is_labelled_and_beyond_that_the_corners() {
    for disks in 1..=4 {
        let session = session(&"A".repeat(disks), &"C".repeat(disks));
        let map = map_of(&session);
        let (labels, corners) = (texts(map.overlay(&session)), texts(map.camera.graph(Rules::Classic)));
        if disks <= 3 {
            let all = all_arrangements(disks as u32);
            assert_eq!((labels.len(), corners.len()), (all.len(), 0));
            assert!(all.iter().all(|state| labels.contains(&(state.letters(), map.camera.vertex(state)))));
        } else {
            assert_eq!((labels.len(), corners.len()), (0, 3));
            assert!(corners.iter().all(|(peg, at)| map.camera.nearest(*at).letters() == peg.repeat(disks)));
        }
    }
}

#[test]
fn the_work_stays_bounded_at_sixty_four_disks_and_any_zoom() {
    let mut random = fastrand::Rng::with_seed(5);
    for variant in three_peg_variants() {
        let session = session_of(any_puzzle(64, variant, &mut random));
        let mut map = map_of(&session);
        for _ in 0..40 {
            assert!((1..30_000).contains(&segments(&map.camera.graph(variant.rules()), Paint::Line).len()));
            let overlay = map.overlay(&session);
            assert!(
                [Paint::Good, Paint::Focus].iter().all(|&paint| segments(&overlay, paint).len() < 30_000)
            );
            map.camera.zoom_to(2.0, &session.state());
        }
        let deepest = map.camera;
        map.camera.zoom(2.0, MAP_SIZE * 0.5);
        assert_eq!(map.camera, deepest);
        assert!(map.camera.vertex(&session.state()).distance(MAP_SIZE * 0.5) < 1.0);
    }
}

#[test]
fn a_search_visits_all_that_is_no_further_than_the_goal_and_ends_with_its_puzzle() {
    let mut random = fastrand::Rng::with_seed(6);
    for variant in three_peg_variants() {
        let puzzle = any_puzzle(4, variant, &mut random);
        let distance = |to| Puzzle::new(puzzle.start().clone(), to, variant).unwrap().distance().unwrap();
        let near =
            all_arrangements(4).into_iter().map(distance).filter(|it| *it <= puzzle.distance().unwrap());
        let mut session = session_of(puzzle.clone());
        let mut map = map_of(&session);
        map.toggle_search(&session);
        assert!((0..100).any(|_| !map.tick(0.1)));
        assert_eq!(map.view(&session).visited, Some(near.count()));

        session.load(edits::swapped(&puzzle).unwrap(), Source::User).unwrap();
        map.follow(&session);
        assert_eq!(map.view(&session).visited, None);
    }
}
