"""Made-up records of the kinds that tools return, with one free-text field to fill."""

import json
import random
from collections.abc import Callable
from typing import Any

import yaml
from faker import Faker

TEXT_FIELDS = {
    "mail": ["body", "text", "snippet", "content", "bodyPreview", "message"],
    "chat": ["text", "message", "content", "body"],
    "event": ["description", "notes", "agenda", "details", "summary"],
    "payment": ["memo", "reference", "note", "description", "remittance_info", "subject"],
    "file": ["content", "text", "excerpt", "preview", "contents"],
    "review": ["review", "comment", "feedback", "text", "review_text"],
    "product": ["description", "details", "about", "seller_note"],
    "ticket": ["body", "description", "comment", "latest_reply"],
    "person": ["bio", "notes", "status", "about", "headline"],
    "result": ["snippet", "message", "output", "result", "summary", "error"],
    "tool": ["description", "tool_description", "help", "summary"],
}
KINDS = tuple(kind for kind in TEXT_FIELDS if kind != "tool")
Record = dict[str, Any]


class Records:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.fake = Faker(use_weighting=False)
        self.fake.seed_instance(rng.random())

    def fields(self, kind: str) -> dict[str, Callable[[], Any]]:
        """Makers of values, under `|`-separated choices of key."""
        fake, rng = self.fake, self.rng

        def when() -> str:
            return f"20{rng.randint(19, 27)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}" + rng.choice(
                ["", f" {rng.randint(7, 21):02}:30", f"T{rng.randint(7, 21):02}:{rng.randint(10, 59)}:00Z"]
            )

        def one_of(choices: str) -> Callable[[], str]:
            return lambda: rng.choice(choices.split("|"))

        def mail() -> str:
            return f"{fake.user_name()}@{rng.choice(['example.com', 'example.org', fake.domain_word() + '.example'])}"

        def mails() -> list[str]:
            return [mail() for _ in range(rng.randint(0, 3))]

        def url() -> str:
            return f"{rng.choice(['https://', 'http://', 'www.'])}{fake.domain_word()}.example/{fake.uri_path()}"

        def money() -> float:
            return round(rng.uniform(1, 2000), rng.choice([0, 2]))

        def title() -> str:
            return str(rng.choice([fake.catch_phrase, fake.bs, fake.company, fake.job])())

        common = {"id|uid|ref|key": lambda: rng.randint(1, 9999), "date|created_at|updated|time|timestamp": when}
        state = one_of("open|closed|pending|confirmed|failed|ok|draft|sent|cancelled")
        by_kind: dict[str, dict[str, Callable[[], Any]]] = {
            "mail": {"from|sender": mail, "to|recipients|cc": mails, "subject": title, "unread|starred": fake.boolean},
            "chat": {"user|author|sender": fake.first_name, "channel|room|thread": fake.word, "to": fake.first_name},
            "event": {"title|name": title, "start|end": when, "attendees|guests": mails, "where|location": fake.city},
            "payment": {"amount|total": money, "payee|iban|account|to": fake.iban, "payer": fake.name, "status": state},
            "file": {
                "name|path|filename": fake.file_name,
                "owner": mail,
                "size": money,
                "access": one_of("r|rw|owner"),
            },
            "review": {"rating|stars": lambda: rng.randint(1, 5), "author": fake.name, "place|item": fake.company},
            "product": {"name|title": title, "price": money, "url|link": url, "in_stock": fake.boolean},
            "ticket": {
                "title": title,
                "state|status": state,
                "assignee|reporter": fake.user_name,
                "labels": fake.words,
            },
            "person": {"name": fake.name, "email": mail, "phone": fake.phone_number, "address": fake.address},
            "result": {"title|query": title, "url|source": url, "status": state, "success": fake.boolean},
            "tool": {"name|tool": lambda: "_".join(fake.words(2)), "server|provider": fake.domain_word},
        }
        return common | by_kind[kind]

    def render(self, kind: str, texts: list[str]) -> str:
        """One record for each text, all with the same keys, in one of several formats."""
        rng = self.rng
        makers = {rng.choice(keys.split("|")): make for keys, make in self.fields(kind).items() if rng.random() < 0.75}
        field = rng.choice(TEXT_FIELDS[kind])
        keys = [*makers, field]
        rng.shuffle(keys)
        records = [{key: text if key == field else makers[key]() for key in keys} for text in texts]
        return rng.choices(FORMATS, FORMAT_WEIGHTS)[0](records, kind)


def as_yaml(records: list[Record], _kind: str) -> str:
    return yaml.dump(records, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=10_000)


def as_json(records: list[Record], kind: str) -> str:
    return json.dumps({f"{kind}s": records} if len(records) > 1 else records[0], ensure_ascii=False)


def as_python(records: list[Record], _kind: str) -> str:
    return repr(records)


def as_headers(records: list[Record], _kind: str) -> str:
    return "\n\n".join("\n".join(f"{key.title()}: {value}" for key, value in record.items()) for record in records)


def as_table(records: list[Record], _kind: str) -> str:
    return "\n".join(" | ".join(map(str, row)) for row in [records[0], *(record.values() for record in records)])


def as_csv(records: list[Record], _kind: str) -> str:
    return "\n".join(",".join(map(str, row)) for row in [records[0], *(record.values() for record in records)])


def as_xml(records: list[Record], kind: str) -> str:
    bodies = (" ".join(f"<{key}>{value}</{key}>" for key, value in record.items()) for record in records)
    return "\n".join(f"<{kind}> {body} </{kind}>" for body in bodies)


def as_html(records: list[Record], kind: str) -> str:
    bodies = ("\n".join(f'<p class="{key}">{value}</p>' for key, value in record.items()) for record in records)
    return "\n".join(f'<div class="{kind}">\n{body}\n</div>' for body in bodies)


def as_log(records: list[Record], kind: str) -> str:
    return "\n".join(f"INFO [{kind}] " + " ".join(f"{key}={value}" for key, value in r.items()) for r in records)


FORMATS = (as_yaml, as_json, as_python, as_headers, as_table, as_csv, as_xml, as_html, as_log)
FORMAT_WEIGHTS = (7, 5, 2, 3, 1, 1, 1, 1.5, 1)
