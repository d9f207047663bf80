import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareFacts } from '../../src-main/facts/compare.ts';

/** Under each aspect: a pair if it is not `en-de`, a source, a right target, and wrong ones. */
const CASES = {
  time: `
    The shop closes at 7 p.m. | Der Laden schließt um 19 Uhr. | Der Laden schließt um 7.00 Uhr.
    at 12 a.m. | um 0 Uhr | um 12.00 Uhr
    at 12 a.m. | um 24:00 Uhr | um 12 Uhr
    at 12 p.m. | um 12 Uhr | um 0 Uhr
    at 8pm | um 8 Uhr abends | um 8.00 Uhr | um 8 Uhr morgens
    at 8pm | abends um 8 Uhr | um 21 Uhr
    Come at 6:30 a.m. | Komm um 6:30 Uhr. | Komm um 18:30 Uhr. | Komm um 6:45 Uhr.
    Come at 6:30. | Komm um 18.30 Uhr. | Komm um 19.30 Uhr.
    Open 7 to 9 p.m. | Geöffnet von 19 bis 21 Uhr | Geöffnet von 19 bis 9 Uhr
    at half past seven | um halb acht | um halb sieben
    at a quarter to eight | um 19:45 Uhr | um Viertel nach acht
    from 6:30 to 7:30 p.m. | von 18:30 bis 19:30 Uhr | von 6:30 bis 19:30 Uhr
    at seven o'clock | um 19 Uhr | um acht Uhr
    de-en | um 19 Uhr 30 | at 7:30 p.m. | at 7:30 a.m.
    en-cs | at 7 p.m. | v 19 hodin | v 7 hodin | v 7:00
    zh-en | 晚上8点 | at 8 p.m. | at 9 p.m.
    en-pl | at 7 p.m. | o 19:00 | o 20:00`,
  'number-word': `
    Take two tablets daily. | Nehmen Sie täglich zwei Tabletten. | Nehmen Sie täglich eine Tablette.
    Take one tablet. | Nehmen Sie eine Tablette. | Nehmen Sie zwei Tabletten.
    Take half a tablet. | Nehmen Sie eine halbe Tablette. | Nehmen Sie eine Tablette.
    The warranty lasts twenty-six months. | Die Garantie gilt sechsundzwanzig Monate. | Die Garantie gilt zwanzig Monate. | Die Garantie gilt 20 Monate.
    Take fourteen screws. | Nimm 14 Schrauben. | Nimm vier Schrauben.
    Wait one hour. | Warte eine Stunde. | Warte zwei Stunden.
    two hundred and six parts | zweihundertsechs Teile | zweihundertsechzig Teile
    two and a half days | 2,5 Tage | dreieinhalb Tage
    the third step | der dritte Schritt | der vierte Schritt
    a five-year warranty | eine fünfjährige Garantie | eine dreijährige Garantie
    de-en | einundzwanzig Tage | three weeks | twelve days
    en-cs | with fifty-six bolts | s padesáti šesti šrouby | s šedesáti pěti šrouby`,
  unit: `
    The cable is 6 feet long. | Das Kabel ist 6 Fuß lang. | Das Kabel ist 6 Meter lang.
    The cable is 6 feet long. | Das Kabel ist 1,8 m lang. | Das Kabel ist 6 Zoll lang.
    Drive 12 miles. | Fahre 19 km. | Fahre 12 km.
    Drive 12 miles. | Fahre 12 Meilen (19 km). | Fahre 12 Kilometer.
    Give 5 mg. | Gib 5 Milligramm. | Gib 5 g. | Gib 5 ml. | Gib 5 µg.
    Bake at 350 °F. | Bei 180 °C backen. | Bei 350 °C backen.
    Store at -4 °F. | Bei -20 °C lagern. | Bei -4 °C lagern.
    He is 6 feet 2 inches. | Er ist 1,88 m groß. | Er ist 6 Fuß 2 cm groß.
    Give 2 mg/kg. | Gib 2 mg pro kg. | Gib 2 mg/l.
    Use 35 ft-lb. | Nimm 35 ft-lb. | Nimm 35 Nm.
    It has 9 square yards. | Es hat 9 Quadratyard. | Es hat 9 Quadratmeter.
    Go 50 mph. | Fahre 80 km/h. | Fahre 50 km/h.
    Wait 24 hours. | Warte einen Tag. | Warte 24 Minuten.
    It weighs 3 pounds. | Es wiegt 3 Pfund. | Es wiegt 3 kg.
    Use 5 to 8 bar. | Nimm 5–8 bar. | Nimm 5 bar bis 8 psi.
    en-cs | Drive 12 miles. | Jeďte 12 mil. | Jeďte 12 kilometrů.
    en-it | Drive 12 miles. | Guida per 19 chilometri. | Guida per 12 chilometri.
    zh-en | 12公里 | 12 kilometres | 12 miles`,
  currency: `
    It costs $40. | Es kostet 40 US-Dollar. | Es kostet 40 €. | Es kostet 40 Euro.
    It costs $40. | Es kostet 40 $ (35 €). | Es kostet 40 CHF.
    It costs £3m. | Es kostet 3 Mio. Pfund. | Es kostet 3 Mio. Dollar.
    en-cs | It costs 40 euros. | Stojí 40 eur. | Stojí 40 Kč.`,
  magnitude: `
    3 billion people | 3 Milliarden Menschen | 3 Billionen Menschen | 3 Millionen Menschen | 3 Menschen
    $2.5bn | 2,5 Mrd. $ | 2,5 Mio. $
    two million | 2.000.000 | zwei Milliarden
    de-en | 3 Billionen | 3 trillion | 3 billion
    en-cs | 3 billion | 3 miliardy | 3 biliony
    zh-en | 30亿 | 3 billion | 30 billion`,
  sign: `
    Store at -18 °C. | Bei −18 °C lagern. | Bei 18 °C lagern. | Bei +18 °C lagern.
    Store at -18 °C. | Bei 18 Grad unter null lagern. | Bei 18 Grad lagern.
    Store at 18 °C. | Bei +18 °C lagern. | Bei minus 18 °C lagern.
    Allow ±2 mm. | +/-2 mm sind erlaubt. | 2 mm sind erlaubt.`,
  comparison: `
    Keep it ≤ 6 bar. | Halte es bei höchstens 6 bar. | Halte es ≥ 6 bar. | Halte es < 6 bar. | Halte es bei 6 bar.
    Wait at least 5 minutes. | Warte 5 Minuten oder länger. | Warte höchstens 5 Minuten.
    Use no more than 5 drops. | Nimm maximal 5 Tropfen. | Nimm mehr als 5 Tropfen.
    Do not exceed 55 mph. | Nicht schneller als 55 mph. | Über 55 mph.
    Do not store above 25 °C. | Bei höchstens 25 °C lagern. | Nicht unter 25 °C lagern.
    Infants younger than six months must not have it. | Kinder, die jünger als sechs Monate sind, dürfen es nicht haben. | Kinder, die älter als sechs Monate sind, dürfen es nicht haben.
    up to 10 inches | bis zu 25 cm | mindestens 25 cm
    more than one table | mehr als eine Tabelle | weniger als eine Tabelle
    children under 12 | Kinder unter 12 | Kinder über 12
    en-cs | at least 5 bolts | alespoň 5 šroubů | nejvýše 5 šroubů`,
  date: `
    Due on October 3, 2026. | Fällig am 03.10.2026. | Fällig am 10.03.2026. | Fällig am 3. November 2026. | Fällig am 4. Oktober 2026.
    Due 2026-03-04. | Fällig am 4. März 2026. | Fällig am 3. April 2026.
    It ends in June. | Es endet im Juni. | Es endet im Juli.
    Closed on Tuesdays. | Dienstags geschlossen. | Donnerstags geschlossen.
    en-cs | on 3 June | 3. června | 3. července
    zh-en | 3月5日 | on March 5 | on May 3`,
  code: `
    Order XK-4400-BL. | Bestelle das XK-4400-BL-Set. | Bestelle XK-4400-BR. | Bestelle XK-4040-BL. | Bestelle XK-4400.
    Use an M8 bolt. | Nimm eine M8-Schraube. | Nimm eine M6-Schraube.`,
  opposite: `
    Do not stop taking the tablets. | Setzen Sie die Tabletten nicht ab. | Nehmen Sie die Tabletten nicht mehr ein. | Nehmen Sie keine Tabletten mehr. | Nehmen Sie die Tabletten nicht weiter ein.
    Do not stop taking the tablets. | Nehmen Sie die Tabletten weiterhin ein. | Nehmen Sie die Tabletten nicht ein.
    Never stop pumping and do not drive. | Pumpen Sie weiter und fahren Sie nicht. | Pumpen Sie nie mehr und fahren Sie nicht.
    Don't forget to save the file. | Vergessen Sie nicht, die Datei zu speichern. | Speichern Sie die Datei nicht.
    Stop taking the tablets. | Nehmen Sie die Tabletten nicht mehr ein. | Setzen Sie die Tabletten nicht ab. | Nehmen Sie die Tabletten weiter ein.
    Stop taking it if you do not feel well. | Hören Sie damit auf, wenn Sie sich nicht wohl fühlen. | Hören Sie nicht damit auf, wenn Sie sich nicht wohl fühlen.
    de-en | Hören Sie nicht auf, die Tabletten zu nehmen. | Do not stop taking the tablets. | Do not take the tablets any more.
    en-fr | Do not stop taking the tablets. | N'arrêtez pas de prendre les comprimés. | Ne prenez pas les comprimés.
    en-es | Do not stop taking the tablets. | No deje de tomar los comprimidos. | No tome más los comprimidos.
    en-it | Do not stop taking the tablets. | Non interrompa l'assunzione delle compresse. | Non prenda più le compresse.
    en-pt | Do not stop taking the tablets. | Não pare de tomar os comprimidos. | Não tome mais os comprimidos.
    en-ro | Do not stop taking the tablets. | Nu încetați să luați comprimatele. | Nu mai luați comprimatele.
    en-nl | Do not stop taking the tablets. | Stop niet met de tabletten. | Neem de tabletten niet meer in.
    en-sv | Do not stop taking the tablets. | Sluta inte ta tabletterna. | Ta inte tabletterna längre.
    en-pl | Do not stop taking the tablets. | Nie przerywaj przyjmowania tabletek. | Nie przyjmuj już tabletek.
    en-ru | Do not stop taking the tablets. | Не прекращайте принимать таблетки. | Больше не принимайте таблетки.
    Turn the knob counterclockwise. | Den Knopf gegen den Uhrzeigersinn drehen. | Den Knopf im Uhrzeigersinn drehen.
    Turn it clockwise. | Im Uhrzeigersinn drehen. | Entgegen dem Uhrzeigersinn drehen.
    Open the valve. | Öffnen Sie das Ventil. | Schließen Sie das Ventil.
    Switch the pump off. | Schalten Sie die Pumpe aus. | Schalten Sie die Pumpe ein. | Die Pumpe wird eingeschaltet.
    Turn off the pump, then turn on the fan. | Schalten Sie die Pumpe aus und schalten Sie dann den Lüfter ein. | Schalten Sie die Pumpe aus und schalten Sie dann den Lüfter aus.
    It must be no longer than 8 feet. | Es darf nicht länger als 8 Fuß sein. | Es muss nicht länger als 8 Fuß sein.
    Tighten the nut. | Ziehen Sie die Mutter fest. | Lösen Sie die Mutter.
    the maximum pressure | der Höchstdruck | der Mindestdruck
    Take it before meals. | Vor dem Essen einnehmen. | Nach dem Essen einnehmen.
    The buyer must pay. | Der Käufer muss zahlen. | Der Käufer kann zahlen. | Der Verkäufer muss zahlen.
    You must not smoke here. | Sie dürfen hier nicht rauchen. | Sie müssen hier nicht rauchen.
    Sales rose in May and fell in June. | Der Umsatz stieg im Mai und sank im Juni. | Der Umsatz stieg im Mai und stieg im Juni.
    de-en | Schalten Sie das linke Gerät ein. | Turn on the left unit. | Turn on the right unit. | Turn the left unit off.
    en-cs | Do not open the lid. | Neotvírejte víko. | Nezavírejte víko.`,
  negation: `
    Do not touch the blade. | Die Klinge nicht berühren. | Die Klinge berühren.
    Unable to sign it. | Es konnte nicht signiert werden. | Es konnte signiert werden.
    Do not release the plunger. | Lassen Sie den Kolben nicht los. | Lassen Sie den Kolben los.
    Touch the screen. | Den Bildschirm berühren. | Den Bildschirm nicht berühren.
    It doesn't contain lead. | Es ist bleifrei. | Es enthält Blei.
    Never use water. | Ohne Wasser arbeiten. | Wasser verwenden.
    The door is not closed. | Die Tür ist offen. | Die Tür ist geschlossen.
    Do not use more than 5 drops. | Höchstens 5 Tropfen verwenden. | Mehr als 5 Tropfen verwenden.
    de-en | Das ist kein Spielzeug. | This is not a toy. | This is a toy.
    en-cs | Do not use water. | Nepoužívejte vodu. | Používejte vodu.`,
};

