//! Calculations that may take long, as messages that can go to a worker and back.
//!
//! A task holds the engine's input and nothing else. So an edit that does not change that input,
//! such as a new name or another view of a chart, is answered from the earlier results at once.

use std::{
    any::{Any, type_name},
    cell::OnceCell,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Is told now and then the share of the work that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// A long call of the engine, with its arguments.
pub trait Job: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Only a fold that starts closed shows the output. A solver asks for such jobs last, so that a
    /// program can stop before them.
    const IS_FOLDED: bool = false;

    fn run(&self, progress: Progress) -> Self::Output;
}

/// Runs one type of [`Job`], from bytes to bytes.
pub struct JobKind {
    name: fn() -> &'static str,
    run: fn(&[u8], Progress) -> Option<Vec<u8>>,
}

impl JobKind {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: type_name::<J>,
            run: |input, progress| {
                postcard::to_allocvec(&postcard::from_bytes::<J>(input).ok()?.run(progress)).ok()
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
    /// The job's output as bytes. `None` if the job is none of these kinds, or cannot be read.
    pub fn run<'a>(
        &self,
        kinds: impl IntoIterator<Item = &'a JobKind>,
        progress: Progress,
    ) -> Option<Vec<u8>> {
        let kind = kinds.into_iter().find(|kind| (kind.name)() == self.kind)?;
        (kind.run)(&self.input, progress)
    }

    /// `None` if it is for another type of job.
    pub fn job<J: Job>(&self) -> Option<J> {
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
    read_output: fn(&[u8]) -> Option<AnyOutput>,
}

impl Task {
    fn new<J: Job>(job: &J) -> Self {
        // An input that cannot be written is sent empty, and fails there.
        let input = postcard::to_allocvec(job).unwrap_or_default();
        Self {
            request: Request { kind: type_name::<J>().to_owned(), input },
            is_folded: J::IS_FOLDED,
            read_output: |bytes| Some(Box::new(postcard::from_bytes::<J::Output>(bytes).ok()?)),
        }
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
    /// `output` is `None` for a task that failed, which is then not asked for again.
    pub fn insert(&mut self, task: Task, output: Option<&[u8]>) {
        self.0.retain(|(older, _)| older.kind != task.request.kind);
        self.0.push((task.request, output.and_then(task.read_output)));
    }

    /// Runs a task here and now.
    pub fn run(&mut self, task: Task, kinds: &[JobKind], progress: Progress) {
        let output = task.request.run(kinds, progress);
        self.insert(task, output.as_deref());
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
    pub fn output<J: Job>(&self, job: &J) -> Result<&'a J::Output, Waiting> {
        let task = Task::new(job);
        let missing = match self.results.0.iter().find(|(done, _)| *done == task.request) {
            Some((_, output)) => match output.as_ref().and_then(|output| output.downcast_ref()) {
                Some(output) => return Ok(output),
                None => Missing::Failed,
            },
            None => Missing::NotRun(task),
        };
        self.missing.get_or_init(|| missing);
        Err(Waiting)
    }

    pub(crate) fn into_missing(self) -> Option<Missing> {
        self.missing.into_inner()
    }
}
