//! A filter is two lists, so every filter has the same form.

use crate::Recipe;

// ANCHOR: filter
pub struct Filter {
    pub wanted: Vec<&'static str>,
    pub unwanted: Vec<&'static str>,
}

impl Filter {
    pub fn accepts(&self, recipe: &Recipe) -> bool {
        let has = |food| recipe.foods.contains(food);
        self.wanted.iter().all(has) && !self.unwanted.iter().any(has)
    }
}
// ANCHOR_END: filter
