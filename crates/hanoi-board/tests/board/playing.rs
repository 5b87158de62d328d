use fastrand::Rng;
use hanoi_board::editing::{self, Difficulty};
use hanoi_board::{Event, Lab, Mode, Source};
use hanoi_solver::check::{self, Verdict};
use hanoi_solver::{Count, Peg, Puzzle, Route, Rules, Variant};

use crate::{lab, settle, three_peg_variants};

fn play(lab: &mut Lab, moves: &str) {
    for pair in moves.split(' ').map(str::as_bytes) {
        let [from, to] = [pair[0], pair[1]].map(|letter| Peg::ALL[usize::from(letter - b'A')]);
        assert!(lab.make_move(from, to, Source::User));
    }
}

#[test]
fn a_wasted_move_has_a_cost_and_a_way_back() {
    let mut lab = lab("AAA", "CCC");
    play(&mut lab, "AC AB CA");
    assert_eq!((lab.status().last_cost, lab.status().remaining), (1, 5));
    play(&mut lab, "AB");
    assert_eq!(lab.status().last_cost, 0);
    lab.return_to_shortest_path();
    assert_eq!((lab.status().position, lab.status().state.as_str()), (2, "CBA"));
    play(&mut lab, "BA");
    assert_eq!((lab.status().last_cost, lab.status().can_redo), (2, false));
}

#[test]
fn an_automatic_finish_is_one_entry_however_long() {
    let mut lab = lab(&"A".repeat(64), &"C".repeat(64));
    play(&mut lab, "AC");
    lab.play();
    settle(&mut lab);
    let status = lab.status();
    assert_eq!((status.position, status.remaining, status.assisted), (1 << 64, 0, true));
    assert_eq!(lab.take_events().iter().filter(|&&event| event == Event::Solved).count(), 1);
    lab.undo();
    assert_eq!((lab.status().position, lab.status().assisted), (1, false));
    lab.redo(Source::User);
    assert_eq!(lab.status().position, 1 << 64);
}

#[test]
fn an_interrupted_finish_ends_where_it_was_and_reads_back() {
    let mut lab = lab("AAAA", "CCCC");
    lab.play();
    lab.tick(1.0);
    lab.pause();
    assert_eq!((lab.status().position, lab.status().length), (3, 3));
    while let Some(step) = lab.hint() {
        lab.make_move(step.from, step.to, Source::User);
    }
    let report = check::check(lab.puzzle(), &mut &lab.history()[..], check::Options::default()).unwrap();
    assert_eq!((report.verdict, lab.status().hints), (Verdict::Optimal, 12));
}

#[test]
fn moves_along_the_known_path_need_no_new_search() {
    let mut lab = lab("BDAACCDCBB", "CBBBCDBDBC");
    let first = lab.way_on().solution;
    while let Some(step) = lab.hint() {
        lab.make_move(step.from, step.to, Source::User);
        assert!(std::rc::Rc::ptr_eq(&first, &lab.way_on().solution));
    }
    assert_eq!(lab.position(), 32);
}

#[test]
fn a_saved_game_comes_back_whole_and_a_bad_one_changes_nothing() {
    let mut lab = lab("AAA", "CCC");
    let puzzle = lab.puzzle().clone();
    assert!(lab.restore(&puzzle, "1 4 AB 3 AC").unwrap());
    assert_eq!((lab.status().position, lab.status().length, lab.status().hints), (4, 5, 1));
    for bad in ["", "0", "0 0 BA", "0 0 AE", "0 0 é", "x 0"] {
        assert!(!lab.restore(&Puzzle::parse("AA", "BB").unwrap(), bad).unwrap());
        assert_eq!((lab.save().as_str(), lab.puzzle()), ("1 4 AB 3 AC", &puzzle));
    }
}

#[test]
fn playback_keeps_its_speed_and_seeks_exactly() {
    let mut lab = lab(&"A".repeat(64), &"C".repeat(64));
    lab.set_mode(Mode::Watch);
    lab.set_speed(100.0);
    lab.play();
    assert!((0..16).all(|_| lab.tick(0.125)));
    assert_eq!(lab.position(), 201);
    lab.seek(1 << 63);
    assert_eq!(lab.status().state, "B".repeat(63) + "C");
    assert!(lab.set_step(&(Count::ONE << 64)).is_err());
    lab.set_speed(1e30);
    settle(&mut lab);
    assert_eq!((lab.position(), lab.status().playing), (u64::MAX.into(), false));
}

#[test]
fn a_longer_route_still_reports_the_true_distance() {
    let mut lab = lab("AAB", "BBA");
    lab.set_mode(Mode::Watch);
    lab.watch_route(Route::Once).unwrap();
    for position in [0, 1, 2, 7, 3] {
        lab.seek(position);
        assert_eq!(
            Count::from(lab.status().remaining),
            lab.puzzle().resumed_from(lab.state()).distance().unwrap()
        );
    }
    assert_eq!(lab.status().length, 7);
}

#[test]
fn undoing_an_edit_brings_its_game_back() {
    let mut lab = lab("AAA", "CCC");
    play(&mut lab, "AC AB");
    lab.set_mode(Mode::Edit);
    lab.load(editing::swapped(lab.puzzle()).unwrap()).unwrap();
    assert!(lab.load(Puzzle::parse(&"A".repeat(65), &"C".repeat(65)).unwrap()).is_err());
    lab.undo();
    lab.set_mode(Mode::Play);
    assert_eq!(lab.status().state, "CBA");
}

#[test]
fn edits_keep_towers_as_towers() {
    let ends = |puzzle: Puzzle| format!("{} {}", puzzle.start(), puzzle.goal());
    let puzzle = Puzzle::parse("BAA", "CCC").unwrap();
    assert_eq!(ends(editing::resized(&puzzle, 5).unwrap()), "BAAAA CCCCC");
    assert_eq!(ends(editing::typed(&puzzle, "2 1 | |", "CCC").unwrap()), "AA CC");
    assert!(editing::typed(&puzzle, "BAA", "CC").is_err());
    let four_pegs = editing::with_variant(&puzzle, Variant::new(4, Rules::Classic).unwrap()).unwrap();
    assert_eq!(ends(four_pegs.clone()), "BAA DDD");
    assert_eq!(editing::with_variant(&four_pegs, Variant::CLASSIC).unwrap(), puzzle);
}

#[test]
fn new_puzzles_have_the_chosen_length() {
    let mut random = Rng::with_seed(1);
    for variant in three_peg_variants().into_iter().chain(Variant::new(4, Rules::Classic)).cycle().take(20) {
        for (difficulty, lengths) in
            [(Difficulty::Easy, 5..=9), (Difficulty::Medium, 14..=25), (Difficulty::Hard, 35..=70)]
        {
            let puzzle = editing::challenge(difficulty, variant, &mut random).unwrap();
            assert!(lengths.contains(&Lab::new(puzzle).unwrap().status().minimum));
        }
    }
}
