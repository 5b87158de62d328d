//! A small map from the reader's keys, which are hashes already.

/// Sorted by key. The standard maps would add several times as much to the wasm.
#[derive(Clone, Default)]
pub(super) struct Keyed<T>(pub Vec<(u32, T)>);

impl<T: Default> Keyed<T> {
    pub fn get(&self, key: u32) -> Option<&T> {
        self.place_of(key).ok().map(|at| &self.0[at].1)
    }

    pub fn entry(&mut self, key: u32) -> &mut T {
        let at = self.place_of(key).unwrap_or_else(|at| {
            self.0.insert(at, (key, T::default()));
            at
        });
        &mut self.0[at].1
    }

    fn place_of(&self, key: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(known, _)| known)
    }
}
