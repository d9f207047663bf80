"""Labels English text with spaCy, for train.ts: `python label.py DATA > labelled.jsonl`.

A row is a text and its Penn Treebank tags, each with its offset. spaCy misreads imperatives and
labels, so where the German translation shows one, it is given the text as running words.
"""

import gzip
import json
import re
import sys
from itertools import islice

import spacy

LINES = {
    "en-de/tatoeba.tsv": 16000,
    "en-de/libreoffice-help.tsv": 16000,
    "en-de/libreoffice-ui.tsv": 12000,
    "en-de/firefox-ui.tsv": 8000,
    "en-de/ntrex.tsv": 2000,
    "en-de/opus-medical.tsv": 3000,
    "en/medquad.txt": 6000,
    "en/django-docs.txt": 5000,
    "en/python-docs.txt": 4000,
    "en/wikipedia-mlqe.txt": 8000,
    "en/europarl.txt": 4000,
    "en/eurlex.txt": 2500,
}


def as_running_words(text, german):
    """The words to put before a text, and the text in the letters that spaCy is to read."""
    is_label = re.fullmatch(r"[A-Za-z ]+", text) and len(text.split()) < 6
    if re.match(r"(?!Wenn|Können|Möchten|Wollen|Haben|Sollten)\w+[elr]n Sie ", german):
        if not re.match(r"(To|If|In|On|For|When|You|Please|Do|Are|The|Then)\b", text):
            return "Please ", text[0].lower() + text[1:]
    elif is_label and re.fullmatch(r"[A-ZÄÖÜ].* (?!\w*ge)[a-zäöüß]{3,}[elr]n", german):
        if not re.match(r"\w+ing\b|(Do|No|Not|Error|Cannot|Could|Failed|Unable)\b", text):
            return "Please ", text.lower()
    elif is_label and re.fullmatch(r"(\w+e[rs]? )?[A-ZÄÖÜ][\w-]+", german) and " " in text:
        return "Look at the ", text.lower()
    return "", text


def texts(data):
    for name, count in LINES.items():
        with gzip.open(f"{data}/train/{name}.gz", "rt", encoding="utf-8") as lines:
            for line in islice(lines, count):
                text, _, german = line.rstrip("\n").partition("\t")
                if 0 < len(text) < 300:
                    prefix, read = as_running_words(text, german)
                    yield prefix + read, (text, len(prefix))


nlp = spacy.load("en_core_web_md", exclude=["parser", "ner", "lemmatizer", "attribute_ruler"])
for doc, (text, shift) in nlp.pipe(texts(sys.argv[1]), as_tuples=True, batch_size=128):
    tags = [[word.idx - shift, word.tag_] for word in doc if word.idx >= shift]
    print(json.dumps({"text": text, "tags": tags}))
