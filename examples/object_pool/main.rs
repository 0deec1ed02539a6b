//! Object Pool: a podcast player downloads many files with three buffers.

mod buffer;
mod with_guard;
mod with_pattern;
mod without_pattern;

use buffer::count_made;
use with_pattern::BufferPool;

const FILES: [&[u8]; 100] = [b"an episode"; 100];

/// For each way: its name, the bytes that it downloaded, and the buffers that it made.
fn run_each_way() -> [(&'static str, (Option<usize>, usize)); 3] {
    [
        ("Without the pattern", count_made(|| without_pattern::download_all(&FILES))),
        ("With handles", count_made(|| with_pattern::download_all(&FILES))),
        ("With a guard", count_made(|| with_guard::download_all(&FILES))),
    ]
}

fn main() {
    for (way, (bytes, made)) in run_each_way() {
        let bytes = bytes.expect("one download at a time always finds a buffer");
        println!("{way}: {} files, {bytes} bytes, {made} buffers made", FILES.len());
    }

    let mut pool = BufferPool::new(1);
    let first = pool.acquire().expect("the pool is new");
    println!("\nA pool of one. Can a second download start? {}", pool.acquire().is_some());
    pool.release(first);
    println!("The first has finished. Can the second start now? {}", pool.acquire().is_some());
    println!("Does the first one's handle reach the buffer? {}", pool.get_mut(first).is_some());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_downloads_the_same_and_the_pools_make_only_three_buffers() {
        let results = run_each_way().map(|(_, result)| result);
        assert_eq!(results, [(Some(1000), 100), (Some(1000), 3), (Some(1000), 3)]);
    }

    #[test]
    fn a_late_cancel_does_not_touch_the_next_download() {
        let mut pool = BufferPool::new(1);
        let first = pool.acquire().unwrap();
        pool.release(first);
        let second = pool.acquire().unwrap();
        pool.get_mut(second).unwrap().write(b"abc");

        pool.release(first);
        assert!(pool.get_mut(first).is_none());
        assert!(pool.acquire().is_none());
        assert_eq!(pool.get_mut(second).unwrap().write(b"d"), 4);
    }

    #[test]
    fn a_guard_keeps_its_buffer_until_it_is_dropped() {
        let pool = with_guard::BufferPool::new(1);
        let loan = pool.acquire().unwrap();
        assert!(pool.acquire().is_none());
        drop(loan);
        assert!(pool.acquire().is_some());
    }
}
