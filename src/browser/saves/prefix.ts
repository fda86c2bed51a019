/** What every stored key of a game starts with. The name is escaped, so that no game's prefix begins another's. */
export const prefixOf = (saveAs: string): string => `tamaya:${encodeURIComponent(saveAs)}:`;
