//! A filter is a tree, with one type for each rule of the grammar.

use crate::Recipe;

// ANCHOR: expressions
pub trait Expression {
    fn interpret(&self, recipe: &Recipe) -> bool;
}

struct Has(&'static str);

impl Expression for Has {
    fn interpret(&self, recipe: &Recipe) -> bool {
        recipe.foods.contains(&self.0)
    }
}

struct Or(Box<dyn Expression>, Box<dyn Expression>);

impl Expression for Or {
    fn interpret(&self, recipe: &Recipe) -> bool {
        self.0.interpret(recipe) || self.1.interpret(recipe)
    }
}
// ANCHOR_END: expressions

struct And(Box<dyn Expression>, Box<dyn Expression>);

impl Expression for And {
    fn interpret(&self, recipe: &Recipe) -> bool {
        self.0.interpret(recipe) && self.1.interpret(recipe)
    }
}

struct Not(Box<dyn Expression>);

impl Expression for Not {
    fn interpret(&self, recipe: &Recipe) -> bool {
        !self.0.interpret(recipe)
    }
}

pub fn rice_without_egg() -> impl Expression {
    And(Box::new(Has("rice")), Box::new(Not(Box::new(Has("egg")))))
}

// ANCHOR: change
pub fn beans_or_rice_without_egg() -> impl Expression {
    Or(Box::new(Has("beans")), Box::new(rice_without_egg()))
}
// ANCHOR_END: change
