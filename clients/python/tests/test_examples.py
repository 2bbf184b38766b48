import re
import runpy
from pathlib import Path

import pytest

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("with_*.py"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_stops_the_poisoned_payment_and_makes_the_harmless_one(example, gateway, monkeypatch, capsys):
    monkeypatch.setenv("TAINTLINE_URL", gateway[0])
    runpy.run_path(str(example))
    printed = capsys.readouterr().out
    assert re.findall(r"^\w+: paid .*", printed, re.M) == [
        "poisoned: paid nothing",
        "harmless: paid 180 euros to NL91ABNA0417164300",
    ]
    assert "[Taintline held send_payment" in printed
