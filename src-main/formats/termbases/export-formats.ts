/** The formats that import again as the same concepts. */
export const LOSSLESS_FORMATS = ['tbx', 'tbx2', 'xlsx', 'csv', 'tsv'] as const;
/** Those for one pair of languages: the review workbook, and the glossary as a workbook or a page. */
const BILINGUAL_FORMATS = ['review', 'glossary', 'html'] as const;
export const EXPORT_FORMATS = [
  ...LOSSLESS_FORMATS,
  'tbx-basic',
  'multiterm',
  ...BILINGUAL_FORMATS,
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const isBilingual = (format: ExportFormat): boolean =>
  BILINGUAL_FORMATS.some((each) => each === format);
