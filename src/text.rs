//! Small helpers for what users read.

/// How to mend `word`: the nearest of `known` if one is near, and the list of them all.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    const NEAR: f64 = 0.75;
    let likeness = |name: &&str| strsim::jaro_winkler(&word.to_lowercase(), name);
    let list = known.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    match known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > NEAR)
    {
        Some(nearest) => format!("did you mean `{nearest}`? The choices are {list}"),
        None => format!("the choices are {list}"),
    }
}

/// The name by which a problem file gives one of an enum's variants.
pub(crate) fn variant_name(variant: impl serde::Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
