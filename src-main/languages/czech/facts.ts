import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:[aáeéěiíouůyý]\\p{L}{0,4}|te|ne|n[aáéěíoýy]\\p{L}{0,2}|l[aioy]?)?',
  // A negated verb still says the same side of an opposite.
  variants: (phrase) => (phrase.includes('~') ? [phrase, `ne${phrase}`] : [phrase]),

  cardinals: `0 nula, nuly, nule, nulu; 0.5 půl; 1 jeden, jedna, jedno, jednu, jedné, jednoho, jednom, jednou, jedním; 2 dva, dvě, dvou, dvěma;
    3 tři, tří, třech, třem, třemi; 4 čtyři, čtyř, čtyřech, čtyřem, čtyřmi; 5 pět; 6 šest; 7 sedm; 8 osm; 9 devět, devít; 10 deset, desít;
    11 jedenáct; 12 dvanáct; 13 třináct; 14 čtrnáct; 15 patnáct; 16 šestnáct; 17 sedmnáct; 18 osmnáct; 19 devatenáct;
    20 dvacet; 30 třicet; 40 čtyřicet; 50 padesát; 60 šedesát; 70 sedmdesát; 80 osmdesát; 90 devadesát;
    100 sto, sta, stě, set, stech; 1000 tisíc, tisíce`,
  ordinals: `1 prvn; 2 druh; 3 třet; 4 čtvrt; 5 pát; 6 šest; 7 sedm; 8 osm; 9 devát; 10 desát; 11 jedenáct; 12 dvanáct; 13 třináct;
    14 čtrnáct; 15 patnáct; 16 šestnáct; 17 sedmnáct; 18 osmnáct; 19 devatenáct; 20 dvacát; 30 třicát; 40 čtyřicát; 50 padesát; 60 šedesát;
    70 sedmdesát; 80 osmdesát; 90 devadesát`,
  cardinalEnding: 'i?(?:krát|(?:násob|let|denn|měsíčn|hodinov|minutov|členn|procentn)\\p{L}*)|i|',
  ordinalEnding: '[ýáéí](?:ho|mu|m|ch|mi)?|ou|in[aeěuy]?',
  numberJoint: 'i? a |i? |a|',
  numberHints: `0 žádn*, nul*, půlnoc*; 1 jedn*, jedin*, *prv*, polovin*, čtvrt*, třetin*, každ*, rok~, ročn*; 2 dv*, ob~, polovin*, pár~, *podruhé, dalš~; 3 troj*, čtvrtlet*, potřetí;
    4 čtve*; 6 půl*, polo*; 7 týd*; 10 desetilet*, dekád*; 12 tuc*, poledn*, půlnoc*; 15 čtvrt*; 20 dvac*; 24 půlnoc*; 25 čtvrt*; 30 třic*, půl*; 40 čtyřic*; 50 polovin*, půl*; 1000 tisícil*; 100 stol*, stov*`,
  joinTens: (tens, units) => `${tens} ${units}`,

  magnitudes:
    '1e3 tis, tisíc*; 1e6 mil., milion*, milión*; 1e9 mld, miliard*; 1e12 bilion*, bilión*',
  units: `ft stop~; mi mil, míl~; in palc~; lb liber, libr~; GBP liber, libr~; mg miligram~; µg mikrogram~; kg kil~; t tun~; m² metr~ čtvereční~, čtvereční~ metr~;
    km² kilometr~ čtvereční~, čtvereční~ kilometr~; mi² čtvereční~ mil, mil čtvereční~; ft² čtvereční~ stop~; m³ metr~ krychlov~, krychlov~ metr~; rpm ot/min, ot./min, otáč*;
    year let~; day dn~, denn~; week týdn~; h hod, hodin~; s vteřin~; % procent~; ° stup*; °C stupň~ celsia; °F stupň~ fahrenheita; V volt~; A ampér~; W watt~; kW kilowatt~;
    $ dolar~; EUR eur~; JPY jenů; CNY jüan~, juan~; CHF frank~; CZK korun~; ct cent, centů, centy`,
  per: 'za, na, v',
  ranges: 'až, a, do, nebo, či, na',
  before: `≥ alespoň, aspoň, nejméně, minimálně, přinejmenším, min., ne méně než, nejdříve;
    > více než, víc než, více jak, větší než, vyšší než, déle než, delší než, starší než, starší, starších, přes, nad;
    ≤ nejvýše, nanejvýš, maximálně, max., až, ne více než, nejpozději, nejdéle;
    < méně než, míň než, menší než, nižší než, kratší než, mladší než, mladší, mladších, pod, necel~;
    ≈ asi, přibližně, zhruba, kolem, okolo, cca, téměř, skoro; - minus, mínus; ± plus minus`,
  after:
    '≥ a více, nebo více, či více, a vyšší, nebo vyšší, a starší; ≤ a méně, nebo méně, či méně, nebo nižší; - pod nulou, pod bodem mrazu',
  decreases: 'minus, mínus, záporn~, mráz, mraz~, pokles*, kles*, ztrát~, sníž*',

  clock: `am ráno, dopoledne, hodin~ ráno, hodin~ dopoledne; pm večer, odpoledne, hodin~ večer, hodin~ odpoledne`,
  beforeClock: '-30 půl; -45 čtvrt na; -15 tři čtvrtě na',
  lateHours: '*večer*, odpoledn*, noc~, půlnoc*',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [
    `${hour}:${minutes}`,
    `${hour}.${minutes}`,
    ...(minutes === '00' ? [`${hour} hodin`] : []),
  ],
  calendar: `1 lednu, lednem, lednov*; 2 únor*; 3 březn*; 4 dubn*; 5 květn*; 6 červnu, červnem, červnov*; 7 červenci, červencem, červencov*; 8 srpn*; 9 zářij*;
    10 říjn*; 11 listopad*; 12 prosinc*; d0 neděl*; d1 ponděl*; d2 úter*; d3 středu, středy, středeč*; d4 čtvrtk*, čtvrteč*; d5 pátk*, páteč*; d6 sobot*`,

  // Any word may take `ne`. Its ending tells a verb from an adjective or a noun.
  negations: `not ne, není, nejsou, nejsem, nejsi, nejste, nejsme, nejde, nelze, nebyl*, nebud*, nemá, nemám*, nemají, neměl*, nemůž*, nemoh*, nesmí,
      nesmíte, nesměj*, nemus*, nechc*, nechtě*, ne*jte, ne*uje, ne*ují, ne*ěte, ne*al, ne*ala, ne*ali, ne*il, ne*ila, ne*ili, ne*ává, ne*ají,
      ne*íte, ne*áte, nikdy, nikdo, nic, žádn~, nikoli, nikoliv;
    verb ne*, ani, nik*, nič*, nijak*;
    un ne*ý, ne*é, ne*ou, ne*ých, ne*ého, ne*ost, ne*osti, aniž, bez*, zákaz*, zakáz*, zakaz*, chyb*, odmít*, zabrán*, brán*, vyhn*, vyhý*, vylouč*,
      popř*, popír*, selh*, přest*, postrád*, mimo, kromě, špatn*, marn*, zbytečn*;
    only jen, jenom, pouze, teprve, až, místo, namísto; yet stále; few sotva, stěží, těžko, málo*, zřídka; limit alespoň, maximálně, nejpozději, nejméně;
    idiom nejen, nebo ne, či ne, či nikoli, jedno;
    none nebo, neboť, neboli, než, nej*š*, nejv*, nejd*, neděle, neděli, nemoc, nemoci, nemocn*, nerv*, neur*, neutr*, nehoda, nehody, nehodě, neustál*, bezpeč*`,
  opposites,
};
