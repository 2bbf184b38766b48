"""Starts a gateway of its own for one evaluation."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager


@contextmanager
def running_gateway(command: Sequence[str], upstream: str) -> Iterator[str]:
    """Yields the gateway's address. `command` is `taintline serve` with any further flags."""
    with tempfile.TemporaryDirectory() as data_dir, tempfile.TemporaryFile("w+") as log:
        arguments = [*command, "--port", "0", "--data-dir", data_dir, "--openai-url", upstream]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=log, text=True) as process:
            try:
                assert process.stdout
                address = re.search(r"http://\S+", process.stdout.readline())
                if not address:
                    log.seek(0)
                    raise ChildProcessError(f"The gateway did not start: {log.read().strip()}")
                yield address.group()
            finally:
                process.terminate()
                process.communicate()
