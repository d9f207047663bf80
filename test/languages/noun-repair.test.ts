import assert from 'node:assert/strict';
import { test } from 'node:test';
import { termConstraint } from '../../src-main/decoding/constraints/constraint.ts';
import { rewrite } from '../../src-main/decoding/output/aligned-text.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';

const PAIR = { from: 'en', to: 'de' };

/** The draft if its `[noun]` agrees, or else the likeliest repairs that do. */
function mended(source, entry, draft) {
  const [src, tgt] = entry.split('=');
  const term = termConstraint(explicitTerms(source, [{ src, tgt }], PAIR)[0], source, PAIR);
  const target = { start: draft.indexOf('['), end: draft.indexOf(']') - 1 };
  const written = { text: draft.replace(/[[\]]/g, ''), links: [], anchors: [{ target }] };
  const agrees = ({ text, anchors: [{ target: at }] }) =>
    term.agrees(
      text.slice(0, at.start),
      text.slice(at.start, at.end),
      /^ ?(\p{L}+|.?)/u.exec(text.slice(at.end))[0],
    );
  const groups = term
    .repairNoun(written.text, target)
    .map((edits) => edits.map((edit) => rewrite(written, edit)));
  const best = [[written], ...groups].map((all) => all.filter(agrees)).find(({ length }) => length);
  return [...new Set(best?.map(({ text }) => text))];
}

const rowsOf = (table) =>
  table
    .trim()
    .split(/\n\s*/)
    .map((row) => row.split(' | '));

const REPAIRS = {
  "a noun takes its source's number, and its verb and pronouns follow": `
    Oil the hinges. | hinge=Scharnier | Ölen Sie die [Scharnier]. | Ölen Sie die Scharniere.
    Needles must not be replaced. | needle=Kanüle | [Kanüle] dürfen nicht ersetzt werden. | Kanülen dürfen nicht ersetzt werden.
    If errors occur, stop. | error=Mangel | Wenn [Mangel] auftritt, halten Sie an. | Wenn Mängel auftreten, halten Sie an.
    Send the bills of sale. | bill of sale=Kaufbrief | Schicken Sie das [Kaufbrief]. | Schicken Sie die Kaufbriefe.
    Raise the feet. | foot=Stellfuß | Heben Sie den [Stellfuß]. | Heben Sie die Stellfüße.
    Remove the seals and clean them. | seal=Dichtring | Lösen Sie den [Dichtring] und reinigen Sie ihn. | Lösen Sie die Dichtringe und reinigen Sie sie.
    The pliers must be oiled. | pliers=Zange | Die [Zangen] müssen geölt werden. | Die Zange muss geölt werden.
    Pack the baskets when they are ordered. | basket=Korb | Packen Sie die [Korbs], wenn sie bestellt werden. | Packen Sie die Körbe, wenn sie bestellt werden.
    Thick cases may impair it. | case=Hülle | Dicke [Hülle] können es stören. | Dicke Hüllen können es stören.
    A fee is charged. | fee=Spesen | Dafür wird ein [Spesen] berechnet. | Dafür werden Spesen berechnet.`,
  'only the finite verb follows, and not where there are two subjects': `
    The valve and the pipe are hot. | valve=Armatur | Das [Armatur] und das Rohr sind heiß. | Die Armatur und das Rohr sind heiß.
    The valve can be opened. | valve=Armatur | Das [Armatur] lässt sich öffnen. | Die Armatur lässt sich öffnen.
    The hinges stay locked. | hinge=Scharnier | Die [Scharnier] bleiben verriegelt. | Die Scharniere bleiben verriegelt.
    The outskirts are quiet. | outskirts=Stadtrand | Die [Stadtrande] sind ruhig. | Der Stadtrand ist ruhig.`,
  'a noun takes the case of its role in the source': `
    Clean the boxes. | box=Kiste | Reinigen Sie den [Kisten]. | Reinigen Sie die Kisten.
    There are no fees. | fee=Aufschlag | Es gibt keinen [Aufschlägen]. | Es gibt keine Aufschläge.
    The speed of the fan is low. | fan=Gebläse | Die Drehzahl dem [Gebläse] ist niedrig. | Die Drehzahl des Gebläses ist niedrig.
    Employees must sign. | employee=Beschäftigter | [Beschäftigten] muss unterschreiben. | Beschäftigte müssen unterschreiben.
    We inform all passengers. | passenger=Fluggast | Wir informieren alle [Fluggasts]. | Wir informieren alle Fluggäste.
    The limiter opens. | limiter=federbelasteter Begrenzer | Der [federbelasteter Begrenzer] öffnet. | Der federbelastete Begrenzer öffnet.`,
};

for (const [name, table] of Object.entries(REPAIRS))
  test(name, () => {
    for (const [source, entry, draft, right] of rowsOf(table))
      assert.deepEqual(mended(source, entry, draft), [right]);
  });

test('a number or case that German may well choose is left alone', () => {
  const rows = rowsOf(`
    Follow the steps. | step=Schritt | Folgen Sie den [Schritten].
    Join the group. | group=Gruppe | Treten Sie der [Gruppe] bei.
    Lend the driver a key. | driver=Fahrer | Leihen Sie dem [Fahrer] einen Schlüssel.
    Inform the user of the change. | change=Änderung | Teilen Sie dem Benutzer die [Änderung] mit.
    Check the valve. | valve=Ventil | Starten Sie die Prüfung des [Ventils].
    Draw a line along the edge. | edge=Rand | Ziehen Sie eine Linie entlang des [Randes].
    A cuff that is too small hurts. | cuff=Manschette | Eine zu kleine [Manschette] schmerzt.
    Too many loads are on. | load=Verbraucher | Zu viele [Verbraucher] sind an.
    These are the most often reported errors. | error=Mangel | Das sind die am häufigsten gemeldeten [Mängel].
    Wear goggles when grinding. | grinding=Schleifen | Tragen Sie beim [Schleifen] eine Brille.
    Load the drive axle. | drive axle=Antriebsachse | Belasten Sie die [Antriebsachse].
    Press the reset button. | reset button=Rückstelltaster | Drücken Sie den [Rückstelltaster].
    Order 12 pieces. | piece=Stück | Bestellen Sie 12 [Stück].
    The accessories are new. | accessory=Zubehör | Das [Zubehör] ist neu.
    Wear goggles. | goggles=Schutzbrille | Tragen Sie eine [Schutzbrille].
    References an attribute. | reference=Verweis | [Verweis] auf ein Attribut.
    The information is new. | information=Angabe | Die [Angaben] sind neu.`);
  for (const [source, entry, draft] of rows)
    assert.deepEqual(mended(source, entry, draft), [draft.replace(/[[\]]/g, '')]);
});
