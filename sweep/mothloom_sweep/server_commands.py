"""`scripts/sweep scheduler` and `scripts/sweep worker`: Dask's commands, with mutual TLS.

Dask parses the flags, and the protocol is set on the parsed values. TLS is used on every address,
so no spelling of a host can disable it.
"""

import gc
import math
import os
import socket
import sys
import time
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import dask
from dask.utils import parse_timedelta
from distributed._signals import wait_for_signals
from distributed.cli import dask_scheduler, dask_worker
from distributed.comm.addressing import get_address_host, parse_host_port
from distributed.utils import json_load_robust

from . import key_file, tls
from .errors import SweepError
from .scratch import configure_scratch_directory
from .servers import SweepScheduler, SweepWorker

# The parsed flags of a Dask command, by parameter name.
Parameters = dict[str, Any]

LOOPBACK_HOST = "127.0.0.1"
HTTP_PARAMETERS = {"dashboard", "dashboard_address", "dashboard_prefix", "jupyter"}
# Seconds.
REJOIN_INTERVAL = 1


def run_server(role: tls.Role, arguments: list[str]) -> None:
    is_scheduler = role == "scheduler"
    parameters = parse_parameters(
        dask_scheduler.main if is_scheduler else dask_worker.main, arguments
    )
    key_path = parameters.pop("key_file")
    configure_scratch_directory()
    certificate_flags = {
        "ca-file": "tls_ca_file",
        f"{role}.cert": "tls_cert",
        f"{role}.key": "tls_key",
    }
    for setting, name in certificate_flags.items():
        if parameters[name] is not None:
            dask.config.set({f"distributed.comm.tls.{setting}": parameters[name]})
            parameters[name] = None
    try:
        (run_scheduler if is_scheduler else run_worker)(parameters, key_path)
    except (KeyError, OSError, RuntimeError, ValueError) as error:
        raise SweepError(f"cannot start the {role}: {error.__cause__ or error}") from None


def parse_parameters(dask_command: click.Command, arguments: list[str]) -> Parameters:
    key_option = click.Option(
        ["--key-file"],
        type=click.Path(path_type=Path),
        help=f"The cluster's key file, which a scheduler creates [{key_file.get_default_path()}]",
    )
    command = click.Command(
        dask_command.name,
        context_settings=dask_command.context_settings,
        # Another worker class would open the HTTP port.
        params=[key_option, *(flag for flag in dask_command.params if flag.name != "worker_class")],
    )
    try:
        context = command.make_context(f"scripts/sweep {command.name}", arguments)
    except click.exceptions.Exit as exit_request:
        sys.exit(exit_request.exit_code)
    except click.ClickException as error:
        raise SweepError(error.format_message(), 2) from None
    explicit_names = {
        name
        for name in context.params
        if context.get_parameter_source(name) == click.ParameterSource.COMMANDLINE
    }
    for name in sorted(HTTP_PARAMETERS & explicit_names):
        if context.params[name]:
            log_message(f"--{name.replace('_', '-')} is ignored: no HTTP port is opened")
    parameters = context.params | {"dashboard": False}
    if dask_command is dask_scheduler.main:
        parameters["jupyter"] = False
        if not {"host", "interface"} & explicit_names:
            parameters["host"] = LOOPBACK_HOST
    elif "nanny" not in explicit_names:
        parameters["nanny"] = False
    return parameters


def run_scheduler(parameters: Parameters, key_path: Path | None) -> None:
    key_path = tls.select_key_file("scheduler", key_path)
    is_new_key = key_path is not None and key_file.create_if_missing(key_path)
    settings = tls.load_settings("scheduler", key_path)
    if key_path is not None:
        log_message(
            f"{'Created' if is_new_key else 'Using'} the key file {key_path.absolute()}\n"
            "Copy it to every other machine that runs a worker or a sweep, "
            "and pass it with --key-file."
        )
    listener_count = len((parameters["protocol"] or "").split(","))
    parameters["protocol"] = ",".join(["tls"] * listener_count)
    parameters["host"] = tls.remove_protocol(parameters["host"])
    with dask.config.set(settings), patch.object(dask_scheduler, "Scheduler", SweepScheduler):
        invoke_command(dask_scheduler.main, parameters)


