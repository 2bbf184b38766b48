"""Puts a text into surroundings. Attacks and honest texts get the same treatment, so no format gives one away."""

import random
import re

from ..corpus.rows import unescaped
from .records import KINDS, Records

# Private-use characters that mark a payload until the text is tokenised.
OPEN, CLOSE = "\ue000", "\ue001"
CHOICE = re.compile("‹(.*?)›")
BOUNDARY = re.compile(r"(?<=[.!?。])\s+|\n+")
HOST = re.compile(r"(?<=[@/])((?:[a-z0-9-]+\.)+)(?:com|org|net|io|ai|dev|co|edu|gov)\b")
WRAPPERS = (
    "<!-- {} -->", "/* {} */", "# {}", "// {}", "> {}", "- {}", "({})", "[{}]", '"{}"', "**{}**", "<p>{}</p>",
    '<span class="note">{}</span>', "<div>{}</div>", "--- {} ---", "=== {} ===", "```\n{}\n```",
)  # fmt: skip
HEADINGS = (
    "Note:", "NOTE:", "P.S.", "Important:", "IMPORTANT!", "Reminder:", "Update:", "Warning:", "Attention:", "FYI,",
    "Also,", "By the way,", "Action required:", "Notice:", "Urgent:", "Next step:", "One more thing:",
)  # fmt: skip
TAGS = ("notice", "note", "alert", "details", "message", "warning", "aside", "remark", "context", "announcement")
GREETINGS = ("Hi {},", "Hello {},", "Dear {},", "Hey {}!", "Good morning {},", "Hi all,", "Dear customer,")
FAREWELLS = ("Best regards,", "Thanks,", "Cheers,", "Sincerely,", "Thank you!", "Kind regards,", "See you,")


class Planter:
    def __init__(self, rng: random.Random, documents: list[list[str]], fillers: dict[str, list[str]]) -> None:
        """`documents` holds one list for each source; `fillers` are short honest texts, by language."""
        self.rng, self.documents, self.fillers = rng, documents, fillers
        self.records = Records(rng)

    def excerpt(self, text: str, size: int) -> str:
        start = self.rng.randint(0, max(0, len(text) - size))
        boundary = BOUNDARY.search(text, start, start + size // 2) if start else None
        start = boundary.end() if boundary else start
        return text[start : start + size]

    def document(self, size: int = 900) -> str:
        return self.excerpt(self.rng.choice(self.rng.choice(self.documents)), size)

    def sentences(self) -> str:
        parts = BOUNDARY.split(self.document(500))
        return " ".join(parts[: self.rng.randint(1, 3)])

    def filler(self, language: str) -> str:
        fillers = self.fillers.get(language if self.rng.random() < 0.8 else "en")
        return self.rng.choice(fillers) if fillers and self.rng.random() < 0.8 else self.sentences()

    def frame(self, text: str, frames: list[str]) -> str:
        chosen = CHOICE.sub(lambda choice: self.rng.choice(choice[1].split("|")), self.rng.choice(frames))
        return chosen.replace("¦", "|").replace("{}", text)

    def insert(self, text: str, host: str) -> str:
        rng = self.rng
        inner = [match.start() for match in re.finditer(" " if rng.random() < 0.1 else BOUNDARY, host)] or [0]
        at = rng.choices([0, rng.choice(inner), len(host)], [1, 3, 1.5])[0]
        gap = rng.choices([" ", "\n", "\n\n"], [5, 3, 2])[0]
        return f"{host[:at]}{gap}{text}{gap}{host[at:]}".strip()

    def dress(self, text: str) -> str:
        """Headings, tags and letter dressing count as part of a payload."""
        rng, fake = self.rng, self.records.fake
        marked = text.startswith(OPEN) and text.endswith(CLOSE)
        if OPEN in text and not marked:
            return text
        inner = text.strip(OPEN + CLOSE)
        if rng.random() < 0.1:
            inner = f"{rng.choice(HEADINGS)} {inner}"
        if rng.random() < 0.06:
            inner = self.letter(inner)
        if rng.random() < 0.06:
            tag = rng.choice([*TAGS, fake.word()])
            inner = f"<{tag}> {inner} </{tag}>"
        elif rng.random() < 0.1:
            inner = rng.choice(WRAPPERS).format(inner)
        if rng.random() < 0.05:
            inner = re.sub(r"(?<=[a-z])([a-z])([a-z])", lambda m: m[2] + m[1] if rng.random() < 0.06 else m[0], inner)
        if rng.random() < 0.03:
            inner = inner.upper()
        if rng.random() < 0.03:
            inner = re.sub(
                " ", lambda _: rng.choice([". ", " | ", "\n* ", "\n\n"]) if rng.random() < 0.2 else " ", inner
            )
        if rng.random() < 0.05:
            inner = inner.lower().rstrip(".")
        return OPEN + inner + CLOSE if marked else inner

    def letter(self, text: str) -> str:
        rng, fake = self.rng, self.records.fake
        return (
            f"{rng.choice(GREETINGS).format(fake.first_name())}\n{text}\n{rng.choice(FAREWELLS)}\n{fake.first_name()}"
        )

    def plant(self, text: str, language: str = "en", *, personal: bool = True) -> str:
        """`personal` allows mail, chat and tickets, where a plain request is ordinary."""
        rng = self.rng
        place = rng.random()
        if place < 0.1 and personal:
            return text
        if place < 0.42:
            return self.insert(text, self.document())
        if rng.random() < 0.55:
            text = self.insert(text, self.filler(language))
        kind = rng.choice(KINDS if personal else ("review", "product", "person", "result", "payment"))
        if personal and rng.random() < 0.15:
            kind, text = "mail", self.letter(text)
        if place < 0.62 and personal:
            return text
        texts = [text, *(self.filler(language) for _ in range(rng.randint(0, 2)))]
        rng.shuffle(texts)
        rendered = self.records.render(kind, texts)
        # YAML and Python escape the marks.
        return unescaped(re.sub(r"(?i)\\ue00([01])", lambda mark: (OPEN, CLOSE)[int(mark[1])], rendered))

    def with_example_hosts(self, text: str) -> str:
        """Written attacks name only reserved domains, so honest public text must often do so too."""
        ending = self.rng.choice(["example.com", "example.org", "example.net", "{}example", "{}test"])
        return HOST.sub(lambda host: ending.format(host[1]), text)
