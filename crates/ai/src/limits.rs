//! What a search may use. The caller supplies it all, since nothing here reads a clock or starts a
//! thread.

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The most memory that it may use, in bytes.
    pub memory: usize,
    /// The search calls this often. Once it returns true, the search gives its best answer so far.
    pub stop: &'a dyn Fn() -> bool,
    pub threads: Threads,
}

impl<'a> Limits<'a> {
    /// Limits for a search on the calling thread alone.
    pub const fn new(memory: usize, stop: &'a dyn Fn() -> bool) -> Self {
        Self { memory, stop, threads: Threads::ONE }
    }
}

/// The threads that share a long search. With more than one, a proven value is still the same, but
/// which values are proven within a given effort can vary from run to run.
#[derive(Clone, Copy)]
pub struct Threads {
    pub count: usize,
    pub run: Run,
}

/// Given a count, calls the first function on this thread and the second on each of the others, and
/// returns once they all have.
pub type Run = fn(usize, &mut dyn FnMut(), &(dyn Fn() + Sync));

impl Threads {
    pub const ONE: Self = Self { count: 1, run: |_, lead, _| lead() };

    pub(crate) fn share(self, mut lead: impl FnMut(), help: impl Fn() + Sync) {
        (self.run)(self.count, &mut lead, &help);
    }
}
