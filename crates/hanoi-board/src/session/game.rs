//! A player's attempt: the moves made, those undone, and how far the goal is from each.

use std::cell::OnceCell;

use hanoi_solver::{Arrangement, Illegal, Move, Peg, Puzzle};

use super::Cursor;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    /// The beginning of a shortest solution of the puzzle.
    origin: Cursor,
    entries: Vec<Entry>,
    /// The moves made. Entries that end later have been undone, in whole or in part.
    position: u128,
    pub hints: u32,
}

/// One step of undo.
#[derive(Clone, Debug)]
struct Entry {
    /// The position after it.
    end: u128,
    turn: Turn,
    /// Whether this or any earlier entry was made for the player.
    assisted: bool,
}

/// What one entry of the history did.
#[derive(Clone, Debug)]
pub(crate) enum Turn {
    /// The way on is found when it is first needed, because on four pegs that takes a search.
    Own { step: Move, after: Arrangement, way_on: OnceCell<Cursor> },
    /// Moves made for the player, from this place on a shortest way.
    Assisted(Cursor),
}

impl Game {
    pub fn new(origin: Cursor) -> Self {
        Self { origin, entries: Vec::new(), position: 0, hints: 0 }
    }

    pub fn origin(&self) -> &Cursor {
        &self.origin
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.origin.puzzle()
    }

    pub fn position(&self) -> u128 {
        self.position
    }

    /// The moves in the history, undone ones included.
    pub fn length(&self) -> u128 {
        self.entries.last().map_or(0, |entry| entry.end)
    }

    pub fn state(&self) -> Arrangement {
        match self.leading_to(self.position) {
            Some((Turn::Own { after, .. }, _)) => after.clone(),
            _ => self.way_on().state(),
        }
    }

    /// A shortest way from here to the goal.
    pub fn way_on(&self) -> Cursor {
        self.way_from(self.position)
    }

    /// The move that follows a position in the history.
    pub fn move_at(&self, position: u128) -> Option<Move> {
        match self.leading_to(position.checked_add(1)?)? {
            (Turn::Own { step, .. }, _) => Some(*step),
            (Turn::Assisted(way), moves) => way.advanced(moves - 1).next_move(),
        }
    }

    /// The moves by which the best finish from a position exceeds the minimum.
    pub fn wasted_at(&self, position: u128) -> u128 {
        position + self.way_from(position).remaining() - self.origin.length()
    }

    /// The latest position, up to the present, that lies on a shortest path.
    pub fn last_optimal(&self) -> u128 {
        let sound = self
            .entries
            .partition_point(|entry| entry.end <= self.position && self.wasted_at(entry.end) == 0);
        self.beginning_of(sound)
    }

    /// The turns before a position, each with the moves of it that lie before there.
    pub fn turns_until(&self, position: u128) -> impl Iterator<Item = (&Turn, u128)> {
        self.entries.iter().enumerate().map_while(move |(index, entry)| {
            let moves = entry.end.min(position).saturating_sub(self.beginning_of(index));
            (moves > 0).then_some((&entry.turn, moves))
        })
    }

    pub fn is_solved(&self) -> bool {
        self.position > 0 && self.state() == *self.puzzle().goal()
    }

    /// Whether there is anything to go on with.
    pub fn is_under_way(&self) -> bool {
        self.length() > 0 && !self.is_solved()
    }

    pub fn is_assisted(&self) -> bool {
        self.entry_before(self.position).is_some_and(|index| self.entries[index].assisted)
    }

    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let mut after = self.state();
        let step = self.puzzle().variant().check_move(&after, from, to)?;
        after.apply(step);
        let known = match self.leading_to(self.position) {
            Some((Turn::Own { way_on, .. }, _)) => way_on.get().cloned(),
            _ => Some(self.way_on()),
        };
        let way_on = known
            .filter(|way| way.next_move() == Some(step))
            .map_or_else(OnceCell::new, |way| way.advanced(1).into());
        self.push(1, Turn::Own { step, after, way_on });
        self.position += 1;
        Ok(step)
    }

    /// Adds some moves along the shortest way as one entry, still to be made by seeking.
    pub fn plan_assistance(&mut self, moves: u128) {
        let way = self.way_on();
        if moves.min(way.remaining()) > 0 {
            self.push(moves.min(way.remaining()), Turn::Assisted(way));
        }
    }

    pub fn seek(&mut self, position: u128) {
        self.position = position.min(self.length());
    }

    /// The position that undoing one entry leads to.
    pub fn before_last_entry(&self) -> u128 {
        self.entry_before(self.position).map_or(0, |index| self.beginning_of(index))
    }

    /// The position that redoing one entry leads to.
    pub fn after_next_entry(&self) -> u128 {
        self.entry_before(self.position + 1).map_or(self.position, |index| self.entries[index].end)
    }

    /// Forgets everything past the present position.
    pub fn drop_future(&mut self) {
        self.entries.truncate(self.entry_before(self.position).map_or(0, |index| index + 1));
        if let Some(last) = self.entries.last_mut() {
            last.end = self.position;
        }
    }

    fn push(&mut self, moves: u128, turn: Turn) {
        self.drop_future();
        let assisted = self.is_assisted() || matches!(turn, Turn::Assisted(_));
        self.entries.push(Entry { end: self.position + moves, turn, assisted });
    }

    fn beginning_of(&self, entry: usize) -> u128 {
        entry.checked_sub(1).map_or(0, |before| self.entries[before].end)
    }

    /// The entry that holds the move just before a position.
    fn entry_before(&self, position: u128) -> Option<usize> {
        let index = self.entries.partition_point(|entry| entry.end < position);
        (position > 0 && index < self.entries.len()).then_some(index)
    }

    /// The turn that holds the move just before a position, and its moves up to there.
    fn leading_to(&self, position: u128) -> Option<(&Turn, u128)> {
        self.entry_before(position)
            .map(|index| (&self.entries[index].turn, position - self.beginning_of(index)))
    }

    fn way_from(&self, position: u128) -> Cursor {
        match self.leading_to(position) {
            None => self.origin.clone(),
            Some((Turn::Own { after, way_on, .. }, _)) => {
                way_on.get_or_init(|| self.origin.rerouted(after)).clone()
            }
            Some((Turn::Assisted(way), moves)) => way.advanced(moves),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn moves_along_the_known_path_need_no_new_search() {
        let origin = Cursor::shortest(&Puzzle::parse("BDAACCDCBB", "CBBBCDBDBC").unwrap()).unwrap();
        let mut game = Game::new(origin.clone());
        while let Some(step) = game.way_on().next_move() {
            game.play(step.from, step.to).unwrap();
            assert!(Rc::ptr_eq(&origin.solution, &game.way_on().solution));
        }
        assert_eq!(game.position(), 32);
    }
}
