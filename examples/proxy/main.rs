//! Proxy: a spelling checker loads the words of a language only when it first needs them.

mod disk;
mod with_closure;
mod with_pattern;
mod without_pattern;

use disk::Disk;
use with_pattern::Dictionary;

const TEXT: &str = "good mornign friend";

/// What the user sees, and how many files have been read after each of the three steps.
struct Run {
    mistakes: Vec<&'static str>,
    menu: String,
    reads: [usize; 3],
}

fn run_without_pattern() -> Run {
    let disk = Disk::default();
    let (lists, started) = (without_pattern::start(&disk), disk.reads());
    let (mistakes, checked) = (without_pattern::mistakes(&lists[0], TEXT), disk.reads());
    let menu = without_pattern::menu(&lists).join(", ");
    Run { mistakes, menu, reads: [started, checked, disk.reads()] }
}

fn run_with_pattern() -> Run {
    let disk = Disk::default();
    let (lists, started) = (with_pattern::start(&disk), disk.reads());
    let (mistakes, checked) = (with_pattern::mistakes(&lists[0], TEXT), disk.reads());
    let menu = with_pattern::menu(&lists).join(", ");
    Run { mistakes, menu, reads: [started, checked, disk.reads()] }
}

fn run_with_closure() -> Run {
    let disk = Disk::default();
    let (lists, started) = (with_closure::start(&disk), disk.reads());
    let (mistakes, checked) = (with_pattern::mistakes(&*lists[0], TEXT), disk.reads());
    let menu = lists.each_ref().map(|list| list.language()).join(", ");
    Run { mistakes, menu, reads: [started, checked, disk.reads()] }
}

fn main() {
    for (way, Run { mistakes, menu, reads: [started, checked, shown] }) in [
        ("Without the pattern", run_without_pattern()),
        ("With a proxy", run_with_pattern()),
        ("With LazyCell", run_with_closure()),
    ] {
        println!("{way}, files read so far:");
        println!("  {started} after starting");
        println!("  {checked} after finding the mistakes {mistakes:?}");
        println!("  {shown} after showing the menu: {menu}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_user_sees_the_same_in_every_way() {
        for run in [run_without_pattern(), run_with_pattern(), run_with_closure()] {
            assert_eq!(run.mistakes, ["mornign"]);
            assert_eq!(run.menu, "English, French, Swahili");
        }
    }

    #[test]
    fn only_the_proxy_never_reads_an_unused_language() {
        assert_eq!(run_without_pattern().reads, [3, 3, 3]);
        assert_eq!(run_with_pattern().reads, [0, 1, 1]);
        assert_eq!(run_with_closure().reads, [0, 1, 3]);
    }

    #[test]
    fn a_client_takes_the_real_subject_or_its_proxy() {
        let disk = Disk::default();
        let real = with_pattern::WordList::load("French", &disk);
        let [_, proxy, _] = with_pattern::start(&disk);
        assert_eq!(with_pattern::mistakes(&real, "bonjour friend"), ["friend"]);
        assert_eq!(with_pattern::mistakes(&proxy, "bonjour friend"), ["friend"]);
    }
}