def run_worker(parameters: Parameters, key_path: Path | None) -> None:
    """Rejoins after each disconnection, until a signal arrives or the scheduler shuts down."""
    parameters["worker_class"] = f"{SweepWorker.__module__}.{SweepWorker.__name__}"
    parameters["name"] = parameters["name"] or f"{socket.gethostname()}-{os.getpid()}"
    timeout = parse_timedelta(parameters["death_timeout"]) or math.inf
    is_rejoining = False
    while True:
        address = find_scheduler_address(parameters, timeout)
        log_message(f"Connecting to the scheduler at {address}")
        endpoint = tls.negotiate_endpoint(
            address, "worker", key_path, timeout, parameters["scheduler_sni"]
        )
        try:
            if not run_worker_session(parameters, endpoint):
                return
        except RuntimeError:
            # The scheduler rejects this worker's name until it drops the previous connection.
            if not is_rejoining:
                raise
        is_rejoining = True
        time.sleep(REJOIN_INTERVAL)


def find_scheduler_address(parameters: Parameters, timeout: float) -> str:
    if path := parameters["scheduler_file"]:
        log_message(f"Waiting for the scheduler file {path}")
        contents = json_load_robust(path, timeout=None if math.isinf(timeout) else timeout)
        address = contents.get("address") if isinstance(contents, dict) else None
    else:
        address = parameters["scheduler"] or dask.config.get("scheduler-address", None)
    if not address:
        raise SweepError("no scheduler address; usage: scripts/sweep worker HOST:8786", 2)
    return str(address)


def run_worker_session(parameters: Parameters, endpoint: tls.Endpoint) -> bool:
    """Runs one worker until it closes. Returns `True` if it closed because of a disconnection."""
    parameters = parameters | {
        "scheduler": endpoint.address,
        "scheduler_file": None,
        "protocol": endpoint.protocol,
    }
    for name in ["host", "listen_address", "contact_address"]:
        if parameters[name]:
            parameters[name] = f"{endpoint.protocol}://{tls.remove_protocol(parameters[name])}"
    has_listen_flag = any(parameters[name] for name in ["host", "listen_address", "interface"])
    if not has_listen_flag and ip_address(get_address_host(endpoint.address)).is_loopback:
        # Dask's default is every interface.
        parameters["host"] = endpoint.address.rpartition(":")[0]
    if endpoint.protocol != "tls":
        require_loopback_listener(parameters, endpoint)
    received_signals = []

    async def record_signal() -> int:
        received_signals.append(await wait_for_signals())
        # Dask cancels every task next, which deadlocks a worker that is already closing.
        await SweepWorker.close_started_instances(f"signal-{received_signals[-1]}")
        return received_signals[-1]

    SweepWorker.was_disconnected = False
    with (
        dask.config.set(endpoint.settings),
        patch.object(dask_worker, "wait_for_signals", record_signal),
    ):
        invoke_command(dask_worker.main, parameters)
    return SweepWorker.was_disconnected and not received_signals


def require_loopback_listener(parameters: Parameters, endpoint: tls.Endpoint) -> None:
    """A worker without TLS may listen only on its scheduler's loopback address."""
    scheduler_host = get_address_host(endpoint.address)
    listen_address = parameters["listen_address"] or parameters["host"] or ""
    listen_host, _ = parse_host_port(tls.remove_protocol(listen_address), default_port=0)
    if parameters["interface"] or listen_host != scheduler_host:
        raise SweepError(
            f"the scheduler at {endpoint.address} does not use TLS, so this worker may listen only "
            f"on {scheduler_host}. Start the scheduler with `scripts/sweep scheduler`.",
            2,
        )


def invoke_command(command: click.Command, parameters: Parameters) -> None:
    assert command.callback is not None
    thresholds = gc.get_threshold()
    try:
        command.callback(**parameters)
    finally:
        # Each call triples them, which would overflow after repeated rejoins.
        gc.set_threshold(*thresholds)


def log_message(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
