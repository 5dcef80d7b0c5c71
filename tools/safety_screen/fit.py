"""Writes the screen's weights, and prints cross-validated figures: `./dev fit-safety`."""

import hashlib
import sys
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from chalkmark.core.embeddings import local_embedder
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.screen import parts
from chalkmark.dialogue.safety.local.weights import WEIGHTS
from chalkmark.dialogue.safety.local.wording import VOCABULARY, features, respell

HERE = Path(__file__).parent
HARMLESS = -1

# A larger scale is a weaker penalty, so the fit leans on meaning first and single words last.
_MEANING_SCALE, _KIND_SCALE, _PAIR_OF_KINDS_SCALE = 4.0, 1.5, 0.7
# Most harmless examples are written to look like concerns, so far fewer real messages are flagged.
_SHARE_OF_HARMLESS_FLAGGED = 0.06


def fingerprint() -> str:
    sources = [VOCABULARY, *sorted(HERE.glob("*/*.txt"))]
    return hashlib.sha256("".join(path.read_text("utf-8") for path in sources).encode()).hexdigest()


def main() -> None:
    texts, labels = _examples()
    embedder = local_embedder() or sys.exit("The embedding model could not be loaded.")
    found = list(map(features, texts))
    uses = Counter(feature for each in found for feature in each)
    names = sorted(feature for feature, count in uses.items() if count > 1)
    present = sparse.csr_array([[name in each for name in names] for each in found], dtype=float)
    stored = {"features": np.array(names), "fingerprint": np.array(fingerprint())}
    for prefix, meaning in (("full", embedder.embed(texts)), ("words", np.empty((len(texts), 0)))):
        scales = np.array([*map(_scale, names), *[_MEANING_SCALE] * meaning.shape[1]])
        inputs = sparse.csr_array(sparse.hstack([present, meaning]) * scales)
        weights, bias = _fit(prefix, inputs, labels)
        weights = (weights * scales).T.astype(np.float16)
        stored[f"{prefix}_by_feature"], stored[f"{prefix}_by_meaning"] = np.split(
            weights, [len(names)]
        )
        stored[f"{prefix}_bias"] = bias
    np.savez_compressed(WEIGHTS, **stored)


def _examples() -> tuple[list[str], NDArray[np.int_]]:
    files = {HERE / "concerning" / f"{concern}.txt": label for label, concern in enumerate(Concern)}
    files |= dict.fromkeys(sorted(HERE.glob("harmless/*.txt")), HARMLESS)
    labelled = {
        respell(line): label
        for path, label in files.items()
        for line in path.read_text("utf-8").splitlines()
    }
    # The screen weighs each sentence too, and every part of a harmless message is harmless.
    harmless = [text for text, label in labelled.items() if label == HARMLESS]
    labelled = dict.fromkeys(chain.from_iterable(map(parts, harmless)), HARMLESS) | labelled
    return list(labelled), np.array(list(labelled.values()))


def _scale(feature: str) -> float:
    return (1.0, _KIND_SCALE, _PAIR_OF_KINDS_SCALE)[feature.count("<")]


def _fit(
    name: str, inputs: sparse.csr_array, labels: NDArray[np.int_]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    concerning = labels != HARMLESS
    whether, which = LogisticRegression(max_iter=1000), LogisticRegression(max_iter=1000)
    folds = list(StratifiedKFold(10, shuffle=True, random_state=0).split(inputs, labels))
    unseen = cross_val_predict(whether, inputs, concerning, cv=folds, method="decision_function")
    threshold = np.quantile(unseen[~concerning], 1 - _SHARE_OF_HARMLESS_FLAGGED)
    print(
        f"{name}: recall {np.mean(unseen[concerning] > threshold):.1%} of {concerning.sum()}, "
        f"false flags {np.mean(unseen[~concerning] > threshold):.1%} of {(~concerning).sum()}"
    )
    whether.fit(inputs, concerning)
    which.fit(inputs[concerning], labels[concerning])
    bias = np.concatenate([whether.intercept_ - threshold, which.intercept_])
    return np.vstack([whether.coef_, which.coef_]), bias


if __name__ == "__main__":
    main()
