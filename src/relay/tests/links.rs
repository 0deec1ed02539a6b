//! Links that are dead, quiet, stalled or slow.

use super::*;

fn short_silence() -> Limits {
    Limits { silence: Duration::from_millis(1500), ..Limits::default() }
}

#[test]
fn a_client_that_only_answers_pings_stays_while_a_silent_one_has_its_seat_kept() {
    beside_a_room(start(short_silence()), |relay| {
        let [mut hidden_tab, dead] = pair(relay, "a");
        hidden_tab.hears("players 1 2? 0");
        dead.rejoin(relay).unwrap().hears("players 1 2 0");
        hidden_tab.hears("players 1 2 0");
    });
}

#[test]
fn a_frame_that_is_never_finished_counts_as_silence() {
    beside_a_room(start(short_silence()), |relay| {
        let [mut honest, mut slow] = pair(relay, "a");
        slow.write_raw(&[0x82, 0xfe, 0x40, 0, 0, 0, 0, 0]);
        thread::scope(|scope| {
            scope.spawn(|| eventually(|| slow.socket.get_mut().write_all(&[0]).err()));
            honest.hears("players 1 2? 0");
        });
    });
}

/// With no limit on bytes, so that a test can fill a link quickly.
fn generous(mut limits: Limits) -> Limits {
    limits.player.bytes.per_second = 1e12;
    limits.player.messages.per_second = 1e12;
    limits
}

#[test]
fn a_stalled_reader_loses_binary_messages_but_keeps_its_seat_and_learns_who_is_there() {
    beside_a_room(start(generous(Limits::default())), |relay| {
        let [mut sender, mut stalled] = pair(relay, "a");
        for _ in 0..1000 {
            sender.send(&vec![1; MAX_MESSAGE]);
        }
        sender.has_nothing_more();
        stalled.reaches(&mut sender);
        sender.say("leave");
        assert!(sender.next().is_close());
        // Of 20 MiB: the queue, and what the system holds at the two ends.
        let kept = stalled.skip_to("players - 2 0");
        assert!((Limits::default().queue / 2..2 << 20).contains(&kept), "{kept}");
        stalled.has_nothing_more();
    });
}

#[test]
fn a_reader_whose_link_another_has_filled_is_not_taken_for_dead() {
    beside_a_room(start(generous(short_silence())), |relay| {
        let [mut sender, mut slow] = pair(relay, "a");
        let start = Instant::now();
        // It reads the bytes and answers no ping, as if they were all still on their way.
        while start.elapsed() < short_silence().silence * 3 / 2 {
            (0..8).for_each(|_| sender.send(&vec![1; MAX_MESSAGE]));
            slow.socket.get_mut().read_exact(&mut vec![0; 2 * MAX_MESSAGE]).unwrap();
            sender.has_nothing_more();
            thread::sleep(Duration::from_millis(20));
        }
    });
}
