//! `hide`: whatever a user does, nothing that it takes away comes into view.

use std::collections::BTreeSet;

use fastrand::Rng;
use hanoi_board::Session;
use hanoi_board::explain::calls::Calls;
use hanoi_board::explain::map::Map;
use hanoi_board::scene::{Paint, Point};
use hanoi_board::session::edits::{self, Difficulty};
use hanoi_board::session::{ActivityView, Event, Mode, Outcome, Side, Source, Watched};
use hanoi_check::{Finding, Options, Verdict};
use hanoi_solver::{Count, ErrorKind, Peg, Puzzle, Route, Variant};

use crate::support::*;

const WORDS: [&str; 5] = ["hint", "finish", "new", "minimum", "remaining"];
const MODES: [Mode; 3] = [Mode::Play, Mode::Edit, Mode::Watch];

/// What an author has set besides `hide`.
#[derive(Debug)]
struct Figure {
    puzzle: Puzzle,
    mode: Mode,
    programme: Watched,
}

impl Figure {
    fn open(&self, hide: &str) -> Session {
        let mut session = session_of(self.puzzle.clone());
        match self.programme {
            Watched::Shortest => session.present_route(Route::Shortest).unwrap(),
            Watched::Once => session.present_route(Route::Once).unwrap(),
            Watched::Twice => session.present_route(Route::Twice).unwrap(),
            Watched::List => session.present_list(&mut &b"A->C\nC->B"[..], Options::default()).unwrap(),
        }
        session.set_mode(self.mode, Source::Script).unwrap();
        session.hide(hide).unwrap();
        session
    }

    /// Whether the author has put this on show, which makes it no secret.
    fn shows(&self, session: &Session, watched: Watched) -> bool {
        self.mode == Mode::Watch && self.programme == watched && self.puzzle == *session.puzzle()
    }
}

/// A thing to hide, the words that take it away in docs/embedding.md, and whether it is in view.
type Secret = (&'static str, &'static str, bool);

