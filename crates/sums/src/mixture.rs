//! Adds up weights by number, with no hashing and no comparing.

use super::weights::floored;

/// Weights of a few among many numbered things.
#[derive(Default)]
pub struct Mixture {
    /// By number.
    weights: Vec<f64>,
    /// The numbers that have any weight, in the order in which they got it.
    present: Vec<u32>,
}

impl Mixture {
    /// Adds some numbers' chances, times `scale`. All of these are above 0.
    #[inline(never)]
    pub fn add(&mut self, chances: &[(u32, f64)], scale: f64) {
        for &(number, chance) in chances {
            if number as usize >= self.weights.len() {
                self.weights.resize(2 * number as usize + 1, 0.0);
            }
            let weight = &mut self.weights[number as usize];
            if *weight == 0.0 {
                self.present.push(number);
            }
            *weight += chance * scale;
        }
    }

    /// Each number with its weight, floored. It leaves the mixture empty.
    pub fn take(&mut self) -> Vec<(u32, f64)> {
        let take =
            |&number: &u32| (number, floored(std::mem::take(&mut self.weights[number as usize])));
        let taken = self.present.iter().map(take).collect();
        self.present.clear();
        taken
    }
}

/// Three numbers, and their weight.
pub type Row = ([u32; 3], f64);

/// The rows by one of their numbers, from the least up. Equals keep their order.
#[must_use]
pub fn sorted_rows(rows: &[Row], column: usize) -> Vec<Row> {
    let number = |row: &Row| row.0[column] as usize;
    let (least, most) = rows
        .iter()
        .map(number)
        .fold((usize::MAX, 0), |(least, most), number| (least.min(number), most.max(number)));
    let mut places = vec![0_u32; (most + 1).saturating_sub(least)];
    for row in rows {
        places[number(row) - least] += 1;
    }
    let mut before = 0;
    for place in &mut places {
        before += std::mem::replace(place, before);
    }
    let mut sorted = rows.to_vec();
    for row in rows {
        let place = &mut places[number(row) - least];
        sorted[*place as usize] = *row;
        *place += 1;
    }
    sorted
}
