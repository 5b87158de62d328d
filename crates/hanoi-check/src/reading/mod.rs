//! Reads a list by its columns.
//!
//! A program prints every move from one template, so a list need not be understood word by word.
//! Text becomes `atoms` and `records`. A `plan` finds the shapes that repeat, and a `template` says
//! which of a shape's columns are the pegs and the disk. `lists` then picks the list out of all
//! that could be moves, and `names` says which peg is which. All of that is settled by the text's
//! opening, so the rest can stream.

mod answer;
mod atoms;
mod lists;
mod names;
mod plan;
mod records;
mod states;
mod template;
mod words;

use std::io::Read;

use hanoi_solver::{Error, ErrorKind, Peg, Place, StreamError, Variant, excerpt};

use self::atoms::Class;
use self::lists::{Selection, refuse_doubt};
use self::names::{Naming, is_number};
use self::plan::{Entry, Kind, Plan, SAMPLE};
use self::records::{Cutting, Record};
use crate::replay::Listed;
use crate::trial::Trial;
use crate::report::{HowRead, Layout};
use crate::{Options, PegBase, Task};

/// A longer text is a plain list: no marked answer is looked for in it.
const HELD_BYTES: u64 = 2 << 20;

/// Reads a list, and gives its moves to a trial.
pub(crate) fn read<'a>(task: Task<'a>, input: &mut dyn Read, options: &Options) -> Result<(Trial<'a>, HowRead), StreamError> {
    let given = options.peg_names.as_deref().map(Naming::given).transpose()?;
    let namings = given.clone().map_or_else(|| Naming::known(task.puzzle()), |given| vec![given]);
    let mut held = Vec::new();
    let is_whole = input.take(HELD_BYTES).read_to_end(&mut held).map_err(StreamError::Read)? < HELD_BYTES as usize;
    let marked = is_whole.then(|| answer::marked(&held)).flatten();
    let (range, is_code) = marked.clone().unwrap_or((0..held.len(), false));
    let breaks = held[..range.start].iter().enumerate().filter(|&(at, &byte)| byte == b'\n' || (byte == b'\r' && held[at + 1] != b'\n'));
    let cutting = Cutting { first_line: 1 + breaks.count() as u64, is_code, ..Cutting::default() };
    let opening = &held[range];

    let known_names = namings.iter().flat_map(|naming| &naming.0).map(|&(name, _)| name).collect();
    let mut plan = Plan::learn(opening, cutting, known_names, task.puzzle())?;
    let mut sample = Sample { is_blank: true, ..Sample::default() };
    let is_whole = plan.read(&mut &opening[..], SAMPLE, &mut |entry, record| Ok(sample.take(entry, record)))? && is_whole;
    // The opening may end within a record.
    sample.entries.truncate(sample.entries.len().saturating_sub(usize::from(!is_whole)));
    let mut selection = Selection::learn(&sample.entries, !is_whole)?;
    let mut learner = selection.clone();
    let list: Vec<Entry> = sample.entries.iter().filter_map(|&entry| learner.includes(&entry).then(|| learner.once(entry))?).collect();
    let moves: Vec<Entry> = list.iter().copied().filter(|entry| entry.kind == Kind::Move).collect();
    if list.is_empty() && !sample.is_blank {
        return Err(Error::from(ErrorKind::NoList).into());
    }

    let mut how = HowRead {
        layout: match () {
            () if plan.states.is_some() => Layout::States,
            () if selection.is_echoed => Layout::Echoed,
            () if marked.is_some() => Layout::MarkedAnswer,
            () => Layout::Plain,
        },
        ..HowRead::default()
    };
    let key = Key::find(task, &moves, namings, options, &sample, &mut how)?;
    if is_whole && moves.len() == list.len() && !list.is_empty() && key.trial(&list).is_some_and(|trial| !trial.passes() && trial.solved_tower().is_none()) {
        refuse_doubt(&sample.entries, &list, &|choice| key.trial(choice).is_some_and(|trial| trial.passes()))?;
        let reversed: Vec<Entry> = list.iter().map(|&entry| Entry { names: [entry.names[1], entry.names[0]], ..entry }).collect();
        how.passes_reversed = task.puzzle().is_some() && key.trial(&reversed).is_some_and(|trial| trial.passes());
    }

    let mut trial = Trial::new(task, key.variant).in_full(options.keep_moves);
    plan.read(&mut opening.chain(input), u64::MAX, &mut |entry, record| {
        let text = || excerpt(record.text_of(record.atoms));
        if !selection.includes(&entry) {
            match entry.kind {
                Kind::Count(count) => how.note_count(count.into(), entry.line, text()),
                _ => how.note_prose(entry.line),
            }
            return Ok(());
        }
        let Some(entry) = selection.once(entry) else { return Ok(()) };
        // Between moves of bare numbers, a lone one is half a move.
        let half = how.counts.last().filter(|(_, line, text)| entry.is_bare_numbers && *line > how.last_line && text.len() == 1);
        if let Some((_, line, text)) = half.filter(|_| how.first.is_some() && trial.is_legal()) {
            return Err(ErrorKind::UnreadableMove { text: text.clone() }.at(Place::Line(*line)));
        }
        match key.listed(&entry) {
            Ok(listed) if entry.kind == Kind::Move => {
                how.note_move(listed, text);
                trial.play(listed);
            }
            // The moves before it have failed already, and that is the verdict.
            _ if !trial.is_legal() => {}
            Err(name) if entry.kind == Kind::Move => return Err(ErrorKind::StrangePeg { found: spelling(record, name) }.at(Place::Line(entry.line))),
            _ if how.layout == Layout::States => return Err(ErrorKind::Leap.at(Place::Line(entry.line))),
            _ => return Err(ErrorKind::UnreadableMove { text: text() }.at(Place::Line(entry.line))),
        }
        Ok(())
    })?;
    selection.rest().and_then(|entry| key.listed(&entry).ok()).into_iter().for_each(|listed| _ = trial.play(listed));
    Ok((trial, how))
}

