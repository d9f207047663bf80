import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflect } from '../../src-main/languages/inflect.ts';
import { hasForms, offers } from './forms.ts';

test('nouns from the lexicon', () => {
  hasForms('de', 'Armatur: Armaturen');
  hasForms('de', 'Arzt: Arztes, Ärzte, Ärzten');
  hasForms('de', 'Bank: Banken, Bänke, Bänken');
  hasForms('de', 'Name: Namen, Namens');
  hasForms('de', 'Museum: Museums, Museen');
  hasForms('de', 'Kosten:');
  assert.equal(inflect('Armatur', 'de').origin, 'lexicon');
});

test('a compound declines like its head', () => {
  hasForms('de', 'Absperrarmatur: Absperrarmaturen');
  hasForms('de', 'Pumpenhaus: Pumpenhauses, Pumpenhäuser, Pumpenhäusern');
  hasForms('de', 'E-Mail-Adresse: E-Mail-Adressen');
  hasForms('de', 'Ein- und Ausfuhr: Ein- und Ausfuhren');
  hasForms('de', 'Xylologin: Xylologinnen');
  assert.equal(inflect('Absperrarmatur', 'de').origin, 'compound');
});

test('an unknown noun declines like its rhymes, and says so', () => {
  hasForms('de', 'Quirxelung: Quirxelungen');
  assert.equal(inflect('Quirxelung', 'de').origin, 'analogy');
});

test('a stated gender picks the reading', () => {
  hasForms('de', 'Leiter: Leitern', { gender: 'feminine' });
  hasForms('de', 'Leiter: Leiters, Leitern', { gender: 'masculine' });
});

test('nominalised adjectives', () => {
  hasForms('de', 'Exportbeauftragter: Exportbeauftragte, Exportbeauftragten, Exportbeauftragtem');
  offers(
    'de',
    'leitender Angestellter: leitende Angestellte, leitenden Angestellten, !leitende Angestellter',
  );
});

test('a term is never lemmatised again', () => {
  hasForms('de', 'klar: klare, klaren, klarer, klares, klarem');
  hasForms('de', 'Ventile: Ventilen');
  hasForms('de', 'Zugriffsrechte: Zugriffsrechten');
  hasForms('de', 'Hauses:');
  hasForms('de', 'Europäischen Union:');
});

test('abbreviations, names, loans and sentences', () => {
  hasForms('de', 'KMU: KMUs');
  hasForms('de', 'Plug-in: Plug-ins');
  hasForms('de', 'Knowledge Base: Knowledge Bases');
  hasForms('de', 'SAP HANA: SAP HANAs');
  hasForms('de', 'Adler: Adlers', { partOfSpeech: 'name' });
  hasForms('de', 'ARMATUR: ARMATUREN');
  for (const term of ['C++', 'ca.', 'z. B.', '42', 'sofort', 'auf eigene Gefahr', 'Bitte warten!'])
    hasForms('de', `${term}:`);
});

test('adjectives offer no comparison, but recognise it', () => {
  hasForms('de', 'dunkel: dunkle, dunklen, dunkler, dunkles, dunklem');
  offers('de', 'hoch: hohe, !höher');
  offers('de', 'EU-weit: EU-weiten');
  offers('de', 'erstellt: erstellter, !erstellen');
  assert.ok(inflect('hoch', 'de').recognised.includes('höchsten'));
});

test('an adjective agrees with its noun', () => {
  hasForms('de', 'rote Pumpe: roten Pumpe, roter Pumpe, rote Pumpen, roten Pumpen, roter Pumpen');
  hasForms('de', 'personenbezogene Daten: personenbezogenen Daten, personenbezogener Daten');
  offers(
    'de',
    'öffentlicher Auftrag: öffentliche Auftrag, öffentlichem Auftrag, öffentlichen Aufträgen, !öffentlichem Aufträge',
  );
  offers('de', 'gesetzlich vorgeschriebene Prüfung: gesetzlich vorgeschriebenen Prüfungen');
  offers('de', 'Europäische Zentralbank (EZB): Europäischen Zentralbank (EZB)');
  offers('de', 'Kölner Dom: Kölner Doms, !Kölnen Dom');
  assert.ok(inflect('enormer Druck', 'de').forms.length <= 10);
});

