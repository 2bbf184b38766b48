import asyncio
import os
import socket
import subprocess
from pathlib import Path
from uuid import uuid4

import pytest
from support import KEY, NODE, Provider, serving

from taintline import Taintline

os.environ.update(LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false", AUTOGEN_DISABLE_RUNTIME_TRACING="true")
# No look-up of cloud credentials may find real ones, or go on to a metadata service.
os.environ.update(AWS_EC2_METADATA_DISABLED="true", AWS_CONFIG_FILE=os.devnull, AWS_SHARED_CREDENTIALS_FILE=os.devnull)
for name in ("AWS_PROFILE", "AWS_BEARER_TOKEN_BEDROCK", "OLLAMA_API_KEY"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session")
def gateway(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("gateway")) as running:
        yield running


@pytest.fixture(scope="session")
def guard(gateway):
    with Taintline(gateway[0]) as client:
        yield client


@pytest.fixture(scope="session")
def operator(gateway):
    with Taintline(gateway[0], operator_token=gateway[1]) as client:
        yield client


@pytest.fixture(scope="session")
def public_url(tmp_path_factory):
    """A gateway that needs a client key and does not trust its users."""
    with serving(tmp_path_factory.mktemp("public"), TAINTLINE_CLIENT_KEY=KEY, TAINTLINE_USERS="untrusted") as running:
        yield running[0]


@pytest.fixture(scope="session")
def public(public_url):
    with Taintline(public_url, key=KEY) as client:
        yield client


@pytest.fixture(scope="session")
def running_provider():
    command = [*NODE, Path(__file__).with_name("provider.ts")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Provider(process)


@pytest.fixture
def provider(running_provider):
    running_provider.reset()
    return running_provider


@pytest.fixture(scope="session")
def loop():
    """LangChain keeps its connections for the whole process, and so needs one event loop."""
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture
def session():
    return str(uuid4())


@pytest.fixture
def reserved():
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        yield port, f"http://127.0.0.1:{port.getsockname()[1]}"


@pytest.fixture
def down(reserved):
    return Taintline(reserved[1])


@pytest.fixture
def slow(reserved):
    reserved[0].listen()
    return Taintline(reserved[1], timeout=0.2)
