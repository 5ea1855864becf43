//! What a game says of a long call: how to run it, and how to divide it.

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

/// One of the equal shares into which a job is divided.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Share {
    /// From 0.
    pub index: usize,
    pub count: usize,
}

impl Share {
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| Self { index, count })
    }

    /// Works out this share of a list. The items are dealt in turn, since their cost often grows along it.
    pub fn of_list<T, R>(
        self,
        items: &[T],
        progress: Progress,
        work: impl Fn(&T, Progress) -> R,
    ) -> Vec<R> {
        let own = items.iter().skip(self.index).step_by(self.count.max(1));
        let count = own.len() as f64;
        let work = |(index, item): (usize, &T)| {
            progress(index as f64 / count);
            work(item, &mut |done| progress((index as f64 + done) / count))
        };
        own.enumerate().map(work).collect()
    }

    /// Puts the shares of a list back in its order.
    pub fn join_lists<R>(shares: Vec<Vec<R>>) -> Vec<R> {
        let mut shares: Vec<_> = shares.into_iter().map(Vec::into_iter).collect();
        (0..shares.len()).cycle().map_while(|index| shares[index].next()).collect()
    }
}

/// A [`Job`] that several workers can do at once. Its output is the same for any number of them.
pub trait SharedJob: Serialize + DeserializeOwned {
    type Piece: Serialize + DeserializeOwned;
    type Output: Send + Sync + 'static;

    /// As for a [`Job`].
    const IS_FOLDED: bool = false;

    /// How many workers it can keep busy.
    fn most_shares(&self) -> usize;

    fn run_share(&self, share: Share, progress: Progress) -> Self::Piece;

    /// Runs on the page's own thread, and so must be quick. `None` if a piece is missing.
    fn join(pieces: Vec<Self::Piece>) -> Option<Self::Output>;
}

impl<J: Job> SharedJob for J {
    type Piece = J::Output;
    type Output = J::Output;

    const IS_FOLDED: bool = <J as Job>::IS_FOLDED;

    fn most_shares(&self) -> usize {
        1
    }

    fn run_share(&self, _: Share, progress: Progress) -> J::Output {
        self.run(progress)
    }

    fn join(mut pieces: Vec<J::Output>) -> Option<J::Output> {
        pieces.pop()
    }
}
