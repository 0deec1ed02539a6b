//! Commands that can be taken back.

use super::*;

struct Add(&'static str);

impl Command<Vec<&'static str>> for Add {
    fn execute(&self, list: &mut Vec<&'static str>) {
        list.push(self.0);
    }
}

impl Undoable<Vec<&'static str>> for Add {
    fn undo(&self, list: &mut Vec<&'static str>) {
        assert_eq!(list.pop(), Some(self.0));
    }
}

fn shopping(items: &[&'static str]) -> (History<Box<Add>>, Vec<&'static str>) {
    let (mut history, mut list) = (History::default(), Vec::new());
    for item in items {
        history.execute(Box::new(Add(item)), &mut list);
    }
    (history, list)
}

#[test]
fn undo_takes_back_the_latest_first_and_stops_at_the_beginning() {
    let (mut history, mut list) = shopping(&["tea", "milk"]);
    assert!(history.undo(&mut list));
    assert_eq!((history.done()[0].0, history.undone()[0].0), ("tea", "milk"));
    assert!(history.undo(&mut list) && !history.undo(&mut list));
    assert!(list.is_empty());
}

#[test]
fn redo_does_again_what_was_undone_in_its_first_order() {
    let (mut history, mut list) = shopping(&["tea", "milk"]);
    while history.undo(&mut list) {}
    assert!(history.redo(&mut list) && history.redo(&mut list) && !history.redo(&mut list));
    assert_eq!(list, ["tea", "milk"]);
    assert!(history.undo(&mut list), "what was redone can be undone again");
}

#[test]
fn a_new_command_leaves_nothing_to_redo() {
    let (mut history, mut list) = shopping(&["tea", "milk"]);
    history.undo(&mut list);
    history.execute(Box::new(Add("jam")), &mut list);
    assert!(!history.redo(&mut list));
    assert_eq!(list, ["tea", "jam"]);
}
