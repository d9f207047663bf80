import assert from 'node:assert/strict';
import { test } from 'node:test';
import { located, recognised } from '../terms/glossary.ts';
import { testRepairs } from './repair-table.ts';

for (const [language, term, texts, other] of [
  ['nl', 'kraan', 'de kranen,een kraantje,de afsluitkraan', 'de krant'],
  ['nl', 'veiligheidsklep', 'veiligheidskleppen', 'veiligheid'],
  ['nl', 'elektrisch ventiel', 'het elektrische ventiel,elektrische ventielen', 'elektrisch'],
  ['nl', 'bekendmaken', 'Hij maakte het bekend.,is bekendgemaakt', 'Hij maakte het.'],
  ['nl', 'betrekken', 'de betrokkenen', 'de betrekking'],
  ['nl', 'vraag', 'vragen', 'de aanvraag'],
  [
    'nl',
    'uitschakelen',
    'Schakel de pomp uit.,is uitgeschakeld,om uit te schakelen',
    'Schakel de pomp in.',
  ],
  ['nl', 'installeren', 'is geïnstalleerd,Installeer het.', 'de installatie'],
  ['sv', 'ventil', 'ventilerna,ventilens läge,en avtappningsventil', 'ventilation'],
  ['sv', 'elektriskt lås', 'det elektriska låset,elektriska lås', 'elektrisk'],
  ['sv', 'stänga av', 'Stäng inte av pumpen.,är avstängd,stängs av', 'Stäng pumpen.'],
]) {
  test(`${language}: “${term}” is found in its forms, on both sides`, () => {
    const found = (text) => located('x1', text, [`x1=${term}`], { from: 'en', to: language })[0];
    for (const text of texts.split(',')) {
      assert.ok(found(text), text);
      assert.equal(
        recognised(text, [`${term}=valve`], { from: language, to: 'en' }).length,
        1,
        text,
      );
    }
    assert.equal(found(other), null);
  });
}

testRepairs(
  'nl',
  `Sluit de rode [klep]. | ventiel | Sluit het rode ventiel.
  Monteer een nieuwe [klep]. | ventiel | Monteer een nieuw ventiel.
  Monteer een nieuw [ventiel]. | klep | Monteer een nieuwe klep.
  Dit [ventiel], dat lekt, is oud. | klep | Deze klep, die lekt, is oud.
  Controleer elke volledig geopende [klep]. | ventiel | Controleer elk volledig geopend ventiel.
  Sluit de [kleppen]. | elektrisch ventiel | Sluit de elektrische ventielen.
  Sluit de [klep]. | elektrisch ventiel | Sluit het elektrische ventiel.
  [Stop] de pomp. | uitschakelen | Schakel de pomp uit.
  [Zet] de pomp uit. | stoppen | Stop de pomp.
  De pomp is [gestopt]. | uitschakelen | De pomp is uitgeschakeld.
  Druk hier om de pomp te [stoppen]. | uitschakelen | Druk hier om de pomp uit te schakelen.
  U moet de pomp [stoppen]. | uitschakelen | U moet de pomp uitschakelen.`,
);

testRepairs(
  'sv',
  `Stäng [ventilen]. | filter | Stäng filtret.
  Montera en ny [ventil]. | filter | Montera ett nytt filter.
  Stäng den röda [ventilen]. | filter | Stäng det röda filtret.
  [Ventilen] är stängd. | filter | Filtret är stängt.
  Kontrollera [ventilernas] läge. | kran | Kontrollera kranarnas läge.
  Stäng [ventilen]. | elektriskt lås | Stäng det elektriska låset.
  Stäng den [röda ventilen]. | kran | Stäng kranen.
  Öppna din [ventil]. | elektriskt lås | Öppna ditt elektriska lås.
  [Stoppa] inte pumpen. | stänga av | Stäng inte av pumpen.
  Pumpen är [stoppad]. | stänga av | Pumpen är avstängd.
  Du kan [stoppa] pumpen. | stänga av | Du kan stänga av pumpen.`,
);
