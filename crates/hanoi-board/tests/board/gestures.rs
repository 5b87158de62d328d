use fastrand::Rng;
use hanoi_board::{Event, Lab, Mode, Point, Rect, Shape, Side, Source, Stage, editing};
use hanoi_solver::{Count, Illegal, Peg, Rules, Variant};

use crate::{SIZE, lab, lab_of, settle, three_peg_variants};

/// The rectangle of each disk, smallest first.
fn disks_in(shapes: Vec<Shape>) -> Vec<Rect> {
    let mut disks: Vec<_> = shapes
        .into_iter()
        .filter_map(
            |shape| if let Shape::Disk { disk, rect, .. } = shape { Some((disk, rect)) } else { None },
        )
        .collect();
    disks.sort_by_key(|&(disk, _)| disk);
    disks.into_iter().map(|(_, rect)| rect).collect()
}

fn centre_of(lab: &Lab, disk: usize) -> Point {
    disks_in(lab.scene(Side::Start))[disk - 1].centre
}

fn drag(lab: &mut Lab, disk: usize, to: Point) {
    lab.press(Side::Start, centre_of(lab, disk), 3.0);
    assert!(lab.stage(Side::Start).drag(to));
}

#[test]
fn a_held_disk_follows_the_pointer_and_lands_where_it_is_dropped() {
    let mut lab = lab("AAA", "CCC");
    drag(&mut lab, 1, Point::new(480.0, 90.0));
    assert_eq!(centre_of(&lab, 1), Point::new(480.0, 90.0));
    let landing = lab
        .scene(Side::Start)
        .into_iter()
        .find_map(|shape| if let Shape::Outline { rect, .. } = shape { Some(rect.centre) } else { None });
    assert!(lab.release(Side::Start));
    settle(&mut lab);
    assert_eq!((lab.status().state.as_str(), landing), ("CAA", Some(centre_of(&lab, 1))));
}

#[test]
fn an_illegal_drop_glides_back_and_says_why() {
    let mut lab = lab("BAA", "CCC");
    let home = centre_of(&lab, 2);
    drag(&mut lab, 2, Point::new(300.0, 60.0));
    lab.release(Side::Start);
    assert_eq!(
        lab.take_events(),
        [Event::Refused { from: Peg::A, to: Peg::B, reason: Illegal::OnSmaller { disk: 2, onto: 1 } }]
    );
    assert_eq!(centre_of(&lab, 2), Point::new(300.0, 60.0));
    settle(&mut lab);
    assert_eq!(centre_of(&lab, 2), home);
}

#[test]
fn a_slip_within_the_slack_is_still_a_tap() {
    let mut lab = lab("AAA", "CCC");
    lab.press(Side::Start, Point::new(100.0, 200.0), 3.0);
    assert!(!lab.stage(Side::Start).drag(Point::new(102.0, 200.0)) && !lab.release(Side::Start));
    lab.tap(Side::Start, Peg::A, Some(200.0));
    lab.tap(Side::Start, Peg::B, None);
    assert_eq!(lab.status().state, "BAA");
}

#[test]
fn in_set_up_a_buried_disk_goes_anywhere_by_pointer_or_key() {
    let mut lab = lab("BAAA", "CCCC");
    lab.set_mode(Mode::Edit);
    drag(&mut lab, 3, Point::new(300.0, 100.0));
    lab.release(Side::Start);
    lab.tap(Side::Goal, Peg::C, None);
    [true, true, true, true, false].into_iter().for_each(|deeper| lab.dig(Side::Goal, deeper));
    lab.tap(Side::Goal, Peg::A, None);
    assert_eq!((lab.status().start.as_str(), lab.status().goal.as_str()), ("BABA", "CCAC"));
}

#[test]
fn a_moving_disk_clears_the_pole_between() {
    let mut lab = lab("ABB", "CCC");
    let pole = |shape| {
        if let Shape::Fill { rect, .. } = shape { Some(rect.centre.y - rect.height / 2.0) } else { None }
    };
    let pole_top = lab.scene(Side::Start).into_iter().find_map(pole).unwrap();
    lab.make_move(Peg::A, Peg::C, Source::Script);
    let path: Vec<Point> = std::iter::from_fn(|| lab.tick(0.002).then(|| centre_of(&lab, 1))).collect();
    let crossing: Vec<_> = path.iter().filter(|point| (200.0..400.0).contains(&point.x)).collect();
    assert!(!crossing.is_empty() && crossing.iter().all(|point| point.y < pole_top));
}

#[test]
fn reduced_motion_has_no_flights() {
    let mut lab = lab("A", "C");
    lab.stage(Side::Start).set_animated(false);
    lab.make_move(Peg::A, Peg::C, Source::User);
    assert!(!lab.tick(0.0) && centre_of(&lab, 1).x == 500.0);
}

#[test]
fn any_actions_in_any_order_leave_a_consistent_board() {
    let mut random = Rng::with_seed(2);
    for variant in three_peg_variants().into_iter().chain(Variant::new(4, Rules::Classic)) {
        let mut lab = lab_of(editing::random(4, variant, &mut random).unwrap());
        for _ in 0..5000 {
            let side = *random.choice(&[Side::Start, Side::Start, Side::Goal]).unwrap();
            let point = Point::new(f64::from(random.i16(-50..650)), f64::from(random.i16(-50..350)));
            let [from, to] = [0; 2].map(|_| Peg::ALL[random.usize(..4)]);
            match random.u8(..24) {
                0..=2 => lab.press(side, point, 3.0),
                3..=5 => drop(lab.stage(side).drag(point)),
                6 | 7 => drop(lab.release(side)),
                8 | 9 => lab.tap(side, from, Some(point.y)),
                10 | 11 => drop(lab.make_move(from, to, Source::Script)),
                12 => lab.undo(),
                13 => lab.redo(Source::User),
                14 => lab.play(),
                15 => lab.seek(random.u128(..20)),
                16 => lab.skip_ahead(random.u128(..5)),
                17 => lab.set_mode([Mode::Play, Mode::Play, Mode::Edit, Mode::Watch][random.usize(..4)]),
                18 => lab.dig(side, random.bool()),
                19 => drop(lab.hint()),
                20 if random.u8(..4) == 0 => {
                    lab.load(editing::random(random.usize(1..7), variant, &mut random).unwrap()).unwrap()
                }
                21 => lab.return_to_shortest_path(),
                _ => drop(lab.tick(0.2)),
            }
            let (status, state) = (lab.status(), lab.state());
            let mut replayed = lab.puzzle().start().clone();
            for step in (0..status.position).map(|position| lab.move_at(position).unwrap()) {
                assert_eq!(variant.check_move(&replayed, step.from, step.to), Ok(step));
                replayed.apply(step);
            }
            assert_eq!(replayed, state);
            assert_eq!(
                Count::from(status.remaining),
                lab.puzzle().resumed_from(state.clone()).distance().unwrap()
            );
            if random.u8(..20) == 0 {
                lab.pause();
                lab.let_go();
                settle(&mut lab);
                let mut fresh = Stage::new(&state, variant);
                fresh.resize(SIZE);
                assert_eq!(disks_in(lab.scene(Side::Start)), disks_in(fresh.scene(None)));
            }
        }
    }
}
