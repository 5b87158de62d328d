use fastrand::Rng;
use hanoi_solver::{Arrangement, Count, Format, Move, Peg, Puzzle, Route, Rules, Solution, Variant};
use hanoi_test_support::oracle::{play, random_puzzle, variant, variants};

const WORD_BOUNDARIES: [usize; 12] = [2, 15, 17, 63, 64, 65, 66, 127, 128, 129, 130, 1000];

/// The textbook's gathering, a disk at a time.
fn gather(pegs: &[Peg], mut target: Peg) -> Count {
    let mut moves = Count::ZERO;
    for (below, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            moves.set_bit(below as u64, true);
            target = peg.third(target);
        }
    }
    moves
}

fn random_below(random: &mut Rng, bound: &Count) -> Count {
    Count::new((0..=bound.bits() / 32 + 1).map(|_| random.u32(..)).collect()) % bound
}

fn tower_on_four_pegs(disks: usize) -> Puzzle {
    Puzzle::new(
        Arrangement::tower(disks, Peg::C),
        Arrangement::tower(disks, Peg::A),
        variant(4, Rules::Classic),
    )
    .unwrap()
}

fn small_solutions(random: &mut Rng) -> Vec<Solution> {
    let mut solutions = vec![tower_on_four_pegs(17).solve().unwrap()];
    for _ in 0..20 {
        solutions.extend(variants().map(|variant| random_puzzle(random, 5, variant).solve().unwrap()));
        solutions.push(random_puzzle(random, 6, Variant::CLASSIC).solve_by(Route::Twice).unwrap());
    }
    solutions
}

#[test]
fn word_parallel_lengths_equal_the_disk_by_disk_ones() {
    let mut random = Rng::with_seed(2);
    for disks in WORD_BOUNDARIES.repeat(40) {
        let puzzle = random_puzzle(&mut random, disks, Variant::CLASSIC);
        let (start, goal): (Vec<_>, Vec<_>) =
            (puzzle.start().pegs().collect(), puzzle.goal().pegs().collect());
        let Some(below) = (0..disks).rfind(|&at| start[at] != goal[at]) else { continue };
        let (from, to, start, goal) = (start[below], goal[below], &start[..below], &goal[..below]);
        let lengths = puzzle.route_lengths().unwrap();
        assert_eq!(lengths.once, gather(start, from.third(to)) + 1u32 + gather(goal, from.third(to)));
        assert_eq!(lengths.twice, gather(start, to) + (Count::ONE << below) + 1u32 + gather(goal, from));
        assert_eq!(*puzzle.solve().unwrap().length(), lengths.into_shortest());
    }
}

#[test]
fn random_access_agrees_with_the_stream_everywhere() {
    let mut random = Rng::with_seed(3);
    for solution in small_solutions(&mut random) {
        let moves: Vec<Move> = solution.moves().collect();
        let mut state = solution.puzzle().start().clone();
        for (position, &step) in moves.iter().enumerate() {
            assert_eq!(solution.state_at(&position.into()).unwrap(), state);
            assert_eq!(solution.move_at(&position.into()).unwrap(), step);
            let end = random.usize(position..=moves.len());
            assert!(
                solution
                    .moves_between(&position.into(), &end.into())
                    .unwrap()
                    .eq(moves[position..end].iter().copied())
            );
            state.apply(step);
        }
        assert_eq!(solution.state_at(solution.length()).unwrap(), state);
        assert!(solution.move_at(solution.length()).is_err());
    }
}

#[test]
fn a_seek_in_a_huge_solution_lands_on_a_shortest_path() {
    let mut random = Rng::with_seed(4);
    for (disks, variant) in
        WORD_BOUNDARIES.into_iter().flat_map(|disks| variants().map(|variant| (disks, variant)))
    {
        let three_pegs = !variant.has_four_pegs();
        let puzzle =
            if three_pegs { random_puzzle(&mut random, disks, variant) } else { tower_on_four_pegs(disks) };
        let solution = puzzle.solve().unwrap();
        for _ in 0..4 {
            let position = random_below(&mut random, &(solution.length() + 1u32));
            let state = solution.state_at(&position).unwrap();
            let end = solution.end_of_range(&position, Some(&50u32.into()));
            let mut pegs: Vec<Peg> = state.pegs().collect();
            solution.moves_between(&position, &end).unwrap().for_each(|step| play(&mut pegs, step, variant));
            assert!(solution.state_at(&end).unwrap().pegs().eq(pegs));
            if three_pegs {
                assert_eq!(
                    puzzle.resumed_from(state.clone()).distance().unwrap(),
                    solution.length() - &position
                );
                assert_eq!(
                    Puzzle::new(puzzle.start().clone(), state, variant).unwrap().distance().unwrap(),
                    position
                );
            }
        }
    }
}

#[test]
fn block_listings_equal_moves_written_one_by_one() {
    let mut random = Rng::with_seed(5);
    let [classic, cyclic, adjacent, _] = variants();
    let puzzles = [(18, classic), (12, cyclic), (11, adjacent), (1, classic)]
        .map(|(disks, it)| random_puzzle(&mut random, disks, it));
    for puzzle in puzzles.into_iter().chain([tower_on_four_pegs(90), Puzzle::parse("AB", "AB").unwrap()]) {
        let solution = puzzle.solve().unwrap();
        let skip = random_below(&mut random, &(solution.length() / 4u32 + 1u32));
        let stream = solution.moves_between(&skip, &(solution.length() - &skip)).unwrap();
        let each = |line: fn(Move) -> String| stream.clone().map(line).collect::<Vec<_>>();
        for (format, expected) in [
            (Format::Words, each(|it| format!("{} from {} to {}\n", it.disk, it.from, it.to)).concat()),
            (Format::Arrows, each(|it| format!("{}->{}\n", it.from, it.to)).concat()),
            (Format::Numbers, each(|it| format!("{} {}\n", it.from.index() + 1, it.to.index() + 1)).concat()),
            (
                Format::Json,
                format!(
                    "[{}]\n",
                    each(|it| format!("[{},{},{}]", it.disk, it.from.index(), it.to.index())).join(",")
                ),
            ),
        ] {
            let mut written = Vec::new();
            stream.clone().write(format, &mut written).unwrap();
            assert!(written == expected.as_bytes(), "{puzzle:?} as {format:?}");
        }
    }
}
