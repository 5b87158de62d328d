//! Pointers and keys on a board, and the disks that they move.

use fastrand::Rng;
use hanoi_board::Session;
use hanoi_board::scene::{Board, Marks, Paint, Point, Rect, Role, Shape};
use hanoi_board::session::{Event, Mode, Notice, Side, Source};
use hanoi_solver::{Illegal, Peg};

use crate::support::*;

/// The rectangle of each disk, smallest first.
fn disks_in(shapes: Vec<Shape>) -> Vec<Rect> {
    let mut disks: Vec<_> = shapes
        .into_iter()
        .filter_map(|shape| match shape {
            Shape::Solid { paint: Paint::Disk(disk), rect, .. } => Some((disk, rect)),
            _ => None,
        })
        .collect();
    disks.sort_by_key(|&(disk, _)| disk);
    disks.into_iter().map(|(_, rect)| rect).collect()
}

fn centre_of(session: &Session, disk: usize) -> Point {
    disks_in(session.scene(Side::Start, false))[disk - 1].centre
}

/// The centre of an outline: muted where a disk would land, and bad around a covered one.
fn outlined(session: &Session, wanted: Paint) -> Option<Point> {
    session.scene(Side::Start, false).into_iter().find_map(|shape| match shape {
        Shape::Outline { rect, paint, .. } if paint == wanted => Some(rect.centre),
        _ => None,
    })
}

fn drag(session: &mut Session, disk: usize, to: Point) {
    session.press(Side::Start, centre_of(session, disk), 3.0);
    assert!(session.board(Side::Start).drag(to));
}

fn drag_and_drop(session: &mut Session, disk: usize, to: Point) {
    drag(session, disk, to);
    session.release(Side::Start, to);
}

#[test]
fn a_held_disk_follows_the_pointer_and_lands_where_it_is_dropped() {
    let (mut session, over_c) = (session("AAA", "CCC"), Point::new(480.0, 90.0));
    drag(&mut session, 1, over_c);
    assert_eq!(centre_of(&session, 1), over_c);
    let landing = outlined(&session, Paint::Muted);
    session.release(Side::Start, over_c);
    settle(&mut session);
    assert_eq!((session.view().state.as_str(), landing), ("CAA", Some(centre_of(&session, 1))));
}

#[test]
fn an_illegal_drop_glides_back_and_says_why() {
    let mut session = session("BAA", "CCC");
    let (home, reason) = (centre_of(&session, 2), Illegal::OnSmaller { disk: 2, onto: 1 });
    drag_and_drop(&mut session, 2, Point::new(300.0, 60.0));
    assert_eq!(session.take_events(), [Event::Refused { from: Peg::A, to: Peg::B, reason }]);
    assert_eq!(session.view().notice, Some(Notice::Refused { reason }));
    assert_eq!(centre_of(&session, 2), Point::new(300.0, 60.0));
    settle(&mut session);
    assert_eq!(centre_of(&session, 2), home);
}

#[test]
fn a_slip_within_the_slack_is_still_a_tap() {
    let (mut session, slipped) = (session("AAA", "CCC"), Point::new(102.0, 200.0));
    session.press(Side::Start, Point::new(100.0, 200.0), 3.0);
    assert!(!session.board(Side::Start).drag(slipped));
    session.release(Side::Start, slipped);
    assert_eq!(session.take_events(), [Event::Lifted { disk: 1, peg: Peg::A }]);
    session.tap(Side::Start, Peg::B);
    assert_eq!(session.view().state, "BAA");
}

#[test]
fn pressing_a_covered_disk_takes_the_top_one_and_says_so() {
    let (mut session, over_c) = (session("AAA", "CCC"), Point::new(500.0, 90.0));
    let (covered, remark) = (centre_of(&session, 3), Some(Notice::Covered { top: 1 }));
    drag(&mut session, 3, over_c);
    assert_eq!((session.view().notice, outlined(&session, Paint::Bad)), (remark, Some(covered)));
    assert_eq!((centre_of(&session, 1), centre_of(&session, 3)), (over_c, covered));

    session.release(Side::Start, over_c);
    assert_eq!(session.view().state, "CAA");
    assert_eq!((session.view().notice, outlined(&session, Paint::Bad)), (remark, None));

    settle(&mut session);
    session.press(Side::Start, centre_of(&session, 2), 3.0);
    assert_eq!((session.view().notice, outlined(&session, Paint::Bad)), (None, None));
}