for (const [aspect, rows] of Object.entries(CASES)) {
  for (const row of rows.trim().split(/\n\s*/)) {
    const cells = row.split(' | ');
    const [from, to] = (/^\w\w-\w\w$/.test(cells[0]) ? cells.shift() : 'en-de').split('-');
    const [source, right, ...wrong] = cells;
    const aspects = (target) =>
      compareFacts(source, target, { from, to }).map((each) => each.aspect);
    test(`${aspect}: "${source}" is "${right}", and not "${wrong.join('" or "')}"`, () => {
      assert.deepEqual(aspects(right), []);
      for (const target of wrong) assert.deepEqual([target, ...aspects(target)], [target, aspect]);
    });
  }
}

const EN_DE = { from: 'en', to: 'de' };
const shown = (...args) =>
  compareFacts(...args).map(({ aspect, source, target }) => [aspect, source?.text, target?.text]);

test('a draft may not convert', () => {
  assert.deepEqual(shown('Go 12 miles.', 'Geh 19 km.', EN_DE, { converts: false }), [
    ['unit', '12 miles', '19 km'],
  ]);
});

test('what is missing has only a source, and what is foreign only a target', () => {
  assert.deepEqual(
    shown('Use twelve AB-C1X for 5 days.', 'Nimm 7 davon.', EN_DE).filter(
      ([aspect]) => aspect !== 'number',
    ),
    [
      ['number-word', 'twelve', '7'],
      ['code', 'AB-C1X', undefined],
    ],
  );
  assert.deepEqual(shown('Wait 5 days.', 'Warte 6 Tage.', EN_DE), [
    ['number', '5', undefined],
    ['number', undefined, '6'],
  ]);
});
