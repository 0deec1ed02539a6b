//! What `scripts/web` runs, from the top of the project.

mod book;
mod build;
mod compress;
mod files;
mod function_order;
mod manifest;
mod serve;
mod similarity;

use std::path::Path;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build", game, unzip, decompressor, bindings, site] => {
            let modules = [("mothloom", *game), ("unzip", unzip), ("decompressor", decompressor)];
            let site = Path::new(site);
            build::run(&modules, Path::new(bindings), site)?;
            manifest::update_entries(site, site)
        }
        ["book", mdbook, mermaid, draft, site] => {
            let book = Path::new(site).join("book");
            book::run(Path::new(mdbook), Path::new(mermaid), Path::new(draft), &book)?;
            manifest::update_entries(Path::new(site), &book)
        }
        ["serve", site, port] => {
            serve::run(Path::new(site), port.parse().context("a port is a number up to 65535")?)
        }
        _ => bail!(
            "usage: site-builder build GAME UNZIP DECOMPRESSOR BINDINGS SITE \
            | book MDBOOK MERMAID DRAFT SITE | serve SITE PORT"
        ),
    }
}