#[test]
fn a_disk_dropped_far_from_the_board_goes_back() {
    for mode in [Mode::Play, Mode::Edit] {
        let mut session = session("AAA", "CCC");
        switch(&mut session, mode);
        let home = centre_of(&session, 1);
        for (x, y) in [(900.0, 150.0), (500.0, -200.0), (500.0, 600.0)] {
            drag_and_drop(&mut session, 1, Point::new(x, y));
            settle(&mut session);
            assert_eq!((centre_of(&session, 1), session.take_events()), (home, Vec::new()));
        }
        // A hand that overshoots a little still means the peg.
        drag_and_drop(&mut session, 1, Point::new(620.0, -20.0));
        assert_eq!(session.view().state, "CAA");
    }
}

#[test]
fn in_set_up_a_buried_disk_goes_anywhere_by_pointer_or_key() {
    let mut session = session("BAAA", "CCCC");
    switch(&mut session, Mode::Edit);
    drag_and_drop(&mut session, 3, Point::new(300.0, 100.0));
    session.tap(Side::Goal, Peg::C);
    [true, true, true, true, false].into_iter().for_each(|deeper| session.dig(Side::Goal, deeper));
    session.tap(Side::Goal, Peg::A);
    assert_eq!(*session.puzzle(), puzzle("BABA", "CCAC"));
}

#[test]
fn a_moving_disk_clears_the_pole_between() {
    let mut session = session("ABB", "CCC");
    let pole = |shape| match shape {
        Shape::Fill { rect, paint: Paint::Peg } => Some(rect.centre.y - rect.height / 2.0),
        _ => None,
    };
    let pole_top = session.scene(Side::Start, false).into_iter().find_map(pole).unwrap();
    play(&mut session, "AC");
    let path: Vec<_> = std::iter::from_fn(|| session.tick(0.002).then(|| centre_of(&session, 1))).collect();
    let crossing: Vec<_> = path.iter().filter(|point| (200.0..400.0).contains(&point.x)).collect();
    assert!(!crossing.is_empty() && crossing.iter().all(|point| point.y < pole_top));
}

#[test]
fn reduced_motion_has_no_flights() {
    let mut session = session("A", "C");
    session.board(Side::Start).set_animated(false);
    play(&mut session, "AC");
    assert!(!session.tick(0.0) && centre_of(&session, 1).x == 500.0);
}

#[test]
fn any_actions_in_any_order_leave_a_consistent_board() {
    let mut random = Rng::with_seed(2);
    for variant in three_peg_variants().into_iter().chain([four_pegs()]) {
        let mut session = session_of(any_puzzle(4, variant, &mut random));
        for _ in 0..5000 {
            act(&mut session, &mut random);
            let (state, position) = (session.state(), session.position());
            let (moves, mut replayed) =
                (session.listed_moves(0, position as usize), session.puzzle().start().clone());
            assert_eq!(moves.len() as u128, position);
            for step in moves {
                assert_eq!(variant.check_move(&replayed, step.from, step.to), Ok(step));
                replayed.apply(step);
            }
            assert_eq!(replayed, state);
            assert_eq!(session.remaining(), distance_left(&session));
            if random.u8(..20) == 0 {
                session.pause();
                session.let_go();
                settle(&mut session);
                let role = if session.mode() == Mode::Edit { Role::Editable } else { Role::Moving };
                let mut fresh = Board::new(&state, variant, role);
                fresh.resize(BOARD_SIZE);
                assert_eq!(
                    disks_in(session.scene(Side::Start, false)),
                    disks_in(fresh.scene(Marks::default()))
                );
            }
        }
    }
}

fn act(session: &mut Session, random: &mut Rng) {
    let side = random.choice([Side::Start, Side::Start, Side::Goal]).unwrap();
    let point = Point::new(f64::from(random.i16(-100..700)), f64::from(random.i16(-100..400)));
    let [from, to] = [0; 2].map(|_| Peg::ALL[random.usize(..4)]);
    match random.u8(..24) {
        0..=2 => session.press(side, point, 3.0),
        3..=5 => _ = session.board(side).drag(point),
        6 | 7 => session.release(side, point),
        8 | 9 => session.tap(side, from),
        10 | 11 => _ = session.make_move(from, to, Source::Script),
        12 => session.undo(),
        13 => session.redo(Source::User),
        14 => session.play(Source::User).unwrap(),
        15 => session.seek(random.u128(..20), Source::User).unwrap(),
        16 => session.step_call(random.choice(STRIDES).unwrap()).unwrap(),
        17 => switch(session, random.choice([Mode::Play, Mode::Play, Mode::Edit, Mode::Watch]).unwrap()),
        18 => session.dig(side, random.bool()),
        19 => _ = session.hint(Source::Script).unwrap(),
        20 if random.u8(..4) == 0 => {
            let other = any_puzzle(random.usize(1..7), session.puzzle().variant(), random);
            session.load(other, Source::User).unwrap();
        }
        21 if session.mode() == Mode::Play => session.return_to_shortest_path().unwrap(),
        _ => _ = session.tick(0.2),
    }
}
