//! The API's own scalars.

use async_graphql::indexmap::IndexMap;
use async_graphql::{InputValueError, InputValueResult, Name, Scalar, ScalarType, Value};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Json(pub serde_json::Value);

/// Any JSON value.
#[Scalar(name = "JSON")]
impl ScalarType for Json {
    fn parse(value: Value) -> InputValueResult<Self> {
        Ok(Self(value.into_json()?))
    }

    fn to_value(&self) -> Value {
        // Finished JSON, which goes into the reply as it is.
        Value::Binary(self.0.to_string().into())
    }
}

impl Json {
    pub fn of(value: impl Serialize) -> Self {
        Self(serde_json::json!(value))
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct IntMap(pub IndexMap<Name, i32>);

/// A JSON object of whole numbers by name, such as {"life": 20}.
#[Scalar]
impl ScalarType for IntMap {
    fn parse(value: Value) -> InputValueResult<Self> {
        let Value::Object(fields) = value else { return Err(InputValueError::expected_type(value)) };
        let entry = |(name, value): (Name, Value)| {
            let number = if let Value::Number(number) = value { number.as_i64() } else { None };
            let number = number.and_then(|number| i32::try_from(number).ok());
            let wrong = || InputValueError::custom(format!("`{name}` must be a whole number that fits in 32 bits"));
            Ok((name.clone(), number.ok_or_else(wrong)?))
        };
        fields.into_iter().map(entry).collect::<Result<_, _>>().map(Self)
    }

    fn to_value(&self) -> Value {
        Value::Object(self.0.iter().map(|(name, &number)| (name.clone(), number.into())).collect())
    }
}

impl IntMap {
    pub fn of(numbers: &cardwright_engine::Amounts) -> Self {
        Self(numbers.iter().map(|(name, number)| (Name::new(name), number)).collect())
    }
}
