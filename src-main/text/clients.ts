/** What two spellings of one client's name have in common. It is empty for no client. */
export const clientKey = (name: string): string =>
  name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
