"""sacreBLEU's default BLEU and chrF of {outputs, references}, with intervals, and chrF++."""

import json
import sys

from sacrebleu.metrics import BLEU, CHRF

question = json.load(sys.stdin)
answer: dict[str, float] = {}
for name, metric in (("bleu", BLEU(force=True)), ("chrf", CHRF())):
    score = metric.corpus_score(question["outputs"], [question["references"]], n_bootstrap=500)
    answer |= {name: score.score, f"{name}Error": float(score._ci)}
answer["chrfPlus"] = (
    CHRF(word_order=2).corpus_score(question["outputs"], [question["references"]]).score
)
json.dump(answer, sys.stdout)
