//! Learns the shapes of a text's records from its opening, and then says what any record is.

use std::io::Read;

use hanoi_solver::{Error, Puzzle, StreamError};
use rustc_hash::FxHashMap;

use super::atoms::{ARROW, Atom, BACK_ARROW, COLON, Class, OPEN, STOP};
use super::records::{Cutting, Record, Runs};
use super::states::States;
use super::template::{Context, ENOUGH_ROWS, Evidence, Table, Template};
use super::words::Role;

/// The records to learn from, and the most rows of one shape that are compared.
pub(super) const SAMPLE: u64 = 16 << 10;
const MOST_ROWS: usize = 256;

/// What a record is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    Move,
    /// It mentions a move, and is about the puzzle: `Move 3 disks from A to C`.
    Title,
    /// It nearly fits the list.
    Spoilt,
    Count(u32),
    #[default]
    Prose,
}

/// A record, as it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub kind: Kind,
    pub line: u64,
    /// The names of the peg left and the peg reached, as their atoms' values.
    pub names: [u32; 2],
    pub disk: Option<u32>,
    pub disk_is_sure: bool,
    pub is_bare_numbers: bool,
    /// Stands for the words and marks up to the pegs.
    pub wording: u32,
}

#[derive(Default)]
struct Shape {
    width: usize,
    rows: Vec<Atom>,
    template: Option<Template>,
}

impl Shape {
    fn height(&self) -> usize {
        self.rows.len() / self.width
    }

    fn last_row(&self) -> &[Atom] {
        &self.rows[self.rows.len() - self.width..]
    }
}

#[derive(Default)]
pub(super) struct Plan {
    cutting: Cutting,
    /// Where the text lists arrangements, and no moves.
    pub states: Option<States>,
    context: Context,
    shapes: FxHashMap<u32, Shape>,
    /// A row of the shape that the list is mostly written in, and the names that recur in its pegs' columns.
    main: Vec<Atom>,
    names: Vec<u32>,
}

impl Plan {
    pub fn learn(opening: &[u8], cutting: Cutting, known_names: Vec<u32>, puzzle: Option<&Puzzle>) -> Result<Self, StreamError> {
        let mut plan = Self { cutting, context: Context { known_names, ..Context::default() }, ..Self::default() };
        let (mut states, mut changes, Self { context, shapes, main: example, names, .. }) = (States::new(puzzle), 0, &mut plan);
        let mut headers = Vec::new();
        cutting.for_each(&mut &opening[..], SAMPLE, &mut |record @ Record { atoms, .. }| {
            states.take(record, &mut |entry| changes += usize::from(entry.kind == Kind::Move));
            context.has_stacks |= atoms.iter().any(|atom| atom.class == Class::Empty);
            let shape = shapes.entry(key_of(atoms)).or_default();
            headers.extend(header_of(record).map(|header| (header, atoms[0].line, shape.rows.is_empty())));
            shape.width = atoms.len();
            shape.rows.extend_from_slice(if shape.height() < MOST_ROWS { atoms } else { &[] });
            Ok(())
        })?;
        // What looks like a header again, or among like rows, is a move between pegs of those names.
        if let [(header, line, true)] = &headers[..] {
            (context.header, context.header_line) = (header.clone(), *line);
        }
        context.has_stacks |= changes >= ENOUGH_ROWS && states.is_unbroken();
        for shape in shapes.values_mut() {
            shape.template = Table { atoms: &shape.rows, width: shape.width, context }.template();
        }

        let rank = |shape: &Shape| (shape.height().min(ENOUGH_ROWS), shape.template.map(|it| it.evidence), shape.height());
        let main = shapes.values().filter(|shape| shape.template.is_some()).max_by_key(|shape| rank(shape));
        let (_, evidence, height) = main.map_or((0, None, 0), rank);
        if let Some((shape, template)) = main.filter(|_| height > 1).and_then(|shape| Some((shape, shape.template?))) {
            *example = shape.last_row().to_vec();
            let mentions = || shape.rows.chunks(shape.width).flat_map(|row| template.pegs.map(|at| row[at].value));
            for name in mentions() {
                names.extend(Some(name).filter(|name| !names.contains(name) && mentions().filter(|it| it == name).count() > 1));
            }
        }
        let is_run = |shape: &Shape| shape.template.is_none() && shape.last_row().iter().rev().take_while(|atom| atom.is_value()).count() > 3;
        let has_even_runs = !context.has_stacks && evidence != Some(Evidence::Link) && height < 2 * ENOUGH_ROWS && shapes.values().any(is_run);
        let runs = if !context.header.is_empty() { Runs::None } else if has_even_runs { Runs::All } else { Runs::Marked };
        if cutting.runs == Runs::Marked && runs != Runs::Marked {
            return Self::learn(opening, Cutting { runs, ..cutting }, plan.context.known_names, puzzle);
        }
        plan.states = (context.has_stacks && height * 4 < changes.min(MOST_ROWS)).then(|| States::new(puzzle));
        Ok(plan)
    }

