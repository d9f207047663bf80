import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

const TEENS: Record<string, string> = {
  un: 'onze',
  deux: 'douze',
  trois: 'treize',
  quatre: 'quatorze',
  cinq: 'quinze',
  six: 'seize',
};

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings:
    '(?:e[szr]?|ent|ons|ée?s?|ant|ai(?:t|en?t)|[ei]r(?:a|ez|ont|ait)?|i[est]?|ie[sz]|u(?:e?s|e)?|[sx])?',

  cardinals: `0 zéro; 0.5 demi, demie; 1 un, une; 2 deux; 3 trois; 4 quatre; 5 cinq; 6 six; 7 sept; 8 huit; 9 neuf; 10 dix; 11 onze; 12 douze;
    13 treize; 14 quatorze; 15 quinze; 16 seize; 17 dix-sept; 18 dix-huit; 19 dix-neuf; 20 vingt; 30 trente; 40 quarante; 50 cinquante;
    60 soixante; 70 soixante-dix, septante; 80 quatre-vingts, quatre-vingt, huitante; 90 quatre-vingt-dix, nonante; 100 cent, cents; 1000 mille`,
  ordinals: `1 premi; 2 deuxi; 3 troisi; 4 quatri; 5 cinqui; 6 sixi; 7 septi; 8 huiti; 9 neuvi; 10 dixi; 11 onzi; 12 douzi; 20 vingti; 100 centi`,
  ordinalEnding: '(?:er|ère|ème)(?:s|ment)?',
  numberJoint: '[ -]et[ -]|[ -]',
  numberHints: `0 aucun~, nul*, minuit; 1 seul~, unique*, chaque, par, d'abord, moitié, quart~, tiers; 2 second~, moitié, doubl*, paire~, bi*, autre~;
    3 tiers, tri*; 4 quart~, quadr*, trimestr*; 6 semestr*; 7 semaine~, hebdo*; 10 dizaine~, décennie~; 12 douzaine~, midi, minuit; 15 quinzaine~, quart;
    20 vingtaine~; 24 minuit; 25 quart; 30 trentaine~, demi*; 50 moitié; 100 centaine~, siècle~; 1000 millier~`,
  joinTens: (tens, units) =>
    /dix$/.test(tens)
      ? tens.replace(
          'dix',
          tens[0] === 's' && units === 'un' ? 'et-onze' : (TEENS[units] ?? `dix-${units}`),
        )
      : `${tens.replace(/s$/, '')}${units === 'un' && !tens.includes('-') ? ' et ' : '-'}${units}`,

  magnitudes: '12 douzaine~; 1e6 mio; 1e9 md, mds, mrd',
  units: `ft pi; in po; mi mile~; t tonne~; m² mètre~ carré~; km² kilomètre~ carré~; m³ mètre~ cube~; rpm tr/min, tours/min, tour~ par minute; mg milligramme~;
    µg microgramme~; kg kilo~; year année~; day journée~, j; % pour-cent; V volt~; A ampère~; W watt~; kW kilowatt~; kWh kilowattheure~; Hz hertz;
    Nm newton-mètre~, n·m; hp ch, chevaux; $ dollar~; GBP livre~, livre~ sterling; JPY yen~; CNY yuan~; CHF franc~; ct centime~`,
  per: "par, à l'",
  ranges: "à, et, ou, au, jusqu'à",
  before: `≥ au moins, au minimum, minimum, minimum de, min., pas moins de, à partir de, au plus tôt, supérieur~ ou égal~ à;
    > plus de, supérieur~ à, au-dessus de, au-delà de, dépass~er; ≤ au plus, au maximum, maximum, maximum de, max., jusqu'à, pas plus de, au plus tard, inférieur~ ou égal~ à, pas dépass~er;
    < moins de, inférieur~ à, en dessous de, au-dessous de; ≈ environ, env., près de, presque, quelque, approximativement, autour de; - moins; ± plus ou moins`,
  after:
    '≥ ou plus, et plus, minimum, au minimum, au moins; ≤ ou moins, maximum, au maximum, au plus; ≈ environ; - sous zéro, en dessous de zéro',
  decreases: 'moins, négati*, baiss~er, chut~er, recul~er, perte~, diminu*, déficit~',

  clock:
    'am h du matin, heure~ du matin, du matin; pm h du soir, heure~ du soir, du soir, heure~ de l’après-midi, h de l’après-midi; hour h, heure~',
  lateHours: 'soir*, après-midi, nuit~, minuit',
  hasTwelveHours: false,
  writeTime: (hour, minutes) => [
    ...(minutes === '00' ? [`${hour} h`] : []),
    `${hour} h ${minutes}`,
    `${hour}:${minutes}`,
  ],

  // "Ne" only stands for a negation, since "pas" would count it twice.
  negations: `not pas, jamais, aucun~, nullement; verb ne, n'*, rien, non, ni;
    un sans, personne, nul*, in*, im*, ill*, irr*, dés*, dé*, mal, manqu*, absen*, évit*, empêch*, interdi*, refus*, exclu*, sauf, hors, échec~, échou*, ignor*, vide~, faux, cess*, arrêt*;
    only seul~, seulement, uniquement, plutôt, au lieu; yet encore, toujours, jusqu'*, rest~er; few peu, guère, à peine, rarement, difficile*;
    limit au plus, au moins, maximum, au plus tard, au plus tôt; idiom non seulement, pas seulement, pas uniquement, ou pas, ou non, à moins, n'importe, n'hésitez pas;
    none pas à pas, un pas, le pas, au pas, du pas, pas de vis, inform*, install*, instruct*, indiqu*, inter*, intégr*, import*, imprim*, image~, défini*, détail*, dépend*, démarr*, début*, décri*, détermin*, dével*, déjà`,
  stopping: `goesOn n'arrêt~er pas de, ne cess~er pas de, n'oubli~er pas de;
    stop arrêt*, cess*, interr*, stopp*, suspend*, abandon*, fin, termin*, oubli*, manqu*, omet*;
    continue continu*, poursui*`,
  opposites,
};
