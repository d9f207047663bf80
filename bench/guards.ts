// How often the guards on a server's replies change, refuse or flag real translations.
// node scripts/run.js bench/guards.ts FILE-enXX.jsonl…, with rows {src, draft} or {src, drafts}.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { plainSegment } from '../src-main/text/segment.ts';
import { cleanReply } from '../src-main/workbench/drafting/servers/cleaning.ts';
import { faultOf, warningsOf } from '../src-main/workbench/drafting/servers/guards.ts';

for (const path of process.argv.slice(2)) {
  const pair = { from: 'en', to: /en(\w\w)\.jsonl$/.exec(path)![1]! };
  const counts = { drafts: 0, changed: 0, refused: 0, flagged: 0, sourcesPassed: 0 };
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const { src, draft, drafts = { draft } } = JSON.parse(line);
    const request = { source: plainSegment(src), terms: [] };
    const judge = (reply: string) => {
      const exchange = { source: src.trim(), reply, request, pair };
      return { fault: faultOf(exchange), warning: warningsOf(exchange, true)[0]?.message };
    };
    for (const text of Object.values<string>(drafts)) {
      const reply = cleanReply(text, src, pair.to);
      const { fault, warning } = judge(reply);
      counts.drafts++;
      if (reply !== text.trim()) counts.changed++;
      if (fault || warning) counts[fault ? 'refused' : 'flagged']++;
      if (fault || warning || reply !== text.trim()) console.error({ src, text, fault, warning });
    }
    const { fault, warning } = judge(src.trim());
    if (!fault && !warning) counts.sourcesPassed++;
  }
  console.log(basename(path), JSON.stringify(counts));
}