    /// Reads up to `most` records, and returns whether those were all.
    pub fn read(&mut self, input: &mut dyn Read, most: u64, visit: &mut dyn FnMut(Entry, Record) -> Result<(), Error>) -> Result<bool, StreamError> {
        let mut states = self.states.clone();
        self.cutting.for_each(input, most, &mut |record| {
            let Some(states) = &mut states else { return visit(Entry { line: record.atoms[0].line, ..self.entry_of(record) }, record) };
            let mut visited = Ok(());
            states.take(record, &mut |entry| visited = visited.clone().and_then(|()| visit(entry, record)));
            visited
        })
    }

    fn entry_of(&mut self, record @ Record { atoms, .. }: Record) -> Entry {
        // Endless prose must not take endless memory.
        if self.shapes.len() > 2 * SAMPLE as usize {
            self.shapes.retain(|_, shape| shape.height() > 1);
        }
        let shape = self.shapes.entry(key_of(atoms)).or_default();
        if shape.width != atoms.len() {
            let template = Table { atoms, width: atoms.len(), context: &self.context }.template();
            *shape = Shape { width: atoms.len(), rows: atoms.to_vec(), template };
        }
        // Any sentence has two words where a list of named pegs has those.
        let is_strange = |at: &usize| atoms[*at].class == Class::Word && !self.names.contains(&atoms[*at].value);
        let template = shape.template.filter(|it| self.names.len() < 3 || !it.pegs.iter().all(is_strange));
        let is_common = shape.height() >= ENOUGH_ROWS;
        let is_like_main = is_common && (atoms.len() == self.main.len() && self.missing_words(atoms).0 == 0);
        let entry = |kind| Entry { kind, ..Entry::default() };
        match template {
            _ if atoms[0].line == self.context.header_line => entry(Kind::Prose),
            Some(template) if is_like_main => read_move(Kind::Move, atoms, 0, template),
            _ if let Some(count) = stated_count(record) => entry(Kind::Count(count)),
            _ if let Some(entry) = self.after_prompt(record).filter(|_| !is_common) => entry,
            Some(template) => read_move(if is_title(record) { Kind::Title } else { Kind::Move }, atoms, 0, template),
            None if !is_title(record) && self.nearly_fits(record, is_common) => entry(Kind::Spoilt),
            None => entry(Kind::Prose),
        }
    }

    /// A prompt often runs into the first move, so records are aligned from the right.
    fn after_prompt(&self, record @ Record { atoms, .. }: Record) -> Option<Entry> {
        (1..atoms.len()).find_map(|begin| {
            let shape = self.shapes.get(&key_of(&atoms[begin..])).filter(|shape| shape.height() > 1 && shape.width == atoms.len() - begin)?;
            let template = shape.template?;
            let is_fixed = |at: &usize| atoms[begin + at].class == Class::Word && !template.pegs.contains(at);
            let fixed = || (0..shape.width).filter(is_fixed);
            let is_like = |row: &[Atom]| fixed().all(|at| row[at].value == atoms[begin + at].value);
            let is_wordy = fixed().count() > 1;
            let is_apart = atoms[begin].has(COLON | STOP) || !atoms[begin - 1].is_value();
            let is_new_bracket = atoms[begin].has(OPEN) && !shape.last_row()[0].has(OPEN);
            let has_pegs = self.names.len() < 3 || template.pegs.iter().all(|at| self.names.contains(&atoms[begin + at].value));
            let is_move = has_pegs && (is_wordy || (is_apart && !is_new_bracket && !is_title(record)));
            (is_move && shape.rows.chunks(shape.width).any(is_like)).then(|| read_move(Kind::Move, atoms, begin, template))
        })
    }

    /// How many of the main shape's own words a record lacks, counted from either end, and how many there are.
    fn missing_words(&self, atoms: &[Atom]) -> (usize, usize) {
        let words = self.main.iter().enumerate().filter(|(_, word)| word.class == Class::Word && !self.names.contains(&word.value));
        words.fold((0, 0), |(missing, all), (at, word)| {
            let is_at = |at: usize| atoms.get(at).is_some_and(|atom| atom.value == word.value);
            let is_there = is_at(at) || is_at((at + atoms.len()).wrapping_sub(self.main.len()));
            (missing + usize::from(!is_there), all + 1)
        })
    }

