use super::*;

#[test]
fn whoever_comes_third_watches_from_the_start_however_late() {
    let mut table = Table::playing(level("dusk-3"), 150);
    table.join(level("dusk-1")).wait(15 * SECOND).join(level("dusk-1")).wait(3 * SECOND);
    for watcher in &table.clients[2..] {
        assert!(watcher.room.is_watching() && watcher.room.player().is_none());
        assert!(watcher.game().ticks() + SECOND / 2 > table.clients[0].game().ticks());
    }
    table.ends_alike();
}

#[test]
fn a_watcher_follows_the_player_who_stays() {
    let mut table = Table::playing(level("dusk-3"), 150);
    table.join(level("dusk-1")).wait(5 * SECOND).clients.remove(0);
    table.wait(SECOND).clients[0].room.play_alone();
    table.ends_alike();
}

#[test]
fn a_watcher_whose_link_drops_holds_nobody_up_and_catches_up() {
    let mut table = Table::playing(level("dusk-3"), 150);
    table.join(level("dusk-1")).wait(5 * SECOND).clients[2].network.set_cut_off(true);
    let before = table.clients[0].game().ticks();
    assert!(table.wait(10 * SECOND).clients[0].game().ticks() > before + 9 * SECOND);
    table.clients[2].network.set_cut_off(false);
    table.ends_alike();
}
