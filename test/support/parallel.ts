/** A manual and its translation, sentence by sentence. */
export const MANUAL = [
  [
    'Read this manual before you install the pump.',
    'Lesen Sie diese Anleitung, bevor Sie die Pumpe einbauen.',
  ],
  ['Keep it near the machine.', 'Bewahren Sie sie in der Nähe der Maschine auf.'],
  [
    'The pump delivers up to 40 litres of clean water a minute, and must never run dry.',
    'Die Pumpe fördert bis zu 40 Liter sauberes Wasser pro Minute und darf niemals trocken laufen.',
  ],
  ['Wear gloves.', 'Tragen Sie Handschuhe.'],
  [
    'Only a trained electrician may connect the motor to the mains.',
    'Nur eine ausgebildete Elektrofachkraft darf den Motor an das Netz anschließen.',
  ],
  ['Close the valve slowly.', 'Schließen Sie das Ventil langsam.'],
  [
    'Wait 5 minutes until the housing has cooled down.',
    'Warten Sie 5 Minuten, bis das Gehäuse abgekühlt ist.',
  ],
  ['Is the filter dirty?', 'Ist der Filter verschmutzt?'],
  [
    'Rinse the filter under running water, dry it with a soft cloth and put it back.',
    'Spülen Sie den Filter unter fließendem Wasser ab, trocknen Sie ihn mit einem weichen Tuch und setzen Sie ihn wieder ein.',
  ],
  ['Tighten the screws to 12 Nm.', 'Ziehen Sie die Schrauben mit 12 Nm an.'],
  ['Open the valve again.', 'Öffnen Sie das Ventil wieder.'],
  [
    'The warranty ends 24 months after the date of purchase.',
    'Die Garantie endet 24 Monate nach dem Kaufdatum.',
  ],
];

export const RECIPE = [
  'Den Ofen vorheizen.',
  'Mehl, Zucker, Butter und Eier in einer großen Schüssel zu einem glatten Teig verkneten und kalt stellen.',
  'Äpfel schälen.',
  'Den Teig ausrollen, in die gefettete Form legen und am Rand gut andrücken.',
  'Mit Zimt bestreuen.',
  'Der Kuchen ist fertig, wenn er goldbraun ist und die ganze Küche danach duftet.',
  'Dazu passt Sahne.',
  'Guten Appetit!',
];

export const column = (rows, side) => rows.map((row) => row[side]);
export const paragraphs = (sentences) => sentences.join('\n\n');