/// The entries of a text's opening that could be moves.
#[derive(Default)]
struct Sample {
    entries: Vec<Entry>,
    /// How the first few names are written.
    spellings: Vec<(u32, String)>,
    /// Whether the text says nothing, or only that there are no moves: `0`, `[]`.
    is_blank: bool,
}

impl Sample {
    fn take(&mut self, entry: Entry, record: Record) {
        self.is_blank &= entry.kind == Kind::Count(0) || matches!(record.atoms, [only] if only.class == Class::Empty && self.entries.is_empty());
        self.entries.extend(Some(entry).filter(|_| !matches!(entry.kind, Kind::Prose | Kind::Count(_))));
        for name in entry.names {
            if entry.kind == Kind::Move && self.spellings.len() < 64 && self.spelling(name).is_empty() {
                self.spellings.push((name, spelling(record, name)));
            }
        }
    }

    fn spelling(&self, name: u32) -> String {
        self.spellings.iter().find(|(known, _)| *known == name).map(|(_, text)| text.clone()).unwrap_or_default()
    }
}

fn spelling(record: Record, name: u32) -> String {
    record.atoms.iter().rfind(|atom| atom.value == name).map(|atom| excerpt(record.text_of(&[*atom]))).unwrap_or_default()
}

/// What a list's names and numbers stand for.
#[derive(Clone)]
struct Key<'a> {
    task: Task<'a>,
    variant: Variant,
    naming: Naming,
    /// Whether a column that the text does not call the disk is that.
    has_unmarked_disks: bool,
}

