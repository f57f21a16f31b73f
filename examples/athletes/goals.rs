//! What a program measured, against what it should have.

use std::ops::RangeInclusive;

use super::Result;

pub struct Goal {
    /// With its unit.
    pub name: String,
    pub measured: f64,
    pub wanted: RangeInclusive<f64>,
}

impl Goal {
    pub fn new(name: impl Into<String>, measured: f64, wanted: RangeInclusive<f64>) -> Self {
        Self { name: name.into(), measured, wanted }
    }
}

/// Prints a Markdown table, and fails if a goal is missed.
pub fn report(goals: &[Goal]) -> Result<()> {
    println!("| measure | measured | goal |\n| --- | --- | --- |");
    for Goal { name, measured, wanted } in goals {
        println!("| {name} | {measured:.2} | {:.2} to {:.2} |", wanted.start(), wanted.end());
    }
    let missed: Vec<&str> =
        goals.iter().filter(|own| !own.wanted.contains(&own.measured)).map(|own| &*own.name).collect();
    if missed.is_empty() { Ok(()) } else { Err(format!("missed: {}", missed.join("; ")).into()) }
}
