//! Commands that can be taken back.

use std::ops::Deref;

use super::Command;

/// A command that knows how to reverse itself.
pub trait Undoable<W>: Command<W> {
    /// Puts back what [`execute`](Command::execute) changed.
    fn undo(&self, world: &mut W);
}

/// Executes commands at once, and keeps them behind the pointer `P` for undo and redo.
#[derive(Clone)]
pub struct History<P> {
    done: Vec<P>,
    undone: Vec<P>,
}

impl<P> Default for History<P> {
    fn default() -> Self {
        Self { done: Vec::new(), undone: Vec::new() }
    }
}

impl<P: Deref> History<P> {
    /// Executes `command`. Whatever had been undone can no longer be redone.
    pub fn execute<W>(&mut self, command: P, world: &mut W)
    where
        P::Target: Undoable<W>,
    {
        command.execute(world);
        self.done.push(command);
        self.undone.clear();
    }

    /// Takes back the latest command. Gives `false` if there is none.
    pub fn undo<W>(&mut self, world: &mut W) -> bool
    where
        P::Target: Undoable<W>,
    {
        let Some(command) = self.done.pop() else { return false };
        command.undo(world);
        self.undone.push(command);
        true
    }

    /// Executes the command that was undone last. Gives `false` if there is none.
    pub fn redo<W>(&mut self, world: &mut W) -> bool
    where
        P::Target: Undoable<W>,
    {
        let Some(command) = self.undone.pop() else { return false };
        command.execute(world);
        self.done.push(command);
        true
    }

    /// The commands that can be undone, latest last.
    pub fn done(&self) -> &[P] {
        &self.done
    }

    /// The commands that can be redone, next last.
    pub fn undone(&self) -> &[P] {
        &self.undone
    }
}
