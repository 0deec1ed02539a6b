//! What the balance has to be. `design/balance.md` says the same in words.

use super::Row;

const FIRST_CLOTH: usize = 6;
/// The most that the steady bot's rate may fall from one level to the next.
const CLIFF: usize = 25;

/// A line for each target that the results miss.
pub fn misses(rows: &[Row]) -> Vec<String> {
    let mut misses = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (is_first, is_last) = (index == 0, index + 1 == rows.len());
        let (steady, before) = (row.steady.cleared, rows[index.saturating_sub(1)].steady.cleared);
        let cutting_pays =
            row.worth_of_cutting.is_some_and(|(speed, score)| speed >= 2.0 && score >= 2.0);
        let targets = [
            ("idle loses every time", row.idle.lost == 100),
            ("novice clears the first level", !is_first || row.novice.cleared >= 90),
            ("novice clears it on gentle", row.novice_gentle.cleared > 50),
            ("steady clears the first level", !is_first || steady >= 95),
            ("steady finds the last level hard but fair", !is_last || (30..=60).contains(&steady)),
            ("steady meets no cliff", steady + CLIFF >= before),
            ("steady takes 45 to 120 seconds", (45.0..=120.0).contains(&row.steady.seconds)),
            ("master clears it", row.master.cleared >= 90),
            ("master clears it on fierce", row.master_fierce.cleared >= 50),
            ("master wins each medal", row.master.medals.iter().all(|&runs| runs >= 10)),
            ("cutting pays", row.is_boss || cutting_pays),
            (
                "holding throw wins nothing",
                index < FIRST_CLOTH || row.still.cleared + row.sweeper.cleared == 0,
            ),
        ];
        misses.extend(
            targets
                .iter()
                .filter(|(_, met)| !met)
                .map(|(target, _)| format!("{}: {target}", row.id)),
        );
    }
    misses
}
