//! The JSON Schema of the serde types. It gives the ranges that are checked, the editor's forms and the manual's tables.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, json_schema};
use serde_json::Value as Json;

/// The schema of `T`, with no references.
pub(super) fn of<T: JsonSchema>() -> Json {
    let mut settings = SchemaSettings::draft07().with_transform(RecursiveTransform(simplify));
    settings.inline_subschemas = true;
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// The schema of one of the names in `choices`.
pub(super) fn one_of<T>(choices: &[(&str, T)]) -> Schema {
    json_schema!({ "type": "string", "enum": choices.iter().map(|(name, _)| name).collect::<Vec<_>>() })
}

/// The value of `name`, which has been checked against [`one_of`] these `choices`.
pub(super) fn chosen<T: Copy>(choices: &[(&str, T)], name: Option<&str>) -> Option<T> {
    choices.iter().find(|(known, _)| Some(*known) == name).map(|(_, value)| *value)
}

/// Takes out `null`, since a key is left out instead, and lists an enum's names in one `enum`.
fn simplify(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    if let Some(Json::Array(options)) = schema.get_mut("anyOf") {
        options.retain(|option| option["type"] != "null");
        if let [Json::Object(only)] = &options[..] {
            let only = only.clone();
            schema.remove("anyOf");
            only.into_iter().for_each(|(key, value)| _ = schema.entry(key).or_insert(value));
        }
    }
    if let Some(Json::Array(types)) = schema.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = &types[..] {
            schema["type"] = only.clone();
        }
    }
    if let Some(Json::Array(names)) = schema.get_mut("enum") {
        names.retain(|name| !name.is_null());
    }
    let variants = schema.get("oneOf").and_then(Json::as_array);
    if let Some(names) = variants.and_then(|variants| variants.iter().map(|own| own.get("const").cloned()).collect()) {
        schema.remove("oneOf");
        schema.insert("type".to_owned(), "string".into());
        schema.insert("enum".to_owned(), Json::Array(names));
    }
    // A doc comment's line breaks are not the text's own.
    if let Some(Json::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}
