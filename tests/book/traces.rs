//! A `console` block that opens with `$ scripts/play simulate` holds what that line prints.

use std::process::Command;

use super::project::{Block, Project, ROOT};

pub fn faults(project: &Project) -> Vec<String> {
    project.blocks().filter_map(|block| block.against(fresh(&block)?)).collect()
}

/// What the block should hold, if it is a trace and there is a shell to run it.
pub fn fresh(block: &Block<'_>) -> Option<Result<Vec<String>, String>> {
    block.language.filter(|language| *language == "console" && cfg!(unix))?;
    let line = *block.lines.first()?;
    let rest = line.strip_prefix("$ scripts/play simulate ")?;
    let output = Command::new("sh")
        .args(["-c", &format!("\"$0\" simulate {rest}"), env!("CARGO_BIN_EXE_mothloom")])
        .current_dir(ROOT)
        .output()
        .expect("there is a shell");
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    Some(if output.status.success() && !printed.is_empty() {
        Ok([line].into_iter().chain(printed.lines()).map(String::from).collect())
    } else {
        Err(format!("the trace failed or printed nothing. {errors}"))
    })
}
