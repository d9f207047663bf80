/** What may begin a separable verb, the longer before those that begin them. */
export const PARTICLES =
  `aaneen achter bekend beneden bezig binnen boven buiten dicht gebruik samen schoon tegen tekort terug tussen
  uiteen verder voort vooraf voorbij vooruit aan af bij deel door droog goed heen in klaar leeg los mee na neer
  omhoog omlaag om onder open op over plaats rond stil stop toe uit vast voor vrij waar weer weg`.split(
    /\s+/,
  );