    /// Whether a record that is no move was meant as one.
    fn nearly_fits(&self, record @ Record { atoms, .. }: Record, is_common: bool) -> bool {
        let count = |holds: &dyn Fn(&Atom) -> bool| atoms.iter().filter(|atom| holds(atom)).count();
        let is_name = |atom: &Atom| if self.names.len() < 3 { atom.is_value() } else { self.names.contains(&atom.value) };
        let is_link = |role| matches!(role, Role::From | Role::To);
        let is_linked = |(at, atom): (usize, &Atom)| {
            let has_arrow = atom.has(BACK_ARROW) || (record.after(at).has(ARROW | BACK_ARROW) && !record.after(at).has(OPEN));
            is_name(atom) && (has_arrow || is_link(atom.cue) || (at + 2 == atoms.len() && is_link(record.after(at).role)))
        };
        let is_short = atoms.len() <= self.main.len() + 2 || count(&Atom::is_wordy) <= 3;
        let (missing, words) = self.missing_words(atoms);
        // Among terse moves, a terse line that names a peg is one of them, unless it shows the disks.
        let shows_disks = is_common || self.context.has_stacks || record.next.has(COLON) || count(&|atom| atom.has(COLON)) > 0;
        let is_like_main = match words {
            0 | 1 => !shows_disks && count(&Atom::is_wordy) <= 1 && count(&is_name) > 0,
            _ => missing * 4 <= words && atoms.len() + 2 * count(&is_name).min(1) >= self.main.len(),
        };
        is_like_main || (is_short && atoms.iter().enumerate().any(is_linked))
    }
}

fn mix(key: u32, part: u32) -> u32 {
    (key.rotate_left(7) ^ part).wrapping_mul(0x9e37_79b1)
}

fn key_of(atoms: &[Atom]) -> u32 {
    atoms.iter().enumerate().fold(atoms.len() as u32, |key, (at, atom)| mix(key, atom.form(at)))
}

/// The move whose template's columns begin at an atom.
fn read_move(kind: Kind, atoms: &[Atom], begin: usize, template: Template) -> Entry {
    let pegs = template.pegs.map(|at| begin + at);
    let words = atoms[..=pegs[0].max(pegs[1])].iter().enumerate();
    let is_fixed = |at, atom: &Atom| atom.class == Class::Word && !pegs.contains(&at);
    Entry {
        kind,
        line: 0,
        names: pegs.map(|at| atoms[at].value),
        disk: template.disk.map(|at| atoms[begin + at].value),
        disk_is_sure: template.disk_is_sure,
        is_bare_numbers: template.evidence == Evidence::BareNumbers,
        wording: words.fold(1, |key, (at, atom)| mix(key, if is_fixed(at, atom) { atom.value } else { atom.form(at) })),
    }
}

/// The role of each cell, if a record is the header of a table of moves.
fn header_of(Record { atoms, is_whole_line, .. }: Record) -> Option<Vec<Role>> {
    let cells = usize::from(atoms[atoms.len() - 1].cell) + 1;
    let mut roles = vec![Role::Unknown; if cells > 1 { cells } else { atoms.len().min(4) }];
    for (at, atom) in atoms.iter().enumerate().rev() {
        let role = roles.get_mut(if cells > 1 { atom.cell.into() } else { at });
        let is_in_key = !atom.is_value() || (atom.class == Class::Number && at > 0 && atom.span[0] == atoms[at - 1].span[1]);
        let role = role.filter(|_| is_in_key && !atom.has(ARROW | COLON))?;
        if let key @ (Role::From | Role::To | Role::Disk | Role::Aside) = atom.role.as_key() {
            *role = key;
        }
    }
    let is_once = |wanted| roles.iter().filter(|&&role| role == wanted).count() == 1;
    (is_whole_line && is_once(Role::From) && is_once(Role::To)).then_some(roles)
}

/// Whether a line is about the puzzle, whatever move it mentions.
fn is_title(Record { atoms, next, .. }: Record) -> bool {
    let counts_disks = |pair: &[Atom]| match (pair[0].role, pair[1].role) {
        (Role::Disks, next) => next == Role::From,
        (_, next) => next == Role::Disks && pair[0].class == Class::Number && pair[0].value > 1 && pair[0].cue == Role::Unknown,
    };
    let announces = next.has(COLON) && !atoms.iter().any(|atom| atom.role == Role::Disk);
    let has_topic = atoms.len() > 2 && atoms[..2].iter().any(|atom| atom.role == Role::Topic);
    has_topic || announces || atoms.windows(2).any(counts_disks)
}

/// A lone integer, or one in a few words such as “total”.
fn stated_count(Record { atoms, next, is_whole_line, .. }: Record) -> Option<u32> {
    let mut values = atoms.iter().filter(|atom| atom.is_value());
    let count = values.next().filter(|first| first.class == Class::Number && first.cue == Role::Unknown)?;
    let says = |role| atoms.iter().any(|atom| atom.role == role);
    let is_total = says(Role::Total) && !says(Role::Disks) && !says(Role::Disk) && atoms.len() <= 8;
    let is_lone = atoms.len() == 1 && !count.has(OPEN);
    (is_whole_line && values.next().is_none() && !next.has(COLON) && (is_total || is_lone)).then_some(count.value)
}
