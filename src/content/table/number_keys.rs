//! Declares a struct of numbers once: each field with its key, unit, range and default.

use super::TableReader;

/// A struct that [`number_keys`] declared. Its `Default` is what a table with no keys gives.
pub trait NumberKeys: Default {
    /// Whether any key has no default.
    const HAS_REQUIRED_KEY: bool;

    /// These numbers, changed by whichever of them `table` sets.
    fn with_numbers(self, table: &mut TableReader<'_, '_>) -> Self;
}

/// Each line is `"key" => field: Unit, LOW..=HIGH, default N;`, in the units of the file. A key
/// with no default is required. Fields that are not numbers follow in a block of their own.
macro_rules! number_keys {
    ($(#[$doc:meta])* $name:ident {
        $($key:literal => $field:ident: $unit:ty, $low:literal..=$high:literal
            $(, default $default:literal)?;)*
    } $(and { $($other:ident: $type:ty = $value:expr;)* })?) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            $(pub $field: $unit,)*
            $($(pub $other: $type,)*)?
        }

        impl Default for $name {
            fn default() -> Self {
                use $crate::content::units::Unit;
                Self {
                    $($field: Unit::from_number(0.0 $(+ f64::from($default))?),)*
                    $($($other: $value,)*)?
                }
            }
        }

        impl $crate::content::table::NumberKeys for $name {
            const HAS_REQUIRED_KEY: bool = $(stringify!($($default)?).is_empty())||*;

            fn with_numbers(mut self, table: &mut $crate::content::table::TableReader<'_, '_>) -> Self {
                $(
                    if stringify!($($default)?).is_empty() {
                        table.require($key, concat!($key, " = ", $high));
                    }
                    let range = f64::from($low)..=f64::from($high);
                    self.$field = table.number($key, range).unwrap_or(self.$field);
                )*
                self
            }
        }
    };
}
pub(in crate::content) use number_keys;

impl TableReader<'_, '_> {
    /// The numbers in the `[key]` table, which may be left out if they all have defaults.
    pub fn section<T: NumberKeys>(&mut self, key: &'static str) -> T {
        if T::HAS_REQUIRED_KEY {
            self.require(key, &format!("[{key}]"));
        }
        self.tables(key, 1, |table| T::default().with_numbers(table)).pop().unwrap_or_default()
    }
}
