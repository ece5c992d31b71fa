//! Running a request. One that is known to be valid goes straight to its root fields, since async-graphql has no way
//! to skip all of its checks, and those that it keeps cost more than many a request's work.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use upstream::extensions::Extensions;
use upstream::futures_util::FutureExt;
use upstream::indexmap::IndexMap;
use upstream::parser::types::{ExecutableDocument, Field, OperationType};
use upstream::registry::Registry;
use upstream::{
    ContainerType, Context, ContextSelectionSet, EmptySubscription, ObjectType, OutputType, Positioned, QueryEnv,
    QueryEnvInner, Request, Response, Schema, SchemaEnv, ServerError, ServerResult, Value,
};

use crate::collect::{chosen, fields, take_collected};

pub struct Executor<Query, Mutation> {
    schema: Schema<Lender<Query>, Mutation, EmptySubscription>,
    parts: Parts,
}

/// What a resolver's context needs, and only async-graphql can make.
#[derive(Clone)]
struct Parts {
    schema_env: SchemaEnv,
    extensions: Extensions,
}

impl<Query: ObjectType + Default + 'static, Mutation: ObjectType + Default + 'static> Executor<Query, Mutation> {
    /// `any_query` is a valid query with a field of `Query`'s own. It is not answered.
    pub fn new(any_query: &str) -> Self {
        // No extensions: any at all moves every field to a slower path.
        let schema = Schema::new(Lender::default(), Mutation::default(), EmptySubscription);
        let lent = Arc::new(OnceLock::<Parts>::new());
        schema.execute(Request::new(any_query).data(lent.clone())).now_or_never();
        Self { parts: lent.get().expect("the query is valid").clone(), schema }
    }

    pub fn sdl(&self) -> String {
        self.schema.sdl()
    }

    /// Validates a request and its collected document, and runs it.
    pub async fn execute(&self, mut request: Request, document: ExecutableDocument) -> Response {
        request.set_parsed_query(document);
        Box::pin(self.schema.execute(request)).await
    }

    /// The same, where the caller knows that validation would find nothing.
    pub async fn execute_valid(&self, request: Request, document: ExecutableDocument) -> Response {
        let is_introspection = |field: &Positioned<Field>| matches!(&*field.node.name.node, "__schema" | "__type");
        let wanted = request.operation_name.as_deref();
        if chosen(&document, wanted).is_ok_and(|it| fields(&it.node.selection_set.node).any(is_introspection)) {
            return self.execute(request, document).await;
        }
        let operation = take_collected(document).expect("a document has an operation");
        let env = QueryEnv::new(QueryEnvInner {
            extensions: self.parts.extensions.clone(),
            variables: request.variables,
            operation_name: request.operation_name,
            operation,
            fragments: Default::default(),
            uploads: Vec::new(),
            session_data: Arc::default(),
            query_data: Arc::new(request.data),
            http_headers: Default::default(),
            introspection_mode: request.introspection_mode,
            errors: Default::default(),
        });
        let context = env.create_context(&self.parts.schema_env, None, &env.operation.node.selection_set, None);
        let data = match env.operation.node.ty {
            OperationType::Query => resolve_roots(&context, &Query::default()).await,
            OperationType::Mutation => Box::pin(resolve_roots(&context, &Mutation::default())).await,
            OperationType::Subscription => {
                return Response::from_errors(vec![ServerError::new("there are no subscriptions", None)]);
            }
        };
        let mut response = Response::new(data);
        response.errors.append(&mut env.errors.lock().unwrap_or_else(std::sync::PoisonError::into_inner));
        response
    }
}

/// In order. As in async-graphql, a field that fails is left out.
async fn resolve_roots<T: ContainerType>(context: &ContextSelectionSet<'_>, root: &T) -> Value {
    let mut resolved = IndexMap::new();
    for field in fields(&context.item.node) {
        let value = match field.node.name.node.as_str() {
            "__typename" => Ok(Some(Value::String(T::type_name().into_owned()))),
            _ => root.resolve_field(&context.with_field(field)).await,
        };
        match value {
            Ok(value) => drop(resolved.insert(field.node.response_key().node.clone(), value.unwrap_or_default())),
            Err(error) => context.add_error(error),
        }
    }
    Value::Object(resolved)
}

/// `Query`, except that a request which brings a place for the [`Parts`] is given those.
#[derive(Default)]
struct Lender<T>(T);

impl<T: ObjectType> ContainerType for Lender<T> {
    async fn resolve_field(&self, context: &Context<'_>) -> ServerResult<Option<Value>> {
        let Some(place) = context.data_opt::<Arc<OnceLock<Parts>>>() else {
            return self.0.resolve_field(context).await;
        };
        let (schema_env, extensions) = (context.schema_env.clone(), context.query_env.extensions.clone());
        place.get_or_init(|| Parts { schema_env, extensions });
        Ok(None)
    }
}

impl<T: ObjectType> OutputType for Lender<T> {
    fn type_name() -> Cow<'static, str> {
        T::type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        T::create_type_info(registry)
    }

    async fn resolve(&self, context: &ContextSelectionSet<'_>, field: &Positioned<Field>) -> ServerResult<Value> {
        self.0.resolve(context, field).await
    }
}

impl<T: ObjectType> ObjectType for Lender<T> {}
