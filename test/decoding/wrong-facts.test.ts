import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findWrongFacts } from '../../src-main/decoding/output/wrong-facts.ts';

/** A source, a right draft, which enforcing a fact could only spoil, and wrong ones. */
const CASES = `
  Prices rose by 5 per cent. | Die Preise stiegen um 5 Prozent. | Die Preise stiegen um 5 Cent.
  It costs $12 per yard. | Es kostet 12 $ pro Yard. | Es kostet 12 $ pro Hof.
  A five-day course is enough. | Eine fünftägige Behandlung genügt. | Eine fünfjährige Behandlung genügt. | Fünf Behandlungen genügen.
  It is skipped and won't apply. | Es wird übersprungen und gilt nicht. | Es wird übersprungen und gilt.
  Call page_not_found and Mutex_Lock. | Rufen Sie page_not_found und Mutex_Lock auf.
  No-load speed | Leerlaufdrehzahl
  Carbon footprint per trip | CO2-Fußabdruck pro Reise
  Minimum flow not reached | Mindestdurchfluss unterschritten | Mindestdurchfluss erreicht
  Lock cylinder with two keys | Schließzylinder mit zwei Schlüsseln
  Open circuit or short to ground | Unterbrechung oder Masseschluss
  The end date follows the start date. | Das Enddatum folgt auf das Startdatum.
  We met, and that enabled us to talk. | Wir trafen uns, und das ermöglichte uns ein Gespräch.
  Never climb the racking. | Klettern Sie niemals auf die Regale.
  Unscrew the hinge pin. | Schrauben Sie den Bolzen heraus. | Schrauben Sie den Bolzen fest. | Prüfen Sie den Bolzen.
  Fasten the tarpaulin to the hooks. | Befestigen Sie die Plane an den Haken. | Lösen Sie die Plane von den Haken.
  Tighten bolts. | Schrauben anziehen. | Schrauben prüfen.
  Pull the pads off. | Ziehen Sie die Polster ab. | Drücken Sie die Polster an.
  Close the windows and turn on the fans. | Schließen Sie die Fenster und schalten Sie die Gebläse ein. | Öffnen Sie die Fenster und schalten Sie die Gebläse ein.
  The load decreases as the angle increases. | Die Last nimmt ab, wenn der Winkel zunimmt.
  The roller must turn and must not slide. | Die Rolle muss sich drehen und darf nicht gleiten. | Die Rolle muss sich drehen und muss nicht gleiten.
  The lines must neither sag nor chafe. | Die Leitungen dürfen weder durchhängen noch scheuern.
  Stop using a swollen battery. | Verwenden Sie einen aufgeblähten Akku nicht mehr. | Verwenden Sie einen aufgeblähten Akku weiter.
  Do not stop using the cream. | Hören Sie nicht auf, die Creme zu verwenden. | Verwenden Sie die Creme nicht mehr.`;

const OPTIONS = { pair: { from: 'en', to: 'de' }, prefix: '' };

for (const line of CASES.trim().split('\n')) {
  const [source, right, ...wrong] = line.trim().split(' | ');
  const faultsOf = (text) => findWrongFacts(source, [], { text, links: [], anchors: [] }, OPTIONS);
  test(`only a wrong draft is searched again: ${source}`, () => {
    assert.deepEqual(faultsOf(right), []);
    for (const text of wrong) assert.notDeepEqual(faultsOf(text), [], text);
  });
}
