//! Orders pieces of data so that each has much in common with those just before it.
//!
//! Pieces are compared by their runs of a few bytes. The next piece is always the one with the
//! largest share of its runs in the window, which is the last few kilobytes of the order so far.

use std::collections::VecDeque;

/// The bytes in a run.
const RUN: usize = 6;
/// In bytes.
const WINDOW: usize = 28_000;
/// Added to each piece's length, so that tiny pieces do not always win.
const EXTRA_LENGTH: usize = 100;
/// A run that more pieces have is always in the window, and so says nothing.
const MOST_PIECES: usize = 1000;

/// The places of all `pieces`, in their new order.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let mut scores = Scores::new(pieces);
    let share = |scores: &Scores, piece: usize| {
        scores.weights[piece] / (pieces[piece].len() + EXTRA_LENGTH) as u64
    };
    let mut waiting: Vec<usize> = (0..pieces.len()).collect();
    let (mut order, mut window, mut bytes) = (Vec::new(), VecDeque::new(), 0);
    while let Some(best) = (0..waiting.len()).max_by_key(|&at| share(&scores, waiting[at])) {
        let piece = waiting.swap_remove(best);
        order.push(piece);
        window.push_back(piece);
        scores.enter(piece);
        bytes += pieces[piece].len();
        while bytes > WINDOW
            && let Some(oldest) = window.pop_front()
        {
            scores.leave(oldest);
            bytes -= pieces[oldest].len();
        }
    }
    order
}

/// A run of bytes that several pieces have.
struct Run {
    pieces: Vec<usize>,
    /// A rare run counts for more, since a common one may be in the window whatever the order.
    weight: u64,
    /// How many of its pieces are in the window.
    in_window: usize,
}

struct Scores {
    runs: Vec<Run>,
    /// For each piece, its places in `runs`.
    runs_of: Vec<Vec<usize>>,
    /// For each piece, the weight of its runs that are in the window.
    weights: Vec<u64>,
}

impl Scores {
    fn new(pieces: &[&[u8]]) -> Self {
        let mut found = Vec::new();
        for (piece, bytes) in pieces.iter().enumerate() {
            let as_number =
                |run: &[u8]| run.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
            found.extend(bytes.windows(RUN).map(|run| (as_number(run), piece)));
        }
        found.sort_unstable();
        found.dedup();
        let (mut runs, mut runs_of) = (Vec::new(), vec![Vec::new(); pieces.len()]);
        for same in found.chunk_by(|one, other| one.0 == other.0) {
            if (2..=MOST_PIECES).contains(&same.len()) {
                let pieces: Vec<usize> = same.iter().map(|it| it.1).collect();
                pieces.iter().for_each(|&piece| runs_of[piece].push(runs.len()));
                let weight = (1e6 / (pieces.len() as f64).sqrt()) as u64;
                runs.push(Run { pieces, weight, in_window: 0 });
            }
        }
        Self { runs, runs_of, weights: vec![0; pieces.len()] }
    }

    fn enter(&mut self, piece: usize) {
        for &place in &self.runs_of[piece] {
            let run = &mut self.runs[place];
            run.in_window += 1;
            if run.in_window == 1 {
                run.pieces.iter().for_each(|&other| self.weights[other] += run.weight);
            }
        }
    }

    fn leave(&mut self, piece: usize) {
        for &place in &self.runs_of[piece] {
            let run = &mut self.runs[place];
            run.in_window -= 1;
            if run.in_window == 0 {
                run.pieces.iter().for_each(|&other| self.weights[other] -= run.weight);
            }
        }
    }
}