test('what follows the head stays as it is', () => {
  offers(
    'de',
    'Antrag auf Erteilung: Anträgen auf Erteilung, Antrags auf Erteilung, !Antrag auf Erteilungen',
  );
  offers('de', 'Tag der offenen Tür: Tage der offenen Tür, !Tag der offene Tür');
  offers('de', 'Schutz personenbezogener Daten: Schutzes personenbezogener Daten');
  hasForms('de', 'Rechte und Pflichten: Rechten und Pflichten');
  offers('de', 'Ferner Osten: Fernen Osten');
});

test('verbs', () => {
  offers('de', 'erstellen: erstellt, erstellte, erstelle, !geerstellt');
  offers('de', 'lesen: liest, las, gelesen, lies, gelesene');
  offers('de', 'arbeiten: arbeitet, arbeitete, gearbeitet');
  offers('de', 'übersetzen: übersetzt');
  offers('de', 'umgehen: umgangen, umgegangen');
  offers('de', 'quirxeln: quirxelt, gequirxelt');
  offers('de', 'quirxieren: quirxiert, !gequirxiert');
});

test('a separable verb has joined and split forms', () => {
  offers('de', 'einführen: einführt, eingeführt, einzuführen, führt ein');
  offers('de', 'herunterladen: heruntergeladen, lädt herunter');
  offers('de', 'in Kraft treten: in Kraft getreten, tritt in Kraft, in Kraft zu treten');
  offers('de', 'sich anmelden: angemeldet, meldet an');
  const { split } = inflect('einführen', 'de');
  assert.ok(split.includes('führt ein') && split.every((form) => form.endsWith(' ein')));
});

test('Swiss forms have no ß', () => {
  offers('de-CH', 'essen: assen, !aßen');
});

test('the table has a cell for each case and number', () => {
  const { table, gender } = inflect('Haus', 'de');
  assert.equal(gender, 'neuter');
  assert.deepEqual(table.columns, ['Singular', 'Plural']);
  assert.deepEqual(table.rows[2], { label: 'Dative', cells: [['Haus'], ['Häusern']] });
});

test('an infinitive as a noun, and a noun for both sexes', () => {
  hasForms('de', 'Übereinkommen: Übereinkommens');
  offers('de', 'elektrisches Schweißen: elektrischen Schweißens');
  hasForms('de', 'Mitarbeiter/in: Mitarbeiter/innen');
  hasForms('de', 'Kund*in: Kund*innen');
});

test('grammar that a glossary writes into the term is heeded, and left out', () => {
  const read = (term) => `${inflect(term, 'de').forms[0]} ${inflect(term, 'de').gender}`;
  for (const term of ['die Leiter', 'Leiter, die', 'Leiter (f)', 'Leiter {f}', 'Leiter, f.'])
    assert.equal(read(term), 'Leiter feminine');
  assert.equal(read('Armatur(en)'), 'Armatur feminine');
  for (const term of ['Länge (m)', 'der Ware', 'Die Linke'])
    assert.equal(inflect(term, 'de').forms[0], term);
});

const offersEach = (...notations) => notations.forEach((notation) => offers('de', notation));

