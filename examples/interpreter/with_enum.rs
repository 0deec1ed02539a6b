//! The same tree as one enum, with one variant for each rule of the grammar.

use crate::Recipe;

// ANCHOR: enum
pub enum Filter {
    Has(&'static str),
    Not(Box<Filter>),
    And(Box<Filter>, Box<Filter>),
    Or(Box<Filter>, Box<Filter>),
}

impl Filter {
    pub fn accepts(&self, recipe: &Recipe) -> bool {
        match self {
            Self::Has(food) => recipe.foods.contains(food),
            Self::Not(inner) => !inner.accepts(recipe),
            Self::And(left, right) => left.accepts(recipe) && right.accepts(recipe),
            Self::Or(left, right) => left.accepts(recipe) || right.accepts(recipe),
        }
    }
}
// ANCHOR_END: enum

pub fn rice_without_egg() -> Filter {
    let no_egg = Filter::Not(Box::new(Filter::Has("egg")));
    Filter::And(Box::new(Filter::Has("rice")), Box::new(no_egg))
}

pub fn beans_or_rice_without_egg() -> Filter {
    Filter::Or(Box::new(Filter::Has("beans")), Box::new(rice_without_egg()))
}
