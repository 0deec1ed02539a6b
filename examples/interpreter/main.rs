//! Interpreter: a filter for recipes is a sentence in a small language, kept as a tree.

mod with_enum;
mod with_pattern;
mod without_pattern;

use with_pattern::Expression;

struct Recipe {
    name: &'static str,
    foods: &'static [&'static str],
}

const RECIPES: [Recipe; 4] = [
    Recipe { name: "fried rice", foods: &["rice", "egg"] },
    Recipe { name: "risotto", foods: &["rice", "cheese"] },
    Recipe { name: "bean salad", foods: &["beans", "egg"] },
    Recipe { name: "toast", foods: &["bread"] },
];

fn names(accepts: impl Fn(&Recipe) -> bool) -> Vec<&'static str> {
    RECIPES.into_iter().filter(accepts).map(|recipe| recipe.name).collect()
}

/// What the two lists, the trait objects and the enum find.
fn rice_without_egg() -> [Vec<&'static str>; 3] {
    let lists = without_pattern::Filter { wanted: vec!["rice"], unwanted: vec!["egg"] };
    let (objects, variants) = (with_pattern::rice_without_egg(), with_enum::rice_without_egg());
    [
        names(|recipe| lists.accepts(recipe)),
        names(|recipe| objects.interpret(recipe)),
        names(|recipe| variants.accepts(recipe)),
    ]
}

/// What the trait objects and the enum find. The two lists cannot hold this filter.
fn beans_or_rice_without_egg() -> [Vec<&'static str>; 2] {
    let objects = with_pattern::beans_or_rice_without_egg();
    let variants = with_enum::beans_or_rice_without_egg();
    [names(|recipe| objects.interpret(recipe)), names(|recipe| variants.accepts(recipe))]
}

fn main() {
    let [lists, objects, variants] = rice_without_egg();
    println!("rice and not egg");
    println!("  two lists: {lists:?}\n  objects:   {objects:?}\n  an enum:   {variants:?}");
    let [objects, variants] = beans_or_rice_without_egg();
    println!("beans or (rice and not egg)");
    println!("  objects:   {objects:?}\n  an enum:   {variants:?}");
}

#[test]
fn every_way_finds_the_same_recipes() {
    assert_eq!(rice_without_egg(), [["risotto"]; 3]);
}

#[test]
fn a_tree_can_forbid_egg_in_one_branch_only() {
    assert_eq!(beans_or_rice_without_egg(), [["risotto", "bean salad"]; 2]);
}