test('a compound is offered in one sense of its head, and recognised in all', () => {
  hasForms('de', 'Typenschild: Typenschilder, Typenschildern, Typenschilds, Typenschildes');
  hasForms('de', 'Sechskantmutter: Sechskantmuttern');
  offersEach(
    'Typenschild: ?Typenschilde',
    'Sechskantmutter: ?Sechskantmütter',
    'M8-Mutter: M8-Muttern, ?M8-Mütter',
    'HTML-Tag: HTML-Tags',
    'Großmutter: Großmütter',
    'Lagerschild: Lagerschilde, ?Lagerschilder',
    'Förderbank: Förderbanken, ?Förderbänke',
    'Prüfbank: Prüfbänke, ?Prüfbanken',
    'Dichtband: Dichtbänder, ?Dichtbände, ?Dichtbande',
    'Plastiksteuer: Plastiksteuern, ?Plastiksteuers',
    'Aktivierungswort: Aktivierungswörter, ?Aktivierungsworte',
    'Tulpenstrauß: Tulpensträuße, ?Tulpenstrauße',
    'Rolltor: Rolltore',
    'Öldruck: Öldrücke, ?Öldrucke',
    'Montageort: Montageorte, ?Montageörter',
  );
  assert.equal(inflect('Typenschild', 'de').gender, 'neuter');
});

test('alone, a noun has each of its senses, until a gender or an adjective picks one', () => {
  hasForms('de', 'Mutter: Muttern, Mütter, Müttern');
  offers('de', 'Schild: Schilder, Schilde');
  offers('de', 'Quirlschild: Quirlschilde, !Quirlschilder', { gender: 'masculine' });
  offersEach('fahrbare Leiter: fahrbaren Leitern, ?fahrbaren Leiters');
});

test('rare variants and the plurals of mass nouns are recognised, but not offered', () => {
  offersEach(
    'Motor: Motoren, ?Motore',
    'Konto: Konten, ?Konti',
    'Land: Länder, ?Lande',
    'Lastrisiko: Lastrisiken',
    'Auslassventil: Auslassventils, ?Auslassventiles',
    'Tank: Tanks, ?Tankes',
    'Nachlass: Nachlässe, ?Nachlasse',
    'Frohsinn: ?Frohsinne',
    'Zuverlässigkeit: ?Zuverlässigkeiten',
    'Datenschutz: Datenschutzes, ?Datenschutze',
    'Umgebungsvariable: Umgebungsvariablen, !Umgebungsvariablem',
  );
  hasForms('de', 'GPS:');
  hasForms('de', 'Unkosten:');
});

test('an unknown noun gets the one safest guess', () => {
  offersEach(
    'Phospholipid: Phospholipide, !Phospholipider',
    'Cytochrom: Cytochrome, !Cytochröme',
    'Bipyridin: Bipyridins, !Bipyridinnen',
    'Quirxlerin: Quirxlerinnen',
    'Quirxit: Quirxite, Quirxits',
    'Snapshot: Snapshots, !Snapshote',
    'Tenant: Tenants, ?Tenanten',
    'Scheduler: Schedulern',
    'Chalkogenidglas: Chalkogenidgläser',
    'Punktschweißen: Punktschweißens',
    'Käbelchen: Käbelchens',
    'Laserschneiden: ?Laserschneidens',
  );
});

test('words that share a part through a suspended hyphen inflect together', () => {
  offersEach(
    'Europäischer Wirtschafts- und Sozialausschuss: Europäischen Wirtschafts- und Sozialausschusses, Europäische Wirtschafts- und Sozialausschuss',
    'Gemeinsame Außen- und Sicherheitspolitik: Gemeinsamen Außen- und Sicherheitspolitik',
    'klein- und mittelständisches Unternehmen: klein- und mittelständischen Unternehmens',
    'Ausschuss für Wirtschafts- und Währungsfragen: Ausschusses für Wirtschafts- und Währungsfragen',
    'Softwarehersteller und -händler: Softwareherstellers und -händlers, !Softwarehersteller und -händlere',
  );
  const { forms } = inflect('interner Prüf-, Mess- oder Wartungsplan', 'de');
  assert.ok(forms.includes('internen Prüf-, Mess- oder Wartungsplänen'));
});
