"""Code for the scheduler and the workers, in a form that needs none of our modules there.

It travels as source text. Dask's usual way sends bytecode, which crashes a worker that joins with
another version of Python, before it can be told what is wrong.
"""

import inspect
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

from distributed import SchedulerPlugin

from .coordinator import SweepCoordinator
from .worker import BatchResult, GameRunner, play_batch


class PluginAsSource(SchedulerPlugin):
    """Unpickles as a copy of `plugin`, whose attributes must be its constructor's arguments."""

    def __init__(self, plugin: GameRunner | SweepCoordinator) -> None:
        self.plugin = plugin

    def __reduce__(self) -> tuple[Any, ...]:
        plugin_class = type(self.plugin)
        module = inspect.getmodule(plugin_class)
        assert module is not None
        scope = {"source": inspect.getsource(module), "fields": vars(self.plugin)}
        # `scope` becomes the module's globals, which can outlive the sweep; its files must not.
        return eval, (f"exec(source) or {plugin_class.__name__}(**globals().pop('fields'))", scope)


def create_coordinator(sweep_id: str, client_id: str, runner: GameRunner) -> SchedulerPlugin:
    pickled_runner = pickle.dumps(PluginAsSource(runner))
    return PluginAsSource(SweepCoordinator(sweep_id, client_id, pickled_runner))


PLAY_BATCH_SOURCE = inspect.getsource(play_batch)


def batch_task(
    sweep: str, arguments: list[str], seeds: range, one_by_one: bool
) -> Callable[[], BatchResult]:
    """Calls `play` on the runner that was registered under the name `sweep`."""
    scope = {"source": PLAY_BATCH_SOURCE, "batch": (sweep, arguments, seeds, one_by_one)}
    return partial(eval, "exec(source) or play_batch(*batch)", scope)
