//! Set up: edits that lose nothing, and say what else they change.

use hanoi_board::Session;
use hanoi_board::session::{Mode, Notice, Source, edits};
use hanoi_solver::Variant;

use crate::support::*;

fn editor(start: &str, goal: &str) -> Session {
    let mut session = session(start, goal);
    switch(&mut session, Mode::Edit);
    session
}

/// The start, the goal and the number of pegs.
fn ends(session: &Session) -> String {
    let puzzle = session.view().puzzle;
    format!("{} {} {}", puzzle.start, puzzle.goal, puzzle.pegs)
}

#[test]
fn undoing_an_edit_brings_its_game_back() {
    let mut session = session("AAA", "CCC");
    play(&mut session, "AC AB");
    switch(&mut session, Mode::Edit);
    session.load(edits::swapped(session.puzzle()).unwrap(), Source::User).unwrap();
    assert!(session.load(puzzle(&"A".repeat(65), &"C".repeat(65)), Source::User).is_err());
    session.undo();
    switch(&mut session, Mode::Play);
    assert_eq!(session.view().state, "CBA");
}

#[test]
fn edits_keep_towers_as_towers() {
    let edited = |edit: fn(&mut Session)| {
        let mut session = editor("BAA", "CCC");
        edit(&mut session);
        ends(&session)
    };
    assert_eq!(edited(|it| it.set_disks(5).unwrap()), "BAAAA CCCCC 3");
    assert_eq!(edited(|it| it.retype("2 1 | |", "CCC").unwrap()), "AA CC 3");
    assert_eq!(edited(|it| assert!(it.retype("BAA", "CC").is_err())), "BAA CCC 3");
    assert_eq!(edited(|it| it.set_variant(four_pegs()).unwrap()), "BAA DDD 4");

    let mut session = editor("BAA", "DDD");
    session.set_variant(Variant::CLASSIC).unwrap();
    assert_eq!(ends(&session), "BAA CCC 3");
}

#[test]
fn changing_the_number_of_disks_and_back_keeps_the_puzzle_and_its_game() {
    for counts in [&[3, 4][..], &[5, 4], &[3, 2, 1, 2, 3, 4], &[1, 6, 4]] {
        let mut session = session("ABCA", "CABC");
        play(&mut session, "AB");
        switch(&mut session, Mode::Edit);
        for &disks in counts {
            session.set_disks(disks).unwrap();
            assert_eq!(session.puzzle().disks(), disks);
        }
        assert_eq!(
            (ends(&session).as_str(), session.save().as_str()),
            ("ABCA CABC 3", "0 1 AB"),
            "{counts:?}"
        );
    }
}

#[test]
fn a_disk_that_comes_back_does_not_undo_a_later_edit() {
    let mut session = editor("ABC", "CAB");
    session.set_disks(2).unwrap();
    session.retype("BB", "CA").unwrap();
    session.set_disks(3).unwrap();
    assert_eq!(ends(&session), "BBB CAA 3");
    session.retype("BBA", "CAC").unwrap();
    [2, 4].into_iter().for_each(|disks| session.set_disks(disks).unwrap());
    assert_eq!(ends(&session), "BBAA CACC 3");
}

#[test]
fn dropping_the_fourth_peg_says_what_merged_and_adding_it_again_parts_them() {
    let mut session = editor("ADC", "DBD");
    session.set_variant(Variant::CLASSIC).unwrap();
    assert_eq!((ends(&session).as_str(), session.view().notice), ("ACC CBC 3", Some(Notice::PegsMerged)));
    session.set_variant(four_pegs()).unwrap();
    assert_eq!((ends(&session).as_str(), session.view().notice), ("ADC DBD 4", None));

    session.retype("ABC", "CBA").unwrap();
    session.set_variant(Variant::CLASSIC).unwrap();
    assert_eq!((ends(&session).as_str(), session.view().notice), ("ABC CBA 3", None));
}

#[test]
fn a_typed_d_brings_a_peg_that_goes_with_it() {
    let mut session = editor("AAA", "CCC");
    session.retype("AAD", "CCC").unwrap();
    assert_eq!((ends(&session).as_str(), session.view().notice), ("AAD CCC 4", Some(Notice::PegAdded)));
    session.retype("ADD", "CCC").unwrap();
    assert_eq!(session.view().notice, None);
    session.retype("AAB", "CCC").unwrap();
    assert_eq!(ends(&session), "AAB CCC 3");

    // Undo brings back why the peg was there, too.
    session.undo();
    assert_eq!(ends(&session), "ADD CCC 4");
    session.retype("ABB", "CCC").unwrap();
    assert_eq!(ends(&session), "ABB CCC 3");
}

#[test]
fn a_fourth_peg_that_was_chosen_stays_without_a_d() {
    let mut session = editor("AAA", "CCC");
    session.retype("AAD", "CCC").unwrap();
    session.retype("AAA", "CCC").unwrap();
    session.set_variant(four_pegs()).unwrap();
    session.retype("AAA", "BBB").unwrap();
    assert_eq!(ends(&session), "AAA BBB 4");
}

#[test]
fn undo_on_a_fresh_link_stops_at_the_linked_puzzle() {
    // The element begins with a stand-in, before it has read its attributes.
    let mut session = editor("AAA", "CCC");
    session.load(puzzle("AAB", "BBA"), Source::Script).unwrap();
    session.forget_edits();
    assert!(!session.view().can_undo);
    session.set_disks(4).unwrap();
    (0..3).for_each(|_| session.undo());
    assert_eq!((ends(&session).as_str(), session.view().can_undo), ("AAB BBA 3", false));
    session.redo(Source::User);
    assert_eq!((ends(&session).as_str(), session.view().can_redo), ("AABB BBAA 3", false));
}
