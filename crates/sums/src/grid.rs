//! A table in one allocation.

use std::ops::{Index, IndexMut};

/// Indexing it gives a row.
pub(crate) struct Grid<T> {
    cells: Vec<T>,
    columns: usize,
}

impl<T> Grid<T> {
    #[inline]
    pub(crate) fn from_fn(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            cells.extend((0..columns).map(|column| cell(row, column)));
        }
        Self { cells, columns }
    }

    /// A grid of the same shape.
    pub(crate) fn zeros(&self) -> Grid<f64> {
        Grid { cells: vec![0.0; self.cells.len()], columns: self.columns }
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    #[inline]
    fn index(&self, row: usize) -> &[T] {
        &self.cells[row * self.columns..][..self.columns]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.columns..][..self.columns]
    }
}
