/** The EuroVoc domains, by the first two digits of the codes in IATE's TBX v2. */
const EUROVOC: Record<string, string> = {
  '04': 'Politics',
  '08': 'International relations',
  '10': 'European Union',
  '12': 'Law',
  '16': 'Economics',
  '20': 'Trade',
  '24': 'Finance',
  '28': 'Social questions',
  '32': 'Education and communications',
  '36': 'Science',
  '40': 'Business and competition',
  '44': 'Employment and working conditions',
  '48': 'Transport',
  '52': 'Environment',
  '56': 'Agriculture, forestry and fisheries',
  '60': 'Agri-foodstuffs',
  '64': 'Production, technology and research',
  '66': 'Energy',
  '68': 'Industry',
  '72': 'Geography',
  '76': 'International organisations',
};

/** Codes have 2, 4 or 7 digits, and lose their leading zero in spreadsheets. */
const wholeCode = (code: string): string => ([1, 3, 6].includes(code.length) ? `0${code}` : code);

function nameCode(code: string): string {
  const name = EUROVOC[code.slice(0, 2)];
  return name ? `${name} (${code})` : code;
}

/** The domains in a subject field. IATE's `1211, 421` gives `Law (1211)` and `Politics (0421)`. */
export function splitDomains(value: string, isIate: boolean): string[] {
  if (isIate && /^[\d,\s]+$/.test(value)) {
    const codes = (value.match(/\d+/g) ?? []).filter((code) => Number(code) !== 0);
    return codes.map((code) => nameCode(wholeCode(code)));
  }
  return value
    .split(';')
    .map((name) => name.trim())
    .filter((name) => name !== '' && !(isIate && /^domain code not specified$/i.test(name)));
}

/** The name under which a domain is offered: `Law` for `Law (1211)`. */
export function domainGroup(domain: string): string {
  return domain.endsWith(')') ? domain.replace(/ \(\d{2,7}\)$/, '') : domain;
}

/** Whether a domain is the wanted one, by name, by group, or by the start of its code. */
export function isInDomain(domain: string, wanted: string): boolean {
  if (/^\d+$/.test(wanted)) {
    return (/\((\d+)\)$/.exec(domain)?.[1] ?? domain).startsWith(wholeCode(wanted));
  }
  const name = wanted.toLowerCase();
  return domain.toLowerCase() === name || domainGroup(domain).toLowerCase() === name;
}