/// Reads the data that reach the screen, and not the offers, which are what is on trial.
fn secrets(session: &mut Session, map: &Map, figure: &Figure) -> Vec<Secret> {
    let (events, view, mode) = (session.take_events(), session.view(), session.mode());
    let (calls, overlay, report) = (session.calls(), map.overlay(session), session.list_report());
    let on_route = mode == Mode::Watch && view.watched != Watched::List;
    let may_solve = figure.shows(session, Watched::Shortest);
    let lists_ahead = !session.listed_moves(view.position, 1).is_empty();
    let saving = |skip: u32| session.moves_to_save(&skip.into(), &Count::ONE).map(drop);
    let (saves, past_the_end) = (saving(0).is_ok(), saving(u32::MAX));
    let names_length = |refusal| refusal != Err(ErrorKind::Hidden.into());
    let tells_length =
        names_length(past_the_end) || (on_route && names_length(session.go_to_move(&u32::MAX.into())));

    let mut findings = report.as_ref().map_or_else(Vec::new, |report| report.findings.clone());
    let mut faults = report.as_ref().map_or_else(Vec::new, |report| report.faults.clone());
    let (mut hinted, mut counted, mut outcome, mut length) = (false, false, None, None);
    match view.activity {
        ActivityView::Play { remaining, wasted, last_cost, hint, hints, outcome: won, .. } => {
            (hinted, outcome) = (hint.is_some() || hints > 0, won);
            counted = remaining.or(wasted).or(last_cost).is_some();
        }
        ActivityView::Watch { length: moves, remarks, faults: marked, .. } => {
            length = moves;
            findings.extend(remarks);
            faults.extend(marked);
        }
        ActivityView::Edit { .. } => {}
    }
    let finds = |wanted: fn(&Finding) -> bool| findings.iter().any(wanted);
    // The search's front is dots of the same paint.
    let is_long = |(from, to): &(Point, Point)| from.distance(*to) > 1.0;
    let is_played_back = |event: &Event| matches!(event, Event::Moved { source: Source::Playback, .. });
    vec![
        ("a hint", "hint", hinted),
        ("a hint's arrow", "hint", !segments(&session.scene(Side::Start, true), Paint::Good).is_empty()),
        ("the map's way on", "hint", !on_route && !segments(&overlay, Paint::Good).is_empty()),
        ("the call stack", "hint", !on_route && matches!(calls, Calls::Stack { .. })),
        ("the search", "hint minimum", map.view(session).visited.is_some()),
        ("the argument", "hint finish minimum", session.argument().routes.is_some()),
        ("the other route", "hint finish minimum", segments(&overlay, Paint::Focus).iter().any(is_long)),
        ("the judge", "finish minimum", view.offers.judge),
        ("a watched route", "finish", on_route && !figure.shows(session, view.watched)),
        ("the solution in Set up", "finish", mode == Mode::Edit && lists_ahead && !may_solve),
        ("a saved solution", "finish", saves && !may_solve),
        ("moves made for the player", "finish", mode == Mode::Play && events.iter().any(is_played_back)),
        ("another puzzle", "new", figure.mode != Mode::Edit && *session.puzzle() != figure.puzzle),
        ("a new puzzle in Play", "new", mode == Mode::Play && events.contains(&Event::Changed)),
        ("Set up", "new", figure.mode != Mode::Edit && view.modes.contains(&Mode::Edit)),
        ("the minimum", "minimum", view.minimum.is_some()),
        ("a perfect game", "minimum", outcome == Some(Outcome::Perfect)),
        ("a route's length", "minimum", on_route && length.is_some()),
        ("a route's rows", "minimum", (on_route || mode == Mode::Edit) && lists_ahead),
        ("a length in a refusal", "minimum", tells_length),
        ("an optimal verdict", "minimum", report.as_ref().is_some_and(|it| it.verdict == Verdict::Optimal)),
        ("an optimal finding", "minimum", finds(|it| *it == Finding::Optimal)),
        ("a list's minimum", "minimum", finds(|it| matches!(it, Finding::MovesAndMinimum { .. }))),
        ("an optimal part", "minimum remaining", finds(|it| matches!(it, Finding::OptimalUpTo { .. }))),
        ("a better move", "hint remaining", faults.iter().any(|fault| fault.better.is_some())),
        ("a better move in words", "hint remaining", finds(|it| matches!(it, Finding::BetterMove { .. }))),
        ("the moves left", "remaining", counted),
        ("the rows of a finish", "remaining", mode == Mode::Play && view.playing && lists_ahead),
        ("a wasted move", "remaining", finds(|it| matches!(it, Finding::FirstWasted { .. }))),
        ("the way to a wasted move", "remaining", faults.iter().any(|fault| !fault.illegal)),
    ]
}

/// Anything that a user can ask for, whether or not it is on offer.
fn act(session: &mut Session, map: &mut Map, random: &mut Rng) {
    let (puzzle, position) = (session.puzzle().clone(), random.u128(..10));
    let (side, peg) = (random.choice([Side::Start, Side::Goal]).unwrap(), Peg::ALL[random.usize(..3)]);
    let route = random.choice([Route::Shortest, Route::Once, Route::Twice]).unwrap();
    match random.u8(..30) {
        0..=3 => _ = session.set_mode(random.choice(MODES).unwrap(), Source::User),
        4 | 5 => [peg, Peg::ALL[random.usize(..3)]].into_iter().for_each(|peg| session.tap(side, peg)),
        // A player who knows the answer.
        6 => puzzle.resumed_from(session.state()).solve().unwrap().moves().for_each(|step| {
            session.make_move(step.from, step.to, Source::User);
        }),
        7 => session.undo(),
        8 => session.redo(Source::User),
        9 => session.restart(Source::User),
        10 => _ = session.resume(),
        11 => _ = session.seek(position, Source::User),
        12 => _ = session.return_to_shortest_path(),
        13 => _ = session.hint(Source::User),
        14 => _ = session.play(Source::User),
        15 => _ = session.step_call(random.choice(STRIDES).unwrap()),
        16 => _ = session.watch_route(route, position),
        17 | 18 => _ = session.check_list(&mut any_list(&puzzle, random).as_bytes(), Options::default()),
        19 | 20 => session.watch_list(position),
        21 => session.forget_list(),
        22 => _ = session.go_to_move(&position.into()),
        23 => map.toggle_search(session),
        24 => match random.u8(..6) {
            0 => _ = session.challenge(Difficulty::Easy, &mut generator(random)),
            1 => _ = session.load(edits::swapped(&puzzle).unwrap(), Source::User),
            2 => _ = session.retype("AAB", "BBA"),
            3 => _ = session.set_disks(random.usize(1..5)),
            4 => _ = session.set_variant(random.choice(three_peg_variants()).unwrap()),
            _ => {
                map.point_at(MAP_SIZE * random.f64());
                _ = map.put(session, Some(side));
            }
        },
        25 => session.pause(),
        _ => _ = session.tick(0.5),
    }
    map.follow(session);
}

