//! The window in a room, with a bot for a friend.

use std::io::{BufRead, BufReader};

use super::process::{Process, Relay};
use super::stage::{MOTHLOOM, Stage, USUAL_SCREEN};

#[test]
fn no_socket_is_open_until_a_friend_is_invited_and_then_the_copied_link_brings_one() {
    let mut stage = Stage::empty("surface", USUAL_SCREEN);
    let relay = Relay::start(&mut stage.command(MOTHLOOM));
    stage.start("", &[("MOTHLOOM_RELAY", &format!("http://{}/", relay.address))]);
    stage.xdotool("key Down Return");
    stage.until_on("Friends");
    assert_eq!(stage.network_sockets(), 0);

    stage.xdotool("key Return");
    stage.until_on("Lobby");
    stage.until("a socket", || stage.network_sockets() == 1);
    stage.until_logged("has seat 0");
    stage.xdotool("key Return");
    stage.until("a link", || stage.desktop.clipboard().contains("?join="));
    let link = stage.desktop.clipboard();
    let mut bot = Process::start(stage.command(MOTHLOOM).args(["simulate", "--join", &link]));
    let mut news = BufReader::new(bot.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    stage.until_on("Play");

    stage.xdotool(&format!("windowminimize {}", stage.window()));
    assert!(news.any(|it| it.contains("window is hidden")));
    assert!(stage.close(), "{}", stage.log());
    assert!(news.any(|it| it.contains("the other player has left")));
}
