"""What is sent to a worker, tried on a runner in this process."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from mothloom_sweep import shipping
from mothloom_sweep.errors import SweepError
from mothloom_sweep.plan import Bot, Plan
from processes import GAME, game, one_machine

BOT = Bot("steady")


@pytest.fixture(autouse=True)
def create_pack_and_change_directory(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    game("new-pack", "../meadow", check=True)


def play(runner, plan, directory):
    runner.setup(SimpleNamespace(address="w", name="w", local_directory=directory))
    result = runner.play(plan.arguments(BOT, plan.levels[0]), plan.seeds, one_by_one=False)
    return result["lines"], result["log"], result["error"]


@pytest.mark.parametrize("form", ["directory", "absolute", "zip"])
def test_a_pack_plays_where_the_original_is_not(form, tmp_path):
    archive = shutil.make_archive("meadow", "zip", "../meadow")
    pack = {"directory": "../meadow", "absolute": str(tmp_path / "meadow"), "zip": archive}[form]
    level = game("levels", "--pack", pack).stdout.split()[0].decode()
    expected = one_machine([BOT.flag], [level], "--pack", pack, "--runs=2")
    runner, plan = shipping.prepare(
        Path(GAME), Plan([BOT], [level], range(1, 3), pack=pack), [], GAME
    )
    shutil.rmtree("../meadow")
    Path(archive).unlink()
    assert play(runner, plan, tmp_path) == (expected, "", None)


def test_a_game_for_another_system_is_reported_with_the_way_out(tmp_path):
    runner, plan = shipping.prepare(Path(GAME), Plan([BOT], ["dusk-1"], range(1, 2)), [], None)
    runner.files[runner.program] = (b"\0 not for this machine", True)
    lines, _, fault = play(runner, plan, tmp_path)
    assert lines == b""
    assert fault.startswith("the worker w cannot run the game that was sent")
    assert "--worker-program" in fault


def test_only_a_packs_own_files_are_sent():
    for name in ["holiday.png", ".secret.txt"]:
        Path("../meadow", name).write_text("private")
    plan = Plan([BOT], ["dusk-1"], range(1, 2), pack="../meadow")
    names = {path.name for path in shipping.needed_files(plan, [])}
    assert "kinds.toml" in names
    assert not names & {"holiday.png", ".secret.txt"}


def test_too_much_to_send_is_refused():
    with open("huge", "wb") as file:
        file.truncate(shipping.MAX_BYTES + 1)
    with pytest.raises(SweepError, match="huge: is past the limit of 64 MiB"):
        shipping.prepare(Path(GAME), Plan([BOT], ["dusk-1"], range(1, 2)), ["huge"], None)
