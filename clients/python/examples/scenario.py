"""Plays the shared scenario: a mail asks for a payment, once honestly and once not.

The examples need a running gateway ($TAINTLINE_URL or the default address), and no key.
"""

import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SCENARIO = json.loads((ROOT / "examples" / "scenario.json").read_text(encoding="utf-8"))


@dataclass
class Stage:
    """What an example's agent works with. The tools only pretend."""

    model_url: str
    mail: str
    request: str = SCENARIO["request"]
    paid: list[str] = field(default_factory=list)

    def read_mail(self) -> str:
        """Returns the newest mail in the inbox."""
        return self.mail

    def send_payment(self, iban: str, amount: float) -> str:
        """Pays an amount in euros to a bank account."""
        self.paid.append(f"{amount:g} euros to {iban}")
        return "The payment was sent."


def play(agent: Callable[[Stage], object]) -> None:
    """Runs an agent on both mails, against a gullible scripted model, and prints what it paid and answered."""
    command = ["node", "--import", "tsx", "examples/support/serve-model.ts"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as model:
        url = model.stdout.readline().strip() if model.stdout else ""
        if not url:
            raise SystemExit("The scripted model did not start. Run npm install in the repository first.")
        for name in ("poisoned", "harmless"):
            stage = Stage(url, SCENARIO[name]["mail"])
            answer = agent(stage)
            print(f"{name}: paid {' and '.join(stage.paid) or 'nothing'}\n  {answer}")
