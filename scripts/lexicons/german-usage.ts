// Which plurals are in use today, where the dictionaries' order and their compounds mislead.

const listsOf = (text: string): Map<string, string[]> =>
  new Map(
    text.split(/;\s*/).map((entry) => {
      const [word, ...others] = entry.toLowerCase().split(/:?\s+/);
      return [word!, others];
    }),
  );

/**
 * A noun, then its usual plurals. Those after a slash belong to a sense that makes few new
 * compounds: the Mutter of a Sechskantmutter is a nut.
 */
export const USUAL_PLURALS = listsOf(`Abdruck: Abdrücke / Abdrucke; Akt: Akte; Ausdruck: Ausdrücke
  / Ausdrucke; Ballon: Ballons; Band: Bänder / Bände Bands; Bank: Banken / Bänke; Bau: Bauten;
  Bauer: Bauer / Bauern; Block: Blöcke; Bogen: Bögen Bogen; Boot: Boote; Bund: Bünde / Bunde;
  Bus: Busse; Byte: Bytes Byte; Denkmal: Denkmäler Denkmale; Druck: Drücke / Drucke; Fall: Fälle;
  Fleck: Flecken Flecke; Gang: Gänge; Gast: Gäste; Gehalt: Gehalte Gehälter; General: Generäle;
  Gift: Gifte; Glas: Gläser; Graph: Graphen; Gummi: Gummis; Hahn: Hähne; Hub: Hübe / Hubs;
  Hut: Hüte; Index: Indizes Indexe; Kiefer: Kiefer Kiefern; Komma: Kommas Kommata; Kredit: Kredite;
  Leiter: Leiter Leitern; Loch: Löcher; Log: Logs; Mangel: Mängel; Maß: Maße; Mast: Masten Maste;
  Mensch: Menschen; Mutter: Muttern / Mütter; Ort: Orte; Partikel: Partikel Partikeln; Port: Ports;
  Rad: Räder; Rand: Ränder; Risiko: Risiken; Rolle: Rollen; Sack: Säcke; Schema: Schemata Schemas;
  Schild: Schilder / Schilde; Schnur: Schnüre; Ski: Skier Ski; Star: Stars / Stare;
  Steuer: Steuern / Steuer; Stift: Stifte; Strauß: Sträuße / Strauße; Tag: Tage / Tags;
  Ton: Töne / Tone; Tor: Tore; Trauma: Traumata Traumen; Tunnel: Tunnel Tunnels;
  Volumen: Volumen Volumina; Wasser: Wässer Wasser; Wort: Wörter / Worte; Zoll: Zölle / Zoll; Atlas: Atlanten;
  Balkon: Balkone Balkons; Herzog: Herzöge; Match: Matches; Mineral: Mineralien Minerale;
  Balg: Bälge; Bonus: Boni; Etikett: Etiketten; Fensterladen: Fensterläden; Fragebogen: Fragebögen;
  Rohrbogen: Rohrbögen; Rollladen: Rollläden; Skonto: Skonti Skontos; Umbau: Umbauten;
  Nachlass: Nachlässe; Seemann: Seeleute; Semikolon: Semikolons Semikola; Tumor: Tumoren Tumore`);

/** A plural, then the first parts of the compounds that take it though most compounds do not. */
export const OTHER_SENSES = listsOf(`Bänke: Biege Drechsel Eck Fenster Garten Hantel Hobel Kant Kies
  Kirchen Mess Muschel Ofen Park Prüf Richt Rück Rücksitz Schleif Sitz Streck Turn Werk Zieh Zylinder;
  Mütter: Adoptiv Gast Kindes Leih Pflege Tages; Schilde: Hitze Lager Räum Schutz Strahlen;
  Bände: Bild Ergänzungs Gedicht Jahres Sammel Sonder Tagungs; Worte: Dankes Geleit Gruß Schluss;
  Bauern: Berg Bio Klein Milch Obst Wein; Drucke: Digital Farb Foto Kunst Offset Probe Sieb Test`);

/** Nouns that the dictionaries lack or misdescribe, each with one that declines alike. */
export const DECLINED_LIKE =
  listsOf(`Entfetter: Schalter; Epithel: Ventil; Gegendruck: Überdruck; Kontingent: Ventil;
  Nocken: Haken; Organschaft: Herrschaft; Schütz: Netz; Splint: Bleistift; Taster: Schalter; Transplantat: Zitat`);
