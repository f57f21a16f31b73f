//! Edits one jump for several gravities through the library, and writes each result.
//!
//!     cargo run --release --example planets

use ballon::{Error, Options, Problem};

fn main() -> Result<(), Error> {
    for planet in ["earth", "mars", "moon"] {
        let text = format!("clip = 'sample:jump'\nedit = [{{ type = 'gravity', value = '{planet}' }}]");
        let outcome = ballon::edit(&Problem::from_toml(&text, ".")?, &Options::default())?;
        let motion = outcome.write(format!("out/planets/{planet}"))?;
        println!("{planet}: {}, in {}", outcome.status(), motion.display());
    }
    Ok(())
}