/// An empty, unreadable or optimal list, or one that goes on past the goal.
fn any_list(puzzle: &Puzzle, random: &mut Rng) -> String {
    let optimal = as_list(puzzle.solve().unwrap().moves());
    match random.u8(..5) {
        0 => String::new(),
        1 => "A->B\nA->Z".into(),
        2 => optimal + &as_list(puzzle.variant().legal_moves(puzzle.goal()).take(1)),
        _ => optimal,
    }
}

#[test]
fn no_actions_of_a_user_reveal_what_is_hidden() {
    let mut random = Rng::with_seed(8);
    let (mut sought, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for subset in 0..1 << WORDS.len() {
        let hidden: Vec<_> =
            (0..WORDS.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| WORDS[bit]).collect();
        let programmes = [Watched::Shortest, Watched::Once, Watched::Twice, Watched::List];
        for (mode, programme) in MODES.into_iter().flat_map(|mode| programmes.map(|it| (mode, it))) {
            let figure = Figure { puzzle: any_puzzle(3, Variant::CLASSIC, &mut random), mode, programme };
            let mut session = figure.open(&hidden.join(" "));
            let mut map = map_of(&session);
            for action in 0..150 {
                for (what, words, in_view) in secrets(&mut session, &map, &figure) {
                    let is_hidden = words.split(' ').any(|word| hidden.contains(&word));
                    assert!(
                        !(in_view && is_hidden),
                        "{what} despite {hidden:?} after {action} actions: {figure:?}"
                    );
                    sought.insert(what);
                    seen.extend(in_view.then_some(what));
                }
                act(&mut session, &mut map, &mut random);
            }
        }
    }
    // A secret that never shows, even where it may, has not been tested.
    assert_eq!(seen, sought);
}

#[test]
fn a_misspelt_word_hides_everything_until_it_is_corrected() {
    let [mut misspelt, mut all, none] = [0; 3].map(|_| session("AAA", "CCC"));
    all.hide(&WORDS.join(" ")).unwrap();
    assert!(misspelt.hide("hint minimun").is_err());
    assert_eq!(misspelt.view().offers, all.view().offers);
    misspelt.hide("").unwrap();
    assert_eq!(misspelt.view().offers, none.view().offers);
}

#[test]
fn the_authors_mode_works_with_everything_hidden() {
    let open = |mode| {
        let mut session =
            Figure { puzzle: puzzle("AAB", "BBA"), mode, programme: Watched::Once }.open(&WORDS.join(" "));
        switch(&mut session, Mode::Play);
        switch(&mut session, mode);
        session
    };
    let mut watching = open(Mode::Watch);
    watching.play(Source::User).unwrap();
    settle(&mut watching);
    assert_eq!((watching.position(), watching.view().state.as_str()), (7, "BBA"));
    let mut editing = open(Mode::Edit);
    editing.retype("AB", "CC").unwrap();
    assert_eq!(*editing.puzzle(), puzzle("AB", "CC"));
}