impl<'a> Key<'a> {
    fn find(task: Task<'a>, moves: &[Entry], namings: Vec<Naming>, options: &Options, sample: &Sample, how: &mut HowRead) -> Result<Self, Error> {
        let names = || moves.iter().flat_map(|entry| entry.names);
        let (pegs, rules) = task.pegs_and_rules();
        let known = Naming::best(namings, moves, pegs.unwrap_or(4));
        let words = known.clone().unwrap_or_else(|| Naming::by_use(moves));
        let key_for = |base| {
            let naming = words.with_numbers(base);
            let uses_d = names().any(|name| naming.peg_of(name) == Some(Peg::D));
            let variant = Variant::new(pegs.unwrap_or(3 + usize::from(uses_d)), rules)?;
            Ok::<_, Error>(Self { task, variant, naming, has_unmarked_disks: false })
        };
        let is_legal = |base| key_for(base).ok().and_then(|key| key.trial(moves)).is_some_and(|trial| trial.is_legal());
        let base = options.peg_base.unwrap_or_else(|| match names().find(|&name| name == 0 || Some(name as usize) == pegs) {
            Some(0) => PegBase::Zero,
            None if !is_legal(PegBase::One) && is_legal(PegBase::Zero) => PegBase::Zero,
            _ => PegBase::One,
        });
        let mut key = key_for(base)?;
        let spelt = |&(name, _): &(u32, Peg)| sample.spelling(name);
        if known.is_none() && (task.puzzle().is_some() || options.peg_names.is_some()) {
            let names: Vec<String> = words.0.iter().map(spelt).collect();
            let open = Self { task: Task::AnyTower { pegs, rules }, ..key };
            return Err(match open.trial(moves).and_then(|trial| trial.solved_tower()) {
                Some(tower) => ErrorKind::TowerOfUnknownPegs { disks: tower.disks(), from: names[0].clone(), to: names[names.len() - 1].clone(), names },
                None => ErrorKind::UnknownPegs { names },
            }
            .into());
        }
        key.has_unmarked_disks = key.fits_unmarked_disks(moves);
        how.peg_base = names().any(|name| is_number(name) && words.peg_of(name).is_none()).then_some(base);
        for &peg in key.variant.pegs() {
            let name = words.0.iter().filter(|(_, named)| *named == peg).map(spelt).find(|name| !name.is_empty());
            how.peg_names.extend(name.filter(|name| !name.eq_ignore_ascii_case(&peg.to_string())).map(|name| format!("{name} = {peg}")));
        }
        Ok(key)
    }

    /// A column that nearly always fits is the disk, and its misfits are the list's faults.
    fn fits_unmarked_disks(&self, moves: &[Entry]) -> bool {
        let mut trial = Trial::new(self.task, self.variant);
        let mut pairs = Vec::new();
        for (entry, listed) in moves.iter().map_while(|entry| Some((entry, self.listed(entry).ok()?))) {
            let moved = trial.play(Listed { disk: None, ..listed });
            pairs.extend(entry.disk.filter(|_| !entry.disk_is_sure).zip(moved));
        }
        let fits = |numbering: &dyn Fn(u32) -> u32| pairs.iter().filter(|&&(stated, disk)| stated == numbering(disk)).count();
        let sum = pairs.iter().take(3).map(|(stated, disk)| stated + disk);
        let best = sum.map(|sum| fits(&|disk| sum.wrapping_sub(disk))).chain([fits(&|disk| disk), fits(&|disk| disk - 1)]).max();
        // “Move 1 disk” counts the disks, and does not say which.
        let varies = pairs.iter().any(|(stated, _)| *stated != pairs[0].0);
        varies && pairs.len() > 2 && best.unwrap_or(0) * 3 >= pairs.len() * 2
    }

    /// The move, or else the name that is no peg's.
    fn listed(&self, entry: &Entry) -> Result<Listed, u32> {
        let peg = |name| self.naming.peg_of(name).filter(|peg| peg.index() < self.variant.pegs().len()).ok_or(name);
        let disk = entry.disk.filter(|_| entry.disk_is_sure || self.has_unmarked_disks);
        Ok(Listed { from: peg(entry.names[0])?, to: peg(entry.names[1])?, disk, line: entry.line })
    }

    fn trial(&self, moves: &[Entry]) -> Option<Trial<'a>> {
        let mut trial = Trial::new(self.task, self.variant);
        for entry in moves {
            trial.play(self.listed(entry).ok()?);
        }
        Some(trial)
    }
}
