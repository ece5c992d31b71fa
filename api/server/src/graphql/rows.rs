//! Long lists of objects, resolved without a task and a map for every item.

use std::borrow::Cow;

use async_graphql::parser::types::{Field, Selection};
use async_graphql::registry::Registry;
use async_graphql::resolver_utils::ContainerType;
use async_graphql::{Context, ContextSelectionSet, Name, OutputType, Positioned, ServerResult, Value};
use async_graphql_value::RAW_VALUE_TOKEN;

/// To a client this is a `Vec<T>`. If only plain scalars are asked of it, their resolvers write straight to JSON.
pub struct Rows<T>(pub Vec<T>);

impl<T> FromIterator<T> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: ContainerType> OutputType for Rows<T> {
    fn type_name() -> Cow<'static, str> {
        Vec::<T>::type_name()
    }

    fn qualified_type_name() -> String {
        Vec::<T>::qualified_type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        Vec::<T>::create_type_info(registry)
    }

    async fn resolve(&self, context: &ContextSelectionSet<'_>, field: &Positioned<Field>) -> ServerResult<Value> {
        match self.to_json(context).await {
            Some(json) => Ok(Value::Object([(Name::new(RAW_VALUE_TOKEN), Value::String(json))].into())),
            None => Box::pin(self.0.resolve(context, field)).await,
        }
    }
}

impl<T: ContainerType> Rows<T> {
    /// `None` for whatever needs the usual way, a failing field included.
    async fn to_json(&self, context: &ContextSelectionSet<'_>) -> Option<String> {
        let columns = columns(context)?;
        let mut json = Vec::with_capacity(32 * columns.len() * self.0.len() + 2);
        json.push(b'[');
        for (row, item) in self.0.iter().enumerate() {
            json.extend_from_slice(if row == 0 { b"{" } else { b",{" });
            for (at, column) in columns.iter().enumerate() {
                // A GraphQL name needs no escaping.
                let parts = [if at == 0 { "\"" } else { ",\"" }, &column.item.node.response_key().node, "\":"];
                parts.iter().for_each(|part| json.extend_from_slice(part.as_bytes()));
                serde_json::to_writer(&mut json, &item.resolve_field(column).await.ok()??).ok()?;
            }
            json.push(b'}');
        }
        json.push(b']');
        String::from_utf8(json).ok()
    }
}

/// The selected fields, unless there is a fragment, a directive, a nested selection or a repeated key.
fn columns<'a>(context: &'a ContextSelectionSet<'a>) -> Option<Vec<Context<'a>>> {
    let mut columns: Vec<Context<'a>> = Vec::with_capacity(context.item.node.items.len());
    for selection in &context.item.node.items {
        let Selection::Field(field) = &selection.node else { return None };
        let key = &field.node.response_key().node;
        let is_plain = field.node.directives.is_empty() && field.node.selection_set.node.items.is_empty();
        if !is_plain || columns.iter().any(|column| column.item.node.response_key().node == *key) {
            return None;
        }
        columns.push(context.with_field(field));
    }
    Some(columns)
}
