// What the authors of glossaries write in place of a term, or beside it. A note is often in another
// language than its column, so each list holds all languages. Commas separate the entries.

/**
 * Cells that hold no term. `marks` are the ways to write one. A concept that has one of the
 * `meanings` is about the mark itself: Namibia is NA, and a question mark is "?".
 */
export const MARKERS = {
  pending: {
    marks: `tbd, t.b.d, tbc, t.b.c, tba, todo, to-do, fixme, to be defined, to be determined,
      to be decided, to be confirmed, to be translated, not yet translated, needs translation,
      translation missing, ask client, ask the client, noch offen, noch zu klären, zu klären,
      noch zu übersetzen, noch nicht übersetzt, übersetzung fehlt, übersetzung folgt, wird nachgereicht,
      n.n, à définir, à traduire, à confirmer, à compléter, por definir, por determinar, por traducir,
      por confirmar, a definir, a traduzir, da definire, da tradurre, da confermare, nog te vertalen,
      nog te bepalen, n.t.b, do ustalenia, do przetłumaczenia, bude doplněno, de stabilit, 待定, 未定`,
    meanings: 'tuberculosis, tuberkulose, tuberculose, tuberkulóza, aufgabe, task',
  },
  absent: {
    marks: `n/a, n.a, n/v, n.v, n/d, n.d, k.a, n.z, s/o, s.o, n.v.t, nvt, н/д, no translation,
      no equivalent, keine übersetzung, keine entsprechung, pas de traduction, sin traducción,
      nessuna traduzione, sem tradução, geen vertaling, brak tłumaczenia, нет перевода`,
    meanings: `not applicable, not available, not specified, no data, no answer, see above, siehe oben,
      nicht zutreffend, nicht verfügbar, nicht anwendbar, keine angabe, entfällt, sans objet,
      no disponible, no aplicable, non disponibile, niet van toepassing, namibia, namibie, namibië,
      north america, nordamerika, sodium, natrium`,
  },
  sign: {
    marks: '',
    meanings: `question mark, hyphen, dash, en dash, em dash, minus, minus sign, ellipsis, slash,
      underscore, asterisk, period, full stop, times, fragezeichen, bindestrich, gedankenstrich,
      minuszeichen, auslassungspunkte, schrägstrich, unterstrich, sternchen, punkt, mal`,
  },
  doNotTranslate: {
    marks: `dnt, do not translate, don't translate, dont translate, do-not-translate,
      not to be translated, do not localize, do not localise, non-translatable, nontranslatable,
      untranslatable, not translatable, keep in english, keep english, leave in english, keep as is,
      leave as is, leave untranslated, keep untranslated, keep original, keep source, same as source,
      same as english, nicht übersetzen, bitte nicht übersetzen, nicht zu übersetzen,
      wird nicht übersetzt, bleibt unübersetzt, bleibt englisch, englisch lassen, englisch belassen,
      wie englisch, wie original, ne pas traduire, à ne pas traduire, laisser en anglais, no traducir,
      no se traduce, dejar en inglés, non tradurre, da non tradurre, não traduzir, niet vertalen,
      nie tłumaczyć, nepřekládat, neprekladať, nu se traduce, översätt inte, översätts inte, ei käännetä,
      не переводить, не перекладати, 不翻译, 不要翻译, 翻訳しない, 翻訳不要, 번역 금지`,
    meanings: 'dinitrotoluene, dinitrotoluol',
  },
  /** These are ordinary words too, so they are placeholders only as the translation of a noun. */
  word: {
    marks: `none, unknown, missing, pending, not applicable, not available, offen, fehlt, folgt, unklar,
      unbekannt, entfällt, keine, nicht zutreffend, nicht vorhanden, inconnu, manquant, en attente,
      sans objet, pendiente, desconocido, mancante, onbekend, chybí, doplnit`,
    meanings: 'open',
  },
} as const;

/** Labels that name another term in a remark, by the status which they give it: "(nicht: Kasten)". */
export const RELATED_TERM_LABELS = {
  forbidden: `not, never, avoid, do not use, don't use, forbidden, wrong, nicht, nie, niemals,
    nicht verwenden, verboten, falsch, pas, non, jamais, éviter, no, nunca, evitar, não, niet,
    ne, nikoli, inte, не`,
  deprecated: `formerly, previously, old, obsolete, deprecated, früher, vormals, ehemals, alt,
    veraltet, anciennement, antes, dříve`,
  admitted: `also, or, aka, syn., synonym, short, abbr., auch, oder, kurz, abk., abkürzung, aussi, ou,
    también, anche, ook, též, také, nebo`,
} as const;

/** Words that show a text with a comma or a slash to be one phrase. */
export const PHRASE_WORDS = `and, or, but, of, per, the, that, which, with, without, for, to, on, off,
  in, out, up, down, yes, no, not, please, he, she, his, her, inc, ltd, llc, und, oder, aber, sowie, pro,
  je, der, die, das, dass, mit, ohne, für, von, ein, aus, auf, zu, ja, nein, nicht, bitte, er, sie, et, ou,
  par, qui, que, avec, sans, y, e, o, por, con, sin, a, i, nebo, en, och, и`;

/** Pairs whose slash means "and". */
export const JOINED_PAIRS = `input/output, read/write, start/stop, open/close, client/server, import/export,
  black/white, plus/minus, left/right, male/female, send/receive, eingabe/ausgabe, eingang/ausgang,
  start/stopp, schwarz/weiß, links/rechts, soll/ist, sender/empfänger, kosten/nutzen, preis/leistung,
  lesen/schreiben, marche/arrêt, entrée/sortie, entrada/salida, vstup/výstup`;

/** What follows the slash in a rate: "Liter/Minute". */
export const RATE_UNITS = `sec, second, min, minute, hour, day, week, month, year, piece, metre, meter,
  litre, liter, inch, mol, sekunde, stunde, tag, woche, monat, jahr, stück, kopf, zoll, seconde, heure,
  jour, mois, hora, día, año, hod, den, rok`;

/** The articles that a glossary writes before a noun to show its gender. German reads its own. */
export const ARTICLES: Readonly<Record<string, RegExp>> = {
  es: /^(?:(el)|la) (?=\p{Ll}+$)/u,
  fr: /^(?:(le)|la) (?=\p{Ll}+$)/u,
  it: /^(?:(il|lo)|la) (?=\p{Ll}+$)/u,
};

/** In these languages, a letter after a noun is never its gender. */
export const GENDERLESS = ['en', 'et', 'fi', 'hu', 'id', 'ja', 'ko', 'th', 'tr', 'vi', 'zh'];

export const entriesOf = (list: string): string[] => list.split(/,\s+/).filter(Boolean);
