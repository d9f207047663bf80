import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '(?:[aąeęioóuy]\\p{L}{0,6}|[jćłnt]\\p{L}{0,4}|cie|ż|z\\p{L}{1,4})?',

  cardinals: `0 zero, zera; 0.5 pół; 1 jeden, jedna, jedno, jedną, jednego, jednej, jednym; 1.5 półtora, półtorej; 2 dwa, dwie, dwóch, dwu, dwoma, dwiema, dwaj;
    3 trzy, trzech, trzema, trzem; 4 cztery, czterech, czterema; 5 pięć, pięciu; 6 sześć, sześciu; 7 siedem, siedmiu; 8 osiem, ośmiu;
    9 dziewięć, dziewięciu; 10 dziesięć, dziesięciu; 11 jedenaście, jedenastu; 12 dwanaście, dwunastu; 13 trzynaście, trzynastu;
    14 czternaście, czternastu; 15 piętnaście, piętnastu; 16 szesnaście, szesnastu; 17 siedemnaście, siedemnastu; 18 osiemnaście, osiemnastu;
    19 dziewiętnaście, dziewiętnastu; 20 dwadzieścia, dwudziestu; 30 trzydzieści, trzydziestu; 40 czterdzieści, czterdziestu;
    50 pięćdziesiąt, pięćdziesięciu; 60 sześćdziesiąt, sześćdziesięciu; 70 siedemdziesiąt, siedemdziesięciu; 80 osiemdziesiąt, osiemdziesięciu;
    90 dziewięćdziesiąt, dziewięćdziesięciu; 100 sto, stu; 200 dwieście, dwustu; 300 trzysta, trzystu; 400 czterysta; 500 pięćset, pięciuset;
    600 sześćset; 700 siedemset; 800 osiemset; 900 dziewięćset; 1000 tysiąc, tysiące, tysięcy, tysiąca`,
  ordinals: `1 pierwsz; 2 drug; 3 trzec; 4 czwart; 5 piąt; 6 szóst; 7 siódm; 8 ósm; 9 dziewiąt; 10 dziesiąt; 11 jedenast; 12 dwunast; 13 trzynast;
    14 czternast; 15 piętnast; 16 szesnast; 17 siedemnast; 18 osiemnast; 19 dziewiętnast; 20 dwudziest; 30 trzydziest; 100 setn`,
  cardinalEnding: '(?:krotn|letn|dniow|miesięczn|godzinn|minutow|procentow)\\p{L}*|',
  ordinalEnding: 'i?(?:[aąe]|ego|emu|ej)|[iy](?:m|ch|mi)?',
  numberJoint: ' ',
  numberHints: `0 żad*, zer*, północ*; 1 jedn*, jedyn*, raz, połow*, każd*, najpierw, pojedyncz*; 2 dw*, oba, obie, obu, oby*, par~, połow*, podw*, ponown*;
    3 trz*, potr*, trój*, kwarta*; 4 czter*, czwor*; 5 pięcio*; 6 półrocz*, sześcio*; 7 tydz*, tygod*; 10 dekad*, dziesięcio*; 12 tuzin*, południ*, północ*;
    15 kwadrans*; 24 dob~, całodob*; 25 ćwier*; 30 pół*; 50 połow*; 100 wiek~, stulec*, setk*`,
  joinTens: (tens, units) => `${tens} ${units}`,

  magnitudes: '1e3 tys., tys, tysi*; 1e6 mln, milion~; 1e9 mld, miliard~; 1e12 bln, bilion~',
  units: `ft stóp, stop~a; mi mil, mil~a; in cal~; lb funt~; GBP funt~; mm milimetr~; cm centymetr~; m metr~; km kilometr~; mg miligram~; µg mikrogram~; g gram~;
    kg kilogram~; t ton, ton~a; ml mililitr~; l litr~; m² metr~ kwadratow~, m kw.; m³ metr~ sześcienn~; rpm obr./min, obr/min, obrot~;
    year rok~, lat~, r.; month miesiąc~, miesięc~y; week tydzień, tygodni~; day dzień, dni~; h godz., godzin~; min minut~; s sek., sekund~;
    % procent~, proc.; ° stopni~, stopień; °C stopni~ celsjusza; °F stopni~ fahrenheita; V wolt~; A amper~; W wat~; kW kilowat~; bar bar~; hp KM;
    $ dolar~; EUR euro; PLN zł, złot~y; JPY jen~; CNY juan~; CHF frank~; ct cent, centy, centów`,
  per: 'na, za, w',
  ranges: 'do, i, a, lub, albo',
  before: `≥ co najmniej, przynajmniej, minimum, minimalnie, min., nie mniej niż, nie wcześniej niż;
    > ponad, powyżej, więcej niż, większ~ niż, wyższ~ niż, dłużej niż, przekracza~;
    ≤ co najwyżej, najwyżej, maksymalnie, maksimum, maks., do, nie więcej niż, nie dłużej niż, nie później niż, najpóźniej, nie przekracza~;
    < poniżej, mniej niż, mniejsz~ niż, niższ~ niż, krócej niż, niecał~; ≈ około, ok., w przybliżeniu, prawie, niemal, blisko; - minus; ± plus minus`,
  after:
    '≥ lub więcej, i więcej, lub wyższ~, lub starsz~; ≤ lub mniej, i mniej, lub niższ~; - poniżej zera, mrozu',
  decreases: 'minus, ujemn~, mróz, mroz~, spad~, zmniejsz~, obniż~, strat~',

  clock: 'am rano, w nocy, nad ranem; pm po południu, wieczorem',
  lateHours: 'wiecz*, popołudni*, południ*, noc~',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [`${hour}:${minutes}`, `${hour}.${minutes}`],
  calendar: `1 styczni~; 2 lutym; 3 marcu; 4 kwietni~; 5 maju; 6 czerwcu; 7 lipcu; 8 sierpni~; 9 wrześni~; 10 październik~; 11 listopad~; 12 grudni~;
    d0 niedziel~; d1 poniedział*; d2 wtork~; d3 środę, środy; d4 czwartk~; d5 piątk~; d6 sobot~`,

  negations: `not nie, nigdy, nikt, nic, niczego, nigdzie, żaden, żadn~;
    un nie*, ani, bez, bez*, brak~, zakaz*, zabr*, unik*, zapobie*, odm*, wyklucz*, wyłącz~, błęd*, poza, oprócz, pust~;
    only tylko, jedynie, wyłącznie, dopiero, zamiast; yet jeszcze, nadal, wciąż; few ledwo, rzadko, mało, trudno;
    limit nie więcej niż, nie mniej niż, nie później niż, maksymalnie, co najmniej; idiom nie tylko, czy nie, dopóki…nie, chyba że;
    none niego, niej, niech, niektór*, niemal, niezbędn*, niedziel*, niebiesk*, niemiec*, niezwłocznie, bezpiecz*, bezpośredni*`,
  stopping: `goesOn nie przesta*, nie zapomn*, nie zapomin*; stop przesta*, zaprzesta*, przer*, odstaw*, zatrzym*, wstrzym*, kończ*, zakończ*, zapomn*, zapomin*, pomij*; continue kontynu*, nadal`,
  opposites,
};
