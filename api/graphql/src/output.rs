//! Resolving objects straight to JSON, field by field, and counting the reply as it grows.
//!
//! Finished JSON travels up through async-graphql as `Value::Binary`, which no request can produce.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use upstream::futures_util::future::BoxFuture;
use upstream::{ContainerType, Context, ContextSelectionSet, Response, ServerError, ServerResult, Value};

use crate::collect::{FILLER, fields};

/// How much of a reply has been written. Every request needs an `Arc` of one in its data.
pub struct ReplySize {
    /// Only the request's own thread writes these.
    bytes: AtomicUsize,
    in_finished_roots: AtomicUsize,
    most: AtomicUsize,
}

/// What resolving unwinds with when the reply outgrows its limit.
pub struct TooLarge;

impl ReplySize {
    pub fn new(most: usize) -> Self {
        Self { bytes: AtomicUsize::new(0), in_finished_roots: AtomicUsize::new(0), most: AtomicUsize::new(most) }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// Takes effect at once.
    pub fn limit_to(&self, most: usize) {
        self.most.store(most, Relaxed);
        self.set(self.bytes());
    }

    fn of<'a>(context: &ContextSelectionSet<'a>) -> &'a Self {
        context.data_unchecked::<Arc<Self>>()
    }

    fn set(&self, bytes: usize) {
        self.bytes.store(bytes, Relaxed);
        if bytes > self.most.load(Relaxed) {
            resume_unwind(Box::new(TooLarge));
        }
    }

    /// A root field's value as finished JSON, counted.
    pub fn finish(&self, value: Value) -> Value {
        let json = if let Value::Binary(json) = value {
            json
        } else {
            let mut json = Vec::new();
            write_value(&mut json, &value);
            json.into()
        };
        self.set(self.in_finished_roots.fetch_add(json.len(), Relaxed) + json.len());
        Value::Binary(json)
    }
}

/// Boxed, since types can hold each other.
pub fn resolve_container<'a, T: ContainerType + ?Sized>(
    context: &'a ContextSelectionSet<'a>,
    object: &'a T,
) -> BoxFuture<'a, ServerResult<Value>> {
    Box::pin(async move {
        let mut json = Vec::with_capacity(128);
        write_object(&mut json, context, object, ReplySize::of(context)).await?;
        Ok(Value::Binary(json.into()))
    })
}

/// A list of objects in one buffer, where a `Vec` has a future and a buffer for each.
pub fn resolve_rows<'a, T: ContainerType>(
    context: &'a ContextSelectionSet<'a>,
    rows: &'a [T],
) -> BoxFuture<'a, ServerResult<Value>> {
    Box::pin(async move {
        const USUAL_FIELD: usize = 32;
        let (size, fields) = (ReplySize::of(context), context.item.node.items.len() * rows.len());
        let mut json = Vec::with_capacity(USUAL_FIELD * fields.min(2048) + 2);
        json.push(b'[');
        for (index, row) in rows.iter().enumerate() {
            separate(&mut json);
            write_object(&mut json, &context.with_index(index), row, size).await?;
        }
        json.push(b']');
        Ok(Value::Binary(json.into()))
    })
}

async fn write_object<T: ContainerType + ?Sized>(
    json: &mut Vec<u8>,
    context: &ContextSelectionSet<'_>,
    object: &T,
    size: &ReplySize,
) -> ServerResult<()> {
    let (start, before) = (json.len(), size.bytes());
    json.push(b'{');
    for field in fields(&context.item.node) {
        cardwright_interrupt::point();
        let context = context.with_field(field);
        let value = match field.node.name.node.as_str() {
            "__typename" => Value::String(object.introspection_type_name().into_owned()),
            _ => match object.resolve_field(&context).await {
                Ok(value) => value.unwrap_or_default(),
                Err(error) => fail(&context, &T::type_name(), error)?,
            },
        };
        write_key(json, &field.node.response_key().node);
        write_value(json, &value);
        size.set(before + json.len() - start);
    }
    json.push(b'}');
    Ok(())
}

/// Records a field's error. The field is then null or, if it cannot be, its parent fails with a blank error.
fn fail(context: &Context<'_>, parent: &str, error: ServerError) -> ServerResult<Value> {
    context.add_error(if error.path.is_empty() { context.set_error_path(error) } else { error });
    let parent = context.schema_env.registry.types.get(parent);
    let field = parent.and_then(|parent| parent.field_by_name(&context.item.node.name.node));
    if field.is_some_and(|field| field.ty.ends_with('!')) { Err(ServerError::new("", None)) } else { Ok(Value::Null) }
}

/// Takes out what only served the executor: blank errors, those that validation found twice, and fillers.
pub fn tidy(response: &mut Response, most_errors: usize) {
    fn drop_fillers(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.shift_remove(FILLER);
                fields.values_mut().for_each(drop_fillers);
            }
            Value::List(items) => items.iter_mut().for_each(drop_fillers),
            _ => {}
        }
    }
    drop_fillers(&mut response.data);
    for error in std::mem::take(&mut response.errors) {
        if response.errors.len() < most_errors && !error.message.is_empty() && !response.errors.contains(&error) {
            response.errors.push(error);
        }
    }
}

pub fn write_value(json: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Binary(finished) => json.extend_from_slice(finished),
        Value::List(items) => {
            json.push(b'[');
            for item in items {
                separate(json);
                write_value(json, item);
            }
            json.push(b']');
        }
        Value::Object(fields) => {
            json.push(b'{');
            for (key, field) in fields {
                separate(json);
                serde_json::to_writer(&mut *json, key.as_str()).expect("a string is JSON");
                json.push(b':');
                write_value(json, field);
            }
            json.push(b'}');
        }
        scalar => serde_json::to_writer(json, scalar).expect("a scalar is JSON"),
    }
}

/// A GraphQL name needs no escaping.
fn write_key(json: &mut Vec<u8>, key: &str) {
    separate(json);
    json.push(b'"');
    json.extend_from_slice(key.as_bytes());
    json.extend_from_slice(b"\":");
}

fn separate(json: &mut Vec<u8>) {
    if !matches!(json.last(), Some(b'[' | b'{')) {
        json.push(b',');
    }
}
