// What neither the ending of an English noun nor the list of irregular plurals tells.

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

export const UNLISTED_PLURALS = Object.entries({
  alga: 'algae',
  bacterium: 'bacteria',
  die: 'dice',
  person: 'people',
});

/** Listed with a plural that is old, foreign or wrong, and written with the regular one. */
export const REGULAR =
  setOf(`abacus agendum agora aide anus aorta aquarium auditorium aura ban bandit
  beef bonus bund bureau bus callus camera campus census cicada cochlea colon coma cornea corona crux cry
  discus diva doe drachma dwarf echidna emporium eucalyptus facia fascia fauna femur flora forum fulcrum
  gas genius gymnasium hernia hydra ibex iris isthmus lat latex lustre lumen mantis mausoleum milieu
  momentum octopus opus pea pelvis penis persona placenta planetarium plateau plenum podium real rectum
  retina rom rostrum salmonella sent sinus solarium sphinx stadium stamen tarantula taxi tonneau tuba turf
  ultimatum urethra vacuum vagina yogi`);

/** Both plurals are written, mostly in different senses or trades. */
export const TWO_PLURALS =
  setOf(`antenna apex apparatus appendix cactus cargo consortium curriculum die
  fish focus formula index maximum medium memorandum minimum moratorium mosquito optimum penny person
  referendum schema serum stoma syllabus symposium thesaurus tornado volcano vortex zero`);

/** The nouns in -o that take -es. */
export const IN_OES =
  /(buffalo|cargo|domino|echo|embargo|hero|mango|mosquito|potato|tomato|tornado|torpedo|veto|volcano|zero)$/;

/** These have no plural, or the same one. */
export const UNCOUNTED =
  setOf(`advice applause baggage cash chassis clothing compliance consciousness
  data deer electricity equipment evidence feedback footage fun furniture garbage guidance health
  homework hygiene information jewellery jewelry knowledge legislation litigation luggage machinery
  maintenance merchandise metadata moisture music offspring oxygen personnel piping plumbing police
  pollution progress research rubbish scaffolding sewage sheep signage silicon traffic tubing warmth
  weather welfare wildlife cattle spaghetti livestock salmon trout`);

export const UNCOUNTED_ENDING = /.(ware|wear|itis)$|(air|space|water|hover)craft$/;
