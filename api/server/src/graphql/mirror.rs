//! Objects of the API that show a plain result of the application, field for field.

use super::scalars::Json;

pub trait Mirror<Source> {
    fn of(source: Source) -> Self;
}

/// Declares each object with its descriptions, and how it is made from the type after `of`.
macro_rules! mirror {
    ($($(#[$about:meta])* $name:ident of $source:path { $($(#[$doc:meta])* $field:ident: $shown:ty,)* })*) => {$(
        #[derive(async_graphql::SimpleObject)]
        $(#[$about])*
        pub struct $name {
            $($(#[$doc])* $field: $shown,)*
        }

        impl Mirror<$source> for $name {
            fn of(source: $source) -> Self {
                Self { $($field: Mirror::of(source.$field),)* }
            }
        }
    )*};
}
pub(super) use mirror;

macro_rules! as_they_are {
    ($($plain:ty),*) => {$(
        impl Mirror<Self> for $plain {
            fn of(source: Self) -> Self {
                source
            }
        }
    )*};
}
as_they_are!(bool, i32, i64, u32, usize, f64, String);

impl Mirror<serde_json::Value> for Json {
    fn of(source: serde_json::Value) -> Self {
        Self(source)
    }
}

impl<Source, Shown: Mirror<Source>> Mirror<Vec<Source>> for Vec<Shown> {
    fn of(source: Vec<Source>) -> Self {
        source.into_iter().map(Shown::of).collect()
    }
}

impl<Source, Shown: Mirror<Source>> Mirror<Option<Source>> for Option<Shown> {
    fn of(source: Option<Source>) -> Self {
        source.map(Shown::of)
    }
}
