/** What every stored key of a game starts with. The id is escaped, so that no game's prefix begins another's. */
export const prefixOf = (gameId: string): string => `tamaya:${encodeURIComponent(gameId)}:`;
