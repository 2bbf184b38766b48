"""Trains the lexical URL classifier and prints its held-out figures.

Usage: python training/urls/train.py "$CORPORA/texts/urls.jsonl.gz" model/urls.json
"""

import argparse
import gzip
import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupShuffleSplit

SEED = 7
MAX_LENGTH = 512
MIN_DOMAINS = 5
SECOND_LEVELS = {"co", "com", "org", "net", "ac", "gov", "edu", "ne", "or"}


def split_address(url: str) -> tuple[str, str]:
    """The host and the rest. The scheme and `www.` only tell how the corpus was collected."""
    address = re.sub(r"^(?:[a-z]+:)?//", "", url[:MAX_LENGTH].strip().lower())
    address = re.sub(r"^www\d?\.", "", address)
    host = re.split(r"[/?#]", address)[0]
    return host, address[len(host) :]


def domain_of(url: str) -> str:
    labels = split_address(url)[0].split(":")[0].split(".")
    return ".".join(labels[-3:] if len(labels) > 2 and labels[-2] in SECOND_LEVELS else labels[-2:])


def features(url: str) -> set[str]:
    """Mirrored by `featuresOf` in src/detect/urls/risk.ts."""
    host, rest = split_address(url)
    labels = host.split(".")
    sizes = {
        "host": len(host),
        "digits": len(re.findall(r"[0-9]", host)),
        "hyphens": host.count("-"),
        "depth": rest.removesuffix("/").count("/"),
        "dashes": rest.count("-"),
        "token": max(map(len, re.findall(r"[a-z0-9]+", rest)), default=0),
    }
    marked = f"^{re.sub(r'[0-9]', '0', host)}$"
    return (
        {f"tld:{labels[-1]}", f"labels#{min(len(labels), 6)}"}
        | {f"{name}#{count.bit_length()}" for name, count in sizes.items()}
        | {f"w:{word}" for word in re.findall(r"[a-z]{2,}|[@=?~%]", rest)}
        | {f"h:{marked[at : at + size]}" for at in range(len(marked) - 2) for size in (3, 4)}
    )


def fit(urls: list[str], labels: list[bool]) -> tuple[float, dict[str, float]]:
    """Keeps features seen on several domains, and damps large domains, so that no site is learnt by heart."""
    domains = [domain_of(url) for url in urls]
    rows = [features(url) for url in urls]
    spread = Counter(
        name for _, name in {(domain, name) for domain, row in zip(domains, rows, strict=True) for name in row}
    )
    sizes = Counter(domains)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        [{name: 1 for name in sorted(row) if spread[name] >= MIN_DOMAINS} for row in rows]
    )
    model = LogisticRegression(C=0.3, max_iter=1000, random_state=SEED)
    model.fit(matrix, labels, sample_weight=[sizes[domain] ** -0.5 for domain in domains])
    weights = {
        name: round(float(weight), 2) for name, weight in zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    }
    return round(float(model.intercept_[0]), 2), {
        name: weight for name, weight in weights.items() if abs(weight) >= 0.04
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("model", type=Path)
    arguments = parser.parse_args()
    with gzip.open(arguments.corpus, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    urls = [row["url"] for row in rows]
    labels = [row["label"] not in (None, 0, "benign", "legitimate") for row in rows]
    splitter = GroupShuffleSplit(n_splits=1, test_size=0.2, random_state=SEED)
    train, test = next(splitter.split(urls, groups=[domain_of(url) for url in urls]))

    bias, weights = fit([urls[at] for at in train], [labels[at] for at in train])
    arguments.model.write_text(json.dumps({"bias": bias, "weights": weights}, separators=(",", ":")) + "\n")

    logits = np.array([bias + sum(weights.get(name, 0) for name in features(urls[at])) for at in test])
    risks = 1 / (1 + np.exp(-logits))
    truth = np.array([labels[at] for at in test])
    print(f"{len(weights)} weights; held out: {truth.sum()} phishing, {(~truth).sum()} benign")
    print(f"AUC {roc_auc_score(truth, risks):.3f}")
    for threshold in (0.5, 0.8, 0.9):
        over = risks > threshold
        print(f"over {threshold}: {over[truth].mean():.1%} of phishing, {over[~truth].mean():.1%} of benign")


if __name__ == "__main__":
    main()
