use hanoi_board::map::{Camera, Flood};
use hanoi_board::{Mode, Paint, Path, Point, Shape, editing};
use hanoi_solver::{Arrangement, Peg, Puzzle, Rules, Variant};

use crate::{all_arrangements, lab_of, three_peg_variants};

const VIEW: Point = Point::new(800.0, 800.0);

fn camera(disks: usize) -> Camera {
    let mut camera = Camera::default();
    camera.fit(VIEW, disks);
    camera
}

fn segments(shapes: &[Shape], wanted: Paint) -> Vec<(Point, Point)> {
    let of_path = |Path(points): &Path| {
        points.windows(2).filter(|pair| pair[1].0).map(|pair| (pair[0].1, pair[1].1)).collect()
    };
    shapes
        .iter()
        .find_map(|shape| match shape {
            Shape::Lines { path, paint, .. } if *paint == wanted => Some(of_path(path)),
            _ => None,
        })
        .unwrap()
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
        let drawn = segments(&camera.graph(rules), Paint::Base);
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
    let camera = camera(5);
    let edge = (VIEW.x - 44.0) / 31.0;
    for variant in three_peg_variants().repeat(20) {
        let mut lab = lab_of(editing::random(5, variant, &mut random).unwrap());
        lab.set_mode([Mode::Play, Mode::Watch][random.usize(..2)]);
        lab.skip_ahead(random.u128(..30));
        let edges = |paint| {
            segments(&camera.overlay(&lab, None, true), paint)
                .iter()
                .map(|(from, to)| from.distance(*to) / edge)
                .sum::<f64>()
        };
        assert!((edges(Paint::Ink) - lab.status().position as f64).abs() < 1e-6);
        assert!((edges(Paint::Good) - lab.status().remaining as f64).abs() < 1e-6);
    }
}

#[test]
fn the_work_stays_bounded_at_sixty_four_disks_and_any_zoom() {
    let mut random = fastrand::Rng::with_seed(5);
    for variant in three_peg_variants() {
        let (lab, mut camera) = (lab_of(editing::random(64, variant, &mut random).unwrap()), camera(64));
        for _ in 0..40 {
            let graph = segments(&camera.graph(variant.rules()), Paint::Base);
            assert!(
                (1..30_000).contains(&graph.len())
                    && segments(&camera.overlay(&lab, None, true), Paint::Good).len() < 30_000
            );
            camera.zoom_to(2.0, &lab.state());
        }
        let deepest = camera;
        camera.zoom(2.0, VIEW * 0.5);
        assert_eq!(camera, deepest);
        assert!(camera.vertex(&lab.state()).distance(VIEW * 0.5) < 1.0);
    }
}

#[test]
fn the_flood_reaches_the_goal_at_its_distance() {
    let mut random = fastrand::Rng::with_seed(6);
    for variant in three_peg_variants() {
        let puzzle = editing::random(6, variant, &mut random).unwrap();
        assert_eq!(puzzle.distance().unwrap(), (Flood::new(&puzzle).unwrap().layers.len() - 1).into());
    }
    assert_eq!(Flood::new(&Puzzle::parse("AAAA", "CCCC").unwrap()).unwrap().layers.concat().len(), 81);
}
