//! Reading an action that is typed as `take count=2`, `take 2`, or JSON.

use serde_json::{Value, json};
use warren_engine::text::{fold, quote};
use warren_kit::terminal::input::{find, split_quoted, unknown, verb};
use warren_kit::terminal::{Names, Result, Usage};

use crate::fields::{json_or_text, set_field};

/// How one type of action is typed.
pub struct ActionForm {
    pub name: String,
    /// Such as `take count=NUMBER`.
    pub usage: String,
    pub about: String,
    fields: Vec<Field>,
}

pub struct Field {
    pub path: String,
    pub required: bool,
    pub field_type: FieldType,
}

pub enum FieldType {
    Number,
    Flag,
    Text,
    /// Typed as a player's name.
    Seat,
    Choice(Vec<String>),
    /// Typed with commas between the items.
    List(Box<FieldType>),
    Any,
}

/// With no `forms`, any type and fields are passed on, and the server says what is wrong with them.
pub fn parse(line: &str, forms: &[ActionForm], names: &Names) -> Result<Value> {
    if line.trim_start().starts_with('{') {
        return serde_json::from_str(line).map_err(|error| format!("That is not JSON: {error}.").into());
    }
    let (name, rest) = verb(line);
    match forms.iter().find(|form| fold(&form.name) == fold(&name)) {
        Some(form) => form.fill(&split(rest), names),
        None if forms.is_empty() => parse_unchecked(line),
        None => unknown(&name, &forms.iter().map(|form| (form.name.as_str(), "")).collect::<Vec<Usage>>()),
    }
}

/// A line's words. Quotation marks are dropped, except inside a JSON list or object.
fn split(line: &str) -> Vec<String> {
    let is_json = |word: &str| word.split_once('=').map_or(word, |(_, value)| value).starts_with(['[', '{']);
    split_quoted(line).map(|word| if is_json(word) { word.to_owned() } else { word.replace('"', "") }).collect()
}

fn parse_unchecked(line: &str) -> Result<Value> {
    let words = split(line);
    let mut action = json!({"type": words.first()});
    for word in words.iter().skip(1) {
        let (path, value) = word.split_once('=').ok_or_else(|| format!("Write {} as FIELD=VALUE.", quote(word)))?;
        set_field(&mut action, path, json_or_text(value));
    }
    Ok(action)
}

impl ActionForm {
    pub fn new(name: &str, about: String, fields: Vec<Field>) -> ActionForm {
        let usages = fields.iter().map(|Field { path, required, field_type }| match required {
            true => format!(" {path}={}", field_type.placeholder()),
            false => format!(" [{path}={}]", field_type.placeholder()),
        });
        ActionForm { name: name.to_owned(), usage: name.to_owned() + &usages.collect::<String>(), about, fields }
    }

    /// Values with no name go to the fields that are left, in order.
    fn fill(&self, words: &[String], names: &Names) -> Result<Value> {
        let mistake = || format!("Type {}.", self.usage);
        let mut given: Vec<Option<&str>> = vec![None; self.fields.len()];
        for (path, value) in words.iter().filter_map(|word| word.split_once('=')) {
            let index = self.fields.iter().position(|field| fold(&field.path) == fold(path));
            given[index.ok_or_else(mistake)?] = Some(value);
        }
        for word in words.iter().filter(|word| !word.contains('=')) {
            *given.iter_mut().find(|value| value.is_none()).ok_or_else(mistake)? = Some(word);
        }
        let mut action = json!({"type": self.name});
        for (field, typed) in self.fields.iter().zip(given) {
            match typed {
                Some(typed) => set_field(&mut action, &field.path, field.field_type.read(typed, names)?),
                None if field.required => return Err(mistake().into()),
                None => {}
            }
        }
        Ok(action)
    }
}

impl FieldType {
    fn placeholder(&self) -> String {
        match self {
            FieldType::Number => "NUMBER".to_owned(),
            FieldType::Flag => "yes|no".to_owned(),
            FieldType::Text => "TEXT".to_owned(),
            FieldType::Seat => "PLAYER".to_owned(),
            FieldType::Choice(choices) => choices.join("|"),
            FieldType::List(item) => item.placeholder() + ",…",
            FieldType::Any => "VALUE".to_owned(),
        }
    }

    fn read(&self, typed: &str, names: &Names) -> Result<Value> {
        Ok(match self {
            FieldType::Number => {
                Value::Number(typed.parse().map_err(|_| format!("{} is not a number.", quote(typed)))?)
            }
            FieldType::Flag => find(typed, "answer", [("yes", true), ("no", false)])?.into(),
            FieldType::Text => typed.into(),
            FieldType::Seat => find(typed, "player", names.0.iter().zip(0_u8..))?.into(),
            FieldType::Choice(choices) => find(typed, "choice", choices.iter().map(|it| (it, it.as_str())))?.into(),
            FieldType::List(item) => {
                typed.split_terminator(',').map(|it| item.read(it, names)).collect::<Result<_>>()?
            }
            FieldType::Any => json_or_text(typed),
        })
    }
}
