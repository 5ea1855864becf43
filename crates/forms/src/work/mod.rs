//! Calculations that may take long, as messages that can go to a worker and back.
//!
//! A task holds the engine's input and nothing else. So an edit that does not change that input,
//! such as a new name or another view of a chart, is answered from the earlier results at once.

mod job;

use std::{
    any::{Any, type_name},
    cell::OnceCell,
};

use serde::{Deserialize, Serialize};

pub use self::job::{Job, Progress, Share, SharedJob};

/// Runs one type of job, from bytes to bytes.
pub struct JobKind {
    name: fn() -> &'static str,
    run: fn(&[u8], Share, Progress) -> Option<Vec<u8>>,
}

impl JobKind {
    pub const fn of<J: SharedJob>() -> Self {
        Self {
            name: type_name::<J>,
            run: |input, share, progress| {
                let job = postcard::from_bytes::<J>(input).ok()?;
                postcard::to_allocvec(&job.run_share(share, progress)).ok()
            },
        }
    }
}

/// What a worker is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    kind: String,
    input: Vec<u8>,
}

impl Request {
    fn new<J: SharedJob>(job: &J) -> Self {
        // An input that cannot be written is sent empty, and fails there.
        let input = postcard::to_allocvec(job).unwrap_or_default();
        Self { kind: type_name::<J>().to_owned(), input }
    }

    /// A piece of the job's output, as bytes. `None` if the job is none of these kinds, or cannot be read.
    pub fn run(&self, kinds: &[JobKind], share: Share, progress: Progress) -> Option<Vec<u8>> {
        let kind = kinds.iter().find(|kind| (kind.name)() == self.kind)?;
        (kind.run)(&self.input, share, progress)
    }

    /// `None` if it is for another type of job.
    pub fn job<J: SharedJob>(&self) -> Option<J> {
        (self.kind == type_name::<J>()).then(|| postcard::from_bytes(&self.input).ok())?
    }
}

type AnyOutput = Box<dyn Any + Send + Sync>;

/// A request, and the way to read the reply to it.
#[derive(Clone, Debug)]
pub struct Task {
    pub request: Request,
    /// Only a fold that starts closed shows its output.
    pub is_folded: bool,
    most_shares: usize,
    read_output: fn(&[Vec<u8>]) -> Option<AnyOutput>,
}

impl Task {
    fn new<J: SharedJob>(job: &J, request: Request) -> Self {
        Self {
            request,
            is_folded: J::IS_FOLDED,
            most_shares: job.most_shares(),
            read_output: |pieces| {
                let mut read = Vec::new();
                for bytes in pieces {
                    read.push(postcard::from_bytes(bytes).ok()?);
                }
                Some(Box::new(J::join(read)?))
            },
        }
    }

    /// How many shares to make of it for so many workers. At least one.
    pub fn share_count(&self, workers: usize) -> usize {
        self.most_shares.min(workers).max(1)
    }

    /// With a thread for each share. Progress is that of the first.
    #[cfg(not(target_family = "wasm"))]
    fn run_here(&self, kinds: &[JobKind], progress: Progress) -> Option<Vec<Vec<u8>>> {
        use std::thread;

        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let mut shares =
            Share::all(self.share_count(if self.most_shares > 1 { cores() } else { 1 }));
        let first = shares.next()?;
        thread::scope(|scope| {
            let start = |share| {
                let run = move || self.request.run(kinds, share, &mut |_| ());
                thread::Builder::new().spawn_scoped(scope, run).map_err(|_| run)
            };
            let others: Vec<_> = shares.map(start).collect();
            let first = self.request.run(kinds, first, progress);
            let others = others.into_iter().map(|started| match started {
                Ok(thread) => thread.join().ok()?,
                Err(run) => run(),
            });
            [first].into_iter().chain(others).collect()
        })
    }

    #[cfg(target_family = "wasm")]
    fn run_here(&self, kinds: &[JobKind], progress: Progress) -> Option<Vec<Vec<u8>>> {
        Share::all(1).map(|whole| self.request.run(kinds, whole, progress)).collect()
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.request == other.request
    }
}

/// The latest task of each kind, with its output unless it failed.
#[derive(Default)]
pub struct TaskResults(Vec<(Request, Option<AnyOutput>)>);

impl TaskResults {
    /// `pieces` is `None` for a task that failed, which is then not asked for again.
    pub fn insert(&mut self, task: Task, pieces: Option<&[Vec<u8>]>) {
        self.0.retain(|(older, _)| older.kind != task.request.kind);
        self.0.push((task.request, pieces.and_then(task.read_output)));
    }

    /// Runs a task here and now.
    pub fn run(&mut self, task: Task, kinds: &[JobKind], progress: Progress) {
        let pieces = task.run_here(kinds, progress);
        self.insert(task, pieces.as_deref());
    }
}

/// A job's output is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting;

/// Why it is not.
pub(crate) enum Missing {
    NotRun(Task),
    Failed,
}

/// Gives a solver the results that are at hand, and notes the first that is not.
pub struct Work<'a> {
    results: &'a TaskResults,
    missing: OnceCell<Missing>,
}

impl<'a> Work<'a> {
    pub fn new(results: &'a TaskResults) -> Self {
        Self { results, missing: OnceCell::new() }
    }

    /// The job's output. If it is not there, the solver is called again once it is.
    ///
    /// One solver asks for at most one job of each type, since only the latest of each is kept.
    pub fn output<J: SharedJob>(&self, job: &J) -> Result<&'a J::Output, Waiting> {
        let request = Request::new(job);
        let missing = match self.results.0.iter().find(|(done, _)| *done == request) {
            Some((_, output)) => match output.as_ref().and_then(|output| output.downcast_ref()) {
                Some(output) => return Ok(output),
                None => Missing::Failed,
            },
            None => Missing::NotRun(Task::new(job, request)),
        };
        self.missing.get_or_init(|| missing);
        Err(Waiting)
    }

    pub(crate) fn into_missing(self) -> Option<Missing> {
        self.missing.into_inner()
    }
}
