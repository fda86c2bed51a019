import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceSearch, MAX_BULLETS, NEW_SEARCH } from './search.ts';

test('the search ends within ten tries, at most 15% under the limit', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(5000), fc.nat(2 * MAX_BULLETS)), (limit) => {
      let search = NEW_SEARCH;
      for (let tries = 0; tries < 10 && search.trying; tries++) {
        search = advanceSearch(search, search.trying <= limit ? 60 : 40);
      }
      expect(search.trying).toBeUndefined();
      expect(search.passed).toBeLessThanOrEqual(Math.min(limit, MAX_BULLETS));
      if (limit >= 1000) expect(search.passed * 1.15).toBeGreaterThan(Math.min(limit, MAX_BULLETS));
    }),
  );
});
