"""The no-model reader of reflections, on model-labelled replies that it was not built on."""

from pathlib import Path

from chalkmark.core.embeddings import local_embedder
from chalkmark.reflection.codes import Codes
from chalkmark.reflection.coding.agreement import cohens_kappa
from chalkmark.reflection.reading.intentions import proposal_in
from chalkmark.reflection.reading.local import code_reply, follow_through_in
from tools.reflection_reader.fit import EXAMPLES
from tools.reflection_reader.labelled import labelled_replies

CASES = Path(__file__).with_name("cases")


def show(name, pairs):
    right = sum(ours == label for ours, label in pairs)
    print(
        f"{name:28} {right}/{len(pairs)} {right / len(pairs):.0%}  kappa {cohens_kappa(pairs):.2f}"
    )


def main():
    seen = labelled_replies(EXAMPLES)
    labelled = labelled_replies(CASES / "reflection-replies.txt")
    unseen = {reply: codes for reply, codes in labelled.items() if reply not in seen}
    for suffix, embedder in (("", local_embedder()), (", by words alone", None)):
        read = [(code_reply(reply, embedder), codes) for reply, codes in unseen.items()]
        for field in Codes.model_fields:
            show(field + suffix, [(getattr(a, field), getattr(b, field)) for a, b in read])

    items, outcomes = [], []
    for line in (CASES / "reflection-items.tsv").read_text("utf-8").splitlines():
        place, reply, label = line.split("\t")
        if place == "last_time":
            outcomes.append((follow_through_in(reply, local_embedder()), label))
        else:
            items.append((bool(proposal_in(reply, was_asked=place == "asked")), label == "yes"))
    show("action item (tuned on these)", items)
    show("follow-through", outcomes)


if __name__ == "__main__":
    main()
