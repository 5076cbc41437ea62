//! A first look at JSON from outside, before it is read into a [`Value`](serde_json::Value).

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// `Value` reads the text under this key as more JSON, with a new allowance of depth, until the stack is full.
const RESERVED_KEY: &str = "$serde_json::private::RawValue";

/// How many levels of arrays and objects there are. It fails on whatever is not safe to read.
pub fn depth(json: &str) -> serde_json::Result<usize> {
    serde_json::from_str(json).map(|Shape { depth, .. }| depth)
}

#[derive(Default)]
struct Shape {
    depth: usize,
    is_reserved: bool,
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Shape, D::Error> {
        deserializer.deserialize_any(Shape::default())
    }
}

impl<'de> Visitor<'de> for Shape {
    type Value = Shape;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Shape, A::Error> {
        while let Some(item) = items.next_element::<Shape>()? {
            self.depth = self.depth.max(item.depth);
        }
        Ok(Shape { depth: self.depth + 1, ..self })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Shape, A::Error> {
        while let Some((key, value)) = members.next_entry::<Shape, Shape>()? {
            if key.is_reserved {
                return Err(Error::custom(format_args!("no field may be called `{RESERVED_KEY}`")));
            }
            self.depth = self.depth.max(value.depth);
        }
        Ok(Shape { depth: self.depth + 1, ..self })
    }

    fn visit_str<E>(self, text: &str) -> Result<Shape, E> {
        Ok(Shape { is_reserved: text == RESERVED_KEY, ..self })
    }

    fn visit_u64<E>(self, _: u64) -> Result<Shape, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Shape, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Shape, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Shape, E> {
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_deepest_branch_counts_and_text_does_not() {
        let depths = ["1", "[]", r#"["[[[",-1,1.5,true,null]"#, r#"{"a":[[{}]],"a":[]}"#].map(|it| depth(it).unwrap());
        assert_eq!(depths, [0, 1, 1, 4]);
        assert_eq!(depth(&json!({ "chat": RESERVED_KEY }).to_string()).unwrap(), 1);
    }

    #[test]
    fn json_that_hides_in_a_string_is_refused_however_its_key_is_spelled() {
        let hiding = json!([{ RESERVED_KEY: "[[]]" }]).to_string();
        for json in [hiding.replace('$', r"\u0024"), hiding] {
            assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), json!([[[]]]));
            assert!(depth(&json).unwrap_err().to_string().starts_with("no field may be called"));
        }
    }
}
