//! Factory: turn a name in a file into an object, without the reader of the file knowing its type.
//!
//! Roles: the [`Factory`] is a registry from name to constructor; the product `T` is usually a
//! pointer to a trait object. A new product is one type and one line.
//!
//! Lesson: `design/patterns/factory.md`.
//!
//! ```
//! use std::fmt::Display;
//! use mothloom::patterns::factory::Factory;
//!
//! let labels = Factory::<Box<dyn Display>>::new("label")
//!     .with("price", || Box::new(4.5))
//!     .with("fibre", || Box::new("wool"));
//!
//! assert_eq!(labels.make("Fibre").unwrap().to_string(), "wool");
//! assert_eq!(labels.make("size").err().unwrap().known, ["price", "fibre"]);
//! ```

use std::fmt;

/// A name that nothing was registered under.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownName {
    /// What the factory makes.
    pub product: &'static str,
    /// The name that was asked for.
    pub name: String,
    /// The names that would have worked.
    pub known: Vec<&'static str>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { product, name, known } = self;
        write!(f, "there is no {product} called {name:?}; there are: {}", known.join(", "))
    }
}

impl std::error::Error for UnknownName {}

/// Makes a `T` by name. Letter case in names does not matter.
// ANCHOR: registry
pub struct Factory<T> {
    product: &'static str,
    constructors: Vec<(&'static str, Constructor<T>)>,
}

type Constructor<T> = fn() -> T;
// ANCHOR_END: registry

impl<T> Factory<T> {
    /// An empty factory. `product` is what errors call the things that it makes.
    pub fn new(product: &'static str) -> Self {
        Self { product, constructors: Vec::new() }
    }

    /// Registers a constructor, in place of any that had the same name.
    #[must_use]
    pub fn with(mut self, name: &'static str, constructor: fn() -> T) -> Self {
        match self.position(name) {
            Some(index) => self.constructors[index] = (name, constructor),
            None => self.constructors.push((name, constructor)),
        }
        self
    }

    /// A new product of the named sort.
    pub fn make(&self, name: &str) -> Result<T, UnknownName> {
        match self.position(name) {
            Some(index) => Ok((self.constructors[index].1)()),
            None => Err(UnknownName {
                product: self.product,
                name: name.to_owned(),
                known: self.names().collect(),
            }),
        }
    }

    /// The registered names, first registered first.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.constructors.iter().map(|(name, _)| *name)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.names().position(|known| known.eq_ignore_ascii_case(name))
    }
}

#[cfg(test)]
mod tests;
